"""car's `Anova`: each term tested after the others (Fox and Weisberg 2019, section 5.3)."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from rlike.base.printing.console import write_message
from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_texts
from rlike.base.values.scalars import NA
from rlike.errors import RValueError, UnsupportedError
from rlike.models.anova_table import anova_table
from rlike.models.generics import coef, no_method
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.inference.estimates import estimates_of, is_least_squares, term_positions
from rlike.models.inference.nested import residual_df_of
from rlike.models.inference.sandwich import robust_covariance
from rlike.models.likelihood import logLik
from rlike.models.linear.fit import weighted_writer
from rlike.models.model import Model
from rlike.numerics.least_squares import reduced
from rlike.numerics.subsets import fit_subset
from rlike.numerics.tails import chisq_tail, f_tail

# The rank and the lack of fit of a model without some terms, where the intercept is term -1.
Without = Callable[[frozenset[int]], tuple[float, float]]
_TYPES = {"II": "II", "2": "II", "III": "III", "3": "III"}


def _by_least_squares(model: Any) -> Without:
    write, rows = weighted_writer(model.frame, model.design)
    matrix, owners = reduced(write, rows, model.design.width + 1), model.design.assign - 1
    return lambda absent: fit_subset(
        matrix, np.flatnonzero(~np.isin(owners, list(absent))).tolist()
    )


def _by_deviance(model: GeneralizedModel) -> Without:
    x, problem, owners = model.design.matrix(model.frame), model.problem, model.design.assign - 1

    def without(absent: frozenset[int]) -> tuple[float, float]:
        fit = problem.fit(x[:, ~np.isin(owners, list(absent))]) if absent else model.result
        return fit.solution.rank, fit.state.deviance

    return without


def _by_likelihood(model: Any) -> Without:
    def without(absent: frozenset[int]) -> tuple[float, float]:
        keys = {model.design.terms.keys[number] for number in absent}
        if any(key < other for key in keys for other in set(model.terms.keys) - keys):
            raise UnsupportedError('with interactions, type III needs test_statistic="Wald"')
        terms = model.terms.keeping(i for i, key in enumerate(model.terms.keys) if key not in keys)
        value = logLik(model.origin.refit(terms.node, rows_of=model.frame) if absent else model)
        return value.attrs["df"], -2 * float(value)

    return without


def _by_wald(model: Any, covariance: Any) -> Without:
    estimates = estimates_of(model, covariance)
    positions = term_positions(model, estimates.names)

    def without(absent: frozenset[int]) -> tuple[float, float]:
        chosen = [i for number in absent for i in positions.get(number, [])]
        return len(estimates.names) - len(chosen), estimates.wald_zero(chosen)

    return without


def _changes(
    model: Any, without: Without, type: str, intercept: bool
) -> tuple[list[str], Any, Any]:
    """Each term's label, degrees of freedom and statistic. Type II leaves out what contains it."""
    terms, cached = model.design.terms, cache(without)
    labels, pairs = list(terms.labels), []
    for number, key in enumerate(terms.keys):
        others = frozenset(i for i, other in enumerate(terms.keys) if key < other and type == "II")
        pairs.append((cached(others), cached(others | {number})))
    if intercept and type == "III" and "(Intercept)" in coef(model).names:
        labels, pairs = (
            ["(Intercept)", *labels],
            [(cached(frozenset()), cached(frozenset([-1]))), *pairs],
        )
    df, change = np.array([(a[0] - b[0], b[1] - a[1]) for a, b in pairs], float).reshape(-1, 2).T
    return labels, df, np.where(df > 0, change, NA)


def _f_columns(df: Any, change: Any, variance: float, residual_df: float) -> dict[str, Any]:
    f = change / df / variance
    return {"F value": np.append(f, NA), "Pr(>F)": np.append(f_tail(f, df, residual_df), NA)}


@r_function("Anova", package="car")
def Anova(
    mod: Any,
    *,
    type: Any = "II",
    test_statistic: str | None = None,
    white_adjust: Any = False,
    vcov_: Any = None,
    singular_ok: bool | None = None,
) -> Any:
    """R's `car::Anova`, of type II or III, for `lm`, `glm` and `coxph`.

    >>> Anova(lm("mpg ~ wt + hp", data=data("mtcars"))).r[:, "Sum Sq"]
    [1] 252.62656  83.27418 195.04775
    """
    if not isinstance(mod, Model):
        raise no_method("Anova", mod)
    type = _TYPES[match_arg(as_texts(type)[0], _TYPES, "type")]
    if coef(mod, complete=True).has_missing():
        if not (type == "II" if singular_ok is None else singular_ok):
            raise RValueError("there are aliased coefficients in the model")
        write_message("Note: model has aliased coefficients")
    covariance = robust_covariance(mod, white_adjust) if white_adjust else vcov_
    choices = ("F",) if is_least_squares(mod) else ("LR", "Wald", "Chisq", "F")
    default = choices[0] if covariance is None or len(choices) == 1 else "Wald"
    test = match_arg(test_statistic or default, choices, "test.statistic")
    title, response = (
        f"Analysis of Deviance Table (Type {type} tests)",
        f"\nResponse: {mod.terms.names[0]}",
    )
    if covariance is not None or test in ("Wald", "Chisq"):
        return _wald_table(mod, type, test, covariance, [title, response])
    if is_least_squares(mod):
        heading = [f"Anova Table (Type {type} tests)", response]
        return _f_table(mod, _changes(mod, _by_least_squares(mod), type, True), mod.rss, heading)
    if not isinstance(mod, GeneralizedModel):
        match_arg(test, ("LR",), "test.statistic")
        return _ratio_table(_changes(mod, _by_likelihood(mod), type, False), 1, [title])
    changes = _changes(mod, _by_deviance(mod), type, False)
    if test == "LR":
        return _ratio_table(changes, mod.dispersion, [title, response])
    pearson = float(mod.result.weights @ mod.result.residuals**2)
    return _f_table(
        mod, changes, pearson, [title, response, "Error estimate based on Pearson residuals \n"]
    )


def _f_table(model: Any, changes: Any, rss: float, heading: list[str]) -> Any:
    (labels, df, change), residual_df = changes, model.df_residual
    if not residual_df:
        raise RValueError("residual df = 0")
    columns = {"Sum Sq": np.append(change, rss), "Df": np.append(df, residual_df)}
    columns |= _f_columns(df, change, rss / residual_df, residual_df)
    return anova_table(columns, [*labels, "Residuals"], heading)


def _ratio_table(changes: Any, dispersion: float, heading: list[str]) -> Any:
    labels, df, change = changes
    columns = {"LR Chisq": change / dispersion, "Df": df}
    return anova_table(
        columns | {"Pr(>Chisq)": chisq_tail(change / dispersion, df)}, labels, heading
    )


def _wald_table(model: Any, type: str, test: str, covariance: Any, heading: list[str]) -> Any:
    labels, df, change = _changes(model, _by_wald(model, covariance), type, True)
    if test != "F":
        return anova_table(
            {"Df": df, "Chisq": change, "Pr(>Chisq)": chisq_tail(change, df)}, labels, heading
        )
    f, p = _f_columns(df, change, 1, residual_df_of(model)).values()
    columns = {"Df": np.append(df, residual_df_of(model)), "F": f, "Pr(>F)": p}
    return anova_table(columns, [*labels, "Residuals"], heading)
