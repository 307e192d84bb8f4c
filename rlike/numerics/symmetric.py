"""Eigenvectors of a symmetric matrix, with R's signs.

LAPACK's MRRR algorithm settles each sign by comparing rounding errors, so the tridiagonal matrix
that it starts from must be R's to the last bit. Small matrices are therefore reduced here, with
sums in the order of the reference BLAS (Golub and Van Loan, "Matrix Computations", 8.3.1).
"""

import math

import numpy as np

from rlike.numerics.products import ordered_sum

_UNBLOCKED = 32


def symmetric_eigen(a: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Eigenvalues in increasing order, and their vectors. Only the lower triangle is read."""
    from scipy.linalg import eigh

    if len(a) > _UNBLOCKED or not 1e-70 < np.abs(a).max() < 1e70:
        return eigh(a, driver="evr", check_finite=False)
    reduced = np.tril(a)
    reflections = [_reduce_column(reduced, j) for j in range(len(a) - 1)]
    values, vectors = eigh(reduced, driver="evr", check_finite=False)
    for tau, v in reversed(reflections):
        rows = vectors[-len(v) :]
        rows += np.multiply.outer(v, -tau * ordered_sum(rows.T * v))
    return values, vectors


def _reduce_column(a: np.ndarray, j: int) -> tuple[float, np.ndarray]:
    """Zero one column below its subdiagonal, by the reflection I - tau v v' on both sides."""
    column, rest = a[j + 1 :, j], a[j + 1 :, j + 1 :]
    first, tail = column[0], math.sqrt(ordered_sum(column[1:] ** 2))
    if not tail:
        return 0.0, np.zeros(len(column))
    small, large = sorted((abs(first), tail))
    beta = -math.copysign(large * math.sqrt(1 + (small / large) * (small / large)), first)
    tau, v = (beta - first) / beta, np.append(1.0, column[1:] * (1 / (first - beta)))
    w = ordered_sum(rest * (tau * v)) + tau * ordered_sum(np.tril(rest, -1).T * v)
    w += -0.5 * tau * ordered_sum(w * v) * v
    rest[:] = np.tril(rest - np.multiply.outer(v, w) - np.multiply.outer(w, v))
    column[0], column[1:] = beta, 0
    return tau, v
