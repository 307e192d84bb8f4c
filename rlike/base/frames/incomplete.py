"""Rows that hold NA: `complete.cases` and the `na.action` functions."""

import copy
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import missing_rows
from rlike.base.frames.frame import missing_at, row_labels, take_frame
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_vector
from rlike.base.values.lists import RList
from rlike.base.values.vector import Vector
from rlike.errors import RValueError


def incomplete_rows(x: Any) -> np.ndarray:
    """Which rows of a frame, a list of columns, a matrix or a vector hold an NA."""
    x = as_r(x)
    if isinstance(x, pd.DataFrame):
        masks = [missing_at(x, i) for i in range(x.shape[1])]
        return np.logical_or.reduce([np.zeros(len(x), bool), *masks])
    if isinstance(x, RList):
        masks = [incomplete_rows(item) for item in x if item is not None]
        if len(set(map(len, masks))) > 1:
            raise RValueError("not all arguments have the same length")
        if not masks:
            raise RValueError("no input has determined the number of cases")
        return np.logical_or.reduce(masks)
    return missing_rows(x if isinstance(x, Array) and x.values.ndim == 2 else as_vector(x))


@r_function("complete.cases")
def complete_cases(*values: Any) -> Vector:
    """R's `complete.cases`: which rows have no NA in any of the arguments.

    >>> complete_cases(c(1, NA, 3), c("a", "b", NA))
    [1]  TRUE FALSE FALSE
    """
    return Vector(~incomplete_rows(RList(values)))


def _without_incomplete(x: Any, kind: str) -> Any:
    x = as_r(x)
    if isinstance(x, pd.DataFrame):
        absent = incomplete_rows(x)
        frame = take_frame(x, np.flatnonzero(~absent))
        if absent.any():
            frame.r_attrs = {"na.action": _dropped(np.flatnonzero(absent), row_labels(x), kind)}
        return frame
    if not isinstance(x, Atomic) or x.values.ndim > 2 or not x.missing().any():
        return _unshared(x)
    absent = incomplete_rows(x)
    # R meets a matrix's NAs column by column.
    rows = pd.unique(np.flatnonzero(x.missing().ravel(order="F")) % len(x))
    result = x.take(np.flatnonzero(~absent))
    labels = x.dimnames[0] if isinstance(x, Array) else as_vector(x).labels
    result.attrs = result.attrs | {"na.action": _dropped(rows, labels, kind)}
    return result


def _dropped(rows: np.ndarray, labels: np.ndarray | None, kind: str) -> Vector:
    names = None if labels is None else labels[rows]
    return Vector(rows + 1, "integer", names, {"class": Vector([kind], "character")})


@r_function("na.omit")
def na_omit(object: Any) -> Any:
    """R's `na.omit`: drop the rows or elements that hold NA.

    >>> na_omit(data_frame(x=c(1, NA, 3)))
      x
    1 1
    3 3
    """
    return _without_incomplete(object, "omit")


@r_function("na.exclude")
def na_exclude(object: Any) -> Any:
    """R's `na.exclude`: as `na_omit`, but a model pads its residuals and predictions with NA.

    >>> nrow(na_exclude(data("airquality")))
    111
    """
    return _without_incomplete(object, "exclude")


@r_function("na.fail")
def na_fail(object: Any) -> Any:
    """R's `na.fail`: stop if anything is NA.

    >>> na_fail(c(1, 2))
    [1] 1 2
    """
    if incomplete_rows(object).any():
        raise RValueError("missing values in object")
    return _unshared(object)


@r_function("na.pass")
def na_pass(object: Any) -> Any:
    """R's `na.pass`: leave NA where it is.

    >>> na_pass(c(1, NA))
    [1]  1 NA
    """
    return _unshared(object)


def _unshared(x: Any) -> Any:
    """The same value, but one that a write to the argument does not reach."""
    return x.copy() if isinstance(x, pd.DataFrame | pd.Series) else copy.copy(x)
