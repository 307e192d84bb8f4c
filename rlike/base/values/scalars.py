"""R's scalars in Python: the missing value and the integer."""

import math
import struct
from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.errors import RValueError, warn
from rlike.formatting.numbers import NA_PAYLOAD

EXPORTS = ("NA", "NA_character_", "NA_integer_", "NA_real_", "NaN", "Inf", "Integer")

NaN = math.nan
Inf = math.inf
MAX_INTEGER = 2**31 - 1
_SCALARS = (float, int, str, np.generic)


def marked_nan(payload: int) -> float:
    """A quiet NaN that carries a number in its low word."""
    return float(struct.unpack("<d", struct.pack("<II", payload, 0x7FF80000))[0])


def has_payload(values: np.ndarray, payload: int = NA_PAYLOAD) -> np.ndarray:
    """Which doubles are the NaN with this mark: by default, NA as opposed to NaN."""
    return np.isnan(values) & (values.view(np.int64) & 0xFFFFFFFF == payload)


class Missing(float):
    """R's NA: a NaN that rlike can tell from `NaN`, with R's three-valued logic."""

    __slots__ = ("name", "type")
    name: str
    type: str

    def __new__(cls, name: str, type: str) -> "Missing":
        self = super().__new__(cls, marked_nan(NA_PAYLOAD))
        self.name, self.type = name, type
        return self

    def __reduce__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return "NA"

    def __bool__(self) -> bool:
        raise RValueError("missing value where TRUE/FALSE needed")

    def _unknown(self, other: Any = NaN) -> Any:
        return NA if isinstance(other, int | float | str) else NotImplemented

    __lt__ = __le__ = __gt__ = __ge__ = __invert__ = _unknown

    def __and__(self, other: Any) -> Any:
        return False if other is False else self._unknown(other)

    def __or__(self, other: Any) -> Any:
        return True if other is True else self._unknown(other)

    __rand__, __ror__ = __and__, __or__


NA = Missing("NA", "logical")
NA_integer_ = Missing("NA_integer_", "integer")
NA_real_ = Missing("NA_real_", "double")
NA_character_ = Missing("NA_character_", "character")
TYPED_NA = {na.type: na for na in (NA, NA_integer_, NA_real_, NA_character_)}


def _keeping_integers(operation: Callable[[int, Any], Any]) -> Callable[[int, Any], Any]:
    """One of `int`'s operations, whose result is an R integer if both operands are."""

    def method(self: int, other: Any) -> Any:
        result = operation(self, other)
        if type(other) is not Integer and type(other) is not bool:
            return result
        if abs(result) <= MAX_INTEGER:
            return Integer(result)
        warn("NAs produced by integer overflow")
        return NA

    return method


class Integer(int):
    """An R integer, such as `5L` or `nrow(d)`. A bare Python number is a double."""

    __slots__ = ()
    __add__, __sub__, __mul__ = map(_keeping_integers, (int.__add__, int.__sub__, int.__mul__))
    __floordiv__, __mod__ = map(_keeping_integers, (int.__floordiv__, int.__mod__))

    def __neg__(self) -> "Integer":
        return Integer(-int(self))

    def __abs__(self) -> "Integer":
        return Integer(abs(int(self)))


NUMBERS = frozenset((float, int, Integer))  # the classes of Python's plain numbers


def is_scalar(x: Any) -> bool:
    """Whether `x` is a Python or NumPy scalar, not a vector of length one."""
    return isinstance(x, _SCALARS)
