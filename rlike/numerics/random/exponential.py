"""Exponential draws. Ahrens and Dieter (1972), algorithm SA."""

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
    ends = block.after(block.starts, _reads(excess))
    return Attempts(ends, lambda starts: exponentials_at(block, starts)[0])


def exponentials_at(block: Block, starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The standard draws from some starts, and their ends."""
    doublings, excess = _doubled(block.uniforms.take(starts))
    reads = _reads(excess)
    long = np.flatnonzero(reads > 1)
    first, last = starts[long] + 1, starts[long] + reads[long] - 1
    least = np.minimum(block.uniforms[first], block.uniforms[last])
    longer = np.flatnonzero(last - first > 1)
    spans = np.column_stack([first[longer], last[longer] + 1]).ravel()
    least[longer] = np.minimum.reduceat(block.uniforms, spans)[::2]
    excess[long] = least * _LOG_2
    return _MULTIPLES_OF_LOG_2.take(doublings) + excess, block.after(starts, reads)


def _doubled(u: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How often each number can double without passing 1, and by how much it then passes it."""
    mantissa, exponent = np.frexp(u)
    exact = np.flatnonzero(mantissa == 0.5)
    mantissa[exact], exponent[exact] = 1, exponent[exact] - 1
    return -exponent, 2 * mantissa - 1


def _reads(excess: np.ndarray) -> np.ndarray:
    reads = (excess > _LOG_2) * np.int8(2) + np.int8(1)
    long = np.flatnonzero(excess > _STEPS[1])
    reads[long] = 2 + np.searchsorted(_STEPS, excess[long])
    return reads
