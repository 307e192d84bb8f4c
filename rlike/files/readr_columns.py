"""Columns as readr guesses and parses them."""

import re
from collections.abc import Callable

import numpy as np
import pandas as pd

from rlike.base.frames.reshaping import factor_in_order_of_appearance
from rlike.base.values.date import Date
from rlike.base.values.scalars import MAX_INTEGER, NA
from rlike.base.values.storage import read_number, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError
from rlike.files.cells import Cells
from rlike.files.decimals import read_as_readr
from rlike.files.guessing import FALSE_WORDS, SAMPLE, TRUE_WORDS, as_logicals, as_text, completed

_TRUE, _FALSE = (*TRUE_WORDS, "t"), (*FALSE_WORDS, "f")
_DOUBLE = re.compile(r"[-+]?((\d+\.?\d*|\.\d+)([ed][-+]?\d+)?|[Ii]nf)|NaN|nan", re.A)
_GROUPED = re.compile(r"-?(?!0\d)\d[\d,]*(\.\d*)?", re.A)
_FIRST_NUMBER = re.compile(r"-?(\d[\d,]*\.?\d*|\.\d+)([eE][-+]?\d+)?", re.A)
_DATE = re.compile(r"(\d{4})[-/](\d\d)[-/](\d\d)", re.A)
_TIME = re.compile(
    r"(\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m|Z|[-+][\d:]+)?", re.I
)


def _double(text: str) -> float | None:
    return read_number(text) if _DOUBLE.fullmatch(text) else None


def _number(text: str) -> float:
    found = _FIRST_NUMBER.search(text)
    return float(found[0].replace(",", "")) if found else NA


def _days(text: str) -> float:
    found = _DATE.fullmatch(text)
    try:
        return float(np.datetime64("-".join(found.groups()), "D").astype(int)) if found else NA
    except ValueError:
        return NA


def _each_distinct(cells: Cells, absent: np.ndarray, read: Callable[[str], float]) -> np.ndarray:
    codes, texts = pd.factorize(cells.texts())
    return with_missing(np.array([read(text) for text in texts], float)[codes], absent)


def _guessed_doubles(cells: Cells, absent: np.ndarray) -> np.ndarray | None:
    """A leading zero, as in a postcode, keeps a column as text."""
    first, second = cells.leading_bytes(2).T
    if ((first == ord("0")) & (second != ord(".")) & (cells.lengths > 1) & ~absent).any():
        return None
    for part in (slice(SAMPLE), slice(None)):
        values = completed(read_as_readr(cells.take(part)), cells.take(part), absent[part], _double)
        if values is None:
            return None
    return values


def guess(cells: Cells, absent: np.ndarray, name: str) -> tuple[str, Vector]:
    """A column's one-letter type, and its values."""
    if not cells.size:
        return "c", as_text(cells, absent)
    blank = absent | (cells.lengths == 0)
    if (logicals := as_logicals(cells, blank, _TRUE, _FALSE)) is not None:
        return "l", logicals
    if (doubles := _guessed_doubles(cells, blank)) is not None:
        return "d", Vector(doubles)
    text = as_text(cells, absent)
    present = text.values[~blank]
    for kind, pattern in (("n", _GROUPED), ("D", _DATE)):
        if all(map(pattern.fullmatch, present)):
            return kind, parse(cells, blank, kind)
    if all(map(_TIME.fullmatch, present)):
        raise UnsupportedError(
            f"column '{name}' holds times of day, which are not supported. "
            f'Read it as text, with col_types={{{name!r}: "c"}}'
        )
    return "c", text


def parse(cells: Cells, absent: np.ndarray, kind: str) -> Vector:
    """A column as one of readr's one-letter types. What does not fit is NA."""
    if kind in "cf":
        text = as_text(cells, absent)
        return text if kind == "c" else factor_in_order_of_appearance(text)
    if kind == "l":
        true, false = cells.among([*_TRUE, "1"]), cells.among([*_FALSE, "0"])
        return Vector(with_missing(true, absent | ~(true | false)), "logical")
    if kind in "nD":
        values = _each_distinct(cells, absent, _number if kind == "n" else _days)
        return Vector(values) if kind == "n" else Date(values, "double")
    found = read_as_readr(cells)
    if kind == "i":
        fits = found.valid & found.whole & (np.abs(found.values) <= MAX_INTEGER)
        return Vector(with_missing(found.values, absent | ~fits), "integer")
    return Vector(completed(found, cells, absent, lambda t: NA if (x := _double(t)) is None else x))
