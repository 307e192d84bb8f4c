"""The extremes of several vectors, position by position."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import with_columns
from rlike.base.functions.maths.reductions import check_same_levels, numeric_matrix
from rlike.base.functions.shape import length
from rlike.base.registry import r_function
from rlike.base.values.array import Table
from rlike.base.values.atomic import Atomic, apply_operator
from rlike.base.values.conversion import as_atomic, like_inputs, refuse_lists
from rlike.base.values.date import Moment
from rlike.base.values.operators import COMPARISONS
from rlike.base.values.storage import (
    common_type,
    convert,
    missing,
    recycle,
)
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, UnsupportedError, warn


def _check_comparable(parts: list[Atomic]) -> None:
    check_same_levels(parts)
    if any(part.is_coded for part in parts) and "character" in [part.type for part in parts]:
        raise UnsupportedError("text cannot be compared with dates here; use as_Date()")
    if len({part.shape for part in parts if part.ndim > 1 or isinstance(part, Table)}) > 1:
        raise UnsupportedError("arrays of unlike shapes cannot be compared")


def _of_frames(operator: str, values: tuple[Any, ...], na_rm: bool) -> Any:
    frame = values[0]
    if any(length(x) != 1 and getattr(x, "shape", ()) != frame.shape for x in values):
        raise UnsupportedError("a frame can be compared only with a number or a like frame")
    matrices = [numeric_matrix(x) if isinstance(x, pd.DataFrame) else x for x in values]
    return with_columns(frame, list(_parallel(operator, tuple(matrices), na_rm).T))


def _parallel(operator: str, values: tuple[Any, ...], na_rm: bool) -> Any:
    if not values:
        raise RTypeError("no arguments")
    if isinstance(values[0], pd.DataFrame):
        return _of_frames(operator, values, na_rm)
    refuse_lists("pmin" if operator == "<" else "pmax", *values)
    parts = [as_atomic(value) for value in values]
    _check_comparable(parts)
    sizes = [part.values.size for part in parts]
    size = max(sizes) if all(sizes) else 0
    if size and any(size % own for own in sizes):
        warn("an argument will be fractionally recycled")
    type = common_type([part.type for part in parts])
    if type == "logical" and len(parts) > 1:
        type = "integer"
    best, *others = (recycle(convert(part.flat, part.type, type), size) for part in parts)
    for other in others:
        if type == "character":
            wins = apply_operator(operator, Vector(other, type), Vector(best, type)).values == 1
        else:
            wins = COMPARISONS[operator](other, best)
        best = np.where(wins | missing(best if na_rm else other), other, best)
    first = parts[0]
    if sizes[0] == size:
        return like_inputs(first.with_values(best.reshape(first.shape, order="F"), type), *values)
    return first.like(best) if isinstance(first, Moment) else Vector(best, type)


@r_function("pmin")
def pmin(*values: Any, na_rm: bool = False) -> Any:
    """R's `pmin`: the least at each position.

    >>> pmin(c(1, 5), 3)
    [1] 1 3
    """
    return _parallel("<", values, na_rm)


@r_function("pmax")
def pmax(*values: Any, na_rm: bool = False) -> Any:
    """R's `pmax`: the greatest at each position.

    >>> pmax(c(1, 5), 3)
    [1] 3 5
    """
    return _parallel(">", values, na_rm)
