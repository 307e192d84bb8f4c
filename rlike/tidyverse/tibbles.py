"""Making tibbles, and moving row names into a column and back."""

from itertools import takewhile
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.construction import as_data_frame
from rlike.base.frames.frame import (
    Tibble,
    column_names,
    frame_columns,
    new_frame,
    row_labels,
)
from rlike.base.functions.arguments import as_count
from rlike.base.functions.shape import frame_index
from rlike.base.language.calls import dots_nodes
from rlike.base.language.evaluation import Quoted, evaluate
from rlike.base.language.scope import Scope
from rlike.base.protocol import to_column
from rlike.base.registry import IN_ORDER, as_r, dots, match_arg, r_function
from rlike.base.values.array import Array, Table
from rlike.base.values.labels import label_texts
from rlike.base.values.lists import RList, list_names, list_pairs
from rlike.base.values.vector import Vector
from rlike.errors import RNameError, RTypeError, RValueError
from rlike.formulas.formula import is_formula, to_formula
from rlike.syntax.deparse import label
from rlike.tidyverse.combining import as_column, combine_strictly, common_size, of_size
from rlike.tidyverse.frames import (
    column_arrays,
    first_repeat,
    repaired_names,
    result_frame,
    verb_frame,
)


def checked_names(names: list[str], repair: str = "check_unique") -> list[str]:
    """Column names after one of tibble's kinds of `.name_repair`."""
    repair = match_arg(repair, ("check_unique", "unique", "minimal"), ".name_repair")
    if repair != "check_unique":
        return repaired_names(names) if repair == "unique" else names
    if not all(names):
        raise RValueError(f"Column {names.index('') + 1} must be named.")
    if repeated := first_repeat(names):
        raise RValueError(f"Column name `{repeated}` must not be duplicated.")
    return names


def new_tibble(pairs: list[tuple[str, Any]], repair: str = "check_unique", rows: int = 0) -> Any:
    """A tibble of values, where those of length one are recycled."""
    names = checked_names([name for name, _ in pairs], repair)
    columns = [as_column(value, name) for name, value in pairs]
    size = common_size([len(column) for column in columns]) if columns else rows
    return new_frame(
        [(name, of_size(column, size, name)) for name, column in zip(names, columns)],
        kind=Tibble,
        rows=size,
    )


@r_function("tibble", package="tibble", quoted=(IN_ORDER,))
def tibble(
    *values: Any, _rows: int | None = None, _name_repair: str = "check_unique", **named: Any
) -> pd.DataFrame:
    """tibble's `tibble`. Only single values are recycled. A `quo` sees the columns before it.

    >>> tibble(x=c(1.5, 20), y=2, z=quo("x * y"))
    # A tibble: 2 × 3
          x     y     z
      <dbl> <dbl> <dbl>
    1   1.5     2     3
    2  20       2    40
    """
    rows = None if _rows is None else as_count(_rows, ".rows")
    return new_tibble(columns_in_order(dots(values, named), rows), _name_repair, rows or 0)


def columns_in_order(arguments: list[tuple[str, Any]], rows: int | None = None) -> Any:
    """The names and values of the columns that `tibble`'s arguments define."""
    pairs: list[tuple[str, Any]] = []
    for position, (name, given) in enumerate(arguments):
        value = given
        if isinstance(given, Quoted):
            value = evaluate(given.node, Scope(dict(pairs), given.scope))
        if not name and isinstance(value, pd.DataFrame):
            pairs += frame_columns(value)
        elif value is not None:
            name = name or label(
                given.node if isinstance(given, Quoted) else dots_nodes()[position]
            )
            pairs.append((name, as_column(value, name)))
        size = common_size([len(column) for _, column in pairs]) if rows is None else rows
        pairs = [(own, of_size(column, size, own)) for own, column in pairs]
    return pairs


