"""The null distribution of the Durbin-Watson statistic, exactly and by its first two moments.

With normal errors the statistic is a weighted mean of the eigenvalues of MA, where M makes
residuals and A sums squared differences, and the weights are independent chi-squared variables:
Durbin and Watson (1950, 1971). `basis` is always an orthonormal basis of the design's columns.
"""

import numpy as np


def statistic(residuals: np.ndarray) -> float:
    """The sum of squared differences over the sum of squares; NaN if every residual is zero."""
    steps = np.diff(residuals)
    squares = float(residuals @ residuals)
    return float(steps @ steps) / squares if squares else np.nan


def eigenvalues(basis: np.ndarray) -> np.ndarray:
    """The eigenvalues of MA that can differ from zero, in increasing order."""
    # A is D'D for the differencing matrix D, so they are those of the symmetric DMD'.
    steps = np.diff(basis, axis=0)
    size, rank = steps.shape
    lower_half = 2 * np.eye(size) - np.eye(size, k=-1) - steps @ steps.T
    return np.linalg.eigvalsh(lower_half)[rank - 1 :]


def moments(basis: np.ndarray) -> tuple[float, float]:
    """The mean and the variance, from traces that need no n x n matrix."""
    rows, rank = basis.shape
    steps = np.diff(basis, axis=0)
    inner = steps.T @ steps
    bends = np.diff(steps, axis=0)
    trace_of_a_squared = sum(np.einsum("ij,ij", x, x) for x in (steps[:1], bends, steps[-1:]))
    total = 2 * (rows - 1) - np.trace(inner)
    total_of_squares = 2 * (3 * rows - 4) - 2 * trace_of_a_squared + np.vdot(inner, inner)
    df = rows - rank
    mean = total / df
    return float(mean), float(2 * (total_of_squares - total * mean) / (df * (df + 2)))


def lower_tail(d: float, values: np.ndarray, nodes: int) -> float:
    """P(DW < d) by Pan's procedure (Farebrother 1980, algorithm AS 153), from sorted eigenvalues.

    As in R, it integrates on the side of `d` that has fewer of them. Its alternating sum magnifies
    the error of the quadrature, and past about 100 rows the result may leave [0, 1].
    """
    below = int(np.searchsorted(values, d))
    weights = d - values.astype(np.longdouble)  # the extra bits, if any, only lessen the noise
    if 2 * below < len(values):
        return _tail(weights, below, nodes)
    return 1 - _tail(-weights[::-1], len(values) - below, nodes)


@np.errstate(all="ignore")
def _tail(weights: np.ndarray, positive: int, nodes: int) -> float:
    """P(sum of weights times chi-squared variables > 0), for weights in decreasing order.

    It is an alternating sum of integrals of y^(m/2 - 1) / sqrt|prod(y - weights)| between pairs
    of positive weights, where an odd one out pairs with zero. The ends' own factors are the
    weight function of Gauss-Chebyshev quadrature.
    """
    cosines = np.cos((np.arange(nodes) + 0.5) * np.arccos(np.longdouble(-1)) / nodes)
    total = 0.0
    for first in range(0, positive, 2):
        paired = first + 1 < positive
        high, low = weights[first], weights[first + 1] if paired else 0.0
        y = (high + low) / 2 + (high - low) / 2 * cosines
        others = np.concatenate([weights[:first], weights[first + 1 + paired :]])
        integrand = np.sqrt(np.abs((y[:, None] / (y[:, None] - others)).prod(axis=1)))
        total += (-1) ** (first // 2) * integrand.sum()
    return float(np.divide(total, nodes))
