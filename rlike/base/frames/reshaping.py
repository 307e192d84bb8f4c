"""Frames from other shapes and back: `expand.grid`, `data.matrix` and `stack`."""

import math
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import take_rows
from rlike.base.frames.frame import (
    frame_columns,
    has_automatic_row_names,
    new_frame,
    row_labels,
)
from rlike.base.functions.combine import combine, list_of
from rlike.base.printing.cells import column_texts
from rlike.base.registry import FUNCTIONS, as_r, dots, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.distinct import factorize
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.scalars import MAX_INTEGER
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RTypeError, RValueError, warn


def factor_in_order_of_appearance(x: Vector) -> Factor:
    """R's `factor(x, levels = unique(x))`."""
    codes, levels = factorize(x.texts())
    return Factor.from_codes(codes, levels.tolist())


@r_function("expand.grid")
def expand_grid(
    *values: Any, KEEP_OUT_ATTRS: bool = True, stringsAsFactors: bool = True, **named: Any
) -> pd.DataFrame:
    """R's `expand.grid`: a row for each combination, with the first column changing fastest.

    >>> expand_grid(x=c(1, 2), g=c("b", "a"))
      x g
    1 1 b
    2 2 b
    3 1 a
    4 2 a
    """
    pairs = [(name, as_r(value)) for name, value in dots(values, named)]
    if len(pairs) == 1 and isinstance(pairs[0][1], RList | pd.DataFrame):
        pairs = list_pairs(list_of(pairs[0][1]))
    names = [name or f"Var{i}" for i, (name, _) in enumerate(pairs, 1)]
    vectors = [as_vector(value).with_names(None) for _, value in pairs]
    shape = [len(x) for x in vectors]
    if math.prod(shape) > MAX_INTEGER:
        raise LimitError(f"expand.grid(): {math.prod(shape)} rows are more than a frame can hold")
    if not pairs:
        return new_frame({})
    sources = [
        factor_in_order_of_appearance(x) if stringsAsFactors and x.type == "character" else x
        for x in vectors
    ]
    places = np.indices(shape[::-1]).reshape(len(shape), -1)[::-1]
    frame = new_frame(zip(names, map(take_rows, sources, places)))
    if KEEP_OUT_ATTRS:
        frame.r_attrs = {"out.attrs": _grid_description(names, vectors, [n for n, _ in pairs])}
    return frame


def _grid_description(names: list[str], vectors: list[Vector], tags: list[str]) -> RList:
    labels = [
        Vector([f"{name}={'NA' if text is None else text}" for text in _grid_texts(x)], "character")
        for name, x in zip(names, vectors)
    ]
    shape = Vector([len(x) for x in vectors], "integer", tags if any(tags) else None)
    return RList([shape, RList(labels, names)], ["dim", "dimnames"])


def _grid_texts(x: Vector) -> Any:
    return x.texts() if x.r_class or x.type in ("logical", "character") else column_texts(x)


@r_function("data.matrix")
def data_matrix(frame: Any, rownames_force: bool | None = None) -> Any:
    """R's `data.matrix`: a frame as numbers. Factors and text become their codes.

    >>> data_matrix(data_frame(x=c(1.5, 2), g=c("b", "a")))
           x g
    [1,] 1.5 2
    [2,] 2.0 1
    """
    frame = as_r(frame)
    if not isinstance(frame, pd.DataFrame):
        return FUNCTIONS["as.matrix"].function(frame)
    columns = frame_columns(frame)
    for name, column in columns:
        if not isinstance(column, Vector):
            raise RTypeError(f"data.matrix(): column '{name}' is not a vector")
    numbers = [to_factor(x) if x.type == "character" else x for _, x in columns]
    type = "double" if any(x.type == "double" for x in numbers) else "integer"
    values = np.array([x.values for x in numbers], float).reshape(len(numbers), len(frame)).T
    named = not has_automatic_row_names(frame) if rownames_force is None else rownames_force
    return Array(values, type, (row_labels(frame) if named else None, [n for n, _ in columns]))


@r_function("stack")
def stack(x: Any) -> Any:
    """R's `stack`: the vectors of a frame or a list end to end, and the name that each came from.

    >>> stack(dict(a=c(1, 2), b=3))
      values ind
    1      1   a
    2      2   a
    3      3   b
    """
    pairs = [(name, as_r(value)) for name, value in list_pairs(list_of(as_r(x)))]
    kept = [(name, value) for name, value in pairs if type(value) is Vector]
    if not kept:
        raise RValueError("no vector columns were selected")
    if len(kept) < len(pairs):
        warn("non-vector columns will be ignored")
    sources = factor_in_order_of_appearance(Vector([name for name, _ in kept], "character"))
    return new_frame(
        {
            "values": combine(kept, use_names=False),
            "ind": sources.take(np.repeat(np.arange(len(kept)), [len(x) for _, x in kept])),
        }
    )
