"""The response of a survival model: times, with how each was censored."""

from typing import Any

import numpy as np

from rlike.base.frames.construction import as_data_frame
from rlike.base.frames.frame import new_frame
from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.printing.cells import column_texts
from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import extract, operate, render, to_column
from rlike.base.registry import match_arg, r_function, r_method
from rlike.base.text.format import format
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_vector
from rlike.base.values.date import Moment
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import NA
from rlike.base.values.subscripts import existing, is_all
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn
from rlike.formatting.numbers import format_numbers
from rlike.formatting.width import widest

_TYPES = ("right", "left", "interval", "counting", "interval2")
_COLUMNS = {"counting": ("start", "stop", "status"), "interval": ("time1", "time2", "status")}
RIGHT, EXACT, LEFT, INTERVAL = range(4)  # the status codes of interval-censored times


class SurvivalTimes(Array):
    """A matrix whose last column is the status. R treats each row as one element."""

    __slots__ = ()
    r_class = ("Surv",)
    has_own_operators = rows_are_elements = True

    @property
    def censoring(self) -> str:
        """R's `attr(x, "type")`."""
        return str(self.attrs["type"])

    # As for a vector, this lets `frame["y"] = x` store the value whole.
    _typ = "index"

    @property
    def _values(self) -> Any:
        return to_column(self)

    def take(self, positions: np.ndarray) -> "SurvivalTimes":
        part = super().take(positions)
        return SurvivalTimes(part.values, "double", part.dimnames, None, self.attrs)

    def to_vector(self) -> Vector:
        """Refused, since times and status codes would be mixed."""
        hint = 'take a column, as in y[, "time"], or use as.character or as.matrix'
        raise UnsupportedError(f"survival times cannot be used as a plain vector here: {hint}")

    def ranks(self) -> Vector:
        """R's `xtfrm`: by time, with events before censorings."""
        if self.censoring != "right":
            raise UnsupportedError("only right-censored times can be sorted")
        time, status = self.values.T
        places = 2 * np.unique(time, return_inverse=True)[1] - status
        return Vector(np.where(np.isnan(time + status), NA, places))

    def texts(self) -> np.ndarray:
        """The values of R's `as.character`: a censored time has a mark."""
        first, last, status = self.values[:, [0, -2, -1]].T
        marks = {
            RIGHT: "-" if self.censoring == "left" else "+",
            EXACT: "",
            LEFT: "-",
            INTERVAL: "]",
        }
        cells = zip(format_numbers(first.tolist()), format_numbers(last.tolist()), status.tolist())

        def text(low: str, high: str, code: Any) -> str:
            mark = marks.get(code, "?")
            if self.censoring == "counting":
                return f"({low},{high}{mark}]"
            if self.censoring == "interval" and code not in marks:
                return "NA"
            return f"[{low}, {high}]" if code == INTERVAL else low + mark

        return np.array([text(*cell) for cell in cells], object)


@render.register(SurvivalTimes)
def _lines(x: SurvivalTimes, quote: bool = False) -> list[str]:
    return vector_lines(Vector(x.texts(), "character", x.dimnames[0]), quote=quote)


@column_texts.register(SurvivalTimes)
def _column_texts(x: SurvivalTimes, digits: int | None = None) -> list[str | None]:
    return list(x.texts())


@r_method(format, SurvivalTimes)
def _format(x: SurvivalTimes) -> Vector:
    texts = x.texts().tolist()
    width = widest(texts)
    return Vector([text.ljust(width) for text in texts], "character", x.dimnames[0])


@r_method(as_data_frame, SurvivalTimes)
def _as_data_frame(x: SurvivalTimes) -> Any:
    return new_frame({"x": x})


@r_method(as_matrix, SurvivalTimes)
def _as_matrix(x: SurvivalTimes) -> Array:
    return Array(x.values.copy(), "double", x.dimnames)


