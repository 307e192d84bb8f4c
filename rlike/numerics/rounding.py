"""R's rounding of doubles, as ?Round describes it."""

import math

import numpy as np

_MAX_POWER = 308
_SIGNIFICANT = 15


def round_decimals(values: np.ndarray, digits: float) -> np.ndarray:
    """R's `round`: the nearer of the two candidate doubles, and the even one in a tie."""
    digits = math.floor(digits + 0.5)
    if digits == 0:
        return np.rint(values)
    with np.errstate(all="ignore"):
        size, scale = np.abs(values), 10.0 ** min(digits, _MAX_POWER)
        scaled = size * scale
        whole = np.floor(scaled)
        down, up = whole / scale, np.ceil(scaled) / scale
        below, above = size - down, up - size
        nearer = np.where((below < above) | ((below == above) & (whole % 2 == 0)), down, up)
        unchanged = ~(digits + (np.frexp(size)[1] - 0.5) * math.log10(2) <= _SIGNIFICANT)
        return np.where(unchanged | ~np.isfinite(size), values, np.copysign(nearer, values))


def round_significant(values: np.ndarray, digits: float) -> np.ndarray:
    """R's `signif`."""
    with np.errstate(all="ignore"):
        shift = max(math.floor(digits + 0.5), 1) - 1 - np.floor(np.log10(np.abs(values)))
        scale = np.float_power(10, np.abs(shift))
        rounded = np.where(
            shift > 0, np.rint(values * scale) / scale, np.rint(values / scale) * scale
        )
        return np.where(np.isfinite(rounded), rounded, values)


def zap_small(values: np.ndarray, digits: int) -> np.ndarray:
    """R's `zapsmall`: round to `digits` digits of the largest value."""
    largest = max((x for x in np.abs(values).ravel().tolist() if x == x), default=0)
    return round_decimals(values, max(0, digits - math.log10(largest)) if largest else digits)
