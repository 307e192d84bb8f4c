"""Diagonals, triangles, and matrices of row and column numbers."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.arguments import as_count, checked_size
from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.protocol import assign
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.storage import convert, recycle
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError


def _diagonal_of(x: Array, names: bool) -> Vector:
    values = x.values.diagonal().copy()
    rows, columns = ((x.names_along(axis) or [])[: len(values)] for axis in (0, 1))
    return Vector(values, x.type, rows if names and rows and rows == columns else None)


@r_function("diag")
def diag(x: Any = ..., nrow: Any = ..., ncol: Any = ..., names: bool = True) -> Any:
    """R's `diag`: a matrix's diagonal, a diagonal matrix, or the identity of order `x`.

    >>> diag(2)
         [,1] [,2]
    [1,]    1    0
    [2,]    0    1
    """
    value = as_r(1 if x is ... else x)
    if isinstance(value, Array) and value.ndim > 1:
        if value.ndim > 2:
            raise RValueError("'x' is an array, but not one-dimensional.")
        if nrow is not ... or ncol is not ...:
            raise RTypeError("'nrow' or 'ncol' cannot be specified when 'x' is a matrix")
        return _diagonal_of(value, names)
    vector = as_vector(value)
    if len(vector) == 1 and nrow is ... and ncol is ...:
        vector, nrow = Vector([1.0]), vector
    rows = len(vector) if nrow is ... else as_count(nrow, "nrow")
    columns = rows if ncol is ... else as_count(ncol, "ncol")
    checked_size(rows * columns)
    type = "double" if vector.type == "character" else vector.type
    entries = recycle(convert(vector.values, vector.type, type), min(rows, columns))
    values = np.zeros((rows, columns), entries.dtype, order="F")
    np.fill_diagonal(values, entries)
    return Array(values, type)


@r_function("diag<-")
def set_diag(x: Any, value: Any) -> Any:
    """R's `diag(x) <- value`, on a copy.

    >>> diag(set_diag(diag(2), 5))
    [1] 5 5
    """
    if np.ndim(x) != 2:
        raise RTypeError("only matrix diagonals can be replaced")
    if len(as_vector(value)) not in (1, min(np.shape(x))):
        raise RValueError("replacement diagonal has wrong length")
    return assign(as_r(x), (Array(np.eye(*np.shape(x), dtype=bool)),), value)


def _indices(x: Any) -> np.ndarray:
    return np.indices(x.shape if isinstance(x, pd.DataFrame) else as_matrix(x).shape)


@r_function("row")
def row(x: Any) -> Array:
    """R's `row`: each cell's row number.

    >>> c(row(diag(2)))
    [1] 1 2 1 2
    """
    return Array(_indices(x)[0] + 1)


@r_function("col")
def col(x: Any) -> Array:
    """R's `col`: each cell's column number.

    >>> c(col(diag(2)))
    [1] 1 1 2 2
    """
    return Array(_indices(x)[1] + 1)


@r_function("upper.tri")
def upper_tri(x: Any, diag: bool = False) -> Array:
    """R's `upper.tri`: which cells lie above the diagonal.

    >>> which(upper_tri(matrix(0, 2, 2)))
    [1] 3
    """
    rows, columns = _indices(x)
    return Array(rows <= columns if diag else rows < columns)


@r_function("lower.tri")
def lower_tri(x: Any, diag: bool = False) -> Array:
    """R's `lower.tri`: which cells lie below the diagonal.

    >>> which(lower_tri(matrix(0, 2, 2)))
    [1] 2
    """
    return ~upper_tri(x, not diag)
