"""Reading .rds and .RData files. The rdata package parses the bytes; no code in them is run."""

import itertools
from collections.abc import MutableMapping
from typing import Any, cast

import numpy as np

from rlike.base.frames.frame import Frame, Tibble, new_frame
from rlike.base.language.evaluation import Quoted, caller_scope
from rlike.base.language.scope import CallerScope, Scope
from rlike.base.language.source import DOTTED_NAMES
from rlike.base.registry import FUNCTIONS, r_function
from rlike.base.values.array import Array, Table
from rlike.base.values.date import Date, DateTime, Difftime
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_names
from rlike.base.values.scalars import NA
from rlike.base.values.series import TimeMatrix, TimeSeries
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RError, RValueError, UnsupportedError
from rlike.extras import import_extra
from rlike.files.source import check_unpacked_size, compression_of, read_bytes
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Name

_TYPES = {"LGL": "logical", "INT": "integer", "REAL": "double", "STR": "character"}
_KINDS = {"CLO": "a function", "ENV": "an environment", "LANG": "a call", "CPLX": "complex numbers"}
_LATIN1, _UTF8 = 1 << 2, 1 << 3  # a string's flags
# Classes whose values mean the same without them.
_HARMLESS = {
    "AsIs",
    "labelled",
    "haven_labelled",
    "vctrs_vctr",
    "matrix",
    "array",
    "numeric",
    *_TYPES.values(),
}
_DAMAGED = "the file is damaged, or is not one that R saved"
_SHAPE = ("names", "dim", "dimnames", "class", "levels", "row.names", "tsp", "tzone", "units")


def _kind(node: Any) -> str:
    return "NILVALUE" if node is None else node.info.type.name


class _Decoder:
    """Turns rdata's tree of nodes into values."""

    def __init__(self, native_encoding: str | None) -> None:
        self.native_encoding = native_encoding or "utf-8"
        self.expanded_bytes = 0

    def text(self, node: Any) -> str | None:
        """A string or a symbol."""
        while _kind(node) != "CHAR":
            node = node.referenced_object or node.value
        return self._decoded(node.info.gp, node.value)

    def _decoded(self, flags: int, data: bytes | None) -> str | None:
        codec = "utf-8" if flags & _UTF8 else "cp1252" if flags & _LATIN1 else self.native_encoding
        return None if data is None else data.decode(codec)

    def _texts(self, strings: Any) -> Any:
        if isinstance(strings, list):
            return [self.text(node) for node in strings]
        return text_array(itertools.starmap(self._decoded, strings.distinct))[strings.places]

    def pairs(self, node: Any) -> list[tuple[Any, Any]]:
        """The tags and nodes of a pairlist."""
        found = []
        while _kind(node) == "LIST":
            found.append((node.tag and self.text(node.tag), node.value[0]))
            node = node.value[1]
        return found

    def value(self, node: Any) -> Any:
        """Any object."""
        if _kind(node) in ("NILVALUE", "NIL"):
            return None
        nodes = dict(self.pairs(node.value[2] if _kind(node) == "ALTREP" else node.attributes))
        shape = {name: self.value(nodes[name]) for name in _SHAPE if name in nodes}
        classes = list(shape.get("class", ()))
        names: Any = shape["names"].values if "names" in shape else None
        if _kind(node) != "VEC":
            x = _shaped(self._bare(node), classes, shape, names)
            x.attrs = x.attrs | self._other_attributes(nodes)
            return x
        if "data.frame" in classes:
            if names is None:
                raise UnsupportedError("a data frame without column names cannot be read")
            items = zip(names, node.value, strict=True)
            columns = [self.named(name, item, "column") for name, item in items]
            frame = _frame(columns, shape["row.names"].values, "tbl_df" in classes)
            if "na.action" in nodes:
                frame.r_attrs = {"na.action": self.value(nodes["na.action"])}
            return self._grouped(frame, nodes["groups"]) if "groups" in nodes else frame
        if set(classes) - {"list", "AsIs"} or "dim" in shape:
            raise UnsupportedError(
                f"an object of class '{[*classes, 'list matrix'][0]}' cannot be read"
            )
        return RList(map(self.value, node.value), names, self._other_attributes(nodes))

    def _other_attributes(self, nodes: dict[str, Any]) -> dict[str, Any]:
        return {name: self.value(item) for name, item in nodes.items() if name not in _SHAPE}

    def _grouped(self, frame: Any, groups: Any) -> Any:
        """dplyr stores the grouping columns, and then one of row numbers."""
        *keys, _ = self.value(dict(self.pairs(groups.attributes))["names"])
        if not keys:
            raise UnsupportedError("a rowwise tibble cannot be read")
        return FUNCTIONS["group_by"].function(frame, *(Quoted(Name(key), Scope()) for key in keys))

    def named(self, name: str, node: Any, role: str) -> tuple[str, Any]:
        """A name and its value. An error says which column or object it is about."""
        try:
            return name, self.value(node)
        except UnsupportedError as error:
            raise UnsupportedError(f"{role} '{name}': {error}") from None

    def _bare(self, node: Any) -> Vector:
        kind = _kind(node)
        if kind == "ALTREP":
            return self._expanded(self.text(node.value[0].value[0]) or "", node.value[1])
        if kind not in _TYPES:
            raise UnsupportedError(
                f"{_KINDS.get(kind, f'an object of type {kind}')} cannot be read"
            )
        if kind == "STR":
            return Vector(self._texts(node.value), "character")
        values = np.array(np.ma.getdata(node.value), float)
        values[np.ma.getmaskarray(node.value)] = NA
        return Vector(values, _TYPES[kind])

    def _expanded(self, kind: str, state: Any) -> Vector:
        """A vector that R stored in one of its compact forms."""
        if kind.startswith("compact_"):
            size, first, step = state.value
            self.expanded_bytes += 8 * size
            check_unpacked_size(self.expanded_bytes)
            values = first + step * np.arange(size)
            return Vector(values, "integer" if kind == "compact_intseq" else "double")
        if kind == "deferred_string":
            return Vector(self._bare(state.value[0]).texts(), "character")
        if kind.startswith("wrap_"):
            return self._bare(state.value[0])
        raise UnsupportedError(f"a vector stored as '{kind}' cannot be read")


