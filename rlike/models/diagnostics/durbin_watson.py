"""lmtest's Durbin-Watson test."""

import math
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_number
from rlike.errors import LimitError, RValueError, UnsupportedError, warn
from rlike.models.diagnostics.regression_data import RegressionData, model_label, regression_data
from rlike.numerics import durbin_watson
from rlike.numerics.least_squares import solve
from rlike.numerics.tails import normal_tail
from rlike.stats.htest import HTest, labelled

EXACT_BELOW = 100
MAX_EXACT_ROWS = 5000
MAX_ITERATIONS = 1000

_RELATIONS = {"greater": "greater than", "two.sided": "not", "less": "less than"}


@r_function("dwtest", package="lmtest", formulas=("formula", "order_by"))
def dwtest(
    formula: Any,
    order_by: Any = None,
    alternative: str = "greater",
    iterations: int = 15,
    exact: bool | None = None,
    tol: float = 1e-10,
    data: Any = None,
) -> HTest:
    """lmtest's `dwtest`: test the errors of a fit, or of a formula, for autocorrelation.

    Below 100 rows the p-value comes from Pan's algorithm, and otherwise from a normal
    approximation. Near that limit R's 15 `iterations` can be too few; 100 are plenty.

    >>> test = dwtest("mpg ~ wt", data=data("mtcars"))
    >>> show(test.statistic)
          DW
    1.251727
    >>> show(test.p_value)
    [1] 0.01020015
    """
    alternative = match_arg(alternative, _RELATIONS, "alternative")
    nodes, tol = as_number(iterations, "iterations"), as_number(tol, "tol")
    if not nodes >= 1:
        raise RValueError("'iterations' must be at least 1")
    model = regression_data(formula, data, order_by)
    if model.frame.weights is not None and not np.allclose(model.frame.weights, 1, 1.5e-8, 0):
        raise RValueError("weighted regressions are not supported")
    rows = len(model.y)
    exact = rows < EXACT_BELOW if exact is None else exact
    if exact and (rows > MAX_EXACT_ROWS or nodes > MAX_ITERATIONS):
        raise LimitError(
            f"the exact test takes at most {MAX_EXACT_ROWS} rows and {MAX_ITERATIONS} iterations; "
            "use exact=False"
        )

    residuals, basis = _residuals_and_basis(model)
    dw = durbin_watson.statistic(residuals)
    if rows < 3:
        warn("not enough observations for computing a p value, set to 1")
        p_value = 1.0
    elif exact:
        p_value = _exact_p_value(dw, basis, alternative, int(nodes), tol)
    else:
        p_value = _approximate_p_value(dw, basis, alternative)
    return HTest(
        statistic=labelled({"DW": dw}),
        method="Durbin-Watson test",
        alternative=f"true autocorrelation is {_RELATIONS[alternative]} 0",
        p_value=p_value,
        data_name=model_label(),
    )


def _residuals_and_basis(model: RegressionData) -> tuple[np.ndarray, np.ndarray]:
    x, y, names, _ = model
    if not names:
        raise RValueError("the model has no coefficients")
    solution = solve(x, y)
    if aliased := [names[j] for j in solution.pivot[solution.rank :]]:
        # R inverts the singular triangle regardless, and its p-value is then rounding noise.
        raise UnsupportedError(f"the model has aliased columns ({', '.join(aliased)}); drop them")
    return solution.residuals_of(x, y), x @ solution.inverse_r()


def _exact_p_value(dw: float, basis: np.ndarray, alternative: str, nodes: int, tol: float) -> float:
    if math.isnan(dw):
        raise RValueError("the model fits perfectly, so there are no residuals to test")
    values = durbin_watson.eigenvalues(basis)
    lower = durbin_watson.lower_tail(dw, values[values > tol], nodes)
    if 0 <= lower <= 1:
        return _sided(lower, 1 - lower, alternative)
    warn("exact p value cannot be computed (not in [0,1]), approximate p value will be used")
    return _approximate_p_value(dw, basis, alternative)


def _approximate_p_value(dw: float, basis: np.ndarray, alternative: str) -> float:
    if len(basis) < 5:
        warn("not enough observations for computing an approximate p value, set to 1")
        return 1.0
    if math.isnan(dw):
        return math.nan
    mean, variance = durbin_watson.moments(basis)
    with np.errstate(all="ignore"):
        z = (dw - mean) / np.sqrt(variance)
    return _sided(float(normal_tail(-z)), float(normal_tail(z)), alternative)


def _sided(lower: float, upper: float, alternative: str) -> float:
    """Positive autocorrelation makes the statistic small."""
    return {"greater": lower, "less": upper, "two.sided": 2 * min(lower, upper)}[alternative]
