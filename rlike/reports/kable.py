"""knitr's `kable`."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.construction import as_data_frame
from rlike.base.frames.frame import frame_columns, row_labels
from rlike.base.functions.combine import list_of
from rlike.base.protocol import render
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.text.format import format as format_values
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_texts, as_vector
from rlike.base.values.date import Difftime
from rlike.base.values.labels import label_texts
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.numerics.rounding import round_decimals
from rlike.reports.table_formats import TextTable, html_lines, latex_lines, pipe_lines, simple_lines
from rlike.settings import settings
from rlike.syntax.grammar import python_name

_MARKDOWN = {
    **dict.fromkeys(("pipe", "markdown"), pipe_lines),
    **dict.fromkeys(("simple", "pandoc"), simple_lines),
}
_FORMATS = _MARKDOWN | {"html": html_lines, "latex": latex_lines}


class Kable(Vector):
    """The lines of a table."""

    __slots__ = ()
    r_class = ("knitr_kable",)


@render.register(Kable)
def _lines(x: Kable) -> list[str]:
    lines = "\n".join(x.values).split("\n")
    return ["", "", *lines] if x.attrs["format"] in _MARKDOWN else lines


def _columns(x: Any) -> tuple[list[tuple[str, Any]], Any]:
    """Each column under its name, and the row names."""
    if isinstance(x, Array) and x.values.ndim == 2:
        names = x.names_along(1) or [""] * x.values.shape[1]
        return [(name, Vector(v, x.type)) for name, v in zip(names, x.values.T)], x.dimnames[0]
    if isinstance(x, Vector):
        return [("x", x)], x.labels
    if isinstance(x, RList):
        raise UnsupportedError("kable() takes one table at a time")
    frame = x if isinstance(x, pd.DataFrame) else as_data_frame(x)
    return frame_columns(frame), row_labels(frame)


def _is_number(column: Any) -> bool:
    return column.type in ("integer", "double") and not column.is_coded


def _cells(column: Any, digits: float, options: dict[str, Any]) -> list[str]:
    if _is_number(column):
        numbers = as_doubles(column)
        rounded = numbers if column.r_class else round_decimals(numbers, digits)
        column = format_values(Vector(rounded), trim=True, **options)
    elif isinstance(column, Difftime):
        column = format_values(column.with_values(round_decimals(column.values, digits)))
    return ["NA" if text is None else text.strip() for text in as_texts(column)]


def _sides(columns: list[Any], align: Any) -> list[str]:
    if align is None:
        return ["r" if _is_number(column) else "l" for column in columns]
    letters = list("".join(as_texts(align)))
    if not letters or not set(letters) <= set("lrc"):
        raise RValueError("'align' must be a character vector of possible values 'l', 'r', and 'c'")
    return np.resize(letters, len(columns)).tolist()


def _row_names(labels: Any, rows: int, wanted: bool | None) -> list[str] | None:
    """By default, row names are shown unless they just count."""
    counting = [str(i + 1) for i in range(rows)]
    names = counting if labels is None else label_texts(labels).tolist()
    return names if (names != counting if wanted is None or wanted is NA else wanted) else None


@r_function("kable", package="knitr")
def kable(
    x: Any,
    format: str = "pipe",
    digits: Any = None,
    row_names: bool | None = None,
    col_names: Any = ...,
    align: Any = None,
    caption: str | None = None,
    *,
    format_args: Any = None,
    escape: bool = True,
    booktabs: bool = False,
) -> Kable:
    """R's `knitr::kable`, in the formats "pipe", "simple", "html" and "latex".

    As in R, `escape` bears on HTML and LaTeX, `booktabs` on LaTeX, and `caption` is markup.

    >>> writeLines(kable(data_frame(a=c(1.5, 2), b="x")))
    |   a|b  |
    |---:|:--|
    | 1.5|x  |
    | 2.0|x  |
    """
    format = match_arg(format, _FORMATS, "format")
    x, col_names = as_r(x), ... if col_names is NA else col_names
    named, labels = _columns(x)
    is_unnamed = isinstance(x, Array) and x.ndim == 2 and x.dimnames[1] is None
    has_header = not is_unnamed if col_names is ... else col_names is not None
    headers, columns = [name for name, _ in named], [as_vector(column) for _, column in named]
    if col_names is not ...:
        headers = [""] * len(columns) if col_names is None else as_texts(col_names)
    decimals = np.resize(as_doubles(settings.digits if digits is None else digits), len(columns))
    options = {python_name(name): value for name, value in list_pairs(list_of(format_args))}
    cells = [_cells(column, places, options) for column, places in zip(columns, decimals)]
    sides = _sides(columns, align)
    if (names := _row_names(labels, len(cells[0]) if cells else 0, row_names)) is not None:
        headers = ["", *headers] if len(headers) == len(cells) else headers
        cells, sides = [[name.strip() for name in names], *cells], ["l", *sides]
    if len(headers) != len(cells):
        raise RValueError("'col.names' needs a name for each column")
    headed = [[header, *own] for header, own in zip(headers, cells)]
    title = None if caption is None else as_texts(caption)[0]
    table = TextTable(headed, has_header, sides, title, bool(escape), bool(booktabs))
    lines = _FORMATS[format](table)
    parts = lines if format in _MARKDOWN else ["\n".join(lines)]
    return Kable(parts, "character", None, {"format": format})
