"""Tests of each element, and choices made by them."""

import builtins
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import frame_columns
from rlike.base.functions.combine import list_of
from rlike.base.functions.matrices.frames import columns_as_matrix
from rlike.base.functions.series import with_times
from rlike.base.protocol import class_of
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic, apply_operator
from rlike.base.values.conversion import as_atomic, as_vector, like_inputs, refuse_lists
from rlike.base.values.labels import pick_labels
from rlike.base.values.lists import RList, list_names
from rlike.base.values.operators import shaped_like
from rlike.base.values.scalars import NA, has_payload, is_scalar
from rlike.base.values.series import TimeMatrix, TimeSeries
from rlike.base.values.storage import (
    common_type,
    convert,
    has_missing,
    missing,
    recycle,
    with_missing,
)
from rlike.base.values.vector import Positions, Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn


def _tested(x: Any, test: Callable[[Atomic], np.ndarray]) -> Any:
    value = as_atomic(x)
    return like_inputs(shaped_like(test(value), "logical", value, keep_attrs=False), x)


@r_function("is.na")
def is_na(x: Any) -> Any:
    """R's `is.na`, which is also true of NaN. A frame gives a matrix.

    >>> is_na(c(1, NA))
    [1] FALSE  TRUE
    """
    if isinstance(items := as_r(x), pd.DataFrame):
        return columns_as_matrix(items, [is_na(column) for _, column in frame_columns(items)])
    if isinstance(items, RList):
        absent = [isinstance(v, Atomic) and v.size == 1 and anyNA(v) for v in map(as_r, items)]
        return Vector(absent, "logical", list_names(items))
    if isinstance(items, Array) and items.rows_are_elements:
        return Vector(items.missing().any(axis=1), "logical", items.dimnames[0])
    return _tested(x if is_scalar(x) else items, Atomic.missing)


@r_function("anyNA")
def anyNA(x: Any, recursive: bool = False) -> bool:
    """R's `anyNA`.

    >>> anyNA(c(1, NA))
    True
    """
    x = as_r(x)
    if recursive and isinstance(x, RList):
        return True in (anyNA(item, True) for item in x)
    return x.has_missing() if isinstance(x, Atomic) else bool(is_na(x).values.any())


def _numbers(x: Atomic) -> np.ndarray:
    """The values as doubles, where text counts as NA."""
    return np.full(x.shape, NA) if x.type == "character" else np.asarray(x.values, float)


@r_function("is.nan")
def is_nan(x: Any) -> Any:
    """R's `is.nan`, which is false of NA.

    >>> is_nan(c(NaN, NA))
    [1]  TRUE FALSE
    """
    return _tested(x, lambda value: value.missing() & ~has_payload(_numbers(value)))


@r_function("is.finite")
def is_finite(x: Any) -> Any:
    """R's `is.finite`.

    >>> is_finite(c(1, Inf, NA))
    [1]  TRUE FALSE FALSE
    """
    return _tested(x, lambda value: np.isfinite(_numbers(value)))


@r_function("is.infinite")
def is_infinite(x: Any) -> Any:
    """R's `is.infinite`.

    >>> is_infinite(c(1, Inf, NA))
    [1] FALSE  TRUE FALSE
    """
    return _tested(x, lambda value: np.isinf(_numbers(value)))


@r_function("ifelse")
def ifelse(test: Any, yes: Any, no: Any) -> Any:
    """R's `ifelse`. The result has the shape and names of `test`.

    >>> ifelse(c(1, 5, NA) > 2, "high", "low")
    [1] "low"  "high" NA
    """
    refuse_lists("ifelse", yes, no)
    condition = as_atomic(test)
    if condition.is_coded:
        raise UnsupportedError(f"ifelse(): the test is a {class_of(condition)}, not a condition")
    truth = convert(condition.flat, condition.type, "logical")
    is_true = truth == 1
    branches = [(is_true, yes), (truth == 0, no)]
    used = [value for where, value in branches if np.count_nonzero(where)]
    if builtins.any(value is None for value in used):
        raise RValueError("replacement has length zero")
    used = list(map(as_vector, used))
    type = common_type([value.type for value in used])
    sources = [convert(value.values, value.type, type) for value in used] or [truth]
    sources = [x if len(x) == 1 else recycle(x, len(truth)) for x in sources]
    values = with_missing(np.where(is_true, sources[0], sources[-1]), missing(truth))
    chosen = shaped_like(values, type, condition)
    if isinstance(condition, TimeSeries | TimeMatrix):
        return with_times(chosen, condition.tsp)
    return like_inputs(chosen, test, yes, no)