def _frame(columns: list[tuple[str, Any]], labels: np.ndarray, is_tibble: bool) -> Any:
    compact = labels.dtype.kind == "f"  # NA and the number of rows stand for 1, 2, ...
    rows = int(abs(labels[1])) if compact else len(labels)
    return new_frame(
        columns, None if compact or is_tibble else labels, Tibble if is_tibble else Frame, rows
    )


def _shaped(x: Vector, classes: list[str], shape: dict[str, Any], names: Any) -> Any:
    if "factor" in classes:
        if (x.values < 1).any() or (x.values > len(shape["levels"])).any():
            raise RValueError(_DAMAGED)
        return Factor(x.values, shape["levels"].texts(), "ordered" in classes, names)
    if "POSIXct" in classes:
        if list(shape.get("tzone", ())) != ["UTC"]:
            raise UnsupportedError("date-times can be read only if their time zone is UTC")
        return DateTime(x.values, "double", names)
    if "difftime" in classes:
        return Difftime(x.values, "double", names, units=shape["units"].item())
    if "Date" in classes:
        return Date(x.values, "double", names)
    if classes in (["omit"], ["exclude"]):  # the rows that `na.omit` dropped
        return Vector(x.values, x.type, names, {"class": shape["class"]})
    if unknown := [c for c in classes if c not in {*_HARMLESS, "table", "xtabs", "ts", "mts"}]:
        raise UnsupportedError(f"an object of class '{unknown[0]}' cannot be read")
    tsp: Any = tuple(shape["tsp"]) if "ts" in classes else None
    if "dim" not in shape:
        return TimeSeries(x.values, x.type, tsp) if tsp else x.with_names(names)
    values, axes = x.values.reshape(shape["dim"].values, order="F"), shape.get("dimnames")
    dimnames = axes and [None if axis is None else axis.texts() for axis in axes]
    if tsp:
        return TimeMatrix(values, x.type, tsp, dimnames and dimnames[1])
    return (Table if "table" in classes else Array)(
        values, x.type, dimnames, axes and list_names(axes)
    )


def _read(file: Any, several: bool) -> Any:
    import_extra("rdata.parser", "rdata")
    from rlike.files.xdr import parsed_file

    data = read_bytes(file)
    if compression_of(data):
        raise RValueError("the file is compressed twice: unpack it first")
    try:
        parsed = parsed_file(data)
        decoder, root = _Decoder(parsed.extra.encoding), parsed.object
        if several != (_kind(root) == "LIST"):
            right = (
                "readRDS(): it holds one object" if several else "load(): it holds named objects"
            )
            raise RValueError(f"read this file with {right}")
        if not several:
            return decoder.value(root)
        return dict(decoder.named(name, node, "object") for name, node in decoder.pairs(root))
    except RError:
        raise
    except RecursionError:
        raise LimitError("the file's objects are too many, or are nested too deeply") from None
    except Exception as error:  # the parser has no error class of its own
        raise RValueError(_DAMAGED) from error


@r_function("readRDS", in_text=False)
def readRDS(file: Any) -> Any:
    """R's `readRDS`: the vector, matrix, list or frame in a file that `saveRDS` wrote.

    >>> is_data_frame(readRDS("trial.rds"))
    True
    """
    return _read(file, several=False)


@r_function("load", in_text=False)
def load(file: Any, envir: MutableMapping[str, Any] | None = None) -> Vector:
    """R's `load`: define a file's objects in the calling module, or in `envir`; return their names.

    In a module, each gets its Python spelling, so `my.data` is `my_data`.

    >>> load("lab.RData", envir={})
    [1] "growth"      "calibration" "offsets"
    """
    objects = _read(file, several=True)
    if envir is None:
        _define(objects, cast(CallerScope, caller_scope()).module)
    else:
        envir.update(objects)
    return Vector(list(objects), "character")


def _define(objects: dict[str, Any], module: MutableMapping[str, Any]) -> None:
    names = [name for name in objects if name != ".Random.seed"]
    spelled = {python_name(name): name for name in names}
    if len(spelled) < len(names) or any(name.startswith("__") for name in spelled):
        raise RValueError("these objects' names cannot all be Python variables; pass envir={}")
    module.update({new: objects[old] for new, old in spelled.items()})
    DOTTED_NAMES.update({new: old for new, old in spelled.items() if new != old})
