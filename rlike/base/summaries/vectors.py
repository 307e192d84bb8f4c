"""`summary` of vectors, factors, dates and lists."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.combine import source_node
from rlike.base.functions.matrices.construction import t
from rlike.base.functions.shape import length
from rlike.base.printing.arrays import table_lines
from rlike.base.printing.cells import cell_texts, name_texts
from rlike.base.protocol import render
from rlike.base.registry import as_r, r_method
from rlike.base.statistics.order import QUARTILES, known_values
from rlike.base.summaries.generic import summary
from rlike.base.text.format import aligned, format
from rlike.base.values.array import Table
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_texts
from rlike.base.values.date import Difftime, Moment
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_names
from rlike.base.values.scalars import NA, NaN
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.grid import indexed_lines, named_lines
from rlike.formatting.numbers import format_numbers
from rlike.numerics.quantiles import quantiles
from rlike.numerics.rounding import round_significant, zap_small
from rlike.numerics.summation import mean_of
from rlike.settings import settings
from rlike.syntax.tree import Name

_STATISTICS = ("Min.", "1st Qu.", "Median", "Mean", "3rd Qu.", "Max.")
_MISSING = "NA's"
_ZAPPING_DIGITS = 4


class Summary(Vector):
    """A vector's summary. `sample`, which is empty, has the class of the summarised numbers."""

    __slots__ = ("sample",)
    r_class = ("summaryDefault", "table")

    def __init__(self, values: Any, type: str, names: Any, sample: Vector | None = None) -> None:
        super().__init__(values, type, names)
        self.sample = sample

    def like(self, values: np.ndarray, names: Any = None) -> Any:
        return (Vector([], self.type) if self.sample is None else self.sample).like(values, names)


def summary_digits(digits: int | None = None) -> int:
    """The digits to which summaries are printed."""
    return max(3, settings.digits - 3) if digits is None else int(digits)


@r_method(summary, Vector)
def _vector_summary(
    object: Vector, *, maxsum: int = 100, digits: int | None = None, quantile_type: int = 7
) -> Summary:
    # `maxsum` is for factors. As in R, all vectors take it, so that one call serves any column.
    if object.type == "character":
        texts = [str(len(object)), "character", "character"]
        return Summary(texts, "character", ("Length", "Class", "Mode"))
    values = known_values(object)
    absent = len(object) - len(values)
    if object.type == "logical":
        true = np.count_nonzero(values)
        counts = {"FALSE": len(values) - true, "TRUE": true, _MISSING: absent}
        cells = {"Mode": "logical"} | {name: str(n) for name, n in counts.items() if n}
        return Summary(list(cells.values()), "character", list(cells))
    if quantile_type not in range(1, 10):
        raise RValueError("'type' must be an integer between 1 and 9")
    numbers = np.array([NA, NA, NA, NaN, NA, NA])
    if len(values):
        average = mean_of(values.astype(float, copy=False))
        numbers = np.insert(quantiles(values, QUARTILES, int(quantile_type)), 3, average)
    if digits is not None:
        numbers = round_significant(numbers, digits)
    sample = object.like(np.zeros(0)) if isinstance(object, Moment | Difftime) else None
    if absent:
        return Summary(np.append(numbers, absent), "double", (*_STATISTICS, _MISSING), sample)
    return Summary(numbers, "double", _STATISTICS, sample)


@r_method(summary, Factor)
def _factor_summary(object: Factor, maxsum: int = 100, *, digits: int | None = None) -> Vector:
    absent, *counts = np.bincount(object.codes + 1, minlength=len(object.levels) + 1).tolist()
    pairs = list(zip(object.levels, counts))
    room = int(maxsum) - 1 if absent else int(maxsum)
    if len(pairs) > room:
        pairs.sort(key=lambda pair: -pair[1])
        pairs[room - 1 :] = [("(Other)", sum(count for _, count in pairs[room - 1 :]))]
    if absent:
        pairs.append((_MISSING, absent))
    return Vector([count for _, count in pairs], "integer", [name for name, _ in pairs] or None)


@r_method(summary, type(None))
def _empty_summary(object: RList | None) -> Summary:
    return Summary(["0", _mode(object), _mode(object)], "character", ("Length", "Class", "Mode"))


def _mode(x: Any) -> str:
    if isinstance(x, Atomic):
        return "numeric" if x.type in ("integer", "double") else x.type
    if (node := source_node(x)) is not None:
        return "name" if isinstance(node, Name) else "call"
    return "NULL" if x is None else "function" if callable(x) else "list"


def _class(x: Any) -> str:
    if isinstance(x, Factor) and x.ordered:
        return "ordered"
    plain = ("data.frame",) if isinstance(x, pd.DataFrame) else ()
    classes = getattr(type(x), "r_class", plain)
    return classes[0] if classes and type(x) is not RList else "-none-"


@r_method(summary, RList)
def list_summary(object: RList, *, maxsum: int = 100, digits: int | None = None) -> Any:
    """The length, class and mode of each element."""
    if not len(object):
        return _empty_summary(object)
    items = [as_r(item) for item in object]
    lengths = as_texts(format(Vector([length(item) for item in items], "integer")))
    cells = np.array([lengths, list(map(_class, items)), list(map(_mode, items))], "object").T
    return Table(cells, "character", (list_names(object), ("Length", "Class", "Mode")))


def summary_texts(x: Vector, digits: int | None = None, na: str = "NA") -> list[str]:
    """R's `format` of a summary: the statistics share a layout, and the NA count stands apart."""
    if x.type == "character":
        return aligned(as_texts(x), "left")
    if not isinstance(x, Summary):
        return as_texts(format(x))
    digits = summary_digits(digits)
    has_count = (x.names or [""])[-1] == _MISSING
    numbers = (x.values[:-1] if has_count else x.values).astype(float)
    if isinstance(x.sample, Moment):
        texts = [text or na for text in x.sample.like(numbers).printed_texts()]
    else:
        # In R the count of NAs is among the values that decide what is small.
        zapped, finite = x.values.astype(float), np.isfinite(x.values)
        zapped[finite] = zap_small(zapped[finite], digits + _ZAPPING_DIGITS)
        numbers = zapped[: len(numbers)]
        texts = format_numbers(numbers.tolist(), digits)
        if not (na or has_count):
            texts = ["" if absent else text for text, absent in zip(texts, np.isnan(numbers))]
    return texts + cell_texts(x.values[len(numbers) :], x.type)


@r_method(format, Summary)
def _format_summary(x: Summary, digits: int | None = None) -> Vector:
    return Vector(summary_texts(x, digits), "character", x.labels)


@r_method(t, Summary)
def _summary_as_row(x: Summary) -> Table:
    return SummaryRow(x.values[None, :], x.type, [None, x.labels])


class SummaryRow(Table):
    """A transposed summary, which keeps a summary's digits."""

    __slots__ = ()
    r_class = Summary.r_class


@render.register(SummaryRow)
def _row_lines(x: SummaryRow, digits: int | None = None) -> list[str]:
    return table_lines(x, summary_digits(digits))


@render.register(Summary)
def _summary_lines(x: Summary, digits: int | None = None) -> list[str]:
    texts = as_texts(x) if x.type == "character" else summary_texts(x, digits, na="")
    if isinstance(x.sample, Moment):
        texts = [f'"{text}"' if text else "NA" for text in texts]
    title = [f"Time differences in {x.sample.units}"] if isinstance(x.sample, Difftime) else []
    if x.labels is None:
        return title + indexed_lines(texts)
    return title + named_lines(name_texts(x.labels), texts)
