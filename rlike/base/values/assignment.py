"""R's `[<-` and `[[<-` on vectors, arrays and lists."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.protocol import assign, assign_element, element
from rlike.base.registry import FUNCTIONS, as_r
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_vector, without_class
from rlike.base.values.date import Moment
from rlike.base.values.factor import Factor
from rlike.base.values.labels import as_labels
from rlike.base.values.lists import Record, RList, list_attrs, list_names, take_items
from rlike.base.values.series import TimeSeries
from rlike.base.values.storage import (
    common_type,
    convert,
    highest,
    lowest,
    pick,
    recycle,
    with_missing,
)
from rlike.base.values.subscripts import cell_positions, is_path, only, resolve
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RIndexError, RValueError, UnsupportedError, warn
from rlike.syntax.grammar import python_name

_UNEVEN = "number of items to replace is not a multiple of replacement length"


def fitted_to(x: Atomic, value: Any) -> Vector:
    """A replacement in the terms of its target: for a factor, positions among the levels."""
    value = as_vector(value)
    if not x.is_coded:
        return value
    if isinstance(x, Moment) and (value.type in ("character", "logical") or value.r_class):
        return FUNCTIONS["c"].function(x[:0], value)
    if not isinstance(x, Factor):
        return value
    found = x.level_numbers(value)
    if ((found == 0) & ~value.missing()).any():
        warn("invalid factor level, NA generated")
    return Vector(with_missing(found, found == 0), "integer")


def paired(
    positions: np.ndarray, values: np.ndarray, strict: bool
) -> tuple[np.ndarray, np.ndarray]:
    """The positions that are not NA, and a recycled value for each."""
    if len(positions) and not len(values):
        raise RValueError("replacement has length zero")
    if lowest(positions) < 0:
        if len(values) > 1:
            raise RIndexError("NAs are not allowed in subscripted assignments")
        positions = positions[positions >= 0]
    if len(positions) and len(positions) % len(values):
        if strict:
            raise RValueError(_UNEVEN)
        warn(_UNEVEN)
    return positions, values if len(values) == 1 else recycle(values, len(positions))


def _grown_names(names: Any, length: int, new_length: int, unknown: list[Any]) -> list[Any] | None:
    if names is None and not unknown:
        return None
    old = [""] * length if names is None else list(names)
    return old + (unknown or [""] * (new_length - length))


def _written(old: np.ndarray, type: str, at: np.ndarray, value: Vector, strict: bool) -> Any:
    """A flat copy with the replacement in it, and its type."""
    wider = common_type([type, value.type])
    at, new = paired(at, convert(value.values, value.type, wider), strict)
    result = convert(old, type, wider)
    result = result.astype(np.promote_types(result.dtype, new.dtype))
    result[at] = new
    return result, wider


def mask_length(subscript: Any) -> int:
    """A logical subscript that is longer than its vector stretches it, even where false."""
    index = None if isinstance(subscript, slice | int) else as_r(subscript)
    return index.values.size if isinstance(index, Atomic) and index.type == "logical" else 0


@assign.register(Vector)
def _assign_vector(x: Vector, subscripts: tuple[Any, ...], value: Any) -> Any:
    if isinstance(as_r(value), (RList, pd.DataFrame)):
        if x.r_class:
            raise UnsupportedError(f"a list cannot be assigned into a {x.r_class[0]}")
        return assign(RList(x, x.names), subscripts, value)
    at, unknown = resolve(only(subscripts), len(x), x.labels)
    length = max(len(x), highest(at, -1) + 1, mask_length(subscripts[0]))
    old = x.values
    if length > len(x):
        if isinstance(x, TimeSeries):
            raise RValueError("only replacement of elements is allowed")
        old = np.concatenate([old, pick(old, np.full(length - len(x), -1))])
        x = x.with_names(_grown_names(x.names, len(x), length, unknown))
    return x.with_values(*_written(old, x.type, at, fitted_to(x, value), strict=False))


@assign.register(Array)
def _assign_array(x: Array, subscripts: tuple[Any, ...], value: Any) -> Any:
    if len(subscripts) == 1 and not isinstance(as_r(subscripts[0]), Array):
        vector = x.to_vector()
        if resolve(subscripts[0], len(vector), vector.labels)[0].max(initial=-1) >= len(vector):
            return assign(vector, subscripts, value)
    at = cell_positions(x, subscripts)
    flat, type = _written(x.flat, x.type, at, as_vector(value), strict=len(subscripts) > 1)
    return x.with_values(flat.reshape(x.values.shape, order="F"), type)


@assign.register(type(None))
def _assign_null(x: None, subscripts: tuple[Any, ...], value: Any) -> Any:
    return None if value is None else assign(Vector([], "logical"), subscripts, value)


@assign.register(RList)
def _assign_list(x: RList, subscripts: tuple[Any, ...], value: Any) -> RList:
    at, unknown = resolve(only(subscripts), len(x), as_labels(list_names(x)))
    if value is None:
        rest = take_items(x, np.setdiff1d(np.arange(len(x)), at))
        return RList(rest, list_names(rest), list_attrs(x))
    value = as_r(value)
    if isinstance(value, pd.DataFrame):
        value = FUNCTIONS["as.list"].function(value)
    if isinstance(value, Atomic):
        vector = without_class(value).with_names(None)
        value = [scalar(vector.take(np.array([i]))) for i in range(len(vector))]
    new = list(value) if isinstance(value, RList | list) else [value]
    items = list(x) + [None] * (highest(at, -1) + 1 - len(x))
    for position, source in np.broadcast(*paired(at, np.arange(len(new)), strict=False)):
        items[position] = new[source]
    return RList(items, _grown_names(list_names(x), len(x), len(items), unknown), list_attrs(x))


@assign_element.register(RList)
@assign_element.register(type(None))
def _assign_list_element(x: RList | None, subscripts: tuple[Any, ...], value: Any) -> Any:
    if is_path(path := only(subscripts)):
        inner = as_r(element(x, (path[0],)))
        subscripts, value = (path[0],), assign_element(inner, (path[1:],), value)
    return assign(
        RList() if x is None else x, subscripts, None if value is None else RList([value])
    )


@assign_element.register(Record)
def _assign_field(x: Record, subscripts: tuple[Any, ...], value: Any) -> Record:
    """A fit works its fields out from what it solved, so new numbers there would reach nothing."""
    name = as_vector(only(subscripts)).item()
    if not isinstance(name, str) or name.startswith((".", "_")):
        raise UnsupportedError(f"the fields of a {x.r_class[0]} are set by name")
    if name in x.r_fields:
        is_derived = isinstance(getattr(type(x), python_name(name), None), property)
        allowed = not is_derived or _same_values(as_r(x[name]), as_r(value))
    else:
        allowed = python_name(name) not in dir(x)
    if not allowed:
        raise UnsupportedError(f"the field '{name}' of a {x.r_class[0]} can only get new names")
    return x.with_field(name, value)


def _same_values(old: Any, new: Any) -> bool:
    both = isinstance(old, Atomic) and isinstance(new, Atomic) and old.type == new.type
    return both and np.array_equal(old.values, new.values, equal_nan=old.type != "character")


@assign_element.register(Atomic)
def _assign_atomic_element(x: Atomic, subscripts: tuple[Any, ...], value: Any) -> Any:
    if any(map(is_path, subscripts)):
        raise RIndexError("attempt to select more than one element")
    if len(as_vector(value)) > 1:
        raise RValueError("more elements supplied than there are to replace")
    is_list = isinstance(x, Vector) and isinstance(as_r(value), RList)  # it stays one, inside `x`
    return assign(x, subscripts, RList([value]) if is_list else value)
