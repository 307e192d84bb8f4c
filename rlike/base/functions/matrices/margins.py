"""Sums and means of rows and columns, and sweeping them out."""

import math
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.apply.calling import as_function
from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_vector
from rlike.base.values.labels import as_labels
from rlike.base.values.storage import recycle
from rlike.base.values.subscripts import bounded
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.numerics.summation import LONG, means_along, sum_of, sums_along


def as_array(x: Any, problem: str) -> Array:
    """An array, or a frame as a matrix."""
    x = as_matrix(x) if isinstance(x, pd.DataFrame) else as_r(x)
    if not isinstance(x, Array):
        raise RTypeError(problem)
    return x


def margin_axes(x: Array, margin: Any) -> list[int]:
    """The axes from 0 that a MARGIN argument numbers or names."""
    return bounded(
        margin, x.ndim, as_labels(x.axis_names), "'MARGIN' does not match dim(X)"
    ).tolist()


def _reduced(values: np.ndarray, axis: int, average: bool, na_rm: bool) -> np.ndarray:
    if values.dtype.kind in "bi" and not average:  # these sums are exact
        return values.sum(axis).astype(float)
    counts = None
    if na_rm and (absent := np.isnan(values)).any():
        values, counts = np.where(absent, 0, values), (~absent).sum(axis)
    if axis == 0 and len(values) > LONG:
        sums = np.array([sum_of(column) for column in values.T])
        return sums / (len(values) if counts is None else counts) if average else sums
    return means_along(values, axis, counts) if average else sums_along(values, axis)


def _margin(x: Any, axis: int, average: bool, na_rm: bool, dims: Any) -> Any:
    problem = "'x' must be an array of at least two dimensions"
    array, split = as_array(x, problem), int(as_number(dims, "dims"))
    if not 0 < split < array.ndim:
        raise RValueError(problem if array.ndim < 2 else "invalid 'dims'")
    shape = [math.prod(part) for part in (array.shape[:split], array.shape[split:])]
    cells = array.values if array.values.dtype.kind in "bi" else as_doubles(array)
    values = _reduced(cells.reshape(shape, order="F"), axis, average, na_rm)
    kept = slice(split) if axis else slice(split, None)
    if len(array.shape[kept]) == 1:
        return Vector(values, "double", array.dimnames[kept][0])
    titles = array.axis_names and array.axis_names[kept]
    return Array(values.reshape(array.shape[kept], order="F"), None, array.dimnames[kept], titles)


@r_function("rowSums")
def rowSums(x: Any, na_rm: bool = False, dims: Any = 1) -> Any:
    """R's `rowSums`, of a matrix, an array or a frame.

    >>> rowSums(matrix(seq(1, 4), 2))
    [1] 4 6
    """
    return _margin(x, axis=1, average=False, na_rm=na_rm, dims=dims)


@r_function("colSums")
def colSums(x: Any, na_rm: bool = False, dims: Any = 1) -> Any:
    """R's `colSums`, of a matrix, an array or a frame.

    >>> colSums(matrix(seq(1, 4), 2))
    [1] 3 7
    """
    return _margin(x, axis=0, average=False, na_rm=na_rm, dims=dims)


@r_function("rowMeans")
def rowMeans(x: Any, na_rm: bool = False, dims: Any = 1) -> Any:
    """R's `rowMeans`, of a matrix, an array or a frame.

    >>> rowMeans(matrix(seq(1, 4), 2))
    [1] 2 3
    """
    return _margin(x, axis=1, average=True, na_rm=na_rm, dims=dims)


@r_function("colMeans")
def colMeans(x: Any, na_rm: bool = False, dims: Any = 1) -> Any:
    """R's `colMeans`, of a matrix, an array or a frame.

    >>> colMeans(matrix(seq(1, 4), 2))
    [1] 1.5 3.5
    """
    return _margin(x, axis=0, average=True, na_rm=na_rm, dims=dims)


@r_function("sweep")
def sweep(x: Any, MARGIN: Any, STATS: Any, FUN: Any = "-", check_margin: bool = True) -> Any:
    """R's `sweep`: combine each row (1) or column (2) with its own statistic.

    >>> sweep(matrix(c(1, 2, 3, 4), 2), 2, c(1, 3))
         [,1] [,2]
    [1,]    0    0
    [2,]    1    1
    """
    array, stats = as_array(x, "'x' must be an array or a data frame"), as_vector(STATS)
    axes = margin_axes(array, MARGIN)
    size = math.prod(array.shape[axis] for axis in axes)
    if check_margin and len(stats) > size:
        warn("STATS is longer than the extent of 'dim(x)[MARGIN]'")
    elif check_margin and len(stats) and size % len(stats):
        warn("STATS does not recycle exactly across MARGIN")
    order = axes + [axis for axis in range(array.ndim) if axis not in axes]
    filled = recycle(stats.values, array.size).reshape([array.shape[i] for i in order], order="F")
    return as_function(FUN)(as_r(x), Array(filled.transpose(np.argsort(order)), stats.type))


def _scaling(given: Any, name: str, x: Array, values: np.ndarray) -> Vector | None:
    """What to centre or to scale by: the columns' means or root mean squares, or what is given."""
    own = as_vector(given)
    if own.type != "logical":
        if len(own) != x.shape[1]:
            raise RValueError(f"length of '{name}' must equal the number of columns of 'x'")
        return own
    if not own:
        return None
    if name == "center":
        return Vector(_reduced(values, 0, True, True), "double", x.dimnames[1])
    freedom = np.maximum((~np.isnan(values)).sum(axis=0) - 1, 1)
    spread = np.sqrt(_reduced(values * values, 0, False, True) / freedom)
    return Vector(spread, "double", x.dimnames[1])


@r_function("scale")
def scale(x: Any, center: Any = True, scale: Any = True) -> Array:
    """R's `scale`. What it used is in the attributes "scaled:center" and "scaled:scale".

    >>> t(scale(c(1, 2, 3))).r[1, :]
    [1] -1  0  1
    """
    matrix = as_matrix(x)
    values, attrs = as_doubles(matrix), dict(matrix.attrs)
    for name, given, operation in (("center", center, np.subtract), ("scale", scale, np.divide)):
        if (used := _scaling(given, name, matrix, values)) is not None:
            values, attrs[f"scaled:{name}"] = operation(values, as_doubles(used, name)), used
    result = matrix.with_values(values, "double")
    result.attrs = attrs
    return result
