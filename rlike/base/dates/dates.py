"""Making and formatting dates."""

import datetime
from typing import Any

import numpy as np

from rlike.base.dates.calendar import EPOCH, read_date, write_times
from rlike.base.functions.combine import concatenate
from rlike.base.registry import as_r, r_function, r_method
from rlike.base.text.elementwise import as_string
from rlike.base.text.format import format
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.date import SECONDS, Date, DateTime, Moment
from rlike.base.values.distinct import factorize
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import NA
from rlike.base.values.storage import convert, pick
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RTypeError, RValueError

_STANDARD_FORMATS = ("%Y-%m-%d", "%Y/%m/%d")


@r_function("as.Date")
def as_Date(
    x: Any,
    format: str | None = None,
    tryFormats: Any = _STANDARD_FORMATS,
    optional: bool = False,
    *,
    origin: Any = None,
) -> Date:
    """R's `as.Date`, of text or of days since `origin`.

    >>> as_Date("03/15/2021", format="%m/%d/%Y")
    [1] "2021-03-15"
    """
    x = as_vector(x)
    if isinstance(x, Date):
        return x
    if isinstance(x, DateTime):
        return Date(np.floor(x.values / SECONDS["days"]), "double", x.labels)
    if x.type == "character" or isinstance(x, Factor):
        codes, distinct = factorize(x.texts())
        formats = as_texts(tryFormats) if format is None else [as_string(format, "format")]
        days = _read(distinct.tolist(), formats, optional or format is not None)
        return Date(pick(days, codes), "double", x.labels)
    if x.type == "logical" and not x.missing().all():
        raise RTypeError("do not know how to convert 'x' to class “Date”")
    origin = format if origin is None else origin  # for numbers, R's second argument
    start = 0 if origin is None else as_Date(origin).values
    return Date(convert(x.values, x.type, "double") + start, "double", x.labels)


def _read(texts: list[str], formats: list[str], optional: bool) -> np.ndarray:
    """Read every text in the first format that fits the first of them."""
    first = next(filter(None, texts), None)
    fitting = [each for each in formats if first is None or read_date(first, each) is not None]
    if not (fitting or optional):
        raise RValueError("character string is not in a standard unambiguous format")
    days = (read_date(text, (fitting or formats)[0]) for text in texts)
    return np.array([NA if day is None else day for day in days], float)


@r_function("Sys.Date")
def Sys_Date() -> Date:
    """R's `Sys.Date`: today.

    >>> Sys_Date() > "2020-01-01"
    [1] TRUE
    """
    return Date([datetime.date.today().toordinal() - EPOCH], "double")


@r_method(format, Date)
def _format_date(x: Date, format: str = "%Y-%m-%d") -> Any:
    template = as_string(format, "format") or _STANDARD_FORMATS[0]
    texts = write_times(np.floor(x.values) * SECONDS["days"], template)
    return scalar(Vector(texts, "character", x.labels))


def _named_part(x: Any, template: str, function: str) -> Any:
    if not isinstance(as_r(x), Moment):
        raise RTypeError(f"{function}() needs dates; make them with as_Date()")
    return _format_date(as_Date(x), template)


@r_function("weekdays")
def weekdays(x: Any, abbreviate: bool = False) -> Any:
    """R's `weekdays`, in English.

    >>> weekdays(as_Date("2024-02-29"))
    'Thursday'
    """
    return _named_part(x, "%a" if abbreviate else "%A", "weekdays")


@r_function("months")
def months(x: Any, abbreviate: bool = False) -> Any:
    """R's `months`, in English.

    >>> months(as_Date("2024-02-29"))
    'February'
    """
    return _named_part(x, "%b" if abbreviate else "%B", "months")


@r_function("quarters")
def quarters(x: Any) -> Any:
    """R's `quarters`.

    >>> quarters(as_Date("2024-05-17"))
    'Q2'
    """
    numbers = as_texts(_named_part(x, "%m", "quarters"))
    return scalar(Vector([f"Q{(int(m) + 2) // 3 if m else 'NA'}" for m in numbers], "character"))


@concatenate.register(Date)
def _concatenate_dates(first: Date, parts: list[Vector]) -> Date:
    return Date(np.concatenate([as_Date(part).values for part in parts]), "double")
