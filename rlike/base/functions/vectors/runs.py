"""Counting values, runs and combinations."""

import itertools
import math
from typing import Any

import numpy as np

from rlike.base.functions.apply.calling import looped_function
from rlike.base.functions.apply.simplification import simplified
from rlike.base.functions.arguments import as_count, checked_size
from rlike.base.functions.combine import list_of
from rlike.base.functions.shape import length
from rlike.base.functions.vectors.sequences import rep
from rlike.base.protocol import extract, render
from rlike.base.registry import as_r, r_function
from rlike.base.summaries.first_values import Style
from rlike.base.summaries.structure import structure_lines
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.expression import refuse_expression
from rlike.base.values.lists import RList, list_names
from rlike.base.values.storage import convert
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.settings import settings


@r_function("tabulate")
def tabulate(bin: Any, nbins: Any = ...) -> Vector:
    """R's `tabulate`: how often each of 1, 2, ... occurs.

    >>> tabulate(c(1, 3, 3))
    [1] 1 0 2
    """
    x = as_vector(bin)
    if x.type not in ("integer", "double"):
        raise RTypeError("'bin' must be numeric or a factor")
    values = np.nan_to_num(convert(x.values, x.type, "integer")).astype(np.int64)
    count = values.max(initial=1) if nbins is ... else as_count(nbins, "nbins")
    return Vector(np.bincount(values[(values > 0) & (values <= count)] - 1, minlength=count))


@r_function("lengths")
def lengths(x: Any, use_names: bool = True) -> Any:
    """R's `lengths`: the length of each element of a list.

    >>> lengths(dict(a=c(1, 2)))
    a
    2
    """
    if isinstance(x := as_r(x), Array):
        return Array(
            np.ones(x.shape, int), "integer", x.dimnames if use_names else None, x.axis_names
        )
    refuse_expression(x, "lengths")
    items = list_of(x)
    return Vector([*map(length, items)], "integer", list_names(items) if use_names else None)


@r_function("combn")
def combn(x: Any, m: Any, FUN: Any = None, simplify: bool = True, **kwargs: Any) -> Any:
    """R's `combn`: every choice of `m` elements, one in each column.

    >>> combn(3, 2)
         [,1] [,2] [,3]
    [1,]    1    1    2
    [2,]    2    3    3
    """
    x, size = as_r(x), as_count(m, "m")
    if length(x) == 1 and getattr(x, "type", None) in ("integer", "double") and x.item() % 1 == 0:
        x = Vector(np.arange(1, as_count(x, "x") + 1))
    if kwargs and FUN is None:
        raise RTypeError(f"combn(): unused argument '{next(iter(kwargs))}'")
    if length(x) < size:
        raise RValueError("n < m")
    count = math.comb(length(x), size)
    cells = itertools.chain.from_iterable(itertools.combinations(range(length(x)), size))
    choices = np.fromiter(cells, np.int64, checked_size(count * size)).reshape(count, size)
    if FUN is None and simplify and not isinstance(x, RList):
        vector = as_vector(x)
        if vector.is_coded:
            raise UnsupportedError(
                f"a matrix of {vector.r_class[0]}s is not supported; use as_character()"
            )
        return Array(vector.values[choices.T], vector.type)
    results = [extract(x, (choice + 1,)) for choice in choices]
    results = results if FUN is None else [*map(looped_function(FUN, "x[a]", (), kwargs), results)]
    if not simplify:
        return RList(results)
    joined = simplified(RList(results), higher=True)
    return Array(joined.values, joined.type) if type(joined) is Vector else joined


class RunLengths(RList):
    """What `rle` gives."""

    __slots__ = ()
    r_class = ("rle",)


@render.register(RunLengths)
def _run_lines(x: RunLengths) -> list[str]:
    style, lines = Style(digits=settings.digits), ["Run Length Encoding"]
    for name in ("lengths", "values"):
        first, *rest = structure_lines(x[name], style)
        lines += [f"  {name:7}:{first}", *rest]
    return lines


@r_function("rle")
def rle(x: Any) -> RunLengths:
    """R's `rle`: the lengths and values of runs. Each NA is a run of its own.

    >>> rle(c(7, 7, 8)).lengths
    [1] 2 1
    """
    vector = as_r(x)
    if not isinstance(vector, Vector) or vector.r_class:
        raise RTypeError("'x' must be a vector of an atomic type")
    changes = (vector[1:] != vector[:-1]).values != 0
    ends = np.flatnonzero(np.append(changes, len(vector) > 0))
    following = None if vector.names is None else np.array([*vector.names, ""], object)[ends + 1]
    return RunLengths(
        [Vector(np.diff(ends, prepend=-1), names=following), vector.take(ends)],
        ["lengths", "values"],
    )


@r_function("inverse.rle")
def inverse_rle(x: Any) -> Vector:
    """R's `inverse.rle`.

    >>> inverse_rle(rle(c(7, 7, 8)))
    [1] 7 7 8
    """
    runs = list_of(x)
    return rep(runs["values"], runs["lengths"])
