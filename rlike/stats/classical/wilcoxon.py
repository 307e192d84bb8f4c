"""Wilcoxon's two statistics, and the estimates and intervals that come from inverting them."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from rlike.errors import warn
from rlike.numerics.null_distributions.ranks import (
    Ranked,
    SymmetricCount,
    mid_ranks,
    rank_sum,
    signed_rank,
)
from rlike.numerics.rounding import round_significant
from rlike.numerics.tails import normal_quantile
from rlike.stats.classical.inference import limits, root_between, tail_count


class Score(NamedTuple):
    """A statistic, with its mean and variance under the null hypothesis."""

    value: float
    mean: float
    variance: float
    has_ties: bool

    def z(self, side: str, correct: bool) -> float:
        """The statistic, standardised."""
        gap = self.value - self.mean
        direction = {"two.sided": np.sign(gap), "greater": 1, "less": -1}[side]
        return (gap - 0.5 * direction * correct) / np.sqrt(self.variance)


class Location(NamedTuple):
    """An estimate and its interval, at the level that could be achieved."""

    estimate: float
    limits: tuple[float, float]
    level: float
    name: str | None = None  # where the estimate is not the usual one


class Wilcoxon:
    """What the two tests share."""

    title: str
    symbol: str
    estimated: str
    degenerate: str
    interval_words: str
    largest_size: int
    digits: float
    dropped_zeroes = False

    @property
    def exact(self) -> SymmetricCount:
        """The statistic's distribution without ties."""
        raise NotImplementedError

    def score(self, shift: float) -> Score:
        """The statistic for the hypothesis of this location."""
        raise NotImplementedError

    def jumps(self) -> np.ndarray:
        """The locations at which the statistic changes."""
        raise NotImplementedError

    def approximate_location(self, side: str, level: float, correct: bool, tol: float) -> Location:
        """Where the standardised statistic crosses its critical values, and zero."""
        raise NotImplementedError

    def lowered_level(self, achieved_miss: float) -> float:
        """The level to report when the one asked for is out of reach, with R's warning."""
        raise NotImplementedError

    def exact_location(self, side: str, level: float) -> Location:
        """The Hodges-Lehmann estimate, and Bauer's (1972) interval."""
        jumps, miss, sides = np.sort(self.jumps()), 1 - level, tail_count(side)
        depth = max(self.exact.quantile(miss / sides), 1)
        ends = limits(side, level, lambda _: jumps[depth - 1], lambda _: jumps[-depth])
        if (achieved := sides * self.exact.at_most(depth - 1)) - miss > miss / 2:
            level = self.lowered_level(achieved)
        return Location(float(np.median(jumps)), ends, level)

    def _ranked(self, values: np.ndarray) -> Ranked:
        finite = math.isfinite(self.digits)
        return mid_ranks(round_significant(values, self.digits) if finite else values)

    def _standardised(self, side: str, correct: bool) -> Callable[[float], float]:
        @cache
        def z(shift: float) -> float:
            score = self.score(shift)
            if not score.variance:
                reason = f"all observations are {self.degenerate}"
                warn(f"cannot compute confidence interval when {reason}")
            return score.z(side, correct)

        return z


class SignedRank(Wilcoxon):
    """One sample, less the values that equal the hypothesised location."""

    title, symbol, estimated, degenerate = "signed rank", "V", "(pseudo)median", "zero or tied"
    interval_words = "confidence interval"

    def __init__(self, x: np.ndarray, location: float, digits: float) -> None:
        self.x, self.digits, self.location = x[x != location], digits, location
        self.largest_size, self.dropped_zeroes = len(self.x), len(self.x) < len(x)

    @property
    def exact(self) -> SymmetricCount:
        return signed_rank(len(self.x))

    def score(self, shift: float) -> Score:
        gaps = self.x[self.x != shift] - shift
        ranked, n = self._ranked(np.abs(gaps)), len(gaps)
        variance = n * (n + 1) * (2 * n + 1) / 24 - ranked.tie_term / 48
        return Score(ranked.ranks[gaps > 0].sum(), n * (n + 1) / 4, variance, ranked.has_ties)

    def jumps(self) -> np.ndarray:
        return np.add.outer(self.x, self.x)[np.triu_indices(len(self.x))] / 2

    def lowered_level(self, achieved_miss: float) -> float:
        warn("requested conf.level not achievable")
        return 1 - float(round_significant(np.array(achieved_miss), 2))

    def approximate_location(self, side: str, level: float, correct: bool, tol: float) -> Location:
        self.x = (self.x - self.location) + self.location  # in R, this rounding decides ties
        low, high = self.x.min(initial=math.inf), self.x.max(initial=-math.inf)
        z = self._standardised(side, correct)
        if not (math.isfinite(z(low)) and math.isfinite(z(high))):
            unknown = limits(side, 0, lambda _: math.nan, lambda _: math.nan)
            return Location((low + high) / 2, unknown, 0, "midrange")

        def out_of_reach(miss: float) -> bool:
            lowest = normal_quantile(miss if side == "greater" else miss / 2)
            return (side != "less" and z(low) < -lowest) or (side != "greater" and z(high) > lowest)

        def limit(critical: float) -> float:
            if miss >= 1:
                return float(np.median(self.x))
            return root_between(lambda shift: z(shift) - critical, low, high, tol)

        miss = 1 - level
        while miss < 1 and out_of_reach(miss):
            miss *= 2
        if miss > 1 - level:
            level = 1 - min(miss, 1)
            warn("requested conf.level not achievable")
        ends = limits(
            side, level, lambda p: limit(-normal_quantile(p)), lambda p: limit(normal_quantile(p))
        )
        return Location(root_between(self._standardised(side, False), low, high, tol), ends, level)


class RankSum(Wilcoxon):
    """Two samples."""

    title, symbol, estimated, degenerate = "rank sum", "W", "difference in location", "tied"
    interval_words = "confidence intervals"

    def __init__(self, x: np.ndarray, y: np.ndarray, digits: float) -> None:
        self.x, self.y, self.digits, self.largest_size = x, y, digits, max(len(x), len(y))

    @property
    def exact(self) -> SymmetricCount:
        return rank_sum(len(self.x), len(self.y))

    def score(self, shift: float) -> Score:
        ranked, m, n = self._ranked(np.append(self.x - shift, self.y)), len(self.x), len(self.y)
        variance = m * n / 12 * (m + n + 1 - ranked.tie_term / ((m + n) * (m + n - 1)))
        return Score(ranked.ranks[:m].sum() - m * (m + 1) / 2, m * n / 2, variance, ranked.has_ties)

    def jumps(self) -> np.ndarray:
        return np.subtract.outer(self.x, self.y).ravel()

    def lowered_level(self, achieved_miss: float) -> float:
        warn("Requested conf.level not achievable")
        return 1 - achieved_miss

    def approximate_location(self, side: str, level: float, correct: bool, tol: float) -> Location:
        low, high = self.x.min() - self.y.max(), self.x.max() - self.y.min()
        z = self._standardised(side, correct)

        def limit(critical: float) -> float:
            if z(low) <= critical or z(high) >= critical:
                return low if z(low) <= critical else high
            return root_between(lambda shift: z(shift) - critical, low, high, tol)

        ends = limits(
            side, level, lambda p: limit(-normal_quantile(p)), lambda p: limit(normal_quantile(p))
        )
        return Location(root_between(self._standardised(side, False), low, high, tol), ends, level)
