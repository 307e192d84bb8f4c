"""Writing .rds and .RData files, in version 2 of the format that "R Internals" describes."""

import gzip
import struct
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import (
    Frame,
    Tibble,
    frame_as_list,
    frame_kind,
    has_automatic_row_names,
)
from rlike.base.functions.types.attributes import attribute_table
from rlike.base.language.evaluation import Quoted, as_quoted, caller_scope
from rlike.base.protocol import class_of
from rlike.base.registry import DOTS, as_r, r_function
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_texts
from rlike.base.values.lists import RList
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, UnsupportedError
from rlike.files.source import file_name, write_bytes
from rlike.syntax.tree import Name, String

_SYMBOL, _PAIR, _STRING, _LIST, _NULL = 1, 2, 9, 19, 254
_TYPES = {"logical": 10, "integer": 13, "double": 14, "character": 16}
_HAS_CLASS, _HAS_ATTRIBUTES, _HAS_TAG, _UTF8, _ASCII = 1 << 8, 1 << 9, 1 << 10, 1 << 15, 1 << 18
_VERSIONS = (2, 0x040503, 0x020300)  # of the format, the writer and the oldest reader
_NA_INTEGER = -(2**31)


def _integers(*numbers: int) -> bytes:
    return struct.pack(f">{len(numbers)}i", *numbers)


def _string(text: str | None) -> bytes:
    if text is None:
        return _integers(_STRING, -1)
    data = text.encode()
    return _integers(_STRING | (_ASCII if text.isascii() else _UTF8), len(data)) + data


def _elements(x: Atomic) -> bytes:
    values = x.values.ravel(order="F")
    if x.type == "character":
        return b"".join(map(_string, values))
    if x.type == "double":
        return values.astype(">f8").tobytes()
    return np.where(np.isnan(values), _NA_INTEGER, values.astype(float)).astype(">i4").tobytes()


def _pairs(values: Mapping[str, Any]) -> Iterator[bytes]:
    for name, value in values.items():
        yield _integers(_PAIR | _HAS_TAG, _SYMBOL) + _string(name)
        yield from _serialized(value)
    yield _integers(_NULL)


def _serialized(x: Any) -> Iterator[bytes]:
    x = as_r(x)
    if x is None:
        yield _integers(_NULL)
        return
    kind = frame_kind(x) if isinstance(x, pd.DataFrame) else type(x)
    if not (isinstance(x, Atomic) or kind in (RList, Frame, Tibble)):
        raise UnsupportedError(f"an object of class '{class_of(x)}' cannot be saved; pickle it")
    attrs = attribute_table(x)
    if isinstance(x, pd.DataFrame):
        attrs["class"] = frame_kind(x).r_class
        if has_automatic_row_names(x):
            attrs["row.names"] = Vector([NA, -len(x)], "integer")  # R's short form of 1, 2, ...
        x = frame_as_list(x)
    flags = (_HAS_ATTRIBUTES if attrs else 0) | (_HAS_CLASS if "class" in attrs else 0)
    if isinstance(x, Atomic):
        yield _integers(_TYPES[x.type] | flags, x.values.size) + _elements(x)
    else:
        yield _integers(_LIST | flags, len(x))
        yield from (piece for item in x for piece in _serialized(item))
    if attrs:
        yield from _pairs(attrs)


def _write(file: Any, magic: bytes, pieces: Iterator[bytes]) -> None:
    data = b"".join([magic, _integers(*_VERSIONS), *pieces])
    write_bytes(file_name(file), gzip.compress(data, compresslevel=1, mtime=0))


@r_function("saveRDS", in_text=False, invisible=True)
def saveRDS(object: Any, file: Any) -> None:
    """R's `saveRDS`: write a vector, a matrix, a list or a frame for R or `readRDS` to read.

    >>> saveRDS(c(a=1), "one.rds"); readRDS("one.rds")
    a
    1
    """
    _write(file, b"X\n", _serialized(object))


@r_function("save", quoted=(DOTS,), in_text=False, invisible=True)
def save(*names: Any, list: Any = None, file: Any) -> None:
    """R's `save`: write the variables of these names for R or `load` to read.

    >>> dose = c(1, 2); save("dose", file="dose.RData"); load("dose.RData", envir={})
    [1] "dose"
    """
    wanted = [*map(_variable_name, names), *as_texts(list)]
    _write(file, b"RDX2\nX\n", _pairs({name: caller_scope().variable(name) for name in wanted}))


def _variable_name(x: Any) -> str:
    match as_quoted(x):
        case Quoted(Name(name) | String(name)):
            return name
    raise RTypeError('save() takes the names of variables, as in save("x", file=...)')
