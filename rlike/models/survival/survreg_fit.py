"""Fitting a parametric survival model: `survreg` and its settings."""

from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import RList, named_list
from rlike.errors import RValueError, warn
from rlike.formulas.design import design_of
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.terms import Terms
from rlike.models.survival.frames import (
    control_settings,
    covariate_terms,
    strata_of,
    survival_response,
    survival_terms,
)
from rlike.models.survival.survreg_model import FAMILIES, ParametricModel, dist_of, regression_of
from rlike.models.survival.wording import warn_unlike_r
from rlike.numerics.survival.location_scale import maximise

_CONTROLS = ("maxiter", "rel_tolerance", "toler_chol", "iter_max")
_NULL_ITERATIONS = 20
_CONSTANT = 1e-14  # a spread below this share of the mean is only rounding


def _standardising(x: np.ndarray, intercept: bool) -> np.ndarray:
    """The matrix that centres and scales the covariates, so that none looks redundant by size."""
    centres = np.zeros(len(x))
    if intercept:
        centres[1:] = x[1:].mean(axis=1)
    spreads = np.sqrt(((x - centres[:, None]) ** 2).mean(axis=1))
    is_indicator = ((x == 0) | (x == 1)).all(axis=1)  # which R does not scale
    spreads[is_indicator | (spreads <= _CONSTANT * np.abs(centres))] = 1
    change = np.eye(len(x))
    change[:, :1] -= centres[:, None]
    return change / spreads[:, None]


def fit_parametric(
    origin: ModelCall, frame: ModelFrame, terms: Terms, init: Any = None
) -> ParametricModel:
    """Fit some of a frame's terms, starting from the scale of a model with no covariates."""
    given = origin.arguments
    control = survreg_control(**control_settings(given, _CONTROLS))
    limit, eps, tolerance = control.iter_max, control.rel_tolerance, control.toler_chol
    survival_response(frame)
    design = design_of(frame, None, covariate_terms(terms, terms.intercept))
    groups = strata_of(frame)
    model = regression_of(origin, frame, design.matrix(frame).T, groups)
    log_scales, null = model.rough_log_scales(), None
    if design.names != ["(Intercept)"]:
        plain = model._replace(x=np.ones((1, len(frame))))
        null = maximise(plain, plain.start(log_scales, tolerance), _NULL_ITERATIONS, eps, tolerance)
        log_scales = null.parameters[1:]
    change, width = np.eye(design.width + len(log_scales)), design.width
    change[:width, :width] = _standardising(model.x, terms.intercept)
    model = model._replace(x=change[:width, :width] @ model.x)
    if init is None:
        start = model.start(log_scales, tolerance)
    else:
        start = as_doubles(init, "init").ravel()
        if len(start) not in (width, len(change)):
            raise RValueError("Wrong length for initial parameters")
        start = np.linalg.solve(change.T, np.append(start, log_scales)[: len(change)])
    if not np.isfinite(start).all():
        raise RValueError("initial iteration failed (use starting estimates?)")
    found = maximise(model, start, limit, eps, tolerance)
    if limit > 1 and not found.converged:
        warn("Ran out of iterations and did not converge")
    if model.has_units and found.variance.max(initial=0) * tolerance > 1:
        warn_unlike_r("in these units of the response it takes some estimates for redundant")
    found = found._replace(
        parameters=found.parameters @ change, variance=change.T @ found.variance @ change
    )
    return ParametricModel(origin, frame, design, dist_of(origin), groups, found, null or found)


@r_function("survreg.control", package="survival")
def survreg_control(
    maxiter: int = 30,
    rel_tolerance: float = 1e-9,
    toler_chol: float = 1e-10,
    iter_max: int | None = None,
) -> RList:
    """R's `survreg.control`. `survreg` also takes these arguments directly.

    >>> survreg_control(maxiter=50).iter_max
    50.0
    """
    limit = as_number(maxiter if iter_max is None else iter_max, "maxiter")
    eps, tolerance = as_number(rel_tolerance, "rel.tolerance"), as_number(toler_chol, "toler.chol")
    return named_list(
        {"iter.max": limit, "rel.tolerance": eps, "toler.chol": tolerance, "maxiter": limit}
    )


@r_function("survreg", package="survival", quoted=("subset", "weights", "cluster"))
def survreg(
    formula: Any,
    data: Any = None,
    weights: Any = None,
    subset: Any = None,
    na_action: Any = None,
    dist: str = "weibull",
    init: Any = None,
    scale: float = 0,
    control: Any = None,
    parms: Any = None,
    model: bool = False,
    x: bool = False,
    y: bool = True,
    robust: bool | None = None,
    cluster: Any = None,
    *,
    maxiter: int | None = None,
    rel_tolerance: float | None = None,
    toler_chol: float | None = None,
    iter_max: int | None = None,
) -> ParametricModel:
    """R's `survreg`: an accelerated failure time model, or another censored regression.

    >>> coef(survreg("Surv(time, status) ~ sex", data=data("lung", package="survival")))
    (Intercept)         sex
       5.488584    0.395578
    """
    origin = ModelCall.capture(survreg, **locals())
    terms = survival_terms(origin)
    frame = origin.frame(("weights", "cluster"), terms, drop_unused_levels=False)
    if scale and (family := FAMILIES[dist_of(origin)]).scale:
        warn(f"{family.title} has a fixed scale, user specified value ignored")
    return fit_parametric(origin, frame, terms, init)
