"""Matrix, outer and Kronecker products."""

from typing import Any

import numpy as np

from rlike.base.functions.apply.calling import as_function
from rlike.base.functions.arguments import checked_size
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, as_vector
from rlike.base.values.factor import Factor
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.numerics.products import matrix_product


def _operand(x: Any) -> Atomic:
    x = as_r(x)
    if not isinstance(x, Atomic) or x.type == "character" or isinstance(x, Factor):
        raise RTypeError("requires numeric/complex matrix/vector arguments")
    return x


def _readings(x: Atomic, row_first: bool) -> list[Array]:
    """A matrix as it is; a vector as a row and as a column, the likelier first."""
    if isinstance(x, Array) and x.values.ndim == 2:
        return [x]
    column = Array(x.flat[:, None], x.type)
    return [column.T, column] if row_first else [column, column.T]


def _product(lefts: list[Array], rights: list[Array]) -> Array:
    """The product of the first readings that conform."""
    pairs = [(a, b) for a in lefts for b in rights if a.values.shape[1] == len(b)]
    if not pairs:
        raise RValueError("non-conformable arguments")
    a, b = pairs[0]
    checked_size(len(a) * b.values.shape[1])
    values = matrix_product(np.asarray(a.values, float), np.asarray(b.values, float))
    titles = [(a.axis_names or [""])[0], (b.axis_names or [""])[-1]]
    titled = a.axis_names or b.axis_names
    return Array(values, "double", [a.dimnames[0], b.dimnames[1]], titles if titled else None)


@r_function("%*%")
def _multiply(x: Any, y: Any) -> Array:
    """R's `%*%`. Python writes `@`.

    >>> c(1, 2) @ c(3, 4)
         [,1]
    [1,]   11
    """
    left, right = _operand(x), _operand(y)
    lefts = _readings(left, True)
    return _product(lefts if right.ndim == 2 else lefts[:1], _readings(right, False))


@r_function("crossprod")
def crossprod(x: Any, y: Any = None) -> Array:
    """R's `crossprod`: `t(x) @ y`.

    >>> crossprod(c(1, 2))
         [,1]
    [1,]    5
    """
    left = _operand(x)
    right = left if y is None else _operand(y)
    return _product([_readings(left, False)[0].T], _readings(right, False))


@r_function("tcrossprod")
def tcrossprod(x: Any, y: Any = None) -> Array:
    """R's `tcrossprod`: `x @ t(y)`.

    >>> tcrossprod(c(1, 2))
         [,1] [,2]
    [1,]    1    2
    [2,]    2    4
    """
    left = _operand(x)
    right = left if y is None else _operand(y)
    return _product(_readings(left, False), [b.T for b in _readings(right, False)])


def _axes(x: Atomic) -> list[tuple[int, Any, str]]:
    """Each axis's extent, names and title."""
    if isinstance(x, Array):
        return list(zip(x.shape, x.dimnames, x.axis_names or [""] * x.ndim))
    return [(len(x), as_vector(x).labels, "")]


@r_function("outer")
def outer(X: Any, Y: Any, FUN: Any = "*", *args: Any, **kwargs: Any) -> Array:
    """R's `outer`: a vectorised function of every pair of elements.

    >>> outer(c(1, 2), c(10, 20), "+")
         [,1] [,2]
    [1,]   11   21
    [2,]   12   22
    """
    x, y = as_atomic(X), as_atomic(Y)
    shape, dimnames, titles = zip(*_axes(x), *_axes(y))
    size = checked_size(x.size * y.size)
    if isinstance(FUN, str) and FUN == "*":
        left, right = (np.asarray(_operand(side).flat, float) for side in (x, y))
        result: Atomic = Array(np.einsum("j,i->ji", right, left).T)  # a sum, so never -0
    else:
        a, b = as_vector(x), as_vector(y)
        pairs = a.like(np.tile(a.values, y.size)), b.like(np.repeat(b.values, x.size))
        result = as_vector(as_function(FUN)(*pairs, *args, **kwargs))
    if result.size != size:
        problem = f"dims [product {size}] do not match the length of object [{result.size}]"
        raise RValueError(problem)
    if result.is_coded and not isinstance(result, Factor):
        raise UnsupportedError("a matrix of dates is not supported; use as_numeric() on them first")
    values = result.flat.reshape(shape, order="F")
    return Array(values, result.type, dimnames, titles if any(titles) else None)


@r_function("%o%")
def _outer_product(X: Any, Y: Any) -> Array:
    """R's `%o%`, for R text. Python writes `outer`.

    >>> dim(outer(c(1, 2), c(1, 2, 3)))
    [1] 2 3
    """
    return outer(X, Y)


@r_function("%x%")
def _kronecker_product(X: Any, Y: Any) -> Array:
    """R's `%x%`, for R text. Python writes `kronecker`.

    >>> dim(kronecker(diag(2), diag(3)))
    [1] 6 6
    """
    return kronecker(X, Y)


@r_function("kronecker")
def kronecker(X: Any, Y: Any) -> Array:
    """R's `kronecker`.

    >>> kronecker(t(c(1, 2)), t(c(1, 10)))
         [,1] [,2] [,3] [,4]
    [1,]    1   10    2   20
    """
    a, b = (np.asarray(_operand(side).values, float) for side in (X, Y))
    checked_size(a.size * b.size)
    rank = max(a.ndim, b.ndim)
    return Array(np.kron(*(v.reshape(v.shape + (1,) * (rank - v.ndim)) for v in (a, b))))
