"""Exponential, gamma and beta draws, by the algorithms that R's help cites.

Each function takes floats and makes one draw. Bad parameters give NaN and leave the stream alone.
The rounded constants are the published ones: other roundings would accept other candidates.
"""

import sys
from itertools import accumulate
from math import exp, expm1, factorial, inf, log, nan, sqrt

import numpy as np

from rlike.numerics.normal import polynomial
from rlike.numerics.random.batches import in_batches
from rlike.numerics.random.stream import stream

uniform = stream.uniform

_LOG_2 = log(2)
_LOG_4 = 1.3862944
_LARGEST_LOG = 1024 * _LOG_2
_EXPONENTIAL_STEPS = [*accumulate(_LOG_2**k / factorial(k) for k in range(1, 16)), 1.0]
_MULTIPLES_OF_LOG_2 = np.cumsum([0.0] + [_LOG_2] * 33)
_GAMMA_Q = (2.424e-4, 2.4511e-4, -7.388e-5, 0.00144121, 0.00801191, 0.02083148, 0.04166669, 0.0)
_GAMMA_A = (0.1233795, -0.1367177, 0.1423657, -0.1662921, 0.2000062, -0.250003, 0.3333333)


def exponential() -> float:
    """A standard draw. Ahrens and Dieter (1972), algorithm SA."""
    whole, u = 0.0, 2 * uniform()
    while u <= 1:
        whole += _LOG_2
        u += u
    u -= 1
    if u <= _LOG_2:
        return whole + u
    least, step = uniform(), 0
    while u > _EXPONENTIAL_STEPS[step]:
        least, step = min(least, uniform()), step + 1
    return whole + least * _LOG_2


def exponentials(count: int) -> np.ndarray:
    """Many standard draws."""
    return in_batches(count, exponential, _exponential_lengths, _exponential_outcomes)


def _doubled(u: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How often each number can double without passing 1, and by how much it then passes it."""
    mantissa, exponent = np.frexp(u)
    exact = mantissa == 0.5
    return exact - exponent, 2 * mantissa - 1 + exact


def _exponential_lengths(uniforms: np.ndarray, starts: int) -> np.ndarray:
    excess = _doubled(uniforms[:starts])[1]
    lengths = 1 + 2 * (excess > _LOG_2)
    long = np.flatnonzero(excess > _EXPONENTIAL_STEPS[1])
    lengths[long] = 2 + np.searchsorted(_EXPONENTIAL_STEPS, excess[long])
    return lengths


def _exponential_outcomes(uniforms: np.ndarray, starts: np.ndarray) -> np.ndarray:
    doublings, excess = _doubled(uniforms[starts])
    long = np.flatnonzero(excess > _LOG_2)
    first = starts[long] + 1
    spans = np.column_stack([first, first + 1 + np.searchsorted(_EXPONENTIAL_STEPS, excess[long])])
    excess[long] = np.minimum.reduceat(uniforms, spans.ravel())[::2] * _LOG_2
    return _MULTIPLES_OF_LOG_2[doublings] + excess


def gamma(shape: float, scale: float) -> float:
    """Ahrens and Dieter's algorithms GS (1974), for a shape below 1, and GD (1982)."""
    if not (shape > 0 and scale > 0):
        return 0.0 if shape * scale == 0 else nan
    if shape == inf or scale == inf:
        return inf
    return scale * _gamma_below_one(shape) if shape < 1 else _gamma_from_normal(shape, scale)


def _gamma_below_one(shape: float) -> float:
    top = 1 + exp(-1) * shape
    while True:
        p = top * uniform()
        if p >= 1:
            x = -log((top - p) / shape)
            threshold = (1 - shape) * log(x)
        else:
            threshold = x = exp(log(p) / shape)
        if exponential() >= threshold:
            return x


def _gamma_from_normal(shape: float, scale: float) -> float:
    s, t = sqrt(shape - 0.5), stream.normal()
    root = s + 0.5 * t
    if t < 0:
        u = uniform()
        squeezed = (5.656854 - s * 12) * u <= t * t * t
        if not (squeezed or (root > 0 and log(1 - u) <= _log_quotient(shape, s, t))):
            root = s + 0.5 * _from_laplace_hat(shape, s)
            return scale * root * root  # R's last bit
    return scale * (root * root)


def _log_quotient(shape: float, s: float, t: float) -> float:
    """The log of the transformed gamma density over the normal one."""
    at_zero, v = polynomial(_GAMMA_Q, 1 / shape), t / (s + s)
    if abs(v) <= 0.25:
        return at_zero + 0.5 * t * t * polynomial(_GAMMA_A, v) * v
    return at_zero - s * t + 0.25 * t * t + (2 * shape - 1) * log(1 + v)


def _from_laplace_hat(shape: float, s: float) -> float:
    if shape <= 3.686:
        centre, spread = 0.463 + s + 0.178 * (shape - 0.5), 1.235
        height = 0.195 / s - 0.079 + 0.16 * s
    elif shape <= 13.022:
        centre, spread, height = 1.654 + 0.0076 * (shape - 0.5), 1.68 / s + 0.275, 0.062 / s + 0.024
    else:
        centre, spread, height = 1.77, 0.75, 0.1515 / s
    while True:
        e, u = exponential(), 2 * uniform() - 1
        t = centre - spread * e if u < 0 else centre + spread * e
        if t >= -0.71874483771719:
            q = _log_quotient(shape, s, t)
            if q > 0 and height * abs(u) <= expm1(q) * exp(e - 0.5 * t * t):
                return t


def chi_squared(df: float) -> float:
    """A central chi-squared draw."""
    return gamma(df / 2, 2.0) if 0 <= df < inf else nan


def student(df: float) -> float:
    """A central t draw."""
    if not df > 0:
        return nan
    z = stream.normal()
    return z if df == inf else _divide(z, sqrt(chi_squared(df) / df))


def variance_ratio(df1: float, df2: float) -> float:
    """A central F draw."""
    if not (df1 > 0 and df2 > 0):
        return nan
    top, bottom = (1.0 if df == inf else chi_squared(df) / df for df in (df1, df2))
    return _divide(top, bottom)


def _divide(top: float, bottom: float) -> float:
    return top / bottom if bottom else top * inf


def beta(a: float, b: float) -> float:
    """Cheng (1978), algorithms BB and BC."""
    if not (a >= 0 and b >= 0):
        return nan
    if a == b == 0:
        return float(uniform() >= 0.5)
    if inf in (a, b) or 0 in (a, b):
        return 0.5 if a == b else float(a > b)
    small, large = min(a, b), max(a, b)
    if small <= 1:
        w = _cheng_bc(large, small)
        return (small if a == small else w) / (small + w)
    w = _cheng_bb(small, large)
    return (w if a == small else large) / (large + w)


def _log_logistic(u: float, spread: float, scale: float) -> tuple[float, float]:
    v = spread * log(u / (1 - u))
    return v, min(scale * exp(v) if v < _LARGEST_LOG else inf, sys.float_info.max)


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
