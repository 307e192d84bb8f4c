"""`cbind` and `rbind`."""

import inspect
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.construction import data_frame
from rlike.base.frames.stacking import stack_frames
from rlike.base.functions.series import with_times
from rlike.base.language.calls import dots_nodes
from rlike.base.registry import FUNCTIONS, as_r, dots, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.lists import RList
from rlike.base.values.series import TimeMatrix, TimeSeries
from rlike.base.values.storage import common_type, convert, recycle
from rlike.errors import RValueError, UnsupportedError, warn
from rlike.syntax.deparse import label
from rlike.syntax.tree import Name

Pairs = list[tuple[str, Any]]


def _is_matrix(x: Any) -> bool:
    return isinstance(x, Array) and x.values.ndim == 2


def _tagged(pairs: Pairs, deparse_level: Any) -> Pairs:
    """An unnamed vector takes the name of its variable or, at level 2, its source text."""
    if not deparse_level or all(tag or _is_matrix(x) for tag, x in pairs):
        return pairs
    written = [
        node.id if isinstance(node, Name) else label(node) if deparse_level == 2 else ""
        for node in dots_nodes()
    ]
    return [(tag or name, x) for (tag, x), name in zip(pairs, written)]


def _common_height(parts: list[Any], what: str) -> int:
    heights = [(i, len(x)) for i, x in enumerate(parts, 1) if _is_matrix(x)]
    height = heights[0][1] if heights else max(map(len, parts))
    for i, x in enumerate(parts, 1):
        if _is_matrix(x) and len(x) != height:
            raise RValueError(f"number of {what} of matrices must match (see arg {i})")
    for i, x in enumerate(parts, 1):
        if len(x) and (len(x) > height or height % len(x)):
            warn(f"number of {what} of result is not a multiple of vector length (arg {i})")
            break
    return height


def side_by_side(pairs: Pairs, what: str = "rows") -> Any:
    """R's `cbind` of vectors and matrices."""
    if all(x is None for _, x in pairs):
        return None
    if any(isinstance(x, RList) for _, x in pairs):
        raise UnsupportedError("a matrix of lists is not supported; use unlist() or data_frame()")
    parts = [x if _is_matrix(x) else as_vector(x) for _, x in pairs]
    height, type = _common_height(parts, what), common_type(x.type for x in parts)
    blocks: list[np.ndarray] = []
    names: list[Any] = []
    for (tag, _), x in zip(pairs, parts):
        if _is_matrix(x):
            blocks.append(convert(x.values, x.type, type))
            names += x.names_along(1) or [""] * x.shape[1]
        elif len(x) or not height:
            blocks.append(recycle(convert(x.values, x.type, type), height)[:, None])
            names.append(tag)
    candidates = (x.dimnames[0] if _is_matrix(x) else x.labels for x in parts if len(x) == height)
    rows = next((labels for labels in candidates if labels is not None), None)
    # For `rbind` this is the transpose, so its rows are what should lie together.
    layout: Any = "F" if what == "rows" else "C"
    values = np.empty((height, len(names)), np.result_type(*{b.dtype for b in blocks}), layout)
    np.concatenate(blocks, axis=1, out=values)
    return Array(values, type, [rows, names if any(name != "" for name in names) else None])


def one_above_another(pairs: Pairs) -> Any:
    """R's `rbind` of vectors and matrices."""
    result = side_by_side([(tag, x.T if _is_matrix(x) else x) for tag, x in pairs], "columns")
    return None if result is None else result.T


def _bound_series(pairs: Pairs) -> Any:
    """Time series side by side, over every time that one of them covers."""
    if len(pairs) == 1:
        return pairs[0][1]
    if any(_is_matrix(x) for _, x in pairs):
        raise UnsupportedError("cbind() of time series and matrices is not supported")
    firsts, lasts, frequencies = zip(*(x.tsp for _, x in pairs if isinstance(x, TimeSeries)))
    if len(set(frequencies)) > 1:
        raise RValueError("not all series have the same frequency")
    first, last, frequency = tsp = min(firsts), max(lasts), frequencies[0]
    rows, columns = np.arange(round((last - first) * frequency) + 1), []
    for tag, x in pairs:
        if isinstance(x, TimeSeries):
            own = rows - round((x.tsp[0] - first) * frequency)
            x = x.take(np.where((own >= 0) & (own < len(x)), own, -1))
        elif len(x) not in (1, len(rows)):
            raise RValueError("non-time series not of the correct length")
        columns.append((tag, x))
    return with_times(side_by_side(columns), tsp)


def _as_values(options: dict[str, Any]) -> Pairs:
    """Without a frame among the values, R binds the options for frames as it does the rest."""
    return [(name, as_r(value)) for name, value in options.items() if value is not ...]


@r_function("cbind")
def cbind(
    *values: Any,
    deparse_level: Any = 1,
    stringsAsFactors: Any = ...,
    row_names: Any = ...,
    **named: Any,
) -> Any:
    """R's `cbind`. It gives a data frame if any argument is one, and otherwise a matrix.

    >>> cbind(1, x=c(2, 3))
           x
    [1,] 1 2
    [2,] 1 3
    """
    pairs = [(tag, as_r(value)) for tag, value in dots(values, named)]
    strays = _as_values({"stringsAsFactors": stringsAsFactors, "row.names": row_names})
    frame = next((x for _, x in pairs if isinstance(x, pd.DataFrame)), None)
    if "grouped_df" in getattr(type(frame), "r_class", ()):  # dplyr has a method for these
        return FUNCTIONS["bind_cols"].function(*values, **named, **dict(strays))
    if frame is None:
        if any(isinstance(x, TimeSeries | TimeMatrix) for _, x in pairs):
            return _bound_series(_tagged(pairs, 2) + strays)
        return side_by_side(_tagged(pairs, deparse_level) + strays)
    to_factors = stringsAsFactors is not ... and stringsAsFactors
    # Unwrapped, so that columns are named after the arguments as they were written here.
    return inspect.unwrap(data_frame)(
        *values, row_names=row_names, check_names=False, stringsAsFactors=to_factors, **named
    )


@r_function("rbind")
def rbind(
    *values: Any,
    deparse_level: Any = 1,
    make_row_names: Any = ...,
    stringsAsFactors: Any = ...,
    **named: Any,
) -> Any:
    """R's `rbind`. Data frames are matched by column name.

    >>> rbind(a=c(1, 2), b=c(3, 4))
      [,1] [,2]
    a    1    2
    b    3    4
    """
    pairs = [(tag, as_r(value)) for tag, value in dots(values, named)]
    if any(isinstance(x, pd.DataFrame) for _, x in pairs):
        if stringsAsFactors is not ... and stringsAsFactors:
            raise UnsupportedError("rbind(): stringsAsFactors=TRUE is not supported; use factor()")
        return stack_frames(pairs, bool(make_row_names))
    strays = _as_values({"make.row.names": make_row_names, "stringsAsFactors": stringsAsFactors})
    return one_above_another(_tagged(pairs, deparse_level) + strays)
