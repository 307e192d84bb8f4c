"""Frames as matrices, and R's operators on frames."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import (
    Frame,
    column_names,
    frame_columns,
    has_automatic_row_names,
    row_labels,
    with_columns,
)
from rlike.base.functions.combine import list_of
from rlike.base.printing.cells import cell_texts
from rlike.base.protocol import class_of, operate
from rlike.base.registry import FUNCTIONS, as_r
from rlike.base.values.array import Array
from rlike.base.values.atomic import apply_operator
from rlike.base.values.conversion import as_atomic, as_vector
from rlike.base.values.lists import RList
from rlike.base.values.operators import COMPARISONS
from rlike.base.values.storage import common_type, convert, text_array, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.formatting.width import justified


def columns_as_matrix(frame: Any, columns: list[Any]) -> Array:
    """A value for each column of a frame, side by side under the frame's names."""
    type = common_type(column.type for column in columns)
    names: list[str] = []
    for name, column in zip(column_names(frame), columns):
        width = column.shape[1] if column.ndim == 2 else 1
        inner = (column.names_along(1) or range(1, width + 1)) if width != 1 else None
        names += [name] if inner is None else [f"{name}.{part}" for part in inner]
    parts = [convert(column.flat, column.type, type) for column in columns]
    values = np.concatenate(parts or [np.zeros(0)]).reshape((len(frame), len(names)), order="F")
    rows = None if has_automatic_row_names(frame) else row_labels(frame)
    return Array(values, type, [rows, names])


def _formatted(column: Any) -> Any:
    """A column of a frame that also holds text. Numbers share a format and a width."""
    if isinstance(column, Vector) and (column.is_coded or column.type == "logical"):
        return Vector(column.texts(), "character")
    if column.type == "character":
        return column
    cells = justified(cell_texts(column.flat, column.type))
    texts = text_array(cells).reshape(column.shape, order="F")
    return column.with_values(with_missing(texts, column.missing()), "character")


def frame_as_matrix(frame: Any) -> Array:
    """R's `as.matrix` of a frame."""
    columns = [as_atomic(column) for _, column in frame_columns(frame)]
    if any(column.type == "character" or column.is_coded for column in columns):
        columns = list(map(_formatted, columns))
    return columns_as_matrix(frame, columns)


def _per_column(operand: Any, operator: str, rows: int, columns: int) -> list[Any]:
    """What each column meets: a column, an element of a list, or a stretch of a vector."""
    if isinstance(operand, pd.DataFrame) and operand.shape != (rows, columns):
        raise RValueError(f"‘{operator}’ only defined for equally-sized data frames")
    if isinstance(operand, pd.DataFrame | RList):
        items = list(list_of(operand))
        if len(items) not in (1, columns):
            raise RValueError(f"list of length {len(items)} not meaningful")
        return items * (columns // max(len(items), 1))
    vector = as_vector(operand).with_names(None)
    if vector.has_own_operators:  # R would use the method of neither
        raise UnsupportedError(f"incompatible methods: data.frame and {class_of(vector)}")
    if not len(vector):
        if operator not in COMPARISONS:
            raise UnsupportedError(f"‘{operator}’ of a frame and an empty vector is not supported")
        vector = vector.take(np.array([-1]))
    if len(vector) <= 1:
        return [vector] * columns
    return [vector.take((np.arange(rows) + i * rows) % len(vector)) for i in range(columns)]


@operate.register(pd.DataFrame)
def _operate_on_frame(x: Any, operator: str, operands: tuple[Any, ...]) -> Any:
    if operator in ("%*%", "round"):
        return FUNCTIONS[operator].function(*operands)
    sides = [_per_column(as_r(operand), operator, *x.shape) for operand in operands]
    columns = [apply_operator(operator, *parts) for parts in zip(*sides)]
    if operator in COMPARISONS or operator in ("&", "|", "!"):
        return columns_as_matrix(x, columns)
    return with_columns(x, columns, Frame)
