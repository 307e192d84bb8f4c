"""`tidy` of analyses of variance, and of the tables that print like them."""

import re
from typing import Any

import numpy as np

from rlike.base.frames.construction import syntactic_names
from rlike.base.frames.frame import frame_columns, row_labels
from rlike.base.registry import r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.labels import label_texts
from rlike.base.values.lists import list_pairs
from rlike.base.values.vector import Vector
from rlike.models.anova_table import AnovaTable
from rlike.models.experiments.aov import Aov
from rlike.models.experiments.tukey import TukeyComparisons
from rlike.models.inference.hypotheses import HypothesisTable
from rlike.reports.tidy import tibble_of, tidy

_RENAMED = {
    "Df": "df",
    "Mean Sq": "meansq",
    "RSS": "rss",
    "Deviance": "deviance",
    "Resid. Dev": "residual.deviance",
    "loglik": "logLik",
    **dict.fromkeys(("Sum Sq", "Sum of Sq"), "sumsq"),
    **dict.fromkeys(("F value", "F", "Chisq", "LR Chisq"), "statistic"),
    **dict.fromkeys(("Pr(>F)", "Pr(>Chi)", "Pr(>Chisq)", "Pr(>|Chi|)"), "p.value"),
    **dict.fromkeys(("Res.Df", "Resid. Df"), "df.residual"),
}


def _columns(x: AnovaTable) -> dict[str, Any]:
    return {
        _RENAMED.get(name) or syntactic_names([name])[0]: column
        for name, column in frame_columns(x)
    }


def _terms(x: AnovaTable) -> list[str]:
    """The formulas of the models that a table compares, or else its row names."""
    formulas = re.split(r"(?m)^ ?Model +\d+:", "\n".join(x.heading))[1:]
    texts = formulas if len(formulas) == len(x) else label_texts(row_labels(x))
    return [" ".join(text.split()) for text in texts]


@r_method(tidy, AnovaTable)
def _table(x: AnovaTable) -> Any:
    columns = _columns(x)
    if "".join(x.heading).startswith("Levene"):
        test = {name: columns[name].r[1] for name in ("statistic", "p.value", "df")}
        return tibble_of(test | {"df.residual": columns["df"].r[2]})
    return tibble_of({"term": Vector(_terms(x), "character"), **columns})


@r_method(tidy, HypothesisTable)
def _hypotheses(x: HypothesisTable) -> Any:
    sides, *numbers = zip(*x.restrictions)
    own = dict(zip(("null.value", "estimate", "std.error"), map(np.array, numbers)))
    joint = {name: np.full(len(sides), column[1]) for name, column in _columns(x).items()}
    test = {name: joint.pop(name) for name in ("statistic", "p.value")}
    return tibble_of({"term": [" ".join(side.split()) for side in sides], **own, **test, **joint})


@r_method(tidy, Aov)
def _aov(x: Aov) -> Any:
    return _table(summary(x)[0])


@r_method(tidy, TukeyComparisons)
def _tukey(x: TukeyComparisons) -> Any:
    rows = [(term, name) for term, table in list_pairs(x) for name in table.names_along(0)]
    values = np.vstack([table.values for table in x]).T
    columns = {"term": [row[0] for row in rows], "contrast": [row[1] for row in rows]}
    numbers = zip(("estimate", "conf.low", "conf.high", "adj.p.value"), values)
    return tibble_of([*columns.items(), ("null.value", np.zeros(len(rows))), *numbers])
