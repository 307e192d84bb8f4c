"""The accessors of a linear model."""

import math
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.lists import list_names
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.formulas.omission import padded
from rlike.models import generics
from rlike.models.likelihood import LogLik, extractAIC, log_likelihood, logLik
from rlike.models.linear.model import LinearModel, MultivariateModel
from rlike.models.linear.prediction import term_contributions
from rlike.models.linear.rows import weighted_rows, weighted_squares
from rlike.models.linear.summary import LinearSummary, SummaryList
from rlike.numerics.summation import sum_of
from rlike.numerics.tails import t_quantile

_RESIDUAL_TYPES = ("working", "response", "deviance", "pearson", "partial")


@r_method(generics.residuals, LinearModel)
def _residuals(object: LinearModel, type: str = "working") -> Any:
    type, weights = match_arg(type, _RESIDUAL_TYPES, "type"), object.frame.weights
    values = object.errors
    if type == "partial":
        parts = term_contributions(object, object.design.matrix(object.frame))
        return padded(object.frame.omitted, parts.with_values(parts.values + values))
    if type in ("deviance", "pearson") and weights is not None:
        values = values * np.sqrt(weights)[:, None]
    return padded(object.frame.omitted, object.by_response(values, object.frame.labels))


@r_method(generics.nobs, LinearModel)
def _nobs(object: LinearModel) -> Integer:
    return Integer(object.count)


@r_method(generics.deviance, LinearModel)
def _deviance(object: LinearModel) -> float:
    return object.scaled_rss


@r_method(generics.deviance, MultivariateModel)
def _deviances(object: MultivariateModel) -> Vector:
    return Vector(object.residual_squares, "double", object.frame.response.dimnames[1])


@r_method(generics.sigma, MultivariateModel)
def _sigmas(object: MultivariateModel) -> Vector:
    squares = [weighted_squares(column, None) for column in object.errors.T]  # unweighted in R
    sigmas = np.sqrt(np.divide(squares, object.df_residual))
    return Vector(sigmas, "double", object.frame.response.dimnames[1])


@r_method(generics.coef, SummaryList)
def _coefficient_tables(object: SummaryList) -> SummaryList:
    return SummaryList([part.coefficients for part in object], list_names(object))


def with_aliased(covariance: Array, aliased: Vector, complete: bool = True) -> Array:
    """A covariance matrix with rows and columns of NA for the aliased coefficients."""
    if not complete or not aliased.values.any():
        return covariance
    values = np.full((len(aliased), len(aliased)), NA)
    values[np.ix_(~aliased.values, ~aliased.values)] = covariance.values
    return Array(values, None, (aliased.labels, aliased.labels))


@r_method(generics.vcov, LinearSummary)
def _vcov_of_summary(object: LinearSummary, complete: bool = True) -> Array:
    return with_aliased(object.sigma**2 * object.cov_unscaled, object.aliased, complete)


def _unscaled(fit: LinearModel, complete: bool) -> Array:
    return with_aliased(fit.unscaled_covariance(), fit.aliased(), complete)


@r_method(generics.vcov, LinearModel)
def _vcov(object: LinearModel, complete: bool = True) -> Array:
    sigma = np.sqrt(np.divide(object.rss, object.df_residual))
    return _unscaled(object, complete) * float(sigma * sigma)


@r_method(generics.vcov, MultivariateModel)
def _vcov_of_mlm(object: MultivariateModel, complete: bool = True) -> Array:
    errors = weighted_rows(object.errors, object.frame.weights)
    unscaled = _unscaled(object, complete)
    responses = object.frame.response.names_along(1) or [""] * errors.shape[1]
    names = [f"{y}:{x}" for y in responses for x in unscaled.names_along(0) or []]
    values = np.kron(errors.T @ errors / object.df_residual, unscaled.values)
    return Array(values, None, (names, names))


@r_method(generics.confint, LinearModel)
def _confint(object: LinearModel, parm: Any = None, level: float = 0.95) -> Array:
    covariance = generics.vcov(object)
    estimates = Vector(object.coefficients.flat, "double", covariance.dimnames[0])
    return generics.wald_intervals(
        estimates, covariance, parm, level, lambda p: t_quantile(p, object.df_residual)
    )


@r_method(logLik, LinearModel)
def _log_lik(object: LinearModel, REML: bool = False) -> LogLik:
    weights, rank = object.frame.weights, object.solution.rank
    n = object.count - rank if REML else object.count
    log_weights = 0 if weights is None else sum_of(np.log(weights[weights != 0]))
    value = (log_weights - n * (math.log(2 * math.pi) + 1 - math.log(n) + np.log(object.rss))) / 2
    if REML:
        value -= np.log(np.abs(np.diag(object.solution.r))).sum()
    return log_likelihood(value, rank + 1, n)


def linear_criterion(rss: Any, rank: Any, rows: int, scale: float, k: float) -> Any:
    """AIC less its constant, or Mallows' Cp if the variance `scale` is known."""
    return (rss / scale - rows if scale > 0 else rows * np.log(np.divide(rss, rows))) + k * rank


@r_method(extractAIC, LinearModel)
def _extract_aic(fit: LinearModel, scale: float = 0, k: float = 2) -> Vector:
    rows = len(fit.frame)  # rows of zero weight count here, as in R
    edf, penalty = rows - fit.df_residual, as_number(k, "k")
    value = linear_criterion(fit.scaled_rss, edf, rows, as_number(scale, "scale"), penalty)
    return Vector([edf, value], "double")
