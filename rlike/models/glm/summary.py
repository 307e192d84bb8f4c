"""The summary of a generalized linear model, and the printed forms of both."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import render
from rlike.base.registry import r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.lists import Record
from rlike.base.values.vector import Vector
from rlike.errors import warn
from rlike.formatting.numbers import format_number, format_numbers
from rlike.formulas.omission import omission_note
from rlike.models.coefficient_table import estimate_table, model_digits
from rlike.models.generics import residuals
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.linear.printing import (
    coefficient_block,
    correlation_lines,
    estimate_lines,
    five_numbers,
)
from rlike.models.model import call_lines
from rlike.numerics.rounding import round_significant
from rlike.syntax.deparse import deparse_lines

_FROM_FIT = (
    *("call", "terms", "family", "deviance", "aic", "contrasts", "df.residual"),
    *("null.deviance", "df.null", "iter", "na.action"),
)


@dataclass(eq=False, repr=False)
class GeneralizedSummary(Record):
    """The result of `summary` on a `glm`. The fields that it shares come from `fit`."""

    fit: GeneralizedModel
    coefficients: Array
    aliased: Vector
    dispersion: float
    cov_unscaled: Array
    correlation: Array | None
    r_class: ClassVar[tuple[str, ...]] = ("summary.glm",)
    r_fields: ClassVar[tuple[str, ...]] = (
        *_FROM_FIT,
        *("deviance.resid", "coefficients", "aliased", "dispersion", "df", "cov.unscaled"),
        *("cov.scaled", "correlation", "symbolic.cor"),
    )
    r_null_fields = ("contrasts",)

    def _field(self, field: str) -> Any:
        return self.fit[field] if field in _FROM_FIT else super()._field(field)

    @property
    def deviance_resid(self) -> Vector:
        return residuals(self.fit)

    @property
    def symbolic_cor(self) -> bool | None:
        return None if self.correlation is None else False

    @property
    def df(self) -> Vector:
        return Vector([self.fit.rank, self.fit.df_residual, self.fit.design.width], "integer")

    @property
    def cov_scaled(self) -> Array:
        return self.dispersion * self.cov_unscaled


@r_method(summary, GeneralizedModel)
def summary_glm(
    object: GeneralizedModel, dispersion: float | None = None, correlation: bool = False
) -> GeneralizedSummary:
    """R's `summary.glm`."""
    known = dispersion is not None or object.has_fixed_dispersion
    scale = object.dispersion if dispersion is None else as_number(dispersion, "dispersion")
    if not known and object.df_residual and not object.result.weights.all():
        warn("observations with zero weight not used for calculating dispersion")
    unscaled, estimates = object.unscaled_covariance(), object.coefficients
    spreads = np.sqrt(np.diag(unscaled.values))
    table = estimate_table(
        estimates.take(object.solution.kept),
        np.sqrt(scale * np.diag(unscaled.values)),
        None if known else object.df_residual,
    )
    correlations = unscaled / np.outer(spreads, spreads) if correlation else None
    return GeneralizedSummary(object, table, object.aliased(), scale, unscaled, correlations)


def _note(fit: GeneralizedModel) -> list[str]:
    note = omission_note(fit.frame.omitted)
    return [f"  ({note})"] if note else []


@render.register(GeneralizedModel)
def _model_lines(x: GeneralizedModel, digits: int | None = None) -> list[str]:
    digits = model_digits(digits)
    first, *rest = deparse_lines(x.call)
    body = ["No coefficients", ""]
    if x.design.width:
        body = ["Coefficients:", *estimate_lines(x.coefficients, digits)]
    rounded = round_significant(np.array([x.null_deviance, x.deviance, x.aic]), digits)
    null, residual, aic = map(format_number, rounded.tolist())
    return [
        *("", f"Call:  {first}", *rest, "", *body, ""),
        f"Degrees of Freedom: {x.df_null} Total (i.e. Null);  {x.df_residual} Residual",
        *_note(x),
        f"Null Deviance:\t    {null} ",
        f"Residual Deviance: {residual} \tAIC: {aic}",
    ]


@render.register(GeneralizedSummary)
def summary_lines(
    x: GeneralizedSummary,
    digits: int | None = None,
    signif_stars: bool | None = None,
    show_residuals: bool = False,
) -> list[str]:
    """R's `print.summary.glm`."""
    digits, fit = model_digits(digits), x.fit
    deviances = format_numbers([fit.null_deviance, fit.deviance], max(5, digits + 1))
    degrees = format_numbers([fit.df_null, fit.df_residual], scipen=99)
    residual_lines = []
    if show_residuals:
        shown = x.deviance_resid if fit.df_residual <= 5 else five_numbers(x.deviance_resid, digits)
        residual_lines = ["Deviance Residuals: ", *vector_lines(shown, digits, print_gap=2), ""]
    dispersion = format_number(x.dispersion)
    return [
        *("", *call_lines(fit.call), "", *residual_lines),
        *coefficient_block(x.coefficients, x.aliased, digits, signif_stars),
        *(
            "",
            f"(Dispersion parameter for {fit.family.family} family taken to be {dispersion})",
            "",
        ),
        f"    Null deviance: {deviances[0]}  on {degrees[0]}  degrees of freedom",
        f"Residual deviance: {deviances[1]}  on {degrees[1]}  degrees of freedom",
        *_note(fit),
        f"AIC: {format_number(fit.aic, max(4, digits + 1))}",
        *("", f"Number of Fisher Scoring iterations: {fit.iter}"),
        *correlation_lines(x.correlation, digits),
        "",
    ]
