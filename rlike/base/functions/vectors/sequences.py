"""Regular sequences, repetitions and R's built-in constants."""

import math
import string
from typing import Any

import numpy as np

from rlike.base.functions.arguments import as_count, checked_size
from rlike.base.functions.combine import list_of
from rlike.base.functions.factors.construction import interaction
from rlike.base.functions.shape import length, setNames
from rlike.base.language.scope import CONSTANTS
from rlike.base.registry import as_r, r_function
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_vector
from rlike.base.values.date import Date, DateTime, Difftime
from rlike.base.values.factor import Factor
from rlike.base.values.lists import take_items
from rlike.base.values.scalars import MAX_INTEGER, NUMBERS
from rlike.base.values.storage import convert, lowest, recycle
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, warn

EXPORTS = ("pi", "letters", "LETTERS", "month_name", "month_abb")

_MONTHS = "January February March April May June July August September October November December"
pi = math.pi
letters = Vector(list(string.ascii_lowercase), "character")
LETTERS = Vector(list(string.ascii_uppercase), "character")
month_name = Vector(_MONTHS.split(), "character")
month_abb = Vector([month[:3] for month in month_name], "character")
CONSTANTS.update(pi=pi, letters=letters, LETTERS=LETTERS)
CONSTANTS.update({"month.name": month_name, "month.abb": month_abb})

# How far short of a whole step `:` and `seq` may fall and still take it.
_COLON_FUZZ = 2.0**-23
_STEP_FUZZ = 1e-10


def _is_whole(*numbers: float) -> bool:
    return all(abs(x) <= MAX_INTEGER and x % 1 == 0 for x in numbers)


def _unit_steps(start: float, stop: float) -> Vector:
    count, step = checked_size(abs(stop - start) + 1 + _COLON_FUZZ), 1 if stop >= start else -1
    if _is_whole(start, start + step * (count - 1)):
        return Vector(np.arange(int(start), int(start) + step * count, step), "integer")
    return Vector(start + step * np.arange(count, dtype=float))


def _first_number(x: Any) -> float:
    if type(x) in NUMBERS:
        return float(x)
    vector = as_vector(x)
    if not len(vector):
        raise RValueError("argument of length 0")
    if len(vector) > 1:
        warn(f"numerical expression has {len(vector)} elements: only the first used")
    return float(convert(vector.values[:1], vector.type, "double")[0])


@r_function(":")
def colon(from_: Any, to: Any) -> Vector:
    """R's `:`. Unlike `seq`, it gives plain numbers for dates, and the interaction of two factors.

    >>> colon(3, 1)
    [1] 3 2 1
    """
    if isinstance(as_r(from_), Factor) and isinstance(as_r(to), Factor):
        return interaction(from_, to, sep=":", lex_order=True)
    start, stop = _first_number(from_), _first_number(to)
    if math.isnan(start + stop):
        raise RValueError("NA/NaN argument")
    return _unit_steps(start, stop)


def _finite(x: Any, name: str) -> float | None:
    if x is ...:
        return None
    if type(x) not in NUMBERS and length(x) != 1:
        raise RValueError(f"'{name}' must be of length 1")
    number = _first_number(x)
    if not math.isfinite(number):
        raise RValueError(f"'{name}' must be a finite number")
    return number


def _stepped(start: float, stop: float, step: float) -> np.ndarray:
    distance = stop - start
    if step == 0 and distance:
        raise RValueError("invalid '(to - from)/by' in seq(.)")
    if distance and distance / step < 0:
        raise RValueError("wrong sign in 'by' argument")
    if abs(distance) <= 100 * np.finfo(float).eps * max(abs(start), abs(stop)):
        return np.array([start])
    values = start + np.arange(checked_size(distance / step + _STEP_FUZZ) + 1) * step
    return np.minimum(values, stop) if step > 0 else np.maximum(values, stop)


def _counted(start: float | None, stop: float | None, step: float | None, count: int) -> np.ndarray:
    steps = np.arange(count, dtype=float)
    if start is None or stop is None:
        step = 1 if step is None else step
        if stop is not None:
            return stop - steps[::-1] * step
        return (1 if start is None else start) + steps * step
    if step is not None:
        raise RValueError("too many arguments")
    values = start + steps * ((stop - start) / max(count - 1, 1))
    values[1:][-1:] = stop
    return values


