"""`summary` of data frames and matrices: a table of text, with a column for each variable."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import column_at, column_names
from rlike.base.registry import r_method
from rlike.base.summaries.generic import summary
from rlike.base.summaries.vectors import list_summary, summary_digits, summary_texts
from rlike.base.text.format import aligned
from rlike.base.values.array import Array, Table
from rlike.base.values.date import Difftime
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList
from rlike.base.values.vector import Vector
from rlike.formatting.width import display_width, pad_both, pad_right, widest

# R rounds a column's statistics to this many digits before it formats them.
_WORKING_DIGITS = 12

Block = tuple[str, list[str]]


def _vector_block(name: str, x: Vector, maxsum: int, digits: int, **options: Any) -> Block:
    options = {} if isinstance(x, Factor) else options
    result = summary(x, maxsum=maxsum, digits=_WORKING_DIGITS, **options)
    texts = summary_texts(result, digits)
    if isinstance(x, Difftime):
        texts[:6] = [f"{text} {x.units}" for text in texts[:6]]
    labels = aligned(result.names or [], "left")
    indent = int(widest(labels) - display_width(name) / 2)
    return " " * indent + name, [f"{label}:{text}  " for label, text in zip(labels, texts)]


def _side_by_side(name: str, parts: list[Block]) -> Block:
    """The one block of a matrix or a list in a frame."""
    height = max((len(cells) for _, cells in parts), default=0)
    width = widest(cell for _, cells in parts for cell in cells)
    headers, columns = [], []
    for header, cells in parts:
        headers.append(pad_both(f"{name}.{header.lstrip()}", width))
        columns.append([pad_right(cell, width) for cell in cells + ["NA"] * (height - len(cells))])
    return "  ".join(headers), list(map("  ".join, zip(*columns)))


def _matrix_blocks(x: Array, **options: Any) -> list[Block]:
    names = x.names_along(1) or [f"V{j + 1}" for j in range(x.values.shape[1])]
    columns = (Vector(values, x.type) for values in x.values.T)
    return [_vector_block(name, column, **options) for name, column in zip(names, columns)]


def _block(name: str, x: Any, **options: Any) -> Block:
    if isinstance(x, Array):
        # R leaves a matrix column's statistics as it rounded them, whatever `digits` is.
        return _side_by_side(name, _matrix_blocks(x, **options | {"digits": _WORKING_DIGITS}))
    if isinstance(x, RList):
        described = list_summary(x)
        titles = described.names_along(1) or []
        return _side_by_side(name, list(zip(titles, described.values.T.tolist())))
    return _vector_block(name, x, **options)


def _as_table(blocks: list[Block]) -> Table:
    height = max((len(cells) for _, cells in blocks), default=0)
    texts = np.full((height, len(blocks)), None, object)
    for j, (_, cells) in enumerate(blocks):
        texts[: len(cells), j] = cells
    return Table(texts, "character", ([""] * height, [header for header, _ in blocks]))


@r_method(summary, pd.DataFrame)
def _frame_summary(
    object: Any, maxsum: int = 7, digits: int | None = None, *, quantile_type: int = 7
) -> Table:
    options = {"maxsum": maxsum, "digits": summary_digits(digits), "quantile_type": quantile_type}
    names = enumerate(column_names(object))
    return _as_table([_block(name, column_at(object, j), **options) for j, name in names])


@r_method(summary, Array)
def _array_summary(object: Array, *, digits: int | None = None, quantile_type: int = 7) -> Any:
    if object.values.ndim != 2:
        return summary(object.to_vector(), digits=digits, quantile_type=quantile_type)
    digits = summary_digits(digits)
    return _as_table(_matrix_blocks(object, maxsum=7, digits=digits, quantile_type=quantile_type))
