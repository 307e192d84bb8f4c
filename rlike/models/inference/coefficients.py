"""lmtest's tests and intervals for each coefficient, with any covariance matrix."""

import math
from functools import partial
from typing import Any

import numpy as np

from rlike.base.protocol import render
from rlike.base.registry import r_function, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.labels import as_labels, find_labels
from rlike.base.values.storage import pick
from rlike.base.values.vector import Vector
from rlike.models.coefficient_table import coefficient_lines, estimate_table
from rlike.models.generics import coef, confint, df_residual, wald_intervals
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.inference.estimates import all_estimates, estimates_of
from rlike.models.survival.survreg_model import ParametricModel
from rlike.numerics.tails import normal_quantile, t_quantile


class CoefficientTests(Array):
    """The result of `coeftest`: a matrix that prints as a table of tests."""

    __slots__ = ()
    r_class = ("coeftest",)


def _degrees(model: Any, df: Any) -> float | None:
    """The degrees of freedom of a t distribution, or None for the normal."""
    if df is None and not isinstance(model, GeneralizedModel | ParametricModel):
        df = df_residual(model)
    return None if df is None or not 0 < as_number(df, "df") < math.inf else as_number(df, "df")


def _quantile(df: float | None) -> Any:
    return normal_quantile if df is None else partial(t_quantile, df=df)


@r_function("coeftest", package="lmtest")
def coeftest(
    x: Any, vcov_: Any = None, df: float | None = None, **options: Any
) -> CoefficientTests:
    """R's `lmtest::coeftest`. `vcov_` is a matrix, or a function that gets the other keywords.

    >>> coeftest(lm("dist ~ speed", data=data("cars")), vcovHC, type="HC1").r[:, 2]
    (Intercept)       speed
       5.656150    0.406902
    """
    names, values, covariance = estimates_of(x, vcov_, **options)
    degrees = _degrees(x, df)
    table = estimate_table(Vector(values, None, names), np.sqrt(np.diag(covariance)), degrees)
    if vcov_ is None:
        names = all_estimates(x).names  # R's own matrix keeps the aliased rows
    values = pick(table.values, find_labels(names, table.dimnames[0]))
    return CoefficientTests(
        values, None, (as_labels(names), table.dimnames[1]), None, {"df": degrees}
    )


@render.register(CoefficientTests)
def _lines(
    x: CoefficientTests, digits: int | None = None, signif_stars: bool | None = None
) -> list[str]:
    title = f"{'z' if x.attrs['df'] is None else 't'} test of coefficients:"
    return ["", title, "", *coefficient_lines(x, digits, signif_stars), ""]


@r_method(coef, CoefficientTests)
def _coef(object: CoefficientTests) -> Vector:
    return object.r[:, 1]


@r_method(confint, CoefficientTests)
def _confint(object: CoefficientTests, parm: Any = None, level: float = 0.95) -> Array:
    estimates = Vector(object.values[:, 0], None, object.dimnames[0])
    variances = Array(np.diag(object.values[:, 1] ** 2))
    return wald_intervals(estimates, variances, parm, level, _quantile(object.attrs["df"]))


@r_function("coefci", package="lmtest")
def coefci(
    x: Any,
    parm: Any = None,
    level: float = 0.95,
    vcov_: Any = None,
    df: float | None = None,
    **options: Any,
) -> Array:
    """R's `lmtest::coefci`: the intervals that go with `coeftest`.

    >>> coefci(lm("dist ~ speed", data=data("cars")), "speed")
             2.5 %   97.5 %
    speed 3.096964 4.767853
    """
    return _confint(coeftest(x, vcov_, df, **options), parm, level)
