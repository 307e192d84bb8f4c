"""Choosing a power of the response (Box and Cox 1964): `boxcox` and `powerTransform`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.drawing import plot
from rlike.base.frames.frame import new_frame
from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.language.calls import argument_label
from rlike.base.protocol import render
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.statistics.solvers import optimize
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, like_inputs
from rlike.base.values.lists import Record, RList
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.numbers import number_as_text
from rlike.formatting.pvalues import format_p_values
from rlike.formulas.formula import is_formula
from rlike.models.generics import coef, no_method
from rlike.models.linear.fit import LinearModel, lm, response_matrix
from rlike.numerics.interpolation import cubic_spline
from rlike.numerics.rounding import round_decimals
from rlike.numerics.tails import chisq_tail

_CONVENIENT = (1, 0, -1, 0.5, 0.33, -0.5, -0.33, 2, -2)
_NEAR_ZERO = 1e-6  # a power this small is the logarithm
_STEP = 1e-3  # of the differences that stand in for derivatives


def _transformed(logs: np.ndarray, power: Any) -> np.ndarray:
    return np.where(np.abs(power) <= _NEAR_ZERO, logs, np.expm1(power * logs) / power)


def _residual_maker(fit: LinearModel, weights: Any) -> Callable[[np.ndarray], np.ndarray]:
    columns = fit.design.matrix(fit.frame)[:, fit.solution.kept]
    basis = np.linalg.qr(columns if weights is None else columns * np.sqrt(weights)[:, None])[0]
    return lambda y: y - basis @ (basis.T @ y)


def _as_fit(object: Any, data: Any, generic: str) -> LinearModel:
    fit = lm(object, data) if is_formula(object) else object
    if not isinstance(fit, LinearModel):
        raise no_method(generic, fit)
    return fit


@r_function("bcPower", package="car")
def bcPower(U: Any, lambda_: Any, jacobian_adjusted: bool = False) -> Any:
    """R's `car::bcPower`: the Box-Cox transformation, with a power for each column.

    >>> bcPower(c(1, 4, 9), 0.5)
    [1] 0 2 4
    """
    x = as_matrix(U) if isinstance(U, pd.DataFrame) else as_r(U)
    values, powers = as_doubles(x, "U"), as_doubles(lambda_, "lambda")
    if (values <= 0).any():
        raise RValueError("First argument must be strictly positive.")
    if len(powers) != (values.shape[1] if values.ndim > 1 else 1):
        raise RValueError("'lambda' needs one power for each column")
    result = np.where(np.abs(powers) <= _NEAR_ZERO, np.log(values), (values**powers - 1) / powers)
    if jacobian_adjusted:
        result *= np.exp(np.nanmean(np.log(values), axis=0)) ** (1 - powers)
    if not isinstance(x, Array):
        return like_inputs(x.with_values(result, "double"), U)
    names = x.names_along(1) or [f"Z{j + 1}" for j in range(len(powers))]
    exponents = map(number_as_text, round_decimals(powers, 2).tolist())
    return Array(result, None, (x.dimnames[0], list(map("{}^{}".format, names, exponents))))


class BoxCoxProfile(RList):
    """The powers `x` and their log-likelihoods `y`."""

    __slots__ = ()


@r_function("boxcox", package="MASS", formulas=("object",), invisible="plotit")
def boxcox(
    object: Any,
    lambda_: Any = None,
    plotit: bool = True,
    interp: bool | None = None,
    *,
    data: Any = None,
    **graphics: Any,
) -> BoxCoxProfile:
    """R's `MASS::boxcox`: the profile log-likelihood, by default for powers from -2 to 2.

    >>> profile = boxcox(lm("dist ~ speed", data=data("cars")), plotit=False)
    >>> profile.x.r[which_max(profile.y)]
    [1] 0.4
    """
    fit = _as_fit(object, data, "boxcox")
    y = response_matrix(fit.frame)[:, 0]
    if (y <= 0).any():
        raise RValueError("response variable must be positive")
    if fit.count < len(y):
        raise RValueError("boxcox() cannot use rows of zero weight; leave them out with 'subset'")
    powers = -2 + np.arange(41) * 0.1 if lambda_ is None else as_doubles(lambda_, "lambda")
    logs, residuals = np.log(y) - np.log(y).mean(), _residual_maker(fit, fit.row_weights)
    squares = [np.sum(residuals(_transformed(logs, power)) ** 2) for power in powers]
    likelihoods = -len(y) / 2 * np.log(squares)
    if plotit and len(powers) < 100 if interp is None else interp:
        grid, order = np.linspace(powers.min(), powers.max(), 100), powers.argsort()
        powers, likelihoods = grid, cubic_spline(powers[order], likelihoods[order], grid)
    profile = BoxCoxProfile([Vector(powers), Vector(likelihoods)], ("x", "y"))
    if plotit:
        plot(profile, **graphics)
    return profile


@dataclass(eq=False, repr=False)
class PowerTransform(Record):
    """The result of `powerTransform`. `null_values` is `value` at all zeros and at all ones."""

    lambda_: Vector
    hessian: Array
    value: float
    null_values: tuple[float, float]
    family = "bcPower"
    r_class = ("powerTransform",)
    r_fields = ("value", "hessian", "lambda", "roundlam", "invHess", "family")

    @property
    def invHess(self) -> Array:
        return self.hessian.with_values(np.linalg.inv(self.hessian.values))

    @property
    def roundlam(self) -> Vector:
        margins = 1.96 * np.sqrt(np.diag(self.invHess.values))
        pairs = zip(self.lambda_.values, margins)
        rounded = [next((c for c in _CONVENIENT if abs(x - c) <= m), x) for x, m in pairs]
        return self.lambda_.with_values(np.array(rounded, float))


def _gradient(function: Callable[[np.ndarray], Any], at: np.ndarray) -> np.ndarray:
    steps = _STEP * np.eye(len(at))
    return np.array([(function(at + step) - function(at - step)) / (2 * _STEP) for step in steps])


def _responses(object: Any, data: Any) -> tuple[np.ndarray, list[str], Callable[[Any], Any]]:
    """The variables to transform, their names, and the map from values to weighted residuals."""
    if is_formula(object) or isinstance(object, LinearModel):
        fit = _as_fit(object, data, "powerTransform")
        y, weights = fit.frame.response, fit.frame.weights
        names = y.names_along(1) if isinstance(y, Array) else None
        roots = 1 if weights is None else np.sqrt(weights)[:, None]
        residuals = _residual_maker(fit, weights)
        return response_matrix(fit.frame), names or [], lambda v: residuals(v * roots)
    y = as_matrix(object) if isinstance(object, pd.DataFrame) else as_r(object)
    names = (y.names_along(1) or []) if isinstance(y, Array) else [argument_label("object")]
    values = as_doubles(y).reshape(len(y), -1)
    return values[~np.isnan(values).any(axis=1)], names, lambda v: v - v.mean(axis=0)


@r_function("powerTransform", package="car", formulas=("object",))
def powerTransform(object: Any, data: Any = None, *, family: str = "bcPower") -> PowerTransform:
    """R's `car::powerTransform`: Box-Cox powers for a fit, a formula, or variables.

    >>> powerTransform(lm("Volume ~ Girth + Height", data=data("trees"))).roundlam
      Y1
    0.33
    """
    from scipy.optimize import fmin_l_bfgs_b

    match_arg(family, ("bcPower",), "family")
    y, names, residuals = _responses(object, data)
    if (y <= 0).any():
        raise RValueError("First argument must be strictly positive.")
    logs = np.log(y)
    centres = logs.mean(axis=0)

    def lack(powers: Any, columns: Any = slice(None)) -> float:
        scaled = _transformed(logs[:, columns], powers) * np.exp(centres[columns] * (1 - powers))
        errors = residuals(scaled)
        return len(y) / 2 * np.linalg.slogdet(np.atleast_2d(np.cov(errors.T, ddof=0)))[1]

    start = [
        optimize(lambda p, j=j: lack(float(p), [j]), (-3, 3)).minimum for j in range(y.shape[1])
    ]
    powers, value, _ = fmin_l_bfgs_b(lack, start, lambda at: _gradient(lack, at), m=5, pgtol=0)
    hessian = _gradient(lambda at: _gradient(lack, at), powers)
    names = [name or f"Y{i}" for i, name in enumerate(names or [""] * len(powers), 1)]
    nulls = lack(np.zeros_like(powers)), lack(np.ones_like(powers))
    return PowerTransform(
        Vector(powers, None, names), Array((hessian + hessian.T) / 2), value, nulls
    )


@coef.register(PowerTransform)
def _coef(object: PowerTransform, round: bool = False) -> Vector:
    return object.roundlam if round else object.lambda_


@render.register(PowerTransform)
def _lines(x: PowerTransform) -> list[str]:
    return [f"Estimated transformation parameter{'s' * (len(x.lambda_) > 1)} ", *render(x.lambda_)]


@dataclass(eq=False, repr=False)
class PowerSummary(Record):
    """Estimates with Wald limits, and tests of the log and of no transformation."""

    label: str
    result: Array
    tests: Any
    r_class = ("summary.powerTransform",)
    r_fields = ("label", "result", "tests")


@summary.register(PowerTransform)
def _summary(object: PowerTransform) -> PowerSummary:
    powers, count = object.lambda_.values, len(object.lambda_)
    margins = 1.96 * np.sqrt(np.diag(object.invHess.values))
    values = np.column_stack([powers, object.roundlam.values, powers - margins, powers + margins])
    headers = ("Est Power", "Rounded Pwr", "Wald Lwr Bnd", "Wald Upr Bnd")
    statistics = 2 * (np.array(object.null_values) - object.value)
    p = [format_p_values([float(chisq_tail(x, count))], 5)[0] for x in statistics]
    rows = [f"LR test, lambda = ({' '.join([power] * count)})" for power in "01"]
    tests = new_frame({"LRT": statistics, "df": np.full(2, count), "pval": p}, rows)
    label = "Transformation to Normality" if count == 1 else "Transformations to Multinormality"
    return PowerSummary(
        f"bcPower {label} ", Array(values, None, (object.lambda_.labels, headers)), tests
    )


@render.register(PowerSummary)
def _summary_lines(x: PowerSummary, digits: int = 4) -> list[str]:
    one = len(x.result) == 1
    subject = "parameter is" if one else "parameters are"
    return [
        x.label,
        *render(x.result.with_values(round_decimals(x.result.values, digits))),
        *("", f"Likelihood ratio test that transformation {subject} equal to 0"),
        " (log transformation)" if one else " (all log transformations)",
        *render(x.tests.iloc[:1]),
        *("", f"Likelihood ratio test that no transformation{' is' if one else 's are'} needed"),
        *render(x.tests.iloc[1:]),
    ]
