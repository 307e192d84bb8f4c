"""The residuals of a Cox model."""

from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_method
from rlike.base.values.array import Array
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.models import generics
from rlike.models.survival.cox_model import CoxModel, NullCoxModel
from rlike.models.survival.cox_prediction import term_predictions
from rlike.models.survival.per_row import per_row

_OF_ANY_MODEL = ("martingale", "deviance")
_FROM_SCORES = ("score", "schoenfeld", "dfbeta", "dfbetas", "scaledsch")
_TYPES = (*_OF_ANY_MODEL, *_FROM_SCORES, "partial")


def _schoenfeld(fit: CoxModel, scaled: bool, weighted: bool) -> Any:
    events, rows = fit.sets.events_in_order, fit.sets.rows
    values = fit.likelihood_at(fit.predictor).schoenfeld_residuals(events).T
    if weighted:
        values = values * rows.weights[events, None]
    if scaled:
        values = len(events) * values @ fit.solution.variance + fit.slopes
    times = Vector(rows.stop[events]).texts()
    if values.shape[1] == 1:
        return Vector(values[:, 0], "double", times)
    return Array(values, "double", (times, fit.design.names[1:]))


def _scores(fit: CoxModel, type: str) -> np.ndarray:
    values, variance = fit.likelihood_at(fit.predictor).score_residuals(), fit.solution.variance
    if type != "score":
        values = variance @ values
    if type == "dfbetas":
        values /= np.sqrt(variance.diagonal())[:, None]
    return values[0] if len(values) == 1 else values


def _deviance(fit: CoxModel, martingale: Vector, collapse: Any) -> Vector:
    events = per_row(fit.frame, fit.sets.rows.dead * 1.0, collapse).values
    errors = martingale.values
    half = errors + np.where(events == 0, 0, events * np.log(events - errors))
    return martingale.with_values(np.sign(errors) * np.sqrt(-2 * half))


@r_method(generics.residuals, CoxModel)
def _residuals(
    object: CoxModel, type: str = "martingale", collapse: Any = None, weighted: bool | None = None
) -> Any:
    object.require_own_rows("residuals")
    type, frame = match_arg(type, _TYPES, "type"), object.frame
    if isinstance(object, NullCoxModel) and type not in _OF_ANY_MODEL:
        raise RValueError(f"'{type}' residuals are not defined for a null model")
    if object.method == "exact" and type in _FROM_SCORES:
        raise RValueError(f"{type} residuals are not available for the exact method")
    weighted = type.startswith("dfbeta") if weighted is None else weighted
    if type in ("schoenfeld", "scaledsch"):
        if collapse is not None and collapse is not False:
            raise RValueError("Schoenfeld residuals belong to events, and cannot be collapsed")
        return _schoenfeld(object, type == "scaledsch", weighted)
    weights = object.sets.rows.weights if weighted else 1
    if type in ("score", "dfbeta", "dfbetas"):
        names = object.design.names[1:] if type == "score" else None
        return per_row(frame, _scores(object, type) * weights, collapse, names)
    martingale = per_row(frame, object.martingale * weights, collapse)
    if type == "partial":
        parts = term_predictions(object, frame, object.covariates, None, False, collapse)
        return parts.with_values(parts.values + martingale.values[:, None])
    return _deviance(object, martingale, collapse) if type == "deviance" else martingale
