"""R's `as.*` functions, and blank vectors of each type."""

import copy
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.arguments import as_count
from rlike.base.functions.combine import call_parts, list_of, source_node
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.text.elementwise import character_values
from rlike.base.values import conversion
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import like_inputs
from rlike.base.values.date import SECONDS, Difftime
from rlike.base.values.factor import Factor
from rlike.base.values.from_python import list_of_arguments
from rlike.base.values.lists import Record, RList
from rlike.base.values.scalars import NA, TYPED_NA, is_scalar
from rlike.base.values.storage import TYPES, convert
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError


def _coerced(x: Any, type: str) -> Any:
    value = as_r(x)
    if isinstance(value, pd.DataFrame | RList):
        if type == "character":
            return Vector(character_values(value), type)
        parts = [_coerced(as_r(item), type).values for item in list_of(value)]
        if any(len(part) != 1 for part in parts):
            raise RTypeError(f"'list' object cannot be coerced to type '{type}'")
        return Vector(np.concatenate(parts) if parts else [], type)
    vector = conversion.as_vector(value)
    if type == "character" or (type == "logical" and isinstance(vector, Factor)):
        vector = Vector(vector.texts(), "character")
    result = Vector(convert(vector.values, vector.type, type), type)
    if is_scalar(x) and result.item() is NA:
        return TYPED_NA[type]
    return like_inputs(result, x)


@r_function("as.numeric")
def as_numeric(x: Any, *, units: str | None = None) -> Any:
    """R's `as.numeric`. A factor gives its codes. `units` is for time differences.

    >>> as_numeric(c("1.5", "2"))
    [1] 1.5 2.0
    """
    if units is not None:
        if not isinstance(x := as_r(x), Difftime):
            raise RTypeError("as.numeric(): 'units' applies only to time differences")
        x = x.in_units(match_arg(units, SECONDS, "units"))
    return _coerced(x, "double")


@r_function("as.double")
def as_double(x: Any) -> Any:
    """R's `as.double`, which is `as.numeric`.

    >>> as_double(True)
    1.0
    """
    return _coerced(x, "double")


@r_function("as.integer")
def as_integer(x: Any) -> Any:
    """R's `as.integer`, which cuts off fractions.

    >>> as_integer(c(2.9, -2.9))
    [1]  2 -2
    """
    return _coerced(x, "integer")


@r_function("as.logical")
def as_logical(x: Any) -> Any:
    """R's `as.logical`.

    >>> as_logical(c("T", "yes"))
    [1] TRUE   NA
    """
    return _coerced(x, "logical")


@r_function("as.character")
def as_character(x: Any) -> Any:
    """R's `as.character`. Numbers get 15 significant digits.

    >>> as_character(c(0.5, 100000))
    [1] "0.5"   "1e+05"
    """
    if source_node(x) is not None or getattr(type(x), "rows_are_elements", False):
        return Vector(character_values(x), "character")
    return _coerced(x, "character")


@r_function("as.vector")
def as_vector(x: Any, mode: str = "any") -> Any:
    """R's `as.vector`: the values without names, dimensions or class.

    >>> as_vector(c(a=1))
    [1] 1
    """
    value = as_r(x)
    if mode == "list" or (mode == "any" and isinstance(value, RList | Record | pd.DataFrame)):
        return as_list(value)
    if mode != "any":
        return _coerced(x, _type_of_mode(mode))
    if not isinstance(value, Atomic):
        return value
    return _coerced(x, "character" if isinstance(value, Factor) else value.type)


@r_function("as.list")
def as_list(x: Any) -> RList:
    """R's `as.list`.

    >>> as_list(c(a=1))
    $a
    [1] 1
    <BLANKLINE>
    """
    return call_parts(x) or copy.copy(list_of(x))


@r_function("list")
def list(*values: Any, **named: Any) -> RList:
    """R's `list`. A dict does as well where every element has a name.

    >>> length(rlike.list(1, b=2))
    2
    """
    return list_of_arguments(values, named)


def _type_of_mode(mode: str) -> str:
    type = "double" if mode == "numeric" else mode
    if type not in TYPES:
        raise RValueError(f"vector: cannot make a vector of mode '{mode}'.")
    return type


@r_function("vector")
def vector(mode: str = "logical", length: Any = 0) -> Any:
    """R's `vector`: zeros, empty strings or, for a list, NULLs.

    >>> vector("numeric", 2)
    [1] 0 0
    """
    size = as_count(length, "length")
    if mode == "list":
        return RList([None] * size)
    type = _type_of_mode(mode)
    return Vector(np.full(size, "", object) if type == "character" else np.zeros(size), type)


@r_function("numeric")
def numeric(length: Any = 0) -> Vector:
    """R's `numeric`.

    >>> numeric(2)
    [1] 0 0
    """
    return vector("double", length)


@r_function("double")
def double(length: Any = 0) -> Vector:
    """R's `double`, which is `numeric`.

    >>> double(2)
    [1] 0 0
    """
    return vector("double", length)


@r_function("integer")
def integer(length: Any = 0) -> Vector:
    """R's `integer`.

    >>> integer()
    integer(0)
    """
    return vector("integer", length)


@r_function("logical")
def logical(length: Any = 0) -> Vector:
    """R's `logical`.

    >>> logical(2)
    [1] FALSE FALSE
    """
    return vector("logical", length)


@r_function("character")
def character(length: Any = 0) -> Vector:
    """R's `character`.

    >>> character(2)
    [1] "" ""
    """
    return vector("character", length)
