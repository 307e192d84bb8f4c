"""car's `powerTransform`: Box-Cox powers by maximum likelihood."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import new_frame
from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.language.calls import argument_label
from rlike.base.protocol import render
from rlike.base.registry import as_r, match_arg, r_function, r_method
from rlike.base.statistics.solvers import optimize
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles
from rlike.base.values.lists import Record
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, plural
from rlike.formatting.pvalues import format_p_values
from rlike.formulas.formula import is_formula
from rlike.models.diagnostics.box_cox import box_cox, linear_fit, residual_maker
from rlike.models.generics import coef
from rlike.models.linear.model import LinearModel
from rlike.models.linear.rows import response_matrix
from rlike.numerics.rounding import round_decimals
from rlike.numerics.tails import chisq_tail

_CONVENIENT = (1, 0, -1, 0.5, 0.33, -0.5, -0.33, 2, -2)
_STEP = 1e-3  # of the differences that stand in for derivatives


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
    def margins(self) -> np.ndarray:
        """Half the width of each power's 95% Wald interval."""
        return 1.96 * np.sqrt(np.diag(self.invHess.values))

    @property
    def roundlam(self) -> Vector:
        pairs = zip(self.lambda_.values, self.margins)
        rounded = [next((c for c in _CONVENIENT if abs(x - c) <= m), x) for x, m in pairs]
        return self.lambda_.with_values(np.array(rounded, float))


def _gradient(function: Callable[[np.ndarray], Any], at: np.ndarray) -> np.ndarray:
    steps = _STEP * np.eye(len(at))
    return np.array([(function(at + step) - function(at - step)) / (2 * _STEP) for step in steps])


def _responses(object: Any, data: Any) -> tuple[np.ndarray, list[str], Callable[[Any], Any]]:
    """The variables to transform, their names, and the map from values to weighted residuals."""
    if is_formula(object) or isinstance(object, LinearModel):
        fit = linear_fit(object, data, "powerTransform")
        y, weights = fit.frame.response, fit.frame.weights
        names = y.names_along(1) if isinstance(y, Array) else None
        roots = 1 if weights is None else np.sqrt(weights)[:, None]
        residuals = residual_maker(fit, weights)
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
        scaled = box_cox(logs[:, columns], powers) * np.exp(centres[columns] * (1 - powers))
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


@r_method(coef, PowerTransform)
def _coef(object: PowerTransform, round: bool = False) -> Vector:
    return object.roundlam if round else object.lambda_


@render.register(PowerTransform)
def _lines(x: PowerTransform) -> list[str]:
    return [f"Estimated transformation {plural('parameter', len(x.lambda_))} ", *render(x.lambda_)]


@dataclass(eq=False, repr=False)
class PowerSummary(Record):
    """Estimates with Wald limits, and tests of the log and of no transformation."""

    label: str
    result: Array
    tests: Any
    r_class = ("summary.powerTransform",)
    r_fields = ("label", "result", "tests")


@r_method(summary, PowerTransform)
def _summary(object: PowerTransform) -> PowerSummary:
    powers, count = object.lambda_.values, len(object.lambda_)
    margins, rounded = object.margins, round_decimals(object.roundlam.values, 2)
    values = np.column_stack([powers, rounded, powers - margins, powers + margins])
    headers = ("Est Power", "Rounded Pwr", "Wald Lwr Bnd", "Wald Upr Bnd")
    statistics = 2 * (np.array(object.null_values) - object.value)
    tails = 1 - (1 - chisq_tail(statistics, count))  # R loses a small p-value's digits this way
    p = [format_p_values([tail], 5)[0] for tail in tails.tolist()]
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
