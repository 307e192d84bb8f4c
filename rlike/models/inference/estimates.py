"""A model's estimates and their covariance, as every Wald test needs them."""

from typing import Any, NamedTuple

import numpy as np

from rlike.base.registry import as_r
from rlike.base.summaries.generic import summary
from rlike.base.values.conversion import as_doubles
from rlike.base.values.labels import find_labels
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.models.generics import coef, df_residual, nobs, vcov
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.linear.model import LinearModel, MultivariateModel
from rlike.models.model import Model
from rlike.models.survival.survreg_model import ParametricModel


class Estimates(NamedTuple):
    """The coefficients that are not aliased."""

    names: list[str]
    values: np.ndarray
    covariance: np.ndarray

    def wald(self, hypothesis: np.ndarray, rhs: Any = 0) -> float:
        """The chi-squared statistic for `hypothesis @ values == rhs`."""
        gap, spread = hypothesis @ self.values - rhs, hypothesis @ self.covariance @ hypothesis.T
        scales = np.sqrt(np.diag(spread))
        if not np.isfinite(spread).all():
            raise RValueError(
                "the covariance is not finite: are there residual degrees of freedom?"
            )
        if np.linalg.matrix_rank(spread / np.outer(scales, scales)) < len(gap):
            raise RValueError("system is exactly singular: the hypotheses repeat one another")
        return float(gap @ np.linalg.solve(spread, gap))

    def wald_zero(self, positions: list[int]) -> float:
        """The statistic for some coefficients all being zero."""
        return self.wald(np.eye(len(self.values))[positions]) if positions else 0.0


def all_estimates(model: Any) -> Any:
    """The coefficients as `vcov` lists them: in one vector, with any log scales of `survreg`."""
    if isinstance(model, ParametricModel):
        table = summary(model).table
        return Vector(table.values[:, 0], None, table.dimnames[0])
    if isinstance(model, MultivariateModel):
        return Vector(coef(model).flat, None, vcov(model).dimnames[0])
    return coef(model)


def residual_df_of(model: Any) -> float:
    """The residual degrees of freedom, for a model that may keep none."""
    own = df_residual(model)
    return nobs(model) - len(estimable_names(model)) if own is None else own


def estimable_names(model: Any) -> list[str]:
    """The names of the coefficients that are not aliased. A Cox model may have none."""
    return getattr(coef(model, complete=False), "names", None) or []


def is_aliased(model: Any) -> bool:
    """Whether any coefficient could not be estimated."""
    estimates = coef(model, complete=True)
    return estimates is not None and estimates.has_missing()


def estimates_of(model: Any, covariance: Any = None, **options: Any) -> Estimates:
    """`covariance` is a matrix, or a function that gets the model and the `options`."""
    if options and not callable(covariance):
        raise RTypeError(f"unused argument '{next(iter(options))}'")
    if isinstance(model, Model) and not as_doubles(coef(model)).size:
        raise RValueError("the model has no coefficients")
    given = vcov if covariance is None else covariance
    matrix = as_r(given(model, **options) if callable(given) else given)
    every = all_estimates(model)
    known = every.take(np.flatnonzero(~every.missing()))
    labels = getattr(matrix, "dimnames", [None])[0]
    at = np.arange(len(known)) if labels is None else find_labels(known.names, labels)
    if np.ndim(matrix) != 2 or (at < 0).any() or (labels is None and len(matrix) != len(known)):
        raise RValueError("the covariance matrix does not match the model's coefficients")
    return Estimates(known.names, known.values, as_doubles(matrix)[np.ix_(at, at)])


def term_positions(model: Any, names: list[str]) -> dict[int, list[int]]:
    """For each term of the design (-1 for the intercept), its positions among `names`."""
    owner = dict(zip(model.design.names, model.design.assign.tolist()))
    positions: dict[int, list[int]] = {}
    for position, name in enumerate(names):
        if name in owner:
            positions.setdefault(owner[name] - 1, []).append(position)
    return positions


def is_least_squares(model: Any) -> bool:
    """Whether a model is an `lm` and no more."""
    return isinstance(model, LinearModel) and not isinstance(model, GeneralizedModel)
