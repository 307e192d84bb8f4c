"""The gamma, beta, t and F distributions."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.numerics.distributions.distribution import Distribution, log_complement
from rlike.numerics.distributions.elementary import Normal
from rlike.numerics.distributions.incomplete import beta_probability, gamma_probability
from rlike.numerics.distributions.saddle_point import (
    LOG_2PI,
    log_beta_kernel,
    log_poisson,
    stirling_error,
)
from rlike.numerics.piecewise import Numbers, choose, patched
from rlike.numerics.tails import beta_upper_quantile, f_quantile, special, t_quantile

STANDARD_NORMAL = Normal(np.float64(0), np.float64(1))
_HALF = np.float64(0.5)
_AS_GOOD_AS_INFINITE = 1e25
# Past these degrees of freedom, R's qf gives the quantile of the chi-squared limit.
_F_QUANTILE_LIMIT = 4e5


def _log_density_at_zero(shape: Numbers, at_shape_one: Any) -> Any:
    """For a density that starts out like x^(shape - 1)."""
    return choose(shape == 1, np.log(at_shape_one), (1 - shape) * math.inf)


@dataclass(frozen=True)
class Gamma(Distribution):
    """By shape and scale."""

    shape: Numbers
    scale: Numbers
    always_has_extremes = True

    def valid(self) -> Any:
        return (self.shape >= 0) & (self.scale > 0)

    def support(self) -> tuple[Any, Any]:
        return choose(self.shape < math.inf, 0, math.inf), choose(self.shape > 0, math.inf, 0)

    def extremes(self) -> tuple[Any, Any]:
        return 0.0, math.inf

    def probability(self, x: Numbers, upper: bool = False, log: bool = False) -> Numbers:
        # R gives P(X <= 0) = 0 even for shape 0.
        return super().probability(choose(x == 0, -1, x), upper, log)

    def _log_density(self, x: Numbers) -> Any:
        inside = log_poisson(self.shape, x / self.scale) + np.log(self.shape) - np.log(x)
        return choose(x > 0, inside, _log_density_at_zero(self.shape, 1 / self.scale))

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        return gamma_probability(self.shape, x / self.scale, upper, log)

    def _estimate(self, p: Numbers, upper: bool) -> Any:
        return self.scale * (special().gammainccinv if upper else special().gammaincinv)(
            self.shape, p
        )


def chi_squared(df: Numbers) -> Gamma:
    """By its degrees of freedom."""
    return Gamma(df / 2, np.float64(2))


@dataclass(frozen=True)
class Beta(Distribution):
    """By its two shapes."""

    a: Numbers
    b: Numbers

    def valid(self) -> Any:
        return (self.a >= 0) & (self.b >= 0)

    def support(self) -> tuple[Any, Any]:
        mean = choose(self.a == self.b, 0.5, 1 / (1 + self.b / self.a))
        point = np.isinf(self.a + self.b) | ((self.a == 0) != (self.b == 0))
        return choose(point, mean, 0.0), choose(point, mean, 1.0)

    def extremes(self) -> tuple[Any, Any]:
        return 0.0, 1.0

    def _log_density(self, x: Numbers) -> Any:
        inside = log_beta_kernel(self.a, self.b, x, 1 - x) - np.log(x) - np.log1p(-x)
        ends = [_log_density_at_zero(self.a, self.b), _log_density_at_zero(self.b, self.a)]
        return choose(x == 0, ends[0], choose(x == 1, ends[1], inside))

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        tail = beta_probability(self.a, self.b, x, 1 - x, upper, log)
        return choose(self.a + self.b > 0, tail, math.log(0.5) if log else 0.5)

    def _estimate(self, p: Numbers, upper: bool) -> Any:
        return (beta_upper_quantile if upper else special().betaincinv)(self.a, self.b, p)


@dataclass(frozen=True)
class Student(Distribution):
    """By its degrees of freedom."""

    df: Numbers
    always_has_extremes = True

    def valid(self) -> Any:
        return self.df > 0

    def support(self) -> tuple[Any, Any]:
        return -math.inf, math.inf

    def _log_density(self, x: Numbers) -> Any:
        df = choose(self.df < _AS_GOOD_AS_INFINITE, self.df, _AS_GOOD_AS_INFINITE)
        peak = stirling_error((df + 1) / 2) - stirling_error(df / 2) - LOG_2PI / 2
        peak += df / 2 * np.log1p(1 / df) - 0.5
        odds = x * x / df
        log_sum = choose(odds < 1e200, np.log1p(odds), 2 * np.log(abs(x)) - np.log(df))
        return peak - (df + 1) / 2 * log_sum

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        x = -x if upper else x
        odds = x * x / self.df
        both = beta_probability(self.df / 2, _HALF, 1 / (1 + odds), 1 / (1 + 1 / odds), False, log)
        both = patched(both, odds > 1e200, Student._power_tails, self, abs(x), log)
        if log:
            result = choose(x < 0, both - math.log(2), log_complement(both - math.log(2)))
        else:
            result = choose(x < 0, both / 2, 1 - both / 2)
        normal = self.df > _AS_GOOD_AS_INFINITE
        return patched(result, normal, STANDARD_NORMAL.probability, x, False, log)

    def _power_tails(self, x: Numbers, log: bool) -> Any:
        """Both tails, where the square of x may overflow."""
        both = self._log_density(x) + np.log(x) - np.log(self.df / 2)
        return both if log else np.exp(both)

    def _estimate(self, p: Numbers, upper: bool) -> Any:
        return t_quantile(p, self.df) * (-1 if upper else 1)


def _of_mean_square(function: Callable[[Gamma, Any], Any], df: Any, x: Any) -> Any:
    return function(Gamma(df / 2, 2 / df), x)


@dataclass(frozen=True)
class VarianceRatio(Distribution):
    """F, by its two degrees of freedom."""

    df1: Numbers
    df2: Numbers

    def valid(self) -> Any:
        return (self.df1 > 0) & (self.df2 > 0)

    def support(self) -> tuple[Any, Any]:
        point = (self.df1 == math.inf) & (self.df2 == math.inf)
        return choose(point, 1.0, 0.0), choose(point, 1.0, math.inf)

    def extremes(self) -> tuple[Any, Any]:
        return 0.0, math.inf

    def _as_beta(self, x: Numbers) -> tuple[Any, Any, Any, Any]:
        odds = x * (self.df1 / self.df2)
        return self.df1 / 2, self.df2 / 2, odds / (1 + odds), 1 / (1 + odds)

    def _with_limits(self, result: Any, past: float, direct: Any, inverted: Any, x: Any) -> Any:
        """Where a df is past a limit, F or 1 / F is a chi-squared variable over its df."""
        for df, other, function in ((self.df1, self.df2, inverted), (self.df2, self.df1, direct)):
            where = (df > past) & (df >= other)
            result = patched(result, where, _of_mean_square, function, other, x)
        return result

    def _log_density(self, x: Numbers) -> Any:
        result = self._with_limits(
            log_beta_kernel(*self._as_beta(x)) - np.log(x),
            _AS_GOOD_AS_INFINITE,
            lambda limit, x: limit.density(x, log=True),
            lambda limit, x: limit.density(1 / x, log=True) - 2 * np.log(x),
            x,
        )
        return choose(x > 0, result, _log_density_at_zero(self.df1 / 2, 1))

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        return self._with_limits(
            beta_probability(*self._as_beta(choose(x < 1e300, x, 1e300)), upper, log),
            _AS_GOOD_AS_INFINITE,
            lambda limit, x: limit.probability(x, upper, log),
            lambda limit, x: limit.probability(1 / x, not upper, log),
            x,
        )

    def _estimate(self, p: Numbers, upper: bool) -> Any:
        return 1 / f_quantile(p, self.df2, self.df1) if upper else f_quantile(p, self.df1, self.df2)

    def _quantile(self, p: Numbers, upper: bool, log: bool) -> Any:
        exact = (self.df1 <= _F_QUANTILE_LIMIT) & (self.df2 <= _F_QUANTILE_LIMIT)
        return self._with_limits(
            patched(math.nan, exact, Distribution._quantile, self, p, upper, log),
            _F_QUANTILE_LIMIT,
            lambda limit, p: limit.quantile(p, upper, log),
            lambda limit, p: 1 / limit.quantile(p, not upper, log),
            p,
        )
