"""Arithmetic on dates, and R's `difftime`."""

from typing import Any

import numpy as np

from rlike.base.dates.dates import as_Date
from rlike.base.dates.times import as_time
from rlike.base.functions.combine import concatenate
from rlike.base.functions.types.classes import is_numeric
from rlike.base.printing.cells import column_texts
from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import operate, render
from rlike.base.registry import FUNCTIONS, match_arg, r_function, r_method
from rlike.base.text.format import format
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.date import SECONDS, Date, DateTime, Difftime, Moment
from rlike.base.values.factor import Factor
from rlike.base.values.operators import COMPARISONS, operate_plainly
from rlike.base.values.series import TimeSeries
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RTypeError, UnsupportedError
from rlike.formatting.numbers import format_number


def _bare(x: Vector, units: str) -> Vector:
    """The numbers alone. A time difference is counted in `units`."""
    values = x.in_units(units).values if isinstance(x, Difftime) else x.values
    return Vector(values, x.type, x.labels)


def _vectors(operands: tuple[Any, ...]) -> list[Vector]:
    if any(isinstance(x, TimeSeries) or (isinstance(x, Array) and x.ndim > 1) for x in operands):
        raise UnsupportedError("dates cannot meet a matrix or a time series; use as_vector() first")
    if any(isinstance(x, Factor) for x in operands):  # R would use its codes
        raise UnsupportedError("dates cannot meet a factor; use as_Date() first")
    return list(map(as_vector, operands))


def _plainly(operator: str, operands: list[Vector], units: str = "days") -> Any:
    if len({type(x) for x in operands if isinstance(x, Moment)}) > 1:
        raise RTypeError("dates count days, but date-times seconds: convert with as.Date() first")
    return operate_plainly(None, operator, tuple(_bare(x, units) for x in operands))


@operate.register(Date)
def _operate_on_dates(x: Date, operator: str, operands: tuple[Any, ...]) -> Any:
    vectors = _vectors(operands)
    if operator in COMPARISONS:
        return _plainly(operator, [as_Date(v) if v.type == "character" else v for v in vectors])
    dated = [isinstance(vector, Date) for vector in vectors]
    if operator not in ("+", "-") or len(vectors) == 1:
        raise RTypeError(f'{operator} not defined for "Date" objects')
    if operator == "+" and all(dated):
        raise RTypeError('binary + is not defined for "Date" objects')
    if operator == "-" and not dated[0]:
        raise RTypeError('can only subtract from "Date" objects')
    whole_days = [
        Vector(np.round(_bare(v, "days").values), "double", v.labels)
        if isinstance(v, Difftime)
        else v
        for v in vectors
    ]
    result = _plainly(operator, whole_days)
    kind = Difftime if all(dated) else Date
    return kind(result.values, "double", result.labels)


@operate.register(Difftime)
def _operate_on_differences(x: Difftime, operator: str, operands: tuple[Any, ...]) -> Any:
    if operator == "round":
        return FUNCTIONS[operator].function(*operands)
    vectors = _vectors(operands)
    if isinstance(vectors[-1], Moment):
        return operate(vectors[-1], operator, operands)
    units = [vector.units for vector in vectors if isinstance(vector, Difftime)]
    common = x.units if len(set(units)) == 1 else "secs"
    if operator in COMPARISONS or (operator == "/" and len(units) == 2):
        return _plainly(operator, vectors, common)
    scales = (operator == "*" and len(units) == 1) or (operator == "/" and vectors[0] is x)
    if operator not in ("+", "-") and not scales:
        raise RTypeError(f"'{operator}' not defined for these \"difftime\" objects")
    result = _plainly(operator, vectors, common)
    return Difftime(result.values, "double", result.labels, units=common)


@r_function("difftime")
def difftime(time1: Any, time2: Any, *, units: str = "auto") -> Difftime:
    """R's `difftime`.

    >>> difftime(as_Date("2024-03-15"), as_Date("2024-03-01"), units="weeks")
    Time difference of 2 weeks
    """
    if any(is_numeric(time) for time in (time1, time2)):
        raise RTypeError("difftime() needs dates; make them with as_Date()")
    later, earlier = (_bare(as_time(time), "secs") for time in (time1, time2))
    seconds = later - earlier
    units = match_arg(units, ("auto", *SECONDS), "units")
    if units == "auto":
        least = np.abs(seconds.values[~seconds.missing()]).min(initial=np.inf)
        fitting = [unit for unit in ("mins", "hours", "days") if SECONDS[unit] <= least < np.inf]
        units = fitting[-1] if fitting else "secs"
    return Difftime(seconds.values, "double", seconds.labels, units="secs").in_units(units)


@operate.register(DateTime)
def _operate_on_times(x: DateTime, operator: str, operands: tuple[Any, ...]) -> Any:
    vectors = _vectors(operands)
    if operator in COMPARISONS:
        return _plainly(operator, [as_time(v) if v.type == "character" else v for v in vectors])
    timed = [isinstance(vector, DateTime) for vector in vectors]
    if operator == "-" and timed == [True, True]:
        return difftime(*vectors)
    if (operator, *timed) not in (("+", True, False), ("+", False, True), ("-", True, False)):
        raise RTypeError(f"'{operator}' not defined for these \"POSIXt\" objects")
    result = _plainly(operator, vectors, "secs")
    return DateTime(result.values, "double", result.labels)


@concatenate.register(Difftime)
def _concatenate_differences(first: Difftime, parts: list[Vector]) -> Difftime:
    same = all(part.units == first.units for part in parts if isinstance(part, Difftime))
    units = first.units if same else "secs"
    values = np.concatenate([_bare(part, units).values for part in parts])
    return Difftime(values, "double", units=units)


@r_method(format, Difftime)
def _format_difference(x: Difftime, **options: Any) -> Any:
    texts = [f"{text} {x.units}" for text in as_texts(format(_bare(x, x.units), **options))]
    return scalar(Vector(texts, "character", x.labels))


@column_texts.register(Difftime)
def _difference_texts(x: Difftime, digits: int | None = None) -> list[str | None]:
    return as_texts(_format_difference(x, digits=digits))


@render.register(Difftime)
def _difference_lines(x: Difftime, digits: int | None = None) -> list[str]:
    if len(x) == 1:
        return [f"Time difference of {format_number(x.values[0], digits)} {x.units}"]
    if not len(x):
        return ["difftime of length 0"]
    return [f"Time differences in {x.units}", *vector_lines(_bare(x, x.units), digits)]
