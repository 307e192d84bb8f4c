"""How each of R's four atomic types lies in a NumPy array, and conversion between them.

A double is float64, where NA is a marked NaN. Logicals and integers are bool and int64 while
complete, and float64 once they hold NA, so that NumPy never counts a sentinel. Text is an object
array of str, with None for NA.
"""

import contextlib
import math
import re
from collections.abc import Iterable
from functools import partial
from typing import Any

import numpy as np

from rlike.base.signatures import LOGICAL_TEXTS
from rlike.base.values.distinct import addresses, once_each
from rlike.base.values.scalars import MAX_INTEGER, NA
from rlike.errors import warn
from rlike.formatting.numbers import is_na_double, number_as_text

TYPES = ("logical", "integer", "double", "character")
_TYPE_OF_KIND = {"b": "logical", "i": "integer", "u": "integer", "f": "double"}
_DTYPES = dict(zip(TYPES, map(np.dtype, (bool, np.int64, np.float64, object))))
_DOUBLE = _DTYPES["double"]
_NA_NUMBER, _NA_TEXT = np.array(NA, float), np.array(None)
_SHORT = 2000
_DECIMAL = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|infinity|nan)", re.I | re.A)
_LEADING_SPACE = " \t\n\r\f\v"
_TRAILING_SPACE = _LEADING_SPACE + "\u2002\u2003\u2009\u3000"  # but never a no-break space
_PLAIN_CHARACTERS = re.compile(r"[-+.0-9eE]*")
_HEXADECIMAL = re.compile(r"[-+]?0x[\da-f]+(\.[\da-f]*)?(p[-+]?\d{1,3})?", re.I | re.A)


def stored(values: Any, type: str | None = None) -> tuple[np.ndarray, str]:
    """Values that are already of an R type, in that type's storage, and the type."""
    array = np.asarray(values, object if type == "character" else None)
    dtype = array.dtype
    type = type or _TYPE_OF_KIND.get(dtype.kind, "character")
    if dtype is _DTYPES[type]:
        return array, type
    if dtype.kind == "f" and type != "double" and has_missing(array):
        return np.where(np.isnan(array), _NA_NUMBER, array), type
    return array.astype(_DTYPES[type], copy=False), type


def lowest(numbers: np.ndarray, default: float = math.inf) -> Any:
    """The least number, or NaN if there is one. `argmin` starts four times as fast as `min`."""
    if numbers.size > _SHORT:
        return numbers.min(keepdims=True).item()
    return numbers.item(numbers.argmin()) if numbers.size else default


def highest(numbers: np.ndarray, default: float = -math.inf) -> Any:
    """The greatest number, or NaN if there is one."""
    if numbers.size > _SHORT:
        return numbers.max(keepdims=True).item()
    return numbers.item(numbers.argmax()) if numbers.size else default


def has_missing(values: np.ndarray) -> bool:
    """R's `anyNA` of stored values."""
    kind = values.dtype.kind
    if kind == "f":
        return math.isnan(lowest(values))
    return kind == "O" and bool(np.count_nonzero(missing(values)))


def missing(values: np.ndarray) -> np.ndarray:
    """R's `is.na` of stored values."""
    if values.dtype.kind == "f":
        return np.isnan(values)
    if values.dtype.kind == "O":
        return addresses(values) == id(None)
    return np.zeros(values.shape, bool)


def with_missing(values: np.ndarray, where: np.ndarray) -> np.ndarray:
    """Stored values with NA in some places."""
    if not np.count_nonzero(where):
        return values
    return np.where(where, _NA_TEXT if values.dtype.kind == "O" else _NA_NUMBER, values)


def without_missing(values: np.ndarray) -> np.ndarray:
    """Flat stored values, less those that are NA or NaN."""
    return values[~missing(values)] if has_missing(values) else values


def pick(values: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """Elements or rows by position from 0, where -1 gives NA."""
    if lowest(positions) >= 0:
        return values[positions]
    source = values if len(values) else np.zeros((1, *values.shape[1:]), values.dtype)
    absent = (positions < 0).reshape(-1, *[1] * (values.ndim - 1))
    return with_missing(source[positions], absent)


def recycle(values: np.ndarray, length: int) -> np.ndarray:
    """Repeat or cut a flat array to a length."""
    if len(values) >= length:
        return values[:length]
    if not len(values):
        return pick(values, np.full(length, -1))
    return values[None].repeat(-(-length // len(values)), axis=0).ravel()[:length]


def common_type(types: Iterable[str]) -> str:
    """The type that can hold all of these."""
    widest = "logical"
    for type in types:
        if type != widest and TYPES.index(type) > TYPES.index(widest):
            widest = type
    return widest


def text_array(texts: Iterable[str | None]) -> np.ndarray:
    """Strings in their storage."""
    return np.fromiter(texts, dtype=object)


def convert(values: np.ndarray, source: str, target: str) -> np.ndarray:
    """Stored values as another type, by the rules of R's `as.*` functions."""
    if source == target:
        return values
    if target == "double" and source != "character":
        return values.astype(_DOUBLE, copy=False)
    if target == "character":
        return once_each(partial(_texts, source), values.ravel()).reshape(values.shape)
    if source == "character":
        read = _read_logicals if target == "logical" else _read_numbers
        values = once_each(read, values.ravel(), float).reshape(values.shape)
    if target == "logical":
        values = with_missing(values != 0, missing(values))
    elif target == "integer" and values.dtype.kind == "f":
        too_large = np.abs(values) >= MAX_INTEGER + 1
        if np.count_nonzero(too_large):
            warn("NAs introduced by coercion to integer range")
        values = with_missing(np.trunc(values), too_large)
    return stored(values, target)[0]


def _texts(type: str, values: list[Any]) -> list[str | None]:
    if type == "logical":
        return [None if x != x else "TRUE" if x else "FALSE" for x in values]
    if type == "integer":
        return [str(int(x)) if x == x else None for x in values]
    return [None if x != x and is_na_double(x) else number_as_text(x) for x in values]


def _read_logicals(texts: list[str]) -> np.ndarray:
    return np.array([LOGICAL_TEXTS.get(text, NA) for text in texts], float)


def _read_numbers(texts: list[Any]) -> np.ndarray:
    with contextlib.suppress(TypeError, ValueError):  # plain decimals read the same in Python
        if _PLAIN_CHARACTERS.fullmatch("".join(texts)):
            return np.fromiter(map(float, texts), float, len(texts))
    numbers = [NA if text is None else read_number(text) for text in texts]
    if None in numbers:
        warn("NAs introduced by coercion")
    return np.array([NA if number is None else number for number in numbers], float)


def read_number(text: str) -> float | None:
    """The number that R reads in a string, or None."""
    text = text.lstrip(_LEADING_SPACE).rstrip(_TRAILING_SPACE)
    if _DECIMAL.fullmatch(text):
        return float(text)
    if _HEXADECIMAL.fullmatch(text):
        return float.fromhex(text)
    return NA if text in ("", "NA") else None
