"""R's subscripts on data frames, to read and to write."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base import protocol
from rlike.base.frames.boxed import take_rows
from rlike.base.frames.cells import find_cell, read_cell, write_cell
from rlike.base.frames.frame import (
    Frame,
    Tibble,
    column_at,
    column_names,
    frame_as_list,
    frame_of_arrays,
    has_automatic_row_names,
    kept_arrays,
    row_index,
    row_labels,
    take_frame,
)
from rlike.base.protocol import ALL, assign, element, extract, to_column
from rlike.base.registry import FUNCTIONS, as_r
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.labels import label_texts, match_prefix, match_python_name, unique_names
from rlike.base.values.lists import RList
from rlike.base.values.scalars import NA, is_scalar
from rlike.base.values.storage import text_array
from rlike.base.values.subscripts import bounded, existing, is_all, only, resolve
from rlike.errors import RIndexError, RValueError, warn

_UNDEFINED = "undefined columns selected"


def _row_names_for(x: Any, subscript: Any) -> np.ndarray | None:
    by_name = not isinstance(subscript, slice) and as_vector(subscript).type == "character"
    return row_labels(x) if by_name else None


def _existing_rows(x: Any, subscript: Any) -> np.ndarray:
    """Rows to read, where -1 gives NA. As in R, a name may be abbreviated."""
    labels = _row_names_for(x, subscript)
    found = existing(subscript, len(x), labels)
    if labels is not None and found.min(initial=0) < 0:
        names, wanted = label_texts(labels).tolist(), as_vector(subscript).values
        for i in np.flatnonzero(found < 0):
            position = match_prefix(wanted[i], names) if wanted[i] else None
            found[i] = -1 if position is None else position
    return found


def _rows_and_columns(subscripts: tuple[Any, ...]) -> tuple[Any, Any]:
    rows, columns = subscripts if len(subscripts) == 2 else (ALL, only(subscripts))
    return as_r(rows), columns


@extract.register(pd.DataFrame)
def _extract(x: Any, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    dropping = len(subscripts) == 2 and not isinstance(x, Tibble) if drop is None else drop
    if dropping and (cell := find_cell(x, subscripts)):
        return read_cell(x, *cell)
    rows, columns = _rows_and_columns(subscripts)
    if len(subscripts) == 1 and isinstance(as_r(columns), Array) and np.ndim(columns) == 2:
        return extract(FUNCTIONS["as.matrix"].function(x), subscripts)
    chosen = range(x.shape[1]) if is_all(columns) else _existing_columns(x, columns)
    at = None if is_all(rows) else _existing_rows(x, rows)
    if dropping and len(chosen) == 1:
        column = column_at(x, chosen[0])
        return column if at is None else take_rows(column, at)
    part = take_frame(x, at, chosen)
    if len(set(chosen)) < len(chosen):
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


def _whole_column(value: Any, rows: int) -> Any:
    length = len(value)
    if length != rows and (not length or rows % length):
        raise RValueError(f"replacement has {length} row{'s' * (length != 1)}, data has {rows}")
    return value if length == rows else take_rows(value, np.arange(rows) % length)


def _value_per_column(value: Any, rows: int, columns: int) -> list[Any]:
    value = frame_as_list(value) if isinstance(value, pd.DataFrame) else as_r(value)
    if isinstance(value, RList):
        return [as_r(value[i % len(value)]) for i in range(columns)]
    vector = as_vector(value)
    cells = rows * columns
    if cells and (not len(vector) or cells % len(vector)):
        raise RValueError(f"replacement has {len(vector)} items, need {cells}")
    return [vector.take(np.arange(i * rows, (i + 1) * rows) % len(vector)) for i in range(columns)]


def _grown_index(x: Any, height: int, new_names: list[Any]) -> Any:
    if height == len(x):
        return x.index
    if has_automatic_row_names(x) and not new_names:
        return row_index(None, height)
    added = new_names or map(str, range(len(x) + 1, height + 1))
    return row_index(text_array(unique_names([*label_texts(row_labels(x)), *added])))


def _changes(x: Any, subscripts: tuple[Any, ...], value: Any) -> tuple[Any, dict[int, Any], Any]:
    """What an assignment does: the column names, the new columns by position, and the index."""
    rows, columns = _rows_and_columns(subscripts)
    names = column_names(x)
    if len(subscripts) == 1 and np.ndim(columns) == 2:
        return names, _masked_cells(x, as_r(columns), value), x.index
    chosen, new_names = resolve(columns, len(names), text_array(names))
    if (chosen < 0).any():
        raise RIndexError(
            "missing values are not allowed in subscripted assignments of data frames"
        )
    if not set(range(len(names), chosen.max(initial=-1))) <= set(chosen):
        raise RIndexError("new columns would leave holes after existing columns")
    names += new_names or [f"V{i + 1}" for i in range(len(names), chosen.max(initial=-1) + 1)]
    if is_all(rows):
        values = (
            [None] * len(chosen) if value is None else _value_per_column(value, len(x), len(chosen))
        )
        whole = [None if v is None else _whole_column(v, len(x)) for v in values]
        return names, dict(zip(chosen, whole)), x.index
    at, new_rows = resolve(rows, len(x), _row_names_for(x, rows))
    height = max(len(x), at.max(initial=-1) + 1)
    padding = np.append(np.arange(len(x)), np.full(height - len(x), -1))
    changed = {i: take_rows(column_at(x, i), padding) for i in range(x.shape[1]) if height > len(x)}
    targets = np.where(at < 0, NA, at + 1)
    parts = (
        [value] * len(chosen)
        if is_scalar(value)
        else _value_per_column(value, len(at), len(chosen))
    )
    for i, part in zip(chosen, parts):
        old = column_at(x, i) if i < x.shape[1] else take_rows(as_r(part), np.full(len(x), -1))
        where = (targets, ALL) if isinstance(old, Array) else (targets,)
        changed[i] = assign(old if height == len(x) else take_rows(old, padding), where, part)
    return names, changed, _grown_index(x, height, new_rows)


def _masked_cells(x: Any, mask: Any, value: Any) -> dict[int, Any]:
    """`d[is.na(d)] <- 0`: the replacement runs down the columns."""
    mask = FUNCTIONS["as.matrix"].function(mask)
    if mask.type != "logical" or mask.shape != x.shape:
        raise RIndexError("unsupported matrix index in replacement")
    chosen, vector = mask.values == 1, as_vector(value)
    if len(vector) not in (1, chosen.sum()):
        raise RValueError("'value' is the wrong length")
    sources = np.split(np.arange(chosen.sum()) % len(vector), chosen.sum(axis=0).cumsum())
    return {
        i: assign(column_at(x, i), (chosen[:, i],), vector.take(sources[i]))
        for i in np.flatnonzero(chosen.any(axis=0)).tolist()
    }


@assign.register(pd.DataFrame)
def _assign(x: Any, subscripts: tuple[Any, ...], value: Any) -> Any:
    names, changed, index = _changes(x, subscripts, value)
    kept = [i for i in range(len(names)) if changed.get(i, x) is not None]
    unchanged = iter(kept_arrays(x, [i for i in kept if i not in changed]))
    arrays = [to_column(changed[i]) if i in changed else next(unchanged) for i in kept]
    kind = type(x) if isinstance(x, Frame) else Frame
    return frame_of_arrays([names[i] for i in kept], arrays, index, kind).__finalize__(x)


@protocol.assign_element.register(pd.DataFrame)
def _assign_element(x: Any, subscripts: tuple[Any, ...], value: Any) -> Any:
    return assign(x, subscripts, None if value is None else RList([value]))


@protocol.assign_in_place.register(pd.DataFrame)
def _assign_in_place(x: Any, subscripts: tuple[Any, ...], value: Any) -> None:
    if not write_columns(x, subscripts, value):
        raise RValueError("the frame would have to grow rows; use rbind()")


def write_columns(x: Any, subscripts: tuple[Any, ...], value: Any) -> bool:
    """Assign into a frame itself, unless it would have to grow rows."""
    if (cell := find_cell(x, subscripts)) and write_cell(x, *cell, value):
        return True
    names, changed, index = _changes(x, subscripts, value)
    if len(index) > len(x):
        return False
    for i, column in sorted(changed.items()):
        if column is not None and i < x.shape[1]:
            x.isetitem(i, to_column(column))
        elif column is not None:
            x[names[i]] = to_column(column)
    for name in [names[i] for i, column in changed.items() if column is None]:
        if name in x.columns:
            del x[name]
    return True


@protocol.assign_in_place.register(pd.Series)
def _assign_series_in_place(x: Any, subscripts: tuple[Any, ...], value: Any) -> None:
    raise RValueError('a Series may be a copy of its column; write d.r[rows, "name"] = value')
