"""One cell of a frame, read or written as in a loop: at a cost that does not grow with its rows."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import take_rows
from rlike.base.frames.frame import Tibble, column_at, column_names
from rlike.base.frames.internals import column_array, is_sole_owner
from rlike.base.protocol import to_column
from rlike.base.registry import as_r
from rlike.base.values.in_place import write_in_place
from rlike.base.values.scalars import is_scalar
from rlike.base.values.subscripts import one_cell
from rlike.base.values.vector import Vector, scalar

_NULLABLE = {"i": "Int64", "b": "boolean"}


def find_cell(frame: Any, subscripts: tuple[Any, ...]) -> tuple[int, ...] | None:
    """The row and column from 0, if the subscripts are a number and a number or name that exist."""
    if len(subscripts) != 2 or type(subscripts[1]) is slice:
        return None
    row, column = map(scalar, subscripts)
    if type(column) is str:
        names = column_names(frame)
        column = names.index(column) + 1 if column and column in names else None
    return one_cell((row, column), frame.shape)


def read_cell(frame: Any, row: int, column: int) -> Any:
    """One cell as an R value."""
    cell = _cell_alone(column_array(frame, column), row)
    return take_rows(column_at(frame, column), np.array([row])) if cell is None else cell


def write_cell(frame: Any, row: int, column: int, value: Any) -> bool:
    """Write into a column's own array, unless it is shared or would have to change type."""
    array = column_array(frame, column)
    is_single = is_scalar(value) or (isinstance(value, Vector) and len(value) == 1)
    cell = _cell_alone(array, row) if is_single and is_sole_owner(frame, column) else None
    if isinstance(frame, Tibble) and not _is_alike(cell, as_r(value)):
        return False  # a tibble has rules for casting
    if cell is None or not write_in_place(cell, (1,), value):
        return False
    new = to_column(cell)
    if new.dtype != array.dtype and _NULLABLE.get(new.dtype.kind) != array.dtype.name:
        return False
    try:
        array[row : row + 1] = new
    except ValueError:  # it is read-only
        return False
    return True


def _is_alike(cell: Any, value: Any) -> bool:
    return type(cell) is type(value) is Vector and cell.type == value.type


def _cell_alone(array: Any, row: int) -> Vector | None:
    """A cell, if its type is clear without converting the rest of its column."""
    dtype, part = array.dtype, slice(row, row + 1)
    if dtype.kind in "fiub" or isinstance(dtype, pd.CategoricalDtype | pd.StringDtype):
        return as_r(array[part])
    is_text = dtype == np.object_ and isinstance(next((x for x in array if x is not None), 0), str)
    if is_text and isinstance(array[row], str | None):
        return Vector(array[part].copy(), "character")
    return None
