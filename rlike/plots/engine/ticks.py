"""Round numbers: for `pretty`, for a histogram's breaks, and for the ticks of an axis."""

import math
import sys
from typing import NamedTuple

import numpy as np

from rlike.formatting.numbers import format_numbers

_EPSILON = sys.float_info.epsilon
_FUZZ = 1e-10


class Rounding(NamedTuple):
    """The tuning constants that R's help page for `pretty` describes."""

    least_intervals: int
    shrink: float = 0.75
    high_bias: float = 1.5
    five_bias: float = 2.75


_AXIS_ROUNDING = Rounding(1, 0.25, 0.8, 1.7)


def _unit(low: float, high: float, n: int, rounding: Rounding) -> float:
    """The step, 1, 2 or 5 times a power of ten, that gives about `n` intervals."""
    least, shrink, bias, five_bias = rounding
    size = max(abs(low), abs(high))
    slack = 1 + (1 / (1 + bias) if five_bias >= 1.5 * bias + 0.5 else 1.5 / (1 + five_bias))
    if size == 0 or high - low < 3 * size * slack * max(n, 1) * _EPSILON:
        size = size or 1
        cell = (9 + size / 10 if size > 10 else size) * shrink / max(least, 1)
    else:
        cell = (
            high / max(n, 1) - low / max(n, 1)
            if high - low == math.inf
            else (high - low) / max(n, 1)
        )
    cell = max(cell, sys.float_info.min)
    unit = base = 10.0 ** math.floor(math.log10(cell))
    for multiple, weight in ((2, bias), (5, five_bias), (10, bias)):
        if multiple * base - cell >= weight * (cell - unit):
            break
        unit = multiple * base
    return unit


def _covering(low: float, high: float, n: int, rounding: Rounding) -> tuple[float, int, int]:
    """A unit, and the first and last of its multiples that cover the range."""
    unit = _unit(low, high, n, rounding)
    first, last = math.floor(low / unit + 1e-7), math.ceil(high / unit - 1e-7)
    first -= first * unit > low + _FUZZ * unit
    last += last * unit < high - _FUZZ * unit
    half, odd = divmod(max(rounding.least_intervals - (last - first), 0), 2)
    if first >= 0 and last >= 0:
        return unit, first - half - odd, last + half
    return unit, first - half, last + half + odd


def pretty_breaks(low: float, high: float, n: int, rounding: Rounding) -> np.ndarray:
    """About `n + 1` equally spaced round numbers that cover a range."""
    unit, first, last = _covering(low, high, n, rounding)
    breaks = np.linspace(min(first * unit, low), max(last * unit, high), last - first + 1)
    return np.where(np.abs(breaks) < 1e-14 * unit, 0.0, breaks)


def linear_ticks(low: float, high: float, n: int = 5) -> np.ndarray:
    """The round numbers inside an axis's range."""
    unit, first, last = _covering(low, high, n, _AXIS_ROUNDING)
    first += last > first and first * unit < low - _FUZZ * unit
    last -= last > first + 1 and last * unit > high + _FUZZ * unit
    return np.array([multiple * unit for multiple in range(first, last + 1)])


def logarithmic_ticks(low: float, high: float, n: int = 5) -> np.ndarray:
    """Powers of ten, with their multiples by 2 and 5 if the range spans only a few."""
    first, last = math.ceil(math.log10(low)), math.floor(math.log10(high))
    if last <= first and high / low > 10:
        first, last = math.ceil(math.log10(low) - 0.5), math.floor(math.log10(high) + 0.5)
    decades = last - first
    if decades <= 0:
        return linear_ticks(low, high, n)
    if decades > 3:
        return 10.0 ** np.arange(first, last + 1, decades // (2 * n) + 1)
    multiples = (1, 2, 5) if decades <= 2 else (1, 5)
    ticks = np.outer(10.0 ** np.arange(first - 1, last + 1), multiples).ravel()
    low = min(low, 10.0**first)
    return ticks[(ticks >= low * (1 - _FUZZ)) & (ticks <= high * (1 + _FUZZ))]


def tick_labels(ticks: np.ndarray) -> list[str]:
    """The numbers on an axis, in one common format."""
    return [text.strip() for text in format_numbers(ticks.tolist(), 7)]


def date_ticks(low: float, high: float) -> tuple[np.ndarray, list[str]]:
    """Ticks on the first days of years or months, or on days, with their labels."""
    ends = np.array([low, high]).astype("datetime64[D]")
    unit, pattern = (
        ("Y", "%Y") if high - low > 1100 else ("M", "%b %Y") if high - low > 90 else ("D", "%b %d")
    )
    first, last = ends.astype(f"datetime64[{unit}]").astype(float)
    steps = np.unique(linear_ticks(first, last + 1).round()).astype(np.int64)
    days = steps.astype(f"datetime64[{unit}]").astype("datetime64[D]")
    return days.astype(float), [day.strftime(pattern) for day in days.tolist()]
