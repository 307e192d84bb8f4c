"""car's `Anova`: each term tested after the others (Fox and Weisberg 2019, section 5.3)."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from rlike.base.printing.console import write_message
from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_texts
from rlike.base.values.scalars import NA
from rlike.errors import RValueError, UnsupportedError, warn
from rlike.models.anova_table import anova_table
from rlike.models.generics import anova, no_method
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.glm.methods import residual_values
from rlike.models.inference.estimates import (
    estimates_of,
    is_aliased,
    is_least_squares,
    residual_df_of,
    term_positions,
)
from rlike.models.inference.sandwich import chosen_covariance
from rlike.models.likelihood import logLik
from rlike.models.linear.model import MultivariateModel
from rlike.models.linear.rows import weighted_writer
from rlike.models.model import Model
from rlike.models.survival.cox_model import CoxModel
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


class _Changes(NamedTuple):
    """What leaving each term out costs."""

    labels: list[str]
    df: np.ndarray
    statistic: np.ndarray


def _changes(model: Any, without: Without, type: str, intercept: bool = False) -> _Changes:
    """Type II compares models that lack whatever contains the term."""
    terms, without = model.design.terms, cache(without)
    numbers = dict(zip(terms.labels, range(len(terms.keys))))
    if intercept and type == "III" and "(Intercept)" in model.design.names:
        numbers = {"(Intercept)": -1} | numbers

    def change(number: int) -> np.ndarray:
        wider = (i for i, key in enumerate(terms.keys) if type == "II" and terms.keys[number] < key)
        absent = frozenset(wider)
        return np.subtract(without(absent | {number}), without(absent))

    rank, lack = np.array(list(map(change, numbers.values())), float).reshape(-1, 2).T
    return _Changes(list(numbers), 0 - rank, np.where(rank < 0, lack, NA))


def _f_table(
    changes: _Changes, error: float, residual_df: int, heading: list[str], name: str = "F value"
) -> Any:
    if not residual_df:
        raise RValueError("residual df = 0")
    f = changes.statistic / changes.df / (error / residual_df)
    columns = {
        "Sum Sq": np.append(changes.statistic, error),
        "Df": np.append(changes.df, residual_df),
        name: np.append(f, NA),
        "Pr(>F)": np.append(f_tail(f, changes.df, residual_df), NA),
    }
    return anova_table(columns, [*changes.labels, "Residuals"], heading)


def _ratio_table(changes: _Changes, dispersion: float, heading: list[str]) -> Any:
    statistic, df = changes.statistic / dispersion, changes.df
    columns = {"LR Chisq": statistic, "Df": df, "Pr(>Chisq)": chisq_tail(statistic, df)}
    return anova_table(columns, changes.labels, heading)


def _heading(model: Any, type: str, title: str = "Analysis of Deviance Table") -> list[str]:
    return [f"{title} (Type {type} tests)", f"\nResponse: {model.terms.names[0]}"]


def _wald_table(model: Any, type: str, test: str, covariance: Any) -> Any:
    labels, df, statistic = _changes(model, _by_wald(model, covariance), type, intercept=True)
    if test != "F":
        columns = {"Df": df, "Chisq": statistic, "Pr(>Chisq)": chisq_tail(statistic, df)}
        return anova_table(columns, labels, _heading(model, type))
    f, residual_df = statistic / df, residual_df_of(model)
    columns = {"Df": np.append(df, residual_df), "F": np.append(f, NA)}
    columns["Pr(>F)"] = np.append(f_tail(f, df, residual_df), NA)
    return anova_table(columns, [*labels, "Residuals"], _heading(model, type))


def _linear_table(model: Any, type: str) -> Any:
    if type == "II" and not model.terms.labels:
        warn("the model contains only an intercept: Type III test substituted")
        type = "III"
    aliased = is_aliased(model)
    changes = _changes(model, _by_least_squares(model), type, intercept=not aliased)
    name = "F values" if aliased and type == "III" else "F value"
    heading = _heading(model, type, "Anova Table")
    return _f_table(changes, model.rss, model.df_residual, heading, name)


def _deviance_table(model: GeneralizedModel, type: str, test: str, error_estimate: Any) -> Any:
    changes, heading = _changes(model, _by_deviance(model), type), _heading(model, type)
    if test == "LR":
        return _ratio_table(changes, model.dispersion, heading)
    errors = {
        "pearson": ("Pearson residuals", np.sum(residual_values(model, "pearson") ** 2)),
        "deviance": ("deviance", model.deviance),
    }
    source, error = errors[match_arg(error_estimate or "pearson", errors, "error.estimate")]
    heading.append(f"Error estimate based on {source} \n")
    return _f_table(changes, error, model.df_residual, heading)


def _likelihood_table(model: Any, type: str) -> Any:
    if isinstance(model, CoxModel):
        if model.terms.calling("strata") or model.terms.calling("cluster"):
            warn(
                "LR tests not supported for models with clusters or strata\n Wald tests substituted"
            )
            return _wald_table(model, type, "Wald", None)
        if model.is_robust:
            warn("LR tests unavailable with robust variances\n  Wald tests substituted")
            return _wald_table(model, type, "Wald", None)
        if len(model.terms.labels) == 1:
            return anova(model)
    return _ratio_table(_changes(model, _by_likelihood(model), type), 1, _heading(model, type)[:1])


@r_function("Anova", package="car")
def Anova(
    mod: Any,
    *,
    type: Any = "II",
    test_statistic: str | None = None,
    error_estimate: str | None = None,
    white_adjust: Any = False,
    vcov_: Any = None,
    singular_ok: bool | None = None,
) -> Any:
    """R's `car::Anova`, of type II or III, for `lm`, `glm`, `coxph` and `survreg`.

    >>> Anova(lm("mpg ~ wt + hp", data=data("mtcars"))).r[:, "Sum Sq"]
    [1] 252.62656  83.27418 195.04775
    """
    if not isinstance(mod, Model) or isinstance(mod, MultivariateModel):
        raise no_method("Anova", mod)
    type = _TYPES[match_arg(as_texts(type)[0], _TYPES, "type")]
    if error_estimate is not None and not isinstance(mod, GeneralizedModel):
        raise UnsupportedError("Anova(): 'error.estimate' is for a glm; 'error' is not supported")
    covariance = chosen_covariance(mod, white_adjust, vcov_)
    if is_aliased(mod):
        if covariance is not None or not (type == "II" if singular_ok is None else singular_ok):
            raise RValueError("there are aliased coefficients in the model")
        write_message("Note: model has aliased coefficients")
    if is_least_squares(mod):
        match_arg(test_statistic or "F", ("F",), "test.statistic")
        if covariance is None:
            return _linear_table(mod, type)
        return _wald_table(mod, type, "F", covariance)
    choices = ["LR", "Wald", "Chisq", *(["F"] if isinstance(mod, GeneralizedModel) else [])]
    test = match_arg(test_statistic or "LR", choices, "test.statistic")
    is_wald = test in ("Wald", "Chisq")
    if covariance is not None and (not is_wald or isinstance(mod, CoxModel)):  # R would ignore it
        raise RValueError("'vcov.' needs test.statistic = \"Wald\", and no Cox model")
    if is_wald:
        return _wald_table(mod, type, test, covariance)
    if isinstance(mod, GeneralizedModel):
        return _deviance_table(mod, type, test, error_estimate)
    return _likelihood_table(mod, type)
