"""Date-times, as readr and readxl give them: R's POSIXct in UTC."""

import datetime
import re
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.dates.calendar import write_times
from rlike.base.dates.dates import as_Date
from rlike.base.functions.combine import concatenate
from rlike.base.printing.cells import column_texts
from rlike.base.registry import r_method
from rlike.base.text.elementwise import as_string
from rlike.base.text.format import format
from rlike.base.values.conversion import as_vector
from rlike.base.values.date import SECONDS, DateTime
from rlike.base.values.storage import pick
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RValueError

_TIME = re.compile(r"\d{4}([-/]\d\d){2}([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[-+][\d:]+)?)?", re.A)


def read_time(text: str) -> float | None:
    """The seconds that a time in the style of ISO 8601 stands for, or None."""
    if not _TIME.fullmatch(text):
        return None
    try:
        time = datetime.datetime.fromisoformat(text.replace("/", "-"))
    except ValueError:
        return None
    return time.replace(tzinfo=time.tzinfo or datetime.UTC).timestamp()


def as_time(x: Any) -> DateTime:
    """Date-times from dates or text."""
    x = as_vector(x)
    if isinstance(x, DateTime):
        return x
    if x.type != "character" or not any(":" in (text or "") for text in x.values):
        return DateTime(as_Date(x).values * SECONDS["days"], "double", x.labels)
    codes, texts = pd.factorize(x.values)
    seconds = [read_time(text) for text in texts]
    if None in seconds:
        raise RValueError("character string is not in a standard unambiguous format")
    return DateTime(pick(np.array(seconds, float), codes), "double", x.labels)


@r_method(format, DateTime)
def _format_time(x: DateTime, format: str = "") -> Any:
    template = as_string(format, "format")
    texts = write_times(x.values, template) if template else x.printed_texts()
    return scalar(Vector(texts, "character", x.labels))


@column_texts.register(DateTime)
def _time_texts(x: DateTime, digits: int | None = None) -> list[str | None]:
    return x.printed_texts().tolist()


@concatenate.register(DateTime)
def _concatenate_times(first: DateTime, parts: list[Vector]) -> DateTime:
    return DateTime(np.concatenate([as_time(part).values for part in parts]), "double")
