"""R's `influence.measures`: the deletion diagnostics in one table, with the large ones marked."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.frames.construction import syntactic_names
from rlike.base.frames.frame import new_frame
from rlike.base.printing.console import write_lines
from rlike.base.protocol import render
from rlike.base.registry import r_function, r_method, returns_invisibly
from rlike.base.summaries.generic import summary
from rlike.base.text.abbreviate import abbreviations
from rlike.base.values.array import Array
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA
from rlike.base.values.storage import text_array, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.numbers import format_numbers
from rlike.models.coefficient_table import model_digits
from rlike.models.diagnostics.leverage import Deletion
from rlike.numerics.rounding import round_decimals
from rlike.numerics.tails import f_quantile
from rlike.settings import settings
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Call


@dataclass(eq=False, repr=False)
class InfluenceMeasures(Record):
    """The measures, and which of them pass their rules of thumb."""

    infmat: Array
    is_inf: Array
    call: Call
    r_class = ("infl",)
    r_fields = ("infmat", "is.inf", "call")

    def heading(self, title: str) -> list[str]:
        """The title, and the model's call."""
        return [f"{title} of", f"\t {' '.join(deparse_lines(self.call))} :", ""]


def _is_large(measures: np.ndarray, n: int) -> np.ndarray:
    """The rules of thumb, for the columns of `infmat`."""
    *dfbetas, dffit, ratio, cook, hat = measures.T
    k = len(dfbetas)
    if n <= k:
        raise RValueError("too few cases i with h_ii > 0), n < k")
    return np.column_stack(
        [
            *(np.abs(column) > 1 for column in dfbetas),
            np.abs(dffit) > 3 * np.sqrt(k / (n - k)),
            np.abs(1 - ratio) > 3 * k / (n - k),
            cook > f_quantile(0.5, k, n - k),
            hat > 3 * k / n,
        ]
    )


@r_function("influence.measures")
def influence_measures(model: Any) -> InfluenceMeasures:
    """R's `influence.measures`. Its `summary` prints the influential rows.

    >>> colnames(influence_measures(lm("dist ~ speed", data=data("cars"))).infmat)
    [1] "dfb.1_"   "dfb.sped" "dffit"    "cov.r"    "cook.d"   "hat"
    """
    rows = Deletion(model, "influence.measures")
    names = abbreviations(["1_" if name == "(Intercept)" else name for name in rows.names])
    headers = [*(f"dfb.{name}" for name in names), "dffit", "cov.r", "cook.d", "hat"]
    columns = [  # each with what a row gets that `na.exclude` left out
        rows.labelled(rows.dfbetas(), 0.0),
        rows.labelled(rows.dffits(), NA),
        rows.labelled(rows.covratio(), 1.0),
        rows.labelled(rows.cooks_distance(), NA),
        rows.labelled(rows.hat, 0.0),
    ]
    values = np.column_stack([column.values for column in columns])
    large = with_missing(_is_large(values, int(np.count_nonzero(rows.hat))), np.isnan(values))
    dimnames = (columns[-1].labels, headers)
    return InfluenceMeasures(
        Array(values, None, dimnames), Array(large, "logical", dimnames), model.call
    )


@render.register(InfluenceMeasures)
def _lines(x: InfluenceMeasures, digits: int | None = None) -> list[str]:
    marks = np.where((x.is_inf.values == 1).any(axis=1), "*", " ")
    names = syntactic_names([*(x.infmat.names_along(1) or []), "inf"], unique=True)
    columns = [*map(Vector, x.infmat.values.T), Vector(marks)]
    table = new_frame(zip(names, columns), x.infmat.dimnames[0])
    return x.heading("Influence measures") + render(table, digits=model_digits(digits, 4))


@r_method(summary, InfluenceMeasures)
@returns_invisibly
def _summary(object: InfluenceMeasures, digits: int | None = None) -> Any:
    large = object.is_inf.values == 1
    rows = np.flatnonzero(large.any(axis=1))
    heading = object.heading("Potentially influential observations")
    if not len(rows):
        write_lines([*heading[:2], "NONE"])
        return Vector([], "double")
    table = object.infmat.take(rows)
    rounded = round_decimals(
        table.values, max(2, settings.digits - 5) if digits is None else digits
    )
    texts = text_array(format_numbers(rounded.ravel().tolist())).reshape(rounded.shape)
    texts[large[rows]] += "_*"
    write_lines([*heading, *render(table.with_values(texts, "character"), quote=False)])
    return table
