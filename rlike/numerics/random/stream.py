"""The one stream of uniform numbers that every random draw reads: R's Mersenne-Twister.

`stream.uniform()` and `stream.uniforms(n)` read it, in any interleaving.
"""

from functools import cache
from typing import Any

import numpy as np

from rlike.numerics.normal import normal_quantile

_STATE_WORDS = 624
_SCRAMBLING_STEPS = 51
_READ_AHEAD = 1024
_SMALLEST_UNIFORM = 0.5 / (2**32 - 1)  # what R gives in place of zero
_NORMAL_GRID = 2**27
_FEW_NORMALS = 64
_NORMAL_BLOCK = 16384


@cache
def _seeding_steps() -> tuple[np.ndarray, np.ndarray]:
    """R fills the state by x -> 69069 x + 1. These give each word as a x + b, from the seed."""
    powers = np.cumprod(np.full(_SCRAMBLING_STEPS + _STATE_WORDS, 69069, np.uint32), dtype="u4")
    offsets = np.cumsum(powers, dtype=np.uint32) - powers + np.uint32(1)
    return powers[-_STATE_WORDS:], offsets[-_STATE_WORDS:]


class Stream:
    """Uniform numbers in R's order. Until it is seeded, the system's entropy starts it."""

    def __init__(self) -> None:
        self._generator: Any = None
        self._ahead: list[float] = []  # generated but not yet read; the next one is last
        self._normals: list[float] = []  # in step with `_ahead`, once a draw has needed them
        self.rounding = False  # R's sample.kind = "Rounding"

    def seed(self, seed: int | None) -> None:
        """R's `set.seed`."""
        self._ahead.clear()
        if seed is None or self._generator is None:
            self._generator = np.random.MT19937()
        if seed is not None:
            multipliers, offsets = _seeding_steps()
            key = multipliers * np.uint32(seed % 2**32) + offsets
            state = {"key": key.tolist(), "pos": _STATE_WORDS}
            self._generator.state = {"bit_generator": "MT19937", "state": state}

    def _generate(self, count: int) -> np.ndarray:
        if self._generator is None:
            self.seed(None)
        values = self._generator.random_raw(count).view(np.int64) * 2.0**-32
        return np.maximum(values, _SMALLEST_UNIFORM, out=values)

    def uniform(self) -> float:
        """The next number, strictly between 0 and 1."""
        if not self._ahead:
            self.put_back(self._generate(_READ_AHEAD))
        return self._ahead.pop()

    def uniforms(self, count: int) -> np.ndarray:
        """The next `count` numbers."""
        if not self._ahead or not count:
            return self._generate(count)
        ready = np.array(self._ahead[: -count - 1 : -1])
        del self._ahead[-count:]
        rest = count - len(ready)
        return np.concatenate([ready, self._generate(rest)]) if rest else ready

    def put_back(self, unused: np.ndarray) -> None:
        """Return the end of the last read, which a rejection method turned out not to need."""
        self._ahead.extend(unused[::-1].tolist())
        self._normals = []

    def _normals_ahead(self, count: int) -> list[float]:
        """The normal draw that would start at each uniform ahead, with room for `count` draws."""
        if len(self._ahead) <= 2 * count:
            self.put_back(self.uniforms(_READ_AHEAD))
        if not self._normals:
            ahead = np.array(self._ahead)
            self._normals = normals_from(ahead, np.roll(ahead, 1)).tolist()
        return self._normals

    def normal(self) -> float:
        """A standard normal draw."""
        draw = self._normals_ahead(1)[len(self._ahead) - 1]
        del self._ahead[-2:]
        return draw

    def normals(self, count: int) -> np.ndarray:
        """The next `count` standard normal draws."""
        if 0 < count <= _FEW_NORMALS:
            normals, first = self._normals_ahead(count), len(self._ahead) - 1
            del self._ahead[-2 * count :]
            return np.array(normals[first : first - 2 * count : -2])
        result = np.empty(count)
        for start in range(0, count, _NORMAL_BLOCK):
            pairs = self.uniforms(2 * min(_NORMAL_BLOCK, count - start))
            result[start : start + _NORMAL_BLOCK] = normals_from(pairs[::2], pairs[1::2])
        return result


def normals_from(coarse: np.ndarray, fine: np.ndarray) -> np.ndarray:
    """Normal draws. Two uniforms give each one enough digits."""
    return normal_quantile((np.floor(_NORMAL_GRID * coarse) + fine) / _NORMAL_GRID)


stream = Stream()
