"""Prediction from a linear model."""

import math
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import named_list
from rlike.base.values.scalars import NA
from rlike.base.values.storage import recycle, text_array
from rlike.base.values.subscripts import bounded
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError, warn
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.omission import padded
from rlike.models.generics import interval_tails, predict
from rlike.models.linear.model import LinearModel, MultivariateModel
from rlike.numerics.products import matrix_product
from rlike.numerics.qr import back_substitute
from rlike.numerics.tails import t_quantile

_ESTIMABILITY = 1e-6


def linear_predictor(fit: LinearModel, frame: ModelFrame, x: np.ndarray) -> np.ndarray:
    """Xb plus the offset, with a column for each response."""
    estimates = fit.coefficients.values.reshape(fit.solution.coefficients.shape)
    values = matrix_product(
        x if fit.rank == x.shape[1] else x[:, fit.solution.kept], estimates[fit.solution.kept]
    )
    return values if frame.offset is None else values + frame.offset[:, None]


def doubtful_rows(fit: LinearModel, x: np.ndarray) -> np.ndarray:
    """The rows that lie outside the row space of a rank-deficient design."""
    solution = fit.solution
    dependence = back_substitute(solution.r, solution.r[:, solution.rank :])
    null_space = np.linalg.qr(np.vstack([dependence, -np.eye(dependence.shape[1])]))[0]
    outside = np.linalg.norm(x[:, solution.pivot] @ null_space, axis=1)
    return np.flatnonzero(outside >= _ESTIMABILITY * np.linalg.norm(x, axis=1))


def _by_term(fit: LinearModel, labels: Any, columns: list[np.ndarray], rows: int) -> Array:
    values = np.array(columns).reshape(len(columns), rows).T
    return Array(values, "double", (labels, fit.terms.labels))


def term_contributions(fit: LinearModel, x: np.ndarray, labels: Any = None) -> Array:
    """Each term's part of the prediction, about its mean."""
    if isinstance(fit, MultivariateModel):
        raise UnsupportedError("a model with several responses is not split into terms")
    centred = x - fit.centres
    known = np.nan_to_num(fit.solution.coefficients[:, 0])
    spans = map(fit.design.columns_of, range(len(fit.terms.terms)))
    columns = [matrix_product(centred[:, span], known[span]) for span in spans]
    parts = _by_term(fit, fit.frame.labels if labels is None else labels, columns, len(x))
    parts.attrs = {"constant": math.fsum(fit.centres * known)}
    return parts


def unscaled_variances(fit: LinearModel, x: np.ndarray, term: int | None = None) -> np.ndarray:
    """x' (X'X)^-1 x for each row, over all the columns or over those of one term."""
    kept, inverse = fit.solution.kept, fit.solution.inverse_r()
    chosen = slice(None) if term is None else fit.design.assign[kept] == term + 1
    rotated = x[:, kept[chosen]] @ inverse[chosen]
    return np.einsum("ij,ij->i", rotated, rotated)


def _future_variance(fit: LinearModel, newdata: Any, weights: Any, variance: float) -> Any:
    if newdata is None:
        warn("predictions on current data refer to _future_ responses")
    if weights is None and fit.frame.weights is not None:
        if newdata is not None:
            warn("Assuming constant prediction variance even though model fit is weighted")
            return np.array([variance])
        warn("assuming prediction variance inversely proportional to weights used for fitting")
        return variance / fit.frame.weights
    if is_formula(weights):
        frame = frame_of(weights, fit.model if newdata is None else newdata, na_action="na.pass")
        weights = next(iter(frame.columns.values()))
    return variance / as_doubles(1 if weights is None else weights, "weights")


