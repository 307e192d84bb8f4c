"""The standardised error distributions of parametric survival models."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rlike.numerics.tails import normal_quantile, special, t_quantile, t_tail

Function = Callable[[np.ndarray], np.ndarray]


class ErrorLaw(NamedTuple):
    """`log_density` also gives its first two derivatives. `variance` sets the starting scale."""

    log_density: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray, np.ndarray]]
    log_below: Function
    log_above: Function
    quantile: Function
    variance: float


def _extreme(z: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    power = np.exp(z)
    return z - power, 1 - power, -power


def _logistic(z: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    log_density = z - 2 * np.logaddexp(0, z)
    return log_density, -np.tanh(z / 2), -2 * np.exp(log_density)


EXTREME = ErrorLaw(
    _extreme,
    lambda z: np.log(-np.expm1(-np.exp(z))),
    lambda z: -np.exp(z),
    lambda p: np.log(-np.log1p(-p)),
    1.64,
)
LOGISTIC = ErrorLaw(
    _logistic,
    lambda z: -np.logaddexp(0, -z),
    lambda z: -np.logaddexp(0, z),
    lambda p: np.log(p / (1 - p)),
    3.2,
)
GAUSSIAN = ErrorLaw(
    lambda z: (-(z * z + math.log(2 * math.pi)) / 2, -z, np.full(len(z), -1.0)),
    lambda z: special().log_ndtr(z),
    lambda z: special().log_ndtr(-z),
    normal_quantile,
    1,
)


def student(df: float) -> ErrorLaw:
    """Student's t."""
    constant = math.lgamma((df + 1) / 2) - math.lgamma(df / 2) - math.log(df * math.pi) / 2

    def log_density(z: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        ratio = (df + 1) / (df + z * z)
        curvature = ratio * (z * z - df) / (df + z * z)
        return constant - (df + 1) / 2 * np.log1p(z * z / df), -z * ratio, curvature

    return ErrorLaw(
        log_density,
        lambda z: np.log(t_tail(-z, df)),
        lambda z: np.log(t_tail(z, df)),
        lambda p: t_quantile(p, df),
        df / (df - 2),
    )
