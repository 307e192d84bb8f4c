"""The studentized range, by the quadrature of Copenhaver and Holland (1988).

Its probabilities are good to about eight digits and its quantiles to about four decimals. R prints
more digits than that, so the nodes, cut-offs and stopping rules here give R's digits.
"""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from rlike.errors import warn
from rlike.numerics.distributions.distribution import Distribution, from_lower, to_lower
from rlike.numerics.distributions.saddle_point import log_gamma
from rlike.numerics.normal import polynomial
from rlike.numerics.piecewise import Numbers, each
from rlike.numerics.tails import special

_NORMAL_END = 8
_INFINITE_DF = 25000
_INTERVALS = 50
_MAX_ITERATIONS = 50
_QUANTILE_STEP = 1e-4
# Odeh and Evans' normal quantile (AS 70), as the starting value of AS 190 uses it.
_START_TOP = (-0.453642210148e-4, -0.204231210125, -0.342242088547, -1.0, 0.322232421088)
_START_BOTTOM = (0.38560700634e-2, 0.103537752850, 0.531103462366, 0.588581570495, 0.099348462606)


@cache
def _legendre(order: int) -> Any:
    return np.polynomial.legendre.leggauss(order)


def _range_probability(w: np.ndarray, means: float, ranges: float) -> np.ndarray:
    """P(the largest of some ranges of standard normal values <= w), by Hartley's form."""
    ndtr, (nodes, weights) = special().ndtr, _legendre(12)
    central = 2 * ndtr(w / 2) - 1
    total = np.where(central >= math.exp(-50 / means), central**means, 0)
    for pieces, rows in ((2, (w > 3) & (w < 2 * _NORMAL_END)), (3, w <= 3)):
        start = w[rows, None] / 2
        half_width = (_NORMAL_END - start) / pieces / 2
        z = start + half_width * (np.arange(1, 2 * pieces, 2)[:, None] + nodes).ravel()
        between = ndtr(z) - ndtr(z - 2 * start)
        counted = (z * z <= 60) & (between >= math.exp(-30 / (means - 1)))
        heights = np.where(counted, np.exp(-z * z / 2) * between ** (means - 1), 0)
        areas = heights @ np.tile(weights, pieces) * half_width[:, 0]
        total[rows] += areas * 2 * means / math.sqrt(2 * math.pi)
    total = np.where(total > math.exp(-30 / ranges), np.minimum(total**ranges, 1), 0)
    return np.where(w < 2 * _NORMAL_END, total, 1)


def _lower_tail(q: float, means: float, df: float, ranges: float) -> float:
    """The range's probability, averaged over the distribution of the standard deviation."""
    if q <= 0:
        return 0.0
    if df > _INFINITE_DF:
        return _range_probability(np.array([q]), means, ranges).item()
    half_width = 1 if df <= 100 else 0.5 if df <= 800 else 0.25 if df <= 5000 else 0.125
    nodes, weights = _legendre(16)
    u = half_width * (np.arange(1, 2 * _INTERVALS, 2)[:, None] + nodes)
    constant = df / 2 * math.log(df) - df * math.log(2) - log_gamma(df / 2) + math.log(half_width)
    log_density = constant + (df / 2 - 1) * np.log(u) - u * df / 4
    counted, heights = log_density >= -30, np.zeros(u.shape)
    heights[counted] = _range_probability(q * np.sqrt(u[counted] / 2), means, ranges)
    areas = (heights * np.exp(log_density)) @ weights
    negligible = (np.arange(1, _INTERVALS + 1) * half_width >= 1) & (areas <= 1e-14)
    return min(areas[: np.append(negligible, True).argmax()].sum(), 1.0)


def _starting_quantile(p: float, means: float, df: float) -> float:
    y = math.sqrt(-2 * math.log(0.5 - 0.5 * p))
    t = y + polynomial(_START_TOP, y) / polynomial(_START_BOTTOM, y)
    if df < 120:
        t += (t + t**3) / df / 4
    slope = 0.8832 - 0.2368 * t + ((1.208 * t - 1.214) / df if df < 120 else 0)
    return t * (slope * math.log(means - 1) + 1.4142)


def _secant_quantile(p: float, means: float, df: float, ranges: float) -> float:
    if p >= 1:
        return math.inf
    previous = _starting_quantile(p, means, df)
    previous_miss = _lower_tail(previous, means, df, ranges) - p
    q = max(previous - 1, 0) if previous_miss > 0 else previous + 1
    for _ in range(1, _MAX_ITERATIONS):
        miss = np.float64(_lower_tail(q, means, df, ranges) - p)
        step = miss * (q - previous) / (miss - previous_miss)
        previous, previous_miss, q = q, miss, max(q - step, 0)
        if abs(q - previous) < _QUANTILE_STEP:
            return q
    warn("convergence failed in 'qtukey'")
    return q


@dataclass(frozen=True)
class StudentizedRange(Distribution):
    """By the size of a sample, the degrees of freedom and the number of ranges."""

    means: Numbers
    df: Numbers
    ranges: Numbers

    def valid(self) -> Any:
        return (self.means >= 2) & (self.df >= 2) & (self.ranges >= 1)

    def has_probability(self, x: Numbers) -> Any:
        return self.valid() | (x <= 0)

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        lower = each(_lower_tail, x, self.means, self.df, self.ranges)
        return from_lower(lower, upper, log)

    def _quantile(self, p: Numbers, upper: bool, log: bool) -> Any:
        lower = to_lower(p, upper, log)
        return each(_secant_quantile, lower, self.means, self.df, self.ranges)
