"""car's tests on residuals: of constant variance, outliers and autocorrelation."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.protocol import render
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.formatting.numbers import format_number
from rlike.formatting.pvalues import format_p_values
from rlike.formulas.formula import Formula, to_formula
from rlike.models.diagnostics.influence import rstudent
from rlike.models.diagnostics.leverage import Deletion
from rlike.models.diagnostics.specification import columns_on_rows, regress
from rlike.models.inference.estimates import is_least_squares
from rlike.numerics.random.sampling import with_replacement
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
    rows = Deletion(model, "ncvTest")
    scaled = rows.raw**2 / (model.rss / len(model.frame))
    if var_formula is None:
        z = np.column_stack([np.ones(len(model.frame)), model.fitted_values.values])
    else:
        source = model.origin.widened().data.frame if data is None else data
        z = columns_on_rows(var_formula, source, model.frame.labels)
    left, rank = regress(z[rows.rows], scaled)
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
    model: Any, cutoff: float = 0.05, n_max: float = 10, order: bool = True
) -> OutlierTest:
    """R's `car::outlierTest`: Bonferroni p-values for the largest studentized residuals.

    >>> outlierTest(lm("time ~ dist + climb", data=data("hills", package="MASS"))).rstudent
    Knock Hill
      7.610845
    """
    every, cutoff = rstudent(model), as_number(cutoff, "cutoff")
    values = every.take(np.flatnonzero(~every.missing()))
    size, known = np.abs(values.values), getattr(model, "has_fixed_dispersion", False)
    p = 2 * (normal_tail(size) if known else t_tail(size, model.df_residual - 1))
    rows = np.argsort(p, kind="stable") if order else np.arange(len(p))
    rows = rows[len(p) * p[rows] <= cutoff][: int(min(as_number(n_max, "n.max"), len(p)))]
    found = bool(len(rows))
    rows = rows if found else size.argmax(keepdims=True)
    shown, adjusted = values.take(rows), len(p) * p[rows]
    plain, corrected = (
        shown.with_values(x) for x in (p[rows], np.where(adjusted > 1, NA, adjusted))
    )
    return OutlierTest(shown, plain, corrected, found, cutoff)


@render.register(OutlierTest)
def _outlier_lines(x: OutlierTest, digits: int = 5) -> list[str]:
    p, adjusted = (Vector(round_significant(v.values, digits)) for v in (x.p, x.bonf_p))
    columns = {"rstudent": x.rstudent, "unadjusted p-value": p, "Bonferroni p": adjusted}
    notice = [
        f"No Studentized residuals with Bonferroni p < {format_number(x.cutoff)}",
        "Largest |rstudent|:",
    ]
    return notice * (not x.signif) + render(new_frame(columns, x.rstudent.labels))


@dataclass(eq=False, repr=False)
class LagTests(Record):
    """The result of `durbinWatsonTest`."""

    autocorrelations: Vector
    dw: Vector
    p: Vector | None
    alternative: str
    r_class = ("durbinWatsonTest",)
    r_fields = ("r", "dw", "p", "alternative")

    def _field(self, field: str) -> Any:
        return super()._field("autocorrelations" if field == "r" else field)  # `.r` is indexing


def _durbin_watson(errors: np.ndarray, lags: range) -> np.ndarray:
    """The statistic at each lag, for a vector or for each column."""
    gaps = [((errors[lag:] - errors[:-lag]) ** 2).sum(axis=0) for lag in lags]
    return np.array(gaps) / (errors * errors).sum(axis=0)


@r_function("durbinWatsonTest", package="car")
def durbinWatsonTest(
    model: Any,
    max_lag: int = 1,
    simulate: bool = True,
    reps: int = 1000,
    *,
    alternative: str = "two.sided",
) -> Any:
    """R's `car::durbinWatsonTest`. Its p-values resample the residuals, from R's random stream.

    >>> durbinWatsonTest(lm("mpg ~ wt + hp", data=data("mtcars")), simulate=False).dw
    [1] 1.362399
    """
    lags = range(1, int(as_number(max_lag, "max.lag")) + 1)
    if isinstance(as_r(model), Vector):
        return Vector(_durbin_watson(as_doubles(model), lags))
    alternative = match_arg(alternative, ("two.sided", "positive", "negative"), "alternative")
    alternative = alternative if len(lags) == 1 else "two.sided"
    if not is_least_squares(model) or (model.frame.omitted and model.frame.omitted.pads):
        raise RValueError(
            "durbinWatsonTest() needs an lm whose residuals include no missing values"
        )
    errors, p = model.errors[:, 0], None
    statistics = _durbin_watson(errors, lags)
    if simulate:
        basis = np.linalg.qr(model.design.matrix(model.frame)[:, model.solution.kept])[0]
        count, above = int(as_number(reps, "reps")), np.zeros(len(lags))
        for _ in range(count):
            draw = errors[with_replacement(len(errors), len(errors))]
            above += statistics < _durbin_watson(draw - basis @ (draw @ basis), lags)
        tails = {"positive": count - above, "negative": above}
        p = Vector(tails.get(alternative, 2 * np.minimum(above, count - above)) / count)
    correlations = [errors[lag:] @ errors[:-lag] / (errors @ errors) for lag in lags]
    return LagTests(Vector(correlations), Vector(statistics), p, alternative)


@render.register(LagTests)
def _lag_lines(x: LagTests) -> list[str]:
    columns = {
        "lag": np.arange(len(x.dw)) + 1,
        "Autocorrelation": x.autocorrelations,
        "D-W Statistic": x.dw,
    }
    table = new_frame(columns if x.p is None else columns | {"p-value": x.p})
    relation = (
        ""
        if x.p is None
        else {"two.sided": " != ", "positive": " > ", "negative": " < "}[x.alternative]
    )
    rho = "rho" if len(x.dw) == 1 else "rho[lag]"
    return [*render(table, row_names=False), f" Alternative hypothesis: {rho}{relation}0"]
