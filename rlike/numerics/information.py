"""The inverse of an information matrix whose columns may be redundant."""

import numpy as np

_MAX_INFLATION = 1e4  # of a coefficient's variance by the other columns, and so of its rounding


def plain_inverse(matrix: np.ndarray, least: float = 0) -> np.ndarray | None:
    """The inverse, if it is well conditioned and no column's own information is below `least`."""
    try:
        inverse = np.linalg.inv(matrix)
    except np.linalg.LinAlgError:
        return None
    for size, variance in zip(matrix.diagonal().tolist(), inverse.diagonal().tolist()):
        if not (size > 0 and 0.5 < size * variance < _MAX_INFLATION and variance * least < 1):
            return None
    return inverse


def generalised_inverse(matrix: np.ndarray, tolerance: float) -> np.ndarray:
    """Invert a symmetric matrix, with zeros for each column that the earlier ones explain.

    Such a column's pivot in Cholesky's factorisation is below `tolerance` times the largest
    diagonal element.
    """
    if (inverse := plain_inverse(matrix, least := _least_pivot(matrix, tolerance))) is not None:
        return (inverse + inverse.T) * 0.5
    lower, reciprocals = _factorise(matrix, least)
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
    if (inverse := plain_inverse(matrix, least := _least_pivot(matrix, tolerance))) is not None:
        return float(vector.dot(inverse).dot(vector))
    lower, reciprocals = _factorise(matrix, least)
    forward, weighed = vector.copy(), vector.copy()
    for j in range(len(vector) - 1):
        forward[j + 1 :] -= lower[j + 1 :, j] * forward[j]
        weighed[j + 1 :] -= lower[j + 1 :, j] * (weighed[j] if reciprocals[j] else 0)
    return float(weighed @ (forward * reciprocals))


def _least_pivot(matrix: np.ndarray, tolerance: float) -> float:
    largest = max(matrix.diagonal().tolist(), default=0)
    return tolerance * largest if largest > 0 else tolerance


def _factorise(matrix: np.ndarray, least: float) -> tuple[np.ndarray, np.ndarray]:
    """L of L D L', and the reciprocals of D, with 0 for each redundant column."""
    lower, pivots = np.eye(len(matrix)), np.zeros(len(matrix))
    for j in range(len(matrix)):
        column = matrix[j:, j] - lower[j:, :j] @ (lower[j, :j] * pivots[:j])
        pivots[j] = column[0] if least <= column[0] < np.inf else 0
        lower[j + 1 :, j] = column[1:] / (pivots[j] or 1)
    return lower, np.divide(1, pivots, out=pivots, where=pivots != 0)
