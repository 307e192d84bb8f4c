"""An argument as the kind of R value that a function needs."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.protocol import class_of
from rlike.base.registry import as_r
from rlike.base.values.atomic import Atomic
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_names
from rlike.base.values.scalars import (
    NA,
    NUMBERS,
    TYPED_NA,
    is_scalar,
)
from rlike.base.values.storage import (
    convert,
)
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RTypeError, RValueError, UnsupportedError


def as_atomic(x: Any) -> Atomic:
    """`x` as a vector or an array. NULL is empty, and a list must hold single values."""
    if isinstance(x, Atomic):
        return x
    if isinstance(value := as_r(x), Atomic):
        return value
    if value is None:
        return Vector([], "logical")
    if isinstance(value, RList):
        items = [as_r(item) for item in value]
        if all(isinstance(item, Atomic) and item.values.size == 1 for item in items):
            return as_r([item.item() for item in items]).with_names(list_names(value))
    is_nested = isinstance(x, list | tuple) and all(isinstance(row, list | tuple) for row in x)
    hint = ". For a matrix, write rbind(*rows)" if is_nested else ""
    # R may well take a list or a frame here, so a ported `try` must not catch that refusal.
    refusal = UnsupportedError if isinstance(value, RList | pd.DataFrame) else RTypeError
    raise refusal(f"expected a vector, not a '{class_of(value)}' object{hint}")


def refuse_lists(name: str, *values: Any) -> None:
    """For a function that R gives a list from, where `as_atomic` would quietly give a vector."""
    for x in values:
        if isinstance(x, (RList, dict)):
            raise UnsupportedError(f"{name}() of a list is not supported; use unlist()")


def as_vector(x: Any) -> Vector:
    """`x` as a vector. An array is read column by column."""
    value = x if isinstance(x, Vector) else as_atomic(x)
    return value if isinstance(value, Vector) else value.to_vector()


def without_class(x: Any) -> Vector:
    """The stored values of `x` under its names: a factor's codes, or a date's days."""
    vector = as_vector(x)
    return Vector(vector.values, vector.type, vector.labels)


def as_doubles(x: Any, name: str = "x") -> np.ndarray:
    """The numbers in `x`, in its shape. Text and factors are refused."""
    value = as_atomic(x)
    if value.type == "character" or isinstance(value, Factor):
        raise RTypeError(f"'{name}' must be numeric")
    return convert(value.values, value.type, "double")


def as_number(x: Any, name: str) -> float:
    """An argument that must be one number."""
    if type(x) in NUMBERS:
        return float(x)
    values = as_doubles(x, name)
    if values.size != 1:
        raise RValueError(f"'{name}' must be a single number")
    return float(values.item())


def as_texts(x: Any) -> list[Any]:
    """R's `as.character`, as a list with None for NA."""
    return [x] if isinstance(x, str) else as_vector(x).texts().tolist()


def like_inputs(result: Any, *inputs: Any) -> Any:
    """A call on scalars alone gives a scalar; a vector in gives a vector out."""
    for x in inputs:
        if not is_scalar(x):
            return result
    value = scalar(result)
    if value is NA and any(x is not NA and x != x for x in inputs):
        return TYPED_NA[result.type] if isinstance(result, Vector) else NA  # typed in, typed out
    return value
