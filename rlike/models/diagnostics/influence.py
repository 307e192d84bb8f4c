"""R's regression deletion diagnostics, for `lm` and `glm`."""

from typing import Any

import numpy as np

from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.registry import match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles
from rlike.base.values.lists import RList, named_list
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.models.diagnostics.leverage import Deletion, finite
from rlike.models.generics import residuals, weights
from rlike.numerics.qr import factorise
from rlike.numerics.summation import sums_along


@r_function("hatvalues")
def hatvalues(model: Any) -> Vector:
    """R's `hatvalues`: the leverages.

    >>> show(rlike.sum(hatvalues(lm("dist ~ speed", data=data("cars")))))
    [1] 2
    """
    rows = Deletion(model, "hatvalues")
    return rows.labelled(rows.hat, 0.0)


@r_function("rstandard")
def rstandard(model: Any, *, type: str | None = None) -> Vector:
    """R's `rstandard`. `type` is "predictive" for an `lm`, or "pearson" for a `glm`.

    >>> rstandard(lm("dist ~ speed", data=data("cars"))).r[1]
            1
    0.2660415
    """
    rows = Deletion(model, "rstandard")
    choices = ("deviance", "pearson") if rows.is_glm else ("sd.1", "predictive")
    type = match_arg(type or choices[0], choices, "type")
    if type == "predictive":
        return rows.labelled(finite(rows.residuals / (1 - rows.hat)))
    errors = rows.pearson if type == "pearson" else rows.residuals
    return rows.labelled(finite(errors / (rows.scale * np.sqrt(1 - rows.hat))))


@r_function("rstudent")
def rstudent(model: Any) -> Vector:
    """R's `rstudent`: residuals scaled by the fit without their own row.

    >>> rstudent(lm("dist ~ speed", data=data("cars"))).r[49]
          49
    3.184993
    """
    rows = Deletion(model, "rstudent")
    errors, rest = rows.residuals, 1 - rows.hat
    if not rows.is_glm:
        return rows.labelled(finite(errors / (rows.sigma * np.sqrt(rest))))
    values = finite(np.sign(errors) * np.sqrt(errors**2 + rows.hat * rows.pearson**2 / rest))
    return rows.labelled(values if model.family.has_fixed_dispersion else values / rows.sigma)


@r_function("cooks.distance")
def cooks_distance(model: Any) -> Vector:
    """R's `cooks.distance`.

    >>> cooks_distance(lm("dist ~ speed", data=data("cars"))).r[49]
           49
    0.3403959
    """
    rows = Deletion(model, "cooks.distance")
    return rows.labelled(rows.cooks_distance())


@r_function("dffits")
def dffits(model: Any) -> Vector:
    """R's `dffits`.

    >>> length(dffits(lm("dist ~ speed", data=data("cars"))))
    50
    """
    rows = Deletion(model, "dffits")
    return rows.labelled(rows.dffits())


@r_function("dfbeta")
def dfbeta(model: Any) -> Array:
    """R's `dfbeta`: the change in each coefficient from leaving out each row.

    >>> dim(dfbeta(lm("dist ~ speed", data=data("cars"))))
    [1] 50  2
    """
    rows = Deletion(model, "dfbeta")
    return rows.labelled(rows.dfbeta, 0.0)


@r_function("dfbetas")
def dfbetas(model: Any) -> Array:
    """R's `dfbetas`: `dfbeta` in standard errors.

    >>> colnames(dfbetas(lm("dist ~ speed", data=data("cars"))))
    [1] "(Intercept)" "speed"
    """
    rows = Deletion(model, "dfbetas")
    return rows.labelled(rows.dfbetas(), 0.0)


@r_function("covratio")
def covratio(model: Any) -> Vector:
    """R's `covratio`.

    >>> length(covratio(lm("dist ~ speed", data=data("cars"))))
    50
    """
    rows = Deletion(model, "covratio")
    return rows.labelled(rows.covratio())


def _basics(rows: Deletion, with_coefficients: bool) -> dict[str, Any]:
    coefficients = {"coefficients": rows.labelled(rows.dfbeta, 0.0)} if with_coefficients else {}
    return {"hat": rows.labelled(rows.hat, 0.0), **coefficients, "sigma": rows.labelled_sigma()}


@r_function("lm.influence")
def lm_influence(model: Any, do_coef: bool = True) -> RList:
    """R's `lm.influence`.

    >>> names(lm_influence(lm("dist ~ speed", data=data("cars"))))
    [1] "hat"          "coefficients" "sigma"        "wt.res"
    """
    rows = Deletion(model, "lm.influence")
    return named_list(_basics(rows, do_coef) | {"wt.res": rows.labelled(rows.residuals)})


@r_function("influence")
def influence(model: Any, do_coef: bool = True) -> RList:
    """R's `influence`: `lm_influence`, with both kinds of residual for a `glm`.

    >>> names(influence(glm("am ~ wt", binomial, data("mtcars")), do_coef=False))
    [1] "hat"      "sigma"    "dev.res"  "pear.res"
    """
    rows = Deletion(model, "influence")
    if not rows.is_glm:
        return lm_influence(model, do_coef)
    kinds = {"dev.res": rows.labelled(rows.residuals), "pear.res": rows.labelled(rows.pearson)}
    return named_list(_basics(rows, do_coef) | kinds)


@r_function("stdres", package="MASS")
def stdres(object: Any) -> Vector:
    """R's `MASS::stdres`: standardized residuals.

    >>> stdres(lm("dist ~ speed", data=data("cars"))).r[1]
            1
    0.2660415
    """
    rows = Deletion(object, "stdres")
    return rows.labelled(_standardized(rows))


@r_function("studres", package="MASS")
def studres(object: Any) -> Vector:
    """R's `MASS::studres`: studentized residuals.

    >>> studres(lm("dist ~ speed", data=data("cars"))).r[49]
          49
    3.184993
    """
    rows = Deletion(object, "studres")
    values, df = _standardized(rows), len(object.frame) - rows.rank
    return rows.labelled(values / np.sqrt((df - values**2) / (df - 1)))


def _standardized(rows: Deletion) -> np.ndarray:
    """MASS takes a glm for its last least squares fit, whatever the family."""
    if uncounted := len(rows.fit.frame) - len(rows.hat):
        warn(f"{uncounted} rows with zero weights not counted")
    variance = rows.working @ rows.working / (len(rows.hat) - rows.rank)
    return rows.working / np.sqrt((1 - rows.hat) * variance)


@r_function("weighted.residuals")
def weighted_residuals(obj: Any, drop0: bool = True) -> Vector:
    """R's `weighted.residuals`. With `drop0`, rows of zero weight are left out.

    >>> weighted_residuals(lm("dist ~ speed", data=data("cars"), weights="speed")).r[1]
           1
    15.51372
    """
    values, prior = residuals(obj, "deviance"), weights(obj)
    return values.take(np.flatnonzero(prior.values != 0)) if drop0 and prior is not None else values


@r_function("hat")
def hat(x: Any, intercept: bool = True) -> Vector:
    """R's `hat`: the leverages of a design matrix.

    >>> hat(c(1, 2, 3))
    [1] 0.8333333 0.3333333 0.8333333
    """
    values = as_doubles(as_matrix(x), "x")
    if not np.isfinite(values).all():
        raise RValueError("NA/NaN/Inf in 'x'")
    qr = factorise(np.column_stack([np.ones((len(values), int(intercept))), values]))
    basis = qr.qy(np.eye(len(values), qr.rank))
    return Vector(sums_along(basis * basis, 1))
