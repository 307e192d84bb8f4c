"""Shapiro and Wilk's W and its p-value. Royston (1995), Remark AS R94."""

import math
from functools import lru_cache

import numpy as np

from rlike.numerics.normal import normal_quantile, polynomial
from rlike.numerics.tails import normal_tail

# Polynomials in 1 / sqrt(n) that correct the two outermost weights.
_OUTER_WEIGHTS = (
    (-2.706056, 4.434685, -2.07119, -0.147981, 0.221157, 0.0),
    (-3.582633, 5.682633, -1.752461, -0.293762, 0.042981, 0.0),
)
# The mean and the log standard deviation of the transformed W: in n up to 11, then in log n.
_SMALL = ((-6.714e-4, 0.025054, -0.39978, 0.544), (-0.0020322, 0.062767, -0.77857, 1.3822))
_LARGE = ((0.0038915, -0.083751, -0.31082, -1.5861), (0.0030302, -0.082676, -0.4803))
_THIRD_OF_PI = 1.0471975511966  # rounded up, so that the least possible W has p = 0


@lru_cache(maxsize=16)
def _weights(n: int) -> np.ndarray:
    scores = -normal_quantile((np.arange(1, n // 2 + 1) - 0.375) / (n + 0.25))
    half = scores / math.sqrt(2 * scores @ scores)
    if n > 3:
        outer = 2 if n > 5 else 1
        half[:outer] += [polynomial(terms, n**-0.5) for terms in _OUTER_WEIGHTS[:outer]]
        inner = scores[outer:]
        half[outer:] = inner * math.sqrt((0.5 - half[:outer] @ half[:outer]) / (inner @ inner))
    return np.concatenate([-half, np.zeros(n % 2), half[::-1]])


def shapiro_wilk(ordered: np.ndarray) -> tuple[float, float]:
    """W and its p-value, for 3 to 5000 sorted values that are not all equal."""
    n, weights = len(ordered), _weights(len(ordered))
    x = (ordered - ordered.mean()) / (ordered[-1] - ordered[0])
    norm, product = math.sqrt((weights @ weights) * (x @ x)), float(weights @ x)
    shortfall = max((norm - product) * (norm + product) / norm**2, 0.0)
    w = 1 - shortfall
    if n == 3:
        return w, max(6 / math.pi * (math.asin(math.sqrt(w)) - _THIRD_OF_PI), 0.0)
    y = np.log(shortfall)
    if n <= 11:
        y, (mean, log_sd) = -np.log(0.459 * n - 2.273 - y), (polynomial(p, n) for p in _SMALL)
    else:
        mean, log_sd = (polynomial(p, math.log(n)) for p in _LARGE)
    return w, float(normal_tail((y - mean) / math.exp(log_sd)))
