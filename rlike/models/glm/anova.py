"""Analysis of deviance."""

import itertools
from typing import Any

import numpy as np

from rlike.base.functions.types.coercion import as_integer
from rlike.base.registry import match_arg, r_method
from rlike.base.values.conversion import as_number
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import warn
from rlike.models.anova_table import anova_table, comparison_tests, differences, numbered_models
from rlike.models.generics import anova
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.linear.anova import comparable_models
from rlike.numerics.irls import levelled, score_statistic

_TITLE = "Analysis of Deviance Table\n"
Columns = dict[str, np.ndarray]


@r_method(anova, GeneralizedModel)
def anova_glm(
    object: GeneralizedModel, *others: Any, dispersion: float | None = None, test: Any = None
) -> Any:
    """R's `anova.glm`. By default the test is chi-squared if the dispersion is known, else F."""
    fits = comparable_models((object, *others), GeneralizedModel)
    largest = min(fits, key=lambda fit: fit.df_residual)
    known = dispersion is not None or largest.has_fixed_dispersion
    if test is not False:
        default = "Chisq" if known else "F"
        test = match_arg(test or default, ("Rao", "LRT", "Chisq", "F", "Cp"), "test")
    columns, rows, heading = (_sequential if len(fits) == 1 else _comparison)(fits, test == "Rao")
    scale = largest.dispersion if dispersion is None else as_number(dispersion, "dispersion")
    if test == "F" and known:
        reason = (
            f"a '{largest.family.family}' family" if dispersion is None else "a fixed dispersion"
        )
        warn(f"using F test with {reason} is inappropriate")
    if test == "Cp":
        columns["Cp"] = columns["Resid. Dev"] + 2 * scale * (
            len(largest.frame) - columns["Resid. Df"]
        )
    elif test:
        change = columns["Rao" if test == "Rao" else "Deviance"]
        scale_df = np.inf if known else largest.df_residual
        columns |= comparison_tests(test, columns["Df"], change, scale, scale_df)
    table = {name: Vector(values) for name, values in columns.items()}
    if len(fits) == 1:
        table |= {name: as_integer(table[name]) for name in ("Df", "Resid. Df")}
    return anova_table(table, rows, heading)


def _sequential(fits: list[GeneralizedModel], rao: bool) -> tuple[Columns, Any, list[str]]:
    (fit,) = fits
    x, problem = fit.design.matrix(fit.frame), fit.problem
    widths = fit.design.starts
    later = [problem.fit(x[:, :width]) for width in widths[1:-1]]
    if fit.terms.labels:
        later.append(fit.result)
    degrees = np.array([fit.df_null, *(fit.count - step.solution.rank for step in later)], float)
    deviances = levelled(np.array([fit.null_deviance, *(step.state.deviance for step in later)]))
    columns = {"Df": differences(degrees), "Deviance": np.maximum(differences(deviances), 0)}
    columns |= {"Resid. Df": degrees, "Resid. Dev": deviances}
    if rao:
        pairs = zip(widths[1:], [problem.fit(x[:, : widths[0]]), *later])
        scores = [score_statistic(x[:, :width], step, fit.terms.intercept) for width, step in pairs]
        columns["Rao"] = np.append(NA, scores)
    heading = [
        _TITLE,
        f"Model: {fit.family.family}, link: {fit.family.link}\n",
        f"Response: {fit.terms.names[0]}\n",
        "Terms added sequentially (first to last)\n\n",
    ]
    return columns, ["NULL", *fit.terms.labels], heading


def _comparison(fits: list[GeneralizedModel], rao: bool) -> tuple[Columns, Any, list[str]]:
    degrees = np.array([fit.df_residual for fit in fits], float)
    deviances = np.array([fit.deviance for fit in fits])
    if any(fit.solution.qr is None for fit in fits):  # or else the rounding is R's own
        deviances = levelled(deviances)
    columns = {"Resid. Df": degrees, "Resid. Dev": deviances}
    columns |= {"Df": differences(degrees), "Deviance": differences(deviances)}
    if rao:
        columns["Rao"] = np.append(NA, [_signed_score(*pair) for pair in itertools.pairwise(fits)])
    models = numbered_models([repr(fit.to_formula()) for fit in fits])
    return columns, np.arange(1, len(fits) + 1), [_TITLE, models]


def _signed_score(first: GeneralizedModel, second: GeneralizedModel) -> float:
    if first.df_residual < second.df_residual:
        return -_signed_score(second, first)
    return score_statistic(second.design.matrix(second.frame), first.result, first.terms.intercept)
