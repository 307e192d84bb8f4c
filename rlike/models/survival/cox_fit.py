"""Fitting a Cox model: `coxph`, its settings, and its checks and warnings."""

import math
import sys
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import RList, named_list
from rlike.base.values.scalars import Integer
from rlike.errors import RValueError, warn
from rlike.formulas.design import design_of
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.terms import Terms
from rlike.models.survival.cox_model import CoxModel, NullCoxModel
from rlike.models.survival.frames import (
    control_settings,
    covariate_terms,
    follow_up,
    row_clusters,
    strata_of,
    survival_terms,
    wants_robust_variance,
)
from rlike.models.survival.time_transform import in_risk_sets
from rlike.numerics.survival.cox import Control, centre, solve_cox
from rlike.numerics.survival.risk_sets import FollowUp, RiskSets
from rlike.numerics.survival.ties import event_steps
from rlike.syntax.tree import Call, Name, Node

_DEFAULT_CONTROL = Control(1e-9, sys.float_info.epsilon**0.75, 20, math.sqrt(1e-9), True)
_HUGE_PREDICTOR = 500  # beyond it, R suspects an unconverged fit of diverging
_LARGEST_EXPONENT = math.log(sys.float_info.max)


@r_function("coxph.control", package="survival")
def coxph_control(
    eps: float = _DEFAULT_CONTROL.eps,
    toler_chol: float = _DEFAULT_CONTROL.toler_chol,
    iter_max: int = _DEFAULT_CONTROL.iter_max,
    toler_inf: float | None = None,
    *,
    timefix: bool = True,
) -> RList:
    """R's `coxph.control`. `coxph` also takes these arguments directly.

    >>> coxph_control(iter_max=50).iter_max
    50
    """
    eps, toler_chol = as_number(eps, "eps"), as_number(toler_chol, "toler.chol")
    if not as_number(iter_max, "iter.max") >= 0:
        raise RValueError("Invalid value for iterations")
    if not eps > 0:
        raise RValueError("Invalid convergence criteria")
    if eps <= toler_chol:
        warn("For numerical accuracy, tolerance should be < eps")
    toler_inf = math.sqrt(eps) if toler_inf is None else as_number(toler_inf, "toler.inf")
    if not toler_inf > 0:
        raise RValueError("The inf.warn setting must be >0")
    values = eps, toler_chol, Integer(iter_max), toler_inf, bool(timefix)
    return named_list({name.replace("_", "."): v for name, v in zip(Control._fields, values)})


def _control(arguments: dict[str, Any]) -> Control:
    chosen = control_settings(arguments, Control._fields)
    return Control(*coxph_control(**chosen)) if chosen else _DEFAULT_CONTROL


def _is_robust(frame: ModelFrame, rows: FollowUp, robust: bool | None) -> bool:
    if robust is None:
        return wants_robust_variance(frame, rows)
    if robust and rows.start is not None and row_clusters(frame) is None:
        raise RValueError("one of cluster or id is needed")
    if not robust and frame.extra("cluster") is not None:
        warn("cluster specified with robust=FALSE, cluster ignored")
        del frame.columns["(cluster)"]
    return bool(robust)


def _check_rows(frame: ModelFrame, rows: FollowUp, ties: str) -> None:
    if not np.isfinite(frame.response.values).all():
        raise RValueError("the survival times must be finite")
    if frame.weights is not None and not (rows.weights > 0).all():
        raise RValueError("Invalid weights, must be >0")
    if ties == "exact" and (rows.weights != 1).any():
        raise RValueError("Case weights are not supported for the exact method")
    if frame.offset is not None and not (np.abs(frame.offset) < _LARGEST_EXPONENT).all():
        raise RValueError("offsets must lead to a finite risk score")


def _start(init: Any, x: np.ndarray) -> np.ndarray:
    if init is None:
        return np.zeros(len(x))
    start = as_doubles(init, "init").ravel()
    if len(start) != len(x):
        raise RValueError("wrong length for init argument")
    if not (start @ x < _LARGEST_EXPONENT).all():
        raise RValueError("initial values lead to overflow or underflow of the exp function")
    return start