def _decided_by(decisive: bool, values: tuple[Any, ...], na_rm: bool) -> Any:
    unknown = False
    for value in values:
        for part in list_of(value) if isinstance(value, pd.DataFrame) else [value]:
            x = as_atomic(part)
            if x.is_coded:
                name = "any" if decisive else "all"
                raise RTypeError(f"‘{name}’ not meaningful for {class_of(x)}s")
            if x.size and x.type in ("double", "character"):
                warn(f"coercing argument of type '{x.type}' to logical")
            truth = convert(x.values, x.type, "logical")
            if np.count_nonzero(truth == decisive):
                return decisive
            unknown = unknown or has_missing(truth)
    return NA if unknown and not na_rm else not decisive


@r_function("any")
def any(*values: Any, na_rm: bool = False) -> Any:
    """R's `any`.

    >>> rlike.any(c(False, NA))
    NA
    """
    return _decided_by(True, values, na_rm)


@r_function("all")
def all(*values: Any, na_rm: bool = False) -> Any:
    """R's `all`.

    >>> rlike.all(c(False, NA))
    False
    """
    return _decided_by(False, values, na_rm)


def _is_just(x: Any, truth: bool) -> bool:
    x = as_r(x)
    return isinstance(x, Atomic) and x.type == "logical" and x.size == 1 and x.item() is truth


@r_function("isTRUE")
def isTRUE(x: Any) -> bool:
    """R's `isTRUE`.

    >>> isTRUE(NA)
    False
    """
    return _is_just(x, True)


@r_function("isFALSE")
def isFALSE(x: Any) -> bool:
    """R's `isFALSE`.

    >>> isFALSE(False)
    True
    """
    return _is_just(x, False)


@r_function("xor")
def xor(x: Any, y: Any) -> Any:
    """R's `xor`.

    >>> xor(c(True, True), c(True, False))
    [1] FALSE  TRUE
    """
    return like_inputs(apply_operator("|", x, y) & ~apply_operator("&", x, y), x, y)


@r_function("which")
def which(x: Any, arr_ind: bool = False, useNames: bool = True) -> Any:
    """R's `which`: the positions, from 1, that are true.

    >>> which(c(a=False, b=True))
    b
    2
    """
    # Comparing a frame gives a matrix in R, but another frame in pandas.
    value = columns_as_matrix(x, list(list_of(x))) if isinstance(x, pd.DataFrame) else as_atomic(x)
    if x is None or value.type != "logical":
        raise RTypeError("argument to 'which' is not logical")
    (found,) = (value.flat == 1 if value.has_missing() else value.flat).nonzero()
    if not (arr_ind and isinstance(value, Array)):
        names = pick_labels(as_vector(value).labels, found) if useNames else None
        return Positions(found + 1, "integer", names)
    cells = np.stack(np.unravel_index(found, value.shape, order="F"), axis=1)
    axes = ["row", "col"] if value.ndim == 2 else [f"dim{i + 1}" for i in range(value.ndim)]
    if value.axis_names and builtins.any(value.axis_names):
        axes = list(value.axis_names)
    dimnames = [pick_labels(value.dimnames[0], cells[:, 0]), axes]
    return Array(cells + 1, "integer", dimnames if useNames else None)


def _extreme_position(x: Any, sign: int) -> Positions:
    vector = as_vector(x)
    values = convert(vector.values, vector.type, "double")
    extreme = (np.fmax if sign > 0 else np.fmin).reduce(values, initial=-sign * np.inf)
    found = (values == extreme).nonzero()[0][:1]
    return Positions(
        found + 1, "integer", pick_labels(vector.labels, found) if len(found) else None
    )


@r_function("which.max")
def which_max(x: Any) -> Positions:
    """R's `which.max`: the position, from 1, of the first maximum.

    >>> which_max(c(2, 9, 9))
    [1] 2
    """
    return _extreme_position(x, 1)


@r_function("which.min")
def which_min(x: Any) -> Positions:
    """R's `which.min`: the position, from 1, of the first minimum.

    >>> which_min(c(2, NA, 1))
    [1] 3
    """
    return _extreme_position(x, -1)
