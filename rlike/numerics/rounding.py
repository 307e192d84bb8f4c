"""Rounding to decimal places and to significant digits, as R 4 documents it in `?Round`."""

import math

import numpy as np

_MAX_EXPONENT = 308
_RELIABLE_DIGITS = 15
_MAX_SIGNIFICANT = 22


def _powers_by_squaring() -> np.ndarray:
    """Powers of ten with the rounding errors that R's have, which start at 1e33."""
    powers, square = [1.0], 10.0
    while len(powers) <= _MAX_EXPONENT:
        powers += [power * square for power in powers]
        square *= square
    return np.array(powers[: _MAX_EXPONENT + 1])


_POWERS_OF_TEN = _powers_by_squaring()


def round_decimals(x: np.ndarray, digits: np.ndarray | float) -> np.ndarray:
    """R's `round`: the nearer of the two candidates as doubles, and the even one in a tie."""
    with np.errstate(all="ignore"):
        places = np.floor(np.add(digits, 0.5))
        if places.size != 1 or not 0 < places.item() <= _RELIABLE_DIGITS or not np.ndim(x):
            return _to_decimals(x, places)
        scale = _POWERS_OF_TEN[int(places.item())]
        scaled = x * scale
        whole = np.rint(scaled)
        result = whole / scale
        # Only what is nearly a tie, or very long, needs both candidates weighed.
        doubtful = ~((np.abs(scaled - whole) < 0.499) & (np.abs(whole) < 1e12))
        if np.count_nonzero(doubtful):
            result[doubtful] = _to_decimals(x[doubtful], places.reshape(()))
        return result


def _to_decimals(x: np.ndarray, digits: np.ndarray) -> np.ndarray:
    if not np.count_nonzero(digits):
        return np.rint(x + digits)
    size = np.abs(x)
    scale, extra = _power_of_ten(digits), _power_of_ten(np.maximum(digits - _MAX_EXPONENT, 0))
    scaled = size * scale * extra
    below = np.floor(scaled)
    down, up = below / scale / extra, np.ceil(scaled) / scale / extra
    gap_down, gap_up = size - down, up - size
    even = np.floor(below * 0.5) * 2 == below
    rounded = np.where((gap_down < gap_up) | ((gap_down == gap_up) & even), down, up)
    exact = digits + (np.frexp(size)[1] - 0.5) * np.log10(2) > _RELIABLE_DIGITS
    result = np.where(exact | ~np.isfinite(x), x, np.copysign(rounded, x))
    if digits.size == 1 and digits.item() > 0:
        return result
    result = np.where((digits < -_MAX_EXPONENT) & np.isfinite(x), 0, result)
    return np.where(np.isnan(digits), digits, np.where(digits == 0, np.rint(x), result))


def round_significant(x: np.ndarray, digits: np.ndarray | float) -> np.ndarray:
    """R's `signif`."""
    with np.errstate(all="ignore"):
        wanted = np.maximum(np.floor(np.add(digits, 0.5)), 1)
        shift = wanted - 1 - np.floor(np.log10(np.abs(x)))
        usual = (shift > 0) & (shift <= _MAX_EXPONENT) & (wanted <= _MAX_SIGNIFICANT)
        if not usual.all():
            return _to_significant(x, wanted)
        scale = _POWERS_OF_TEN[shift.astype(np.intp)]
        return np.asarray(np.rint(x * scale) / scale)


def _to_significant(x: np.ndarray, digits: np.ndarray) -> np.ndarray:
    plain = np.isfinite(x) & (x != 0) & (digits <= _MAX_SIGNIFICANT)
    shift = np.where(plain, digits - 1 - np.floor(np.log10(np.where(plain, np.abs(x), 1))), 0)
    scale, extra = _power_of_ten(np.abs(shift)), _power_of_ten(np.maximum(shift - _MAX_EXPONENT, 0))
    rounded = np.where(
        shift > 0, np.rint(x * scale * extra) / scale / extra, np.rint(x / scale) * scale
    )
    return np.where(np.isnan(digits), digits, np.where(plain & np.isfinite(rounded), rounded, x))


def zap_small(values: np.ndarray, digits: int) -> np.ndarray:
    """R's `zapsmall`: round to `digits` digits of the largest value."""
    largest = max((x for x in np.abs(values).ravel().tolist() if x == x), default=0)
    return round_decimals(values, max(0, digits - math.log10(largest)) if largest else digits)


def _power_of_ten(exponent: np.ndarray) -> np.ndarray:
    power = _POWERS_OF_TEN[np.fmin(np.abs(exponent), _MAX_EXPONENT).astype(np.intp)]
    return np.where(exponent < 0, 1 / power, power)
