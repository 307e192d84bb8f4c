"""Dividing numbers into intervals."""

from itertools import pairwise
from types import EllipsisType
from typing import Any

import numpy as np

from rlike.base.functions.arguments import as_count
from rlike.base.functions.factors.construction import relabelled
from rlike.base.functions.types.classes import is_numeric
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.date import Date
from rlike.base.values.storage import convert, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.formatting.numbers import special_text

_MOST_DIGITS = 12


def _numbers(x: Any) -> np.ndarray:
    vector = as_vector(x)
    return convert(vector.values, vector.type, "double")


def _equal_breaks(x: np.ndarray, count: float) -> np.ndarray:
    """Equal widths, with the outer limits moved out by a thousandth of the range."""
    if not count >= 2:
        raise RValueError("invalid number of intervals")
    low, high = np.fmin.reduce(x, initial=np.inf), np.fmax.reduce(x, initial=-np.inf)
    if not np.isfinite(high - low):
        raise RValueError("'from' must be a finite number")
    margin = ((high - low) or abs(low) or 1) / 1000
    ends = (low, high) if high > low else (low - margin, high + margin)
    breaks = np.linspace(*ends, as_count(count + 1, "breaks"))
    breaks[[0, -1]] = low - margin, high + margin
    return breaks


def _interval_labels(breaks: np.ndarray, digits: int, right: bool, closed: bool) -> list[str]:
    """With as many more digits as it takes to tell the breaks apart."""
    for shown in range(digits, max(digits, _MOST_DIGITS) + 1):
        texts = [f"{x + 0:.{shown}g}" if np.isfinite(x) else special_text(x) for x in breaks]
        if len(set(texts)) == len(texts):
            break
    else:
        return [f"Range_{i}" for i in range(1, len(breaks))]
    texts = [" Inf" if text == "Inf" and "-Inf" in texts else text for text in texts]
    labels = [f"({a},{b}]" if right else f"[{a},{b})" for a, b in pairwise(texts)]
    if closed:
        end = 0 if right else -1
        labels[end] = f"[{labels[end][1:-1]}]"
    return labels


def _bins(x: np.ndarray, breaks: np.ndarray, right: bool, closed: bool) -> np.ndarray:
    """How many breaks lie below each value. `closed` takes in the open outer end."""
    found = np.searchsorted(breaks, x, "left" if right else "right")
    if closed and len(breaks):
        found[x == breaks[0 if right else -1]] = 1 if right else len(breaks) - 1
    return found


def _cut_dates(x: Date, period: str, ordered: bool) -> Vector:
    """Each date's period, named by its first day. Weeks start on Monday."""
    months = {"days": 0, "weeks": 0, "months": 1, "quarters": 3, "years": 12}
    period, known = match_arg(period, months, "breaks"), ~x.missing()
    if not known.any():
        raise RValueError("'x' has no dates")
    unit, step = ("M", months[period]) if months[period] else ("D", 7 if period == "weeks" else 1)
    shift = 3 if period == "weeks" else 0  # day 0 was a Thursday
    numbers = (x.to_numpy()[known].astype(f"datetime64[{unit}]").astype(np.int64) + shift) // step
    starts = np.arange(numbers.min(), numbers.max() + 1) * step - shift
    codes = np.full(len(x), -1)
    codes[known] = numbers - numbers.min()
    return relabelled(codes, as_texts(starts.astype(f"datetime64[{unit}]")), ordered)


@r_function("cut")
def cut(
    x: Any,
    breaks: Any,
    labels: Any = None,
    include_lowest: bool = False,
    right: bool | EllipsisType = ...,
    dig_lab: Any = 3,
    ordered_result: bool = False,
) -> Vector:
    """R's `cut`. `breaks` gives the limits or the number of intervals.

    >>> cut(c(2, 8), c(0, 5, 10))
    [1] (0,5]  (5,10]
    Levels: (0,5] (5,10]
    """
    if isinstance(as_r(x), Date):
        if labels is not None or right not in (..., False) or not isinstance(breaks, str):
            raise UnsupportedError('cut() of dates takes only a period, such as "month"')
        return _cut_dates(as_r(x), breaks, ordered_result)
    if not is_numeric(x):
        raise RTypeError("'x' must be numeric")
    right = right is ... or bool(right)
    values, limits = _numbers(x), np.sort(_numbers(breaks))
    limits = _equal_breaks(values, limits[0]) if len(limits) == 1 else limits[~np.isnan(limits)]
    if (limits[1:] == limits[:-1]).any():
        raise RValueError("'breaks' are not unique")
    if len(limits) < 2:
        raise UnsupportedError("invalid 'breaks' argument: fewer than two")
    bins = _bins(values, limits, right, include_lowest)
    bins[bins == len(limits)] = 0
    if labels is False:
        return Vector(with_missing(bins, bins == 0), "integer")
    if labels is None:
        texts = _interval_labels(limits, as_count(dig_lab, "dig.lab"), right, include_lowest)
    elif len(texts := as_texts(labels)) != len(limits) - 1:
        raise RValueError("number of intervals and length of 'labels' differ")
    return relabelled(bins - 1, texts, ordered_result)


@r_function("findInterval")
def findInterval(
    x: Any,
    vec: Any,
    rightmost_closed: bool = False,
    all_inside: bool = False,
    left_open: bool = False,
) -> Vector:
    """R's `findInterval`: how many of the sorted `vec` are at or below each value.

    >>> findInterval(c(2, 8), c(0, 5, 10))
    [1] 1 2
    """
    values, limits = _numbers(x), _numbers(vec)
    if np.isnan(limits).any() or (limits[1:] < limits[:-1]).any():
        raise RValueError("'vec' must be sorted non-decreasingly and not contain NAs")
    bins = _bins(values, limits, left_open, rightmost_closed)
    bins = np.clip(bins, 1, len(limits) - 1) if all_inside else bins
    return Vector(with_missing(bins, np.isnan(values)), "integer")
