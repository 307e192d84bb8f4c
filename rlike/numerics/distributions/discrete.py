"""The distributions of counts. Their arguments are whole numbers."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from rlike.numerics.distributions.distribution import (
    Distribution,
    from_log_upper,
    log_upper,
)
from rlike.numerics.distributions.elementary import Normal
from rlike.numerics.distributions.few_trials import binomial_tail
from rlike.numerics.distributions.incomplete import beta_probability, gamma_probability
from rlike.numerics.distributions.saddle_point import log_binomial, log_poisson
from rlike.numerics.piecewise import Numbers, choose, each, patched

_EPSILON = 2.0**-52
_TERMS_AT_ONCE = 32
_FEW_TRIALS = 30  # up to which a binomial tail may be an exact decimal tie
_FEW_VALUES = 100  # up to which a loop is affordable, and looking for repeats does not pay
_AS_GOOD_AS_INFINITE = 1e30


def is_whole(x: Numbers) -> Any:
    """Whether a number is whole, to within R's tolerance."""
    gap = abs(x - np.rint(x))
    return ~((gap > 1e-9) & (gap > 1e-9 * abs(x)))


class _Counts(Distribution):
    discrete = True
    # A probability this close to p, relatively, counts as reaching it.
    slack: ClassVar[float] = 8 * _EPSILON

    def density(self, x: Numbers, log: bool = False) -> Numbers:
        return self._once_each(Distribution.density, x, log)

    def probability(self, x: Numbers, upper: bool = False, log: bool = False) -> Numbers:
        return self._once_each(Distribution.probability, x, upper, log)

    def _once_each(self, method: Callable[..., Numbers], x: Numbers, *flags: bool) -> Numbers:
        """Many counts from one distribution mostly repeat."""
        if x.size <= _FEW_VALUES or any(map(np.ndim, vars(self).values())):
            return method(self, x, *flags)
        places, distinct = pd.factorize(x, use_na_sentinel=False)
        return np.full(len(distinct), method(self, distinct, *flags)).take(places)

    def _moments(self) -> tuple[Any, Any]:
        """The mean and the variance."""
        raise NotImplementedError

    def _quantile(self, p: Numbers, upper: bool, log: bool) -> Any:
        """Bracket the quantile by doubling steps from the normal one, then halve the bracket."""
        eased = p * (1 + self.slack if upper != log else 1 - self.slack)
        target = choose(eased < 1, eased, p)

        def reaches(x: Numbers) -> Any:
            tail = self.probability(x, upper, log)
            return ~(tail > target if upper else tail < target)

        mean, variance = self._moments()
        start = Normal(mean, np.sqrt(variance)).quantile(p, upper, log)
        high = np.clip(np.rint(start), *self.support())
        low, step = high - 1, np.maximum(1, high * _EPSILON)
        while True:
            too_low, too_high = ~reaches(high), reaches(low) & (low >= 0) & (low < math.inf)
            if not (too_low | too_high).any():
                break
            low, high = (
                choose(too_low, high, choose(too_high, low - step, low)),
                choose(too_low, high + step, choose(too_high, low, high)),
            )
            step *= 2
        while (open_ := ((middle := np.floor((low + high) / 2)) > low) & (middle < high)).any():
            enough = reaches(middle)
            low, high = (
                choose(open_ & ~enough, middle, low),
                choose(open_ & enough, middle, high),
            )
        return high


@dataclass(frozen=True)
class Binomial(_Counts):
    """By the number of trials and the chance of success."""

    size: Numbers
    prob: Numbers

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", choose(is_whole(self.size), np.rint(self.size), -1))

    def valid(self) -> Any:
        return (self.size >= 0) & (self.size < math.inf) & (self.prob >= 0) & (self.prob <= 1)

    def has_density(self, x: Numbers) -> Any:
        return (self.size >= 0) & (self.prob >= 0) & (self.prob <= 1)

    def support(self) -> tuple[Any, Any]:
        high = choose(self.prob > 0, self.size, 0)
        return choose((self.prob == 1) | (high == math.inf), high, 0), high

    def extremes(self) -> tuple[Any, Any]:
        return 0.0, self.size

    def _moments(self) -> tuple[Any, Any]:
        return self.size * self.prob, self.size * self.prob * (1 - self.prob)

    def _log_density(self, x: Numbers) -> Any:
        return log_binomial(x, self.size - x, self.prob, 1 - self.prob)

    def _density(self, x: Numbers) -> Any:
        all_hits = choose(x == 0, 1 - self.prob, self.prob) ** self.size
        exact = (x == self.size) | ((x == 0) & (1 - (1 - self.prob) == self.prob))
        return choose(exact, all_hits, super()._density(x))

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        tail = beta_probability(x + 1, self.size - x, self.prob, 1 - self.prob, not upper, log)
        if log or tail.size > _FEW_VALUES:
            return tail
        may_tie = (self.size <= _FEW_TRIALS) & (abs(self.prob - 0.5) <= 0.49)
        return patched(tail, may_tie, each, binomial_tail, x, self.size, self.prob, upper)


