"""Tests for a square that a model lacks, as car's residual plots report them."""

from typing import Any

import numpy as np

from rlike.base.values.scalars import NA
from rlike.errors import warn
from rlike.models.diagnostics.leverage import Deletion
from rlike.models.glm.fit import GeneralizedModel
from rlike.numerics.least_squares import solve
from rlike.numerics.qr import TOLERANCE
from rlike.numerics.tails import chisq_tail, normal_tail, t_tail


def _t_value(fit: Any, x: np.ndarray) -> float:
    """Of the residuals on what is new in the square of `x`. NA if the model spans that already."""
    rows = Deletion(fit, "residualPlots")
    square = x[rows.rows] ** 2
    new = square - rows.q @ (rows.q.T @ square)
    if np.linalg.norm(new) <= TOLERANCE * np.linalg.norm(square) or fit.df_residual < 2:
        return NA
    # As in car, the weights enter here a second time.
    roots = None if fit.frame.weights is None else np.sqrt(fit.frame.weights[rows.rows])
    columns = np.column_stack([np.ones(len(new)), new])
    line = solve(columns, rows.pearson, roots)
    errors = (rows.pearson - columns @ line.coefficients[:, 0]) * (1 if roots is None else roots)
    variance = errors @ errors / (fit.df_residual - 1) * line.unscaled_covariance()[-1, -1]
    return float(line.coefficients[1, 0] / np.sqrt(variance))


def curvature_test(fit: Any, x: np.ndarray, name: str) -> tuple[float, float]:
    """The statistic and p-value for adding `x^2`: t, or for a glm the drop in deviance."""
    if isinstance(fit, GeneralizedModel):
        columns = np.column_stack([fit.design.matrix(fit.frame), x**2])
        drop = max(fit.deviance - fit.problem.fit(columns).state.deviance, 0)
        return drop, chisq_tail(drop, 1)
    if np.isnan(t := _t_value(fit, x)):
        warn(f"no test for '{name}': its square adds nothing to the model")
    return t, 2 * t_tail(abs(t), fit.df_residual - 1)


def tukey_test(fit: Any) -> tuple[float, float]:
    """Tukey's (1949) test of additivity, for the square of the fitted values."""
    t = _t_value(fit, fit.fitted_values.values)
    return t, 2 * normal_tail(abs(t))
