"""Eigenvalues, singular values and norms, through the LAPACK drivers that R calls."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.functions.arguments import as_count
from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.functions.types.equality import all_equal
from rlike.base.protocol import render
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles
from rlike.base.values.lists import Record, named_list
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.numerics.symmetric import symmetric_eigen

_SYMMETRY_TOLERANCE = 100 * 2.0**-52


@dataclass(eq=False, repr=False)
class Eigen(Record):
    """Eigenvalues in decreasing order, and eigenvectors of length one in columns."""

    values: Vector
    vectors: Array

    r_class = ("eigen",)
    r_fields = ("values", "vectors")


@render.register(Eigen)
def _eigen_lines(x: Eigen, digits: int | None = None) -> list[str]:
    return ["eigen() decomposition", *render(x.to_list(), digits=digits)]


def _finite_matrix(x: Any) -> np.ndarray:
    values = as_doubles(as_matrix(x))
    if not values.size:
        raise RValueError("a dimension is zero")
    if not np.isfinite(values).all():
        raise RValueError("infinite or missing values in 'x'")
    return values


@r_function("isSymmetric")
def isSymmetric(object: Any, tol: Any = _SYMMETRY_TOLERANCE) -> bool:
    """R's `isSymmetric`, which also compares the row and column names.

    >>> isSymmetric(diag(2))
    True
    """
    x = as_r(object)
    if not isinstance(x, Array) or x.shape != (len(x), len(x)):
        return False
    plain = Array(x.values, x.type, x.dimnames)
    return all_equal(plain, plain.T, tol) is True


@r_function("eigen")
def eigen(x: Any, symmetric: Any = ..., only_values: bool = False) -> Any:
    """R's `eigen`, with R's signs. Complex eigenvalues are not supported.

    >>> eigen(matrix(c(2, 1, 1, 2), 2)).values
    [1] 3 1
    """
    matrix = _finite_matrix(x)
    if matrix.shape[0] != matrix.shape[1]:
        raise RValueError("non-square matrix in 'eigen'")
    if isSymmetric(matrix) if symmetric is ... else symmetric:
        values, vectors = symmetric_eigen(matrix)
        order = np.arange(len(values))[::-1]
    else:
        values, vectors = np.linalg.eig(matrix)
        if (np.abs(values.imag) > 10 * 2.0**-52 * np.abs(values.real)).any():
            raise UnsupportedError("eigen(): the eigenvalues are complex, which is not supported")
        order = np.argsort(-np.abs(values), kind="stable")
    if only_values:
        return named_list({"values": Vector(values.real[order]), "vectors": None})
    return Eigen(Vector(values.real[order]), Array(vectors.real[:, order]))


@r_function("svd")
def svd(x: Any, nu: Any = ..., nv: Any = ...) -> Any:
    """R's `svd`: the singular values `d`, and `nu` columns of `u` and `nv` of `v`.

    >>> svd(diag(c(1, 2))).d
    [1] 2 1
    """
    matrix = _finite_matrix(x)
    order = min(matrix.shape)
    left, right = (order if n is ... else as_count(n, name) for n, name in ((nu, "nu"), (nv, "nv")))
    if not left and not right:
        return named_list({"d": Vector(np.linalg.svd(matrix, compute_uv=False))})
    u, d, vt = np.linalg.svd(matrix, full_matrices=max(left, right) > order)
    parts = {"d": Vector(d), "u": Array(u[:, :left]), "v": Array(vt[:right].T)}
    return named_list({name: part for name, part in parts.items() if part.size})


@r_function("norm")
def norm(x: Any, type: str = "O") -> float:
    """R's `norm`: "O" (one), "I" (infinity), "F" (Frobenius), "M" (largest entry) or "2".

    >>> norm(matrix(c(3, 4)), "F")
    5.0
    """
    values, kind = as_doubles(x), str(type)[:1].upper()
    if values.ndim != 2 and kind != "2":
        raise RValueError("'A' must be a numeric matrix")
    if kind == "M" or np.isnan(values).any():
        return float(np.abs(values).max(initial=0))
    orders: dict[str, Any] = {"O": 1, "1": 1, "I": np.inf, "F": "fro", "E": "fro", "2": 2}
    if kind not in orders:
        raise RValueError(
            f"argument type[1]='{type}' must be one of 'M','1','O','I','F','E' or '2'"
        )
    return float(np.linalg.norm(values, orders[kind]))
