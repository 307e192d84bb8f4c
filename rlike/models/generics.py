"""R's generic functions on fitted models. Each kind of model registers its methods."""

from typing import Any

import numpy as np

from rlike.base.protocol import class_of, dollar
from rlike.base.registry import as_r, generic, method_for, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_vector
from rlike.base.values.labels import as_labels, pick_labels
from rlike.base.values.storage import pick
from rlike.base.values.subscripts import existing
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, warn
from rlike.formatting.numbers import format_numbers
from rlike.formulas.basis import basis_at
from rlike.formulas.omission import padded
from rlike.models.model import Model
from rlike.numerics.tails import normal_quantile


def no_method(generic_name: str, object: Any) -> RTypeError:
    """R's error for a class that a generic does not serve."""
    kind = class_of(object)
    return RTypeError(
        f"no applicable method for '{generic_name}' applied to an object of class \"{kind}\""
    )


def _per_row(object: Any, field: str) -> Any:
    value = dollar(object, field)
    return (
        padded(object.frame.omitted, value)
        if isinstance(object, Model) and value is not None
        else value
    )


@generic("coef")
def coef(object: Any, complete: bool = True) -> Any:
    """R's `coef`. With `complete=False`, aliased coefficients are left out.

    >>> coef(lm("dist ~ speed", data=data("cars")))
    (Intercept)       speed
     -17.579095    3.932409
    """
    values = dollar(object, "coefficients")
    if complete or values is None:
        return values
    aliased = values.missing()
    return values.take(np.flatnonzero(~(aliased[:, 0] if aliased.ndim > 1 else aliased)))


@r_function("coefficients")
def coefficients(object: Any, complete: bool = True) -> Any:
    """R's `coefficients`, another name for `coef`.

    >>> coefficients(lm("dist ~ 1", data=data("cars")))
    (Intercept)
          42.98
    """
    return coef(object) if complete else coef(object, complete)


@generic("fitted")
def fitted(object: Any) -> Any:
    """R's `fitted`.

    >>> fitted(lm("dist ~ speed", data=data("cars"))).r[1]
           1
    -1.84946
    """
    return _per_row(object, "fitted")


@r_function("fitted.values")
def fitted_values(object: Any) -> Any:
    """R's `fitted.values`, another name for `fitted`.

    >>> length(fitted_values(lm("dist ~ speed", data=data("cars"))))
    50
    """
    return fitted(object)


@generic("residuals")
def residuals(object: Any, type: str | None = None, **options: Any) -> Any:
    """R's `residuals`. Each kind of model has its own choices of `type`.

    >>> residuals(lm("dist ~ speed", data=data("cars"))).r[1]
          1
    3.84946
    """
    if type is not None or options:
        raise no_method("residuals", object)
    return _per_row(object, "residuals")


@r_function("resid")
def resid(object: Any, type: str | None = None, **options: Any) -> Any:
    """R's `resid`, another name for `residuals`.

    >>> length(resid(lm("dist ~ speed", data=data("cars"))))
    50
    """
    return residuals(object, **options) if type is None else residuals(object, type, **options)


@generic("weights")
def weights(object: Any, type: str | None = None) -> Any:
    """R's `weights`: a fit's prior weights, or None.

    >>> weights(lm("dist ~ speed", data=data("cars"), weights="speed")).r[1:3]
    [1] 4 4 7
    """
    if type is not None:
        raise no_method("weights", object)
    return _per_row(object, "weights")


@generic("df.residual")
def df_residual(object: Any) -> Any:
    """R's `df.residual`.

    >>> df_residual(lm("dist ~ speed", data=data("cars")))
    48
    """
    return dollar(object, "df.residual")


@generic("deviance")
def deviance(object: Any) -> Any:
    """R's `deviance`: for a linear model, the residual sum of squares.

    >>> show(deviance(lm("dist ~ speed", data=data("cars"))))
    [1] 11353.52
    """
    return dollar(object, "deviance")


