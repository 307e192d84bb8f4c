"""Exponential draws. Ahrens and Dieter (1972), algorithm SA."""

from functools import partial
from itertools import accumulate
from math import factorial, log

import numpy as np

from rlike.numerics.random.batches import Attempts, Block, in_batches
from rlike.numerics.random.stream import stream

uniform = stream.uniform

_LOG_2 = log(2)
_STEPS = [*accumulate(_LOG_2**k / factorial(k) for k in range(1, 16)), 1.0]
_MULTIPLES_OF_LOG_2 = np.cumsum([0.0] + [_LOG_2] * 33)


def exponential() -> float:
    """A standard draw."""
    whole, u = 0.0, 2 * uniform()
    while u <= 1:
        whole += _LOG_2
        u += u
    u -= 1
    if u <= _LOG_2:
        return whole + u
    least, step = uniform(), 0
    while u > _STEPS[step]:
        least, step = min(least, uniform()), step + 1
    return whole + least * _LOG_2


def exponentials(count: int) -> np.ndarray:
    """Many standard draws."""
    return in_batches(count, exponential, exponential_attempts, 2)


def exponential_attempts(block: Block) -> Attempts:
    """The standard draw from each start."""
    excess = _doubled(block.uniforms[: block.size + 1])[1]
    lengths = 1 + 2 * (excess > _LOG_2)
    long = np.flatnonzero(excess > _STEPS[1])
    lengths[long] = 2 + np.searchsorted(_STEPS, excess[long])
    return Attempts(block.after(block.starts, lengths), partial(_outcomes, block.uniforms))


def _doubled(u: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How often each number can double without passing 1, and by how much it then passes it."""
    mantissa, exponent = np.frexp(u)
    exact = mantissa == 0.5
    return exact - exponent, 2 * mantissa - 1 + exact


def _outcomes(uniforms: np.ndarray, starts: np.ndarray) -> np.ndarray:
    doublings, excess = _doubled(uniforms[starts])
    long = np.flatnonzero(excess > _LOG_2)
    first = starts[long] + 1
    spans = np.column_stack([first, first + 1 + np.searchsorted(_STEPS, excess[long])])
    excess[long] = np.minimum.reduceat(uniforms, spans.ravel())[::2] * _LOG_2
    return _MULTIPLES_OF_LOG_2[doublings] + excess
