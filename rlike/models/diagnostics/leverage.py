"""What leaving each row out does to a linear model (Belsley, Kuh and Welsch 1980).

Nothing here forms an n x n matrix, or fits anything again.
"""

from functools import cached_property
from typing import Any

import numpy as np

from rlike.base.values.array import Array
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.models.generics import deviance
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.glm.methods import residual_values
from rlike.models.linear.checks import check_linear
from rlike.models.linear.rows import counted_rows, weighted_rows
from rlike.numerics.links import EPS
from rlike.numerics.products import ordered_sum
from rlike.numerics.qr import back_substitute

_LARGE_FIT_NOISE = 1e-11  # a large fit's leverages come from X / R, which is less exact than Q


class Deletion:
    """The rows that count in a fit. For a glm, residuals are of deviance unless named."""

    def __init__(self, fit: Any, generic: str) -> None:
        check_linear(fit, generic)
        self.fit, self.rank = fit, fit.solution.rank
        self.is_glm = isinstance(fit, GeneralizedModel)
        self.rows = counted_rows(fit.row_weights)

    @cached_property
    def q(self) -> np.ndarray:
        """An orthonormal basis of the weighted columns."""
        fit, qr = self.fit, self.fit.solution.qr
        if qr is not None:
            return qr.qy(np.eye(len(qr.compact), self.rank))
        transform = np.zeros((fit.design.width, self.rank))
        transform[fit.solution.kept] = fit.solution.inverse_r()
        return weighted_rows(fit.design.times(fit.frame, transform), fit.row_weights)

    @cached_property
    def hat(self) -> np.ndarray:
        """The leverages."""
        exact = self.fit.solution.qr is not None
        hat = ordered_sum(self.q * self.q) if exact else np.einsum("ij,ij->i", self.q, self.q)
        return np.where(hat >= 1 - (10 * EPS if exact else _LARGE_FIT_NOISE), 1.0, hat)

    @cached_property
    def working(self) -> np.ndarray:
        """The weighted residuals of the least squares problem."""
        return weighted_rows(self.fit.errors, self.fit.row_weights)[:, 0]

    def _residuals(self, type: str) -> np.ndarray:
        if isinstance(self.fit, GeneralizedModel):
            return residual_values(self.fit, type)[self.rows]
        return self.working

    @cached_property
    def raw(self) -> np.ndarray:
        """The weighted residuals."""
        return self._residuals("deviance")

    @cached_property
    def pearson(self) -> np.ndarray:
        """The Pearson residuals."""
        return self._residuals("pearson")

    @cached_property
    def residuals(self) -> np.ndarray:
        """The weighted residuals, with rounding noise set to zero."""
        size = np.abs(self.raw)
        return np.where(size < 100 * EPS * np.median(size), 0.0, self.raw)

    @cached_property
    def predictive(self) -> np.ndarray:
        """Each residual from the fit without its row; zero where the leverage is one."""
        return np.where(self.hat < 1, self.residuals / (1 - self.hat), 0.0)

    @cached_property
    def sigma(self) -> np.ndarray:
        """The residual standard deviation without each row."""
        squares = self.residuals * self.residuals
        own = np.where(self.hat < 1, squares / (1 - self.hat), 0)
        return np.sqrt((ordered_sum(squares) - own) / (len(squares) - self.rank - 1))

    @property
    def scale(self) -> float:
        """The root of the dispersion."""
        return float(np.sqrt(self.fit.dispersion if self.is_glm else self._mean_deviance()))

    def _mean_deviance(self) -> np.float64:
        return np.float64(deviance(self.fit)) / self.fit.df_residual

    @cached_property
    def dfbeta(self) -> np.ndarray:
        """The change in each coefficient."""
        solution = self.fit.solution
        exact = solution.qr is not None
        sensitivity = (
            back_substitute(solution.r, self.q.T).T if exact else self.q @ solution.inverse_r().T
        )
        return sensitivity * self.predictive[:, None] + 0.0

    def dfbetas(self) -> np.ndarray:
        """The same, in standard errors."""
        spreads = np.sqrt(np.diag(self.fit.solution.unscaled_covariance()))
        return self.dfbeta / np.outer(self.sigma, spreads)

    def dffits(self) -> np.ndarray:
        """The change in each fitted value, in standard errors."""
        return finite(self.raw * np.sqrt(self.hat) / (self.sigma * (1 - self.hat)))

    def covratio(self) -> np.ndarray:
        """The ratio of the determinants of the coefficients' covariance."""
        rest, df = 1 - self.hat, len(self.hat) - self.rank
        studentized = finite(self.raw / (self.sigma * np.sqrt(rest)))
        return 1 / (rest * ((df - 1 + studentized**2) / df) ** self.rank)

    def cooks_distance(self) -> np.ndarray:
        """Cook's distance."""
        return finite((self.pearson / (self.scale * (1 - self.hat))) ** 2 * self.hat / self.rank)

    def labelled(self, values: np.ndarray, excluded: float = NA) -> Any:
        """Values under their row names. Rows that `na.exclude` left out get `excluded`."""
        frame, omitted = self.fit.frame, self.fit.frame.omitted
        labels = frame.labels[self.rows]
        if omitted is not None and omitted.pads:
            counted = np.delete(np.arange(len(omitted.labels)), omitted.rows)[self.rows]
            full = np.full((len(omitted.labels), *values.shape[1:]), excluded)
            full[counted], shown = values, np.union1d(counted, omitted.rows)
            values, labels = full[shown], omitted.labels[shown]
        if values.ndim == 1:
            return Vector(values, "double", labels)
        return Array(values, "double", (labels, self.names))

    @property
    def names(self) -> list[str]:
        """The coefficients that are not aliased."""
        return [self.fit.design.names[j] for j in self.fit.solution.kept]

    def labelled_sigma(self) -> Vector:
        """`sigma`, where leaving out an excluded row changes nothing."""
        return self.labelled(self.sigma, np.sqrt(self._mean_deviance()))


def finite(values: np.ndarray) -> np.ndarray:
    """NaN where a leverage of one has made a value infinite."""
    return np.where(np.isinf(values), np.nan, values)
