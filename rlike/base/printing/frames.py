"""The printed form of data frames."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import column_names, frame_columns, row_labels
from rlike.base.printing.arrays import array_lines
from rlike.base.printing.cells import column_texts, counted, omitted
from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import render
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_texts
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.settings import settings


def formatted_columns(x: Any, digits: int | None = None) -> list[tuple[str, list[str | None]]]:
    """Each printed column's header and cells. A matrix gives one for each of its columns."""
    columns = []
    for name, column in frame_columns(x):
        if isinstance(column, Array) and column_texts.dispatch(type(column)) is _any_column:
            cells = column_texts(column.to_vector(), digits)
            height, width = column.values.shape
            inner = column.names_along(1)
            headers = [f"{name}.{part}" for part in inner or range(1, width + 1)]
            for j, header in enumerate((inner or [name]) if width == 1 else headers):
                columns.append((header, cells[j * height : (j + 1) * height]))
        else:
            columns.append((name, column_texts(column, digits)))
    return columns


_any_column = column_texts.dispatch(object)


@render.register(pd.DataFrame)
def frame_lines(
    x: Any,
    digits: int | None = None,
    quote: bool = False,
    right: bool = True,
    row_names: Any = True,
    max: int | None = None,
    na_print: str | None = None,
    print_gap: int = 1,
) -> list[str]:
    """R's `print.data.frame`."""
    height, width = x.shape
    if not width:
        return [f"data frame with 0 columns and {counted(height, 'row')}"]
    if not height:
        names = vector_lines(Vector(column_names(x), "character"), quote=False)
        return [*names, "<0 rows> (or 0-length row.names)"]
    limit = settings.max_print if max is None else int(max)
    rows = min(height, limit // width)
    shown = x if rows == height else x.iloc[:rows]
    if isinstance(row_names, bool):
        labels = row_labels(shown) if row_names else [""] * rows
    else:
        labels = as_texts(row_names)
        if len(labels) != height:
            raise RValueError("invalid 'row.names' length")
    headers, cells = zip(*formatted_columns(shown, digits))
    texts = Array(np.array(cells, object).T, "character", (labels[:rows], headers))
    lines = array_lines(texts, None, quote, na_print, print_gap, right, limit)
    return lines if rows == height else [*lines, omitted(f"{height - rows} rows")]
