"""Many draws at once, where each reads a varying number of uniforms.

Where an attempt would end is worked out for every possible start in a block of uniforms. The chain
from the first is then followed, and only the attempts on it are turned into draws.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rlike.numerics.random.stream import normals_from, stream

FEW = 128  # up to this many draws, a loop is quicker
_BLOCK = 32768
_MARGIN = 32  # more than any one step reads
_DOUBLINGS = 4
_ROUND = 1500
_MOST_TRIES = 40


class Block:
    """The stream's next uniforms. An attempt that ends at `size` has run out of them."""

    def __init__(self, size: int) -> None:
        self.size, self.starts = size, np.arange(size + 1)
        self.uniforms = stream.uniforms(size + _MARGIN)

    def after(self, places: np.ndarray, reads: np.ndarray | int) -> np.ndarray:
        """The places that some more reads lead to."""
        return np.minimum(places + reads, self.size)

    @cached_property
    def normals(self) -> np.ndarray:
        """The normal draw from each start, which reads two uniforms."""
        return normals_from(self.uniforms[: self.size + 1], self.uniforms[1 : self.size + 2])

    def retried(
        self, starts: np.ndarray, ends: np.ndarray, succeeds: Callable[[np.ndarray], np.ndarray]
    ) -> np.ndarray:
        """Where the first success from each start begins, if attempts follow on by their `ends`."""
        begins, open_ = starts.copy(), np.arange(len(starts))
        while len(open_):
            # When few are left, several tries of each are judged in one round.
            path = [begins[open_]]
            for _ in range(min(_ROUND // len(open_), _MOST_TRIES)):
                path.append(ends[path[-1]])
            tries = np.array(path)
            done = succeeds(tries.ravel()).reshape(tries.shape) | (tries == self.size)
            settled, first = done.any(axis=0), tries[done.argmax(axis=0), np.arange(len(open_))]
            begins[open_] = np.where(settled, first, ends[tries[-1]])
            open_ = open_[~settled]
        return begins


class Attempts(NamedTuple):
    """The end of the attempt from each start of a block, and the draws from chosen starts.

    An attempt that fails gives no draw.
    """

    ends: np.ndarray
    outcomes: Callable[[np.ndarray], np.ndarray]


def in_batches(
    count: int, single: Callable[[], float], attempts: Callable[[Block], Attempts], reads: float
) -> np.ndarray:
    """What `count` calls of `single` would give. `reads` is a generous guess at a draw's length."""
    parts = []
    while count > FEW * (reads - 1):  # longer draws take more work to set up
        block = Block(min(int(count * reads), _BLOCK))
        ends, outcomes = attempts(block)
        visited = _chain(ends)[: count + 1]
        stream.put_back(block.uniforms[visited[-1] :])
        # One single draw makes progress certain, however long an attempt is.
        parts.append(outcomes(visited[:-1]) if len(visited) > 1 else np.array([single()]))
        count -= len(parts[-1])
    return np.concatenate([*parts, [single() for _ in range(count)]])


def from_pairs(
    count: int,
    single: Callable[[], float],
    accepted: Callable[[np.ndarray, np.ndarray], np.ndarray],
) -> np.ndarray:
    """The same where every attempt reads two uniforms. `accepted` gives the successes' draws."""
    parts = []
    while count > FEW:
        parts.append(accepted(*stream.uniforms(2 * min(count, _BLOCK)).reshape(-1, 2).T))
        count -= len(parts[-1])
    return np.concatenate([*parts, [single() for _ in range(count)]])


def tabulated(function: Callable[[int], object], counts: np.ndarray) -> np.ndarray:
    """A function of each whole number, called once for each distinct one."""
    distinct, places = np.unique(counts, return_inverse=True)
    return np.array([function(int(count)) for count in distinct.tolist()], float)[places]


def _chain(following: np.ndarray) -> np.ndarray:
    """The positions visited from 0: walked in long strides, which are then filled in."""
    size, jumps = len(following) - 1, [following]
    for _ in range(_DOUBLINGS):
        jumps.append(jumps[-1][jumps[-1]])
    stride, landings = jumps.pop().item, [0]
    while landings[-1] < size:
        landings.append(stride(landings[-1]))
    visited = np.array(landings)
    for jump in reversed(jumps):
        visited = np.column_stack([visited, jump[visited]]).ravel()
    return visited[: visited.searchsorted(size)]
