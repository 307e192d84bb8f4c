"""Binomial and Poisson chances that keep their digits for large counts.

Loader (2000), Fast and accurate computation of binomial probabilities. Counts need not be whole,
so these give the gamma, beta, t and F densities too.
"""

import math
from decimal import Context, Decimal, localcontext
from functools import cache
from typing import Any

import numpy as np

from rlike.numerics import libm
from rlike.numerics.piecewise import Numbers, choose, patched
from rlike.numerics.tails import special

LOG_2PI = 1.8378770664093456
_SERIES_FROM = 15
_STIRLING = (1 / 12, 1 / 360, 1 / 1260, 1 / 1680, 1 / 1188, 691 / 360360)


@cache
def _errors_at_halves() -> Numbers:
    """Correctly rounded, since these decide how a tie such as 0.24609375 is printed."""
    with localcontext(Context(prec=30)):
        pi = Decimal("3.14159265358979323846264338328")
        factorials, errors = [Decimal(1), pi.sqrt() / 2], [0.0]
        for twice in range(1, 2 * _SERIES_FROM + 1):
            n = Decimal(twice) / 2
            errors.append(float((factorials[twice] / (2 * pi * n).sqrt() / n**n).ln() + n))
            factorials.append(factorials[twice - 1] * (twice + 1) / 2)
    return np.array(errors)


def stirling_error(n: Numbers) -> Any:
    """log(n!) less Stirling's approximation to it."""
    square, series = n * n, 0.0
    for coefficient in _STIRLING[:0:-1]:
        series = (coefficient - series) / square
    return patched((_STIRLING[0] - series) / n, (n >= 0) & (n <= _SERIES_FROM), _small_error, n)


def _small_error(n: Numbers) -> Any:
    return patched(
        _errors_at_halves()[(2 * n).astype(int)],
        n % 0.5 != 0,
        lambda n: special().gammaln(n + 1) - (n + 0.5) * np.log(n) + n - LOG_2PI / 2,
        n,
    )


def log_gamma(x: Numbers) -> Any:
    """R's `lgamma` of a positive number. Above ten, this order of the terms gives R's bits."""
    stirling = LOG_2PI / 2 + (x - 0.5) * libm.log(x) - x + stirling_error(x)
    return choose(x > 10, stirling, special().gammaln(x))


def deviance(x: Numbers, mean: Numbers) -> Any:
    """x log(x / mean) + mean - x."""
    ratio = x / mean
    extreme = (ratio < 1e-300) | (ratio > 1e300)
    log_ratio = patched(np.log(ratio), extreme, lambda x, m: np.log(x) - np.log(m), x, mean)
    near = abs(x - mean) < 0.1 * (x + mean)
    return patched(x * log_ratio + mean - x, near, _deviance_series, x, mean)


def _deviance_series(x: Numbers, mean: Numbers) -> Any:
    v = (x - mean) / (x + mean)
    total, power, square = (x - mean) * v, 2 * v * x, v * v
    for odd in range(3, 19, 2):
        power = power * square
        total = total + power / odd
    return total


def log_poisson(x: Numbers, mean: Numbers) -> Any:
    """log(mean^x exp(-mean) / x!)."""
    chance = -0.5 * np.log(2 * math.pi * x) + (-stirling_error(x) - deviance(x, mean))
    return choose(x == 0, -mean, choose(mean == math.inf, -math.inf, chance))


def log_binomial(hits: Numbers, misses: Numbers, p: Numbers, q: Numbers) -> Any:
    """The log chance of these counts, where q is 1 - p."""
    n = hits + misses
    core = stirling_error(n) - stirling_error(hits) - stirling_error(misses)
    core = core - deviance(hits, n * p) - deviance(misses, n * q)
    log_misses = choose(hits < 0.9 * n, np.log1p(-hits / n), np.log(misses / n))
    chance = core - 0.5 * (LOG_2PI + np.log(hits) + log_misses)
    chance = choose(misses == 0, n * log_of(p, q), chance)
    return choose(n == 0, 0.0, choose(hits == 0, n * log_of(q, p), chance))


def log_of(p: Any, complement: Any) -> Any:
    """log(p), from whichever of p and 1 - p holds more digits."""
    return choose(p < complement, np.log(p), np.log1p(-complement))


def log_beta_kernel(a: Numbers, b: Numbers, x: Numbers, y: Numbers) -> Any:
    """log(x^a y^b / B(a, b)), where y is 1 - x."""
    return log_binomial(a, b, x, y) - np.log(1 / a + 1 / b)
