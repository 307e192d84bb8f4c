"""What all distributions share: the edges of the support, and quantiles from probabilities.

Parameters and arguments are flat arrays of one common length, or of length one.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np

_EPSILON = 2.0**-52
_LOG_HALF = math.log(0.5)


def part(x: Any, where: np.ndarray) -> Any:
    """Some elements of an array, a distribution or a value that serves them all."""
    if isinstance(x, Distribution):
        return x.part(where)
    return x[where] if isinstance(x, np.ndarray) and x.size > 1 else x


def patched(result: Any, where: np.ndarray, function: Callable[..., Any], *arguments: Any) -> Any:
    """`result`, but with `function` of the arguments in some places. Only those are computed."""
    if not where.any():
        return result
    if where.all():
        return np.broadcast_arrays(function(*arguments), where, result)[0]
    result = np.array(np.broadcast_to(result, where.shape), float)
    result[where] = function(*(part(x, where) for x in arguments))
    return result


def log_complement(log_p: Any) -> Any:
    """log(1 - p), given log(p)."""
    return np.where(log_p > _LOG_HALF, np.log(-np.expm1(log_p)), np.log1p(-np.exp(log_p)))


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
        return np.where(upper, np.log1p(-lower), np.log(lower))
    return np.where(upper, 1 - lower, lower)


@dataclass(frozen=True)
class Distribution:
    """A family's parameters. A subclass supplies the methods that start with an underscore.

    Those see only arguments inside the support, and never a distribution that is a single point.
    """

    discrete: ClassVar[bool] = False

    def part(self, where: np.ndarray) -> Self:
        """The distributions at some positions."""
        return type(self)(*(part(parameter, where) for parameter in vars(self).values()))

    def valid(self) -> Any:
        """Where the parameters define a distribution."""
        raise NotImplementedError

    def support(self) -> tuple[Any, Any]:
        """The least and the greatest possible value."""
        return 0.0, math.inf

    def extremes(self) -> tuple[Any, Any]:
        """The quantiles at 0 and 1. R gives the family's ends even for a single point."""
        return self.support()

    def density(self, x: np.ndarray, log: bool = False) -> np.ndarray:
        """The density, or the chance of a whole number."""
        low, high = self.support()
        on_point = (x == low) & (x == high)
        edge = np.where(on_point, 1.0 if self.discrete else math.inf, 0.0)
        inside = (x >= low) & (x <= high) & np.isfinite(x) & ~on_point
        method = type(self)._log_density if log else type(self)._density
        return patched(np.log(edge) if log else edge, inside, method, self, x)

    def probability(self, x: np.ndarray, upper: bool = False, log: bool = False) -> np.ndarray:
        """P(X <= x), or with `upper` P(X > x)."""
        low, high = self.support()
        edge = ((x >= high) != upper).astype(float)
        inside = (x >= low) & (x < high) & np.isfinite(x)
        method = type(self)._probability
        return patched(np.log(edge) if log else edge, inside, method, self, x, upper, log)

    def quantile(self, p: np.ndarray, upper: bool = False, log: bool = False) -> np.ndarray:
        """The least x whose `probability` reaches p. NaN where p is no probability."""
        low, high = self.support()
        never, always = (-math.inf, 0.0) if log else (0.0, 1.0)
        least, greatest = self.extremes()[:: -1 if upper else 1]
        edge = np.where(p == never, least, np.where(p == always, greatest, low))
        edge = np.where((p >= never) & (p <= always), edge, math.nan)
        inside = (p > never) & (p < always) & (low < high)
        return patched(edge, inside, type(self)._quantile, self, p, upper, log)

    def _log_density(self, x: np.ndarray) -> Any:
        raise NotImplementedError

    def _density(self, x: np.ndarray) -> Any:
        return np.exp(self._log_density(x))

    def _probability(self, x: np.ndarray, upper: bool, log: bool) -> Any:
        raise NotImplementedError

    def _estimate(self, p: np.ndarray, upper: bool) -> Any:
        """A quantile for a tail of at most one half. It may be wrong, or NaN."""
        return np.full(p.shape, math.nan)

    def _quantile(self, p: np.ndarray, upper: bool, log: bool) -> Any:
        """Invert the smaller tail, which holds more digits."""
        large = p > (_LOG_HALF if log else 0.5)
        tail = np.where(large, -np.expm1(p), np.exp(p)) if log else np.minimum(p, 1 - p)
        log_tail = np.where(large, np.log(tail), p) if log else np.log(tail)
        result = np.zeros(np.broadcast(p, *vars(self).values()).shape)
        for side in (False, True):
            where = np.broadcast_to(large != (upper == side), result.shape)
            result = patched(result, where, type(self)._invert, self, tail, log_tail, side)
        return result

    def _invert(self, tail: np.ndarray, log_tail: np.ndarray, upper: bool) -> Any:
        """Check the estimate by a Newton step, and search wherever that step is not tiny."""
        x = self._estimate(tail, upper)
        reached = self.probability(x, upper, log=True)
        miss = reached - log_tail
        step = miss * np.exp(reached - self.density(x, log=True))
        settled = np.abs(miss) <= 16 * _EPSILON * np.abs(log_tail)
        close = (np.abs(miss) < 1e-7) & (np.abs(step) < 1e-7 * np.abs(x))
        x = np.where(settled, x, x + step if upper else x - step)
        return patched(x, ~(settled | close), Distribution._bisect, self, log_tail, upper)

    def _bisect(self, log_tail: np.ndarray, upper: bool) -> np.ndarray:
        """Halve the range of doubles, which are ordered as their bits are."""
        shape = np.broadcast(log_tail, *vars(self).values()).shape
        low, high = (_ranks(np.full(shape, end, float)) for end in self.support())
        while (low + 1 < high).any():
            middle = (low >> 1) + (high >> 1) + (low & high & 1)
            reached = self.probability(_doubles(middle), upper, log=True)
            enough = reached <= log_tail if upper else reached >= log_tail
            low, high = np.where(enough, low, middle), np.where(enough, middle, high)
        # A quantile that underflows or overflows is an end of the support.
        below = _doubles(low)
        return np.where((below == 0) | (below == -math.inf), below, _doubles(high))


def _ranks(x: np.ndarray) -> np.ndarray:
    return np.where(x < 0, -1, 1) * np.abs(x).view(np.int64)


def _doubles(ranks: np.ndarray) -> np.ndarray:
    return np.copysign(np.abs(ranks).view(float), ranks)
