"""The noncentral chi-squared, beta, F and t distributions.

R's beta, F and t probabilities come from series that stop at a fixed absolute error, which shows
in the printed digits of a small tail. These stop where R's do.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.numerics.distributions.continuous import Beta, Student, chi_squared
from rlike.numerics.distributions.distribution import Distribution, from_lower
from rlike.numerics.distributions.elementary import Normal
from rlike.numerics.distributions.saddle_point import log_poisson
from rlike.numerics.piecewise import Numbers, choose, each, patched
from rlike.numerics.tails import beta_lower, special

_NODES = np.arange(-80, 81)
_ROWS_AT_ONCE = 1024
_BETA_ERROR = 1e-9
_T_ERROR = 1e-12
# Past these, R's pt is the normal approximation of Abramowitz and Stegun, 26.7.10.
_T_LARGEST_DF, _T_LARGEST_NCP = 4e5, math.sqrt(2 * 1021 * math.log(2))
_F_LARGEST_DF = 1e8


def _log_mixture(mean: Any, peak: Any, log_term: Callable[..., Any], *arguments: Any) -> Any:
    """The log of the Poisson average over j of exp(log_term(j, *arguments)).

    Its terms form a smooth bell around `peak`, so a wide bell can be summed in strides.
    """
    columns = np.broadcast_arrays(np.atleast_1d(mean), peak, *arguments)
    sums = []
    for start in range(0, len(columns[0]), _ROWS_AT_ONCE):
        rows = [column[start : start + _ROWS_AT_ONCE] for column in columns]
        stride = np.maximum(np.floor(np.sqrt(rows[1]) / 4), 1)
        grid = np.floor(rows[1])[:, None] + stride[:, None] * _NODES
        j, (means, _, *rest) = np.maximum(grid.ravel(), 0), (r.repeat(len(_NODES)) for r in rows)
        terms = (log_poisson(j, means) + log_term(j, *rest)).reshape(grid.shape)
        sums.append(np.logaddexp.reduce(choose(grid < 0, -np.inf, terms), 1) + np.log(stride))
    return np.concatenate(sums)


@dataclass(frozen=True)
class NoncentralChiSquared(Distribution):
    """By degrees of freedom and noncentrality."""

    df: Numbers
    ncp: Numbers

    def valid(self) -> Any:
        return (self.df >= 0) & (self.ncp >= 0) & np.isfinite(self.df + self.ncp)

    def _peak(self, x: Numbers) -> Any:
        return (np.hypot(self.df / 2, np.sqrt(self.ncp) * np.sqrt(x)) - self.df / 2) / 2

    def _log_density(self, x: Numbers) -> Any:
        def term(j: Any, df: Any, x: Any) -> Any:
            return chi_squared(df + 2 * j).density(x, log=True)

        return _log_mixture(self.ncp / 2, self._peak(x), term, self.df, x)

    def _log_tail(self, x: Numbers, upper: bool) -> Any:
        def term(j: Any, df: Any, x: Any) -> Any:  # with no df, the mass at 0 counts
            return Distribution.probability(chi_squared(df + 2 * j), x, upper, log=True)

        peak = (np.maximum if upper else np.minimum)(self._peak(x), self.ncp / 2)
        return _log_mixture(self.ncp / 2, peak, term, self.df, x)

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        def from_other(self: NoncentralChiSquared, x: Numbers) -> Any:
            return np.log1p(-np.exp(self._log_tail(x, not upper)))

        tail = self._log_tail(x, upper)
        tail = patched(tail, tail > -0.1, from_other, self, x)
        return tail if log else np.exp(tail)

    def _estimate(self, p: Numbers, upper: bool) -> Any:
        return special().chndtrix(1 - p if upper else p, self.df, self.ncp)


def _beta_series(x: float, y: float, a: float, b: float, ncp: float) -> float:
    """Lenth (1987), AS 226, started near the largest term as in Frick (1990), AS R84."""
    mean = ncp / 2
    first = math.floor(max(mean - 7 * math.sqrt(mean), 0))
    j = first + np.arange(math.ceil(15 * math.sqrt(mean)) + 30.0)
    weights = np.exp(log_poisson(j, mean))
    tails = beta_lower(a + j, b, x, y)
    bounds = tails[2:] * (1 - np.cumsum(weights)[1:-1])
    terms = 2 + np.append(bounds <= _BETA_ERROR, True).argmax()
    return math.fsum(weights[:terms] * tails[:terms])


def _log_beta_mixture(x: Any, a: Any, b: Any, ncp: Any) -> Any:
    def term(j: Any, a: Any, b: Any, x: Any) -> Any:
        return Beta(a + j, b).density(x, log=True)

    half = (ncp * x / 2 - a) / 2
    peak = half + np.sqrt(half * half + ncp * x / 2 * (a + b))
    return _log_mixture(ncp / 2, peak, term, a, b, x)


@dataclass(frozen=True)
class NoncentralBeta(Distribution):
    """By its two shapes and noncentrality."""

    a: Numbers
    b: Numbers
    ncp: Numbers

    def valid(self) -> Any:
        finite = np.isfinite(self.a + self.b + self.ncp)
        return (self.a > 0) & (self.b > 0) & (self.ncp >= 0) & finite

    def support(self) -> tuple[Any, Any]:
        return 0.0, 1.0

    def _log_density(self, x: Numbers) -> Any:
        return _log_beta_mixture(x, self.a, self.b, self.ncp)

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        return from_lower(each(_beta_series, x, 1 - x, self.a, self.b, self.ncp), upper, log)


@dataclass(frozen=True)
class NoncentralRatio(Distribution):
    """F, by its two degrees of freedom and noncentrality."""

    df1: Numbers
    df2: Numbers
    ncp: Numbers

    def valid(self) -> Any:
        return (self.df1 > 0) & (self.df2 > 0) & (self.ncp >= 0) & np.isfinite(self.df1 + self.ncp)

    def _limit(self) -> NoncentralChiSquared:
        return NoncentralChiSquared(self.df1, self.ncp)

    def _log_density(self, x: Numbers) -> Any:
        ratio = self.df1 / self.df2
        odds = x * ratio
        result = _log_beta_mixture(odds / (1 + odds), self.df1 / 2, self.df2 / 2, self.ncp)
        return patched(
            result + np.log(ratio) - 2 * np.log1p(odds),
            self.df2 > _F_LARGEST_DF,
            lambda limit, x: limit.density(x * limit.df, log=True) + np.log(limit.df),
            self._limit(),
            x,
        )

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        odds = x * self.df1 / self.df2
        shapes = self.df1 / 2, np.minimum(self.df2, 3 * _F_LARGEST_DF) / 2
        lower = each(_beta_series, 1 / (1 + 1 / odds), 1 / (1 + odds), *shapes, self.ncp)
        return patched(
            from_lower(lower, upper, log),
            self.df2 > 3 * _F_LARGEST_DF,
            lambda limit, x: limit.probability(x * limit.df, upper, log),
            self._limit(),
            x,
        )


def _t_series(t: float, df: float, ncp: float) -> float:
    """P(T <= t) for t >= 0. Lenth (1989), AS 243."""
    mean, square = ncp * ncp / 2, min(t * t, 1e300)
    x, y = square / (square + df), df / (square + df)
    j = np.arange(math.ceil(mean + 9 * math.sqrt(mean)) + 30.0)
    even_weights, odd_weights = (np.exp(log_poisson(j + k, mean)) for k in (0, 0.5))
    even_tails, odd_tails = (beta_lower(j + k, df / 2, x, y) for k in (0.5, 1))
    bounds = even_tails[2:] * (1 - np.cumsum(even_weights)[1:-1])
    terms = 2 + np.append(bounds < _T_ERROR, True).argmax()
    series = even_weights * even_tails + np.copysign(odd_weights, ncp) * odd_tails
    return math.fsum(series[:terms]) / 2 + special().ndtr(-ncp)


@dataclass(frozen=True)
class NoncentralStudent(Distribution):
    """By degrees of freedom and noncentrality."""

    df: Numbers
    ncp: Numbers

    def valid(self) -> Any:
        return self.df > 0

    def support(self) -> tuple[Any, Any]:
        point = abs(self.ncp) == math.inf
        return choose(point, self.ncp, -math.inf), choose(point, self.ncp, math.inf)

    def extremes(self) -> tuple[Any, Any]:
        return -math.inf, math.inf

    def _log_density(self, x: Numbers) -> Any:
        wider = NoncentralStudent(self.df + 2, self.ncp)
        gain = wider.probability(x * np.sqrt((self.df + 2) / self.df)) - self.probability(x)
        at_zero = Student(self.df).density(np.float64(0), log=True) - self.ncp**2 / 2
        result = choose(x * x > self.df * 2.0**-52, np.log(abs(self.df / x * gain)), at_zero)
        normal = Normal(self.ncp, np.float64(1)).density(x, log=True)
        result = choose(self.df > _F_LARGEST_DF, normal, result)
        return choose(self.ncp == 0, Student(self.df).density(x, log=True), result)

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        def by_series(x: Any, df: Any, ncp: Any) -> Any:
            lower = each(_t_series, abs(x), df, choose(x < 0, -ncp, ncp))
            return from_lower(lower, (x < 0) != upper, log)

        spread = np.hypot(1, x / np.sqrt(2 * self.df))
        result = Normal(self.ncp, spread).probability(x * (1 - 1 / (4 * self.df)), upper, log)
        in_range = (self.df <= _T_LARGEST_DF) & (abs(self.ncp) <= _T_LARGEST_NCP)
        central = self.ncp == 0
        result = patched(result, in_range & ~central, by_series, x, self.df, self.ncp)
        return patched(result, central, Student.probability, Student(self.df), x, upper, log)

    def _estimate(self, p: Numbers, upper: bool) -> Any:
        central = Student(self.df).quantile(p, upper)
        shifted = special().nctdtrit(self.df, self.ncp, 1 - p if upper else p)
        return choose(self.ncp == 0, central, shifted)
