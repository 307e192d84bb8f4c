"""Linear systems, inverses and determinants."""

import math
from typing import Any

import numpy as np

from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.functions.matrices.qr import is_qr, qr_solve
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import RList
from rlike.base.values.scalars import Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.numerics.qr import back_substitute, inverse_from_triangle
from rlike.numerics.triangular import LU, cholesky, forward_substitute, lu_factorise

_EPSILON = 2.0**-52


def _regular(a: np.ndarray, tolerance: float) -> LU:
    """The factors of a matrix that is not singular to this tolerance."""
    lu = lu_factorise(a)
    if not (diagonal := np.diag(lu.factors)).all():
        at = np.flatnonzero(diagonal == 0)[0] + 1
        raise RValueError(f"Lapack routine dgesv: system is exactly singular: U[{at},{at}] = 0")
    norm = np.abs(a).sum(axis=0).max()
    # A small matrix is cleared by its exact condition, which spares importing SciPy.
    cleared = len(a) <= 64 and np.linalg.cond(a, 1) * tolerance < 0.01
    if math.isfinite(norm) and not cleared and (found := lu.reciprocal_condition(norm)) < tolerance:
        problem = "system is computationally singular: reciprocal condition number"
        raise RValueError(f"{problem} = {found:g}")
    return lu


@r_function("solve")
def solve(a: Any, b: Any = ..., tol: Any = _EPSILON) -> Any:
    """R's `solve`: the solution of `a @ x = b`, or without `b` the inverse.

    >>> solve(matrix(c(2, 1, 1, 3), 2), c(1, 2))
    [1] 0.2 0.6
    """
    if is_qr(a):
        return qr_solve(a, b)
    left = as_matrix(a)
    rows, columns = left.values.shape
    if rows != columns or not rows:
        raise RValueError(f"'a' ({rows} x {columns}) must be square" if rows else "'a' is 0-diml")
    right = Array(np.eye(rows).T, None, [None, left.dimnames[0]]) if b is ... else as_matrix(b)
    if len(right) != rows:
        shape = " x ".join(map(str, right.shape))
        raise RValueError(f"'b' ({shape}) must be compatible with 'a' ({rows} x {columns})")
    x = _regular(as_doubles(left, "a"), as_number(tol, "tol")).solve(as_doubles(right, "b"))
    if b is not ... and np.ndim(b) < 2:
        return Vector(x[:, 0], "double", left.dimnames[1])
    return Array(x, "double", [left.dimnames[1], right.dimnames[1]])


def _square(x: Any, name: str) -> np.ndarray:
    values = as_doubles(x, name)
    if values.ndim != 2 or values.shape[0] != values.shape[1]:
        raise RValueError(f"'{name}' must be a square matrix")
    return values


def _log_determinant(x: Any) -> tuple[float, int]:
    if not isinstance(as_r(x), Array):
        raise RTypeError("'x' must be a numeric matrix; as.matrix() makes one")
    return lu_factorise(_square(x, "x")).log_determinant()


@r_function("det")
def det(x: Any) -> float:
    """R's `det`, which goes through the logarithm.

    >>> show(det(matrix(c(2, 1, 1, 3), 2)))
    [1] 5
    """
    size, sign = _log_determinant(x)
    return sign * (math.exp(size) if size < 709 else float(np.exp(size)))


@r_function("determinant")
def determinant(x: Any, logarithm: bool = True) -> RList:
    """R's `determinant`: its size, by default as a logarithm, and its sign.

    >>> determinant(-diag(3)).sign
    -1
    """
    size, sign = _log_determinant(x)
    modulus = Vector([size if logarithm else abs(det(x))], attrs={"logarithm": bool(logarithm)})
    return RList([modulus, Integer(sign)], ["modulus", "sign"], {"class": "det"})


@r_function("chol")
def chol(x: Any) -> Array:
    """R's `chol`: the upper triangle R such that `t(R) @ R` is `x`.

    >>> chol(matrix(c(4, 2, 2, 10), 2))
         [,1] [,2]
    [1,]    2    1
    [2,]    0    3
    """
    matrix = as_matrix(x)
    if not matrix.size:
        raise RValueError("'a' must have dims > 0")
    factor, failed = cholesky(_square(matrix, "a"))
    if failed:
        raise RValueError(f"the leading minor of order {failed} is not positive")
    return Array(factor, "double", matrix.dimnames, matrix.axis_names)


def _triangle(x: Any, size: Any) -> np.ndarray:
    values = as_doubles(as_matrix(x))
    order = values.shape[1] if size is ... else int(as_number(size, "k"))
    if not 0 < order <= min(values.shape):
        raise RValueError("invalid 'k' argument")
    if not (diagonal := np.diag(values)[:order]).all():
        at = np.flatnonzero(diagonal == 0)[0] + 1
        raise RValueError(f"singular matrix in 'backsolve'. First zero in diagonal [{at}]")
    return values[:order, :order]


@r_function("chol2inv")
def chol2inv(x: Any, size: Any = ...) -> Array:
    """R's `chol2inv`: the inverse of a matrix, from its Cholesky factor.

    >>> chol2inv(chol(4))
         [,1]
    [1,] 0.25
    """
    return Array(inverse_from_triangle(np.triu(_triangle(x, size))))


@r_function("backsolve")
def backsolve(r: Any, x: Any, k: Any = ..., upper_tri: bool = True, transpose: bool = False) -> Any:
    """R's `backsolve`: solve with one triangle of `r`.

    >>> backsolve(matrix(c(1, 0, 1, 2), 2), c(3, 4))
    [1] 1 2
    """
    triangle, right = _triangle(r, k), as_doubles(x)
    if len(right) < len(triangle):
        raise RValueError("invalid 'k' argument")
    substitute = forward_substitute if bool(upper_tri) == bool(transpose) else back_substitute
    solution = substitute(triangle.T if transpose else triangle, right[: len(triangle)])
    return Array(solution) if solution.ndim == 2 else Vector(solution)


@r_function("forwardsolve")
def forwardsolve(
    l: Any,  # noqa: E741
    x: Any,
    k: Any = ...,
    upper_tri: bool = False,
    transpose: bool = False,
) -> Any:
    """R's `forwardsolve`: solve with the lower triangle of `l`.

    >>> forwardsolve(matrix(c(1, 1, 0, 2), 2), c(1, 5))
    [1] 1 2
    """
    return backsolve(l, x, k, upper_tri, transpose)
