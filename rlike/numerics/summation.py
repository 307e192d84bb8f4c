"""Sums, means and products as R computes them: left to right, in 80-bit floats.

Where NumPy has no such type (Windows, Apple silicon), the rounding error of each addition is
carried along instead (Knuth's two-sum), which is at least as accurate.
"""

import numpy as np

HAS_EXTENDED = np.finfo(np.longdouble).nmant == 63
# Longer vectors take a faster route, whose result may differ from R's in the last bit.
LONG = 50_000
_STRIPES = 32


def sum_of(x: np.ndarray) -> float:
    """R's `sum` of doubles."""
    x = np.asarray(x, np.float64).ravel(order="F")
    if len(x) > LONG:
        whole = len(x) - len(x) % _STRIPES
        partial = np.append(x[:whole].reshape(_STRIPES, -1).sum(axis=0), x[whole:])
        total = float(sums_along(partial, 0))
        if np.abs(partial).max() < abs(total) < np.inf:  # little has cancelled
            return total
    return float(sums_along(x, 0))


def mean_of(x: np.ndarray) -> float:
    """R's `mean` of doubles: a first estimate, plus the mean of what is left."""
    x = np.asarray(x, np.float64).ravel(order="F")
    count = len(x)
    if not count:
        return np.nan
    if count > LONG and np.isfinite(rough := x.sum() / count):
        return float(rough + (x - rough).sum() / count)
    return float(refined_means(x))


def refined_means(x: np.ndarray) -> np.ndarray:
    """R's `mean` of each column, of at least one row."""
    if not HAS_EXTENDED:
        return means_along(x, 0)
    first = _extended_sums(x, 0) / len(x)
    left = np.subtract(x, first, dtype=np.longdouble)  # NumPy 1 would do this in doubles
    refined = first + _extended_sums(left, 0) / len(x)
    return np.where(np.isfinite(first), refined, first).astype(np.float64)


def sums_along(x: np.ndarray, axis: int) -> np.ndarray:
    """R's `colSums` (axis 0) and `rowSums` (axis 1)."""
    if HAS_EXTENDED or not x.shape[axis]:
        return _extended_sums(x, axis).astype(np.float64)
    return running_sums(np.moveaxis(x, axis, 0))[-1]


def means_along(x: np.ndarray, axis: int, counts: np.ndarray | None = None) -> np.ndarray:
    """R's `colMeans` and `rowMeans`, which divide before they round. `counts` are the divisors."""
    divisors = np.asarray(x.shape[axis] if counts is None else counts, np.float64)
    if HAS_EXTENDED:
        return (_extended_sums(x, axis) / divisors).astype(np.float64)
    first = sums_along(x, axis) / divisors
    high = first.astype(np.float32).astype(np.float64)  # so that both products below are exact
    parts = [np.expand_dims(-part * divisors, axis) for part in (high, first - high)]
    left = sums_along(np.concatenate([x, *parts], axis), axis) / divisors
    return np.where(np.isfinite(left), first + left, first)


def running_sums(x: np.ndarray) -> np.ndarray:
    """R's `cumsum`, down the first axis."""
    if HAS_EXTENDED:
        return np.cumsum(x, axis=0, dtype=np.longdouble).astype(np.float64)
    sums = np.cumsum(x, axis=0, dtype=np.float64)
    added = sums[1:] - sums[:-1]
    lost = np.cumsum((sums[:-1] - (sums[1:] - added)) + (x[1:] - added), axis=0)
    sums[1:] += np.where(np.isfinite(lost), lost, 0)
    return sums


def running_products(x: np.ndarray) -> np.ndarray:
    """R's `cumprod`."""
    return np.cumprod(x, dtype=np.longdouble).astype(np.float64)


def product_of(x: np.ndarray) -> float:
    """R's `prod`."""
    return float(np.multiply.reduce(x, dtype=np.longdouble))


def _extended_sums(x: np.ndarray, axis: int) -> np.ndarray:
    # NumPy adds pairwise, but it subtracts from left to right.
    return 0 - np.subtract.reduce(x, axis, dtype=np.longdouble, initial=0)
