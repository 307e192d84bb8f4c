"""Putting frames together: `bind_rows`, `bind_cols`, `add_row` and `add_column`."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import Tibble, column_names, column_value, row_index
from rlike.base.frames.internals import column_array
from rlike.base.frames.stacking import stacked_as_stored
from rlike.base.functions.combine import list_of
from rlike.base.protocol import to_column
from rlike.base.registry import IN_ORDER, as_r, dots, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.lists import RList, list_names, list_pairs
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Vector
from rlike.errors import RNameError, RTypeError, RValueError
from rlike.tidyverse.combining import as_column, combine_strictly, common_size, of_size, unknowns
from rlike.tidyverse.frames import (
    column_arrays,
    group_names,
    repaired_names,
    result_frame,
    slice_rows,
    text_row_names,
    verb_frame,
)
from rlike.tidyverse.tibbles import columns_in_order, new_tibble


def _flattened(pairs: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """A list of frames, or an unnamed list, stands for its elements."""
    flat = []
    for name, value in pairs:
        value = as_r(value)
        nested = isinstance(value, RList) and (
            list_names(value) is None
            or all(isinstance(as_r(item), pd.DataFrame | RList | None) for item in value)
        )
        if nested:
            flat += _flattened(list_pairs(value))
        elif value is not None:
            flat.append((name, value))
    return flat


def _as_rows(x: Any, position: int) -> Any:
    if isinstance(x, pd.DataFrame):
        return x
    items = list_of(x)
    if list_names(items) is None:
        raise RTypeError(f"Argument {position} must be a data frame or a named atomic vector.")
    return new_tibble(list_pairs(items))


def _arrays_by_name(frame: Any) -> dict[str, Any]:
    return {name: column_array(frame, i) for i, name in enumerate(column_names(frame))}


def _stacked(arrays: list[Any], heights: list[int], name: str) -> Any:
    """One column of each frame end to end. None stands for one that a frame lacks."""
    is_complete = all(array is not None for array in arrays)
    if is_complete and (stored := stacked_as_stored(arrays)) is not None:
        return stored
    pieces = [
        unknowns(height) if array is None else column_value(array, [name], 0)
        for array, height in zip(arrays, heights)
    ]
    return to_column(combine_strictly(pieces, name))


@r_function("bind_rows", package="dplyr")
def bind_rows(*frames: Any, _id: str | None = None, **named: Any) -> Any:
    """dplyr's `bind_rows`: stack frames by column name, with NA where one lacks a column.

    >>> bind_rows(data_frame(x=1), data_frame(x=2, y=3))
      x  y
    1 1 NA
    2 2  3
    """
    pairs = _flattened(dots(frames, named))
    parts = [_as_rows(x, i) for i, (_, x) in enumerate(pairs, 1)]
    heights, columns = [len(part) for part in parts], list(map(_arrays_by_name, parts))
    arrays = {}
    if _id is not None:
        tags = [tag for tag, _ in pairs]
        tags = tags if all(tags) else [str(i + 1) for i in range(len(tags))]
        arrays[_id] = np.repeat(text_array(tags), heights)
    for name in dict.fromkeys(name for own in columns for name in own if name != _id):
        arrays[name] = _stacked([own.get(name) for own in columns], heights, name)
    own_labels, labels = [text_row_names(part) for part in parts], None
    if any(own is not None for own in own_labels):
        joined = ([""] * n if own is None else own for own, n in zip(own_labels, heights))
        labels = text_array(repaired_names([x for own in joined for x in own], quiet=True))
    return result_frame(parts[0] if parts else Tibble(), arrays, row_index(labels, sum(heights)))


def _as_columns(name: str, x: Any) -> list[tuple[str, Any]]:
    if isinstance(x, Array) and x.values.ndim == 2:
        names = x.names_along(1) or [""] * x.values.shape[1]
        return [(own, Vector(values, x.type)) for own, values in zip(names, x.values.T)]
    if isinstance(x, pd.DataFrame | RList):
        return [(own, as_column(value, own)) for own, value in list_pairs(list_of(x))]
    return [(name, as_column(x, name))]


@r_function("bind_cols", package="dplyr")
def bind_cols(*frames: Any, **named: Any) -> Any:
    """dplyr's `bind_cols`: frames and vectors side by side. Repeated names get their positions.

    >>> bind_cols(data_frame(x=c(1, 2)), y=c(3, 4))
      x y
    1 1 3
    2 2 4
    """
    pairs = _flattened(dots(frames, named))
    columns = [column for name, x in pairs for column in _as_columns(name, x)]
    size, names = common_size([len(x) for _, x in columns]), repaired_names([n for n, _ in columns])
    arrays = {name: to_column(of_size(x, size, name)) for name, (_, x) in zip(names, columns)}
    whole = [x for _, x in pairs if isinstance(x, pd.DataFrame) and len(x) == size]
    labels = next((own for own in map(text_row_names, whole) if own is not None), None)
    return result_frame(_leader([x for _, x in pairs]), arrays, row_index(labels, size))


def _leader(values: list[Any]) -> Any:
    """The frame whose class `bind_cols` gives. Only the first argument can bring groups."""
    frames = [x for x in values if isinstance(x, pd.DataFrame)]
    if frames and (frames[0] is values[0] or not any(isinstance(x, Tibble) for x in frames)):
        return frames[0]
    return Tibble()


def _gap(before: Any, after: Any, size: int, names: list[str]) -> int:
    """How many of `size` rows or columns come ahead of the new ones."""
    if before is not None and after is not None:
        raise RValueError("Can't specify both `.before` and `.after`.")
    place = after if before is None else before
    if isinstance(place, str) and place not in names:
        raise RNameError(f"Can't find column `{place}` in `.data`.")
    if place is None:
        return size
    number = names.index(place) + 1 if isinstance(place, str) else as_number(place, "position")
    return int(np.clip(number - 1 if after is None else number, 0, size))


@r_function("add_row", package="tibble", quoted=(IN_ORDER,))
def add_row(_data: Any, *values: Any, _before: Any = None, _after: Any = None, **named: Any) -> Any:
    """tibble's `add_row`: new rows, with NA in the columns that are not given.

    >>> add_row(data_frame(x=1, y=2), x=0, _before=1)
      x  y
    1 0 NA
    2 1  2
    """
    frame = verb_frame(_data)
    if group_names(frame):
        raise RValueError("Can't add rows to grouped data frames.")
    new = new_tibble(columns_in_order(dots(values, named)), rows=1)
    if unknown := [name for name in column_names(new) if name not in column_names(frame)]:
        raise RNameError(f"New rows can't add columns: can't find `{unknown[0]}` in `.data`.")
    old, gap = np.arange(len(frame)), _gap(_before, _after, len(frame), [])
    both = bind_rows(frame.reset_index(drop=True), new)
    return slice_rows(both, np.insert(old, gap, len(old) + np.arange(len(new))))


@r_function("add_column", package="tibble", quoted=(IN_ORDER,))
def add_column(
    _data: Any, *values: Any, _before: Any = None, _after: Any = None, **named: Any
) -> Any:
    """tibble's `add_column`: new columns, from values as `tibble` takes them.

    >>> add_column(data_frame(x=1, y=2), z=3, _after="x")
      x z y
    1 1 3 2
    """
    frame = verb_frame(_data)
    new = new_tibble(columns_in_order(dots(values, named), len(frame)))
    if taken := [name for name in column_names(new) if name in column_names(frame)]:
        raise RValueError(f"Column name `{taken[0]}` must not be duplicated.")
    arrays = list(column_arrays(frame).items())
    gap = _gap(_before, _after, len(arrays), column_names(frame))
    arrays[gap:gap] = column_arrays(new).items()
    return result_frame(frame, dict(arrays), pd.RangeIndex(len(frame)))
