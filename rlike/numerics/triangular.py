"""LU and Cholesky factors, and triangular systems.

Small matrices follow the order of operations of LAPACK's unblocked algorithms on the reference
BLAS, so that rounding noise is R's. See Anderson et al. (1999), "LAPACK Users' Guide", and
Gustavson (1997), "Recursion leads to automatic variable blocking".
"""

import math
from typing import NamedTuple

import numpy as np

from rlike.numerics.products import matrix_product
from rlike.numerics.qr import back_substitute

_UNBLOCKED = 64


class LU(NamedTuple):
    """Both factors in one matrix. Row i was exchanged with row `swaps[i]`."""

    factors: np.ndarray
    swaps: np.ndarray

    def solve(self, b: np.ndarray) -> np.ndarray:
        """The solution for a matrix of right-hand sides."""
        if len(b) > _UNBLOCKED:
            from scipy.linalg import lu_solve

            return lu_solve(self, b, check_finite=False)
        x = np.array(b, float)
        for i, other in enumerate(self.swaps.tolist()):
            if other != i:
                x[[i, other]] = x[[other, i]]
        for j in range(len(x) - 1):
            x[j + 1 :] -= np.multiply.outer(self.factors[j + 1 :, j], x[j])
        return back_substitute(self.factors, x)

    def log_determinant(self) -> tuple[float, int]:
        """The logarithm of the determinant's size, and its sign."""
        diagonal = np.diag(self.factors)
        if not diagonal.all():
            return -math.inf, 1
        flips = (self.swaps != np.arange(len(diagonal))).sum() + (diagonal < 0).sum()
        logs = np.cumsum([0.0, *map(math.log, np.abs(diagonal).tolist())])
        return float(logs[-1]), -1 if flips % 2 else 1

    def reciprocal_condition(self, norm: float) -> float:
        """LAPACK's estimate, given the 1-norm of the matrix that was factorised."""
        from scipy.linalg import lapack

        return float(lapack.dgecon(self.factors, norm)[0])


def lu_factorise(a: np.ndarray) -> LU:
    """Gaussian elimination with partial pivoting. A singular matrix leaves a zero pivot."""
    if len(a) > _UNBLOCKED:
        from scipy.linalg import lapack

        return LU(*lapack.dgetrf(a)[:2])
    factors, swaps = np.array(a, float), np.arange(len(a))
    for j in range(len(a) - 1):
        swaps[j] = pivot = j + np.abs(factors[j:, j]).argmax()
        if pivot != j:
            factors[[j, pivot]] = factors[[pivot, j]]
        if factors[j, j]:
            factors[j + 1 :, j] *= 1 / factors[j, j]
        factors[j + 1 :, j + 1 :] -= np.multiply.outer(factors[j + 1 :, j], factors[j, j + 1 :])
    return LU(factors, swaps)


def forward_substitute(lower: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Solve with the lower triangle."""
    return back_substitute(lower[::-1, ::-1], b[::-1])[::-1]


def cholesky(a: np.ndarray) -> tuple[np.ndarray, int]:
    """The upper factor, and the order of the first minor that is not positive, or 0."""
    if len(a) > _UNBLOCKED:
        from scipy.linalg import lapack

        return lapack.dpotrf(a)
    factor = np.array(a, float)
    failed = _cholesky_in_place(factor)
    return np.triu(factor), failed


def _cholesky_in_place(a: np.ndarray) -> int:
    if len(a) == 1:
        if not a[0, 0] > 0:
            return 1
        a[0, 0] = math.sqrt(a[0, 0])
        return 0
    half = len(a) // 2
    if failed := _cholesky_in_place(a[:half, :half]):
        return failed
    corner = a[:half, half:] = forward_substitute(a[:half, :half].T, a[:half, half:])
    a[half:, half:] -= matrix_product(corner.T, corner)
    failed = _cholesky_in_place(a[half:, half:])
    return failed and half + failed
