"""car's tests on residuals: of constant variance, and of outliers."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.protocol import render
from rlike.base.registry import r_function
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.formatting.numbers import format_number
from rlike.formatting.pvalues import format_p_values
from rlike.formulas.formula import Formula, to_formula
from rlike.models.diagnostics.influence import rstudent
from rlike.models.diagnostics.specification import columns_on_rows, regress
from rlike.models.inference.estimates import is_least_squares
from rlike.numerics.rounding import round_significant
from rlike.numerics.tails import chisq_tail, normal_tail, t_tail
from rlike.settings import settings
from rlike.syntax.deparse import deparse


@dataclass(eq=False, repr=False)
class ScoreTest(Record):
    """The result of `ncvTest`."""

    formula: Formula
    ChiSquare: float
    Df: Integer
    p: float
    formula_name = "Variance"
    test = "Non-constant Variance Score Test"
    r_class = ("chisqTest",)
    r_fields = ("formula", "formula.name", "ChiSquare", "Df", "p", "test")


@r_function("ncvTest", package="car", formulas=("var_formula",))
def ncvTest(model: Any, var_formula: Any = None, data: Any = None) -> ScoreTest:
    """R's `car::ncvTest`: does the variance change with the fitted values, or with these terms?

    >>> show(ncvTest(lm("dist ~ speed", data=data("cars"))).p)
    [1] 0.03104933
    """
    if not is_least_squares(model):
        raise RTypeError("requires lm object")
    squares = model.errors[:, 0] ** 2 * (1 if model.row_weights is None else model.row_weights)
    scaled = squares / squares.mean()
    if var_formula is None:
        z = np.column_stack([np.ones(len(model.frame)), model.fitted_values.values])
    else:
        source = model.origin.widened().data.frame if data is None else data
        z = columns_on_rows(var_formula, source, model.frame.labels)
    left, rank = regress(z, scaled)
    if rank < 2:
        raise RValueError("the variance formula has nothing that varies")
    statistic = float(np.var(scaled - left) * len(scaled) / 2)
    formula = to_formula("~fitted.values" if var_formula is None else var_formula)
    return ScoreTest(formula, statistic, Integer(rank - 1), float(chisq_tail(statistic, rank - 1)))


@render.register(ScoreTest)
def _score_lines(x: ScoreTest) -> list[str]:
    p = format_p_values([x.p], max(1, settings.digits - 2))[0]
    return [
        f"{x.test} ",
        f"Variance formula: ~ {deparse(x.formula.right)} ",
        f"Chisquare = {format_number(x.ChiSquare)}, Df = {x.Df}, p = {p}",
    ]


@dataclass(eq=False, repr=False)
class OutlierTest(Record):
    """The result of `outlierTest`."""

    rstudent: Vector
    p: Vector
    bonf_p: Vector
    signif: bool
    cutoff: float
    r_class = ("outlierTest",)
    r_fields = ("rstudent", "p", "bonf.p", "signif", "cutoff")


@r_function("outlierTest", package="car")
def outlierTest(
    model: Any, cutoff: float = 0.05, n_max: float = 10, order: bool = True, labels: Any = None
) -> OutlierTest:
    """R's `car::outlierTest`: Bonferroni p-values for the largest studentized residuals.

    >>> outlierTest(lm("time ~ dist + climb", data=data("hills", package="MASS"))).rstudent
    Knock Hill
      7.610845
    """
    every, cutoff = rstudent(model), as_number(cutoff, "cutoff")
    if labels is not None:
        if len(as_texts(labels)) != len(every):
            raise RValueError("Number of labels does not correspond to number of residuals.")
        every = every.with_names(as_texts(labels))
    values = every.take(np.flatnonzero(~every.missing()))
    if not len(values):
        raise RValueError("the model has no studentized residuals")
    size, is_glm = np.abs(values.values), model.r_class[0] == "glm"  # `glm.nb` gets a t test
    p = values.with_values(
        2 * (normal_tail(size) if is_glm else t_tail(size, model.df_residual - 1))
    )
    adjusted = len(p) * p.values
    rows = np.argsort(p.values, kind="stable") if order else np.arange(len(p))
    rows = rows[adjusted[rows] <= cutoff][: int(min(as_number(n_max, "n.max"), len(p)))]
    shown = rows if len(rows) else size.argmax(keepdims=True)
    bonferroni = p.with_values(np.where(adjusted > 1, NA, adjusted))
    values, p, bonferroni = (column.take(shown) for column in (values, p, bonferroni))
    return OutlierTest(values, p, bonferroni, len(rows) > 0, cutoff)


@render.register(OutlierTest)
def _outlier_lines(x: OutlierTest, digits: int = 5) -> list[str]:
    p, adjusted = (Vector(round_significant(v.values, digits)) for v in (x.p, x.bonf_p))
    columns = {"rstudent": x.rstudent, "unadjusted p-value": p, "Bonferroni p": adjusted}
    notice = [
        f"No Studentized residuals with Bonferroni p < {format_number(x.cutoff)}",
        "Largest |rstudent|:",
    ]
    return notice * (not x.signif) + render(new_frame(columns, x.rstudent.labels))
