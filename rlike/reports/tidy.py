"""broom's `tidy`: a result's main table, as a tibble."""

from typing import Any

import numpy as np

from rlike.base.frames.frame import Tibble, frame_columns, new_frame, row_labels
from rlike.base.registry import generic
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_vector
from rlike.base.values.labels import find_labels, label_texts
from rlike.base.values.lists import list_pairs
from rlike.base.values.storage import pick
from rlike.base.values.vector import Vector
from rlike.models.anova_table import AnovaTable
from rlike.models.experiments.aov import Aov
from rlike.models.experiments.tukey import TukeyComparisons
from rlike.models.generics import coef, confint, no_method
from rlike.models.inference.coefficients import CoefficientTests
from rlike.models.linear.fit import LinearModel
from rlike.models.linear.summary import LinearSummary
from rlike.models.survival.cox_model import CoxModel
from rlike.stats.htest import HTest

_ESTIMATE_COLUMNS = ("estimate", "std.error", "statistic", "p.value")
_ANOVA_COLUMNS = {
    name: tidy_name
    for tidy_name, names in {
        "df": ["Df"],
        "sumsq": ["Sum Sq", "Sum of Sq"],
        "meansq": ["Mean Sq"],
        "statistic": ["F value", "F", "Chisq", "LR Chisq"],
        "p.value": ["Pr(>F)", "Pr(>Chi)", "Pr(>Chisq)", "Pr(>|Chi|)"],
        "df.residual": ["Res.Df", "Resid. Df"],
        "rss": ["RSS"],
        "deviance": ["Deviance"],
        "residual.deviance": ["Resid. Dev"],
        "logLik": ["loglik"],
    }.items()
    for name in names
}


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


def _estimates(
    terms: Any, table: Array, headers: Any, limits: Any = None, exponentiate: bool = False
) -> Any:
    values = pick(table.values, find_labels(terms, table.dimnames[0]))
    columns = dict(zip(headers, values.T))
    if limits is not None:
        columns |= zip(("conf.low", "conf.high"), as_doubles(limits).reshape(-1, 2).T)
    if exponentiate:
        columns |= {
            n: np.exp(columns[n]) for n in ("estimate", "conf.low", "conf.high") if n in columns
        }
    return tibble_of({"term": Vector(terms, "character"), **columns})


@tidy.register(LinearModel)
def _model(
    x: LinearModel, conf_int: bool = False, conf_level: float = 0.95, exponentiate: bool = False
) -> Any:
    limits = confint(x, level=conf_level) if conf_int else None
    return _estimates(
        coef(x).names, summary(x).coefficients, _ESTIMATE_COLUMNS, limits, exponentiate
    )


@tidy.register(LinearSummary)
def _summary(x: LinearSummary) -> Any:
    return _estimates(x.coefficients.names_along(0), x.coefficients, _ESTIMATE_COLUMNS)


@tidy.register(CoefficientTests)
def _tests(x: CoefficientTests, conf_int: bool = False, conf_level: float = 0.95) -> Any:
    limits = confint(x, level=conf_level) if conf_int else None
    return _estimates(x.names_along(0), x, _ESTIMATE_COLUMNS, limits)


@tidy.register(CoxModel)
def _cox(
    x: CoxModel, exponentiate: bool = False, conf_int: bool = False, conf_level: float = 0.95
) -> Any:
    table = summary(x).coefficients.r(drop=False)[:, -2]
    headers = list(_ESTIMATE_COLUMNS)
    headers[2:2] = ["robust.se"] * (table.values.shape[1] > len(headers))
    limits = confint(x, level=conf_level) if conf_int else None
    return _estimates(table.names_along(0), table, headers, limits, exponentiate)


@tidy.register(AnovaTable)
def _anova(x: AnovaTable) -> Any:
    models = [
        part
        for line in x.heading
        if line.lstrip().startswith("Model 1:")
        for part in line.split("Model ")
    ]
    terms = [" ".join(part.partition(":")[2].split()) for part in models if ":" in part]
    if len(terms) != len(x):
        terms = [text.strip() for text in label_texts(row_labels(x))]
    columns = [(_ANOVA_COLUMNS.get(name, name), column) for name, column in frame_columns(x)]
    return tibble_of([("term", Vector(terms, "character")), *columns])


@tidy.register(Aov)
def _aov(x: Aov) -> Any:
    return _anova(summary(x)[0])


@tidy.register(TukeyComparisons)
def _tukey(x: TukeyComparisons) -> Any:
    rows = [(term, name) for term, table in list_pairs(x) for name in table.names_along(0)]
    values = np.vstack([table.values for table in x]).T
    columns = {"term": [row[0] for row in rows], "contrast": [row[1] for row in rows]}
    numbers = zip(("estimate", "conf.low", "conf.high", "adj.p.value"), values)
    return tibble_of([*columns.items(), ("null.value", np.zeros(len(rows))), *numbers])


def _split(values: Any) -> list[Vector]:
    vector = as_vector(values)
    return [vector.take(np.array([i])).with_names(None) for i in range(len(vector))]


@tidy.register(HTest)
def tidy_test(x: HTest) -> Any:
    """One row: the estimates, the statistic, the interval and the method."""
    estimates, parameters = _split(x.estimate), _split(x.parameter)
    columns: dict[str, Any] = {"estimate": estimates[0]} if len(estimates) == 1 else {}
    if len(estimates) == 2 and x.method.endswith("Two Sample t-test"):
        columns["estimate"] = estimates[0] - estimates[1]
    if len(estimates) > 1:
        columns |= {f"estimate{i}": value for i, value in enumerate(estimates, 1)}
    if len(parameters) > 1:
        names = [name.replace("denom", "den").replace(" ", ".") for name in x.parameter.names]
        columns |= zip(names, parameters)
    columns |= {"statistic": x.statistic, "p.value": x.p_value}
    columns |= {"parameter": parameters[0]} if len(parameters) == 1 else {}
    columns |= zip(("conf.low", "conf.high"), _split(x.conf_int))
    columns |= {"method": x.method.strip(), "alternative": x.alternative}
    return tibble_of({name: value for name, value in columns.items() if value is not None})
