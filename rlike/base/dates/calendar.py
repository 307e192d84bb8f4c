"""Dates to and from text, in the conversions of C's `strftime` and with English names."""

import datetime
import re
from calendar import monthrange
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from operator import methodcaller

import numpy as np

from rlike.base.values.distinct import once_each
from rlike.errors import UnsupportedError
from rlike.formatting.numbers import is_na_double, special_text

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
EPOCH = datetime.date(1970, 1, 1).toordinal()
_FIRST_SECOND, _LAST_SECOND = np.array(["0001", "9999-12-31T23:59:59"], "datetime64[s]").astype(int)

_CONVERSION = re.compile(r"%(.)", re.S)
_SHORTHANDS = {"F": "%Y-%m-%d", "D": "%m/%d/%y", "T": "%H:%M:%S", "R": "%H:%M", "h": "%b"}
_SHORTHANDS |= {"n": "\n", "t": "\t"}
_WRITERS: dict[str, Callable[[datetime.datetime], str]] = {
    "Y": lambda time: str(time.year),
    "C": lambda time: f"{time.year // 100:02}",
    "m": lambda time: f"{time.month:02}",
    "B": lambda time: MONTHS[time.month - 1],
    "b": lambda time: MONTHS[time.month - 1][:3],
    "d": lambda time: f"{time.day:02}",
    "e": lambda time: f"{time.day:2}",
    "A": lambda time: WEEKDAYS[time.weekday()],
    "a": lambda time: WEEKDAYS[time.weekday()][:3],
    "p": lambda time: "AM" if time.hour < 12 else "PM",
    # These depend neither on the locale nor on the C library.
    **{letter: methodcaller("strftime", f"%{letter}") for letter in "yjUWwuVGHMSI%"},
}
_READ_NUMBERS = {"Y": 4, "j": 3} | dict.fromkeys("ymdeHMSI", 2)
_LARGEST = {"H": 24, "I": 12, "M": 59, "S": 61}


def _expanded(template: str) -> str:
    return _CONVERSION.sub(lambda found: _SHORTHANDS.get(found[1], found[0]), template)


def write_times(seconds: np.ndarray, template: str) -> np.ndarray:
    """Stored text for the times that lie so many seconds after 1970 began."""
    finite = np.isfinite(seconds)
    texts = np.empty(len(seconds), object)
    texts[finite] = once_each(partial(_written, template), np.floor(seconds[finite]))
    texts[~finite] = [None if is_na_double(x) else special_text(x) for x in seconds[~finite]]
    return texts


def _written(template: str, seconds: list[float]) -> Iterator[str]:
    if seconds and not _FIRST_SECOND <= min(seconds) <= max(seconds) <= _LAST_SECOND:
        raise UnsupportedError("only dates in the years 1 to 9999 can be formatted")
    times = np.array(seconds).astype("datetime64[s]").tolist()
    pieces = _CONVERSION.split(_expanded(template))
    columns: list[Iterable[str]] = [[piece] * len(times) for piece in pieces]
    columns[1::2] = [map(_writer(letter), times) for letter in pieces[1::2]]
    return map("".join, zip(*columns))


def _writer(letter: str) -> Callable[[datetime.datetime], str]:
    if letter not in _WRITERS:
        raise UnsupportedError(f"the date conversion %{letter} is not supported")
    return _WRITERS[letter]


def _field_pattern(letter: str) -> str:
    if letter in _READ_NUMBERS:
        return rf" *(\d{{1,{_READ_NUMBERS[letter]}}}+)"
    if letter in "bBaA":
        names = MONTHS if letter in "bB" else WEEKDAYS
        return f"((?i:{'|'.join([*names, *(name[:3] for name in names)])}))"
    if letter in "p%":
        return "((?i:[AP]M))" if letter == "p" else "(%)"
    raise UnsupportedError(f"the date conversion %{letter} is not supported")


@lru_cache(64)
def _reader(template: str) -> tuple[re.Pattern[str], list[str]]:
    pieces = _CONVERSION.split(_expanded(template))
    letters = pieces[1::2]
    pieces[1::2] = map(_field_pattern, letters)
    pieces[::2] = [r"\s*".join(map(re.escape, re.split(r"\s+", text))) for text in pieces[::2]]
    return re.compile("".join(pieces), re.A), letters


def read_date(text: str, template: str) -> int | None:
    """The days since 1970-01-01, or None. As in R, text after the date does not matter."""
    pattern, letters = _reader(template)
    found = pattern.match(text)
    if found is None:
        return None
    fields: dict[str, int] = {}
    for letter, value in zip(letters, found.groups()):
        if letter in "bB":
            fields["m"] = [name[:3] for name in MONTHS].index(value[:3].title()) + 1
        elif letter == "y":
            fields["Y"] = int(value) + (2000 if int(value) < 69 else 1900)
        elif letter in _READ_NUMBERS:
            fields["d" if letter == "e" else letter] = int(value)
    return _day_of(fields)


def _day_of(fields: dict[str, int]) -> int | None:
    """What is left out is today's, except the day of a month that is given."""
    if not fields.keys() >= {"Y", "m"}:
        today = datetime.date.today()
        defaults = {"Y": today.year, "m": today.month, "d": 0 if "m" in fields else today.day}
        fields = defaults | fields
    year = fields["Y"]
    if year < 1 or any(fields.get(letter, 0) > most for letter, most in _LARGEST.items()):
        return None
    if "j" in fields:
        ordinal = datetime.date(year, 1, 1).toordinal() + fields["j"] - 1
        within = fields["j"] > 0 and ordinal <= datetime.date(year, 12, 31).toordinal()
        return ordinal - EPOCH if within else None
    month, day = fields["m"], fields.get("d", 0)
    if not (1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]):
        return None
    days = datetime.date(year, month, day).toordinal() - EPOCH
    return days + 1 if fields.get("H") == 24 else days
