"""The continuous distributions whose quantiles have a closed form."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.numerics.distributions.distribution import (
    Distribution,
    from_log_upper,
    log_complement,
    log_upper,
    to_lower,
)
from rlike.numerics.distributions.saddle_point import LOG_2PI
from rlike.numerics.normal import normal_quantile
from rlike.numerics.piecewise import Numbers, choose, patched
from rlike.numerics.tails import special

_NORMAL_PEAK = 0.3989422804014327


@dataclass(frozen=True)
class _Symmetric(Distribution):
    """A symmetric shape, moved and stretched. Subclasses describe the lower tail of the shape."""

    location: Numbers
    scale: Numbers

    def valid(self) -> Any:
        return self.scale >= 0

    def has_density(self, x: Numbers) -> Any:
        return (self.scale > 0) & ~np.isnan(self._standardised(x))

    def has_probability(self, x: Numbers) -> Any:
        return self.has_density(x)

    def support(self) -> tuple[Any, Any]:
        point = self.scale == 0
        return choose(point, self.location, -math.inf), choose(point, self.location, math.inf)

    def extremes(self) -> tuple[Any, Any]:
        return -math.inf, math.inf

    def _standardised(self, x: Numbers) -> Any:
        return (x - self.location) / self.scale

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        z = self._standardised(x)
        return self._lower_tail(-z if upper else z, log)

    def _quantile(self, p: Numbers, upper: bool, log: bool) -> Any:
        z = self._lower_quantile(p, log)
        return self.location + self.scale * (-z if upper else z)

    def _lower_tail(self, z: Numbers, log: bool) -> Any:
        raise NotImplementedError

    def _lower_quantile(self, p: Numbers, log: bool) -> Any:
        raise NotImplementedError


class Normal(_Symmetric):
    """By mean and standard deviation."""

    always_has_extremes = True

    def has_density(self, x: Numbers) -> Any:
        return self.has_probability(x) | (self.scale == math.inf)

    def has_probability(self, x: Numbers) -> Any:
        return self.valid() & ((x != self.location) | (abs(x) < math.inf))

    def _standardised(self, x: Numbers) -> Any:
        z = super()._standardised(x)
        return choose(z == z, z, x - self.location)  # an infinite mean outweighs an infinite sd

    def _log_density(self, x: Numbers) -> Any:
        return -(LOG_2PI / 2 + 0.5 * self._standardised(x) ** 2 + np.log(self.scale))

    def _density(self, x: Numbers) -> Any:
        return _NORMAL_PEAK * np.exp(-0.5 * self._standardised(x) ** 2) / self.scale

    def _lower_tail(self, z: Numbers, log: bool) -> Any:
        if log:
            return special().log_ndtr(z)
        return patched(special().ndtr(z), z < -37, lambda z: np.exp(special().log_ndtr(z)), z)

    def _lower_quantile(self, p: Numbers, log: bool) -> Any:
        if not log:
            return normal_quantile(p)
        z = special().ndtri_exp(p)
        # SciPy's far tail is good to about 12 digits. There the slope of log p is near -z.
        return choose((p < -700) & (p > -1e300), z + (special().log_ndtr(z) - p) / z, z)


class Logistic(_Symmetric):
    """By location and scale."""

    always_has_extremes = True

    def _log_density(self, x: Numbers) -> Any:
        z = abs(self._standardised(x))
        return -(z + np.log(self.scale * (1 + np.exp(-z)) ** 2))

    def _density(self, x: Numbers) -> Any:
        odds = np.exp(-abs(self._standardised(x)))
        return odds / (self.scale * (1 + odds) * (1 + odds))

    def _lower_tail(self, z: Numbers, log: bool) -> Any:
        return -np.logaddexp(0, -z) if log else 1 / (1 + np.exp(-z))

    def _lower_quantile(self, p: Numbers, log: bool) -> Any:
        return p - log_complement(p) if log else np.log(p / (1 - p))


class Cauchy(_Symmetric):
    """By location and scale."""

    def has_quantiles(self) -> Any:
        return self.valid() & (self.scale < math.inf)

    def extremes(self) -> tuple[Any, Any]:
        return self.support()

    def _log_density(self, x: Numbers) -> Any:
        return -np.log(math.pi * self.scale) - 2 * np.log(np.hypot(1, self._standardised(x)))

    def _density(self, x: Numbers) -> Any:
        return 1 / (math.pi * self.scale * (1 + self._standardised(x) ** 2))

    def _lower_tail(self, z: Numbers, log: bool) -> Any:
        smaller = np.arctan2(1, abs(z)) / math.pi
        if log:
            return choose(z < 0, np.log(smaller), np.log1p(-smaller))
        return choose(z < 0, smaller, 1 - smaller)

    def _lower_quantile(self, p: Numbers, log: bool) -> Any:
        lower, upper = to_lower(p, False, log), to_lower(p, True, log)
        smaller = np.minimum(lower, upper)
        size = np.select([smaller == 0.5, smaller == 0.25], [0, 1], 1 / np.tan(math.pi * smaller))
        return choose(lower < upper, -size, size)


@dataclass(frozen=True)
class LogNormal(Distribution):
    """By the mean and the standard deviation of its logarithm."""

    meanlog: Numbers
    sdlog: Numbers
    always_has_extremes = True

    def valid(self) -> Any:
        return self.sdlog >= 0

    def has_probability(self, x: Numbers) -> Any:
        return self.valid() & ((x < math.inf) | (self.meanlog < math.inf))

    def support(self) -> tuple[Any, Any]:
        low, high = self._of_logs().support()
        return np.exp(low), np.exp(high)

    def extremes(self) -> tuple[Any, Any]:
        return 0.0, math.inf

    def _of_logs(self) -> Normal:
        return Normal(self.meanlog, self.sdlog)

    def _log_density(self, x: Numbers) -> Any:
        return choose(x > 0, self._of_logs().density(np.log(x), log=True) - np.log(x), -math.inf)

    def _density(self, x: Numbers) -> Any:
        return choose(x > 0, self._of_logs().density(np.log(x)) / x, 0)

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        return self._of_logs().probability(np.log(x), upper, log)

    def _quantile(self, p: Numbers, upper: bool, log: bool) -> Any:
        return np.exp(self._of_logs().quantile(p, upper, log))


@dataclass(frozen=True)
class Uniform(Distribution):
    """By its two ends."""

    low: Numbers
    high: Numbers

    def valid(self) -> Any:
        return (self.low <= self.high) & (abs(self.high - self.low) < math.inf)

    def has_density(self, x: Numbers) -> Any:
        return self.low < self.high

    def support(self) -> tuple[Any, Any]:
        return self.low, self.high

    def _log_density(self, x: Numbers) -> Any:
        return -np.log(self.high - self.low)

    def _density(self, x: Numbers) -> Any:
        return 1 / (self.high - self.low)

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        share = (self.high - x if upper else x - self.low) / (self.high - self.low)
        return np.log(share) if log else share

    def _quantile(self, p: Numbers, upper: bool, log: bool) -> Any:
        return self.low + to_lower(p, upper, log) * (self.high - self.low)


@dataclass(frozen=True)
class Exponential(Distribution):
    """By its rate."""

    rate: Numbers

    def valid(self) -> Any:
        return self.rate >= 0

    def has_density(self, x: Numbers) -> Any:
        return self.valid() & (self.rate < math.inf)

    def _log_density(self, x: Numbers) -> Any:
        return np.log(self.rate) - x * self.rate

    def _density(self, x: Numbers) -> Any:
        return np.exp(-x * self.rate) * self.rate

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        return from_log_upper(choose(x > 0, -x * self.rate, -0.0), upper, log)

    def _quantile(self, p: Numbers, upper: bool, log: bool) -> Any:
        return -log_upper(p, upper, log) / self.rate


@dataclass(frozen=True)
class Weibull(Distribution):
    """By shape and scale."""

    shape: Numbers
    scale: Numbers

    def valid(self) -> Any:
        return (self.shape > 0) & (self.scale > 0)

    def _log_density(self, x: Numbers) -> Any:
        z = x / self.scale
        return np.log(self.shape / self.scale) + special().xlogy(self.shape - 1, z) - z**self.shape

    def _probability(self, x: Numbers, upper: bool, log: bool) -> Any:
        return from_log_upper(-((x / self.scale) ** self.shape), upper, log)

    def _quantile(self, p: Numbers, upper: bool, log: bool) -> Any:
        return self.scale * (-log_upper(p, upper, log)) ** (1 / self.shape)