@extract.register(SurvivalTimes)
def _extract(x: SurvivalTimes, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    if len(subscripts) == 1 or is_all(subscripts[1]):
        return x.take(existing(subscripts[0], len(x), x.dimnames[0]))
    return extract.dispatch(Array)(x, subscripts, drop)


@operate.register(SurvivalTimes)
def _operate(x: SurvivalTimes, operator: str, operands: tuple[Any, ...]) -> Any:
    raise RTypeError("Invalid operation on a survival time")


def _times(x: Any, what: str) -> np.ndarray:
    value = as_vector(x)
    if value.type not in ("integer", "double") or isinstance(value, Factor | Moment):
        raise RTypeError(f"{what} is not numeric")
    return as_doubles(value)


def _status(event: Any, highest: int = 1) -> np.ndarray:
    value = as_vector(event)
    if isinstance(value, Factor):
        hint = 'write which level is the event, as in Surv(time, status == "dead")'
        raise UnsupportedError(f"a factor as the status means a multi-state model; {hint}")
    if value.type == "character":
        raise RTypeError("Invalid status value, must be logical or numeric")
    status = as_doubles(value)
    if highest == 1 and np.fmax.reduce(status, initial=0) == 2:
        status = status - 1
    valid = (status == 0) | (status == 1) if highest == 1 else np.isin(status, range(highest + 1))
    if valid.all():
        return status
    if not np.isnan(status[~valid]).all():
        problem = "Invalid status value," if highest == 1 else "Status must be 0, 1, 2 or 3;"
        warn(f"{problem} converted to NA")
    return np.where(valid, status, NA)


def _same_length(first: np.ndarray, second: np.ndarray, names: str) -> None:
    if len(first) != len(second):
        raise RValueError(f"{names} are different lengths")


def _one_sided(time: Any, event: Any) -> list[np.ndarray]:
    times = _times(time, "Time variable")
    status = np.ones(len(times)) if event is None else _status(event)
    _same_length(times, status, "Time and status")
    return [times, status]


def _counting(time: Any, time2: Any, event: Any) -> list[np.ndarray]:
    start, stop, status = _times(time, "Start time"), _times(time2, "Stop time"), _status(event)
    _same_length(start, stop, "Start and stop")
    _same_length(start, status, "Start and event")
    if (backward := start >= stop).any():
        warn("Stop time must be > start time, NA created")
    return [np.where(backward, NA, start), stop, status]


def _interval(time: Any, time2: Any, event: Any) -> list[np.ndarray]:
    low, high = _times(time, "Time variable"), _times(time2, "Time2")
    _same_length(low, high, "time and time2")
    if event is None:
        bounded = [np.isfinite(low), np.isfinite(high)]
        cases = [~bounded[0] & ~bounded[1], ~bounded[0], ~bounded[1], low == high]
        status = np.select(cases, [NA, LEFT, RIGHT, EXACT], INTERVAL)
        low = np.where(status == LEFT, high, low)
    else:
        status = _status(event, INTERVAL)
        _same_length(low, status, "Time and status")
    if (backward := (status == INTERVAL) & (low > high)).any():
        warn("Invalid interval: start > stop, NA created")
    return [low, np.where(status == INTERVAL, high, 1), np.where(backward, NA, status)]


@r_function("Surv", package="survival")
def Surv(
    time: Any, time2: Any = None, event: Any = None, type: str | None = None, origin: float = 0
) -> SurvivalTimes:
    """R's `Surv`. An event is 1, TRUE, or 2 where the status is coded 1 and 2.

    >>> Surv(c(5, 8, 12), c(1, 0, 1))
    [1]  5   8+ 12
    """
    given = [value for value in (time, time2, event) if value is not None]
    kind = "counting" if len(given) == 3 else "right"
    if type is not None:
        kind = match_arg(type, _TYPES, "type")
        if len(given) != (3 if kind in _COLUMNS else 2):
            raise RValueError("Wrong number of args for this type of survival data")
    if kind in ("right", "left"):
        columns = _one_sided(time, given[1] if given[1:] else None)
    else:
        columns = (_counting if kind == "counting" else _interval)(time, time2, event)
    values, kind = np.array(columns).T, kind.removesuffix("2")
    if shift := as_number(origin, "origin"):
        values[:, 0] -= shift
        values[:, 1:-1] -= shift * ((values[:, -1:] == INTERVAL) | (kind == "counting"))
    names = _COLUMNS.get(kind, ("time", "status"))
    return SurvivalTimes(values, "double", (None, names), None, {"type": kind})


@r_function("is.Surv", package="survival")
def is_Surv(x: Any) -> bool:
    """R's `is.Surv`.

    >>> is_Surv(Surv(c(5, 8)))
    True
    """
    return isinstance(x, SurvivalTimes)
