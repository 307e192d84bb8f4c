"""The one stream of uniform numbers that every random draw reads: R's Mersenne-Twister.

`stream.uniform()` and `stream.uniforms(n)` read it, in any interleaving. A method that cannot tell
how many it needs uses `peek`, and then `skip`. Threads share the stream, so a public function holds
`stream.lock` while it draws.
"""

import threading
from functools import cache
from typing import Any

import numpy as np

from rlike.numerics.normal import normal_quantile

_STATE_WORDS = 624
_SCRAMBLING_STEPS = 51  # that R takes from the seed, before the first word
_READ_AHEAD = 2048
_SMALLEST_UNIFORM = 0.5 / (2**32 - 1)  # what R gives in place of zero
_NORMAL_GRID = 2**27  # one uniform picks among so many cells, and the next a place in the cell
_FEW_NORMALS = 256  # up to so many are read from a table that is worked out ahead
_NORMAL_BLOCK = 16384
_NOTHING = np.empty(0)


@cache
def _seeding_steps() -> tuple[np.ndarray, np.ndarray]:
    """R fills the state by x -> 69069 x + 1. These give each word as a x + b, from the seed."""
    powers = np.cumprod(np.full(_SCRAMBLING_STEPS + _STATE_WORDS, 69069, np.uint32), dtype="u4")
    offsets = np.cumsum(powers, dtype=np.uint32) - powers + np.uint32(1)
    return powers[-_STATE_WORDS:], offsets[-_STATE_WORDS:]


class Stream:
    """Uniform numbers in R's order. Until it is seeded, the system's entropy starts it."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._generator: Any = None
        self._hold(_NOTHING)
        self.rounding = False  # R's sample.kind = "Rounding"

    def _hold(self, ahead: np.ndarray) -> None:
        self._ahead, self._position = ahead, 0  # generated numbers, and the first unread one
        self._normals = _NOTHING  # the normal draw that starts at each, once one is needed

    def seed(self, seed: int | None) -> None:
        """R's `set.seed`."""
        self._hold(_NOTHING)
        if seed is None or self._generator is None:
            self._generator = np.random.MT19937()
        if seed is not None:
            multipliers, offsets = _seeding_steps()
            key = multipliers * np.uint32(seed % 2**32) + offsets
            state = {"key": key.tolist(), "pos": _STATE_WORDS}
            self._generator.state = {"bit_generator": "MT19937", "state": state}

    def _fill(self, count: int) -> None:
        """Drop the numbers that have been read, and have at least `count` ahead."""
        if self._generator is None:
            self.seed(None)
        unread = self._ahead[self._position :]
        words = self._generator.random_raw(max(count - len(unread), 0))
        ahead = np.empty(len(unread) + len(words))
        ahead[: len(unread)] = unread
        fresh = np.multiply(words.view(np.int64), 2.0**-32, out=ahead[len(unread) :])
        np.maximum(fresh, _SMALLEST_UNIFORM, out=fresh)
        self._hold(ahead)

    def peek(self, count: int) -> np.ndarray:
        """The next `count` numbers, which stay unread and must not be changed."""
        if self._position + count > len(self._ahead):
            self._fill(max(count, _READ_AHEAD))
        return self._ahead[self._position : self._position + count]

    def skip(self, count: int) -> None:
        """Count some of the numbers from `peek` as read."""
        self._position += count
        if count > _READ_AHEAD:  # let go of a long array
            self._fill(0)

    def uniform(self) -> float:
        """The next number, strictly between 0 and 1."""
        if self._position == len(self._ahead):
            self._fill(_READ_AHEAD)
        self._position += 1
        return self._ahead.item(self._position - 1)

    def uniforms(self, count: int) -> np.ndarray:
        """The next `count` numbers."""
        values = self.peek(count)
        self.skip(count)
        return values

    def _skip_normals(self, count: int) -> int:
        """Read a few normal draws, and tell where the first is in `_normals`."""
        if self._position + 2 * count > len(self._normals):
            self._fill(_READ_AHEAD)
            ahead = self._ahead[:_READ_AHEAD]
            self._normals = normals_from(ahead[:-1], ahead[1:])
        self._position += 2 * count
        return self._position - 2 * count

    def normal(self) -> float:
        """A standard normal draw."""
        first = self._skip_normals(1)
        return self._normals.item(first)

    def normals(self, count: int) -> np.ndarray:
        """The next `count` standard normal draws."""
        if count <= _FEW_NORMALS:
            first = self._skip_normals(count)
            return self._normals[first : self._position : 2]
        result = np.empty(count)
        for start in range(0, count, _NORMAL_BLOCK):
            pairs = self.uniforms(2 * min(_NORMAL_BLOCK, count - start))
            result[start : start + _NORMAL_BLOCK] = normals_from(pairs[::2], pairs[1::2])
        return result


def normals_from(coarse: np.ndarray, fine: np.ndarray) -> np.ndarray:
    """Normal draws. Two uniforms give each one enough digits."""
    return normal_quantile((np.floor(_NORMAL_GRID * coarse) + fine) / _NORMAL_GRID)


stream = Stream()
