"""Exponential draws. Ahrens and Dieter (1972), algorithm SA."""

from collections.abc import Callable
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
    return in_batches(count, exponential, exponential_attempts, 1.8)


def exponential_attempts(block: Block) -> Attempts:
    """The standard draw from each start."""
    doublings, excess = _doubled(block.uniforms[: block.size + 1])
    reads = _reads(excess)

    def outcomes(starts: np.ndarray) -> np.ndarray:
        fractions, lengths = excess.take(starts), reads.take(starts)
        long = np.flatnonzero(lengths > 1)
        fractions[long] = _least(block.uniforms, starts[long] + 1, lengths[long] - 1) * _LOG_2
        return _MULTIPLES_OF_LOG_2.take(doublings.take(starts)) + fractions

    return Attempts(block.ends(reads), outcomes)


def _least(uniforms: np.ndarray, firsts: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The least of each run of two or more uniforms."""
    least, longer = np.minimum(uniforms[firsts], uniforms[firsts + 1]), np.flatnonzero(counts > 2)
    for place in range(2, counts.max(initial=0)):
        least[longer] = np.minimum(least[longer], uniforms[firsts[longer] + place])
        longer = longer[counts[longer] > place + 1]
    return least


def laplace_successes(
    block: Block, starts: np.ndarray, accepts: Callable[[np.ndarray, np.ndarray], np.ndarray]
) -> tuple[np.ndarray, np.ndarray]:
    """The first accepted Laplace draw from each start, and its end.

    Such a draw is an exponential one with the sign of a uniform on (-1, 1). `accepts` gets both.
    """
    waits = exponential_attempts(block)

    def candidates(starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return waits.outcomes(starts), 2 * block.uniforms[waits.ends[starts]] - 1

    ends = waits.ends + (waits.ends < block.size)
    begins = block.retried(starts, ends, lambda tries: accepts(*candidates(tries)))
    return np.copysign(*candidates(begins)), ends[begins]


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
