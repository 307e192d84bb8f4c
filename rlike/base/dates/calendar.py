"""Dates to and from text, in the conversions of C's `strftime` and with English names."""

import datetime
import re
from calendar import monthrange
from functools import lru_cache

from rlike.errors import UnsupportedError

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
EPOCH = datetime.date(1970, 1, 1).toordinal()

_CONVERSION = re.compile(r"%(.)", re.S)
_SHORTHANDS = {"F": "%Y-%m-%d", "D": "%m/%d/%y", "T": "%H:%M:%S", "R": "%H:%M", "h": "%b"}
_SHORTHANDS |= {"n": "\n", "t": "\t"}
# Those that do not depend on the locale or on the C library.
_PORTABLE = "dmyjUWwuVGHMSI%"
_READ_NUMBERS = {"Y": 4, "j": 3} | dict.fromkeys("ymdeHMSI", 2)
_LARGEST = {"H": 24, "I": 12, "M": 59, "S": 61}


def _expanded(template: str) -> str:
    return _CONVERSION.sub(lambda found: _SHORTHANDS.get(found[1], found[0]), template)


def write_date(day: int, template: str, second: int = 0) -> str:
    """Write the date that lies so many days after 1970-01-01, at a second of that day."""
    if not 1 <= day + EPOCH <= datetime.date.max.toordinal():
        raise UnsupportedError("only dates in the years 1 to 9999 can be formatted")
    date = datetime.datetime.fromordinal(day + EPOCH) + datetime.timedelta(seconds=second)
    return _CONVERSION.sub(lambda found: _field_text(date, found[1]), _expanded(template))


def _field_text(date: datetime.datetime, letter: str) -> str:
    if letter in _PORTABLE:
        return date.strftime(f"%{letter}")
    month, weekday = MONTHS[date.month - 1], WEEKDAYS[date.weekday()]
    texts = {"Y": str(date.year), "e": f"{date.day:2}", "C": f"{date.year // 100:02}"}
    texts |= {"p": "AM" if date.hour < 12 else "PM"}
    texts |= {"B": month, "b": month[:3], "A": weekday, "a": weekday[:3]}
    if letter not in texts:
        raise UnsupportedError(f"the date conversion %{letter} is not supported")
    return texts[letter]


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
    year = fields["Y"] if "Y" in fields else datetime.date.today().year
    if year < 1 or any(fields.get(letter, 0) > most for letter, most in _LARGEST.items()):
        return None
    if "j" in fields:
        ordinal = datetime.date(year, 1, 1).toordinal() + fields["j"] - 1
        within = fields["j"] > 0 and ordinal <= datetime.date(year, 12, 31).toordinal()
        return ordinal - EPOCH if within else None
    month, day = fields.get("m", 0), fields.get("d", 0)
    if not (1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]):
        return None
    return datetime.date(year, month, day).toordinal() - EPOCH
