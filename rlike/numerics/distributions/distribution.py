"""What all distributions share: the edges of the support, and quantiles from probabilities.

Parameters, arguments and results are NumPy numbers, or flat arrays of one common length.
"""

import math
import sys
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np

from rlike.numerics.piecewise import Numbers, choose, part, patched

_EPSILON = 2.0**-52
_LOG_HALF = math.log(0.5)


def log_complement(log_p: Any) -> Any:
    """log(1 - p), given log(p)."""
    return choose(log_p > _LOG_HALF, np.log(-np.expm1(log_p)), np.log1p(-np.exp(log_p)))


def log_upper(p: Any, upper: bool, log: bool) -> Any:
    """The log of the upper tail, given a tail in any of its four forms."""
    if upper:
        return p if log else np.log(p)
    return log_complement(p) if log else np.log1p(-p)


def from_log_upper(log_p: Any, upper: bool, log: bool) -> Any:
    """The inverse of `log_upper`."""
    if upper:
        return log_p if log else np.exp(log_p)
    return log_complement(log_p) if log else -np.expm1(log_p)


def to_lower(p: Any, upper: bool, log: bool) -> Any:
    """The lower tail, given a tail in any of its four forms."""
    if log:
        return -np.expm1(p) if upper else np.exp(p)
    return 1 - p if upper else p


def from_lower(lower: Any, upper: Any, log: bool) -> Any:
    """The inverse of `to_lower`."""
    lower = np.clip(lower, 0, 1)
    if log:
        return choose(upper, np.log1p(-lower), np.log(lower))
    return choose(upper, 1 - lower, lower)


@dataclass(frozen=True)
class Distribution:
    """A family's parameters. A subclass supplies the methods that start with an underscore.

    Those see only arguments inside the support, and never a distribution that is a single point.
    """

    discrete: ClassVar[bool] = False
    # For some families R gives the quantiles at 0 and 1 whatever the parameters.
    always_has_extremes: ClassVar[bool] = False

    def part(self, where: np.ndarray) -> Self:
        """The distributions at some positions."""
        return type(self)(*(part(parameter, where) for parameter in vars(self).values()))

    def valid(self) -> Any:
        """Where the parameters define a distribution."""
        raise NotImplementedError

    def has_density(self, x: Numbers) -> Any:
        """Where R gives a density. Its rules for degenerate cases differ from `valid` in places."""
        return self.valid()

    def has_probability(self, x: Numbers) -> Any:
        """Where R gives a probability."""
        return self.valid()

    def has_quantiles(self) -> Any:
        """Where R gives quantiles."""
        return self.valid()

    def support(self) -> tuple[Any, Any]:
        """The least and the greatest possible value."""
        return 0.0, math.inf

    def extremes(self) -> tuple[Any, Any]:
        """The quantiles at 0 and 1. R gives the family's ends even for a single point."""
        return self.support()

    def density(self, x: Numbers, log: bool = False) -> Numbers:
        """The density, or the chance of a whole number."""
        low, high = self.support()
        on_point = (x == low) & (x == high) & (abs(x) < math.inf)
        edge = choose(on_point, 1.0 if self.discrete else math.inf, 0.0)
        inside = (x >= low) & (x <= high) & (abs(x) < math.inf) & ~on_point
        method = type(self)._log_density if log else type(self)._density
        return patched(np.log(edge) if log else edge, inside, method, self, x)

    def probability(self, x: Numbers, upper: bool = False, log: bool = False) -> Numbers:
        """P(X <= x), or with `upper` P(X > x)."""
        low, high = self.support()
        edge = choose((x >= high) & (x > -math.inf), not upper, upper)
        inside = (x >= low) & (x < high) & (x > -math.inf)
        method = type(self)._probability
        return patched(np.log(edge) if log else edge, inside, method, self, x, upper, log)

    def quantile(self, p: Numbers, upper: bool = False, log: bool = False) -> Numbers:
        """The least x whose `probability` reaches p. NaN where p is no probability."""
        low, high = self.support()
        never, always = (-math.inf, 0.0) if log else (0.0, 1.0)
        at_never, at_always = reversed(self.extremes()) if upper else self.extremes()
        defined = self.has_quantiles()
        edge = choose(p == never, at_never, choose(p == always, at_always, math.nan))
        edge = edge if self.always_has_extremes else choose(defined, edge, math.nan)
        inside = (p > never) & (p < always) & defined
        edge = choose(inside, low, edge)
        return patched(edge, inside & (low < high), type(self)._quantile, self, p, upper, log)

    def _log_density(self, x: Numbers) -> Any:
        raise NotImplementedError

    def _density(self, x: Numbers) -> Any:
        return np.exp(self._log_density(x))

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        raise NotImplementedError

    def _estimate(self, p: Numbers, upper: bool) -> Any:
        """A quantile for a tail of at most one half. It may be wrong, or NaN."""
        return p * math.nan

    def _quantile(self, p: Numbers, upper: bool, log: bool) -> Any:
        """Invert the smaller tail, which holds more digits."""
        large = p > (_LOG_HALF if log else 0.5)
        tail = choose(large, -np.expm1(p), np.exp(p)) if log else choose(large, 1 - p, p)
        log_tail = choose(large, np.log(tail), p) if log else np.log(tail)
        result = patched(math.nan, large, type(self)._invert, self, tail, log_tail, not upper)
        return patched(result, ~large, type(self)._invert, self, tail, log_tail, upper)

    def _invert(self, tail: Any, log_tail: Any, upper: bool) -> Any:
        x = self._estimate(tail, upper)
        reached = self.probability(x, upper, log=True)
        settled = abs(reached - log_tail) <= 16 * _EPSILON * abs(log_tail)
        return patched(x, ~settled, Distribution._improve, self, x, reached, log_tail, upper)

    def _improve(self, x: Any, reached: Any, log_tail: Any, upper: bool) -> Any:
        """Take a Newton step, and search wherever that step is not tiny."""
        miss = reached - log_tail
        step = miss * np.exp(reached - self.density(x, log=True))
        close = (abs(miss) < 1e-7) & (abs(step) < 1e-7 * abs(x))
        stepped = x + step if upper else x - step
        return patched(stepped, ~close, Distribution._bisect, self, log_tail, upper)

    def _bisect(self, log_tail: Numbers, upper: bool) -> Numbers:
        """Halve the range of doubles, which are ordered as their bits are."""
        shape = np.broadcast(log_tail, *vars(self).values()).shape or 1
        low, high = (_ranks(np.full(shape, end, float)) for end in self.support())
        while (low + 1 < high).any():
            middle = (low >> 1) + (high >> 1) + (low & high & 1)
            reached = self.probability(_doubles(middle), upper, log=True)
            enough = reached <= log_tail if upper else reached >= log_tail
            low, high = np.where(enough, low, middle), np.where(enough, middle, high)
        # A quantile that underflows or overflows is an end of the support. So is one that
        # underflows only once it is scaled.
        below = _doubles(low)
        unreached = self.probability(below, upper, log=True) == (0 if upper else -math.inf)
        underflows = (below == 0) | (unreached & (abs(below) < sys.float_info.min))
        return choose(underflows, 0, choose(below == -math.inf, below, _doubles(high)))


def _ranks(x: np.ndarray) -> np.ndarray:
    return np.where(x < 0, -1, 1) * abs(x).view(np.int64)


def _doubles(ranks: np.ndarray) -> np.ndarray:
    return np.copysign(abs(ranks).view(float), ranks)
