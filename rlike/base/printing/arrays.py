"""The printed form of matrices, arrays and tables."""

import math
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.printing.cells import cell_texts, counted, name_texts, omitted
from rlike.base.printing.lists import attribute_lines
from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import render
from rlike.base.values.array import Array, Table
from rlike.base.values.storage import missing, text_array
from rlike.formatting.extremes import deciding_values
from rlike.formatting.grid import Column, grid_lines
from rlike.formatting.numbers import number_style, write_numbers
from rlike.formatting.width import justified, widest
from rlike.settings import settings


class _Style(NamedTuple):
    """How cells are written, in the order of `print`'s arguments."""

    digits: int | None = None
    quote: bool = False
    na: str | None = None
    gap: int = 1
    right: bool = False


@render.register(Array)
def array_lines(
    x: Array,
    digits: int | None = None,
    quote: bool = True,
    na_print: str | None = None,
    print_gap: int = 1,
    right: bool = False,
    max: int | None = None,
) -> list[str]:
    """R's `print.default` of a matrix or an array."""
    limit = settings.max_print if max is None else int(max)
    style = _Style(digits, quote, na_print, print_gap, right)
    if x.values.ndim == 1:
        title = x.axis_names if x.axis_names and x.dimnames[0] is not None else ()
        lines = [*title, *vector_lines(x.to_vector(), *style, limit)]
    elif x.values.shape == (0, 0):
        lines = ["<0 x 0 matrix>"]
    elif x.values.ndim == 2:
        lines = _matrix_lines(x, limit, style)
        if cut := _cut_from(x.values.shape, limit):
            lines.append(omitted(" and ".join(cut)))
    else:
        lines = _slice_lines(x, limit, style)
    return lines + attribute_lines(x.attrs, digits=digits, quote=quote)


def _matrix_lines(x: Array, limit: int, style: _Style) -> list[str]:
    height, na = len(x.values), style.na
    rows, columns = _shown_extents(x.values.shape, limit)
    row_names, column_names = x.dimnames
    if row_names is None:
        label_width = len(str(height + 1)) + 3
        labels = [f"[{i + 1},]".rjust(label_width) for i in range(rows)]
    else:
        labels = name_texts(row_names[:rows], na)
        label_width = 0 if rows == height else _widest_name(row_names, na)
    headers = (
        [f"[,{j + 1}]" for j in range(columns)]
        if column_names is None
        else name_texts(column_names[:columns], na)
    )
    left = x.type == "character" and not style.right
    grid = []
    for header, values in zip(headers, x.values.T):
        cells, cell_width = _column_cells(values, rows, x.type, style)
        if x.type == "character" and column_names is None:
            header = header.ljust(max(cell_width, widest(cells)))  # even over right-justified text
        grid.append(Column(header, cells, left, cell_width))
    titles = x.axis_names or (None, None)
    return grid_lines(labels, grid, style.gap, titles[0], titles[1], label_width)


def _shown_extents(shape: tuple[int, ...], limit: int) -> tuple[int, int]:
    """The rows and columns that `max.print` lets through."""
    height, width = shape
    return min(height, max(limit // width, 1)) if width else height, min(width, limit)


def _cut_from(shape: tuple[int, ...], limit: int) -> list[str]:
    extents = zip(shape, _shown_extents(shape, limit), ("row", "column"))
    return [counted(whole - shown, what) for whole, shown, what in extents if shown < whole]


def _widest_name(labels: np.ndarray, na: str | None) -> int:
    return widest(name_texts(labels if labels.dtype.kind == "O" else labels.max(keepdims=True), na))


def _column_cells(values: np.ndarray, rows: int, type: str, style: _Style) -> tuple[list[str], int]:
    """The first rows of a column, in the layout of all, and the width that the others need."""
    digits, quote, na = style.digits, style.quote, style.na
    if type == "double":
        na = "NA" if na is None else na
        layout = number_style(deciding_values(values, digits), digits, na=na)
        return write_numbers(values[:rows].tolist(), layout, na), layout.width
    cells = cell_texts(values[:rows], type, digits, quote, na)
    if rows == len(values):
        return cells, 0
    absent = missing(values)
    known = values[~absent]
    if type == "character":
        known = pd.unique(known)
    elif len(known):
        known = known[[known.argmin(), known.argmax()]]
    widest_values = np.concatenate([known, values[absent][:1]])
    return cells, widest(cell_texts(widest_values, type, digits, quote, na))


def _slice_lines(x: Array, limit: int, style: _Style) -> list[str]:
    shape = x.values.shape
    slices, size = math.prod(shape[2:]), shape[0] * shape[1]
    if not slices:
        empty = Array(np.full(shape[:2], "", object), "character", x.dimnames[:2])
        outline = _matrix_lines(empty, limit, _Style())
        return [f"<{' x '.join(map(str, shape))} array of {x.type}>", *map(str.rstrip, outline), ""]
    shown = min(slices, math.ceil(limit / size)) if size else slices
    lines = []
    for number in range(shown):
        index: Any = np.unravel_index(number, shape[2:], order="F")
        places = [_place(x, axis, int(i)) for axis, i in enumerate(index, 2)]
        page = Array(
            x.values[:, :, *index], x.type, x.dimnames[:2], x.axis_names and x.axis_names[:2]
        )
        room = limit - number * size
        lines += [", , " + ", ".join(places), "", *_matrix_lines(page, room, style), ""]
    cut = [counted(slices - shown, "slice")] if shown < slices else _cut_from(shape[:2], room)
    return [*lines, omitted(" ".join(cut)) + " "] if cut else lines


def _place(x: Array, axis: int, position: int) -> str:
    labels = x.dimnames[axis]
    if labels is None:
        return str(position + 1)
    name = name_texts(labels[position : position + 1])[0].replace("<NA>", "NA")
    return f"{x.axis_names[axis]} = {name}" if x.axis_names else name


@render.register(Table)
def table_lines(
    x: Array,
    digits: int | None = None,
    quote: bool = False,
    na_print: str = "",
    zero_print: str = "0",
    right: bool | None = None,
) -> list[str]:
    """R's `print.table`: all the cells share one layout."""
    if not x.values.size:
        extent = " x ".join(map(str, x.values.shape))
        return [f"< table of extent {extent} >"]
    written = cell_texts(x.flat, x.type, digits)
    cells = text_array(written if x.type == "character" else justified(written))
    if x.type != "character" and zero_print != "0":
        cells[x.flat == 0] = zero_print
    cells[x.missing().ravel(order="F")] = na_print
    texts = Array(cells.reshape(x.values.shape, order="F"), "character", x.dimnames, x.axis_names)
    return array_lines(
        texts, quote=quote, right=x.type in ("integer", "double") if right is None else right
    )
