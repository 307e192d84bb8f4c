"""dplyr's `bind_rows` and `bind_cols`."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import Tibble, frame_columns, row_index
from rlike.base.functions.combine import list_of
from rlike.base.protocol import to_column
from rlike.base.registry import as_r, dots, r_function
from rlike.base.values.array import Array
from rlike.base.values.lists import RList, list_names, list_pairs
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError
from rlike.tidyverse.combining import as_column, combine_strictly, common_size, of_size, unknowns
from rlike.tidyverse.frames import repaired_names, result_frame, text_row_names
from rlike.tidyverse.tibbles import new_tibble


def _flattened(pairs: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """A list of frames, or an unnamed list, stands for its elements."""
    flat = []
    for name, value in pairs:
        value = as_r(value)
        nested = isinstance(value, RList) and (
            list_names(value) is None
            or all(isinstance(as_r(item), pd.DataFrame | RList | None) for item in value)
        )
        flat += _flattened(list_pairs(value)) if nested else [(name, value)] * (value is not None)
    return flat


def _as_rows(x: Any, position: int) -> Any:
    if isinstance(x, pd.DataFrame):
        return x
    items = list_of(x)
    if list_names(items) is None:
        raise RTypeError(f"Argument {position} must be a data frame or a named atomic vector.")
    return new_tibble(list_pairs(items))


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
    heights, columns = [len(part) for part in parts], [dict(frame_columns(part)) for part in parts]
    arrays = {}
    if _id is not None:
        tags = [tag for tag, _ in pairs]
        tags = tags if all(tags) else [str(i + 1) for i in range(len(tags))]
        arrays[_id] = np.repeat(text_array(tags), heights)
    for name in dict.fromkeys(name for own in columns for name in own if name != _id):
        pieces = [own.get(name, unknowns(height)) for own, height in zip(columns, heights)]
        arrays[name] = to_column(combine_strictly(pieces, name))
    own_labels, labels = [text_row_names(part) for part in parts], None
    if _id is None and any(own is not None for own in own_labels):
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
    like = next((x for _, x in pairs if isinstance(x, pd.DataFrame)), Tibble())
    return result_frame(like, arrays, row_index(labels, size))
