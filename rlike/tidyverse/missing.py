"""tidyr's verbs for missing values: `drop_na`, `replace_na` and `fill`."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import missing_rows, take_rows
from rlike.base.frames.frame import column_names, missing_at
from rlike.base.frames.keys import Ranks, stable_order
from rlike.base.functions.combine import list_of
from rlike.base.protocol import to_column
from rlike.base.registry import DOTS, as_r, dots, match_arg, r_function
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.tidyverse.combining import as_column, cast_like, combine_strictly
from rlike.tidyverse.frames import column_arrays, result_frame, slice_rows, verb_frame
from rlike.tidyverse.groups import Groups
from rlike.tidyverse.selection import select_columns

_DIRECTIONS = {"down": (1,), "up": (-1,), "downup": (1, -1), "updown": (-1, 1)}


@r_function("drop_na", package="tidyr", quoted=(DOTS,))
def drop_na(data: Any, *columns: Any) -> Any:
    """tidyr's `drop_na`: the rows without NA in these columns, or in any.

    >>> nrow(drop_na(data("airquality"), "Ozone"))
    116
    """
    frame = verb_frame(data, "data")
    picked, absent = select_columns(frame, dots(columns, {})), np.zeros(len(frame), bool)
    for position, name in enumerate(column_names(frame)):
        if name in picked or not picked:
            absent |= missing_at(frame, position)
    return slice_rows(frame, np.flatnonzero(~absent))


@r_function("replace_na", package="tidyr")
def replace_na(data: Any, replace: Any) -> Any:
    """tidyr's `replace_na`: of a vector, or of the columns of a frame that a list names.

    >>> replace_na(c(1, NA), 0)
    [1] 1 0
    """
    if not isinstance(data := as_r(data), pd.DataFrame):
        column = as_column(data, "data")
        both = combine_strictly([column, cast_like(replace, column, "replace")], "replace")
        is_list = isinstance(column, RList)  # in a list, it is NULL that is missing
        absent = [item is None for item in column] if is_list else missing_rows(column)
        filled = take_rows(both, np.where(absent, len(column), np.arange(len(column))))
        return filled.with_names(column.labels) if isinstance(column, Vector) else filled
    arrays = column_arrays(verb_frame(data, "data"))
    for name, value in list_pairs(list_of(replace)):
        if name not in arrays:
            raise RValueError(f"`replace` must be a list by column, and `{name}` is not a column.")
        arrays[name] = to_column(replace_na(arrays[name], value))
    return result_frame(data, arrays, data.index)


@r_function("fill", package="tidyr", quoted=(DOTS, "_by"))
def fill(data: Any, *columns: Any, _by: Any = None, _direction: str = "down") -> Any:
    """tidyr's `fill`: put the last known value of its group in place of each NA.

    >>> fill(data_frame(x=c(5, NA)), "x")
      x
    1 5
    2 5
    """
    frame = verb_frame(data, "data")
    direction = match_arg(_direction, _DIRECTIONS, ".direction")
    groups, arrays = Groups.of(frame, _by), column_arrays(frame)
    order = stable_order(Ranks(groups.codes, groups.count))
    for name in select_columns(frame, dots(columns, {})):
        column = as_r(arrays[name])
        for step in _DIRECTIONS[direction]:
            column = _carried(column, order[::step], groups.codes)
        arrays[name] = to_column(column)
    return result_frame(frame, arrays, frame.index)


def _carried(column: Any, order: np.ndarray, owners: np.ndarray) -> Any:
    """Carry values along the rows in `order`, but not into another group."""
    kept = ~missing_rows(column)[order] | (np.diff(owners[order], prepend=-1) != 0)
    sources = np.empty_like(order)
    sources[order] = order[np.maximum.accumulate(np.arange(len(order)) * kept)]
    return take_rows(column, sources)
