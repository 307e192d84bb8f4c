"""Making data frames: `data.frame` and `as.data.frame`."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import take_rows
from rlike.base.frames.frame import (
    Frame,
    as_frame,
    column_names,
    distinct_row_names,
    frame_of_arrays,
    has_automatic_row_names,
    kept_arrays,
    new_frame,
    row_labels,
)
from rlike.base.functions.shape import frame_index
from rlike.base.language.calls import argument_label, dots_nodes
from rlike.base.language.source import literal
from rlike.base.registry import Named, as_r, dots, generic, method_for, r_function, r_method
from rlike.base.values.array import Array, AsIsArray, Table
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.labels import label_texts, unique_names
from rlike.base.values.lists import AsIsList, Record, RList, list_pairs
from rlike.base.values.scalars import NA
from rlike.base.values.series import TimeSeries
from rlike.base.values.storage import text_array
from rlike.base.values.subscripts import single
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.syntax.deparse import deparse_lines, label
from rlike.syntax.grammar import is_syntactic
from rlike.syntax.tree import Argument, Call, Constant, Name, Node, Number

Columns = list[tuple[str, Any]]
_MOST_SPELLED = 30  # more values than fit on a line


def syntactic_names(names: list[Any], unique: bool = False) -> list[str]:
    """R's `make.names`. Names that needed no change keep theirs when repeats are numbered."""
    made = [_syntactic("NA" if name is None else name) for name in names]
    if unique:
        order = sorted(range(len(made)), key=lambda i: made[i] != names[i])
        for i, name in zip(order, unique_names([made[i] for i in order])):
            made[i] = name
    return made


def _syntactic(name: str) -> str:
    prefix = "" if re.match(r"[^\W\d_]|\.(?!\d)", name) else "X"
    name = prefix + re.sub(r"[^\w.]", ".", name)
    return name if is_syntactic(name) else name + "."


@r_function("make.names")
def make_names(names: Any, unique: bool = False) -> Vector:
    """R's `make.names`.

    >>> make_names(c("Life Exp", "2nd"))
    [1] "Life.Exp" "X2nd"
    """
    return Vector(syntactic_names(as_texts(names), unique), "character")


def _spread(x: Any) -> tuple[Columns, np.ndarray | None]:
    """The columns that one argument contributes, and its row names if it has any."""
    if x is None:
        return [], None
    if isinstance(x, AsIsArray | AsIsList):
        return [("", x)], x.dimnames[0] if isinstance(x, Array) else None
    if isinstance(x, Table | RList | Record):
        x = as_data_frame(x, check_names=False) if isinstance(x, RList) else as_data_frame(x)
    if isinstance(x, pd.DataFrame):
        names = column_names(x)
        columns = list(zip(names, kept_arrays(x, range(len(names)))))
        return columns, None if has_automatic_row_names(x) else row_labels(x)
    if isinstance(x, Array) and x.values.ndim == 2:
        if x.r_class and method_for(as_data_frame, type(x)) is not _matrix_as_frame:
            return [("", x)], None
        names = x.names_along(1) or [""] * x.values.shape[1]
        columns = [(name, Vector(values, x.type)) for name, values in zip(names, x.values.T)]
        return columns, x.dimnames[0]
    if isinstance(x, Array) and x.values.ndim > 2:
        raise RTypeError("an array of more than two dimensions cannot become a data frame")
    vector = as_vector(x)
    return [("", vector)], vector.labels


def _usable(labels: np.ndarray | None) -> bool:
    return labels is not None and pd.Index(labels).is_unique and any(labels) and None not in labels


def _with_factors(columns: Columns, wanted: bool) -> Columns:
    return [
        (name, to_factor(x) if wanted and type(x) is Vector and x.type == "character" else x)
        for name, x in columns
    ]


