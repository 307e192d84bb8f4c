"""Taking and replacing parts of a value."""

import math
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import take_frame
from rlike.base.functions.arguments import as_count
from rlike.base.functions.combine import c, list_of
from rlike.base.functions.series import times_of, with_times
from rlike.base.functions.shape import length, names, setNames
from rlike.base.functions.types.classes import is_atomic
from rlike.base.protocol import assign, assign_element, element, extract
from rlike.base.registry import as_r, generic, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_texts, as_vector, without_class
from rlike.base.values.factor import Factor
from rlike.base.values.lists import Record, RList, list_pairs
from rlike.base.values.scalars import NA
from rlike.base.values.series import TimeMatrix, TimeSeries
from rlike.base.values.vector import Vector
from rlike.errors import RValueError


def _end_positions(x: Any, n: Any, last: bool) -> list[np.ndarray]:
    """The positions from 0, along each axis, of the first or last `n`."""
    has_axes = isinstance(x, pd.DataFrame) or (isinstance(x, Array) and not x.rows_are_elements)
    shape = x.shape if has_axes else (length(x),)
    counts = as_doubles(n, "n").ravel()
    if len(counts) > len(shape) or np.isnan(counts).all():
        raise RValueError("invalid 'n' - must have one number for each dimension, at most")
    along = []
    for extent, count in zip(shape, [*counts, *[np.nan] * len(shape)]):
        size = max(extent + count, 0) if count < 0 else np.fmin(count, extent)
        kept = math.ceil(size) if last else int(size)
        along.append(np.arange(extent - kept, extent) if last else np.arange(kept))
    return along


def _part(x: Any, along: list[np.ndarray]) -> Any:
    if isinstance(x, pd.DataFrame):
        return take_frame(x, along[0], along[1])
    part = extract(x, tuple(positions + 1 for positions in along), False)
    if isinstance(x, TimeSeries | TimeMatrix) and len(part):
        first, last = times_of(x)[along[0][[0, -1]]].tolist()
        return with_times(part, (first, last, x.tsp[2]))
    return part


@generic("head")
def head(x: Any, n: Any = 6) -> Any:
    """R's `head`: the first `n` elements or rows, or all but the last `-n`.

    >>> head(letters, 2)
    [1] "a" "b"
    """
    return _part(x, _end_positions(x, n, last=False))


@generic("tail")
def tail(x: Any, n: Any = 6, keepnums: bool = True) -> Any:
    """R's `tail`: the last `n` elements or rows, or all but the first `-n`.

    >>> tail(letters, 2)
    [1] "y" "z"
    """
    along = _end_positions(x, n, last=True)
    part = _part(x, along)
    if not keepnums or len(along) < 2 or isinstance(x, pd.DataFrame | TimeMatrix):
        return part
    dimnames = list(part.dimnames)
    for axis, pattern in enumerate(("[{},]", "[,{}]")):
        if dimnames[axis] is None and 0 < len(along[axis]) < x.shape[axis]:
            numbers = [pattern.format(i + 1) for i in along[axis]]
            dimnames[axis] = [text.rjust(0 if axis else len(numbers[-1])) for text in numbers]
    for axis in range(2, len(along)):
        if dimnames[axis] is None and 0 < len(along[axis]) < x.shape[axis]:
            dimnames[axis] = [str(i + 1) for i in along[axis]]
    return part.with_dimnames(dimnames, part.axis_names)


@r_function("getElement")
def getElement(object: Any, name: Any) -> Any:
    """R's `object[[name]]`, by name or by position from 1.

    >>> getElement(c(a=1.5, b=2.5), 2)
    2.5
    """
    return element(as_r(object), name if type(name) is tuple else (name,))


def _changeable(x: Any) -> Any:
    x = as_r(x)
    return list_of(x) if isinstance(x, Record) else x


@r_function("[[<-")
def set_element(x: Any, name: Any, value: Any) -> Any:
    """R's `x[[name]] <- value` and `x$name <- value`, on a copy. None removes the element.

    >>> set_element(data_frame(a=1, b=2), "a", None)
      b
    1 2
    """
    return assign_element(as_r(x), name if type(name) is tuple else (name,), value)


@r_function("replace")
def replace(x: Any, list: Any, values: Any) -> Any:
    """R's `x[list] <- values`, on a copy, which may grow or change type.

    A tuple gives a subscript for each axis, where `slice(None)` is an empty one.

    >>> replace(c(1, 2), 4, "z")
    [1] "1" "2" NA  "z"
    """
    return assign(_changeable(x), list if type(list) is tuple else (list,), values)


@r_function("rev")
def rev(x: Any) -> Any:
    """R's `rev`.

    >>> rev(c(1, 2, 3))
    [1] 3 2 1
    """
    return extract(as_r(x), (Vector(np.arange(length(x), 0, -1)),))


@r_function("append")
def append(x: Any, values: Any, after: Any = ...) -> Any:
    """R's `append`.

    >>> append(c(1, 2), 9, after=1)
    [1] 1 9 2
    """
    positions = np.arange(1, length(x) + 1)
    cut = len(positions) if after is ... else int(as_number(after, "after"))
    if not cut:
        return c(values, x)
    before, rest = (extract(as_r(x), (part,)) for part in np.split(positions, [cut]))
    return c(x, values) if cut >= len(positions) else c(before, values, rest)


@r_function("length<-")
def set_length(x: Any, value: Any) -> Any:
    """R's `length(x) <- value`, on a copy: cut, or padded with NA.

    >>> set_length(c(1, 2), 3)
    [1]  1  2 NA
    """
    x, size = as_vector(x) if is_atomic(x) else list_of(x), as_count(value, "value")
    result, own = extract(x, (np.arange(1, size + 1),)), as_texts(names(x))
    return setNames(result, (own + [""] * size)[:size]) if own else result


@r_function("is.na<-")
def set_is_na(x: Any, value: Any) -> Any:
    """R's `is.na(x) <- value`, on a copy: NA at these subscripts.

    >>> set_is_na(c(1, 2), 2)
    [1]  1 NA
    """
    x = as_r(x)
    if isinstance(x, Factor):  # NA itself may be one of its levels
        return x.with_values(replace(without_class(x), value, NA).values, "integer")
    return replace(x, value, NA)


@r_function("modifyList")
def modifyList(x: Any, val: Any) -> Any:
    """R's `modifyList`: `x` with the elements of `val`, where None removes one.

    >>> modifyList(dict(a=1, b=2), dict(b=3)).b
    3
    """
    result = list_of(x)
    for name, value in list_pairs(list_of(val)):
        old = as_r(element(result, (name,)))
        nested = isinstance(old, RList) and isinstance(as_r(value), RList)
        result = assign_element(result, (name,), modifyList(old, value) if nested else value)
    return result
