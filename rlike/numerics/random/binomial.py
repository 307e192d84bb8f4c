"""Binomial draws. Kachitvichyanukul and Schmeiser (1988), algorithms BINV and BTPE."""

from functools import lru_cache
from math import exp, inf, log, nan, sqrt
from typing import Any

import numpy as np

from rlike.errors import UnsupportedError
from rlike.numerics.random.batches import from_pairs, tabulated
from rlike.numerics.random.stream import stream

uniform = stream.uniform

_SMALL_MEAN = 30
MAX_TRIALS = 2**31 - 2
_LARGEST_SEARCHED = 110


def binomial(size: float, prob: float) -> float:
    """One draw, or NaN for bad parameters."""
    if not (size >= 0 and size.is_integer() and 0 <= prob <= 1):
        return nan
    if size == 0 or prob in (0, 1):
        return size * prob
    if size > MAX_TRIALS:
        raise UnsupportedError(f"binomial draws take at most {MAX_TRIALS} trials")
    rarer = min(prob, 1 - prob)
    count = _by_inversion(size, rarer) if size * rarer < _SMALL_MEAN else _hat(size, rarer).draw()
    return size - count if prob > 0.5 else count


def _by_inversion(size: float, prob: float) -> int:
    odds = prob / (1 - prob)
    while True:
        u, chance = uniform(), (1 - prob) ** size
        for count in range(_LARGEST_SEARCHED + 1):
            if u < chance:
                return count
            u -= chance
            chance *= odds * (size + 1) / (count + 1) - odds


def binomials(count: int, size: Any, prob: Any) -> np.ndarray | None:
    """Many draws, with single parameters or one for each. None if they must be made one by one."""
    mean = size * np.minimum(prob, 1 - prob)
    if not np.all((size > 0) & (size <= MAX_TRIALS) & (size == np.rint(size)) & (mean > 0)):
        return None
    if np.all(mean < _SMALL_MEAN):
        return _many_by_inversion(count, size, prob)
    return None if np.ndim(mean) else _many_from_hat(count, size, prob)


def _many_by_inversion(count: int, size: Any, prob: Any) -> np.ndarray | None:
    """None, with the stream unread, if one must redraw."""
    rarer = np.minimum(prob, 1 - prob)
    odds, chance = rarer / (1 - rarer), (1 - rarer) ** size
    u, draws, beyond = stream.peek(count).copy(), np.zeros(count, np.int8), np.ones(count, bool)
    for successes in range(1, _LARGEST_SEARCHED + 2):
        beyond &= u >= chance
        if not np.count_nonzero(beyond):
            stream.skip(count)
            return np.where(prob > 0.5, size - draws, draws)
        draws += beyond
        u -= chance
        chance = chance * (odds * (size + 1) / successes - odds)
    return None


def _many_from_hat(count: int, size: float, prob: float) -> np.ndarray:
    hat = _hat(size, min(prob, 1 - prob))
    draws = from_pairs(count, hat.draw, hat.accepted)
    return size - draws if prob > 0.5 else draws