def bind_columns(
    pairs: Columns, written: Callable[[int], str], stringsAsFactors: bool = False
) -> tuple[Columns, np.ndarray | None]:
    """The recycled columns of R's `data.frame`, and its row names.

    `written(i)` gives the source text of argument i, for a column that has no name. The columns of
    a frame come as `KeptColumn`.
    """
    columns: Columns = []
    candidates, lengths = [], []
    for position, (tag, value) in enumerate(pairs):
        own, labels = _spread(as_r(value))
        if not isinstance(value, pd.DataFrame):  # a frame's text stays text
            own = _with_factors(own, stringsAsFactors)
        candidates.append(labels)
        lengths.append(len(own[0][1]) if own else len(value) if np.ndim(value) == 2 else 0)
        for i, (name, column) in enumerate(own, 1):
            if len(own) > 1:
                name = f"{tag}.{name or i}" if tag else name or str(i)
            columns.append((name or tag or written(position), column))
    rows = max(lengths, default=0)
    if any(n != rows and (not n or rows % n) for n in lengths):
        counts = ", ".join(map(str, dict.fromkeys(lengths)))
        raise RValueError(f"arguments imply differing number of rows: {counts}")
    recycled = [
        (n, x if len(x) == rows else take_rows(as_r(x), np.arange(rows) % len(x)))
        for n, x in columns
    ]
    full = (x for x in candidates if x is not None and len(x) == rows)
    return recycled, next(filter(_usable, full), None)


def _finished(columns: Columns, labels: Any, row_names: Any, check_names: bool = False) -> Any:
    if check_names:
        names = syntactic_names([name for name, _ in columns], unique=True)
        columns = [(name, column) for name, (_, column) in zip(names, columns)]
    is_single = row_names is not ... and len(as_vector(row_names)) == 1
    if is_single and columns and len(columns[0][1]) != 1:  # it names the column that holds them
        position = single(row_names, len(columns), text_array(name for name, _ in columns))
        row_names = columns.pop(position)[1]
    frame = new_frame(columns, labels if row_names is ... else None)
    if row_names is not ... and row_names is not None:
        frame.index = frame_index(row_names, len(frame) if columns else len(as_vector(row_names)))
    return frame


@r_function("data.frame")
def data_frame(
    *values: Any,
    row_names: Any = ...,
    check_names: bool = True,
    stringsAsFactors: bool = False,
    **named: Any,
) -> pd.DataFrame:
    """R's `data.frame`. Short columns are recycled, and matrices and frames are spread out.

    >>> data_frame(x=c(1.5, 2), g="a")
        x g
    1 1.5 a
    2 2.0 a
    """
    pairs = dots(values, named)
    written = cache(dots_nodes)  # reading the caller's source is slow, and seldom needed
    columns, labels = bind_columns(pairs, lambda i: label(written()[i]), stringsAsFactors)
    return _finished(columns, labels, row_names, check_names)


@generic("as.data.frame")
def as_data_frame(
    x: Any, row_names: Any = ..., stringsAsFactors: bool = False, **options: Any
) -> pd.DataFrame:
    """R's `as.data.frame`: of a vector, a matrix, a table, a list or another frame.

    >>> as_data_frame(dict(a=c(1, 2)))
      a
    1 1
    2 2
    """
    if options:
        raise RTypeError(f"as.data.frame(): unused or unsupported argument '{next(iter(options))}'")
    if x is None:
        return new_frame({})
    if not isinstance(x, Vector):
        return as_data_frame(as_frame(x, "x"), row_names, stringsAsFactors)
    labels = x.labels if _usable(x.labels) else None
    name = "x" if isinstance(x, TimeSeries) else argument_label("x")
    return _finished(_with_factors([(name, x)], stringsAsFactors), labels, row_names)


@r_method(as_data_frame, pd.DataFrame)
def _frame_as_frame(x: Any, row_names: Any = ..., stringsAsFactors: bool = False) -> Any:
    # As in R, a frame's text columns stay text.
    arrays = kept_arrays(x, range(x.shape[1]))
    index = pd.RangeIndex(len(x)) if has_automatic_row_names(x) else x.index
    index = index if row_names is ... or row_names is None else frame_index(row_names, len(x))
    return frame_of_arrays(column_names(x), arrays, index, Frame)


