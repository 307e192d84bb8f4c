"""The inverse of an information matrix whose columns may be redundant."""

import numpy as np


def generalised_inverse(matrix: np.ndarray, tolerance: float) -> np.ndarray:
    """Invert a symmetric matrix, with zeros for each column that the earlier ones explain.

    Such a column's pivot in Cholesky's factorisation is below `tolerance` times the largest
    diagonal element.
    """
    largest = matrix.diagonal().max(initial=0)
    least = tolerance * largest if largest > 0 else tolerance
    try:
        root = np.linalg.cholesky(matrix)
    except np.linalg.LinAlgError:
        root = np.zeros_like(matrix)
    if (root.diagonal() ** 2 >= least).all():
        return _from_root(root)
    root, kept = _root_of_independent_columns(matrix, least)
    inverse = np.zeros_like(matrix)
    inverse[np.ix_(kept, kept)] = _from_root(root[np.ix_(kept, kept)])
    return inverse


def _from_root(root: np.ndarray) -> np.ndarray:
    sizes = root.diagonal()
    inverse = np.linalg.inv((root / sizes).T) / sizes  # an upper triangle needs no row exchanges
    return inverse @ inverse.T


def _root_of_independent_columns(matrix: np.ndarray, least: float) -> tuple[np.ndarray, list[int]]:
    root, kept = np.zeros_like(matrix), []
    for j in range(len(matrix)):
        column = matrix[j:, j] - root[j:, :j] @ root[j, :j]
        if least <= column[0] < np.inf:
            root[j:, j] = column / np.sqrt(column[0])
            kept.append(j)
    return root, kept


def quadratic_form(matrix: np.ndarray, vector: np.ndarray, tolerance: float) -> float:
    """The chi-squared statistic of a vector with this covariance matrix."""
    return float(vector @ generalised_inverse(matrix, tolerance) @ vector)
