"""Confidence intervals from the profile likelihood (Venables and Ripley 2002, section 8.4)."""

import math
from typing import Any

import numpy as np

from rlike.base.printing.console import write_message
from rlike.base.protocol import ALL, extract
from rlike.base.registry import r_method
from rlike.base.values.array import Array
from rlike.base.values.scalars import NA
from rlike.errors import RValueError
from rlike.models.generics import chosen_coefficients, confint, interval_tails, vcov
from rlike.models.glm.fit import GeneralizedModel
from rlike.numerics.interpolation import cubic_spline
from rlike.numerics.irls import Problem
from rlike.numerics.tails import chisq_quantile, f_quantile, normal_quantile

_MAX_STEPS = 9
_STEPS_TO_LIMIT = 5
_TOLERATED_FALL = 1e-3  # in the scaled deviance, below that of the fit itself


def _profile(
    fit: GeneralizedModel, problem: Problem, x: np.ndarray, j: int, step: float, limit: float
) -> np.ndarray:
    """Values of coefficient j, each with its signed root deviance, out to `limit` on both sides."""
    estimate, deviance, dispersion = fit.coefficients.values[j], fit.deviance, fit.dispersion
    others = x[:, [k for k in fit.solution.kept.tolist() if k != j]]
    points = [(estimate, 0.0)]
    for side in (-1, 1):
        state = fit.result.state
        for count in range(1, _MAX_STEPS + 1):
            value = estimate + side * count * step
            state = problem.refit(others, problem.offset + x[:, j] * value, state)
            if (rise := (state.deviance - deviance) / dispersion) <= -_TOLERATED_FALL:
                raise RValueError(
                    "profiling has found a better solution, so original fit had not converged"
                )
            z = math.sqrt(max(rise, 0))
            points.append((value, side * z))
            if z >= limit:
                break
    return np.array(sorted(points)).T


def _crossings(values: np.ndarray, z: np.ndarray, cutoffs: np.ndarray) -> np.ndarray:
    """Where the profile meets each cutoff. R interpolates a grid laid on a spline."""
    grid = np.linspace(values[0], values[-1], 3 * len(values))
    heights, owner = np.unique(cubic_spline(values, z, grid), return_inverse=True)
    places = np.bincount(owner, grid) / np.bincount(owner)
    return np.where(
        (cutoffs < heights[0]) | (cutoffs > heights[-1]), NA, np.interp(cutoffs, heights, places)
    )


@r_method(confint, GeneralizedModel)
def _confint(object: GeneralizedModel, parm: Any = None, level: float = 0.95) -> Any:
    write_message("Waiting for profiling to be done...")
    estimates, (tails, headers) = object.coefficients, interval_tails(level)
    chosen, names = chosen_coefficients(estimates, parm)
    coverage, residual_df = 1 - tails[0] / 2, len(object.frame) - len(estimates)
    known = object.family.has_fixed_dispersion
    limit = math.sqrt(
        chisq_quantile(coverage, 1) if known else f_quantile(coverage, 1, residual_df)
    )
    steps = limit / _STEPS_TO_LIMIT * np.sqrt(np.diag(vcov(object).values))
    x, limits = object.design.matrix(object.frame), np.full((len(chosen), 2), NA)
    problem = object.problem
    for row, j in enumerate(chosen.tolist()):
        if j in object.solution.kept:
            values, z = _profile(object, problem, x, j, steps[j], limit)
            limits[row] = _crossings(values, z, normal_quantile(tails))
    return extract(Array(limits, "double", (names, headers)), (ALL, ALL))
