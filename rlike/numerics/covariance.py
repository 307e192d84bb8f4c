"""Variances, covariances and correlations of columns that hold no missing values."""

import numpy as np

from rlike.numerics.summation import HAS_EXTENDED, LONG, means_along, refined_means

# Up to so many products, in columns that are not long, sums carry extra bits, as R's do. Beyond
# that, in the BLAS, only the last bits differ.
_EXTENDED_PRODUCTS = 200_000
_BLOCK_VALUES = 65_536


def variance(values: np.ndarray) -> float:
    """The sample variance of at least two values."""
    if HAS_EXTENDED and len(values) <= LONG:
        deviations = _centred(values)
        return float(deviations.dot(deviations) / (len(values) - 1))
    column = values.reshape(-1, 1)
    return float(covariances(column, column)[0, 0])


def covariances(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The covariance of each column of `x` with each of `y`, over at least two rows."""
    rows = len(x)
    if x.size * y.shape[1] <= _EXTENDED_PRODUCTS and rows <= LONG:
        if not HAS_EXTENDED:
            return _covariances_in_doubles(x, y)
        left = _centred(x)
        products = left.T @ (left if y is x else _centred(y))
    else:
        x_means = x.mean(axis=0)
        y_means = x_means if y is x else y.mean(axis=0)
        step = max(_BLOCK_VALUES // max(x.shape[1], y.shape[1]), 1024)
        products = np.zeros((x.shape[1], y.shape[1]))
        for start in range(0, rows, step):
            left = x[start : start + step] - x_means
            products += left.T @ (left if y is x else y[start : start + step] - y_means)
        # Rounding in the mean must not give a constant column a variance.
        products[_is_constant(x)] = 0
        products[:, _is_constant(y)] = 0
    return (products / (rows - 1)).astype(float)


def _covariances_in_doubles(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """With one rounding: the leading parts' products are exact, and the rest is small."""
    (left, left_rest), (right, right_rest) = _split_deviations(x), _split_deviations(y)
    parts = [left.T @ right, left.T @ right_rest + left_rest.T @ (right + right_rest)]
    parts[1][~np.isfinite(parts[0])] = 0
    return means_along(np.array(parts), 0, np.array(len(x) - 1))


def _split_deviations(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Deviations from the mean, as a part with few enough bits to multiply exactly, and a rest."""
    means = means_along(x, 0)
    deviations = x - means
    taken = deviations - x
    lost = (x - (deviations - taken)) - (means + taken)
    unit = np.frexp(np.abs(deviations).max(axis=0))[1] - (52 - len(x).bit_length()) // 2
    leading = np.ldexp(np.rint(np.ldexp(deviations, -unit)), unit)
    return leading, deviations - leading + lost


def _is_constant(x: np.ndarray) -> list[bool]:
    return [
        bool(np.isfinite(column[0]) and column[0] == column[-1] and (column == column[0]).all())
        for column in x.T
    ]


def _centred(x: np.ndarray) -> np.ndarray:
    return x.astype(np.longdouble) - refined_means(x).astype(float)


def sign_covariances(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Kendall's covariances: the sum of sign(x_i - x_j) sign(y_i - y_j) over all i and j."""
    left, right = ([np.unique(c, return_inverse=True)[1] for c in m.T] for m in (x, y))
    return np.array([[2.0 * _kendall_score(a, b) for b in right] for a in left])


def _kendall_score(x: np.ndarray, y: np.ndarray) -> int:
    """Concordant less discordant pairs of dense ranks, by Knight's (1966) method."""
    count = len(x)
    joint = np.sort(x * count + y)
    untied = count * (count - 1) // 2 - _tied_pairs(x) - _tied_pairs(y) + _tied_pairs(joint)
    return untied - 2 * _inversions(joint % count)


def _tied_pairs(values: np.ndarray) -> int:
    sizes = np.unique(values, return_counts=True)[1]
    return int((sizes * (sizes - 1) // 2).sum())


def _inversions(ranks: np.ndarray) -> int:
    """Pairs out of order, counted at the highest bit in which their ranks differ."""
    total = 0
    for bit in reversed(range(int(ranks.max()).bit_length())):
        ones = (ranks >> bit) & 1
        before = np.cumsum(ones) - ones
        starts = np.diff(ranks >> (bit + 1), prepend=-1) != 0
        before -= np.maximum.accumulate(before * starts)
        total += int(before[ones == 0].sum())
        ranks = np.concatenate([ranks[ones == 0], ranks[ones == 1]])
    return total
