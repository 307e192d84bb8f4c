"""How often a predictor puts pairs of responses in the right order."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from rlike.base.language.calls import argument_label, current_call, dots_nodes
from rlike.base.printing.arrays import array_lines
from rlike.base.protocol import render
from rlike.base.registry import generic, match_arg, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.formatting.numbers import format_number
from rlike.formulas.design import design_of
from rlike.formulas.formula import Formula
from rlike.formulas.model_call import frame_of
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.omission import Omission, omission_note
from rlike.models import generics
from rlike.models.model import Model, call_lines
from rlike.models.survival.cox_model import PAIR_KINDS, CoxModel
from rlike.models.survival.frames import (
    RowsOmitted,
    cluster_codes,
    covariate_terms,
    follow_up,
    offset_of,
    strata_of,
)
from rlike.models.survival.surv import SurvivalTimes
from rlike.models.survival.wording import count_line, warn_of_random_data, warn_unlike_r
from rlike.numerics.rounding import round_decimals
from rlike.numerics.survival.concordance import count_pairs, null_variance, time_emphasis
from rlike.numerics.survival.risk_sets import FollowUp, RiskSets, cluster_sums, merge_near_ties
from rlike.settings import settings
from rlike.syntax.deparse import label
from rlike.syntax.tree import Call, Name

_MOST_STRATA_SHOWN = 10


@dataclass(eq=False, repr=False)
class Concordance(RowsOmitted):
    """`var` is the jackknife's variance; `cvar` holds only if there is no association."""

    concordance: Any
    count: Any
    n: Integer
    var: Any
    cvar: Any
    omitted: Omission | None
    call: Call
    r_class = ("concordance",)
    r_fields = ("concordance", "count", "n", "var", "cvar", "na.action", "call")


class _Options(NamedTuple):
    """Which pairs count, and how much."""

    timefix: bool
    ymin: float | None
    ymax: float | None
    timewt: str


def _rows(frame: ModelFrame, groups: Factor | None, timefix: bool) -> FollowUp:
    """Any other response than survival times is taken as times with no censoring."""
    y = frame.response
    if isinstance(y, SurvivalTimes) or not len(frame):
        return follow_up(frame, groups, timefix, "concordance")
    ranked = isinstance(y, Factor) and (y.ordered or len(y.levels) == 2)
    if y is None or y.values.size != len(frame) or (isinstance(y, Factor) and not ranked):
        kinds = "a numeric vector, survival object, or an orderable factor"
        raise RTypeError(f"left hand side of the formula must be {kinds}")
    values, ones = as_doubles(y.codes if ranked else y).ravel(), np.ones(len(frame))
    codes, weights = None if groups is None else groups.codes, frame.weights
    values = merge_near_ties(values) if timefix else values
    return FollowUp(None, values, ones > 0, codes, ones if weights is None else weights)


def _weighted_times(
    frame: ModelFrame, groups: Factor | None, options: _Options
) -> tuple[RiskSets, np.ndarray]:
    """The risk sets, and what a pair counts at each of their times."""
    rows = _rows(frame, groups, options.timefix)
    rule = match_arg(options.timewt, ("n", "S", "S/G", "n/G2", "I"), "timewt")
    if rule != "n" and not isinstance(frame.response, SurvivalTimes):
        raise RValueError("timewt applies only to survival times")
    if rows.start is not None and rule not in ("n", "I"):
        raise UnsupportedError(f'timewt="{rule}" is not supported for (start, stop] data')
    if options.ymin is not None:
        rows = rows._replace(stop=np.maximum(rows.stop, as_number(options.ymin, "ymin")))
    sets = RiskSets(rows)
    last = np.inf if options.ymax is None else as_number(options.ymax, "ymax")
    if last < np.inf and groups is not None and len(groups.levels) > _MOST_STRATA_SHOWN:
        warn_unlike_r(f"with 'ymax' it loses pairs in more than {_MOST_STRATA_SHOWN} strata")
    return sets, time_emphasis(sets, rule) * (sets.times <= last)


def _concordance(
    frame: ModelFrame, risks: list[np.ndarray], names: list[str], options: _Options, method: str
) -> Concordance:
    """A higher risk should go with a smaller response."""
    groups = strata_of(frame)
    sets, emphasis = _weighted_times(frame, groups, options)
    clusters = cluster_codes(frame.extra("cluster"))
    found = [count_pairs(sets, risk, emphasis) for risk in risks]
    counts = np.array([pairs.counts.sum(axis=1) for pairs in found])
    influence = cluster_sums(np.array([pairs.influence for pairs in found]), clusters)
    compared = 2 * counts[:, :3].sum(axis=1)
    null_variances = np.array([null_variance(sets, risk, emphasis) for risk in risks])
    result = Concordance(
        concordance=Vector([pairs.concordance for pairs in found], "double", names),
        count=Array(counts, "double", (names, PAIR_KINDS)),
        n=Integer(len(frame)),
        var=Array(influence @ influence.T),
        cvar=Vector(null_variances / compared**2),
        omitted=frame.omitted,
        call=Call(Name(f"concordance.{method}"), current_call().arguments),
    )
    if len(risks) > 1:
        return result
    count = result.count[0]
    if groups is not None and 1 < len(groups.levels) <= _MOST_STRATA_SHOWN:
        count = Array(found[0].counts.T, "double", (groups.levels, PAIR_KINDS))
    return replace(
        result,
        concordance=result.concordance[0],
        count=count,
        var=result.var[0, 0],
        cvar=result.cvar[0],
    )