class _Hat:
    """A triangle, two parallelograms and two exponential tails that cover the distribution."""

    def __init__(self, size: float, prob: float) -> None:
        self.size, self.prob, self.variance = size, prob, size * prob * (1 - prob)
        peak = size * prob + prob
        self.mode = int(peak)
        self.middle = self.mode + 0.5
        self.triangle = int(2.195 * sqrt(self.variance) - 4.6 * (1 - prob)) + 0.5
        self.left, self.right = self.middle - self.triangle, self.middle + self.triangle
        self.height = 0.134 + 20.5 / (15.3 + self.mode)
        slopes = (
            (peak - self.left) / (peak - self.left * prob),
            (self.right - peak) / (self.right * (1 - prob)),
        )
        self.left_rate, self.right_rate = (slope * (1 + 0.5 * slope) for slope in slopes)
        self.body = self.triangle * (1 + self.height + self.height)
        self.body_and_left = self.body + self.height / self.left_rate
        self.area = self.body_and_left + self.height / self.right_rate
        self._ceiling = lru_cache(256)(self._acceptance)

    def draw(self) -> int:
        while True:
            u, v = uniform() * self.area, uniform()
            if u <= self.triangle:
                return int(self.middle - self.triangle * v + u)
            if u <= self.body:
                x, v = self._in_parallelograms(u, v)
                if not 0 < v <= 1:
                    continue
            elif u <= self.body_and_left:
                x = self.left + log(v) / self.left_rate
                v *= (u - self.body) * self.left_rate
            else:
                x = self.right - log(v) / self.right_rate
                v *= (u - self.body_and_left) * self.right_rate
            if v <= self._ceiling(int(x)):
                return int(x)

    def accepted(self, u: np.ndarray, v: np.ndarray) -> np.ndarray:
        """The draws among many attempts."""
        u = u * self.area
        counts, sure = (self.middle - self.triangle * v + u).astype(np.int64), u <= self.triangle
        for region, place, top in (
            (~sure & (u <= self.body), self._in_parallelograms, 1),
            (u > self.body, self._in_tails, inf),
        ):
            at = np.flatnonzero(region)
            x, heights = place(u.take(at), v.take(at))
            found = counts[at] = x.astype(np.int64)
            sure[at] = (heights > 0) & (heights <= np.minimum(tabulated(self._ceiling, found), top))
        return counts.compress(sure)

    def _in_parallelograms(self, u: Any, v: Any) -> tuple[Any, Any]:
        x = self.left + (u - self.triangle) / self.height
        return x, v * self.height + 1 - abs(self.middle - x) / self.triangle

    def _in_tails(self, u: np.ndarray, v: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        left, logs = u <= self.body_and_left, np.log(v)
        x = np.where(left, self.left + logs / self.left_rate, self.right - logs / self.right_rate)
        beyond = (u - self.body) * self.left_rate, (u - self.body_and_left) * self.right_rate
        return x, v * np.where(left, *beyond)

    def _acceptance(self, count: int) -> float:
        """The largest scaled uniform that accepts a count. The squeezes overrule Stirling."""
        if not 0 <= count <= self.size:
            return 0.0
        gap = abs(count - self.mode)
        if gap <= 20 or gap >= self.variance / 2 - 1:
            return self._relative_chance(count)
        if gap * gap > MAX_TRIALS:  # R's 32-bit square overflows, and its draws spread too widely
            raise UnsupportedError("binomial draws with so large a variance would not be R's")
        normal = -gap * gap / (2 * self.variance)
        margin = gap / self.variance * ((gap * (gap / 3 + 0.625) + 1 / 6) / self.variance + 0.5)
        return exp(min(max(self._log_relative_chance(count), normal - margin), normal + margin))

    def _relative_chance(self, count: int) -> float:
        odds, ratio = self.prob / (1 - self.prob), 1.0
        for i in range(min(count, self.mode) + 1, max(count, self.mode) + 1):
            ratio *= odds * (self.size + 1) / i - odds
        return ratio if count > self.mode else 1 / ratio

    def _log_relative_chance(self, count: int) -> float:
        """By Stirling's formula, whose four corrections the paper adds with the same sign."""
        mode_up, count_up = self.mode + 1, count + 1
        mode_down, count_down = self.size + 1 - self.mode, self.size + 1 - count
        return (
            self.middle * log(mode_up / count_up)
            + (mode_down - 0.5) * log(mode_down / count_down)
            + (count - self.mode) * log(count_down * self.prob / (count_up * (1 - self.prob)))
            + sum(map(_stirling_correction, (mode_up, mode_down, count_up, count_down)))
        )


_hat = lru_cache(maxsize=64)(_Hat)


def _stirling_correction(x: float) -> float:
    square = x * x
    return (13860 - (462 - (132 - (99 - 140 / square) / square) / square) / square) / x / 166320