def predicted(fit: LinearModel, frame: ModelFrame, x: np.ndarray, terms: Any) -> Any:
    """The point predictions: a vector, or a matrix of the chosen `terms`."""
    if terms is not None:
        parts = term_contributions(fit, x, frame.labels)
        names = (frame.labels, [fit.terms.labels[j] for j in terms])
        return Array(parts.values[:, terms], "double", names, None, parts.attrs)
    result = fit.by_response(linear_predictor(fit, frame, x), frame.labels)
    aliased = frame is not fit.frame and fit.solution.rank < fit.design.width
    if aliased and len(doubtful := doubtful_rows(fit, x)):
        warn('prediction from rank-deficient fit; attr(*, "non-estim") has doubtful cases')
        result.attrs = {"non-estim": Vector(doubtful + 1, "integer", frame.labels[doubtful])}
    return result


def _variances(fit: LinearModel, x: np.ndarray, terms: Any) -> np.ndarray:
    if terms is None:
        return unscaled_variances(fit, x)
    centred = x - fit.centres
    return np.array([unscaled_variances(fit, centred, j) for j in terms]).reshape(-1, len(x)).T


def _chosen_terms(fit: LinearModel, type: str, terms: Any) -> np.ndarray | None:
    """The positions of the terms to predict one by one, or None for the response."""
    if match_arg(type, ("response", "terms"), "type") == "response":
        return None
    labels = text_array(fit.terms.labels)
    return bounded(slice(None) if terms is None else terms, len(labels), labels)


def _standard_errors(fit: LinearModel, values: Any, variances: np.ndarray, own_rows: bool) -> Any:
    errors = values.with_values(np.where(values.missing(), NA, np.sqrt(variances)))
    errors.attrs = {}
    loses_names = (own_rows and fit.row_weights is None) or 1 in (len(values), fit.rank)  # in R
    return errors.with_names(None) if loses_names and isinstance(errors, Vector) else errors


def _with_limits(values: Any, half_width: np.ndarray, labels: np.ndarray) -> dict[str, Any]:
    """A response's limits join it as columns. Those of terms are matrices of their own."""
    limits = {"lwr": values.values - half_width, "upr": values.values + half_width}
    if isinstance(values, Array):
        return {name: values.with_values(limit) for name, limit in limits.items()}
    table = np.column_stack([values.values, *limits.values()])
    return {"fit": Array(table, "double", (labels, ("fit", *limits)))}


@r_method(predict, LinearModel)
def predict_lm(
    object: LinearModel,
    newdata: Any = None,
    se_fit: bool = False,
    scale: float | None = None,
    df: float = math.inf,
    interval: str = "none",
    level: float = 0.95,
    type: str = "response",
    terms: Any = None,
    na_action: Any = "na.pass",
    pred_var: Any = None,
    weights: Any = None,
) -> Any:
    """R's `predict.lm`."""
    interval = match_arg(interval, ("none", "confidence", "prediction"), "interval")
    if isinstance(object, MultivariateModel) and (se_fit or interval != "none"):
        raise UnsupportedError("the 'se.fit' argument is not yet implemented for \"mlm\" objects")
    frame = object.frame
    if newdata is not None:
        frame = object.origin.new_frame(frame, newdata, na_action)
    x, chosen = object.design.matrix(frame), _chosen_terms(object, type, terms)
    fit = predicted(object, frame, x, chosen)
    omitted = None if isinstance(object, MultivariateModel) else frame.omitted  # as in R
    if not se_fit and interval == "none":
        return padded(omitted, fit)

    degrees = object.df_residual if scale is None else df
    variance = np.divide(object.rss, degrees) if scale is None else as_number(scale, "scale") ** 2
    variances = _variances(object, x, chosen) * variance
    parts = {"fit": fit, "se.fit": _standard_errors(object, fit, variances, newdata is None)}
    if interval == "prediction":
        if pred_var is None:
            pred_var = _future_variance(object, newdata, weights, variance)
        variances = (variances.T + recycle(as_doubles(pred_var), len(x))).T
    if interval != "none":
        half_width = -t_quantile(interval_tails(level)[0][0], degrees) * np.sqrt(variances)
        parts |= _with_limits(fit, half_width, frame.labels)
    parts = {name: padded(omitted, part) for name, part in parts.items()}
    if not se_fit and chosen is None:
        return parts["fit"]
    return named_list(parts | {"df": degrees, "residual.scale": math.sqrt(variance)})
