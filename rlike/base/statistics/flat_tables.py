"""R's `ftable`: a table of many ways, laid out in two."""

import math
from dataclasses import dataclass
from itertools import product
from typing import Any

from rlike.base.printing.cells import cell_texts
from rlike.base.protocol import RObject, render
from rlike.base.registry import as_r, r_function
from rlike.base.statistics.margins import axis_numbers, summed_to
from rlike.base.statistics.tables import table
from rlike.base.values.array import Array
from rlike.errors import UnsupportedError
from rlike.formatting.width import pad_left, pad_right, widest


@dataclass(eq=False, repr=False)
class FlatTable(RObject):
    """The first `row_axes` axes of `table` run down the page, and the others across it."""

    table: Array
    row_axes: int
    r_class = ("ftable",)


@r_function("ftable")
def ftable(x: Any, *more: Any, row_vars: Any = None, col_vars: Any = None) -> FlatTable:
    """R's `ftable`, of a table or of a frame of factors.

    >>> ftable(table(a=c("u", "v"), b=c("x", "y")))
      b x y
    a
    u   1 0
    v   0 1
    """
    x = as_r(x)
    if more or not (isinstance(x, Array) or hasattr(x, "columns")):
        raise UnsupportedError("ftable() takes a table or a frame: write ftable(table(a, b))")
    x = x if isinstance(x, Array) else table(x)
    if x.values.ndim == 1:
        raise UnsupportedError("ftable() needs a table of at least two ways")
    every = list(range(x.values.ndim))
    rows, columns = axis_numbers(x, row_vars), axis_numbers(x, col_vars)
    if row_vars is None:
        columns = every[-1:] if col_vars is None else columns
        rows = [axis for axis in every if axis not in columns]
    elif col_vars is None:
        columns = [axis for axis in every if axis not in rows]
    return FlatTable(summed_to(x, rows + columns), len(rows))


def _nested_labels(levels: list[list[str]]) -> list[list[str]]:
    """For each combination of levels, those that begin a new group."""
    return [
        [levels[k][i] if not any(place[k + 1 :]) else "" for k, i in enumerate(place)]
        for place in product(*(range(len(names)) for names in levels))
    ]


@render.register(FlatTable)
def _flat_lines(x: FlatTable, digits: int | None = None) -> list[str]:
    counts, split = x.table, x.row_axes
    titles = list(counts.axis_names or [""] * counts.values.ndim)
    levels = [
        [name or "NA" for name in counts.names_along(axis) or map(str, range(1, extent + 1))]
        for axis, extent in enumerate(counts.values.shape)
    ]
    width = math.prod(counts.values.shape[split:])
    cells = cell_texts(counts.values.ravel(), counts.type, digits)
    cell_width = widest(cells)
    cells = [pad_left(cell, cell_width) for cell in cells]
    headers = zip(titles[split:], zip(*_nested_labels(levels[split:])))
    rows = [[""] * split + [title, *labels] for title, labels in headers]
    rows.append(titles[:split] + [""] * (width + 1))
    for i, labels in enumerate(_nested_labels(levels[:split])):
        rows.append([*labels, "", *cells[i * width : (i + 1) * width]])
    widths = [widest(column) for column in zip(*rows)]
    pads = [pad_right] * (split + 1) + [pad_left] * width
    return [" ".join(pad(*cell) for pad, cell in zip(pads, zip(row, widths))) for row in rows]
