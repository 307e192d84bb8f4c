"""A column of text as the type that R takes it for: `type.convert`."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from rlike.base.values.scalars import MAX_INTEGER
from rlike.base.values.storage import with_missing
from rlike.base.values.vector import Vector
from rlike.files.cells import Cells
from rlike.files.decimals import Numbers, read_as_r, read_one

_SAMPLE, _FEW_CELLS = 64, 2000


def trial_parts(cells: Cells) -> list[slice]:
    """What to try a type on. If it fails on a long column's first cells, the rest is spared."""
    return [slice(None)] if cells.size <= _FEW_CELLS else [slice(_SAMPLE), slice(None)]


def as_text(cells: Cells, absent: np.ndarray) -> Vector:
    """Cells as a character vector."""
    return Vector(with_missing(cells.texts(), absent), "character")


def as_logicals(
    cells: Cells, absent: np.ndarray, true: Sequence[str], false: Sequence[str]
) -> Vector | None:
    """Cells as a logical vector, if all of them are such words."""
    for part in trial_parts(cells):
        values = cells.take(part).among(true)
        if not (values | absent[part] | cells.take(part).among(false)).all():
            return None
    return Vector(with_missing(values, absent), "logical")


def completed(
    found: Numbers, cells: Cells, absent: np.ndarray, read: Callable[[str], float | None]
) -> np.ndarray | None:
    """The numbers, after `read` has been through the unusual cells. None if it refuses one."""
    unusual = np.flatnonzero(~(found.valid | absent))
    codes, texts = pd.factorize(cells.take(unusual).texts())
    numbers = []
    for text in texts:
        if (number := read(text)) is None:
            return None
        numbers.append(number)
    found.values[unusual] = np.array(numbers, float)[codes]
    return with_missing(found.values, absent)


def as_numbers(cells: Cells, absent: np.ndarray, dec: str) -> Vector | None:
    """Cells as an integer or a double vector, if all of them are numbers."""

    def read(text: str) -> float | None:
        # Only `na.strings` make an NA.
        foreign = text.startswith("NA") or (dec != "." and "." in text)
        return None if foreign else read_one(text.replace(dec, "."))

    trimmed = cells.trimmed()
    absent = absent | (trimmed.lengths == 0)
    for part in trial_parts(cells):
        found = read_as_r(trimmed.take(part), dec)
        values = completed(found, trimmed.take(part), absent[part], read)
        if values is None:
            return None
    # As in R, a space after a whole number makes it a double.
    whole = found.valid & found.whole & (trimmed.ends == cells.ends)
    is_integer = (absent | (whole & (np.abs(found.values) <= MAX_INTEGER))).all()
    return Vector(values, "integer" if is_integer else "double")


def guess_column(cells: Cells, na_strings: Sequence[str], dec: str) -> Vector:
    """Logical, integer, double or character: the first that fits. Blanks are NA, except as text."""
    absent = cells.among(na_strings)
    guess = as_logicals(cells, absent | cells.blank(), ("T", "TRUE"), ("F", "FALSE"))
    guess = as_numbers(cells, absent, dec) if guess is None else guess
    return as_text(cells, absent) if guess is None else guess


def type_convert(x: Vector) -> Vector:
    """R's `type.convert(x, as.is = TRUE)`."""
    cells = Cells.from_texts("NA" if text is None else text for text in x.texts())
    return guess_column(cells, ["NA"], ".")
