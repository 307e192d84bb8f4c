"""Matrix products. Small ones are summed in the order of the reference BLAS, which R ships."""

import numpy as np

_FEW_TERMS = 250_000


def matrix_product(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """`a @ b`. The order of the sums decides the rounding noise that R prints in place of 0."""
    if not 0 < a.size * b.shape[1] <= _FEW_TERMS:
        return a @ b
    terms = a.T[:, :, None] * b[:, None, :]
    return 0.0 - np.subtract.reduce(terms, axis=0, initial=0.0)  # `add` would sum pairwise
