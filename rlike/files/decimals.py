"""Decimal text to the doubles that R and readr read, which are not always the nearest ones.

R gathers the digits and scales them in 80-bit floats, and then rounds a second time. That is done
here in pairs of doubles, so it is the same on every platform. readr keeps 18 digits, and scales
them in doubles.
"""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import numpy as np

from rlike.base.values.storage import read_number
from rlike.files.cells import PADDING, Cells

_BLOCK = 32_768  # cells at a time, to stay in the processor's cache
_MOST_DIGITS = 19  # any such number fits in 64 bits
_READR_DIGITS = 18
_LARGEST_POWER = 280  # further out, the pairs of doubles would overflow or underflow
_LONGEST_TEXT = 400
_DECIMAL = re.compile(r"([-+]?)(\d*)\.?(\d*)(?:[a-z]([-+]?\d{1,3}))?", re.I | re.A)


class Decimals(NamedTuple):
    """Numbers as sign, digits and power of ten. They mean nothing where `valid` is off."""

    valid: np.ndarray
    whole: np.ndarray  # written without a point or an exponent
    negative: np.ndarray
    digits: np.ndarray
    power: np.ndarray


class Numbers(NamedTuple):
    """What was read. Cells that are not `valid` need reading one at a time, or are not numbers."""

    values: np.ndarray
    valid: np.ndarray
    whole: np.ndarray


def _scan(cells: Cells, point: str, kept_digits: int | None, exponents: bool = True) -> Decimals:
    """Take ordinary decimals apart. Row j of `grid` is character j of every cell."""
    lengths = np.minimum(cells.lengths, PADDING + 1).astype(np.uint8)
    width = int(np.clip(lengths.max(initial=0), 1, PADDING))
    places = np.arange(width, dtype=np.uint8)[:, None]
    grid = np.ascontiguousarray(cells.leading_bytes(width).T) * (places < lengths)
    valid, power = lengths <= width, np.zeros(cells.size, np.int64)
    marks = (grid | 0x20) == ord("e")
    scaled = np.flatnonzero(marks.any(axis=0) & exponents)
    if len(scaled):
        lengths[scaled] = marks[:, scaled].argmax(axis=0)
        grid *= places < lengths
        rest = Cells(cells.buffer, cells.starts[scaled] + lengths[scaled] + 1, cells.ends[scaled])
        tail = _scan(rest, point, None, exponents=False)
        valid[scaled] &= tail.valid & tail.whole & (tail.digits < 1000)
        power[scaled] = np.where(tail.negative, -1, 1) * tail.digits.astype(np.int64)
    negative, values = grid[0] == ord("-"), grid - np.uint8(ord("0"))
    is_digit, is_point = values < 10, grid == ord(point)
    count, points = is_digit.sum(axis=0, dtype=np.uint8), is_point.sum(axis=0, dtype=np.uint8)
    signed = negative | (grid[0] == ord("+"))
    valid &= (count > 0) & (points <= 1) & (count + points + signed == lengths)
    power -= (lengths - (is_point * (places + 1)).sum(axis=0, dtype=np.uint8)) * points
    if kept_digits and len(long := np.flatnonzero(count > kept_digits)):
        is_digit[:, long] &= is_digit[:, long].cumsum(axis=0, dtype=np.uint8) <= kept_digits
        power += count - np.minimum(count, kept_digits)
    digits = np.zeros(cells.size, np.uint64)
    for j, (factor, value) in enumerate(
        zip(is_digit * np.uint8(9) + np.uint8(1), values * is_digit)
    ):
        if j >= _MOST_DIGITS:
            valid &= ~is_digit[j] | (digits < np.uint64(10 ** (_MOST_DIGITS - 1)))
        digits *= factor
        digits += value
    whole = points == 0
    whole[scaled] = False
    valid &= np.abs(power) <= _LARGEST_POWER
    return Decimals(valid, whole, negative, digits * valid, power * valid)