def fit_cox(origin: ModelCall, frame: ModelFrame, terms: Terms) -> CoxModel:
    """Fit some of a frame's terms, with the call's settings."""
    given, groups, size = origin.arguments, strata_of(frame), Integer(len(frame))
    control = _control(given)
    ties = match_arg(given["method"] or given["ties"], ("efron", "breslow", "exact"), "ties")
    rows = follow_up(frame, groups, control.timefix)
    _check_rows(frame, rows, ties)
    robust = _is_robust(frame, rows, given["robust"])
    if terms.calling("tt"):
        frame, groups = in_risk_sets(frame, rows, origin)
        rows = follow_up(frame, groups, timefix=False)
    design = design_of(frame, None, covariate_terms(terms, True))
    x, sets = design.matrix(frame).T[1:], RiskSets(rows)
    if not sets.count:
        frame.omitted = None  # R's fit of no events forgets them
    robust = robust and bool(len(x) and sets.count)
    if robust and ties == "exact":
        raise RValueError("dfbeta residuals are not available for the exact method")
    centres, scales = centre(x, rows, as_doubles(given["nocenter"], "nocenter").tolist())
    if not np.isfinite(centres).all():
        raise RValueError("data contains an infinite predictor")
    start, steps = _start(given["init"], x), event_steps(sets, ties == "efron")
    offset = 0.0 if frame.offset is None else frame.offset - frame.offset.mean()
    solution = solve_cox(steps, x, scales, offset, start, ties == "exact", control)
    kind = CoxModel if len(x) else NullCoxModel
    return kind(
        origin,
        frame,
        design,
        n=size,
        sets=sets,
        groups=groups,
        covariates=x,
        centres=centres,
        start=start,
        solution=solution,
        method=ties,
        control=control,
        is_robust=robust,
    )


def _warn_of_divergence(fit: CoxModel) -> None:
    solution, control = fit.solution, fit.control
    steps, sizes = np.abs(solution.variance.dot(solution.score)), np.abs(solution.coefficients)
    if not solution.converged:
        warn("Ran out of iterations and did not converge")
        is_huge = fit.predictor.max() > _HUGE_PREDICTOR
        if is_huge and fit.sets.entry is None and fit.method != "exact":
            warn("one or more coefficients may be infinite")
        return
    counting = fit.sets.entry is not None and fit.method != "exact"
    tolerated = control.toler_inf * (sizes + 1 if counting else sizes)
    diverging = (steps > control.eps) & (steps > tolerated)
    if diverging.any():
        numbers = ",".join(map(str, np.flatnonzero(diverging) + 1))
        what = "beta" if counting or fit.method == "exact" else "coefficient"
        warn(f"Loglik converged before variable  {numbers} ; {what} may be infinite. ")


def _bare_names(nodes: Iterable[Node]) -> Iterator[str]:
    """The variables that R finds: through sums, products and calls of one argument."""
    for node in nodes:
        if isinstance(node, Name):
            yield node.id
        elif isinstance(node, Call) and (len(node.operands) == 1 or node.name in ("+", "-", "*")):
            yield from _bare_names(node.operands)


def _warn_of_shared_variable(terms: Terms) -> None:
    response = terms.variables[0]
    used = {i for term in terms.terms for i in term}.union(terms.offsets)
    left = _bare_names(getattr(response, "operands", ()))
    if set(left).intersection(_bare_names(terms.variables[i] for i in used)):
        warn("a variable appears on both the left and right sides of the formula")


@r_function("coxph", package="survival", quoted=("subset", "weights", "id", "cluster", "tt"))
def coxph(
    formula: Any,
    data: Any = None,
    weights: Any = None,
    subset: Any = None,
    na_action: Any = None,
    init: Any = None,
    control: Any = None,
    ties: str = "efron",
    singular_ok: bool = True,
    robust: bool | None = None,
    model: bool = False,
    x: bool = False,
    y: bool = True,
    tt: Any = None,
    *,
    method: str | None = None,
    id: Any = None,
    cluster: Any = None,
    nocenter: Any = (-1, 0, 1),
    eps: float | None = None,
    toler_chol: float | None = None,
    iter_max: int | None = None,
    toler_inf: float | None = None,
    timefix: bool | None = None,
) -> CoxModel:
    """R's `coxph`: Cox's proportional hazards model.

    `weights`, `subset`, `id`, `cluster` and `tt` take R text or values. `tt` is a function of
    a covariate and the time, or a list with one for each `tt()` term.

    >>> lung = data("lung", package="survival")
    >>> coxph("Surv(time, status) ~ sex", data=lung)
    Call:
    coxph(formula = Surv(time, status) ~ sex, data = lung)
    <BLANKLINE>
           coef exp(coef) se(coef)      z       p
    sex -0.5310    0.5880   0.1672 -3.176 0.00149
    <BLANKLINE>
    Likelihood ratio test=10.63  on 1 df, p=0.001111
    n= 228, number of events= 165
    """
    origin = ModelCall.capture(coxph, **locals())
    terms = survival_terms(origin)
    frame = origin.frame(("weights", "id", "cluster"), terms, drop_unused_levels=False)
    fit = fit_cox(origin, frame, terms)
    _warn_of_shared_variable(terms)
    if fit.method == "exact" and fit.sets.entry is not None:
        warn("R returns these numbers as a bare list, when ties are exact on (start, stop] data")
    if fit.control.iter_max > 1:
        _warn_of_divergence(fit)
    if not singular_ok and not fit.estimable.all():
        numbers = " ".join(map(str, np.flatnonzero(~fit.estimable) + 1))
        raise RValueError(f"X matrix deemed to be singular; variable {numbers}")
    return fit
