"""The survival curves and the baseline hazard of a Cox model."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.functions.combine import list_of
from rlike.base.language.calls import current_call
from rlike.base.registry import match_arg, r_function, r_method
from rlike.base.values.array import Array
from rlike.base.values.factor import Factor
from rlike.base.values.labels import label_texts
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.formulas.formula import variable_names
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.snapshot import ModelData
from rlike.models.survival.cox_model import CoxModel
from rlike.models.survival.cox_prediction import stratum_codes
from rlike.models.survival.curves import (
    CoxCurves,
    chosen_strata,
    estimate_column,
    survfit,
    with_limits,
)
from rlike.models.survival.frames import offset_of
from rlike.models.survival.kaplan_meier import count_fields, method_number
from rlike.numerics.survival.curves import conditional_survival
from rlike.numerics.survival.partial_likelihood import PartialLikelihood
from rlike.numerics.survival.risk_sets import RiskSets
from rlike.numerics.survival.ties import event_steps

_OLD_TYPES = {
    **dict.fromkeys(("kalbfleisch-prentice", "kaplan-meier"), (1, 1)),
    **dict.fromkeys(("aalen", "breslow", "greenwood", "tsiatis", "exact"), (2, 1)),
    **dict.fromkeys(("efron", "fleming-harrington"), (2, 2)),
}
_INTERACTIONS = (
    "the model contains interactions; the default curve based on columm means of the X matrix "
    "is almost certainly not useful. Consider adding a newdata argument."
)


def _new_subjects(fit: CoxModel, newdata: Any, na_action: Any) -> ModelFrame:
    """The frame of new subjects. It has the strata only if the new data name them."""
    newdata = list_of(newdata) if isinstance(newdata, Vector) else newdata
    terms, given = fit.terms, set(ModelData(newdata).names() or ())
    strata = terms.calling("strata")
    if all(given.issuperset(variable_names(terms.variables[i])) for i in strata):
        return fit.origin.new_frame(fit.frame, newdata, na_action)
    if any(i in strata for term in fit.design.terms.terms for i in term):
        raise RValueError(
            "Models with strata by covariate interaction terms require the strata in newdata"
        )
    variables, texts = zip(
        *(v for i, v in enumerate(zip(terms.variables, terms.texts)) if i not in strata)
    )
    unstratified = replace(terms, variables=variables, texts=texts, terms=())
    return fit.origin.new_frame(replace(fit.frame, terms=unstratified), newdata, na_action)


class _Baseline(NamedTuple):
    """Running totals over the times, for a subject whose linear predictor is `level`."""

    level: float
    log_survival: np.ndarray
    hazard: np.ndarray
    variance: np.ndarray
    means: np.ndarray


def _baseline(fit: CoxModel, sets: RiskSets, efron: bool, direct: bool) -> _Baseline:
    """If `direct`, the curve is a product, and the variance takes Greenwood's form."""
    offset = offset_of(fit.frame)
    predictor = fit.slopes @ fit.covariates + offset
    level = np.average(offset, weights=sets.rows.weights) if direct else predictor.mean()
    likelihood = PartialLikelihood(event_steps(sets, efron), fit.covariates, predictor - level)
    increments, variances = likelihood.increments, likelihood.variances
    logs = -increments
    if direct:
        logs = np.log(conditional_survival(sets, likelihood.scores))
        variances = np.where(increments < 1, variances / (1 - increments), variances)
    totals = map(sets.running_totals, (logs, increments, variances, likelihood.mean_increments()))
    return _Baseline(level, *totals)


