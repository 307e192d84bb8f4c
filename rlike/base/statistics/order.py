"""Statistics of the sorted values: `quantile`, `median`, `IQR`, `mad` and `fivenum`."""

import sys
from typing import Any

import numpy as np

from rlike.base.registry import as_r, generic, r_function
from rlike.base.values.conversion import as_atomic, as_doubles, as_number, as_vector
from rlike.base.values.date import Difftime, Moment
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import NA, NA_integer_, NA_real_
from rlike.base.values.storage import without_missing
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.formatting.numbers import format_numbers
from rlike.formatting.printf import Conversion
from rlike.numerics.quantiles import quantiles

QUARTILES = (0, 0.25, 0.5, 0.75, 1)
_PROBABILITY_SLACK = 100 * sys.float_info.epsilon


def known_values(x: Vector) -> np.ndarray:
    """The stored values that are neither NA nor NaN."""
    return without_missing(x.values)


def _in_class_of(x: Vector, values: Any, names: Any = None) -> Vector:
    """A statistic of dates, or of time differences, is one too."""
    if x.has_own_operators and x.type == "double":
        return x.like(values, names)
    return Vector(values, "double", names)


@generic("quantile")
def quantile(
    x: Any,
    probs: Any = QUARTILES,
    na_rm: bool = False,
    names: bool = True,
    type: int = 7,
    digits: int = 7,
) -> Any:
    """R's `quantile`, of types 1 to 9.

    >>> quantile(c(1, 2, 4), c(0.25, 0.9))
    25% 90%
    1.5 3.6
    """
    x = as_vector(x)
    if isinstance(x, Factor) and not (x.ordered and type in (1, 3)):
        only = "'type' must be 1 or 3 for ordered factors"
        raise RTypeError(only if x.ordered else "(unordered) factors are not allowed")
    if x.type == "character":
        raise RTypeError("non-numeric argument to binary operator")
    if type not in range(1, 10):
        raise RValueError("'type' must be an integer between 1 and 9")
    values = known_values(x)
    if len(values) < len(x) and not na_rm:
        raise RValueError("missing values and NaN's not allowed if 'na.rm' is FALSE")
    wanted = as_doubles(probs, "probs").ravel(order="F")
    if ((wanted < -_PROBABILITY_SLACK) | (wanted > 1 + _PROBABILITY_SLACK)).any():
        raise RValueError("'probs' outside [0,1]")
    wanted, known = np.clip(wanted, 0, 1), ~np.isnan(wanted)
    result = np.full(len(wanted), NA)
    if len(values):
        result[known] = quantiles(values, wanted[known], int(type))
    labels = _percentages(100 * wanted, int(digits)) if names and len(wanted) else None
    return x.like(result, labels) if isinstance(x, Factor) else _in_class_of(x, result, labels)


def _percentages(values: np.ndarray, digits: int) -> list[str]:
    if len(values) < 100:
        texts = list(map(Conversion("", 0, digits, "fg").significant, np.nan_to_num(values)))
    else:
        texts = format_numbers(values.tolist(), digits)
    return [f"{text.strip()}%" if value == value else "" for text, value in zip(texts, values)]


def _middle(values: np.ndarray) -> float:
    return float(quantiles(values, 0.5))


@generic("median")
def median(x: Any, na_rm: bool = False) -> Any:
    """R's `median`.

    >>> median(c(1, 2, 4, 9))
    3.0
    """
    if x is None:
        return None
    if isinstance(x, Factor) or hasattr(x, "columns") or as_atomic(x).type == "character":
        raise RTypeError("need numeric data")
    x = as_vector(x)
    values = known_values(x)
    if not len(values) or (len(values) < len(x) and not na_rm):
        absent = {"double": NA_real_, "integer": NA_integer_}.get(x.type, NA)
        return x.like(np.array([NA])) if x.has_own_operators else absent
    middle = np.array([_middle(values)])
    keeps_type = len(values) % 2 and x.type != "double"
    return scalar(Vector(middle, x.type) if keeps_type else _in_class_of(x, middle))


@r_function("IQR")
def IQR(x: Any, na_rm: bool = False, type: int = 7) -> float:
    """R's `IQR`.

    >>> IQR(c(1, 2, 4, 9))
    3.5
    """
    low, high = quantile(Vector(as_doubles(x).ravel()), (0.25, 0.75), na_rm, False, type)
    return NA_real_ if low is NA else high - low


@r_function("mad")
def mad(
    x: Any,
    center: float | None = None,
    constant: float = 1.4826,
    na_rm: bool = False,
    low: bool = False,
    high: bool = False,
) -> float:
    """R's `mad`: the median absolute deviation.

    >>> mad(c(1, 2, 4, 9), constant=1)
    1.5
    """
    if isinstance(as_r(x), Moment | Difftime):
        raise UnsupportedError(
            "mad() of dates or time differences is not supported; use as_numeric()"
        )
    vector = Vector(as_doubles(x).ravel())
    values = known_values(vector)
    if not len(values) or (len(values) < len(vector) and not na_rm):
        return NA_real_
    distances = np.abs(
        values - (_middle(values) if center is None else as_number(center, "center"))
    )
    if np.isnan(distances).any():
        return NA_real_
    if (low or high) and len(values) % 2 == 0:
        if low and high:
            raise RValueError("'low' and 'high' cannot be both TRUE")
        return constant * float(np.sort(distances)[len(values) // 2 - bool(low)])
    return constant * _middle(distances)


@r_function("fivenum")
def fivenum(x: Any, na_rm: bool = True) -> Vector:
    """R's `fivenum`: Tukey's minimum, hinges, median and maximum.

    >>> fivenum(c(1, 2, 4, 9))
    [1] 1.0 1.5 3.0 6.5 9.0
    """
    x = as_vector(x)
    values = as_doubles(x)
    count = len(known_values(x))
    if not count or (count < len(x) and not na_rm):
        return Vector(np.full(5, NA), "logical")
    hinge = (count + 3) // 2 / 2
    depths = np.array([1, hinge, (count + 1) / 2, count + 1 - hinge, count]) - 1
    ranked = np.argsort(values, kind="stable")
    below, above = ranked[np.floor(depths).astype(int)], ranked[np.ceil(depths).astype(int)]
    return Vector(0.5 * (values[below] + values[above]), "double", x.take(below).labels)
