"""Checks of the arguments that many base functions share."""

from typing import Any

from rlike.base.values.conversion import as_vector
from rlike.base.values.scalars import MAX_INTEGER, NUMBERS
from rlike.base.values.storage import convert
from rlike.errors import LimitError, RValueError, warn


def checked_size(size: float) -> int:
    """The number of elements of a result that is about to be made."""
    if size > MAX_INTEGER:
        raise LimitError(f"the result would have {size:.4g} elements; the limit is {MAX_INTEGER}")
    return int(size)


def as_count(x: Any, name: str) -> int:
    """A length or an extent. As in R, a fraction is cut off."""
    if type(x) not in NUMBERS:
        vector = as_vector(x)
        if len(vector) > 1:
            warn(f"first element used of '{name}' argument")
        x = convert(vector.values[:1], vector.type, "double")[0] if len(vector) else -1
    if not 0 <= x < float("inf"):
        raise RValueError(f"invalid '{name}' argument")
    return checked_size(x)
