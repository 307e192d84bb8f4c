"""Columns as readr guesses and parses them."""

import re
from collections.abc import Callable

import numpy as np
import pandas as pd

from rlike.base.dates.times import read_time
from rlike.base.frames.reshaping import factor_in_order_of_appearance
from rlike.base.signatures import FALSE_WORDS, TRUE_WORDS
from rlike.base.values.date import Date, DateTime
from rlike.base.values.scalars import MAX_INTEGER, NA
from rlike.base.values.storage import read_number, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError
from rlike.files.cells import Cells
from rlike.files.decimals import read_as_readr
from rlike.files.guessing import (
    as_logicals,
    as_text,
    completed,
    trial_parts,
)

_TRUE, _FALSE = (*TRUE_WORDS, "t"), (*FALSE_WORDS, "f")
_DOUBLE = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)([ed][-+]?\d+)?|[Ii]nf)|NaN|nan", re.A)
_GROUPED = re.compile(r"-?(?!0\d)\d[\d,]*(\.\d*)?", re.A)
_FIRST_NUMBER = re.compile(r"-?(\d[\d,]*\.?\d*|\.\d+)([eE][-+]?\d+)?", re.A)
_DATE = re.compile(r"(\d{4})[-/](\d\d)[-/](\d\d)", re.A)
_CLOCK = re.compile(r"\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m)?", re.I | re.A)
_SWAPPED_MARKS = str.maketrans(",.", ".,")


def _double(text: str) -> float | None:
    return read_number(text.replace("d", "e")) if _DOUBLE.fullmatch(text) else None


def _number(text: str) -> float:
    found = _FIRST_NUMBER.search(text)
    return float(found[0].replace(",", "")) if found else NA


def _days(text: str) -> float:
    found = _DATE.fullmatch(text)
    try:
        return float(np.datetime64("-".join(found.groups()), "D").astype(int)) if found else NA
    except ValueError:
        return NA


def _seconds(text: str) -> float:
    return NA if (seconds := read_time(text)) is None else seconds


def _numerals(cells: Cells, dec: str) -> Cells:
    """The cells with a point as their decimal mark, and a comma between thousands."""
    if dec == ".":
        return cells
    return Cells.from_texts(text.translate(_SWAPPED_MARKS) for text in cells.texts())


def _each_distinct(cells: Cells, absent: np.ndarray, read: Callable[[str], float]) -> np.ndarray:
    codes, texts = pd.factorize(cells.texts())
    return with_missing(np.array([read(text) for text in texts], float)[codes], absent)


def _guessed_doubles(cells: Cells, absent: np.ndarray) -> np.ndarray | None:
    """A leading zero, as in a postcode, keeps a column as text."""
    first, second = cells.leading_bytes(2).T
    if ((first == ord("0")) & (second != ord(".")) & (cells.lengths > 1) & ~absent).any():
        return None
    for part in trial_parts(cells):
        values = completed(read_as_readr(cells.take(part)), cells.take(part), absent[part], _double)
        if values is None:
            return None
    return values


def guess(cells: Cells, absent: np.ndarray, name: str, dec: str) -> tuple[str, Vector]:
    """A column's one-letter type, and its values."""
    if not cells.size:
        return "c", as_text(cells, absent)
    blank = absent | (cells.lengths == 0)
    if (logicals := as_logicals(cells, blank, _TRUE, _FALSE)) is not None:
        return "l", logicals
    numerals = _numerals(cells, dec)
    if (doubles := _guessed_doubles(numerals, blank)) is not None:
        return "d", Vector(doubles)
    text = as_text(cells, absent)
    present = text.values[~blank]
    if all(map(_GROUPED.fullmatch, present if dec == "." else numerals.texts()[~blank])):
        return "n", parse(cells, blank, "n", dec)
    if all(map(_DATE.fullmatch, present)):
        return "D", parse(cells, blank, "D", dec)
    if all(read_time(text) is not None for text in present):
        return "T", parse(cells, blank, "T", dec)
    if all(map(_CLOCK.fullmatch, present)):
        raise UnsupportedError(
            f"column '{name}' holds times without dates, which are not supported. "
            f'Read it as text, with col_types={{{name!r}: "c"}}'
        )
    return "c", text


def parse(cells: Cells, absent: np.ndarray, kind: str, dec: str) -> Vector:
    """A column as one of readr's one-letter types. What does not fit is NA."""
    if kind in "cf":
        text = as_text(cells, absent)
        return text if kind == "c" else factor_in_order_of_appearance(text)
    if kind == "l":
        true, false = cells.among([*_TRUE, "1"]), cells.among([*_FALSE, "0"])
        return Vector(with_missing(true, absent | ~(true | false)), "logical")
    if kind in "DT":
        values = _each_distinct(cells, absent, _days if kind == "D" else _seconds)
        return (Date if kind == "D" else DateTime)(values, "double")
    cells = _numerals(cells, dec)
    if kind == "n":
        return Vector(_each_distinct(cells, absent, _number))
    found = read_as_readr(cells)
    if kind == "i":
        fits = found.valid & found.whole & (np.abs(found.values) <= MAX_INTEGER)
        return Vector(with_missing(found.values, absent | ~fits), "integer")
    return Vector(completed(found, cells, absent, lambda t: NA if (x := _double(t)) is None else x))
