"""Sums and matrix products in the order of the reference BLAS, which R ships.

That order decides the rounding noise that R prints in place of 0. NumPy adds pairwise, but it
subtracts from left to right.
"""

import math

import numpy as np

_FEW_TERMS = 64**3


def ordered_sum(terms: np.ndarray, axis: int = -1) -> np.ndarray:
    """Sums along an axis, strictly from first to last."""
    return 0.0 - np.subtract.reduce(terms, axis, initial=0.0)


def matrix_product(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """A matrix times a matrix or a vector. A large product is left to the quicker `@`."""
    if not 0 < a.size * math.prod(b.shape[1:]) <= _FEW_TERMS:
        return a @ b
    if b.ndim == 1:
        return ordered_sum(a.T * b[:, None], 0)
    return ordered_sum(a.T[:, :, None] * b[:, None, :], 0)
