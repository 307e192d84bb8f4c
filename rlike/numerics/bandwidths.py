"""Bandwidths for a Gaussian kernel that are chosen from the distances between the values.

The criteria are those of Scott (1992) and of Sheather and Jones (1991), on binned distances as in
Venables and Ripley (2002). The searches stop where R's do, after a digit or two.
"""

import math
from collections.abc import Callable

import numpy as np

from rlike.errors import RValueError, warn
from rlike.numerics.brent import Point, bracketed_root, local_minimum

_BINS = 1000
_MOST_WIDENINGS = 99
_MOST_STEPS = 1000
_KERNEL_ROUGHNESS = 1 / (2 * math.sqrt(math.pi))


class Distances:
    """How many pairs of values lie each whole number of bins apart."""

    def __init__(self, values: np.ndarray) -> None:
        self.n, width = len(values), 1.01 * np.ptp(values) / _BINS
        if not width > 0:
            raise RValueError("data are constant in bandwidth calculation")
        bins = np.trunc(values / width)
        counts = np.bincount((bins - bins.min()).astype(np.intp)).astype(float)
        self.pairs = np.correlate(counts, counts, "full")[len(counts) - 1 :]
        self.pairs[0] = (self.pairs[0] - self.n) / 2
        self.distances = width * np.arange(len(counts))

    def total(self, term: Callable[[np.ndarray], np.ndarray], bandwidth: float) -> float:
        """The sum over the pairs of a function of their distance in bandwidths."""
        return self.pairs @ term(self.distances / bandwidth)

    def roughness(self, order: int, bandwidth: float) -> float:
        """An estimate of the integrated square of a derivative of the density."""
        hermeval = np.polynomial.hermite_e.hermeval  # NumPy loads it on first use
        hermite = [0] * (2 * order) + [(-1) ** order]
        total = 2 * self.total(lambda z: hermeval(z, hermite) * np.exp(-z * z / 2), bandwidth)
        total += self.n * hermeval(0, hermite)
        scale = self.n * (self.n - 1) * bandwidth ** (2 * order + 1) * math.sqrt(2 * math.pi)
        return total / scale


def _oversmoothed(spread: float, n: int) -> float:
    """Terrell's upper bound on a bandwidth."""
    return 1.144 * spread * n**-0.2


def cross_validated(values: np.ndarray, sd: float, biased: bool) -> float:
    """The bandwidth that minimises a cross-validation estimate of the integrated squared error."""
    distances, n = Distances(values), len(values)

    def term(z: np.ndarray) -> np.ndarray:
        if biased:
            return np.exp(-z * z / 4) * (z**4 - 12 * z * z + 12) / 32
        return 2 * (np.exp(-z * z / 4) - math.sqrt(8) * np.exp(-z * z / 2))

    def error(bandwidth: float) -> float:
        return (1 + distances.total(term, bandwidth) / n) * _KERNEL_ROUGHNESS / (n * bandwidth)

    high = _oversmoothed(sd, n)
    low, tol = high / 10, high / 100
    best = local_minimum(error, low, high, tol)
    if not low + tol <= best <= high - tol:
        warn("minimum occurred at one end of the range")
    return best


def plugged_in(values: np.ndarray, spread: float, solve: bool) -> float:
    """Sheather and Jones's bandwidth: direct, or with a pilot that depends on the result."""
    distances, n = Distances(values), len(values)
    third = distances.roughness(3, 1.23 * spread * n ** (-1 / 9))
    if not 0 < third < math.inf:
        raise RValueError("sample is too sparse to find TD")

    def best_for(pilot: float) -> float:
        return (_KERNEL_ROUGHNESS / n / distances.roughness(2, pilot)) ** 0.2

    if not solve:
        return best_for((2.394 / (n * third)) ** (1 / 7))
    ratio = 1.357 * (distances.roughness(2, 1.24 * spread * n ** (-1 / 7)) / third) ** (1 / 7)

    def excess(bandwidth: float) -> float:
        return best_for(ratio * bandwidth ** (5 / 7)) - bandwidth

    high = _oversmoothed(spread, n)
    low = high / 10
    for widening in range(_MOST_WIDENINGS):
        ends = Point(low, excess(low)), Point(high, excess(high))
        if ends[0].f * ends[1].f <= 0:
            return bracketed_root(excess, *ends, low / 10, _MOST_STEPS).x
        low, high = (low / 1.2, high) if widening % 2 else (low, high * 1.2)
    raise RValueError("no solution in the specified range of bandwidths")
