"""R's `aov`, for one error stratum, with its printed form and summary."""

from typing import Any

import numpy as np

from rlike.base.protocol import render
from rlike.base.registry import method_for, r_function, r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.lists import RList, list_attrs
from rlike.errors import UnsupportedError
from rlike.formatting.numbers import format_number, format_numbers
from rlike.formatting.width import pad_right, widest
from rlike.formulas.design import design_of
from rlike.formulas.model_call import ModelCall
from rlike.formulas.omission import omission_note
from rlike.models.anova_table import anova_table
from rlike.models.coefficient_table import model_digits
from rlike.models.generics import coef, vcov
from rlike.models.linear.anova import sequential_squares, variance_columns
from rlike.models.linear.checks import check_linear
from rlike.models.linear.fit import fit_frame
from rlike.models.linear.model import LinearModel
from rlike.models.linear.rows import check_rows, weighted_squares
from rlike.numerics.rounding import zap_small
from rlike.settings import settings
from rlike.syntax.deparse import deparse_lines

_BALANCE = 1.5e-8


class Aov(LinearModel):
    """The result of `aov`: a linear model that prints as an analysis of variance."""

    r_class = ("aov", "lm")

    @property
    def unweighted_variance(self) -> float:
        """The residual mean square as R's tables of means take it, without any weights."""
        return float(np.divide(weighted_squares(self.errors[:, 0], None), self.df_residual))


@r_function("aov", quoted=("subset", "weights", "offset"))
def aov(
    formula: Any,
    data: Any = None,
    *,
    contrasts: Any = None,
    subset: Any = None,
    weights: Any = None,
    na_action: Any = None,
    offset: Any = None,
) -> Any:
    """R's `aov`. `Error()` strata are not supported.

    >>> summary(aov("weight ~ group", data=data("PlantGrowth")))[0]["Df"].tolist()
    [2.0, 27.0]
    """
    origin = ModelCall.capture(aov, **locals())
    if origin.terms().calling("Error"):
        raise UnsupportedError("aov(): Error() strata are not supported")
    frame = origin.frame()
    check_rows(frame)
    fit = fit_frame(origin, frame, design_of(frame, contrasts), Aov)
    if not isinstance(fit, Aov):
        raise UnsupportedError("aov(): a matrix response is not supported")
    return fit


@r_method(coef, Aov)
def _coef(object: Aov, complete: bool = False) -> Any:
    return method_for(coef, LinearModel)(object, complete)


@r_method(vcov, Aov)
def _vcov(object: Aov, complete: bool = False) -> Any:
    return method_for(vcov, LinearModel)(object, complete)


@render.register(Aov)
def _lines(x: Aov, digits: int | None = None) -> list[str]:
    labels, degrees, squares = sequential_squares(x)
    has_terms = bool(labels)
    if x.df_residual:
        labels, degrees = [*labels, "Residuals"], np.append(degrees, x.df_residual)
        squares = np.append(squares, x.rss)
    cells = [
        format_numbers(zap_small(squares, settings.digits).tolist(), digits),
        list(map(str, degrees)),
    ]
    table = Array(cells, "character", (("Sum of Squares", "Deg. of Freedom"), labels))
    first, *rest = deparse_lines(x.call)
    lines = [
        "Call:",
        f"   {first}",
        *rest,
        "",
        "Terms:",
        *render(table, quote=False, right=True),
        "",
    ]
    if x.df_residual:
        lines.append(
            f"Residual standard error: {format_number(np.sqrt(x.rss / x.df_residual), digits)}"
        )
    if has_terms:
        lines += _balance_lines(x)
    return lines + _note(x)


def _balance_lines(fit: Aov) -> list[str]:
    rank, width = fit.solution.rank, fit.design.width
    r = np.abs(fit.solution.r[:, :rank])
    balanced = np.triu(r, 1).sum() <= _BALANCE * np.trace(r)
    lines = [f"{width - rank} out of {width} effects not estimable"] if rank < width else []
    return [*lines, f"Estimated effects {'are balanced' if balanced else 'may be unbalanced'}"]


def _note(fit: Aov) -> list[str]:
    return [note] if (note := omission_note(fit.frame.omitted)) else []


class AovSummary(RList):
    """A list whose one element is the table."""

    __slots__ = ()
    r_class = ("summary.aov", "listof")


@r_function("summary.aov")
def summary_aov(object: Any, intercept: bool = False) -> AovSummary:
    """R's `summary.aov`, which takes any linear model.

    >>> summary_aov(lm("dist ~ speed", data=data("cars")))[0].shape
    (2, 5)
    """
    check_linear(object, "summary.aov")
    labels, degrees, squares = sequential_squares(object)
    width = widest([*labels, "Residuals", "(Intercept)" if object.terms.intercept else ""])
    if intercept and object.terms.intercept:
        labels, degrees = ["(Intercept)", *labels], np.append(1, degrees)
        squares = np.append(object.solution.effects[0] ** 2, squares)
    columns = variance_columns(degrees.astype(float), squares, object.df_residual, object.rss)
    rows = [pad_right(label, width) for label in (*labels, "Residuals")]
    table = anova_table(columns, rows, ())
    if not object.df_residual:  # no residual row, and no tests
        table = table.iloc[:-1, :3]
    return AovSummary([table], None, {"note": _note(object)})


r_method(summary, Aov)(summary_aov)


@render.register(AovSummary)
def _summary_lines(
    x: AovSummary, digits: int | None = None, signif_stars: bool | None = None
) -> list[str]:
    table = render(x[0], digits=model_digits(digits), signif_stars=signif_stars)
    return table + list_attrs(x)["note"]
