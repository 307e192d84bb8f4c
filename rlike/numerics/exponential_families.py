"""The error distributions of generalized linear models (McCullagh and Nelder 1989, chapter 2)."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from rlike.errors import RValueError
from rlike.numerics.distributions.saddle_point import log_poisson
from rlike.numerics.links import ArrayMap, extremes, is_positive, log
from rlike.numerics.summation import sum_of
from rlike.numerics.tails import special


class Response(NamedTuple):
    """The observations, their prior weights, and for binomial counts the number of trials."""

    y: np.ndarray
    weights: np.ndarray
    trials: np.ndarray | None = None


def fractional(counts: np.ndarray) -> np.ndarray:
    """The counts that R's `dpois` does not take for whole."""
    return counts[np.abs(counts - np.rint(counts)) > 1e-7 * np.maximum(counts, 1)]


def _log_ratio(y: np.ndarray, mu: np.ndarray) -> np.ndarray:
    """y log(y / mu), which is zero where y is."""
    return y * log(np.where(y > 0, y / mu, 1.0))


def _log_factorial(counts: np.ndarray) -> np.ndarray:
    return special().gammaln(counts + 1)


class Errors(ABC):
    """How responses vary around their means."""

    @abstractmethod
    def variance(self, mu: np.ndarray) -> np.ndarray:
        """The variance function."""

    def allows(self, mu: np.ndarray) -> bool:
        """Whether these means are possible."""
        return True

    def start(self, data: Response) -> np.ndarray:
        """The means to start from. A response out of range raises."""
        return data.y

    @abstractmethod
    def unit_deviances(self, y: np.ndarray) -> ArrayMap:
        """Each observation's deviance at weight one, as a function of the means."""

    @abstractmethod
    def criterion(self, data: Response, mu: np.ndarray, deviance: float) -> float:
        """Minus twice the log-likelihood, plus 2 if a dispersion is estimated."""


class _WithPositiveMeans(Errors):
    def allows(self, mu: np.ndarray) -> bool:
        return is_positive(mu)


class Gaussian(Errors):
    """Values of constant variance."""

    def variance(self, mu: np.ndarray) -> np.ndarray:
        return np.ones_like(mu)

    def unit_deviances(self, y: np.ndarray) -> ArrayMap:
        return lambda mu: (y - mu) ** 2

    def criterion(self, data: Response, mu: np.ndarray, deviance: float) -> float:
        rows = len(mu)
        return rows * (np.log(deviance / rows * 2 * math.pi) + 1) + 2 - sum_of(np.log(data.weights))


class Binomial(Errors):
    """Proportions, weighted by their numbers of trials."""

    def variance(self, mu: np.ndarray) -> np.ndarray:
        return mu * (1.0 - mu)

    def allows(self, mu: np.ndarray) -> bool:
        least, most = extremes(mu)
        return least > 0 and most < 1

    def start(self, data: Response) -> np.ndarray:
        if data.y.min() < 0 or data.y.max() > 1:
            raise RValueError("y values must be 0 <= y <= 1")
        trials = data.weights if data.trials is None else data.trials
        return (trials * data.y + 0.5) / (trials + 1)

    def unit_deviances(self, y: np.ndarray) -> ArrayMap:
        rest = 1.0 - y
        if not np.count_nonzero(y * rest):  # all are 0 or 1, so one logarithm does
            sign = y - rest
            return lambda mu: 2.0 * log(sign / (mu - rest))
        return lambda mu: 2.0 * (_log_ratio(y, mu) + _log_ratio(rest, 1.0 - mu))

    def criterion(self, data: Response, mu: np.ndarray, deviance: float) -> float:
        size = data.trials if data.trials is not None and data.trials.max() > 1 else data.weights
        trials, wins = np.rint(size), np.rint(size * data.y)
        logs = wins * np.log(mu) + (trials - wins) * np.log1p(-mu)
        if trials.max() > 1:
            logs += _log_factorial(trials) - _log_factorial(wins) - _log_factorial(trials - wins)
        return -2 * sum_of(np.where(size > 0, data.weights / size, 0) * logs)


class Poisson(_WithPositiveMeans):
    """Counts."""

    def variance(self, mu: np.ndarray) -> np.ndarray:
        return mu

    def start(self, data: Response) -> np.ndarray:
        if data.y.min() < 0:
            raise RValueError("negative values not allowed for the 'Poisson' family")
        return data.y + 0.1

    def unit_deviances(self, y: np.ndarray) -> ArrayMap:
        return lambda mu: 2 * (_log_ratio(y, mu) - (y - mu))

    def criterion(self, data: Response, mu: np.ndarray, deviance: float) -> float:
        y = data.y
        if len(fractional(y)):
            return math.inf
        return -2 * sum_of((y * np.log(mu) - mu - _log_factorial(y)) * data.weights)


class GammaErrors(_WithPositiveMeans):
    """Positive values with a constant coefficient of variation."""

    def variance(self, mu: np.ndarray) -> np.ndarray:
        return mu * mu

    def start(self, data: Response) -> np.ndarray:
        if data.y.min() <= 0:
            raise RValueError("non-positive values not allowed for the 'Gamma' family")
        return data.y

    def unit_deviances(self, y: np.ndarray) -> ArrayMap:
        return lambda mu: -2 * (log(y / mu) - (y - mu) / mu)

    def criterion(self, data: Response, mu: np.ndarray, deviance: float) -> float:
        shape = np.divide(sum_of(data.weights), deviance)
        # The textbook log-density would cancel when the fit is close.
        logs = log_poisson(shape, shape * data.y / mu) + np.log(shape / data.y)
        return -2 * sum_of(logs * data.weights) + 2


class InverseGaussian(Errors):
    """Positive values whose variance grows as the cube of the mean."""

    def variance(self, mu: np.ndarray) -> np.ndarray:
        return mu**3

    def start(self, data: Response) -> np.ndarray:
        if data.y.min() <= 0:
            raise RValueError("positive values only are allowed for the 'inverse.gaussian' family")
        return data.y

    def unit_deviances(self, y: np.ndarray) -> ArrayMap:
        return lambda mu: (y - mu) ** 2 / (y * (mu * mu))

    def criterion(self, data: Response, mu: np.ndarray, deviance: float) -> float:
        total = sum_of(data.weights)
        spread = 3 * sum_of(np.log(data.y) * data.weights)
        return total * (1 + np.log(deviance / total * 2 * math.pi)) + spread + 2


class NegativeBinomial(_WithPositiveMeans):
    """Counts with variance mu + mu^2 / theta."""

    def __init__(self, theta: float) -> None:
        self.theta = theta

    def variance(self, mu: np.ndarray) -> np.ndarray:
        return mu + mu * mu / self.theta

    def start(self, data: Response) -> np.ndarray:
        if data.y.min() < 0:
            raise RValueError("negative values not allowed for the negative binomial family")
        return data.y + (data.y == 0) / 6

    def unit_deviances(self, y: np.ndarray) -> ArrayMap:
        floored, theta = np.maximum(y, 1), self.theta
        return lambda mu: 2 * (y * log(floored / mu) - _log_ratio(y + theta, mu + theta))

    def criterion(self, data: Response, mu: np.ndarray, deviance: float) -> float:
        y, theta, log_gamma = data.y, self.theta, special().gammaln
        logs = log_gamma(theta + y) - log_gamma(theta) - _log_factorial(y) + theta * math.log(theta)
        return -2 * sum_of(
            (logs + y * np.log(mu) - (theta + y) * np.log(theta + mu)) * data.weights
        )
