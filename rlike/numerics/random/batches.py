"""Many draws at once, where each reads a varying number of uniforms.

Where an attempt would end is worked out for every possible start in a block of uniforms. The chain
from the first is then followed, and only the attempts on it are turned into draws.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from rlike.numerics.normal import normal_quantile
from rlike.numerics.random.stream import normals_from, stream

FEW = 128  # up to this many draws, a loop is quicker
_BLOCK = 32768
_MARGIN = 32  # more than any one step reads
_DOUBLINGS = 4  # of the stride in which a chain is walked
_TRIES_A_ROUND = 1500  # as many as cost about what a round's NumPy calls do
_MOST_TRIES = 40  # of one draw in a round
_CELLS = 1024  # into which the range of a normal draw is cut


class Block:
    """The stream's next uniforms. An attempt that ends at `size` has run out of them."""

    def __init__(self, size: int) -> None:
        self.size, self.starts = size, np.arange(size + 1)
        self.uniforms = stream.peek(size + _MARGIN)

    def ends(self, reads: np.ndarray | int) -> np.ndarray:
        """The place that some reads lead to, from each start."""
        ends = self.starts + reads
        np.minimum(ends[-_MARGIN:], self.size, out=ends[-_MARGIN:])
        return ends

    def normals(self, starts: np.ndarray) -> np.ndarray:
        """The normal draws from some starts. Each reads two uniforms."""
        return normals_from(self.uniforms.take(starts), self.uniforms[1:].take(starts))

    def squeezed(self, bars: np.ndarray) -> np.ndarray:
        """Where the uniform after a normal draw reaches the bar of that draw's cell.

        This settles most attempts without working out their normal draws. See `normal_cells`.
        """
        cells = (self.uniforms[: self.size + 1] * _CELLS).astype(np.intp)
        return self.uniforms[2 : self.size + 3] >= bars.take(cells)

    def retried(
        self, starts: np.ndarray, ends: np.ndarray, succeeds: Callable[[np.ndarray], np.ndarray]
    ) -> np.ndarray:
        """Where the first success from each start begins, if attempts follow on by their `ends`."""
        begins, open_ = starts.copy(), np.arange(len(starts))
        while len(open_):
            # When few are left, several tries of each are judged in one round.
            path = [begins[open_]]
            for _ in range(min(_TRIES_A_ROUND // len(open_), _MOST_TRIES)):
                path.append(ends[path[-1]])
            tries = np.array(path)
            done = succeeds(tries.ravel()).reshape(tries.shape) | (tries == self.size)
            settled, first = done.any(axis=0), tries[done.argmax(axis=0), np.arange(len(open_))]
            begins[open_] = np.where(settled, first, ends[tries[-1]])
            open_ = open_[~settled]
        return begins


@cache
def normal_cells() -> tuple[np.ndarray, np.ndarray]:
    """Bounds on a normal draw, below and above, for each of the equally likely cells."""
    edges = normal_quantile(np.arange(_CELLS + 1) / _CELLS)
    return edges[:-1] - 1e-9, edges[1:] + 1e-9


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
        stream.skip(int(visited[-1]))
        # One single draw makes progress certain, however long an attempt is.
        parts.append(outcomes(visited[:-1]) if len(visited) > 1 else np.array([single()]))
        count -= len(parts[-1])
    return _completed(parts, single, count)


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
    return _completed(parts, single, count)


def _completed(parts: list[np.ndarray], single: Callable[[], float], count: int) -> np.ndarray:
    rest = np.array([single() for _ in range(count)], float)
    return np.concatenate([*parts, rest]) if parts else rest


def tabulated(function: Callable[[int], object], counts: np.ndarray) -> np.ndarray:
    """A function of each whole number, called once for each distinct one."""
    places, distinct = pd.factorize(counts)
    return np.array([function(int(count)) for count in distinct.tolist()], float)[places]


def _chain(following: np.ndarray) -> np.ndarray:
    """The positions visited from 0: walked in long strides, which are then filled in."""
    size, jumps = len(following) - 1, [following]
    for _ in range(_DOUBLINGS):
        jumps.append(jumps[-1].take(jumps[-1]))
    stride, landings, place = jumps.pop().data, [0], 0
    while place < size:
        landings.append(place := stride[place])
    visited = np.array(landings)
    for jump in reversed(jumps):
        visited = np.column_stack([visited, jump.take(visited)]).ravel()
    return visited[: visited.searchsorted(size)]
