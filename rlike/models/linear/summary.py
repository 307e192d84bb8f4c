"""The summary of a linear model, as plain data."""

import math
from dataclasses import dataclass, replace

import numpy as np

from rlike.base.registry import r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.lists import Record, RList
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError, warn
from rlike.formulas.formula import tilde
from rlike.formulas.omission import Omission
from rlike.formulas.terms import Terms
from rlike.models.coefficient_table import estimate_table
from rlike.models.linear.model import LinearModel, MultivariateModel
from rlike.models.linear.rows import adjusted_response, weighted_squares
from rlike.numerics.summation import mean_of, sum_of
from rlike.numerics.tails import f_tail
from rlike.syntax.deparse import label
from rlike.syntax.tree import Argument, Call, Name

_PERFECT = 1e-30


@dataclass(eq=False, repr=False)
class LinearSummary(Record):
    """The result of `summary` on a linear model. `p_value` is that of the F statistic."""

    call: Call
    terms: Terms
    weights: Vector | None
    residuals: Vector
    coefficients: Array
    aliased: Vector
    sigma: float
    df: Vector
    r_squared: float
    adj_r_squared: float
    fstatistic: Vector | None
    cov_unscaled: Array
    correlation: Array | None
    omitted: Omission | None
    r_class = ("summary.lm",)
    r_fields = (
        *("call", "terms", "weights", "residuals", "coefficients", "aliased", "sigma", "df"),
        *("r.squared", "adj.r.squared", "fstatistic", "cov.unscaled", "correlation"),
        *("symbolic.cor", "na.action"),
    )

    @property
    def symbolic_cor(self) -> bool | None:
        return None if self.correlation is None else False

    @property
    def na_action(self) -> Vector | None:
        return None if self.omitted is None else self.omitted.to_vector()

    @property
    def p_value(self) -> float | None:
        return None if self.fstatistic is None else float(f_tail(*self.fstatistic.values))


class SummaryList(RList):
    """One summary for each response."""

    __slots__ = ()
    r_class = ("listof",)


def _explained_squares(fitted: np.ndarray, weights: np.ndarray | None, intercept: bool) -> float:
    if intercept:
        centre = mean_of(fitted) if weights is None else sum_of(weights * fitted / sum_of(weights))
        fitted = fitted - centre
    return weighted_squares(fitted, weights)


def _overall_fit(
    fit: LinearModel, fitted: np.ndarray, rss: np.float64
) -> tuple[float, float, Vector | None]:
    """R squared, its adjusted form, and the F statistic against the intercept, if any, alone."""
    constants = int(fit.terms.intercept)
    model_df, residual_df = fit.solution.rank - constants, fit.count - fit.solution.rank
    if model_df <= 0:
        return 0.0, 0.0, None
    explained = _explained_squares(fitted, fit.frame.weights, fit.terms.intercept)
    r_squared = explained / (explained + rss)
    adjusted = 1 - (1 - r_squared) * (np.float64(fit.count - constants) / residual_df)
    f = explained / model_df / (rss / residual_df)
    statistic = Vector([f, model_df, residual_df], "double", ("value", "numdf", "dendf"))
    return float(r_squared), float(adjusted), statistic


def _summarise(fit: LinearModel, response: int, correlation: bool) -> LinearSummary:
    solution, weights = fit.solution, fit.frame.weights
    rank, residual_df = solution.rank, int(fit.df_residual)
    errors, rss = fit.errors[:, response], np.float64(fit.residual_squares[response])
    fitted = adjusted_response(fit.frame)[:, response] - errors
    if (offset := fit.frame.offset) is not None:
        fitted = fitted + offset - offset  # R takes it off the fitted values, with that rounding
    variance = rss / residual_df
    if rank and variance < _PERFECT * (fitted @ fitted) / len(fitted):
        warn("essentially perfect fit: summary may be unreliable")
    unscaled = fit.unscaled_covariance()
    estimates = Vector(solution.coefficients[solution.kept, response], None, unscaled.dimnames[0])
    standard_errors = np.sqrt(unscaled.values.diagonal() * variance)
    r_squared, adj_r_squared, fstatistic = _overall_fit(fit, fitted, rss)
    correlations = None
    if correlation:
        correlations = unscaled * variance / np.outer(standard_errors, standard_errors)
    scaled_errors = errors if weights is None else np.sqrt(weights) * errors
    return LinearSummary(
        call=fit.call,
        terms=fit.terms,
        weights=fit.weights,
        residuals=Vector(scaled_errors, None, fit.frame.labels),
        coefficients=estimate_table(estimates, standard_errors, residual_df),
        aliased=fit.aliased(),
        sigma=math.sqrt(variance),
        df=Vector([rank, residual_df, fit.design.width], "integer"),
        r_squared=r_squared,
        adj_r_squared=adj_r_squared,
        fstatistic=fstatistic,
        cov_unscaled=unscaled,
        correlation=correlations,
        omitted=fit.frame.omitted,
    )


@r_method(summary, LinearModel)
def summary_lm(object: LinearModel, correlation: bool = False) -> LinearSummary:
    """R's `summary.lm`."""
    if "glm" in object.r_class:
        raise UnsupportedError("summary.lm() of a glm is not supported; use summary()")
    return _summarise(object, 0, correlation)


def response_names(fit: LinearModel) -> list[str]:
    """Each response's name. With none, they are `cbind`'s arguments, or else Y1, Y2, ..."""
    left, count = fit.terms.variables[0], fit.errors.shape[1]
    written = left.operands if isinstance(left, Call) and left.name == "cbind" else ()
    unnamed = list(map(label, written)) if len(written) == count else [""] * count
    names = fit.frame.response.names_along(1) or unnamed
    return [name or f"Y{i}" for i, name in enumerate(names, 1)]


@r_method(summary, MultivariateModel)
def _summary_mlm(object: MultivariateModel, correlation: bool = False) -> SummaryList:
    names, parts = response_names(object), []
    for i, name in enumerate(names):
        formula = Argument("formula", tilde(Name(name), object.origin.formula.right))
        call = Call(object.call.function, (formula, *object.call.arguments[1:]))
        parts.append(replace(_summarise(object, i, correlation), call=call))
    return SummaryList(parts, [f"Response {name}" for name in names])