def _estimates(
    fit: CoxModel, baseline: _Baseline, x: np.ndarray, offset: np.ndarray, at: Any
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Survival, hazard, and its error after Tsiatis (1981), for pairs of a time and a subject.

    `at` holds positions among the times and among the columns of `x`, which broadcast.
    """
    times, subjects = at
    hazard = baseline.hazard[times]
    risks = np.exp(fit.slopes @ x + offset - baseline.level)[subjects]
    gradients = x[:, subjects] * hazard - baseline.means[:, times]
    spread = (np.tensordot(fit.covariance, gradients, 1) * gradients).sum(axis=0)
    error = np.sqrt(baseline.variance[times] + spread) * risks
    return np.exp(baseline.log_survival[times] * risks), hazard * risks, error


def _curves(fit: CoxModel, newdata: Any, efron: bool, direct: bool, na_action: Any) -> CoxCurves:
    fit.require_own_rows("survfit")
    sets = RiskSets(fit.sets.rows, every_time=True)
    fields, times = count_fields(sets, fit.groups), np.arange(sets.count)
    curves = CoxCurves(**fields, call=current_call(), surv=None, cumhaz=None, newdata=newdata)
    at: Any = (times, np.zeros(1, int))
    if newdata is None:
        if any(len(term) > 1 for term in fit.terms.terms):
            warn(_INTERACTIONS)
        x, names = np.zeros((len(fit.centres), 1)), None
        offset = np.average(offset_of(fit.frame), weights=sets.rows.weights, keepdims=True)
    else:
        frame = _new_subjects(fit, newdata, na_action)
        x, offset, names = fit.centred(frame), offset_of(frame), label_texts(frame.labels)
        if not len(frame):
            raise RValueError("all rows of newdata have missing values")
        if curves.strata is not None and frame.terms.calling("strata"):
            strata = stratum_codes(fit, frame)
            sizes = curves.strata.values[strata]
            rows = np.concatenate([times[curves.stretches()[i]] for i in strata])
            at, curves = (rows, np.arange(len(frame)).repeat(sizes)), chosen_strata(curves, strata)
            curves.strata = Vector(sizes, "integer", names)
        elif len(frame) > 1:
            at = (times[:, None], np.arange(len(frame))[None])
    survival, hazard, error = _estimates(fit, _baseline(fit, sets, efron, direct), x, offset, at)
    curves.surv, curves.cumhaz = estimate_column(survival, names), estimate_column(hazard)
    curves.std_err = curves.std_chaz = estimate_column(error)
    return curves


def _without_censored(curves: CoxCurves) -> CoxCurves:
    kept = curves.n_event.values > 0
    if curves.strata is not None:
        sizes = np.array([kept[rows].sum() for rows in curves.stretches()])
        curves.strata = curves.strata.with_values(sizes)
    rows = np.flatnonzero(kept)
    return replace(curves, **{name: value.take(rows) for name, value in curves.columns().items()})


@r_method(survfit, CoxModel)
def _survfit(
    formula: CoxModel,
    newdata: Any = None,
    se_fit: bool = True,
    conf_int: Any = 0.95,
    *,
    stype: int = 2,
    ctype: int | None = None,
    conf_type: str = "log",
    censor: bool = True,
    na_action: Any = "na.omit",
    type: str | None = None,
) -> Any:
    if type is not None:
        stype, ctype = _OLD_TYPES[match_arg(type, _OLD_TYPES, "type")]
    direct = method_number(stype, "stype") == 1
    efron = formula.method == "efron" if ctype is None else method_number(ctype, "ctype") == 2
    curves = _curves(formula, newdata, efron and not direct, direct, na_action)
    curves = curves if censor else _without_censored(curves)
    if not se_fit:
        return replace(curves, std_err=None, std_chaz=None)
    curves = with_limits(replace(curves, logse=True), curves.std_err.values, conf_int, conf_type)
    return replace(curves, conf_int=None, conf_type=None) if curves.lower is None else curves


@r_function("basehaz", package="survival")
def basehaz(fit: Any, newdata: Any = None, centered: bool = True) -> Any:
    """R's `basehaz`: the cumulative hazard at the covariates' means or, if not `centered`, at zero.

    >>> fit = coxph("Surv(futime, fustat) ~ age", data=data("ovarian", package="survival"))
    >>> basehaz(fit).r[1:2, :]
          hazard time
    1 0.01205169   59
    2 0.02647352  115
    """
    if not isinstance(fit, CoxModel):
        raise RTypeError("must be a coxph object")
    curves = _curves(fit, newdata, fit.method == "efron", False, "na.omit")
    hazard = curves.cumhaz
    if newdata is None and not centered:
        hazard = hazard * float(np.exp(-fit.slopes @ fit.centres))
    columns: dict[str, Any] = {"hazard": hazard}
    if isinstance(hazard, Array):
        columns = {f"hazard.{n}": v for n, v in zip(curves.surv.names_along(1), hazard.values.T)}
    columns["time"] = curves.time
    if (strata := curves.strata) is not None:
        columns["strata"] = Factor.from_codes(
            np.arange(len(strata)).repeat(strata.values), strata.names
        )
    return new_frame(columns)