@generic(
    "concordance", package="survival", quoted=("subset", "weights", "cluster"), formulas=("object",)
)
def concordance(object: Any, *args: Any, **options: Any) -> Any:
    """R's `concordance`, of a formula or of fitted models.

    >>> fit = coxph("Surv(time, status) ~ age + sex", data=data("lung", package="survival"))
    >>> show(concordance(fit).concordance)
    [1] 0.602853
    """
    raise generics.no_method("concordance", object)


@r_method(concordance, str)
@r_method(concordance, Formula)
def _of_formula(
    object: Any,
    data: Any = None,
    weights: Any = None,
    subset: Any = None,
    na_action: Any = None,
    cluster: Any = None,
    ymin: float | None = None,
    ymax: float | None = None,
    timewt: str = "n",
    *,
    reverse: bool = False,
    timefix: bool = True,
) -> Concordance:
    warn_of_random_data(current_call())
    frame = frame_of(object, data, subset, na_action, weights=weights, cluster=cluster)
    if frame.terms.offsets or frame.terms.calling("cluster"):
        raise RValueError("the formula cannot have an offset or a cluster() term; use cluster=")
    design = design_of(frame, None, covariate_terms(frame.terms, True))
    if design.width == 1:
        raise RValueError("the formula has no predictor")
    x = design.matrix(frame).T[1:]
    options = _Options(timefix, ymin, ymax, timewt)
    return _concordance(frame, list(x if reverse else -x), design.names[1:], options, "formula")


def _risk(fit: Model, frame: ModelFrame) -> np.ndarray:
    """The linear predictor, summed so that equal rows tie. Only for Cox does it mean risk."""
    if frame.terms.calling("tt"):
        raise UnsupportedError("concordance is not defined for models with tt() terms")
    if isinstance(fit, CoxModel) and frame is fit.frame:
        return fit.predictor
    is_cox, total = isinstance(fit, CoxModel), offset_of(frame).copy()
    coefficients = np.nan_to_num(as_doubles(generics.coef(fit)))
    columns = fit.design.matrix(frame).T
    for coefficient, column in zip(coefficients, columns[1:] if is_cox else columns, strict=True):
        total += coefficient * column
    return total if is_cox else -total


@r_method(concordance, Model)
def _of_models(
    object: Model,
    *others: Any,
    newdata: Any = None,
    ymin: float | None = None,
    ymax: float | None = None,
    timewt: str = "n",
    timefix: bool = True,
) -> Concordance:
    fits = [object, *others]
    if not all(isinstance(fit, Model) and fit.r_class[-1] == object.r_class[-1] for fit in fits):
        raise RTypeError("all the models must be of the same kind")
    frames = [
        f.frame if newdata is None else f.origin.new_frame(f.frame, newdata, "na.omit", True)
        for f in fits
    ]
    if not all(
        np.array_equal(frame.response.values, frames[0].response.values) for frame in frames
    ):
        raise RValueError("all models must have the same response and sample size")
    names = [argument_label("object"), *map(label, dots_nodes())]
    result = _concordance(
        frames[0],
        list(map(_risk, fits, frames)),
        names,
        _Options(timefix, ymin, ymax, timewt),
        object.r_class[-1],
    )
    result.omitted = None
    return result


@r_method(generics.coef, Concordance)
def _coef(object: Concordance) -> Any:
    return object.concordance


@r_method(generics.vcov, Concordance)
def _vcov(object: Concordance) -> Any:
    return object.var


@render.register(Concordance)
def _lines(x: Concordance, digits: int | None = None) -> list[str]:
    digits = max(1, settings.digits - 3) if digits is None else digits
    lines = [*call_lines(x.call), "", count_line(x.n, omission_note(x.omitted))]
    if isinstance(x.concordance, Vector):
        values = np.transpose([x.concordance.values, np.sqrt(x.var.values.diagonal())])
        names = x.concordance.labels, ("concordance", "se")
        lines += [*array_lines(Array(round_decimals(values, digits), "double", names)), ""]
    else:
        estimate, error = (format_number(value, digits) for value in (x.concordance, x.var**0.5))
        lines.append(f"Concordance= {estimate} se= {error}")
    return lines + render(x.count.with_values(round_decimals(x.count.values, 2)))
