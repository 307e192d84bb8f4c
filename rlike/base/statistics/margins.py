"""The margins of tables: sums, proportions and `addmargins`."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.maths.reductions import sum as total
from rlike.base.language.calls import argument_label
from rlike.base.printing.console import write_lines
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_atomic, as_doubles, as_number, as_texts, as_vector
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.numerics.summation import sum_of


def _as_array(x: Any, name: str) -> Array:
    if not isinstance(x := as_r(x), Array):
        raise RTypeError(f"'{name}' is not an array")
    return x


def axis_numbers(x: Array, margin: Any) -> list[int]:
    """Axes, given by their names or by numbers from 1, as numbers from 0."""
    margin = as_vector(margin)
    if margin.type == "character":
        titles = list(x.axis_names or ())
        if not set(as_texts(margin)) <= set(titles):
            raise RValueError("not all elements of 'MARGIN' are names of dimensions")
        return [titles.index(title) for title in as_texts(margin)]
    if not all(1 <= number <= x.values.ndim for number in margin.values):
        raise RValueError("'MARGIN' does not match dim(X)")
    return [int(number) - 1 for number in margin.values]


def summed_to(x: Array, axes: list[int]) -> Any:
    """The sums over all other axes, with these in the order given."""
    others = [axis for axis in range(x.values.ndim) if axis not in axes]
    values = as_doubles(x).transpose(axes + others)
    cells = values.reshape((*values.shape[: len(axes)], -1), order="F")
    sums = np.apply_along_axis(sum_of, -1, cells) if x.type == "double" else cells.sum(axis=-1)
    titles = x.axis_names and [x.axis_names[axis] for axis in axes]
    result = x.like(x.values, x.dimnames).with_values(
        sums, "integer" if x.type != "double" else None
    )
    return result.with_dimnames([x.dimnames[axis] for axis in axes], titles)


@r_function("margin.table")
def margin_table(x: Any, margin: Any = None) -> Any:
    """R's `margin.table`: a table's sums along the axes in `margin`.

    >>> margin_table(table(a=c(1, 1, 2), b=c(1, 2, 2)), 1)
    a
    1 2
    2 1
    """
    x = _as_array(x, "x")
    axes = axis_numbers(x, margin)
    return summed_to(x, axes) if axes else total(x)


@r_function("marginSums")
def marginSums(x: Any, margin: Any = None) -> Any:
    """R's `marginSums`, which is `margin.table`.

    >>> marginSums(table(c(1, 1, 2)))
    3
    """
    return margin_table(x, margin)


@r_function("prop.table")
def prop_table(x: Any, margin: Any = None) -> Any:
    """R's `prop.table`: each cell as a share of the whole, or of its margin.

    >>> prop_table(table(a=c(1, 1, 1, 2)))
    a
       1    2
    0.75 0.25
    """
    if margin is None:
        x = x if isinstance(x, pd.DataFrame) else as_atomic(x)
        return x / total(x)
    x = _as_array(x, "x")
    axes = sorted(axis_numbers(x, margin))
    shape = [extent if axis in axes else 1 for axis, extent in enumerate(x.values.shape)]
    return x.with_values(as_doubles(x) / summed_to(x, axes).values.reshape(shape))


@r_function("proportions")
def proportions(x: Any, margin: Any = None) -> Any:
    """R's `proportions`, which is `prop.table`.

    >>> proportions(c(1, 3))
    [1] 0.25 0.75
    """
    return prop_table(x, margin)


def _extended(x: Array, axis: int, name: str, function: Callable[..., Any]) -> Array:
    values = as_doubles(x)
    edge = np.apply_along_axis(lambda v: [as_number(function(Vector(v)), "FUN")], axis, values)
    dimnames: list[Any] = list(x.dimnames)
    dimnames[axis] = [*(x.names_along(axis) or [""] * values.shape[axis]), name]
    grown = x.like(x.values, x.dimnames).with_values(np.concatenate([values, edge], axis))
    return grown.with_dimnames(dimnames, x.axis_names)


@r_function("addmargins")
def addmargins(A: Any, margin: Any = None, FUN: Any = None, quiet: bool = False) -> Array:
    """R's `addmargins`. `FUN` is a function, or a dict that names one.

    >>> addmargins(table(a=c(1, 1, 2)))
    a
      1   2 Sum
      2   1   3
    """
    x = _as_array(A, "A")
    axes = list(range(x.values.ndim)) if margin is None else axis_numbers(x, margin)
    name, function = "Sum", total
    if FUN is not None:
        given = as_r(FUN)
        pairs = list_pairs(given) if isinstance(given, RList) else [(argument_label("FUN"), FUN)]
        if len(pairs) != 1 or not pairs[0][0] or not callable(pairs[0][1]):
            raise UnsupportedError("addmargins(): 'FUN' must be one function, or name one")
        name, function = pairs[0]
        if len(axes) > 1 and not quiet:
            titles = x.axis_names or [""] * x.values.ndim
            order = [f"{step}: {titles[axis]}" for step, axis in enumerate(axes, 1)]
            write_lines(["Margins computed over dimensions", "in the following order:", *order])
    for axis in axes:
        x = _extended(x, axis, name, function)
    return x
