"""R's subscripts on data frames, to read."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base import protocol
from rlike.base.frames.boxed import take_rows
from rlike.base.frames.cells import find_cell, read_cell
from rlike.base.frames.frame import (
    Tibble,
    column_at,
    column_names,
    frame_as_list,
    row_labels,
    take_frame,
)
from rlike.base.protocol import ALL, element, extract
from rlike.base.registry import FUNCTIONS, as_r
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.labels import label_texts, match_prefix, match_python_name, unique_names
from rlike.base.values.lists import RList
from rlike.base.values.storage import text_array
from rlike.base.values.subscripts import bounded, existing, is_all, only
from rlike.errors import RIndexError, warn

_UNDEFINED = "undefined columns selected"


def row_names_for(x: Any, subscript: Any) -> np.ndarray | None:
    """A frame's row names, if a subscript needs them."""
    by_name = not isinstance(subscript, slice) and as_vector(subscript).type == "character"
    return row_labels(x) if by_name else None


def _existing_rows(x: Any, subscript: Any) -> np.ndarray:
    """Rows to read, where -1 gives NA. As in R, a name may be abbreviated."""
    labels = row_names_for(x, subscript)
    found = existing(subscript, len(x), labels)
    if labels is not None and found.min(initial=0) < 0:
        names, wanted = label_texts(labels).tolist(), as_vector(subscript).values
        for i in np.flatnonzero(found < 0):
            position = match_prefix(wanted[i], names) if wanted[i] else None
            found[i] = -1 if position is None else position
    return found


def rows_and_columns(subscripts: tuple[Any, ...]) -> tuple[Any, Any]:
    """Both subscripts of a frame. A lone one picks columns."""
    rows, columns = subscripts if len(subscripts) == 2 else (ALL, only(subscripts))
    return as_r(rows), columns


@extract.register(pd.DataFrame)
def _extract(x: Any, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    dropping = len(subscripts) == 2 and not isinstance(x, Tibble) if drop is None else drop
    if dropping and (cell := find_cell(x, subscripts)):
        return read_cell(x, *cell)
    rows, columns = rows_and_columns(subscripts)
    if len(subscripts) == 1 and isinstance(as_r(columns), Array) and np.ndim(columns) == 2:
        return extract(FUNCTIONS["as.matrix"].function(x), subscripts)
    chosen = range(x.shape[1]) if is_all(columns) else _existing_columns(x, columns)
    at = None if is_all(rows) else _existing_rows(x, rows)
    if dropping and len(chosen) == 1:
        column = column_at(x, chosen[0])
        return column if at is None else take_rows(column, at)
    part = take_frame(x, at, chosen)
    if len(set(chosen)) < len(chosen) and not isinstance(x, Tibble):
        part.columns = unique_names(column_names(part))
    return frame_as_list(part) if drop and len(part) == 1 else part


def _existing_columns(x: Any, subscript: Any) -> list[int]:
    chosen = bounded(subscript, x.shape[1], text_array(column_names(x)), _UNDEFINED).tolist()
    if -1 in chosen:
        raise RIndexError(_UNDEFINED)
    return chosen


@element.register(pd.DataFrame)
def _element(x: Any, subscripts: tuple[Any, ...]) -> Any:
    if len(subscripts) == 2:
        return element(extract(x, subscripts, True), (1,))
    position = element(RList(range(x.shape[1]), column_names(x)), subscripts)
    return None if position is None else column_at(x, position)


@protocol.dollar.register(pd.DataFrame)
def _dollar(x: Any, name: str) -> Any:
    names = column_names(x)
    if isinstance(x, Tibble) and name not in names:
        return warn(f"Unknown or uninitialised column: `{name}`.")
    position = match_prefix(name, names)
    return None if position is None else column_at(x, position)


@protocol.attribute.register(pd.DataFrame)
def _attribute(x: Any, name: str) -> Any:
    return column_at(x, match_python_name(name, column_names(x), "column"))
