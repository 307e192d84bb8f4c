"""The inverse of an information matrix whose columns may be redundant."""

import numpy as np


def generalised_inverse(matrix: np.ndarray, tolerance: float) -> np.ndarray:
    """Invert a symmetric matrix, with zeros for each column that the earlier ones explain.

    Such a column's pivot in Cholesky's factorisation is below `tolerance` times the largest
    diagonal element.
    """
    if (root := _full_rank_root(matrix, tolerance)) is not None:
        inverse = np.linalg.inv(root.T)  # an upper triangle needs no row exchanges
        return inverse.dot(inverse.T)
    lower, reciprocals = _factorise(matrix, tolerance)
    inverse = np.linalg.inv(np.where(reciprocals != 0, lower, np.eye(len(matrix))).T)
    return (inverse * reciprocals) @ inverse.T


def unit_diagonal(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A symmetric matrix freed of its variables' units, and what it was divided by."""
    sizes = np.sqrt(np.abs(matrix.diagonal()))
    sizes[sizes == 0] = 1
    units = np.outer(sizes, sizes)
    return matrix / units, units


def scale_free_inverse(matrix: np.ndarray, tolerance: float) -> np.ndarray:
    """Like `generalised_inverse`, but no column is redundant merely for being small."""
    scaled, units = unit_diagonal(matrix)
    return generalised_inverse(scaled, tolerance) / units


def quadratic_form(matrix: np.ndarray, vector: np.ndarray, tolerance: float) -> float:
    """The chi-squared statistic of a vector with this covariance matrix, as R computes it.

    R passes over a column whose pivot is small, even if only because of its units, and leaves
    that column of the factor undivided.
    """
    if (root := _full_rank_root(matrix, tolerance)) is not None:
        whitened = vector.dot(np.linalg.inv(root.T))
        return float(whitened.dot(whitened))
    lower, reciprocals = _factorise(matrix, tolerance)
    forward, weighed = vector.copy(), vector.copy()
    for j in range(len(vector) - 1):
        forward[j + 1 :] -= lower[j + 1 :, j] * forward[j]
        weighed[j + 1 :] -= lower[j + 1 :, j] * (weighed[j] if reciprocals[j] else 0)
    return float(weighed @ (forward * reciprocals))


def _least_pivot(matrix: np.ndarray, tolerance: float) -> float:
    largest = max(matrix.diagonal().tolist(), default=0)
    return tolerance * largest if largest > 0 else tolerance


def _full_rank_root(matrix: np.ndarray, tolerance: float) -> np.ndarray | None:
    """Cholesky's factor, unless a column is redundant."""
    try:
        root = np.linalg.cholesky(matrix)
    except np.linalg.LinAlgError:
        return None
    least = _least_pivot(matrix, tolerance)
    return root if all(size * size >= least for size in root.diagonal().tolist()) else None


def _factorise(matrix: np.ndarray, tolerance: float) -> tuple[np.ndarray, np.ndarray]:
    """L of L D L', and the reciprocals of D, with 0 for each redundant column."""
    least = _least_pivot(matrix, tolerance)
    lower, pivots = np.eye(len(matrix)), np.zeros(len(matrix))
    for j in range(len(matrix)):
        column = matrix[j:, j] - lower[j:, :j] @ (lower[j, :j] * pivots[:j])
        pivots[j] = column[0] if least <= column[0] < np.inf else 0
        lower[j + 1 :, j] = column[1:] / (pivots[j] or 1)
    return lower, np.divide(1, pivots, out=pivots, where=pivots != 0)
