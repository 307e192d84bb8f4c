"""Running totals and extremes, and differences."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import with_columns
from rlike.base.functions.combine import list_of
from rlike.base.functions.series import with_times
from rlike.base.registry import generic, r_function
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, as_number, as_vector
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import MAX_INTEGER, has_payload
from rlike.base.values.series import TimeMatrix, TimeSeries
from rlike.base.values.storage import convert, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.numerics.summation import running_products, running_sums


def _running(name: str, kernel: Callable[[np.ndarray], np.ndarray], x: Any) -> Any:
    if isinstance(x, pd.DataFrame):
        return with_columns(x, [_running(name, kernel, column) for column in list_of(x)])
    vector = as_vector(x)
    if vector.is_coded:
        raise RTypeError(f"‘{name}’ not meaningful for {vector.r_class[0]}s")
    is_whole = x is not None and vector.type in ("logical", "integer")
    type = "integer" if is_whole and name != "cumprod" else "double"
    values = convert(vector.values, vector.type, type)
    exact = name == "cumsum" and type == "integer"
    result = np.cumsum(values) if exact else kernel(values)
    if result.dtype.kind == "f" and len(result) and result[-1] != result[-1]:  # NA wins over NaN
        result = with_missing(result, np.maximum.accumulate(has_payload(values.astype(float))))
    if exact and (too_large := np.abs(result) > MAX_INTEGER).any():
        warn("integer overflow in 'cumsum'; use 'cumsum(as.numeric(.))'")
        result = with_missing(result, np.maximum.accumulate(too_large))
    return Vector(result, type, vector.labels)


@r_function("cumsum")
def cumsum(x: Any) -> Any:
    """R's `cumsum`.

    >>> cumsum(c(2, 1, 3))
    [1] 2 3 6
    """
    return _running("cumsum", running_sums, x)


@r_function("cumprod")
def cumprod(x: Any) -> Any:
    """R's `cumprod`.

    >>> cumprod(c(2, 1, 3))
    [1] 2 2 6
    """
    return _running("cumprod", running_products, x)


@r_function("cummax")
def cummax(x: Any) -> Any:
    """R's `cummax`.

    >>> cummax(c(2, 1, 3))
    [1] 2 2 3
    """
    return _running("cummax", np.maximum.accumulate, x)


@r_function("cummin")
def cummin(x: Any) -> Any:
    """R's `cummin`.

    >>> cummin(c(2, 1, 3))
    [1] 2 1 1
    """
    return _running("cummin", np.minimum.accumulate, x)


@generic("diff")
def diff(x: Any, lag: Any = 1, differences: Any = 1) -> Any:
    """R's `diff`, of a vector, a series or a matrix's rows.

    >>> diff(c(1, 4, 9))
    [1] 3 5
    """
    step, times = int(as_number(lag, "lag")), int(as_number(differences, "differences"))
    if step < 1 or times < 1:
        raise RValueError("'lag' and 'differences' must be integers >= 1")
    if x is None:
        return None
    result = as_atomic(x)
    if isinstance(result, Factor):
        raise RTypeError("‘diff’ not meaningful for factors")
    if step * times >= len(result):
        return as_vector(result)[:0]
    for _ in range(times):
        rows = np.arange(len(result))
        result = result.take(rows[step:]) - result.take(rows[:-step])
    if isinstance(x, Atomic) and "class" in x.attrs:  # the one attribute that R keeps
        result.attrs = {"class": x.attrs["class"]}
    if isinstance(x, TimeSeries | TimeMatrix):
        first, last, frequency = x.tsp
        return with_times(result, (first + step * times / frequency, last, frequency))
    return result
