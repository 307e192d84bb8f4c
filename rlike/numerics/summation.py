"""Sums, means and products as R computes them: left to right, in 80-bit floats.

Where NumPy has no such type (Windows, Apple silicon), the rounding error of each addition is
carried along instead (Knuth's two-sum), which is at least as accurate.
"""

from typing import Any

import numpy as np

HAS_EXTENDED = np.finfo(np.longdouble).nmant == 63
# Longer vectors take a faster route, whose result may differ from R's in the last bit.
LONG = 50_000
_STRIPES = 32
_ZERO = np.longdouble(0)


def sum_of(x: np.ndarray) -> float:
    """R's `sum` of doubles."""
    x = np.asarray(x, np.float64).ravel("F")
    if len(x) > LONG:
        whole = len(x) - len(x) % _STRIPES
        partial = np.append(x[:whole].reshape(_STRIPES, -1).sum(axis=0), x[whole:])
        total = float(sums_along(partial, 0))
        if np.abs(partial).max() < abs(total) < np.inf:  # little has cancelled
            return total
    return float(_extended_sums(x, 0) if HAS_EXTENDED else sums_along(x, 0))


def mean_of(x: np.ndarray) -> float:
    """R's `mean` of doubles: a first estimate, plus the mean of what is left."""
    x = np.asarray(x, np.float64).ravel("F")
    count = len(x)
    if not count:
        return np.nan
    if count > LONG and np.isfinite(rough := x.sum() / count):
        return float(rough + (x - rough).sum() / count)
    return float(refined_means(x))


def refined_means(x: np.ndarray) -> Any:
    """R's `mean` of each column, of at least one row."""
    if not HAS_EXTENDED:
        return means_along(x, 0)
    wide = x.astype(np.longdouble)
    first = _extended_sums(wide, 0) / len(x)
    refined = first + _extended_sums(wide - first, 0) / len(x)
    if x.ndim == 1:
        return refined if refined == refined else first
    return np.where(np.isnan(refined), first, refined).astype(np.float64)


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
        return np.add.accumulate(x, 0, np.longdouble).astype(np.float64)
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
    return _ZERO - np.subtract.reduce(x, axis, np.longdouble, initial=_ZERO)
