"""Link functions. As in R, means stay a rounding error away from the edges of their range."""

import math
import sys
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rlike.numerics.tails import normal_quantile, normal_tail, special

ArrayMap = Callable[[np.ndarray], np.ndarray]
EPS = sys.float_info.epsilon
_LOGIT_LIMIT = 30
_PROBIT_LIMIT = 8.125890664701906  # the normal quantile of 1 - EPS
_FEW = 2000  # values, up to which a saturated table gets R's rounding errors


class Link(NamedTuple):
    """eta from mu; mu and its derivative from eta; and where eta is allowed."""

    forward: ArrayMap
    inverse: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
    allows: Callable[[np.ndarray], bool] = lambda eta: True


def exp(x: np.ndarray) -> np.ndarray:
    """The exponential. Of few values it is C's, which SciPy calls and NumPy does not."""
    return special().inv_boxcox(x, 0.0) if x.size <= _FEW else np.exp(x)


def log(x: np.ndarray) -> np.ndarray:
    """The logarithm, likewise."""
    return special().xlogy(1.0, x) if x.size <= _FEW else np.log(x)


def extremes(values: np.ndarray) -> tuple[float, float]:
    """The least and the greatest. For short arrays, `min` and `max` take four times as long."""
    return values.item(values.argmin()), values.item(values.argmax())


def _logistic(eta: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    odds, far = exp(eta), np.abs(eta) > _LOGIT_LIMIT
    total = 1.0 + odds
    mu, slope = odds / total, odds / (total * total)
    if np.count_nonzero(far):
        odds = np.where(eta[far] < 0, EPS, 1 / EPS)
        mu[far], slope[far] = odds / (1 + odds), EPS
    return mu, slope


def _normal(eta: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    density = np.exp(-eta * eta / 2) / math.sqrt(2 * math.pi)
    return normal_tail(-eta.clip(-_PROBIT_LIMIT, _PROBIT_LIMIT)), np.maximum(density, EPS)


def _cauchy(eta: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    limit, density = 1 / (math.pi * EPS), 1 / (math.pi * (1 + eta * eta))
    return np.arctan2(1, -eta.clip(-limit, limit)) / math.pi, np.maximum(density, EPS)


def _extreme_value(eta: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    hazard = exp(np.minimum(eta, 700))
    return (-np.expm1(-hazard)).clip(EPS, 1 - EPS), np.maximum(hazard * exp(-hazard), EPS)


def _exponential(eta: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    mu = np.maximum(exp(eta), EPS)
    return mu, mu


def is_positive(values: np.ndarray) -> bool:
    """Whether all are finite and above zero."""
    least, most = extremes(values)
    return least > 0 and most < math.inf


LINKS = {
    "identity": Link(np.array, lambda eta: (eta.copy(), np.ones_like(eta))),
    "log": Link(log, _exponential),
    "logit": Link(lambda mu: log(mu / (1 - mu)), _logistic),
    "probit": Link(normal_quantile, _normal),
    "cauchit": Link(lambda mu: np.tan(math.pi * (mu - 0.5)), _cauchy),
    "cloglog": Link(lambda mu: log(-log(1 - mu)), _extreme_value),
    "sqrt": Link(np.sqrt, lambda eta: (eta * eta, 2 * eta), is_positive),
    "inverse": Link(
        np.reciprocal, lambda eta: (1 / eta, -1 / (eta * eta)), lambda eta: is_positive(np.abs(eta))
    ),
    "1/mu^2": Link(
        lambda mu: 1 / (mu * mu), lambda eta: (1 / np.sqrt(eta), -1 / (2 * eta**1.5)), is_positive
    ),
}
