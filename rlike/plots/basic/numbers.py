"""Numbers that serve plots: round ones, jittered ones and plotting positions."""

import math
import sys
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_atomic, as_doubles, as_number, as_vector, like_inputs
from rlike.base.values.scalars import MAX_INTEGER
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RValueError
from rlike.numerics.rounding import round_decimals
from rlike.plots.engine.coordinates import finite_range
from rlike.plots.engine.ticks import Rounding, pretty_breaks
from rlike.stats.random.continuous import runif

MAX_INTERVALS = 1_000_000


@r_function("pretty")
def pretty(
    x: Any,
    n: Any = 5,
    min_n: Any = None,
    shrink_sml: float = 0.75,
    high_u_bias: float = 1.5,
    u5_bias: float | None = None,
) -> Vector:
    """R's `pretty`: about `n + 1` equally spaced round numbers that cover `x`.

    >>> pretty(c(3, 97))
    [1]   0  20  40  60  80 100
    """
    low, high = finite_range(as_doubles(x))
    if math.isnan(low):
        return Vector([], "double")
    count = as_number(n, "n")
    least = count // 3 if min_n is None else as_number(min_n, "min.n")
    if not 0 <= least <= count:
        raise RValueError(f"invalid '{'min.n' if count >= 0 else 'n'}' argument")
    if count > MAX_INTERVALS:
        raise LimitError(f"'n' can be at most {MAX_INTERVALS}")
    five_bias = 0.5 + 1.5 * high_u_bias if u5_bias is None else u5_bias
    rounding = Rounding(int(least), shrink_sml, high_u_bias, five_bias)
    breaks = pretty_breaks(low, high, int(count), rounding)
    # R gives integers for whole numbers, unless zero is one of several.
    whole = (
        (breaks % 1 == 0) & ((breaks != 0) | (len(breaks) == 1)) & (np.abs(breaks) <= MAX_INTEGER)
    ).all()
    return Vector(breaks, "integer" if whole else "double")


@r_function("jitter")
def jitter(x: Any, factor: Any = 1, amount: Any = None) -> Any:
    """R's `jitter`: `x` plus a little uniform noise, drawn from R's random stream.

    >>> set_seed(1)
    >>> jitter(c(1, 2, 2))
    [1] 0.9062035 1.9488496 2.0291413
    """
    values, factor = as_doubles(x), as_number(factor, "factor")
    if not np.isfinite(values).any():
        return x
    low, high = finite_range(values)
    spread = min(high - low, sys.float_info.max) or abs(low) or 1
    if amount is None:
        digits = 3 - math.floor(math.log10(spread))
        distinct = np.unique(round_decimals(values[~np.isnan(values)], digits))
        gap = np.diff(distinct).min() if len(distinct) > 1 else (distinct[0] or spread) / 10
        reach = factor / 5 * abs(gap)
    else:
        reach = as_number(amount, "amount") or factor * (spread / 50)
    noise = runif(values.size, -reach, reach).values.reshape(values.shape, order="F")
    return like_inputs(as_atomic(x).with_values(values + noise, "double"), x)


def plotting_positions(count: int, offset: float | None = None) -> np.ndarray:
    """The probabilities at which a Q-Q plot puts `count` ordered values."""
    if offset is None:
        offset = 3 / 8 if count <= 10 else 1 / 2
    return (np.arange(1, count + 1) - offset) / (count + 1 - 2 * offset)


@r_function("ppoints")
def ppoints(n: Any, a: float | None = None) -> Vector:
    """R's `ppoints`: plotting positions for `n` values, or for a vector.

    >>> ppoints(3)
    [1] 0.1923077 0.5000000 0.8076923
    """
    size = len(as_vector(n))
    return Vector(plotting_positions(int(as_number(n, "n")) if size == 1 else size, a))
