"""Gamma draws. Ahrens and Dieter's algorithms GS (1974), for a shape below 1, and GD (1982).

The rounded constants are the published ones: other roundings would accept other candidates.
"""

from functools import partial
from math import exp, expm1, inf, log, nan, sqrt
from typing import Any

import numpy as np

from rlike.numerics import libm
from rlike.numerics.normal import polynomial
from rlike.numerics.random.batches import Attempts, Block, in_batches, normal_cells
from rlike.numerics.random.exponential import exponential, exponential_attempts, laplace_successes
from rlike.numerics.random.stream import stream

uniform = stream.uniform

GAMMA_READS = 4.5
_LEAST_FROM_HAT = -0.71874483771719
_GAMMA_Q = (2.424e-4, 2.4511e-4, -7.388e-5, 0.00144121, 0.00801191, 0.02083148, 0.04166669, 0.0)
_GAMMA_A = (0.1233795, -0.1367177, 0.1423657, -0.1662921, 0.2000062, -0.250003, 0.3333333)


def gamma(shape: float, scale: float) -> float:
    """One draw, or NaN for bad parameters."""
    if not (shape > 0 and scale > 0):
        return 0.0 if 0 in (shape, scale) else nan
    if shape == inf or scale == inf:
        return inf
    return scale * _gamma_below_one(shape) if shape < 1 else _gamma_from_normal(shape, scale)


def gammas(count: int, shape: float, scale: float) -> np.ndarray:
    """Many draws, for positive and finite parameters."""
    attempts = partial(gamma_attempts, shape=shape, scale=scale)
    return in_batches(count, partial(gamma, shape, scale), attempts, GAMMA_READS)


def gamma_attempts(block: Block, shape: float, scale: float) -> Attempts:
    """The draw from each start."""
    return (_many_below_one if shape < 1 else _many_from_normal)(block, shape, scale)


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


def _many_below_one(block: Block, shape: float, scale: float) -> Attempts:
    top, waits = 1 + exp(-1) * shape, exponential_attempts(block)

    def candidates(starts: np.ndarray, maths: Any) -> tuple[np.ndarray, np.ndarray]:
        p = top * block.uniforms.take(starts)
        tail = p >= 1
        logs = maths.log(np.where(tail, (top - p) / shape, p))
        return np.where(tail, -logs, maths.exp(logs / shape)), tail

    (x, tail), second = candidates(block.starts, np), block.ends(1)
    accepted = waits.outcomes(second) >= np.where(tail, (1 - shape) * np.log(x), x)
    begins = block.retried(block.starts, ends := waits.ends[second], accepted.take)
    # Only the draws themselves need the C library's last bit, which is slower to get.
    return Attempts(ends[begins], lambda starts: scale * candidates(begins[starts], libm)[0])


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


def _many_from_normal(block: Block, shape: float, scale: float) -> Attempts:
    s, negative = sqrt(shape - 0.5), block.uniforms[: block.size + 1] < 0.5
    ends = block.ends(negative + np.int8(2))
    open_ = np.flatnonzero(negative & ~block.squeezed(normal_cells()[0] ** 3 / (5.656854 - s * 12)))
    t, u = block.normals(open_), block.uniforms[open_ + 2]
    squeezed = (5.656854 - s * 12) * u <= t * t * t
    open_ = open_[
        ~(squeezed | ((s + 0.5 * t > 0) & (np.log(1 - u) <= _log_quotients(shape, s, t))))
    ]
    from_hat = np.full(len(ends), nan)
    from_hat[open_], ends[open_] = _many_from_hat(block, ends[open_], shape, s)

    def outcomes(starts: np.ndarray) -> np.ndarray:
        roots, others = s + 0.5 * block.normals(starts), s + 0.5 * from_hat.take(starts)
        return np.where(np.isnan(others), scale * (roots * roots), scale * others * others)

    return Attempts(ends, outcomes)


def _log_quotient(shape: float, s: float, t: float) -> float:
    """The log of the transformed gamma density over the normal one."""
    v = t / (s + s)
    return float(_by_series(shape, t, v) if abs(v) <= 0.25 else _in_full(shape, s, t, log(1 + v)))


def _log_quotients(shape: float, s: float, t: np.ndarray) -> np.ndarray:
    v = t / (s + s)
    return np.where(abs(v) <= 0.25, _by_series(shape, t, v), _in_full(shape, s, t, np.log(1 + v)))


def _by_series(shape: float, t: Any, v: Any) -> Any:
    return polynomial(_GAMMA_Q, 1 / shape) + 0.5 * t * t * polynomial(_GAMMA_A, v) * v


def _in_full(shape: float, s: float, t: Any, log_ratio: Any) -> Any:
    return polynomial(_GAMMA_Q, 1 / shape) - s * t + 0.25 * t * t + (2 * shape - 1) * log_ratio


def _laplace_hat(shape: float, s: float) -> tuple[float, float, float]:
    """Its centre, spread and height."""
    if shape <= 3.686:
        return 0.463 + s + 0.178 * (shape - 0.5), 1.235, 0.195 / s - 0.079 + 0.16 * s
    if shape <= 13.022:
        return 1.654 + 0.0076 * (shape - 0.5), 1.68 / s + 0.275, 0.062 / s + 0.024
    return 1.77, 0.75, 0.1515 / s


def _from_laplace_hat(shape: float, s: float) -> float:
    centre, spread, height = _laplace_hat(shape, s)
    while True:
        e, u = exponential(), 2 * uniform() - 1
        t = centre - spread * e if u < 0 else centre + spread * e
        if t >= _LEAST_FROM_HAT:
            q = _log_quotient(shape, s, t)
            if q > 0 and height * abs(u) <= expm1(q) * exp(e - 0.5 * t * t):
                return t


def _many_from_hat(
    block: Block, starts: np.ndarray, shape: float, s: float
) -> tuple[np.ndarray, np.ndarray]:
    """The accepted candidates, and where they end."""
    centre, spread, height = _laplace_hat(shape, s)

    def accepts(e: np.ndarray, u: np.ndarray) -> np.ndarray:
        t = centre + spread * np.copysign(e, u)
        q = _log_quotients(shape, s, t)
        under = height * abs(u) <= np.expm1(q) * np.exp(e - 0.5 * t * t)
        return (t >= _LEAST_FROM_HAT) & (q > 0) & under

    draws, ends = laplace_successes(block, starts, accepts)
    return centre + spread * draws, ends
