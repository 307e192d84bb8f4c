"""The printed forms of a linear model and its summary."""

from typing import Any

import numpy as np

from rlike.base.printing.cells import cell_texts
from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import render
from rlike.base.values.array import Array
from rlike.base.values.lists import list_pairs
from rlike.base.values.scalars import NA
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Vector
from rlike.formatting.numbers import format_number, format_numbers
from rlike.formatting.pvalues import format_p_values
from rlike.formulas.omission import omission_note
from rlike.models.coefficient_table import coefficient_lines, correlation_table, model_digits
from rlike.models.linear.model import LinearModel
from rlike.models.linear.summary import LinearSummary, SummaryList
from rlike.models.model import call_lines
from rlike.numerics.quantiles import quantiles
from rlike.numerics.rounding import round_decimals, round_significant, zap_small

_QUARTILES = np.linspace(0, 1, 5)
_MOST_DF_TO_LIST = 5  # with no more residual degrees of freedom, each residual is printed


def estimate_lines(estimates: Any, digits: int) -> list[str]:
    """The coefficients of a printed fit: one layout for all, two spaces apart."""
    texts = text_array(cell_texts(estimates.flat, "double", digits))
    shaped = estimates.with_values(texts.reshape(estimates.values.shape, order="F"), "character")
    return render(shaped, quote=False, print_gap=2)


@render.register(LinearModel)
def _model_lines(x: LinearModel, digits: int | None = None) -> list[str]:
    body = ["No coefficients"]
    if x.design.width:
        body = ["Coefficients:", *estimate_lines(x.coefficients, model_digits(digits))]
    return ["", *call_lines(x.call), "", *body, ""]


@render.register(SummaryList)
def _list_lines(x: SummaryList, **options: Any) -> list[str]:
    return [
        line for name, part in list_pairs(x) for line in (f"{name} :", *render(part, **options), "")
    ]


@render.register(LinearSummary)
def _summary_lines(
    x: LinearSummary,
    digits: int | None = None,
    signif_stars: bool | None = None,
    signif_legend: bool = True,
) -> list[str]:
    digits = model_digits(digits)
    sigma = format_number(float(round_significant(np.array(x.sigma), digits)))
    note = omission_note(x.omitted)
    return [
        "",
        *call_lines(x.call),
        "",
        *_residual_lines(x, digits),
        "",
        *coefficient_block(x.coefficients, x.aliased, digits, signif_stars, signif_legend),
        "",
        f"Residual standard error: {sigma} on {x.df[1]} degrees of freedom",
        *([f"  ({note})"] if note else []),
        *_fit_lines(x, digits),
        *correlation_lines(x.correlation, digits),
        "",
    ]


def _residual_lines(x: LinearSummary, digits: int) -> list[str]:
    rank, residual_df, _ = x.df
    uneven = x.weights is not None and np.ptp(x.weights.values.astype(float)) != 0
    title = "Weighted Residuals:" if uneven else "Residuals:"
    if not residual_df:
        return [title, f"ALL {rank} residuals are 0: no residual degrees of freedom!"]
    shown = five_numbers(x.residuals, digits) if residual_df > _MOST_DF_TO_LIST else x.residuals
    return [title, *vector_lines(shown, digits)]


def five_numbers(residuals: Vector, digits: int) -> Vector:
    """The extremes and quartiles of residuals, less their noise."""
    values = zap_small(quantiles(residuals.values[~residuals.missing()], _QUARTILES), digits + 1)
    return Vector(values, "double", ("Min", "1Q", "Median", "3Q", "Max"))


def coefficient_block(
    table: Array, aliased: Vector, digits: int, signif_stars: bool | None, legend: bool = True
) -> list[str]:
    """A summary's coefficient table under its title, with rows of NA for aliased terms."""
    if not len(aliased):
        return ["No Coefficients"]
    title = "Coefficients:"
    if count := int(aliased.values.sum()):
        title += f" ({count} not defined because of singularities)"
        values = np.full((len(aliased), table.values.shape[1]), NA)
        values[~aliased.values] = table.values
        table = Array(values, None, (aliased.labels, table.dimnames[1]))
    return [title, *coefficient_lines(table, digits, signif_stars, signif_legend=legend)]


def _fit_lines(x: LinearSummary, digits: int) -> list[str]:
    if x.fstatistic is None or (p := x.p_value) is None:
        return []

    def shown(value: float) -> str:
        text = f"{value:.{digits}g}" if np.isfinite(value) else format_number(value)
        return text.rjust(digits + 1)

    statistic, model_df, residual_df = x.fstatistic
    p_value = format_p_values([p], digits)[0]
    return [
        f"Multiple R-squared:  {shown(x.r_squared)},\t"
        f"Adjusted R-squared:  {shown(x.adj_r_squared)} ",
        f"F-statistic: {shown(statistic)} on {format_number(model_df)} and "
        f"{format_number(residual_df)} DF,  p-value: {p_value}",
    ]


def correlation_lines(correlation: Array | None, digits: int) -> list[str]:
    """The lower triangle of the coefficients' correlations."""
    if correlation is None or len(correlation) < 2:
        return []
    values = round_decimals(correlation.values, 2)
    texts = text_array(format_numbers(values.ravel().tolist(), digits, 2)).reshape(values.shape)
    texts[np.triu_indices(len(texts))] = ""
    return correlation_table(texts, correlation.names_along(0) or [])
