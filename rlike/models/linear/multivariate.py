"""Analysis of variance for a linear model with several responses."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_method
from rlike.base.values.scalars import NA
from rlike.errors import RValueError
from rlike.models.anova_table import AnovaTable, anova_table, differences, numbered_models
from rlike.models.generics import anova
from rlike.models.linear.anova import TITLE, comparable_models
from rlike.models.linear.model import MultivariateModel
from rlike.models.linear.rows import weighted_rows
from rlike.numerics.qr import factorise
from rlike.numerics.tails import f_tail

# A statistic, its approximate F, and that F's two degrees of freedom.
_Test = tuple[float, float, float, float]


def _pillai(roots: np.ndarray, q: float, df: float) -> _Test:
    p, value = len(roots), np.sum(roots / (1 + roots))
    s = min(p, q)
    first, second = abs(p - q) + s, df - p + s
    return value, second / first * value / (s - value), s * first, s * second


def _wilks(roots: np.ndarray, q: float, df: float) -> _Test:
    p, value = len(roots), np.prod(1 / (1 + roots))
    power = math.sqrt(((p * q) ** 2 - 4) / (p * p + q * q - 5)) if p * p + q * q > 5 else 1
    second = (df - (p - q + 1) / 2) * power - (p * q - 2) / 2
    return value, (value ** (-1 / power) - 1) * second / (p * q), p * q, second


def _hotelling_lawley(roots: np.ndarray, q: float, df: float) -> _Test:
    p, value = len(roots), roots.sum()
    s = min(p, q)
    first, second = s * (abs(p - q) + s), s * (df - p - 1) + 2
    return value, second * value / (s * first), first, second


def _roy(roots: np.ndarray, q: float, df: float) -> _Test:
    first = max(len(roots), q)
    return roots.max(), (df - first + q) * roots.max() / first, first, df - first + q


_TESTS = {"Pillai": _pillai, "Wilks": _wilks, "Hotelling-Lawley": _hotelling_lawley, "Roy": _roy}


def _error_products(fit: MultivariateModel) -> np.ndarray:
    errors = weighted_rows(fit.errors, fit.frame.weights)
    return errors.T @ errors


def _test_columns(
    test: str, hypotheses: Sequence[tuple[Any, float]], fit: MultivariateModel
) -> dict[str, np.ndarray]:
    """Each matrix of products, with its degrees of freedom, against the errors of `fit`."""
    error = _error_products(fit)
    sizes = np.sqrt(np.outer(np.diag(error), np.diag(error)))
    if (rank := factorise(np.nan_to_num(error / sizes)).rank) < len(error):
        raise RValueError(f"residuals have rank {rank} < {len(error)}")
    rows = np.full((len(hypotheses), 4), NA)
    for i, (products, q) in enumerate(hypotheses):
        if q > 0:
            roots = np.linalg.eigvals(np.linalg.solve(error / sizes, products / sizes)).real
            rows[i] = _TESTS[test](roots, q, fit.df_residual)
    columns = dict(zip((test, "approx F", "num Df", "den Df"), rows.T))
    return columns | {"Pr(>F)": f_tail(*rows.T[1:])}


def _sequential(fit: MultivariateModel, test: str) -> AnovaTable:
    owners = fit.design.assign[fit.solution.kept]
    numbers = np.unique(owners)
    parts = [fit.solution.effects[owners == number] for number in numbers]
    hypotheses = [*((part.T @ part, len(part)) for part in parts), (None, 0)]
    columns = {"Df": np.append([len(part) for part in parts], fit.df_residual)}
    labels = ("(Intercept)", *fit.terms.labels)
    rows = [*(labels[number] for number in numbers), "Residuals"]
    return anova_table(columns | _test_columns(test, hypotheses, fit), rows, [TITLE])


def _comparison(fits: list[MultivariateModel], test: str) -> AnovaTable:
    degrees = np.array([fit.df_residual for fit in fits], float)
    errors = np.array([_error_products(fit) for fit in fits])
    changes = 0 - differences(degrees)
    variances = np.linalg.det(errors / degrees[:, None, None]) ** (1 / errors.shape[1])
    steps = zip(np.diff(errors, axis=0), changes[1:])
    hypotheses = [(None, 0), *((change * np.sign(df), abs(df)) for change, df in steps)]
    columns = {"Res.Df": degrees, "Df": changes, "Gen.var.": variances}
    columns |= _test_columns(test, hypotheses, fits[degrees.argmin()])
    models = numbered_models([repr(fit.to_formula()) for fit in fits])
    return anova_table(columns, np.arange(1, len(fits) + 1), [TITLE, models])


@r_method(anova, MultivariateModel)
def _anova(object: MultivariateModel, *others: Any, test: str = "Pillai") -> AnovaTable:
    fits = comparable_models((object, *others), MultivariateModel)
    test = match_arg(test, _TESTS, "test")
    return _sequential(object, test) if len(fits) == 1 else _comparison(fits, test)
