"""Sums and means as R computes them: left to right, in 80-bit floats.

Where NumPy has no such type, the exact sum stands in, and agrees in all but rare last bits.
"""

import math
from fractions import Fraction

import numpy as np

_HAS_EXTENDED = np.finfo(np.longdouble).nmant == 63
_CHUNK = 256
_LONG = 50_000  # past this, chunks are first summed in doubles


def _addends(values: np.ndarray) -> np.ndarray:
    values = np.asarray(values, float).ravel()
    return (
        values if len(values) <= _LONG else np.add.reduceat(values, range(0, len(values), _CHUNK))
    )


def _extended_sum(values: np.ndarray) -> np.longdouble:
    return np.add.accumulate(values, dtype=np.longdouble)[-1] if len(values) else np.longdouble(0)


def sum_of(values: np.ndarray) -> float:
    """R's `sum` of doubles."""
    values = _addends(values)
    if _HAS_EXTENDED or not np.isfinite(values.sum()):
        return float(_extended_sum(values))
    return math.fsum(values.tolist())


def mean_of(values: np.ndarray) -> float:
    """R's `mean` of doubles, which corrects a first estimate by the mean of its residuals."""
    count, addends = np.size(values), _addends(values)
    if count > _LONG or not count or not np.isfinite(addends.sum()):
        return float(np.divide(sum_of(addends), count))
    if _HAS_EXTENDED:
        first = _extended_sum(addends) / count
        return float(first + _extended_sum(addends.astype(np.longdouble) - first) / count)
    total = math.fsum(addends.tolist())
    return float((Fraction(total) + Fraction(math.fsum([*addends.tolist(), -total]))) / count)
