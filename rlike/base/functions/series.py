"""Making and cutting regular time series, and arithmetic between them."""

import math
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.reshaping import data_matrix
from rlike.base.protocol import extract, operate
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array, Table
from rlike.base.values.conversion import as_atomic, as_doubles, as_number, as_texts, as_vector
from rlike.base.values.date import Date
from rlike.base.values.operators import operate_plainly, refuse_other_classes
from rlike.base.values.series import TimeMatrix, TimeSeries, Tsp
from rlike.base.values.subscripts import is_all
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, warn

TOLERANCE = 1e-5  # R's option ts.eps


def tsp_of(x: Any) -> Tsp:
    """The first time, last time and frequency. Anything but a series counts from 1."""
    return x.tsp if isinstance(x, TimeSeries | TimeMatrix) else (1.0, float(len(x)), 1.0)


def with_times(x: Any, tsp: Tsp) -> Any:
    """A vector or a matrix as a series."""
    if isinstance(x, Array) and x.values.ndim == 2:
        return TimeMatrix(x.values, x.type, tsp, x.dimnames[1])
    return TimeSeries(x.flat, x.type, tsp, as_vector(x).labels)


def _timed_like(x: Any, result: Any, tsp: Tsp) -> Any:
    """Only a series gives a series. Any other `x` gives values with their times as an attribute."""
    if isinstance(x, TimeSeries | TimeMatrix):
        return with_times(result, tsp)
    result.attrs = {"tsp": Vector(tsp, "double")}
    return result


def times_of(x: Any) -> np.ndarray:
    """The time of each observation."""
    first, last, _ = tsp_of(x)
    return np.linspace(first, last, len(x))


def period_of(time: float, frequency: float) -> list[float]:
    """A time as its unit and the period within it, or just itself if it falls between periods."""
    if max(abs(x - round(x)) for x in (time * frequency, frequency)) >= TOLERANCE:
        return [time]
    unit, period = divmod(round(time * frequency), round(frequency))
    return [float(unit), period + 1.0]


def _time(given: Any, frequency: float, name: str) -> float:
    parts = as_doubles(given, name)
    if len(parts) not in (1, 2) or not np.isfinite(parts).all():
        raise RValueError(f"bad value for '{name}'")
    return float(parts[0] + (parts[1] - 1) / frequency if len(parts) == 2 else parts[0])


@r_function("ts")
def ts(
    data: Any, start: Any = ..., end: Any = ..., frequency: float = 1, *, names: Any = None
) -> Any:
    """R's `ts`: observations at regular times.

    >>> ts(c(5, 7, 6), start=c(2020, 2), frequency=4)
         Qtr2 Qtr3 Qtr4
    2020    5    7    6
    """
    x = data_matrix(data) if isinstance(data, pd.DataFrame) else as_atomic(data)
    frequency = as_number(frequency, "frequency")
    if not len(x):
        raise RValueError("'ts' object must have one or more observations")
    if not 0 < frequency < math.inf:
        raise RValueError("invalid time series parameters specified")
    span = (len(x) - 1) / frequency
    first = 1.0 if start is ... else _time(start, frequency, "start")
    last = first + span if end is ... else _time(end, frequency, "end")
    first = last - span if start is ... and end is not ... else first
    if first > last:
        raise RValueError("'start' cannot be after 'end'")
    if x.is_coded and not isinstance(x, Date):
        raise UnsupportedError(f"a time series of {x.r_class[0]}s is not supported")
    x = x.take(np.arange(math.floor((last - first) * frequency + 1.01)) % len(x))
    if x.values.ndim == 2 and x.values.shape[1] == 1:
        x = x.to_vector()
    if x.values.ndim == 2:
        numbered = [f"Series {i + 1}" for i in range(x.values.shape[1])]
        x = x.with_dimnames((None, as_texts(names) if names else x.names_along(1) or numbered))
    return with_times(x, (first, last, frequency))


@r_function("as.ts")
def as_ts(x: Any) -> Any:
    """R's `as.ts`.

    >>> frequency(as_ts(c(5, 7)))
    1.0
    """
    return x if isinstance(x, TimeSeries | TimeMatrix) else ts(x)


