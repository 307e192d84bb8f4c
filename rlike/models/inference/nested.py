"""lmtest's comparisons of nested models: `waldtest` and `lrtest`."""

import itertools
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.scalars import NA
from rlike.base.values.subscripts import bounded
from rlike.errors import RValueError
from rlike.formulas.formula import Formula, is_formula, to_formula
from rlike.formulas.functions import terms
from rlike.formulas.terms import updated_terms
from rlike.models.anova_table import anova_table, differences, numbered_models
from rlike.models.generics import no_method
from rlike.models.inference.estimates import (
    estimable_names,
    estimates_of,
    is_aliased,
    residual_df_of,
)
from rlike.models.likelihood import logLik
from rlike.models.linear.model import LinearModel
from rlike.models.model import Model
from rlike.numerics.tails import chisq_tail, f_tail


def _next_model(previous: Any, change: Any) -> Any:
    """A model, or the one before it changed by a formula or less some terms."""
    if isinstance(change, Model):
        return change
    if not is_formula(change):
        labels = previous.terms.labels
        by_name = as_vector(change).type == "character"
        dropped = (
            as_texts(change) if by_name else [labels[i] for i in bounded(change, len(labels), None)]
        )
        change = " - ".join([". ~ .", *dropped])
    node = updated_terms(Formula(previous.terms.node), to_formula(change)).node
    return previous.origin.refit(node, rows_of=previous.frame)


def _models(first: Any, changes: tuple[Any, ...]) -> list[Any]:
    if not isinstance(first, Model):
        raise no_method("update", first)
    models = list(itertools.accumulate(changes, _next_model, initial=first))
    if len({len(model.frame) for model in models}) > 1:
        raise RValueError("models were not all fitted to the same size of dataset")
    return models


def _table(title: str, models: list[Any], columns: dict[str, Any]) -> Any:
    heading = [f"{title}\n", numbered_models([repr(model.to_formula()) for model in models])]
    return anova_table(columns, np.arange(1, len(models) + 1), heading)


def _wald(first: Any, second: Any, covariance: Any) -> float:
    smaller, larger = sorted((first, second), key=lambda model: len(estimable_names(model)))
    kept, tested = set(estimable_names(smaller)), set(estimable_names(larger))
    if not kept <= tested:
        raise RValueError("models are not nested")
    estimates = estimates_of(larger, covariance)
    return estimates.wald_zero([i for i, n in enumerate(estimates.names) if n in tested - kept])


@r_function("waldtest", package="lmtest", formulas=("...",))
def waldtest(object: Any, *others: Any, vcov: Any = None, test: str | None = None) -> Any:
    """R's `lmtest::waldtest`. Each other is a model, a formula, or terms to drop.

    >>> show(waldtest(lm("mpg ~ wt + hp", data=data("mtcars")), "hp").r[2, "F"])
    [1] 12.38133
    """
    default = "F" if isinstance(object, LinearModel) else "Chisq"
    test = match_arg(test or default, ("F", "Chisq"), "test")
    models = _models(object, others or (". ~ 1" if terms(object).intercept else ". ~ 0",))
    if any(is_aliased(model) for model in models):
        raise RValueError("there are aliased coefficients in the model")
    if len(models) > 2 and vcov is not None and not callable(vcov):
        raise RValueError("to compare more than 2 models `vcov' needs to be a function")
    degrees = np.array(list(map(residual_df_of, models)), float)
    df = differences(degrees)
    statistic = np.append(NA, [_wald(*pair, vcov) for pair in itertools.pairwise(models)])
    tests = {"Chisq": statistic, "Pr(>Chisq)": chisq_tail(statistic, np.abs(df))}
    if test == "F":
        f = statistic / np.abs(df)
        tests = {"F": f, "Pr(>F)": f_tail(f, np.abs(df), np.minimum(degrees, degrees + df))}
    return _table("Wald test", models, {"Res.Df": degrees, "Df": df, **tests})


@r_function("lrtest", package="lmtest", formulas=("...",))
def lrtest(object: Any, *others: Any) -> Any:
    """R's `lmtest::lrtest`. Each other is a model, a formula, or terms to drop.

    >>> show(lrtest(glm("am ~ wt + hp", binomial, data("mtcars")), "hp").r[2, "Chisq"])
    [1] 9.116974
    """
    models = _models(object, others or (". ~ 1",))
    values, counts = np.array([(float(fit), fit.attrs["df"]) for fit in map(logLik, models)]).T
    df, statistic = 0 - differences(counts), 2 * np.abs(differences(values))
    columns = {"#Df": counts, "LogLik": values, "Df": df, "Chisq": statistic}
    columns["Pr(>Chisq)"] = np.where(df == 0, statistic == 0, chisq_tail(statistic, np.abs(df)))
    return _table("Likelihood ratio test", models, columns)
