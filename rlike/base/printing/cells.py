"""Single values as the text that `print` shows."""

from functools import singledispatch
from typing import Any

import numpy as np

from rlike.base.registry import as_r
from rlike.base.values.conversion import as_vector
from rlike.base.values.lists import RList
from rlike.base.values.storage import convert
from rlike.base.values.vector import Vector
from rlike.formatting.numbers import format_numbers
from rlike.formatting.width import escape_all, justified


def cell_texts(
    values: np.ndarray,
    type: str,
    digits: int | None = None,
    quote: bool = False,
    na: str | None = None,
) -> list[str]:
    """Flat stored values as text. Doubles come in a common layout and width."""
    if na is None:
        na = "<NA>" if type == "character" and not quote else "NA"
    if type == "double":
        return format_numbers(values.tolist(), digits, na=na)
    mark = '"' if quote and type == "character" else ""
    return escape_all(convert(values, type, "character").tolist(), mark, na)


def name_texts(labels: np.ndarray, na: str | None = None) -> list[str]:
    """Names as they are printed."""
    return cell_texts(labels, "character" if labels.dtype.kind == "O" else "integer", na=na)


@singledispatch
def column_texts(x: Any, digits: int | None = None) -> list[str | None]:
    """A column as a data frame shows it: R's `format` method, with None for a missing string."""
    if x.type == "character" or x.is_coded:
        return list(x.texts())
    return [*justified(cell_texts(x.values, x.type, digits))]


@column_texts.register(RList)
def _list_column_texts(x: RList, digits: int | None = None) -> list[str | None]:
    def joined(vector: Vector) -> str:
        return ", ".join((text or "NA").strip() for text in column_texts(vector, digits))

    return ["NULL" if item is None else joined(as_vector(as_r(item))) for item in x]


def omitted(what: str) -> str:
    """The line that ends output cut short by `max.print`."""
    return f" [ reached 'max' / getOption(\"max.print\") -- omitted {what} ]"


def counted(count: int, singular: str, plural: str | None = None) -> str:
    """`1 row`, `2 rows`."""
    return f"{count} {singular if count == 1 else plural or singular + 's'}"
