"""Poisson draws and their mixtures. Ahrens and Dieter (1982), algorithm PD."""

import sys
from functools import lru_cache, partial
from math import copysign, exp, factorial, floor, inf, log, nan, pi, sqrt
from typing import Any

import numpy as np

from rlike.numerics.normal import polynomial
from rlike.numerics.random.batches import Attempts, Block, in_batches, normal_cells, tabulated
from rlike.numerics.random.chi_squared import chi_squared
from rlike.numerics.random.exponential import exponential, laplace_successes
from rlike.numerics.random.gamma import gamma
from rlike.numerics.random.stream import stream

uniform = stream.uniform

_SMALL_MEAN = 10
_LARGEST_SEARCHED = 35
_NORMAL_PEAK = 1 / sqrt(2 * pi)
_SERIES = (0.125006, -0.1384794, 0.1421878, -0.1661269, 0.2000118, -0.2500068, 0.3333333, -0.5)


def poisson(mean: float) -> float:
    """One draw, or NaN for a bad mean."""
    if not 0 < mean < inf:
        return 0.0 if mean == 0 else nan
    return _by_inversion(mean) if mean < _SMALL_MEAN else _from_normal(mean)


def _by_inversion(mean: float) -> int:
    while True:
        u = uniform()
        chance = total = exp(-mean)
        for count in range(_LARGEST_SEARCHED + 1):
            if u <= total:
                return count
            chance *= mean / (count + 1)
            total += chance


def poissons(count: int, mean: Any) -> np.ndarray | None:
    """Many draws, with one mean or one for each. None if they must be made one by one."""
    if isinstance(mean, float) and _SMALL_MEAN <= mean < inf:
        return in_batches(count, partial(_from_normal, mean), partial(_many_from_normal, mean), 4)
    return _many_by_inversion(count, mean) if np.all((mean > 0) & (mean < _SMALL_MEAN)) else None


def _many_by_inversion(size: int, means: Any) -> np.ndarray | None:
    """None, with the stream unread, if one must redraw."""
    u, draws = stream.peek(size), np.zeros(size, np.int8)
    chance = total = np.exp(-means)
    for count in range(1, _LARGEST_SEARCHED + 2):
        if not np.count_nonzero(beyond := u > total):
            stream.skip(size)
            return draws
        draws += beyond
        chance = chance * (means / count)
        total = total + chance
    return None


def _from_normal(mean: float) -> int:
    sd = sqrt(mean)
    count = floor(mean + sd * stream.normal())
    if count >= floor(mean - 1.1484):
        return count
    if count >= 0:
        u, gap = uniform(), mean - count
        if 6 * mean * mean * u >= gap * gap * gap:
            return count
        px, py, fx, fy = _both_chances(mean, count)
        if fy - u * fy <= py * exp(px - fx):
            return count
    while True:
        e, u = exponential(), 2 * uniform() - 1
        t = 1.8 + copysign(e, u)
        if t > -0.6744:
            count = floor(mean + sd * t)
            px, py, fx, fy = _both_chances(mean, count)
            if 0.1069 / mean * abs(u) <= py * exp(px + e) - fy * exp(fx + e):
                return count


def _many_from_normal(mean: float, block: Block) -> Attempts:
    def counts(z: np.ndarray) -> np.ndarray:
        return np.floor(mean + sqrt(mean) * z)

    # A cell is in doubt if its counts differ in whether they read a third uniform.
    (least, most), enough = map(counts, normal_cells()), floor(mean - 1.1484)
    bars = np.where((least >= 0) & (most < enough), (mean - least) ** 3 / (6 * mean * mean), inf)
    open_ = np.flatnonzero(~block.squeezed(np.where(least >= enough, 0, bars)))
    low = block.uniforms[: block.size + 1] < np.mean(least < enough)
    found, u = counts(block.normals(open_)), block.uniforms[open_ + 2]
    low[open_] = (found >= 0) & (found < enough)
    ends = block.ends(low + np.int8(2))
    px, py, fx, fy = _chances(found, mean)
    passed = (6 * mean * mean * u >= (mean - found) ** 3) | (fy - u * fy <= py * np.exp(px - fx))
    open_ = open_[(found < 0) | ((found < enough) & ~passed)]
    from_hat = np.full(len(ends), nan)
    draws, ends[open_] = laplace_successes(block, ends[open_], partial(_under_hat, mean))
    from_hat[open_] = counts(1.8 + draws)

    def outcomes(starts: np.ndarray) -> np.ndarray:
        others = from_hat.take(starts)
        return np.where(np.isnan(others), counts(block.normals(starts)), others)

    return Attempts(ends, outcomes)


def _under_hat(mean: float, e: np.ndarray, u: np.ndarray) -> np.ndarray:
    t = 1.8 + np.copysign(e, u)
    px, py, fx, fy = _chances(np.floor(mean + sqrt(mean) * t), mean)
    return (t > -0.6744) & (0.1069 / mean * abs(u) <= py * np.exp(px + e) - fy * np.exp(fx + e))


def _chances(counts: np.ndarray, mean: float) -> np.ndarray:
    """Both of the chances below, as four rows. A negative count gets those of zero."""
    return tabulated(partial(_both_chances, mean), np.maximum(counts, 0)).reshape(-1, 4).T


@lru_cache(1024)
def _both_chances(mean: float, count: int) -> tuple[float, ...]:
    return _poisson_chance(count, mean) + _normal_chance(count, mean)


def _poisson_chance(count: int, mean: float) -> tuple[float, float]:
    """The chance of a count, as (x, y) for y exp(x)."""
    if count < _SMALL_MEAN:
        return -mean, mean**count / factorial(count)
    stirling = 1 / (12 * count)
    stirling -= 4.8 * stirling**3
    v = (mean - count) / count
    if abs(v) <= 0.25:
        return count * v * v * polynomial(_SERIES, v) - stirling, _NORMAL_PEAK / sqrt(count)
    return count * log(1 + v) - (mean - count) - stirling, _NORMAL_PEAK / sqrt(count)


def _normal_chance(count: int, mean: float) -> tuple[float, float]:
    """The chance that the normal candidate rounds down to a count, in the same form."""
    b1 = 1 / (24 * mean)
    b2 = 0.3 * b1 * b1
    c3 = b1 * b2 / 7
    hermite = (c3, b2 - 15 * c3, b1 - 6 * b2 + 45 * c3, 1 - b1 + 3 * b2 - 15 * c3)
    square = (0.5 - (mean - count)) ** 2 / mean
    return -0.5 * square, _NORMAL_PEAK / sqrt(mean) * polynomial(hermite, square)


def geometric(prob: float) -> float:
    """A Poisson draw whose mean is exponential."""
    return poisson(exponential() * ((1 - prob) / prob)) if 0 < prob <= 1 else nan


def negative_binomial(size: float, prob: float) -> float:
    """A Poisson draw whose mean is gamma."""
    if not (size > 0 and 0 < prob <= 1):
        return nan
    return poisson(gamma(min(size, sys.float_info.max / 2), (1 - prob) / prob))


def negative_binomial_by_mean(size: float, mean: float) -> float:
    """The same, given its mean."""
    if not (size > 0 and 0 <= mean < inf):
        return nan
    size = min(size, sys.float_info.max / 2)
    return poisson(gamma(size, mean / size))


def noncentral_chi_squared(df: float, ncp: float) -> float:
    """A chi-squared draw on a Poisson number of degrees of freedom, plus a central one."""
    if not (0 <= df < inf and 0 <= ncp < inf):
        return nan
    return chi_squared(2.0 * poisson(ncp / 2)) + chi_squared(df)
