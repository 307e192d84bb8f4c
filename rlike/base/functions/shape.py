"""Sizes and names: `length`, `dim`, `names`, `dimnames` and their setters."""

import copy
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import column_names, row_index, row_labels, take_frame
from rlike.base.functions.combine import call_parts, list_of
from rlike.base.registry import as_r, generic, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.labels import as_labels, label_texts
from rlike.base.values.lists import Record, RList, list_attrs, list_names
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RValueError


def _texts(labels: Any) -> Vector | None:
    labels = as_labels(labels)
    return None if labels is None else Vector(label_texts(labels), "character")


def _shape(x: Any) -> tuple[int, ...] | None:
    x = as_r(x)
    return tuple(x.shape) if isinstance(x, (Array, pd.DataFrame)) else None


@r_function("length")
def length(x: Any) -> Integer:
    """R's `length`: the number of elements, or of a frame's columns.

    >>> length(c(4, 5))
    2
    """
    x = x if isinstance(x, Atomic) else call_parts(x) or as_r(x)
    if isinstance(x, Atomic):
        return Integer(len(x) if x.rows_are_elements else x.values.size)
    return Integer(x.shape[1] if isinstance(x, pd.DataFrame) else len(list_of(x)))


@generic("dim")
def dim(x: Any) -> Vector | None:
    """R's `dim`: the extents of an array or a frame, or None.

    >>> dim(data_frame(a=c(1, 2)))
    [1] 2 1
    """
    shape = _shape(x)
    return None if shape is None else Vector(shape, "integer")


@r_function("nrow")
def nrow(x: Any) -> Any:
    """R's `nrow`.

    >>> nrow(data_frame(a=c(1, 2)))
    2
    """
    shape = _shape(x)
    return None if shape is None else Integer(shape[0])


@r_function("ncol")
def ncol(x: Any) -> Any:
    """R's `ncol`.

    >>> ncol(data_frame(a=c(1, 2)))
    1
    """
    shape = _shape(x)
    if shape is None:
        return None
    return Integer(shape[1]) if len(shape) > 1 else NA


@r_function("names")
def names(x: Any) -> Vector | None:
    """R's `names`: of a vector, a list, a frame's columns or a fit's fields.

    >>> names(c(a=1, b=2))
    [1] "a" "b"
    """
    x = call_parts(x) or as_r(x)
    if isinstance(x, Atomic):
        return _texts(as_vector(x).labels)
    if isinstance(x, pd.DataFrame):
        return _texts(column_names(x))
    return _texts(list_names(list_of(x))) if isinstance(x, RList | Record) else None


@r_function("setNames")
def setNames(object: Any = ..., nm: Any = None) -> Any:
    """R's `setNames`, and `names(x) <- nm`.

    >>> setNames(c(1, 2), c("a", "b"))
    a b
    1 2
    """
    x = as_r(nm if object is ... else object)
    if x is None:
        if nm is not None:
            raise RValueError("attempt to set an attribute on NULL")
        return None
    texts, size = None if nm is None else as_texts(nm), length(x)
    if texts is not None:
        if len(texts) > size:
            problem = f"'names' attribute [{len(texts)}] must be the same length as the vector"
            raise RValueError(f"{problem} [{size}]")
        texts += [None] * (size - len(texts))
    if isinstance(x, pd.DataFrame):
        frame = take_frame(x, None)
        frame.columns = pd.Index(["NA" if t is None else t for t in texts or [""] * size], "object")
        return frame
    if isinstance(x, Array) and x.values.ndim == 1:
        return x.with_dimnames([texts])
    if isinstance(x, Array):
        result = copy.copy(x)
        result.attrs = {name: value for name, value in x.attrs.items() if name != "names"}
        result.attrs |= {} if texts is None else {"names": Vector(texts, "character")}
        return result
    if isinstance(x, Atomic):
        return as_vector(x).with_names(texts)
    return RList(list_of(x), texts, list_attrs(list_of(x)))


def _dimnames(x: Any) -> list[Any]:
    if isinstance(x, pd.DataFrame):
        return [row_labels(x), column_names(x)]
    return list(x.dimnames) if isinstance(x, Array) else []


@r_function("dimnames")
def dimnames(x: Any) -> RList | None:
    """R's `dimnames`.

    >>> dimnames(data_frame(a=1))[1]
    [1] "a"
    """
    x = as_r(x)
    axes = [_texts(labels) for labels in _dimnames(x)]
    titles = x.axis_names if isinstance(x, Array) else None
    return RList(axes, titles) if titles or any(axis is not None for axis in axes) else None


