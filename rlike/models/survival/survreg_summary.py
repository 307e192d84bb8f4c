"""The summary of a parametric survival model, and the printed forms of both."""

import sys
from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import render
from rlike.base.registry import r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.formatting.numbers import format_number, format_numbers
from rlike.formatting.pvalues import format_p_values
from rlike.formulas.omission import omission_note
from rlike.models.coefficient_table import coefficient_lines, correlation_table, model_digits
from rlike.models.model import call_lines
from rlike.models.survival.survreg_model import FAMILIES, ParametricModel
from rlike.models.survival.wording import count_line, rounded
from rlike.numerics.information import unit_diagonal
from rlike.numerics.rounding import round_decimals
from rlike.numerics.tails import chisq_tail, normal_tail
from rlike.settings import settings
from rlike.syntax.tree import Call


@dataclass(eq=False, repr=False)
class ParametricSummary(Record):
    """The result of `summary` on a `survreg` fit."""

    call: Call
    df: Integer
    loglik: Vector
    iter: Integer
    na_action: Vector | None
    omission: str
    idf: float
    scale: Any
    coefficients: Vector
    var: Array
    table: Array
    correlation: Array | None
    parms: str
    n: Integer
    robust: bool
    r_class = ("summary.survreg",)
    r_null_fields = ("correlation",)
    r_fields = (
        *("call", "df", "loglik", "iter", "na.action", "idf", "scale", "coefficients", "var"),
        *("table", "correlation", "parms", "n", "chi", "robust"),
    )

    @property
    def chi(self) -> float:
        return float(2 * np.diff(self.loglik.values)[0])


def _table(fit: ParametricModel) -> Array:
    names, width = fit.parameter_names, fit.design.width
    if isinstance(fit.scale, Vector):
        names[width:] = fit.scale.names or []
    estimates = np.append(fit.coefficients.values, fit.maximum.parameters[width:])
    errors = np.sqrt(fit.covariance.diagonal())
    columns = {"Value": estimates, "Std. Err" if fit.is_robust else "Std. Error": errors}
    if fit.is_robust:
        columns["(Naive SE)"] = np.sqrt(fit.maximum.variance.diagonal())
    columns |= {"z": estimates / errors, "p": 2 * normal_tail(np.abs(estimates / errors))}
    values = np.transpose(list(columns.values()))
    return Array(np.where(np.isnan(values), NA, values), "double", (names, columns))


def _correlations(fit: ParametricModel, table: Array) -> Array:
    kept = np.flatnonzero(fit.covariance.diagonal())
    names = table.take(kept).dimnames[0]
    return Array(unit_diagonal(fit.covariance[np.ix_(kept, kept)])[0], "double", (names, names))


@r_method(summary, ParametricModel)
def _summary(object: ParametricModel, correlation: bool = False) -> ParametricSummary:
    law = f"{FAMILIES[object.dist].title} distribution"
    if object.parms is not None:
        law += f": parmameters= {format_number(float(object.parms))}"  # R's spelling
    table = _table(object)
    return ParametricSummary(
        call=object.call,
        df=object.df,
        loglik=object.loglik,
        iter=object.iter,
        na_action=object.na_action,
        omission=omission_note(object.frame.omitted),
        idf=object.idf,
        scale=object.scale,
        coefficients=object.coefficients,
        var=object.var,
        table=table,
        correlation=_correlations(object, table) if correlation else None,
        parms=law,
        n=Integer(len(object.frame)),
        robust=object.is_robust,
    )


def _scale_lines(x: Any, digits: int | None) -> list[str]:
    if len(x.var) == len(x.coefficients):
        return ["", f"Scale fixed at {format_number(x.scale)} "]
    if isinstance(x.scale, Vector):
        return ["", "Scale:", *vector_lines(x.scale, digits)]
    return ["", f"Scale= {format_number(x.scale, digits)} "]


def _likelihood_lines(x: Any, p_digits: int, eps: float) -> list[str]:
    null, full = x.loglik.values
    lines = [f"Loglik(model)= {rounded(full, 1)}   Loglik(intercept only)= {rounded(null, 1)}"]
    if (df := x.df - x.idf) <= 0:
        return lines
    chi = 2 * (full - null)
    p = format_p_values([chisq_tail(chi, df)], p_digits, eps)[0]
    return [*lines, f"\tChisq= {rounded(chi, 2)} on {df:.0f} degrees of freedom, p= {p} "]


@render.register(ParametricModel)
def _model_lines(x: ParametricModel, digits: int | None = None) -> list[str]:
    aliased = int(x.coefficients.missing().sum())
    note = f" ({aliased} not defined because of singularities)" if aliased else ""
    return [
        *call_lines(x.call),
        *("", f"Coefficients:{note}", *vector_lines(x.coefficients, digits)),
        *_scale_lines(x, digits if isinstance(x.scale, Vector) else None),
        "",
        *_likelihood_lines(x, max(1, settings.digits - 4), sys.float_info.epsilon),
        count_line(len(x.frame), omission_note(x.frame.omitted)),
    ]


def _correlation_lines(x: Array, digits: int) -> list[str]:
    below, texts = np.tril_indices(len(x), -1), np.full(x.values.shape, "", object)
    texts[below] = format_numbers(round_decimals(x.values[below], digits).tolist(), digits)
    return correlation_table(texts, x.names_along(0) or [])


@render.register(ParametricSummary)
def _summary_lines(
    x: ParametricSummary, digits: int | None = None, signif_stars: bool = False
) -> list[str]:
    digits = model_digits(digits, 4)
    return [
        *("", *call_lines(x.call)),
        *coefficient_lines(x.table, digits, signif_stars, has_p=True),
        *_scale_lines(x, digits),
        *("", x.parms, *_likelihood_lines(x, 2, 0)),
        *(["(Loglikelihood assumes independent observations)"] if x.robust else []),
        f"Number of Newton-Raphson Iterations: {x.iter} ",
        count_line(x.n, x.omission),
        *([] if x.correlation is None else _correlation_lines(x.correlation, digits)),
        "",
    ]
