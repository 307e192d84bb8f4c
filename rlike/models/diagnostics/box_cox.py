"""The transformation of Box and Cox (1964), and its profile likelihood."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.drawing import plot
from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, like_inputs
from rlike.base.values.lists import RList
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.numbers import number_as_text
from rlike.formulas.formula import is_formula
from rlike.formulas.functions import update
from rlike.models.generics import no_method
from rlike.models.linear.fit import lm
from rlike.models.linear.model import LinearModel
from rlike.models.linear.rows import response_matrix
from rlike.numerics.interpolation import cubic_spline
from rlike.numerics.rounding import round_decimals

_NEAR_ZERO = 1e-6  # a power this small is the logarithm


def box_cox(logs: np.ndarray, power: Any) -> np.ndarray:
    """The transformation, from the logarithms of the values."""
    return np.where(np.abs(power) <= _NEAR_ZERO, logs, np.expm1(power * logs) / power)


def residual_maker(fit: LinearModel, weights: Any) -> Callable[[np.ndarray], np.ndarray]:
    """The map from any response to its residuals on the fit's weighted columns."""
    columns = fit.design.matrix(fit.frame)[:, fit.solution.kept]
    basis = np.linalg.qr(columns if weights is None else columns * np.sqrt(weights)[:, None])[0]
    return lambda y: y - basis @ (basis.T @ y)


def linear_fit(object: Any, data: Any, generic: str) -> LinearModel:
    """A linear model as it is, or one fitted to `data`, from a formula or afresh."""
    fit = lm(object, data) if is_formula(object) else object
    if not isinstance(fit, LinearModel):
        raise no_method(generic, fit)
    return update(fit, data=data) if fit is object and data is not None else fit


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
    fit = linear_fit(object, data, "boxcox")
    y = response_matrix(fit.frame)[:, 0]
    if (y <= 0).any():
        raise RValueError("response variable must be positive")
    if fit.count < len(y):
        raise RValueError("boxcox() cannot use rows of zero weight; leave them out with 'subset'")
    powers = -2 + np.arange(41) * 0.1 if lambda_ is None else as_doubles(lambda_, "lambda")
    logs, residuals = np.log(y) - np.log(y).mean(), residual_maker(fit, fit.row_weights)
    squares = [np.sum(residuals(box_cox(logs, power)) ** 2) for power in powers]
    likelihoods = -len(y) / 2 * np.log(squares)
    if plotit and len(powers) < 100 if interp is None else interp:
        grid, order = np.linspace(powers.min(), powers.max(), 100), powers.argsort()
        powers, likelihoods = grid, cubic_spline(powers[order], likelihoods[order], grid)
    profile = BoxCoxProfile([Vector(powers), Vector(likelihoods)], ("x", "y"))
    if plotit:
        plot(profile, **graphics)
    return profile
