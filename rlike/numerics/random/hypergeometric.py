"""Hypergeometric draws. Kachitvichyanukul and Schmeiser (1985), algorithms HIN and H2PE."""

from functools import cached_property, lru_cache
from math import exp, inf, lgamma, log, nan, sqrt

from rlike.errors import UnsupportedError
from rlike.numerics.random.binomial import MAX_TRIALS
from rlike.numerics.random.stream import stream

uniform = stream.uniform


def hypergeometric(white: float, black: float, drawn: float) -> float:
    """The number of white balls in one draw from an urn, or NaN for bad parameters."""
    if not all(-0.5 <= x < inf for x in (white, black, drawn)):
        return nan
    white, black, drawn = round(white), round(black), round(drawn)
    if drawn > white + black:
        return nan
    if max(white, black, drawn) > MAX_TRIALS:
        raise UnsupportedError(f"hypergeometric draws take at most {MAX_TRIALS} balls of a colour")
    # Count the rarer colour, in the smaller of the two parts.
    left_behind = 2 * drawn >= white + black
    part = white + black - drawn if left_behind else drawn
    count = _urn(min(white, black), max(white, black), part).draw()
    if white > black:
        count = part - count
    return white - count if left_behind else count


class _Urn:
    """An urn with `rare` <= `common` balls, at most half of which are drawn."""

    def __init__(self, rare: int, common: int, drawn: int) -> None:
        self.rare, self.common, self.drawn = rare, common, drawn
        self.largest = min(rare, drawn)
        self.mode = int((drawn + 1) * (rare + 1) / (rare + common + 2))

    def draw(self) -> int:
        if not self.largest:
            return 0
        return self._by_inversion() if self.mode < 10 else self._by_rejection()

    def _log_weight(self, count: int) -> float:
        """The log chance of a count, up to a constant."""
        cells = (count, self.rare - count, self.drawn - count, self.common - self.drawn + count)
        return -sum(lgamma(cell + 1) for cell in cells)

    def _step(self, count: float) -> float:
        """The chance of `count` over that of the count before it."""
        ways = (self.rare - count + 1) * (self.drawn - count + 1)
        return ways / count / (self.common - self.drawn + count)

    def _by_inversion(self) -> int:
        total, left = self.rare + self.common + 1, self.common - self.drawn + 1
        of_none = lgamma(self.common + 1) + lgamma(left + self.rare) - lgamma(left) - lgamma(total)
        while True:
            u, chance = uniform(), exp(of_none)
            for count in range(self.largest + 1):
                if u <= chance:
                    return count
                u -= chance
                chance *= self._step(count + 1)
                if not chance:
                    break

    @cached_property
    def _hat(self) -> tuple[int, int, float, float, float, float]:
        """A rectangle's ends, then the rate and the area of the exponential tail at each."""
        total = self.rare + self.common
        variance = (total - self.drawn) * self.drawn * self.rare * self.common / (total - 1)
        reach = int(1.5 * sqrt(variance / total / total))
        left, right = self.mode - reach, self.mode + reach + 1
        left_rate, right_rate = log(self._step(left)), -log(self._step(right))
        left_area = exp(self._log_weight(left) - self._log_weight(self.mode)) / left_rate
        right_area = exp(self._log_weight(right - 1) - self._log_weight(self.mode)) / right_rate
        return left, right, left_rate, right_rate, left_area, right_area

    def _by_rejection(self) -> int:
        left, right, left_rate, right_rate, left_area, right_area = self._hat
        width = right - left
        while True:
            u, v = uniform() * (width + left_area + right_area), uniform()
            if u < width:
                count = int(left + u)
            elif u <= width + left_area:
                count = int(left + log(v) / left_rate)
                v *= (u - width) * left_rate
            else:
                count = int(right - log(v) / right_rate)
                v *= (u - (width + left_area)) * right_rate
            possible = 0 <= count <= self.largest
            if possible and log(v) <= self._log_weight(count) - self._log_weight(self.mode):
                return count


_urn = lru_cache(maxsize=64)(_Urn)
