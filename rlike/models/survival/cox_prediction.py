"""Predictions from a Cox model."""

from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_method
from rlike.base.values.labels import as_labels
from rlike.base.values.lists import named_list
from rlike.base.values.subscripts import existing
from rlike.errors import RValueError
from rlike.formulas.model_frame import ModelFrame
from rlike.models import generics
from rlike.models.survival.cox_model import CoxModel
from rlike.models.survival.frames import offset_of, strata_of
from rlike.models.survival.per_row import per_row
from rlike.models.survival.wording import warn_unlike_r
from rlike.numerics.survival.risk_sets import sums_by

_TYPES = ("lp", "risk", "expected", "terms", "survival")


def stratum_codes(fit: Any, frame: ModelFrame) -> np.ndarray:
    """Each row's place among the fit's strata, or -1 if it is NA."""
    groups = strata_of(frame)
    if fit.groups is None or groups is None:
        return np.zeros(len(frame), np.intp)
    places = {level: i for i, level in enumerate(fit.groups.levels)}
    if not places.keys() >= set(groups.levels):
        raise RValueError("New data has a strata not found in the original model")
    return np.array([*map(places.get, groups.levels), -1])[groups.codes]


def variances_along(x: np.ndarray, covariance: np.ndarray) -> np.ndarray:
    """The variance of the coefficients' product with each column of `x`."""
    return np.asarray((covariance @ x * x).sum(axis=0))


def _with_errors(fit: Any, errors: Any) -> Any:
    return named_list({"fit": fit, "se.fit": errors})


def term_predictions(
    fit: CoxModel, frame: ModelFrame, x: np.ndarray, terms: Any, se_fit: bool, collapse: Any
) -> Any:
    """Each term's part in the linear predictor."""
    names, coefficients = list(fit.term_columns), fit.slopes
    if terms is not None:
        chosen = existing(terms, len(names), as_labels(names))
        if (chosen < 0).any():
            raise RValueError("a name given in the terms argument not found in the model")
        names = [names[i] for i in chosen]
    columns = [fit.term_columns[name] for name in names]
    parts = np.array([coefficients[at] @ x[at] for at in columns]).reshape(-1, len(frame))
    result = per_row(frame, parts, collapse, names)
    result.attrs = {"constant": float(coefficients @ fit.centres)}
    if not se_fit:
        return result
    variances = np.array([variances_along(x[at], fit.covariance[np.ix_(at, at)]) for at in columns])
    return _with_errors(result, _roots(per_row(frame, variances, collapse, names)))


def _roots(variances: Any) -> Any:
    return variances.with_values(np.sqrt(variances.values))


def _expected(fit: CoxModel, frame: ModelFrame, x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The cumulative hazard over each row's follow-up, and its variance."""
    baseline, strata = fit.likelihood_at(fit.predictor), stratum_codes(fit, frame)
    steps = np.vstack([baseline.increments, baseline.variances, baseline.mean_increments()])
    totals = fit.sets.running_totals(steps)
    times = frame.response.values[:, :-1].T
    if len(times) != (1 if fit.sets.entry is None else 2):
        raise RValueError("New data has a different survival type than the model")
    if frame is fit.frame:  # whose near ties were merged
        rows = fit.sets.rows
        times = [rows.stop] if rows.start is None else [rows.start, rows.stop]
    hazards, variances = [], []
    for time in times:
        hazard, variance, *means = totals[:, fit.sets.latest(time, strata)]
        hazards.append(np.where(np.isnan(time) | (strata < 0), np.nan, hazard))
        gradient = hazard * x - np.reshape(means, x.shape)
        variances.append(variance + variances_along(gradient, fit.covariance))
    shift = np.log(baseline.scores.max()) - fit.predictor.max()
    risks = np.exp(fit.solution.coefficients @ x + offset_of(frame) + shift)
    expected = np.diff(hazards, axis=0, prepend=0)[-1] * risks
    variance = np.diff(variances, axis=0, prepend=0)[-1] * risks**2
    return expected, np.where(np.isnan(expected), expected, variance)


def _absolute(
    fit: CoxModel, frame: ModelFrame, x: np.ndarray, type: str, se_fit: bool, collapse: Any
) -> Any:
    own = frame is fit.frame
    if fit.terms.offsets and not own:
        warn_unlike_r("it adds the offset to the risk score, and not to its logarithm")
    if not own and not fit.estimable.all():
        warn_unlike_r("an aliased coefficient makes all of its predictions NA")
    values, variances = _expected(fit, frame, x) if se_fit or not own else (np.empty(0), 0)
    if own:
        values = fit.sets.rows.dead - fit.martingale
    if type == "survival":
        values = np.exp(-values)
        variances = variances * values**2
    result = per_row(frame, values, collapse, named=own)
    if not se_fit:
        return result
    errors = per_row(frame, np.asarray(variances), collapse, named=own and type == "survival")
    return _with_errors(result, _roots(errors))


def _from_reference(fit: CoxModel, frame: ModelFrame, x: np.ndarray, reference: str) -> Any:
    """Covariates measured from another origin than the fit's centres; None if there is no other."""
    if reference == "zero" and fit.centres.any():
        return x + fit.centres[:, None]
    if reference != "strata" or fit.groups is None:
        return None
    codes, weights, count = fit.groups.codes, fit.sets.rows.weights, len(fit.groups.levels) + 1
    means = sums_by(codes, fit.covariates * weights, count) / sums_by(codes, weights, count)
    return x - means[:, stratum_codes(fit, frame)]


@r_method(generics.predict, CoxModel)
def _predict(
    object: CoxModel,
    newdata: Any = None,
    type: str = "lp",
    se_fit: bool = False,
    na_action: Any = "na.pass",
    terms: Any = None,
    collapse: Any = None,
    reference: str | None = None,
) -> Any:
    object.require_own_rows("predict")
    type = match_arg(type, _TYPES, "type")
    reference = reference or ("sample" if type == "terms" else "strata")
    reference = match_arg(reference, ("strata", "sample", "zero"), "reference")
    frame, x, absolute = object.frame, object.covariates, type in ("expected", "survival")
    if newdata is not None:
        frame = object.origin.new_frame(object.frame, newdata, na_action, absolute)
        x = object.centred(frame)
    if absolute:
        return _absolute(object, frame, x, type, se_fit, collapse)
    moved = _from_reference(object, frame, x, reference)
    x = x if moved is None else moved
    if type == "terms":
        result = term_predictions(object, frame, x, terms, se_fit, collapse)
        if reference != "sample":
            (result[0] if se_fit else result).attrs = {}
        return result
    recomputed = se_fit or moved is not None
    values = object.slopes @ x + offset_of(frame)
    if recomputed:  # R then centres the offset too
        values -= offset_of(object.frame).mean()
    elif newdata is None:
        values = object.predictor.copy()
    values = np.exp(values) if type == "risk" else values
    result = per_row(frame, values, collapse, named=recomputed or newdata is not None)
    if not se_fit:
        return result
    variances = variances_along(x, object.covariance) * (values if type == "risk" else 1)
    return _with_errors(result, _roots(per_row(frame, variances, collapse)))
