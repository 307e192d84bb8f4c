"""Analysis of variance for linear models."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_method
from rlike.base.values.conversion import as_number
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.formatting.width import single_quoted
from rlike.models.anova_table import (
    AnovaTable,
    anova_table,
    comparison_tests,
    differences,
    numbered_models,
)
from rlike.models.generics import anova
from rlike.models.linear.model import LinearModel
from rlike.models.model import Model
from rlike.numerics.summation import sum_of
from rlike.numerics.tails import f_tail
from rlike.syntax.deparse import deparse_lines

TITLE = "Analysis of Variance Table\n"


@r_method(anova, LinearModel)
def _anova(object: LinearModel, *others: Any, scale: float = 0, test: str | None = "F") -> Any:
    fits = comparable_models((object, *others), LinearModel)
    if len(fits) == 1:
        return _sequential(object)
    test = test and match_arg(test, ("Rao", "LRT", "Chisq", "F", "Cp"), "test")
    return _comparison(fits, as_number(scale, "scale"), test)


def comparable_models(models: Sequence[Any], kind: type[Model]) -> list[Any]:
    """The models that share the first one's response. They must have as many rows."""
    if not all(isinstance(model, kind) for model in models):
        raise RTypeError(f'all the models to compare must be of class "{kind.r_class[0]}"')
    response = models[0].terms.texts[0]
    fits = [model for model in models if model.terms.texts[0] == response]
    if removed := [f'"{model.terms.texts[0]}"' for model in models if model not in fits]:
        names = single_quoted(removed[0] if len(removed) == 1 else f"c({', '.join(removed)})")
        warn(f"models with response {names} removed because response differs from model 1")
    if len({len(fit.frame) for fit in fits}) > 1:
        raise RValueError("models were not all fitted to the same size of dataset")
    return fits


def sequential_squares(fit: LinearModel) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The label, degrees of freedom and sum of squares of each term that adds to the rank."""
    owners, effects = fit.design.assign[fit.solution.kept], fit.solution.effects[:, 0]
    numbers = np.unique(owners[owners > 0])
    squares = [sum_of(effects[owners == number] ** 2) for number in numbers]
    degrees = np.array([np.count_nonzero(owners == number) for number in numbers], int)
    return [fit.terms.labels[number - 1] for number in numbers], degrees, np.array(squares)


def variance_columns(
    degrees: np.ndarray, squares: np.ndarray, df: int, rss: float
) -> dict[str, Any]:
    """The columns of an analysis of variance, with the residuals in the last row."""
    means = np.append(squares, rss) / np.append(degrees, df)
    f = means[:-1] / means[-1]
    return {
        "Df": np.append(degrees, df),
        "Sum Sq": np.append(squares, rss),
        "Mean Sq": Vector(means),
        "F value": Vector(np.append(f, NA)),
        "Pr(>F)": Vector(np.append(f_tail(f, degrees, df), NA)),
    }


def _sequential(fit: LinearModel) -> AnovaTable:
    if fit.is_essentially_perfect(fit.frame.weights):
        warn("ANOVA F-tests on an essentially perfect fit are unreliable")
    labels, degrees, squares = sequential_squares(fit)
    columns = variance_columns(degrees, squares, fit.df_residual, fit.rss)
    heading = [TITLE, *(f"Response: {line}" for line in deparse_lines(fit.terms.variables[0]))]
    if fit.terms.names[0] != fit.terms.texts[0]:
        heading[1] = f"Response: {fit.terms.names[0]}"
    return anova_table(columns, [*labels, "Residuals"], heading)


def _comparison(fits: list[LinearModel], scale: float, test: str | None) -> AnovaTable:
    degrees = np.array([fit.df_residual for fit in fits], float)
    squares = np.array([fit.scaled_rss for fit in fits])
    columns = {"Res.Df": degrees, "RSS": squares}
    columns |= {"Df": differences(degrees), "Sum of Sq": differences(squares)}
    largest = degrees.argmin()
    scale = scale if scale > 0 else squares[largest] / degrees[largest]
    if test == "Cp":
        columns["Cp"] = squares + 2 * scale * (len(fits[largest].frame) - degrees)
    elif test:
        columns |= comparison_tests(
            test, columns["Df"], columns["Sum of Sq"], scale, degrees[largest]
        )
    models = numbered_models([repr(fit.to_formula()) for fit in fits])
    return anova_table(columns, np.arange(1, len(fits) + 1), [TITLE, models])
