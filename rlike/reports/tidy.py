"""broom's `tidy`, a result's main table as a tibble, and its methods for regressions."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import Tibble, frame_columns, new_frame
from rlike.base.registry import generic, r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles
from rlike.base.values.labels import find_labels
from rlike.base.values.storage import pick
from rlike.base.values.vector import Vector
from rlike.models.generics import coef, confint, interval_tails, no_method
from rlike.models.inference.coefficients import CoefficientTests
from rlike.models.linear.model import LinearModel, MultivariateModel
from rlike.models.linear.summary import LinearSummary, response_names
from rlike.models.ridge import RidgeModel
from rlike.models.selection.best_subsets import Subsets
from rlike.numerics.tails import t_quantile

ESTIMATE_COLUMNS = ("estimate", "std.error", "statistic", "p.value")


def tibble_of(columns: Any) -> Any:
    """A tibble of columns of equal length."""
    return new_frame(columns, None, Tibble)


@generic("tidy", package="broom")
def tidy(
    x: Any, conf_int: bool = False, conf_level: float = 0.95, exponentiate: bool = False
) -> Any:
    """R's `broom::tidy`, of a model, an ANOVA table or a test.

    >>> names(tidy(lm("dist ~ speed", data=data("cars"))))
    [1] "term"      "estimate"  "std.error" "statistic" "p.value"
    """
    raise no_method("tidy", x)


def estimates_tibble(
    terms: Any,
    table: Array,
    limits: Any = None,
    exponentiate: bool = False,
    headers: Sequence[str] = ESTIMATE_COLUMNS,
) -> Any:
    """A row of a coefficient table, and of any limits, for each term; NA where there is none."""
    values = pick(table.values, find_labels(terms, table.dimnames[0]))
    columns = dict(zip(headers, values.T))
    if limits is not None:
        bounds = as_doubles(limits).reshape(-1, 2)
        at = np.arange(len(terms))
        columns |= zip(
            ("conf.low", "conf.high"), pick(bounds, np.where(at < len(bounds), at, -1)).T
        )
    if exponentiate:
        scaled = columns.keys() & {"estimate", "conf.low", "conf.high"}
        columns |= {name: np.exp(columns[name]) for name in scaled}
    return tibble_of({"term": Vector(terms, "character"), **columns})


@r_method(tidy, LinearModel)
def _model(
    x: LinearModel, conf_int: bool = False, conf_level: float = 0.95, exponentiate: bool = False
) -> Any:
    limits = confint(x, level=conf_level) if conf_int else None
    return estimates_tibble(coef(x).names or [], summary(x).coefficients, limits, exponentiate)


@r_method(tidy, MultivariateModel)
def _responses(x: MultivariateModel, conf_int: bool = False, conf_level: float = 0.95) -> Any:
    parts = [_summary(part, conf_int, conf_level) for part in summary(x)]
    responses = np.repeat(response_names(x), len(parts[0])).tolist()
    return tibble_of([("response", responses), *frame_columns(pd.concat(parts))])


@r_method(tidy, LinearSummary)
def _summary(x: LinearSummary, conf_int: bool = False, conf_level: float = 0.95) -> Any:
    table = x.coefficients
    quantiles = t_quantile(interval_tails(conf_level)[0], x.df[1])
    limits = table.values[:, :1] + np.outer(table.values[:, 1], quantiles)
    return estimates_tibble(table.names_along(0), table, limits if conf_int else None)


@r_method(tidy, CoefficientTests)
def _tests(x: CoefficientTests, conf_int: bool = False, conf_level: float = 0.95) -> Any:
    return estimates_tibble(x.names_along(0), x, confint(x, level=conf_level) if conf_int else None)


@r_method(tidy, RidgeModel)
def _ridge(x: RidgeModel) -> Any:
    penalty, term = np.indices((len(x.lambda_), len(x.scales))).reshape(2, -1)
    columns = {
        "lambda": x.lambda_.take(penalty),
        "GCV": x.GCV.values[penalty],
        "term": Vector(x.scales.names, "character").take(term),
        "estimate": x.path.flat,
        "scale": x.scales.values[term],
    }
    return tibble_of(columns)


@r_method(tidy, Subsets)
def _subsets(x: Subsets) -> Any:
    fits = summary(x)
    chosen = dict(zip(x.xnames.values, fits.which.values.T))
    scores = {"r.squared": fits.rsq, "adj.r.squared": fits.adjr2, "BIC": fits.bic}
    return tibble_of(chosen | scores | {"mallows_cp": fits.cp})
