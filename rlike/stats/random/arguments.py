"""What the r functions share: the count, recycled parameters, and R's rules for bad ones."""

from collections.abc import Callable
from itertools import cycle
from typing import Any

import numpy as np

from rlike.base.values.conversion import as_doubles, as_vector
from rlike.base.values.scalars import MAX_INTEGER, NA
from rlike.base.values.storage import highest, recycle
from rlike.base.values.vector import Vector, bare_vector
from rlike.errors import RValueError, warn
from rlike.numerics.random.batches import FEW
from rlike.numerics.random.stream import stream

_NUMBER = (int, float)


def draw_count(n: Any) -> int:
    """R's `n`: a count, or a vector whose length is the count."""
    if not isinstance(n, _NUMBER):
        vector = as_vector(n)
        if len(vector) != 1:
            return len(vector)
        n = as_doubles(vector, "n").item()
    if not 0 <= n <= MAX_INTEGER:
        raise RValueError("invalid arguments")
    return int(n)


def _numbers(parameter: Any) -> np.ndarray:
    return as_doubles(parameter, "parameter").ravel(order="F")


def recycled(parameter: Any, count: int) -> Any:
    """A parameter as one float, or as an array with a value for each draw."""
    if isinstance(parameter, _NUMBER):
        return float(parameter)
    values = _numbers(parameter)
    return values.item() if len(values) == 1 else recycle(values, count)


def transformed(
    transform: Callable[[np.ndarray], np.ndarray],
    source: Callable[[int], np.ndarray],
    count: int,
    valid: Any,
    varies: Any,
    constant: Any,
) -> Vector:
    """Draws that each transform one number from `source`.

    As in R, the stream is not read where the parameters are not `valid`, nor where nothing `varies`
    and the draw is `constant`.
    """
    with stream.lock:
        if (reads := valid & varies) is True or np.all(reads):
            return bare_vector(transform(source(count)), "double")
        reads, raw = np.broadcast_to(reads, count), np.full(count, 0.5)
        raw[reads] = source(int(reads.sum()))
    return checked(np.where(valid, np.where(varies, transform(raw), constant), np.nan))


def one_by_one(draw: Callable[..., float], n: Any, *parameters: Any, whole: bool = False) -> Vector:
    """Call `draw` for each set of recycled parameters. It returns NaN for a bad set."""
    count = draw_count(n)
    columns = [
        [p + 0.0] if isinstance(p, _NUMBER) else _numbers(p).tolist() or [np.nan]
        for p in parameters
    ]
    draws = map(draw, *map(cycle, columns))
    with stream.lock:
        return checked(np.fromiter(draws, float, count), whole)


def many_at_once(
    many: Callable[..., np.ndarray], draw: Callable[..., float], n: Any, *parameters: Any
) -> Vector:
    """Like `one_by_one`, but by `many` where each parameter is one number of ordinary size."""
    count = draw_count(n)
    values = [recycled(parameter, count) for parameter in parameters] if count > FEW else []
    if values and all(isinstance(value, float) and 1e-100 < value < 1e100 for value in values):
        with stream.lock:
            return checked(many(count, *values))
    return one_by_one(draw, count, *parameters)


def checked(draws: np.ndarray, whole: bool = False) -> Vector:
    """The draws as a vector, with R's warning if some are missing."""
    largest = highest(draws)
    if largest != largest:
        warn("NAs produced")
        largest = np.nanmax(draws, initial=0)
        draws = np.where(np.isnan(draws), NA if whole else np.nan, draws)
    return Vector(draws, "integer" if whole and largest <= MAX_INTEGER else "double")