@generic("nobs")
def nobs(object: Any) -> Any:
    """R's `nobs`: the number of observations that count in a fit.

    >>> nobs(lm("dist ~ speed", data=data("cars")))
    50
    """
    raise no_method("nobs", object)


@generic("sigma")
def sigma(object: Any) -> Any:
    """R's `sigma`: the residual standard deviation.

    >>> show(sigma(lm("dist ~ speed", data=data("cars"))))
    [1] 15.37959
    """
    result = np.sqrt(np.divide(deviance(object), nobs(object) - len(coef(object, False))))
    return result if isinstance(result, Vector) else float(result)


@generic("vcov")
def vcov(object: Any, complete: bool = True, **options: Any) -> Any:
    """R's `vcov`: the covariance matrix of the coefficients.

    >>> vcov(lm("dist ~ speed", data=data("cars")))
                (Intercept)      speed
    (Intercept)   45.676514 -2.6588234
    speed         -2.658823  0.1726509
    """
    raise no_method("vcov", object)


@generic("predict")
def predict(object: Any, newdata: Any = None, *args: Any, **options: Any) -> Any:
    """R's `predict`, with the arguments of the model's method: `interval`, `se_fit`, `type`, ...

    >>> fit = lm("dist ~ speed", data=data("cars"))
    >>> predict(fit, data_frame(speed=10), interval="confidence")
           fit      lwr      upr
    1 21.74499 15.46192 28.02807
    """
    is_basis = isinstance(object, Array) and "degree" in object.attrs
    if is_basis and not args and not options:
        return object if newdata is None else basis_at(object, newdata)
    raise no_method("predict", object)


@generic("anova")
def anova(object: Any, *others: Any, **options: Any) -> Any:
    """R's `anova`: the sequential table of one model, or the comparison of several.

    >>> anova(lm("dist ~ speed", data=data("cars")))["Df"].tolist()
    [1, 48]
    """
    raise no_method("anova", object)


@generic("confint")
def confint(object: Any, parm: Any = None, level: float = 0.95) -> Any:
    """R's `confint`.

    >>> confint(lm("dist ~ speed", data=data("cars")), "speed")
             2.5 %   97.5 %
    speed 3.096964 4.767853
    """
    return wald_intervals(coef(object), vcov(object), parm, level, normal_quantile)


@r_function("confint.default")
def confint_default(object: Any, parm: Any = None, level: float = 0.95) -> Any:
    """R's `confint.default`: Wald intervals from the normal distribution, for any model.

    >>> confint_default(lm("dist ~ speed", data=data("cars")), 2)
             2.5 %   97.5 %
    speed 3.118019 4.746799
    """
    return method_for(confint, type(None))(object, parm, level)


def interval_tails(level: Any) -> tuple[np.ndarray, list[str]]:
    """The two tail probabilities of a confidence level, and their column names."""
    tail = (1 - as_number(level, "level")) / 2
    if abs(tail - 0.5) > 0.5:
        warn("NaNs produced")
    tails = np.array([tail, 1 - tail])
    return tails, [f"{text.strip()} %" for text in format_numbers(100 * tails, 3, scipen=999)]


def chosen_coefficients(estimates: Vector, parm: Any) -> tuple[np.ndarray, Any]:
    """The positions (-1 if unknown) and names of the coefficients that `parm` selects."""
    if parm is None:
        return np.arange(len(estimates)), estimates.labels
    at = existing(parm, len(estimates), estimates.labels)
    by_name = as_vector(parm).type == "character"
    return at, as_labels(as_vector(parm).values) if by_name else pick_labels(estimates.labels, at)


def wald_intervals(estimates: Any, covariance: Any, parm: Any, level: Any, quantile: Any) -> Array:
    """Estimates plus quantiles times standard errors."""
    estimates = as_r(estimates)
    at, names = chosen_coefficients(estimates, parm)
    tails, headers = interval_tails(level)
    errors = np.sqrt(np.diag(as_doubles(covariance)))[: len(estimates)]
    limits = estimates.values[:, None] + np.outer(errors, quantile(tails))
    return Array(pick(limits, at), "double", (names, headers))