def _names_along(x: Any, axis: int) -> Vector | None:
    axes = _dimnames(as_r(x))
    return _texts(axes[axis]) if axis < len(axes) else None


def _numbered(prefix: str, count: int) -> Vector:
    return Vector([f"{prefix}{i + 1}" for i in range(count)], "character")


@r_function("rownames")
def rownames(x: Any, do_NULL: bool = True, prefix: str = "row") -> Vector | None:
    """R's `rownames`.

    >>> rownames(data_frame(a=c(5, 6)))
    [1] "1" "2"
    """
    names = _names_along(x, 0)
    return _numbered(prefix, NROW(x)) if names is None and not do_NULL else names


@r_function("row.names")
def row_names(x: Any) -> Vector | None:
    """R's `row.names`.

    >>> row_names(data_frame(a=c(u=5, v=6)))
    [1] "u" "v"
    """
    return rownames(x)


@r_function("colnames")
def colnames(x: Any, do_NULL: bool = True, prefix: str = "col") -> Vector | None:
    """R's `colnames`.

    >>> colnames(data_frame(a=1, b=2))
    [1] "a" "b"
    """
    names = _names_along(x, 1)
    return _numbered(prefix, NCOL(x)) if names is None and not do_NULL else names


def frame_index(value: Any, rows: int) -> Any:
    """Row names that a user gives, checked, as a pandas index."""
    if value is None:
        return row_index(None, rows)
    vector = as_vector(value)
    if len(vector) != rows:
        raise RValueError("invalid 'row.names' length")
    if vector.missing().any():
        raise RValueError("missing values in 'row.names' are not allowed")
    whole = vector.type == "integer" and not vector.r_class
    index = row_index(vector.values if whole else vector.texts())
    if not index.is_unique:
        raise RValueError("duplicate 'row.names' are not allowed")
    return index


def _with_axis(x: Any, axis: int, value: Any) -> Any:
    x = as_r(x)
    if isinstance(x, pd.DataFrame):
        if axis:
            return setNames(x, value)
        frame = take_frame(x, None)
        frame.index = frame_index(value, len(x))
        return frame
    if not isinstance(x, Array) or axis >= x.values.ndim:
        raise RValueError("attempt to set dimnames on an object with too few dimensions")
    texts = None if value is None else as_texts(value)
    if texts and len(texts) != x.values.shape[axis]:
        raise RValueError(f"length of 'dimnames' [{axis + 1}] not equal to array extent")
    return x.with_dimnames([*x.dimnames[:axis], texts, *x.dimnames[axis + 1 :]], x.axis_names)


@r_function("rownames<-")
def set_rownames(x: Any, value: Any) -> Any:
    """R's `rownames(x) <- value`, on a copy.

    >>> set_rownames(data_frame(a=1), "first")
          a
    first 1
    """
    return _with_axis(x, 0, value)


@r_function("colnames<-")
def set_colnames(x: Any, value: Any) -> Any:
    """R's `colnames(x) <- value`, on a copy.

    >>> set_colnames(data_frame(a=1), "b")
      b
    1 1
    """
    return _with_axis(x, 1, value)


@r_function("dimnames<-")
def set_dimnames(x: Any, value: Any) -> Any:
    """R's `dimnames(x) <- value`, on a copy.

    >>> set_dimnames(data_frame(a=1), [c("row"), c("b")])
        b
    row 1
    """
    x, axes = as_r(x), RList(value) if isinstance(value, list | tuple) else list_of(value)
    for axis in range(max(np.ndim(x), len(axes))):
        x = _with_axis(x, axis, axes[axis] if axis < len(axes) else None)
    return x.with_dimnames(x.dimnames, list_names(axes)) if isinstance(x, Array) else x


@r_function("unname")
def unname(obj: Any) -> Any:
    """R's `unname`.

    >>> unname(c(a=1))
    [1] 1
    """
    x = setNames(as_r(obj), None)
    return set_dimnames(x, None) if isinstance(x, Array) else x


@r_function("NROW")
def NROW(x: Any) -> Integer:
    """R's `NROW`, which takes a vector as a column.

    >>> NROW(c(4, 5))
    2
    """
    return Integer((_shape(x) or (length(x),))[0])


@r_function("NCOL")
def NCOL(x: Any) -> Integer:
    """R's `NCOL`, which takes a vector as a column.

    >>> NCOL(c(4, 5))
    1
    """
    if x is None:
        return Integer(0)
    shape = _shape(x) or ()
    return Integer(shape[1] if len(shape) > 1 else 1)
