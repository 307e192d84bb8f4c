"""Many draws at once, where each reads a varying number of uniforms.

The length of an attempt is worked out for every possible start, and then the chain is followed.
"""

from collections.abc import Callable

import numpy as np

from rlike.numerics.random.stream import stream

_BLOCK = 16384
_FEW = 64
_LONGEST_ATTEMPT = 20
_DOUBLINGS = 4


def in_batches(
    count: int,
    single: Callable[[], float],
    lengths: Callable[[np.ndarray, int], np.ndarray],
    outcomes: Callable[[np.ndarray, np.ndarray], np.ndarray],
) -> np.ndarray:
    """What `count` calls of `single` would give.

    `lengths(uniforms, n)` says how many uniforms an attempt reads if it starts at each of the first
    n, and `outcomes(uniforms, starts)` gives the draws of those attempts that succeed.
    """
    parts = []
    while count > _FEW:
        room = min(count, _BLOCK)
        uniforms = stream.uniforms(room + _LONGEST_ATTEMPT)
        ends = np.arange(room) + lengths(uniforms, room)
        starts = _chain(ends)
        stream.put_back(uniforms[ends[starts[-1]] :])
        parts.append(outcomes(uniforms, starts))
        count -= len(parts[-1])
    return np.concatenate([*parts, [single() for _ in range(count)]])


def _chain(following: np.ndarray) -> np.ndarray:
    """The positions visited from 0: walked in long strides, which are then filled in."""
    size = len(following)
    jumps = [np.append(np.minimum(following, size), size)]
    for _ in range(_DOUBLINGS):
        jumps.append(jumps[-1][jumps[-1]])
    stride, landings = jumps.pop().item, [0]
    while landings[-1] < size:
        landings.append(stride(landings[-1]))
    visited = np.array(landings)
    for jump in reversed(jumps):
        visited = np.column_stack([visited, jump[visited]]).ravel()
    return visited[: visited.searchsorted(size)]
