"""The incomplete gamma and beta functions, in either tail and on the log scale.

SciPy computes the body. Continued fractions take over in the far
tails, where SciPy underflows or loses digits and where they converge fast.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.numerics.distributions.saddle_point import log_beta_kernel, log_poisson
from rlike.numerics.piecewise import Numbers, choose, patched
from rlike.numerics.tails import beta_lower, special

_NEAR_UNDERFLOW = 1e-200
_MAX_TERMS = 2000


def gamma_probability(shape: Numbers, x: Numbers, upper: bool, log: bool) -> Any:
    """A tail of the gamma distribution with scale 1."""
    tail = (special().gammaincc if upper else special().gammainc)(shape, x)
    # For a large shape SciPy's tails lose digits from about four standard deviations out.
    far = (tail < choose(shape > 100, 1e-5, _NEAR_UNDERFLOW)) & (x > 0) & (x < np.inf)
    far &= x > shape + 1 if upper else x < shape
    fraction = _log_upper_gamma if upper else _log_lower_gamma
    result = _in_far_tail(tail, far, log, fraction, shape, x)
    if log:
        return patched(result, tail > 0.75, _log_other_gamma, shape, x, not upper)
    rest_is_far = (tail > 1 - 1e-5) & (shape > 1e5)
    return patched(
        result, rest_is_far, lambda *a: np.exp(_log_other_gamma(*a)), shape, x, not upper
    )


def _log_other_gamma(shape: Numbers, x: Numbers, upper: bool) -> Any:
    return np.log1p(-gamma_probability(shape, x, upper, log=False))


def beta_probability(a: Any, b: Any, x: Any, y: Any, upper: bool, log: bool) -> Any:
    """A tail of the beta distribution at x, where y is 1 - x."""
    if upper:
        a, b, x, y = b, a, y, x
    tail = beta_lower(a, b, x, y)
    far = (tail < _NEAR_UNDERFLOW) & (x > 0)
    result = _in_far_tail(tail, far, log, _log_lower_beta, a, b, x, y)
    if log:
        return patched(result, tail > 0.75, _log_other_beta, a, b, x, y)
    return result


def _log_other_beta(a: Any, b: Any, x: Any, y: Any) -> Any:
    return np.log1p(-beta_probability(a, b, x, y, upper=True, log=False))


def _in_far_tail(tail: Any, far: Any, log: bool, log_tail: Callable[..., Any], *given: Any) -> Any:
    if log:
        return patched(np.log(tail), far, log_tail, *given)
    return patched(tail, far, lambda *at: np.exp(log_tail(*at)), *given)


def _continued_fraction(first: Any, term: Callable[[int], tuple[Any, Any]]) -> Any:
    """first + a1 / (b1 + a2 / (b2 + ...)) by Lentz's method, where `term(n)` is (an, bn)."""
    value, c, d = first, first, 0.0
    for n in range(1, _MAX_TERMS):
        a, b = term(n)
        c, d = b + a / c, 1 / (b + a * d)
        value = value * (c * d)
        if not (abs(c * d - 1) > 1e-15).any():
            break
    return value


def _log_upper_gamma(a: Numbers, x: Numbers) -> Any:
    scale = x - a + 1

    def term(n: int) -> tuple[Any, Any]:
        return n * (a - n) / scale / scale, 1 + 2 * n / scale

    return log_poisson(a, x) + np.log(a / _continued_fraction(1.0, term)) - np.log(scale)


def _log_lower_gamma(a: Numbers, x: Numbers) -> Any:
    return log_poisson(a, x) + np.log(a / _continued_fraction(a - x, lambda n: (n * x, a - x + n)))


def _log_lower_beta(a: Numbers, b: Numbers, x: Numbers, y: Numbers) -> Any:
    """In the form of DiDonato and Morris (1992), which stays accurate for x near 1."""
    lead = a * y - b * x + 1

    def term(n: int) -> tuple[Any, Any]:
        below = a + 2 * n - 1
        part = n * (b - n) * x / below
        top = (a + n - 1) * (a + b + n - 1) * x / below * part
        return top, n + part + (a + n) * (lead + n * (1 + y)) / (below + 2)

    return log_beta_kernel(a, b, x, y) - np.log(_continued_fraction(a * lead / (a + 1), term))
