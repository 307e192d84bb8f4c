"""Link functions. As in R, means stay a rounding error away from the edges of their range."""

import math
import sys
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rlike.numerics.tails import normal_quantile, normal_tail

ArrayMap = Callable[[np.ndarray], np.ndarray]
EPS = sys.float_info.epsilon
_LOGIT_LIMIT = 30


class Link(NamedTuple):
    """eta from mu, mu from eta, the derivative of the latter, and where eta is allowed."""

    forward: ArrayMap
    inverse: ArrayMap
    slope: ArrayMap
    allows: Callable[[np.ndarray], bool] = lambda eta: True


def _logistic(eta: np.ndarray) -> np.ndarray:
    odds = np.exp(eta)
    odds[eta < -_LOGIT_LIMIT], odds[eta > _LOGIT_LIMIT] = EPS, 1 / EPS
    return odds / (1 + odds)


def _logistic_slope(eta: np.ndarray) -> np.ndarray:
    odds = np.exp(eta)
    return np.where(np.abs(eta) > _LOGIT_LIMIT, EPS, odds / ((1 + odds) * (1 + odds)))


def _normal(eta: np.ndarray) -> np.ndarray:
    limit = -normal_quantile(EPS)
    return normal_tail(-np.clip(eta, -limit, limit))


def _cauchy(eta: np.ndarray) -> np.ndarray:
    limit = 1 / (math.pi * EPS)
    return np.arctan2(1, -np.clip(eta, -limit, limit)) / math.pi


def _extreme_value_slope(eta: np.ndarray) -> np.ndarray:
    hazard = np.exp(np.minimum(eta, 700))
    return np.maximum(hazard * np.exp(-hazard), EPS)


def _exponential(eta: np.ndarray) -> np.ndarray:
    return np.maximum(np.exp(eta), EPS)


def is_positive(values: np.ndarray) -> bool:
    """Whether all are finite and above zero."""
    return bool(values.min() > 0 and values.max() < math.inf)


LINKS = {
    "identity": Link(np.array, np.array, np.ones_like),
    "log": Link(np.log, _exponential, _exponential),
    "logit": Link(lambda mu: np.log(mu / (1 - mu)), _logistic, _logistic_slope),
    "probit": Link(
        normal_quantile,
        _normal,
        lambda eta: np.maximum(np.exp(-eta * eta / 2) / math.sqrt(2 * math.pi), EPS),
    ),
    "cauchit": Link(
        lambda mu: np.tan(math.pi * (mu - 0.5)),
        _cauchy,
        lambda eta: np.maximum(1 / (math.pi * (1 + eta * eta)), EPS),
    ),
    "cloglog": Link(
        lambda mu: np.log(-np.log(1 - mu)),
        lambda eta: np.clip(-np.expm1(-np.exp(eta)), EPS, 1 - EPS),
        _extreme_value_slope,
    ),
    "sqrt": Link(np.sqrt, np.square, lambda eta: 2 * eta, is_positive),
    "inverse": Link(
        np.reciprocal,
        np.reciprocal,
        lambda eta: -1 / (eta * eta),
        lambda eta: is_positive(np.abs(eta)),
    ),
    "1/mu^2": Link(
        lambda mu: 1 / (mu * mu),
        lambda eta: 1 / np.sqrt(eta),
        lambda eta: -1 / (2 * eta**1.5),
        is_positive,
    ),
}