@r_function("seq")
def seq(
    from_: Any = ..., to: Any = ..., by: Any = ..., length_out: Any = None, along_with: Any = ...
) -> Any:
    """R's `seq`. With two numbers it is R's `from:to`.

    >>> seq(0, 1, by=0.25)
    [1] 0.00 0.25 0.50 0.75 1.00
    """
    if along_with is not ...:
        length_out = length(along_with)
    if isinstance(value := as_r(from_), DateTime):
        raise UnsupportedError("seq() of date-times is not supported")
    if isinstance(value, Date) or (from_ is ... and isinstance(as_r(to), Date)):
        return _dates(from_, to, by, length_out)
    if from_ is not ... and to is ... and by is ... and length_out is None:
        if not (
            isinstance(value, Atomic) and value.size == 1 and value.type in ("integer", "double")
        ):
            return seq_along(value)
        from_, to = ..., from_
    start, stop, step = _finite(from_, "from"), _finite(to, "to"), _finite(by, "by")
    if length_out is None:
        start, stop = 1 if start is None else start, 1 if stop is None else stop
        if step is None:
            return _unit_steps(start, stop)
        values = _stepped(start, stop, step)
    else:
        count = _finite(length_out, "length.out") or 0
        if count < 0:
            raise RValueError("'length.out' must be a non-negative number")
        values = _counted(start, stop, step, checked_size(math.ceil(count)))
    deciding = (from_, to, by if step is not None or None in (start, stop) else length_out)
    types = [as_vector(x).type for x in deciding if x is not ...]
    integral = (
        len(types) != 1 and set(types) <= {"integer"} and _is_whole(*values[:2], *values[-1:])
    )
    return Vector(values, "integer" if integral or not len(values) else "double")


def _dates(from_: Any, to: Any, by: Any, length_out: Any) -> Any:
    """`by` is a number of days, or text such as "week" or "3 months"."""
    if [from_ is ..., to is ..., length_out is None].count(True) > 1:
        raise RValueError("exactly two of 'from', 'to' and 'length.out' must be specified")
    start, stop = (_finite(x, name) for x, name in ((from_, "from"), (to, "to")))
    by = by.in_units("days") if isinstance(by, Difftime) else by
    days, months = (by, 0) if not isinstance(by, str) else _date_step(by)
    if not months:
        low, high = (... if end is None else end for end in (start, stop))
        return Date(seq(low, high, days, length_out).values, "double")
    if start is None:
        return _dates(to, ..., f"{-months} months", length_out)[::-1]
    first = np.datetime64(int(start), "D").astype("datetime64[M]")
    count = as_count(length_out, "length.out") if stop is None else abs(stop - start) // 28 + 2
    steps = np.arange(int(count)) * np.timedelta64(months, "M")
    firsts = (first + steps).astype("datetime64[D]").astype(np.int64)
    values = firsts + (start - firsts[:1])
    return Date(values if stop is None else values[(stop - values) * months >= 0], "double")


def _date_step(by: str) -> tuple[int, int]:
    """Days and months."""
    units = {"days": (1, 0), "weeks": (7, 0), "months": (0, 1), "quarters": (0, 3)}
    units["years"] = (0, 12)
    count, _, unit = by.rpartition(" ")
    found = [size for name, size in units.items() if name.startswith(unit)]
    if len(found) != 1 or not (count or "1").lstrip("-").isdecimal():
        raise RValueError("invalid string for 'by'")
    return found[0][0] * int(count or 1), found[0][1] * int(count or 1)


@r_function("seq_len")
def seq_len(length_out: Any) -> Vector:
    """R's `seq_len`.

    >>> seq_len(3)
    [1] 1 2 3
    """
    return Vector(np.arange(1, as_count(length_out, "length.out") + 1), "integer")


@r_function("seq_along")
def seq_along(along_with: Any) -> Vector:
    """R's `seq_along`.

    >>> seq_along(c("a", "b"))
    [1] 1 2
    """
    return Vector(np.arange(1, length(along_with) + 1), "integer")


def _repeated(values: np.ndarray, times: Any, length_out: Any, each: Any) -> np.ndarray:
    each = as_count(each, "each")
    checked_size(each * len(values))
    values = values if each == 1 else values.repeat(each)
    if length_out is not None and not as_vector(length_out).missing().all():
        return recycle(values, as_count(length_out, "length.out"))
    counts = np.trunc(as_doubles(times, "times").ravel(order="F"))
    if len(counts) not in (1, len(values)) or not lowest(counts) >= 0:
        raise RValueError("invalid 'times' argument")
    if len(counts) == 1:
        return recycle(values, checked_size(counts.item() * len(values)))
    checked_size(counts.sum())
    return np.repeat(values, counts.astype(np.int64))


@r_function("rep")
def rep(x: Any, times: Any = 1, length_out: Any = None, each: Any = 1) -> Any:
    """R's `rep`.

    >>> rep(c("a", "b"), times=2, each=2)
    [1] "a" "a" "b" "b" "a" "a" "b" "b"
    """
    x = as_r(x)
    if x is None:
        return None
    if not isinstance(x, Atomic):
        items = list_of(x)
        positions = _repeated(np.arange(len(items)), times, length_out, each)
        return take_items(items, np.nan_to_num(positions, nan=-1).astype(np.int64))
    vector = as_vector(x)
    values = _repeated(vector.values, times, length_out, each)
    if vector.labels is None or not len(vector):
        return vector.like(values)
    return vector.like(values, _repeated(vector.labels, times, length_out, each))


@r_function("rep_len")
def rep_len(x: Any, length_out: Any) -> Any:
    """R's `rep_len`.

    >>> rep_len(c(1, 2), 3)
    [1] 1 2 1
    """
    if x is None and as_count(length_out, "length.out"):
        raise RValueError("cannot replicate NULL to a non-zero length")
    repeated = rep(x, length_out=length_out)
    return repeated if isinstance(repeated, Factor) else setNames(repeated, None)