@r_method(as_data_frame, RList)
def _list_as_frame(
    x: RList, row_names: Any = ..., stringsAsFactors: bool = False, check_names: bool = True
) -> Any:
    pairs = [("NA" if name is None else name, item) for name, item in list_pairs(x)]
    columns, labels = bind_columns(pairs, lambda i: spelled_value(pairs[i][1]), stringsAsFactors)
    return _finished(columns, labels, row_names, check_names)


def spelled_value(x: Any) -> str:
    """The first line of a vector as R code, which names a column that has no other name."""
    x = as_r(x)
    if type(x) is not Vector or x.attrs or not len(x):
        raise UnsupportedError("R would name this column after its whole value; give it a name")
    if x.type == "integer" and x.labels is None and len(x) > 1 and (np.diff(x.values) == 1).all():
        return f"{x.values[0]}:{x.values[-1]}"
    first = x.take(np.arange(min(len(x), _MOST_SPELLED)))
    items = [_literal(first.scalar_at(i), x.type) for i in range(len(first))]
    if len(x) == 1 and x.labels is None:
        return label(items[0])
    arguments = map(Argument, [name or None for name in first.names or [""] * len(first)], items)
    return deparse_lines(Call(Name("c"), tuple(arguments)))[0]


def _literal(item: Any, type: str) -> Node:
    if type == "integer" and item is not NA:
        return Number(item, "L")
    return literal(item) or Constant(as_texts(item)[0] or "NA")


@r_method(as_data_frame, Array)
def _matrix_as_frame(x: Array, row_names: Any = ..., stringsAsFactors: bool = False) -> Any:
    if x.values.ndim == 1:
        return method_for(as_data_frame, object)(x.to_vector(), row_names, stringsAsFactors)
    columns, labels = _spread(Array(x.values, x.type, x.dimnames))
    columns = [(name or f"V{i}", column) for i, (name, column) in enumerate(columns, 1)]
    if labels is not None and not _usable(labels):
        labels = distinct_row_names(text_array(syntactic_names(label_texts(labels).tolist())))
    return _finished(_with_factors(columns, stringsAsFactors), labels, row_names)


@r_method(as_data_frame, Table)
def _table_as_frame(
    x: Table, row_names: Any = ..., stringsAsFactors: bool = True, responseName: str = "Freq"
) -> Any:
    shape = x.values.shape
    columns: Columns = []
    for axis, codes in enumerate(np.unravel_index(np.arange(x.values.size), shape, order="F")):
        levels = x.names_along(axis) or [chr(ord("A") + i) for i in range(shape[axis])]
        numbers, distinct = pd.factorize(text_array(levels), use_na_sentinel=False)
        factor = Factor.from_codes(
            numbers[codes], [x if isinstance(x, str) else None for x in distinct]
        )
        name = (x.axis_names[axis] if x.axis_names else "") or f"Var{axis + 1}"
        columns.append((name, factor if stringsAsFactors else Vector(factor.texts(), "character")))
    return _finished([*columns, (responseName, Vector(x.flat, x.type))], None, row_names, True)


def as_frame_named(x: Any, name: str) -> Any:
    """An argument as a frame, where a lone vector takes the parameter's name, as it does in R."""
    if isinstance(x, pd.DataFrame):
        return x
    lone = isinstance(as_r(x), Vector)
    return data_frame(Named(name, x), check_names=False) if lone else as_data_frame(x)


@r_function("as.data.frame.matrix")
def as_data_frame_matrix(x: Any) -> Any:
    """R's `as.data.frame.matrix`: a two-way table as a frame of the same shape.

    >>> as_data_frame_matrix(table(c("a", "a"), c("u", "v")))
      u v
    a 1 1
    """
    x = as_r(x)
    if not isinstance(x, Array) or x.values.ndim != 2:
        raise RTypeError("'x' must be a matrix or a two-way table")
    return _matrix_as_frame(x)
