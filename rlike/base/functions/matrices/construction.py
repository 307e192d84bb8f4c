"""Making matrices and arrays, and turning them over."""

import copy
import math
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.arguments import as_count, checked_size
from rlike.base.functions.matrices.frames import frame_as_matrix
from rlike.base.functions.shape import set_dimnames
from rlike.base.registry import as_r, generic, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_vector, refuse_lists
from rlike.base.values.factor import Factor
from rlike.base.values.labels import as_labels
from rlike.base.values.scalars import NA
from rlike.base.values.storage import recycle
from rlike.base.values.subscripts import bounded
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn


def _cells(x: Any) -> Vector:
    """The values that fill a matrix: a factor gives its labels."""
    if x is None:
        raise RTypeError("'data' must be of a vector type, was 'NULL'")
    refuse_lists("matrix", x)
    x = as_vector(x)
    return Vector(x.texts(), "character", x.labels) if isinstance(x, Factor) else x


def _warn_of_misfit(size: int, rows: int, columns: int) -> None:
    if size <= 1 or size == rows * columns:
        return None
    if rows * columns == 0:
        return warn("non-empty data for zero-extent matrix")
    if rows * columns % size == 0:
        return None
    for extent, what in ((rows, "rows"), (columns, "columns")):
        if max(size, extent) % min(size, extent):
            problem = f"is not a sub-multiple or multiple of the number of {what} [{extent}]"
            return warn(f"data length [{size}] {problem}")
    return warn(f"data length differs from size of matrix: [{size} != {rows} x {columns}]")


@r_function("matrix")
def matrix(
    data: Any = NA, nrow: Any = ..., ncol: Any = ..., byrow: bool = False, dimnames: Any = None
) -> Array:
    """R's `matrix`, filled column by column unless `byrow`.

    >>> matrix(seq(1, 4), nrow=2)
         [,1] [,2]
    [1,]    1    3
    [2,]    2    4
    """
    x = _cells(data)
    columns = 1 if ncol is ... else as_count(ncol, "ncol")
    rows = -(-len(x) // max(columns, 1)) if nrow is ... else as_count(nrow, "nrow")
    if ncol is ... and nrow is not ...:
        columns = -(-len(x) // max(rows, 1))
    if len(x) and not rows * columns and (nrow is ... or ncol is ...):
        raise RValueError("data is too long")
    _warn_of_misfit(len(x), rows, columns)
    values = recycle(x.values, checked_size(rows * columns))
    result = Array(values.reshape((rows, columns), order="C" if byrow else "F"), x.type)
    return result if dimnames is None else set_dimnames(result, dimnames)


def _extents(dim: Any) -> list[int]:
    extents = [as_count(extent, "dim") for extent in as_doubles(dim, "dim").ravel()]
    if not extents:
        raise RValueError("'dim' cannot be of length 0")
    return extents


@r_function("array")
def array(data: Any = NA, dim: Any = ..., dimnames: Any = None) -> Array:
    """R's `array`.

    >>> dim(array(0, c(2, 3, 4)))
    [1] 2 3 4
    """
    x = _cells(data)
    shape = [len(x)] if dim is ... else _extents(dim)
    values = recycle(x.values, checked_size(math.prod(shape))).reshape(shape, order="F")
    result = Array(values, x.type)
    return result if dimnames is None else set_dimnames(result, dimnames)


@r_function("dim<-")
def set_dim(x: Any, value: Any) -> Any:
    """R's `dim(x) <- value`, on a copy.

    >>> set_dim(c(1, 2), c(1, 2))
         [,1] [,2]
    [1,]    1    2
    """
    refuse_lists("set_dim", x)
    vector = as_vector(x)
    if value is None:
        return vector.with_names(None)
    if (size := math.prod(_extents(value))) != len(vector):
        raise RValueError(
            f"dims [product {size}] do not match the length of object [{len(vector)}]"
        )
    return array(vector, value)


@generic("as.matrix")
def as_matrix(x: Any) -> Any:
    """R's `as.matrix`. A frame with any text or factor gives a matrix of text.

    >>> as_matrix(data_frame(a=1, b=2))
         a b
    [1,] 1 2
    """
    if isinstance(x, pd.DataFrame):
        return frame_as_matrix(x)
    if isinstance(x, Array) and x.values.ndim == 2:
        return copy.copy(x)
    vector = _cells(x)
    return Array(vector.values[:, None], vector.type, [vector.labels, None])


@generic("t")
def t(x: Any) -> Any:
    """R's `t`. A vector becomes a row.

    >>> t(c(a=1, b=2))
         a b
    [1,] 1 2
    """
    if isinstance(x, Array) and x.values.ndim > 2:
        raise RTypeError("argument is not a matrix")
    if isinstance(x, Array) and x.values.ndim == 1:
        return x.like(x.values[None, :], [None, *x.dimnames], x.axis_names and ["", *x.axis_names])
    if isinstance(x, Vector) and x.is_coded:
        raise UnsupportedError(
            f"t() of a {x.r_class[0]} is not supported; use rbind() or as_vector()"
        )
    result = as_matrix(x).T
    result.attrs = x.attrs if isinstance(x, Atomic) else {}
    return result


@r_function("aperm")
def aperm(a: Any, perm: Any = None) -> Array:
    """R's `aperm`: the axes in another order, by default the reverse.

    >>> dim(aperm(array(0, c(2, 3, 4)), c(2, 1, 3)))
    [1] 3 2 4
    """
    x = as_r(a)
    if not isinstance(x, Array):
        raise RTypeError("invalid first argument, must be an array")
    if perm is None:
        return x.T
    axes = bounded(perm, x.ndim, as_labels(x.axis_names), "value out of range in 'perm'").tolist()
    if sorted(axes) != list(range(x.ndim)):
        raise RValueError("invalid 'perm' argument")
    titles = x.axis_names and [x.axis_names[axis] for axis in axes]
    return x.like(x.values.transpose(axes), [x.dimnames[axis] for axis in axes], titles)


@r_function("drop")
def drop(x: Any) -> Any:
    """R's `drop`: remove the axes of extent one.

    >>> drop(matrix(c(1, 2), 1))
    [1] 1 2
    """
    x = as_r(x)
    if not isinstance(x, Array) or 1 not in x.shape:
        return copy.copy(x)
    kept = [axis for axis, extent in enumerate(x.shape) if extent != 1]
    return x.part([np.arange(extent) for extent in x.shape], kept)