def _read(
    cells: Cells, point: str, kept_digits: int | None, scale: Callable[..., np.ndarray]
) -> Numbers:
    blocks = []
    for start in range(0, max(cells.size, 1), _BLOCK):
        found = _scan(cells.take(slice(start, start + _BLOCK)), point, kept_digits)
        sizes = (
            scale(found.digits, found.power) if found.power.any() else found.digits.astype(float)
        )
        blocks.append((np.where(found.negative, -sizes, sizes), found.valid, found.whole))
    return Numbers(*map(np.concatenate, zip(*blocks)))


def read_as_r(cells: Cells, point: str = ".") -> Numbers:
    """The doubles of R's `read.table`."""
    return _read(cells, point, None, _scale_extended)


def read_as_readr(cells: Cells, point: str = ".") -> Numbers:
    """The doubles of readr."""
    return _read(cells, point, _READR_DIGITS, _scale_in_doubles)


def read_one(text: str) -> float | None:
    """The double that R reads in any one string, or None."""
    nearest, parts = read_number(text), _DECIMAL.fullmatch(text.strip())
    if nearest is None or not parts or not np.isfinite(nearest) or len(text) > _LONGEST_TEXT:
        return nearest
    sign, before, after, exponent = parts.groups()
    digits = 0
    for digit in before + after:
        digits = int(_extended(_extended(10 * digits) + int(digit)))
    size = _scale_exactly(digits, int(exponent or 0) - len(after))
    return -size if sign == "-" else size


def _extended(x: Fraction | int) -> Fraction | int:
    """Round to the 64 significant bits of an 80-bit float."""
    if isinstance(x, int) and x.bit_length() <= 64:
        return x
    exponent = x.numerator.bit_length() - x.denominator.bit_length()
    unit = Fraction(2) ** (exponent - 63 - (x < Fraction(2) ** exponent))
    return round(x / unit) * unit


@cache
def _extended_power(n: int) -> int:
    """10^n by repeated squaring, rounded at every step."""
    result, square = 1, 10
    while n:
        result = int(_extended(result * square)) if n & 1 else result
        n, square = n >> 1, int(_extended(square * square))
    return result


def _scale_exactly(digits: int, power: int) -> float:
    factor = _extended_power(abs(power))
    try:
        return float(_extended(Fraction(digits, factor) if power < 0 else digits * factor))
    except OverflowError:
        return np.inf


@cache
def _power_pairs() -> np.ndarray:
    """R's factor for each power from -_LARGEST_POWER on, as a double and what that leaves out."""
    factors = [
        Fraction(_extended_power(abs(n))) ** (1 if n >= 0 else -1)
        for n in range(-_LARGEST_POWER, _LARGEST_POWER + 1)
    ]
    return np.array([(float(x), float(x - Fraction(float(x)))) for x in factors]).T.copy()


def _halves(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Veltkamp's split into two parts whose products are exact."""
    spread = x * (2.0**27 + 1)
    high = spread - (spread - x)
    return high, x - high


def _scale_extended(digits: np.ndarray, power: np.ndarray) -> np.ndarray:
    x = digits.astype(float)
    x_rest = (digits - x.astype(np.uint64)).view(np.int64)
    y, y_rest = _power_pairs().take(power + _LARGEST_POWER, axis=1)
    (a, b), (c, d), product = _halves(x), _halves(y), x * y
    rest = (a * c - product + a * d + b * c) + b * d + (x * y_rest + x_rest * y)  # Dekker's product
    nearest = product + rest
    rest -= nearest - product
    # Rounding twice can differ from rounding once only within 2^-11 of halfway.
    for i in np.flatnonzero(nearest + rest * (1 + 2.0**-10) != nearest):
        nearest[i] = _scale_exactly(int(digits[i]), int(power[i]))
    return nearest


@cache
def _double_powers() -> np.ndarray:
    """10^n as the product of 1e1, 1e2, 1e4, ... for the bits of n."""
    n, powers = np.arange(_LARGEST_POWER + 1), np.ones(_LARGEST_POWER + 1)
    for bit in range(_LARGEST_POWER.bit_length()):
        powers[n >> bit & 1 == 1] *= float(10**2**bit)
    return powers


def _scale_in_doubles(digits: np.ndarray, power: np.ndarray) -> np.ndarray:
    factors = _double_powers()[np.abs(power)]
    return np.where(power < 0, digits / factors, digits * factors)