@r_function("time")
def time(x: Any) -> Any:
    """R's `time`: the times of a series, as a series.

    >>> rlike.time(data("Nile")).r[1:2]
    [1] 1871 1872
    """
    x = as_atomic(x)
    return _timed_like(x, Vector(times_of(x)), tsp_of(x))


@r_function("cycle")
def cycle(x: Any) -> Any:
    """R's `cycle`: each observation's month, quarter or other period.

    >>> cycle(data("UKgas")).r[3:6]
    [1] 3 4 1 2
    """
    x = as_atomic(x)
    first, _, frequency = tsp = tsp_of(x)
    periods = (np.arange(len(x)) + round(first % 1 * frequency)) % frequency + 1
    return _timed_like(x, Vector(periods), tsp)


@r_function("frequency")
def frequency(x: Any) -> float:
    """R's `frequency`: the number of observations in a unit of time.

    >>> frequency(data("AirPassengers"))
    12.0
    """
    return float(tsp_of(as_r(x))[2])


@r_function("start")
def start(x: Any) -> Vector:
    """R's `start`.

    >>> start(data("AirPassengers"))
    [1] 1949    1
    """
    first, _, frequency = tsp_of(as_r(x))
    return Vector(period_of(first, frequency), "double")


@r_function("end")
def end(x: Any) -> Vector:
    """R's `end`.

    >>> end(data("AirPassengers"))
    [1] 1960   12
    """
    _, last, frequency = tsp_of(as_r(x))
    return Vector(period_of(last, frequency), "double")


@r_function("window")
def window(x: Any, start: Any = None, end: Any = None) -> Any:
    """R's `window`: the part of a series between two times.

    >>> window(data("UKgas"), c(1960, 2), c(1960, 3))
          Qtr2  Qtr3
    1960 129.7  84.8
    """
    x = as_atomic(x)
    first, last, frequency = tsp_of(x)
    low = first if start is None else _time(start, frequency, "start")
    high = last if end is None else _time(end, frequency, "end")
    slack, times = TOLERANCE / frequency, times_of(x)
    if low < first - slack:
        warn("'start' value not changed")
    if high > last + slack:
        warn("'end' value not changed")
    rows = np.flatnonzero((times >= low - slack) & (times <= high + slack))
    if not len(rows):
        raise RValueError("'start' cannot be after 'end'")
    return _timed_like(x, x.take(rows), (float(times[rows[0]]), float(times[rows[-1]]), frequency))


@operate.register(TimeSeries)
@operate.register(TimeMatrix)
def _operate_on_series(x: Any, operator: str, operands: tuple[Any, ...]) -> Any:
    """Two series meet on the times that they share."""
    series = [value for value in operands if isinstance(value, TimeSeries | TimeMatrix)]
    if operator in ("%*%", "round"):
        return operate_plainly(x, operator, operands)
    refuse_other_classes(x, operands)
    if any(isinstance(value, Table) for value in operands):
        raise UnsupportedError("a series and a table cannot be combined; use as_vector()")
    if len(series) == 2:
        firsts, lasts, frequencies = zip(*(value.tsp for value in series))
        if abs(frequencies[0] - frequencies[1]) > TOLERANCE:
            raise RValueError("not all series have the same frequency")
        if max(firsts) > min(lasts) + TOLERANCE:
            raise RValueError("non-intersecting series")
        operands = tuple(window(value, max(firsts), min(lasts)) for value in series)
        x = operands[0]
    result = operate_plainly(x, operator, operands)
    if len(result) != len(x):
        raise RValueError("time-series/vector length mismatch")
    return result if operator == "!" and x.type != "logical" else with_times(result, x.tsp)


@extract.register(TimeMatrix)
def _extract_series(x: TimeMatrix, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    part = extract.dispatch(Array)(x, subscripts, drop)
    all_times = len(subscripts) == 2 and is_all(subscripts[0])
    return with_times(part, x.tsp) if all_times else part
