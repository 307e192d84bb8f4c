"""knitr's `kable`, as a Markdown table."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.construction import as_data_frame
from rlike.base.frames.frame import frame_columns, row_labels
from rlike.base.functions.combine import list_of
from rlike.base.protocol import render
from rlike.base.registry import FUNCTIONS, as_r, match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_texts, as_vector
from rlike.base.values.labels import label_texts
from rlike.base.values.lists import list_pairs
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.width import pad_both, pad_left, pad_right, widest
from rlike.numerics.rounding import round_decimals
from rlike.settings import settings
from rlike.syntax.grammar import python_name

_PADDERS = {"l": pad_right, "r": pad_left, "c": pad_both}


class Kable(Vector):
    """The lines of a table."""

    __slots__ = ()
    r_class = ("knitr_kable",)


@render.register(Kable)
def _lines(x: Kable) -> list[str]:
    return ["", "", *x.values]


def _columns(x: Any) -> tuple[list[tuple[str, Any]], Any]:
    """Each column under its name, and the row names."""
    if isinstance(x, Array) and x.values.ndim == 2:
        names = x.names_along(1) or [""] * x.values.shape[1]
        return [(name, Vector(v, x.type)) for name, v in zip(names, x.values.T)], x.dimnames[0]
    if isinstance(x, Vector):
        return [("x", x)], x.labels
    frame = x if isinstance(x, pd.DataFrame) else as_data_frame(x)
    return frame_columns(frame), row_labels(frame)


def _is_number(column: Any) -> bool:
    return column.type in ("integer", "double") and not column.r_class


def _cells(column: Any, digits: float, options: dict[str, Any]) -> list[str]:
    if _is_number(column):
        rounded = column.with_values(round_decimals(column.values, digits), column.type)
        column = FUNCTIONS["format"].function(rounded, trim=True, **options)
    return [
        "NA" if text is None else text.strip().replace("|", "&#124;") for text in as_texts(column)
    ]


def _laid_out(header: str, cells: list[str], align: str, pipe: bool) -> list[str]:
    """A column's header, rule and cells. Pipe tables have a space of padding, two when centred."""
    width = widest([header, *cells])
    width = max(width + 1 + (align == "c"), 3) if pipe else width + 1 + (align == "c")
    ends = {"l": ":-", "r": "-:", "c": "::"}[align] if pipe else "--"
    rule = ends[0] + "-" * (width - 2) + ends[1]
    return [_PADDERS[align](header, width), rule, *(_PADDERS[align](cell, width) for cell in cells)]


@r_function("kable", package="knitr")
def kable(
    x: Any,
    format: str = "pipe",
    digits: Any = None,
    row_names: bool | None = None,
    col_names: Any = None,
    align: Any = None,
    caption: str | None = None,
    *,
    format_args: Any = None,
) -> Kable:
    """R's `knitr::kable`, in the "pipe" (or "markdown") and "simple" (or "pandoc") formats.

    >>> writeLines(kable(data_frame(a=c(1.5, 2), b="x")))
    |   a|b  |
    |---:|:--|
    | 1.5|x  |
    | 2.0|x  |
    """
    pipe = match_arg(format, ("pipe", "markdown", "simple", "pandoc"), "format") in (
        "pipe",
        "markdown",
    )
    columns, labels = _columns(as_r(x))
    headers = [name for name, _ in columns] if col_names is None else as_texts(col_names)
    decimals = np.resize(as_doubles(settings.digits if digits is None else digits), len(columns))
    options = {python_name(name): value for name, value in list_pairs(list_of(format_args))}
    cells = [_cells(as_vector(column), d, options) for (_, column), d in zip(columns, decimals)]
    sides = ["r" if _is_number(as_vector(column)) else "l" for _, column in columns]
    if align is not None:
        sides = np.resize(list("".join(as_texts(align))), len(columns)).tolist()
    counting = [str(i + 1) for i in range(len(cells[0]))]
    names = counting if labels is None else label_texts(labels).tolist()
    if names != counting if row_names is None else row_names:
        headers = [""] * (len(headers) == len(cells)) + headers
        cells, sides = [_cells(Vector(names, "character"), 0, {}), *cells], ["l", *sides]
    if len(headers) != len(cells) or not set(sides) <= set(_PADDERS):
        raise RValueError("'col.names' needs a name for each column, and 'align' only l, r and c")
    headers = [header.replace("|", "&#124;") for header in headers]
    rows = zip(*(_laid_out(*column, pipe) for column in zip(headers, cells, sides)))
    lines = [f"|{'|'.join(row)}|" if pipe else "  ".join(row) for row in rows]
    return Kable(([] if caption is None else [f"Table: {caption}", ""]) + lines, "character")
