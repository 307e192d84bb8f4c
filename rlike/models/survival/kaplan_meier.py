"""`survfit` of a formula."""

from dataclasses import replace
from typing import Any

import numpy as np

from rlike.base.language.calls import current_call
from rlike.base.registry import match_arg, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.factor import Factor
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.formulas.formula import Formula
from rlike.formulas.model_call import frame_of
from rlike.formulas.model_frame import ModelFrame
from rlike.models.survival.curves import COUNTS, SurvivalCurves, survfit, with_limits
from rlike.models.survival.frames import (
    cluster_codes,
    follow_up,
    groups_of,
    row_clusters,
    survival_response,
    wants_robust_variance,
)
from rlike.numerics.survival.curves import counts, product_limit
from rlike.numerics.survival.risk_sets import FollowUp, RiskSets

_OLD_TYPES = {"kaplan-meier": (1, 1), "fleming-harrington": (2, 1), "fh2": (2, 2)}
_IN_DOTS = ("se_fit", "conf_int", "conf_type", "conf_lower", "type", "start_time")


def count_fields(sets: RiskSets, groups: Factor | None) -> dict[str, Any]:
    """The fields of curves that describe the sample: its times, sizes and strata."""
    fields: dict[str, Any] = dict(zip(COUNTS, map(Vector, (sets.times, *counts(sets)))))
    if groups is None or len(groups.levels) == 1:
        return fields | {"n": Vector([len(sets.last)], "integer")}
    sizes = Vector(np.bincount(sets.strata), "integer", groups.levels)
    return fields | {"n": Vector(np.bincount(groups.codes)), "strata": sizes}


def method_number(value: Any, name: str) -> int:
    """The `stype` or the `ctype` of curves."""
    if as_number(value, name) not in (1, 2):
        raise RValueError(f"{name} must be 1 or 2")
    return int(as_number(value, name))


def _jackknife_clusters(frame: ModelFrame, rows: FollowUp, robust: bool | None) -> Any:
    """The clusters of a robust variance, or None for the usual one."""
    clusters = row_clusters(frame)
    if not (wants_robust_variance(frame, rows) if robust is None else robust):
        return None
    return np.arange(len(frame)) if clusters is None else clusters


def _subject_counts(frame: ModelFrame, sets: RiskSets) -> Vector | None:
    subjects = cluster_codes(frame.extra("id"))
    if subjects is None:
        return None
    return Vector(
        np.bincount(np.unique(sets.strata[sets.last] * len(frame) + subjects) // len(frame))
    )


def _still_followed(frame: ModelFrame, time: float) -> ModelFrame:
    kept = np.flatnonzero(survival_response(frame).values[:, -2] >= time)
    if not len(kept):
        raise RValueError("start.time is greater than all time points.")
    return frame.take(kept)


def _earliest_time(rows: FollowUp) -> float:
    return float(min(0, rows.stop.min()) if rows.start is None else rows.start.min())


def _unweighted_counts(rows: FollowUp) -> Array | None:
    if (rows.weights == 1).all():
        return None
    found = counts(RiskSets(rows._replace(weights=np.ones(len(rows.stop))), every_time=True))
    return Array(np.transpose(found), "double", (None, ("nrisk", "nevent", "ncensor")))


def _lower_errors(curves: SurvivalCurves, sets: RiskSets, usual: np.ndarray) -> np.ndarray:
    """Errors for a lower limit that also falls at censorings: Peto's, or Dorey and Korn's."""
    at_risk = curves.n_risk.values
    if curves.conf_lower == "peto":
        return np.where(np.isinf(usual), usual, np.sqrt((1 - curves.surv.values) / at_risk))
    marks = np.where(sets.deaths > 0, np.arange(sets.count), 0)
    return usual * np.sqrt(at_risk[sets.runs.accumulate(marks, False, np.maximum)] / at_risk)


@r_method(survfit, str)
@r_method(survfit, Formula)
def _survfit(
    formula: Any,
    data: Any = None,
    weights: Any = None,
    subset: Any = None,
    na_action: Any = None,
    stype: int = 1,
    ctype: int = 1,
    id: Any = None,
    cluster: Any = None,
    robust: bool | None = None,
    timefix: bool = True,
    error: str = "greenwood",
    *,
    se_fit: bool = True,
    conf_int: Any = 0.95,
    conf_type: str = "log",
    conf_lower: str = "usual",
    type: str | None = None,
    start_time: float | None = None,
) -> SurvivalCurves:
    frame = frame_of(formula, data, subset, na_action, weights=weights, id=id, cluster=cluster)
    match_arg(error, ("greenwood",), "error")  # the one that R still computes
    conf_lower = match_arg(conf_lower, ("usual", "peto", "modified"), "conf.lower")
    if start_time is not None:
        start_time = as_number(start_time, "start.time")
        frame = _still_followed(frame, start_time)
    clustered = frame.terms.calling("cluster")
    for variable in clustered:
        frame.columns["(cluster)"] = frame.columns[frame.terms.names[variable]]
    groups = groups_of(frame, clustered)
    rows = follow_up(frame, groups, timefix, "survfit")
    if (rows.weights < 0).any():
        raise RValueError("weights must be non-negative")
    if type is not None:
        stype, ctype = _OLD_TYPES[match_arg(type, _OLD_TYPES, "type")]
    direct, spread = method_number(stype, "stype") == 1, method_number(ctype, "ctype") == 2
    sets, clusters = RiskSets(rows, every_time=True), _jackknife_clusters(frame, rows, robust)
    if (spread or not direct) and clusters is not None:
        raise UnsupportedError("a robust variance needs stype=1 and ctype=1; or set robust=False")
    fields = count_fields(sets, groups)
    found = product_limit(sets, fields["n_risk"].values, direct, spread, clusters)
    curves = SurvivalCurves(
        **fields,
        call=current_call(in_dots=_IN_DOTS),
        surv=Vector(found.survival),
        cumhaz=Vector(found.hazard),
        type=frame.response.censoring,
        t0=_earliest_time(rows) if start_time is None else start_time,
        counts=_unweighted_counts(rows),
        n_id=_subject_counts(frame, sets),
        omitted=frame.omitted,
    )
    if not se_fit:
        return curves
    curves.logse, log_error = clusters is None, found.log_error
    if not curves.logse:
        log_error = np.where(found.survival > 0, log_error, 0)
    curves.std_err = Vector(log_error if curves.logse else log_error * found.survival)
    curves.std_chaz = Vector(found.hazard_error)
    curves = with_limits(curves, log_error, conf_int, conf_type)
    if conf_lower != "usual":
        curves.conf_lower = conf_lower
        errors = _lower_errors(curves, sets, log_error)
        curves.lower = with_limits(replace(curves), errors, conf_int, conf_type).lower
    return curves
