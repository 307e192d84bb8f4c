"""Ridge regression, as MASS scales it (Brown 1994)."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.protocol import ALL, extract, render
from rlike.base.registry import r_function, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_vector
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.formatting.numbers import format_numbers
from rlike.formulas.design import design_of
from rlike.formulas.model_call import frame_of
from rlike.models import generics
from rlike.models.linear.rows import adjusted_response, check_rows


@dataclass(eq=False, repr=False)
class RidgeModel(Record):
    """The result of `lm_ridge`. `path` is on the scaled columns, with a column for each penalty."""

    path: Array
    scales: Vector
    Inter: Integer
    lambda_: Vector
    ym: float
    xm: Any
    GCV: Vector
    kHKB: float
    kLW: float
    r_class = ("ridgelm",)
    r_fields = ("coef", "scales", "Inter", "lambda", "ym", "xm", "GCV", "kHKB", "kLW")

    @property
    def coef(self) -> Any:
        return extract(self.path, (ALL, ALL))

    @property
    def best_penalty(self) -> Vector:
        """The penalty with the least generalized cross-validation score."""
        return self.lambda_.take(self.GCV.values.argmin(0, keepdims=True))


@r_function("lm.ridge", package="MASS", quoted=("subset",))
def lm_ridge(
    formula: Any, data: Any = None, subset: Any = None, na_action: Any = None, lambda_: Any = 0
) -> Any:
    """R's `MASS::lm.ridge`.

    >>> lm_ridge("mpg ~ wt + hp + disp", data=data("mtcars"), lambda_=2).coef
            wt         hp       disp
    -2.9630595 -1.8329948 -0.8910662
    """
    frame = frame_of(formula, data, subset, na_action)
    check_rows(frame)
    design, intercept = design_of(frame), frame.terms.intercept
    x, names = design.matrix(frame)[:, intercept:], design.names[intercept:]
    y, penalties = adjusted_response(frame)[:, 0], as_doubles(lambda_, "lambda")
    (n, p), x_means, y_mean = x.shape, x.mean(axis=0), float(y.mean())
    if intercept:
        x, y = x - x_means, y - y_mean
    scales = np.sqrt((x * x).mean(axis=0))
    u, d, vt = np.linalg.svd(x / scales, full_matrices=False)
    effects = y @ u
    residual = y - u @ effects
    variance = residual @ residual / (n - p - intercept)
    shrinkage = d[:, None] ** 2 / (d[:, None] ** 2 + penalties)
    rss = residual @ residual + (((1 - shrinkage) * effects[:, None]) ** 2).sum(axis=0)
    labels = format_numbers(penalties.tolist())
    return RidgeModel(
        Array(vt.T @ (shrinkage * (effects / d)[:, None]), None, (names, labels)),
        Vector(scales, None, names),
        Integer(intercept),
        as_vector(lambda_),
        y_mean if intercept else NA,
        Vector(x_means, None, names) if intercept else NA,
        Vector(rss / (n - shrinkage.sum(axis=0)) ** 2, None, labels),
        float((p - 2) * variance / np.sum((effects / d) ** 2)),
        float((p - 2) * variance * n / (effects @ effects)),
    )


@r_method(generics.coef, RidgeModel)
def _coef(object: RidgeModel) -> Any:
    slopes, names = object.path.values.T / object.scales.values, object.scales.names or []
    if object.Inter:
        slopes = np.column_stack([object.ym - slopes @ object.xm.values, slopes])
        names = ["", *names]
    return extract(Array(slopes, None, (object.GCV.labels, names)), (ALL, ALL))


@render.register(RidgeModel)
def _lines(x: RidgeModel, digits: int | None = None) -> list[str]:
    return render(_coef(x), digits=digits)