@r_function("as_tibble", package="tibble")
def as_tibble(
    x: Any, *, rownames: str | None = None, _name_repair: str = "check_unique"
) -> pd.DataFrame:
    """tibble's `as_tibble`. Row names are dropped, unless `rownames` names a column for them.

    >>> as_tibble(data("mtcars").r[1:2, 1:2], rownames="car")
    # A tibble: 2 × 3
      car             mpg   cyl
      <chr>         <dbl> <dbl>
    1 Mazda RX4        21     6
    2 Mazda RX4 Wag    21     6
    """
    x = as_r(x)
    if isinstance(x, Table):
        cells = frame_columns(as_data_frame(x, stringsAsFactors=False))
        names = [*(x.axis_names or [""] * x.values.ndim), "n"]
        x = new_frame((name, column) for name, (_, column) in zip(names, cells))
    elif isinstance(x, Array):
        x = as_data_frame(x)
    elif x is None or isinstance(x, RList | Vector):
        pairs = [("value", x)] if isinstance(x, Vector) else list_pairs(x or RList())
        x = new_tibble([pair for pair in pairs if pair[1] is not None], _name_repair)
    if not isinstance(x, pd.DataFrame) or not isinstance(rownames, str | None):
        raise RTypeError(
            "as_tibble() takes a frame, matrix, list or vector, and a name as `rownames`"
        )
    labels = [(rownames, _row_names(x))] if rownames else []
    return new_tibble([*labels, *frame_columns(x)], _name_repair, len(x))


@r_function("enframe", package="tibble")
def enframe(x: Any, name: str | None = "name", value: str = "value") -> Any:
    """tibble's `enframe`: a vector's names, or else its positions, beside its values.

    >>> enframe(c(a=1.5))
    # A tibble: 1 × 2
      name  value
      <chr> <dbl>
    1 a       1.5
    """
    column = as_column(x, "x")
    names = list_names(column) if isinstance(column, RList) else column.names
    keys = Vector(np.arange(1, len(column) + 1)) if names is None else Vector(names, "character")
    values = RList(column) if isinstance(column, RList) else column
    return new_tibble([*([(name, keys)] if name else []), (value, values)])


def _row_names(frame: Any) -> Vector:
    return Vector(label_texts(row_labels(frame)), "character")


@r_function("is_tibble", package="tibble")
def is_tibble(x: Any) -> bool:
    """tibble's `is_tibble`.

    >>> is_tibble(data("penguins"))
    True
    """
    return isinstance(x, Tibble)


@r_function("rownames_to_column", package="tibble")
def rownames_to_column(_data: Any, var: str = "rowname") -> Any:
    """tibble's `rownames_to_column`.

    >>> rownames_to_column(data_frame(x=c(u=1)))
      rowname x
    1       u 1
    """
    return _led_by(frame := verb_frame(_data), var, _row_names(frame))


@r_function("rowid_to_column", package="tibble")
def rowid_to_column(_data: Any, var: str = "rowid") -> Any:
    """tibble's `rowid_to_column`: number the rows, in place of their names.

    >>> rowid_to_column(data_frame(x=c(u=5)))
      rowid x
    1     1 5
    """
    return _led_by(frame := verb_frame(_data), var, Vector(np.arange(1, len(frame) + 1)))


def _led_by(frame: Any, name: str, column: Vector) -> Any:
    checked_names([name, *column_names(frame)])
    arrays = {name: to_column(column), **column_arrays(frame)}
    return result_frame(frame, arrays, pd.RangeIndex(len(frame)))


@r_function("column_to_rownames", package="tibble")
def column_to_rownames(_data: Any, var: str = "rowname") -> Any:
    """tibble's `column_to_rownames`, which gives a plain data frame.

    >>> column_to_rownames(tibble(id="u", x=1), "id")
      x
    u 1
    """
    arrays = column_arrays(verb_frame(_data))
    if var not in arrays:
        raise RNameError(f"Can't find column `{var}` in `.data`.")
    labels = arrays.pop(var)
    return result_frame(None, arrays, frame_index(labels, len(labels)))


@r_function("tribble", package="tibble")
def tribble(*values: Any) -> Any:
    """tibble's `tribble`: the names as one-sided formulas, and then the cells row by row.

    >>> tribble("~x", "~y", 1, 2, 3, 4)
    # A tibble: 2 × 2
          x     y
      <dbl> <dbl>
    1     1     2
    2     3     4
    """
    headers = list(takewhile(lambda x: is_formula(x) and to_formula(x).response is None, values))
    names = [label(to_formula(header).right).strip("`") for header in headers]
    cells = values[len(names) :]
    if not names or len(cells) % len(names):
        raise RValueError(f"Data must be rectangular: {len(cells)} cells, {len(names)} columns.")
    columns = ([as_column(x, name) for x in cells[i :: len(names)]] for i, name in enumerate(names))
    return new_tibble(
        [
            (name, combine_strictly(own, name) if all(len(x) == 1 for x in own) else RList(own))
            for name, own in zip(names, columns)
        ]
    )
