"""Columns as readr writes them."""

from decimal import Decimal

import numpy as np

from rlike.base.values.date import DateTime
from rlike.base.values.vector import Vector

_MOST_PLAIN_DIGITS = 15
_LEAST_PLAIN_POWER = -3


def _number(x: float) -> str:
    """The fewest digits that give the same double back."""
    if np.isinf(x):
        return "Inf" if x > 0 else "-Inf"
    number = Decimal(repr(x)).normalize()
    _, digits, exponent = number.as_tuple()
    zeros = int(exponent)
    if zeros > 2 and len(digits) + zeros > _MOST_PLAIN_DIGITS:
        return f"{number.scaleb(-zeros)}e{zeros}"
    return f"{number:e}" if number.adjusted() < _LEAST_PLAIN_POWER else f"{number:f}"


def quoted_if_needed(text: str) -> str:
    """A field of a CSV file."""
    needed = any(mark in text for mark in ',"\n\r')
    return '"' + text.replace('"', '""') + '"' if needed else text


def written_cells(column: Vector, na: str) -> list[str]:
    """A column's fields."""
    if isinstance(column, DateTime):
        texts = [f"{text}Z".replace(" ", "T") for text in column.printed_texts(with_time=True)]
    elif column.type == "double" and column.r_class != ("Date",):
        texts = [
            _number(x) for x in np.nan_to_num(column.values, posinf=np.inf, neginf=-np.inf).tolist()
        ]
    else:
        texts = [quoted_if_needed(text or "") for text in column.texts()]
    return [na if absent else text for text, absent in zip(texts, column.missing())]
