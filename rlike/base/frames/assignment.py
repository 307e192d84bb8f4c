"""R's `[<-`, `[[<-` and `$<-` on data frames."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base import protocol
from rlike.base.dispatch import singledispatch
from rlike.base.frames.boxed import take_rows
from rlike.base.frames.cells import find_cell, write_cell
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
)
from rlike.base.frames.indexing import row_names_for, rows_and_columns
from rlike.base.printing.cells import counted
from rlike.base.protocol import ALL, assign, to_column
from rlike.base.registry import FUNCTIONS, as_r
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.labels import label_texts, unique_names
from rlike.base.values.lists import RList
from rlike.base.values.storage import text_array
from rlike.base.values.subscripts import is_all, resolve
from rlike.errors import RIndexError, RValueError

_MISSING_SUBSCRIPT = "missing values are not allowed in subscripted assignments of data frames"


@singledispatch
def replacement_for(frame: Any, value: Any, column: Any, name: str) -> Any:
    """A value on its way into part of a column. A tibble casts it to the column's type."""
    return value


def _check_length(x: Any, length: int, rows: int) -> None:
    """A data frame recycles whatever fits evenly, and a tibble only a single value."""
    fits = length == 1 if isinstance(x, Tibble) else 0 < length <= rows and not rows % length
    if length != rows and not fits:
        raise RValueError(f"replacement has {counted(length, 'row')}, data has {rows}")


def _whole_column(x: Any, value: Any) -> Any:
    if value is None or len(value) == len(x):
        return value
    _check_length(x, len(value), len(x))
    return take_rows(value, np.arange(len(x)) % len(value))


def _value_per_column(x: Any, value: Any, rows: int, columns: int) -> list[Any]:
    value = frame_as_list(value) if isinstance(value, pd.DataFrame) else as_r(value)
    if isinstance(value, RList):
        return [as_r(value[i % len(value)]) for i in range(columns)]
    vector, cells = as_vector(value), rows * columns
    if isinstance(x, Tibble) and not isinstance(value, Array):
        _check_length(x, len(vector), rows)
    if cells and (not len(vector) or cells % len(vector)):
        raise RValueError(f"replacement has {len(vector)} items, need {cells}")
    if not cells:
        return [vector] * columns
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
    rows, columns = rows_and_columns(subscripts)
    if len(subscripts) == 1 and np.ndim(columns) == 2:
        return column_names(x), _masked_cells(x, as_r(columns), value), x.index
    names, chosen = _target_columns(x, columns)
    if is_all(rows):
        return names, dict(zip(chosen, _whole_columns(x, value, len(chosen)))), x.index
    at, new_rows = resolve(rows, len(x), row_names_for(x, rows))
    if at.min(initial=0) < 0:
        raise RIndexError(f"{_MISSING_SUBSCRIPT}; leave those rows out with which()")
    height = max(len(x), at.max(initial=-1) + 1)
    grown = range(x.shape[1] if height > len(x) else 0)
    changed = {i: _padded(column_at(x, i), height) for i in grown}
    for i, part in zip(chosen, _value_per_column(x, value, len(at), len(chosen))):
        old = _padded(column_at(x, i) if i < x.shape[1] else take_rows(part, at[:0]), height)
        where = (at + 1, ALL) if isinstance(old, Array) else (at + 1,)
        changed[i] = assign(old, where, replacement_for(x, part, old, names[i]))
    return names, changed, _grown_index(x, height, new_rows)


def _target_columns(x: Any, subscript: Any) -> tuple[list[str], list[int]]:
    """The column names, with any new ones, and the positions to write to."""
    names = column_names(x)
    found, new_names = resolve(subscript, len(names), text_array(names))
    chosen = found.tolist()
    added = range(len(names), max(chosen, default=-1) + 1)
    if -1 in chosen:
        raise RIndexError(_MISSING_SUBSCRIPT)
    if len(set(chosen)) < len(chosen):
        raise RIndexError("duplicate subscripts for columns")
    if len(added) > len(chosen) or not set(added) <= set(chosen):
        raise RIndexError("new columns would leave holes after existing columns")
    return names + (new_names or [f"V{i + 1}" for i in added]), chosen


def _whole_columns(x: Any, value: Any, count: int) -> list[Any]:
    """None removes a column. A matrix can go whole into a data frame's one column."""
    value = as_r(value)
    is_matrix = isinstance(value, Array) and len(value) == len(x) and not isinstance(x, Tibble)
    if value is None or (count == 1 and is_matrix):
        return [_whole_column(x, value)] * count
    return [_whole_column(x, column) for column in _value_per_column(x, value, len(x), count)]


def _padded(column: Any, height: int) -> Any:
    if len(column) == height:
        return column
    return take_rows(column, np.append(np.arange(len(column)), np.full(height - len(column), -1)))


def _masked_cells(x: Any, mask: Any, value: Any) -> dict[int, Any]:
    """`d[is.na(d)] <- 0`: the replacement runs down the columns."""
    mask = FUNCTIONS["as.matrix"].function(mask)
    if mask.type != "logical" or mask.shape != x.shape:
        raise RIndexError("unsupported matrix index in replacement")
    chosen, vector = mask.values == 1, as_vector(value)
    if len(vector) not in (1, chosen.sum()):
        raise RValueError("'value' is the wrong length")
    sources = np.split(np.arange(chosen.sum()) % len(vector), chosen.sum(axis=0).cumsum())
    changed, names = {}, column_names(x)
    for i in np.flatnonzero(chosen.any(axis=0)).tolist():
        old = column_at(x, i)
        new = replacement_for(x, vector.take(sources[i]), old, names[i])
        changed[i] = assign(old, (chosen[:, i],), new)
    return changed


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
    if (cell := find_cell(x, subscripts)) and write_cell(x, cell[0], cell[1], value):
        return
    names, changed, index = _changes(x, subscripts, value)
    if len(index) > len(x):
        raise RValueError("the frame would have to grow rows; use rbind()")
    width = x.shape[1]
    removed = [x.columns[i] for i, column in changed.items() if column is None and i < width]
    if removed and not x.columns.is_unique:
        raise RValueError("the frame repeats a column name; write d = d.r[:, -position]")
    arrays = {i: to_column(column) for i, column in sorted(changed.items()) if column is not None}
    for i, array in arrays.items():
        if i < width:
            x.isetitem(i, array)
        else:
            x[names[i]] = array
    for label in removed:
        del x[label]


@protocol.assign_in_place.register(pd.Series)
def _assign_series_in_place(x: Any, subscripts: tuple[Any, ...], value: Any) -> None:
    raise RValueError('a Series may be a copy of its column; write d.r[rows, "name"] = value')
