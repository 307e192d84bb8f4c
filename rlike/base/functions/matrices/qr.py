"""R's `qr` and the functions that use its result."""

from typing import Any

import numpy as np

from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.registry import generic, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, as_doubles, as_number
from rlike.base.values.labels import pick_labels
from rlike.base.values.lists import Record, RList, list_attrs
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.numerics.qr import QR, TOLERANCE, back_substitute, factorise


def is_qr(x: Any) -> bool:
    """Whether `x` came from `qr`, or is a fit's field of that name."""
    return isinstance(x, RList) and list_attrs(x).get("class") == "qr"


@generic("qr")
def qr(x: Any, tol: Any = TOLERANCE) -> RList:
    """R's `qr`, by Householder reflections with R's rule for the rank. A fit gives its own.

    >>> qr(cbind(1, c(2, 2, 2))).rank
    1
    """
    if isinstance(x, Record):
        return x.qr
    matrix = as_matrix(x)
    values = as_doubles(matrix)
    if not np.isfinite(values).all():
        raise RValueError("NA/NaN/Inf in foreign function call (arg 1)")
    found = factorise(values, as_number(tol, "tol"))
    dimnames = [matrix.dimnames[0], pick_labels(matrix.dimnames[1], found.pivot)]
    compact = Array(found.compact, "double", dimnames, attrs=matrix.attrs)
    fields = [compact, Integer(found.rank), Vector(found.qraux), Vector(found.pivot + 1)]
    return RList(fields, ["qr", "rank", "qraux", "pivot"], {"class": "qr"})


def _factors(x: Any) -> QR:
    if not is_qr(x):
        raise RTypeError("argument is not a QR decomposition")
    return QR(x.qr.values, x.qraux.values, x.pivot.values - 1, int(x.rank))


def _response(factors: QR, y: Any) -> tuple[Atomic, np.ndarray]:
    response = as_atomic(y)
    if len(response) != len(factors.compact):
        raise RValueError("'qr' and 'y' must have the same number of rows")
    return response, as_doubles(response, "y")


@r_function("qr.Q")
def qr_Q(qr: Any, complete: bool = False) -> Array:
    """R's `qr.Q`: the orthogonal factor.

    >>> t(qr_Q(qr(c(3, 4))))
         [,1] [,2]
    [1,] -0.6 -0.8
    """
    factors = _factors(qr)
    rows = len(factors.compact)
    return Array(factors.qy(np.eye(rows, rows if complete else min(factors.compact.shape))))


@r_function("qr.R")
def qr_R(qr: Any, complete: bool = False) -> Array:
    """R's `qr.R`: the triangular factor.

    >>> qr_R(qr(c(3, 4)))
         [,1]
    [1,]   -5
    """
    shape = _factors(qr).compact.shape
    upper = qr.qr.take(np.arange(shape[0] if complete else min(shape)))
    return upper.with_values(np.triu(upper.values))


@r_function("qr.coef")
def qr_coef(qr: Any, y: Any) -> Any:
    """R's `qr.coef`: least-squares coefficients, with NA for aliased columns.

    >>> qr_coef(qr(c(1, 2)), c(2, 4))
    [1] 2
    """
    factors = _factors(qr)
    (response, values), rank = _response(factors, y), factors.rank
    solution = np.full((len(factors.pivot), *values.shape[1:]), NA)
    solution[factors.pivot[:rank]] = back_substitute(factors.r, factors.qty(values)[:rank])
    names = pick_labels(qr.qr.dimnames[1], np.argsort(factors.pivot))
    if values.ndim == 1:
        return Vector(solution, "double", names)
    return Array(solution, "double", [names, response.dimnames[1]])


@r_function("qr.fitted")
def qr_fitted(qr: Any, y: Any) -> Any:
    """R's `qr.fitted`.

    >>> qr_fitted(qr(c(1, 1)), c(2, 4))
    [1] 3 3
    """
    factors = _factors(qr)
    response, values = _response(factors, y)
    effects = factors.qty(values)
    effects[factors.rank :] = 0
    return response.with_values(factors.qy(effects))


@r_function("qr.resid")
def qr_resid(qr: Any, y: Any) -> Any:
    """R's `qr.resid`.

    >>> qr_resid(qr(c(1, 1)), c(2, 4))
    [1] -1  1
    """
    factors = _factors(qr)
    response, values = _response(factors, y)
    return response.with_values(factors.residuals(factors.qty(values)))


@r_function("qr.solve")
def qr_solve(a: Any, b: Any = ..., tol: Any = TOLERANCE) -> Any:
    """R's `qr.solve`: `solve` by QR, which also fits a system with more rows than columns.

    >>> qr_solve(c(1, 1), c(2, 4))
    [1] 3
    """
    decomposition = a if is_qr(a) else qr(a, tol)
    rows, columns = decomposition.qr.shape
    if decomposition.rank < min(rows, columns):
        raise RValueError("singular matrix 'a' in solve")
    if b is ... and rows != columns:
        raise RValueError("only square matrices can be inverted")
    solution = qr_coef(decomposition, np.eye(rows) if b is ... else b)
    return solution.with_values(np.where(solution.missing(), 0, solution.values))