@dataclass(frozen=True)
class Poisson(_Counts):
    """By its mean."""

    mean: Numbers

    def valid(self) -> Any:
        return self.mean >= 0

    def has_quantiles(self) -> Any:
        return self.valid() & (self.mean < math.inf)

    def support(self) -> tuple[Any, Any]:
        return choose(self.mean < math.inf, 0, math.inf), choose(self.mean > 0, math.inf, 0)

    def _moments(self) -> tuple[Any, Any]:
        return self.mean, self.mean

    def _log_density(self, x: Numbers) -> Any:
        return log_poisson(x, self.mean)

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        return gamma_probability(x + 1, self.mean, not upper, log)


@dataclass(frozen=True)
class Geometric(_Counts):
    """Failures before the first success, by its chance."""

    prob: Numbers

    def valid(self) -> Any:
        return (self.prob > 0) & (self.prob <= 1)

    def support(self) -> tuple[Any, Any]:
        return 0.0, choose(self.prob < 1, math.inf, 0)

    def _log_density(self, x: Numbers) -> Any:
        return np.log(self.prob) + x * np.log1p(-self.prob)

    def _density(self, x: Numbers) -> Any:
        return self.prob * Binomial(x, self.prob).density(np.float64(0))

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        return from_log_upper(np.log1p(-self.prob) * (x + 1), upper, log)

    def _quantile(self, p: Numbers, upper: bool, log: bool) -> Any:
        return np.maximum(0, np.ceil(log_upper(p, upper, log) / np.log1p(-self.prob) - 1 - 1e-12))


@dataclass(frozen=True)
class NegativeBinomial(_Counts):
    """Failures before `size` successes, by the chances of success and of failure."""

    size: Numbers
    success: Numbers
    failure: Numbers

    @classmethod
    def by_prob(cls, size: Numbers, prob: Numbers) -> "NegativeBinomial":
        """By the chance of success."""
        return cls(size, prob, 1 - prob)

    @classmethod
    def by_mean(cls, size: Numbers, mean: Numbers) -> "NegativeBinomial":
        """By the mean. An infinite size gives the Poisson limit."""
        size = np.minimum(size, _AS_GOOD_AS_INFINITE)
        odds = choose(size == 0, 0, mean / size)
        return cls(size, choose(mean < 0, -1, 1 / (1 + odds)), odds / (1 + odds))

    def valid(self) -> Any:
        return (self.size >= 0) & (self.size < math.inf) & (self.success > 0) & (self.failure >= 0)

    def has_density(self, x: Numbers) -> Any:
        return (self.size >= 0) & (self.success > 0) & (self.failure >= 0)

    def support(self) -> tuple[Any, Any]:
        high = choose(self.size * self.failure > 0, math.inf, 0)
        return choose(self.size == math.inf, high, 0), high

    def _moments(self) -> tuple[Any, Any]:
        mean = self.size * self.failure / self.success
        return mean, mean / self.success

    def _log_density(self, x: Numbers) -> Any:
        return log_binomial(x, self.size, self.failure, self.success) - np.log1p(x / self.size)

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        return beta_probability(self.size, x + 1, self.success, self.failure, upper, log)


@dataclass(frozen=True)
class Hypergeometric(_Counts):
    """White balls among those drawn from an urn."""

    white: Numbers
    black: Numbers
    drawn: Numbers
    slack = 1000 * _EPSILON

    def valid(self) -> Any:
        total = self.white + self.black
        sized = (self.drawn >= 0) & (self.drawn <= total) & (total < math.inf)
        whole = is_whole(self.white) & is_whole(self.black) & is_whole(self.drawn)
        return (self.white >= 0) & (self.black >= 0) & sized & whole

    def support(self) -> tuple[Any, Any]:
        return np.maximum(self.drawn - self.black, 0), np.minimum(self.drawn, self.white)

    def _moments(self) -> tuple[Any, Any]:
        total = self.white + self.black
        mean = self.drawn * self.white / total
        return mean, mean * self.black / total * (total - self.drawn) / total

    def _log_density(self, x: Numbers) -> Any:
        total = self.white + self.black
        shares = self.drawn / total, (total - self.drawn) / total
        return (
            log_binomial(x, self.white - x, *shares)
            + log_binomial(self.drawn - x, self.black - self.drawn + x, *shares)
            - log_binomial(self.drawn, total - self.drawn, *shares)
        )

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        """Sum the tail that falls away from x. An upper one is the black balls' lower tail."""
        falls = x * (self.white + self.black) <= self.drawn * self.white
        mirrored = Hypergeometric(self.black, self.white, self.drawn)
        tail = patched(math.nan, falls, Hypergeometric._log_lower_tail, self, x)
        tail = patched(tail, ~falls, Hypergeometric._log_lower_tail, mirrored, self.drawn - x - 1)
        return choose(falls, from_log_upper(tail, not upper, log), from_log_upper(tail, upper, log))

    def _log_lower_tail(self, x: Numbers) -> Any:
        white, black, drawn = (np.reshape(n, (-1, 1)) for n in vars(self).values())
        counts = np.reshape(x, (-1, 1)) - np.arange(_TERMS_AT_ONCE)
        total, last = np.zeros(1), np.ones(1)
        while (last > _EPSILON * total).any():
            steps = counts * (black - drawn + counts) / (white + 1 - counts) / (drawn + 1 - counts)
            terms = last[:, None] * np.cumprod(steps, axis=1)
            counts, total, last = counts - _TERMS_AT_ONCE, total + terms.sum(axis=1), terms[:, -1]
        return self._log_density(x) + np.log1p(total)
