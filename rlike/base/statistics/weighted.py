"""R's `weighted.mean`."""

from typing import Any

import numpy as np

from rlike.base.registry import as_r, r_function
from rlike.base.values.conversion import as_doubles
from rlike.base.values.date import Difftime, Moment
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RValueError
from rlike.numerics.summation import sum_of


@r_function("weighted.mean")
def weighted_mean(x: Any, w: Any = None, *, na_rm: bool = False) -> Any:
    """R's `weighted.mean`. A value of zero weight plays no part, even if it is NA.

    >>> weighted_mean(c(1, 4), c(2, 1))
    2.0
    """
    values = as_doubles(x).ravel(order="F")
    weights = np.ones(len(values)) if w is None else as_doubles(w, "w").ravel(order="F")
    if len(weights) != len(values):
        raise RValueError("'x' and 'w' must have the same length")
    if na_rm:
        values, weights = values[~np.isnan(values)], weights[~np.isnan(values)]
    mean = np.array([np.divide(sum_of((values * weights)[weights != 0]), sum_of(weights))])
    return x.like(mean) if isinstance(x := as_r(x), Moment | Difftime) else scalar(Vector(mean))
