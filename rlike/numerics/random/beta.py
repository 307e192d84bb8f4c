"""Beta draws. Cheng (1978), algorithms BB and BC.

The rounded constants are the published ones: other roundings would accept other candidates.
"""

import sys
from functools import partial
from math import exp, inf, log, nan, sqrt
from typing import Any

import numpy as np

from rlike.numerics import libm
from rlike.numerics.random.batches import from_pairs
from rlike.numerics.random.stream import stream

uniform = stream.uniform

_LOG_4 = 1.3862944
_LARGEST_LOG = 1024 * log(2)


def beta(a: float, b: float) -> float:
    """One draw, or NaN for bad parameters."""
    if not (a >= 0 and b >= 0):
        return nan
    if a == b == 0:
        return float(uniform() >= 0.5)
    if inf in (a, b) or 0 in (a, b):
        return 0.5 if a == b else float(a > b)
    small, large = min(a, b), max(a, b)
    return float(_share(a, b, _cheng_bc(large, small) if small <= 1 else _cheng_bb(small, large)))


def betas(count: int, a: float, b: float) -> np.ndarray:
    """Many draws, for positive and finite parameters."""
    small, large = min(a, b), max(a, b)
    accepted = partial(_many_bc, large, small) if small <= 1 else partial(_many_bb, small, large)
    return from_pairs(count, partial(beta, a, b), lambda u1, u2: _share(a, b, accepted(u1, u2)))


def _share(a: float, b: float, w: Any) -> Any:
    """The draw that an accepted candidate stands for."""
    small, large = min(a, b), max(a, b)
    if small <= 1:
        return (small if a == small else w) / (small + w)
    return (w if a == small else large) / (large + w)


def _log_logistic(u: float, spread: float, scale: float) -> tuple[float, float]:
    v = spread * log(u / (1 - u))
    return v, min(scale * exp(v) if v < _LARGEST_LOG else inf, sys.float_info.max)


def _log_logistics(u: np.ndarray, spread: float, scale: float) -> tuple[np.ndarray, np.ndarray]:
    v = spread * libm.log(u / (1 - u))
    return v, np.minimum(scale * libm.exp(v), sys.float_info.max)


def _cheng_bb(a: float, b: float) -> float:
    total = a + b
    spread = sqrt((total - 2) / (2 * a * b - total))
    while True:
        u1, u2 = uniform(), uniform()
        v, w = _log_logistic(u1, spread, a)
        z, r = u1 * u1 * u2, (a + 1 / spread) * v - _LOG_4
        s = a + r - w
        if s + 2.609438 >= 5 * z or s > log(z) or r + total * log(total / (b + w)) >= log(z):
            return w


def _many_bb(a: float, b: float, u1: np.ndarray, u2: np.ndarray) -> np.ndarray:
    total = a + b
    spread = sqrt((total - 2) / (2 * a * b - total))
    v, w = _log_logistics(u1, spread, a)
    z, r = u1 * u1 * u2, (a + 1 / spread) * v - _LOG_4
    s, least = a + r - w, np.log(z)
    squeezed = (s + 2.609438 >= 5 * z) | (s > least)
    return w[squeezed | (r + total * np.log(total / (b + w)) >= least)]


def _cheng_bc_bounds(a: float, b: float) -> tuple[float, float]:
    delta = 1 + a - b
    return delta * (0.0138889 + 0.0416667 * b) / (a / b - 0.777778), 0.25 + (0.5 + 0.25 / delta) * b


def _cheng_bc(a: float, b: float) -> float:
    total, (left_bound, right_bound) = a + b, _cheng_bc_bounds(a, b)
    while True:
        u1, u2 = uniform(), uniform()
        z = u1 * u1 * u2
        if u1 < 0.5 and 0.25 * u2 + z - u1 * u2 >= left_bound:
            continue
        v, w = _log_logistic(u1, 1 / b, a)
        if u1 >= 0.5 and z <= 0.25:
            return w
        if (u1 < 0.5 or z < right_bound) and total * (log(total / (b + w)) + v) - _LOG_4 >= log(z):
            return w


def _many_bc(a: float, b: float, u1: np.ndarray, u2: np.ndarray) -> np.ndarray:
    total, (left_bound, right_bound) = a + b, _cheng_bc_bounds(a, b)
    z = u1 * u1 * u2
    squeezed = (u1 >= 0.5) & (z <= 0.25)
    open_ = squeezed | np.where(u1 < 0.5, 0.25 * u2 + z - u1 * u2 < left_bound, z < right_bound)
    v, w = _log_logistics(u1[open_], 1 / b, a)
    passed = total * (np.log(total / (b + w)) + v) - _LOG_4 >= np.log(z[open_])
    return w[squeezed[open_] | passed]
