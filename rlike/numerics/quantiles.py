"""Sample quantiles: the nine definitions of Hyndman and Fan (1996)."""

import sys
from typing import Any

import numpy as np

from rlike.numerics.piecewise import Numbers, choose

# The k-th smallest value is the quantile of (k - a) / (n + 1 - a - b).
_PLOTTING_POSITIONS = {4: (0, 1), 5: (0.5, 0.5), 6: (0, 0), 8: (1 / 3, 1 / 3), 9: (3 / 8, 3 / 8)}
# A position this near a whole number counts as whole.
_FUZZ = 4 * sys.float_info.epsilon


@np.errstate(invalid="ignore")
def quantiles(values: np.ndarray, probs: Any, type: int = 7) -> Numbers:
    """Quantiles of at least one value, none of them missing, at probabilities in [0, 1]."""
    rank, weight = quantile_ranks(values.size, np.asarray(probs, float)[()], type)
    ordered = values.flatten().astype(float, copy=False)
    ordered.sort()  # NumPy's vectorised sort beats its partition
    low, high = ordered.take(rank - 1, mode="clip"), ordered.take(rank, mode="clip")
    between = (1 - weight) * low + weight * high
    return choose(weight == 1, high, choose((weight > 0) & (low != high), between, low))


def quantile_ranks(count: int, probs: Numbers, type: int) -> tuple[Any, Numbers]:
    """The rank, from 1, of the value below each quantile, and the weight of the next value."""
    if type == 7:
        position = 1 + (count - 1) * probs
        rank = np.floor(position)
        weight = position - rank
    elif type in _PLOTTING_POSITIONS:
        a, b = _PLOTTING_POSITIONS[type]
        position = a + probs * (count + 1 - a - b)
        rank = np.floor(position + _FUZZ)
        weight = np.where(np.abs(position - rank) < _FUZZ, 0, position - rank)
    else:
        position = count * probs - 0.5 if type == 3 else count * probs
        rank = np.floor(position * (1 + _FUZZ))
        on_a_step = {1: 0, 2: 0.5, 3: rank % 2}[type]
        weight = np.where(position > rank, 1.0, on_a_step)
    return rank.astype(np.int64), weight
