"""R's `by` and `rowsum`: a function, or the sums, of each group's rows."""

import itertools
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.construction import as_data_frame
from rlike.base.frames.frame import column_names, new_frame
from rlike.base.functions.apply.calling import looped_function
from rlike.base.functions.apply.groups import cell_results
from rlike.base.functions.apply.simplification import is_plain, joined
from rlike.base.functions.combine import list_of
from rlike.base.functions.factors.construction import as_factors
from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.functions.shape import length
from rlike.base.language.calls import argument_label
from rlike.base.protocol import render, render_part
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_vector
from rlike.base.values.factor import to_factor
from rlike.base.values.lists import RList, list_names
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.settings import settings


class ByArray(Array):
    """What `by` gives where each group's result is a single value."""

    __slots__ = ()
    r_class = ("by",)


class ByList(RList):
    """What `by` gives otherwise. `_axes` has each factor's title and levels."""

    __slots__ = ("_axes",)
    r_class = ("by",)
    _axes: list[tuple[str, Any]]


@r_function("by")
def by(data: Any, INDICES: Any, FUN: Any, *args: Any, simplify: bool = True, **kwargs: Any) -> Any:
    """R's `by`: a function of a frame's rows, or of a vector, in each group.

    >>> by(c(1, 2, 5), dict(g=c("a", "a", "a")), sum)
    g: a
    [1] 8
    """
    x, factors = as_r(data), as_factors(INDICES)
    x = as_data_frame(x) if isinstance(x, Array) and x.ndim == 2 else x
    written = "data[x, , drop = FALSE]" if isinstance(x, pd.DataFrame) else "dd[x, ]"
    x = x if isinstance(x, pd.DataFrame) else as_vector(x).with_names(None)
    results = cell_results(x, factors, looped_function(FUN, written, args, kwargs))
    if isinstance(as_r(INDICES), Atomic):
        titles = [argument_label("INDICES")]
    else:
        titles = list_names(list_of(INDICES)) or [""] * len(factors)
    levels = [part.levels for part in factors]
    shape = list(map(len, levels))
    cells = range(np.prod(shape))
    if simplify and all(is_plain(result) and length(result) == 1 for result in results.values()):
        values = joined([results.get(cell, NA) for cell in cells])
        return ByArray(values.values.reshape(shape, order="F"), values.type, levels, titles)
    result = ByList(map(results.get, cells), levels[0] if len(levels) == 1 else None)
    result._axes = list(zip(titles, levels))
    return result


def _group_lines(axes: Any, results: Any, digits: int | None) -> list[str]:
    labels = [[f"{title}: {level}" for level in levels] for title, levels in axes]
    options = {} if digits is None else {"digits": digits}
    lines: list[str] = []
    for heading, result in zip(itertools.product(*labels[::-1]), results):
        lines += ["-" * int(0.75 * settings.width) + " "] * bool(lines)
        lines += [*heading[::-1], *render_part(result, **options)]
    return lines


@render.register(ByArray)
def _array_lines(x: ByArray, digits: int | None = None) -> list[str]:
    axes = [(title, x.names_along(axis)) for axis, title in enumerate(x.axis_names or ())]
    return _group_lines(axes, Vector(x.flat, x.type), digits)


@render.register(ByList)
def _list_lines(x: ByList, digits: int | None = None) -> list[str]:
    return _group_lines(x._axes, x, digits)


@r_function("rowsum")
def rowsum(x: Any, group: Any, *, na_rm: bool = False) -> Any:
    """R's `rowsum`: the column sums of each group's rows.

    >>> rowsum(c(1, 2, 5), c("a", "b", "a"))
      [,1]
    a    6
    b    2
    """
    groups = to_factor(as_vector(group)).without_unused_levels()
    if groups.has_missing():
        raise UnsupportedError("rowsum(): missing values in 'group' are not supported")
    if isinstance(x, pd.DataFrame):
        sums = (as_vector(rowsum(column, groups, na_rm=na_rm)) for column in list_of(x))
        return new_frame(zip(column_names(x), sums), groups.levels)
    values = as_doubles(matrix := as_matrix(x) if np.ndim(x) == 2 else as_matrix(as_vector(x)))
    if len(values) != len(groups):
        raise RValueError("incorrect length for 'group'")
    totals = np.zeros((len(groups.levels), values.shape[1]))
    np.add.at(totals, groups.codes, np.where(np.isnan(values), 0, values) if na_rm else values)
    type = "double" if matrix.type == "double" else "integer"
    return Array(totals, type, (groups.levels, matrix.dimnames[1]))
