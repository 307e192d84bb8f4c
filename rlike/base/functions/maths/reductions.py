"""Sums, products, means and extremes."""

import builtins
from collections.abc import Iterator, Sequence, Set
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.combine import concatenate, list_of, unlist
from rlike.base.functions.matrices.frames import frame_as_matrix
from rlike.base.functions.vectors.logic import isTRUE
from rlike.base.protocol import class_of
from rlike.base.registry import generic, r_function
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, as_number, as_vector
from rlike.base.values.date import Difftime, Moment
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList
from rlike.base.values.scalars import MAX_INTEGER, NA, Integer, has_payload
from rlike.base.values.storage import (
    has_missing,
    highest,
    lowest,
    without_missing,
)
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RTypeError, UnsupportedError, warn
from rlike.formatting.collation import sort_text
from rlike.numerics.summation import mean_of, product_of, sum_of


def numeric_matrix(frame: pd.DataFrame) -> Any:
    """A frame as the matrix that R's summaries work on."""
    if any(as_atomic(column).type == "character" for column in list_of(frame)):
        raise RTypeError("only defined on a data frame with all numeric-alike variables")
    return frame_as_matrix(frame)


def _as_part(name: str, value: Any, first: Any) -> Vector:
    """As in R, the class of the first argument decides what the others may be."""
    if isinstance(value, pd.DataFrame) and isinstance(first, pd.DataFrame):
        value = numeric_matrix(value)
    if isinstance(value, (RList, dict, pd.DataFrame)):
        raise RTypeError("invalid 'type' (list) of argument")
    part = as_vector(value)
    if isinstance(part, Factor) and not (part.ordered and name in ("min", "max", "range")):
        refusal = RTypeError if value is first else UnsupportedError  # R would use the codes
        raise refusal(f"‘{name}’ not meaningful for factors")
    return part


def _parts(name: str, values: tuple[Any, ...], na_rm: bool) -> list[Vector]:
    """Each argument of a reduction as a vector."""
    parts = [x if type(x) is Vector else _as_part(name, x, values[0]) for x in values]
    return [x.like(without_missing(x.values)) for x in parts] if na_rm else parts


def _numbers(name: str, values: tuple[Any, ...], na_rm: bool) -> list[Vector]:
    parts = _parts(name, values, na_rm)
    for part in parts:
        if part.type == "character":
            raise RTypeError("invalid 'type' (character) of argument")
        if isinstance(part, Moment):
            refusal = RTypeError if part is parts[0] else UnsupportedError  # R would use the days
            raise refusal(f'{name} not defined for "{part.r_class[-1]}" objects')
    return parts


def _or_missing(result: float, arrays: list[np.ndarray]) -> float:
    """NA wins over NaN."""
    is_na = result != result and any(has_payload(x.astype(float)).any() for x in arrays)
    return NA if is_na else result


@r_function("sum")
def sum(*values: Any, na_rm: bool = False) -> Any:
    """R's `sum`.

    >>> rlike.sum(c(0.5, NA, 2), na_rm=True)
    2.5
    """
    parts = _numbers("sum", values, na_rm)
    if parts and isinstance(parts[0], Difftime):
        pooled = concatenate(parts[0], parts)
        return pooled.like(np.array([sum_of(pooled.values)]))
    if len(parts) == 1 and parts[0].type == "double":
        return _or_missing(sum_of(parts[0].values), [parts[0].values])
    arrays = [part.values for part in parts]
    if "double" in [part.type for part in parts]:
        return _or_missing(sum_of(np.array([*map(sum_of, arrays)])), arrays)
    total = builtins.sum([np.count_nonzero(x) if x.dtype == bool else x.sum() for x in arrays])
    if total != total:
        return NA
    return Integer(total) if abs(total) <= MAX_INTEGER else float(total)


@r_function("prod")
def prod(*values: Any, na_rm: bool = False) -> float:
    """R's `prod`.

    >>> prod(seq(1, 5))
    120.0
    """
    arrays = [part.values for part in _numbers("prod", values, na_rm)]
    return _or_missing(product_of(np.array([*map(product_of, arrays)])), arrays)


@generic("mean")
def mean(x: Any, trim: Any = 0, na_rm: Any = False) -> Any:
    """R's `mean`, with a fraction `trim` dropped from each end.

    >>> mean(c(1, 2, 6))
    3.0
    """
    if not isinstance(x, Atomic) or x.type == "character" or isinstance(x, Factor):
        if isinstance(x, Set | Iterator):  # which are nothing to R
            raise RTypeError(f"expected a vector, not a '{class_of(x)}' object")
        warn("argument is not numeric or logical: returning NA")
        return NA
    # Unlike `sum`, R's `mean` takes neither 1 nor "TRUE" for TRUE.
    drops_missing = na_rm if type(na_rm) is bool else isTRUE(na_rm)
    values = without_missing(x.flat) if drops_missing else x.flat
    fraction = as_number(trim, "trim")
    if fraction > 0 and has_missing(values):
        values = np.array([NA])
    elif fraction > 0 and len(values):
        cut = builtins.min(int(len(values) * builtins.min(fraction, 0.5)), (len(values) - 1) // 2)
        values = np.sort(values)[cut : len(values) - cut]
    result = _or_missing(mean_of(values), [values])
    return x.like(np.array([result])) if x.is_coded else result


def check_same_levels(parts: Sequence[Atomic]) -> None:
    """Refuse to compare a factor with anything but its like."""
    if len({getattr(part, "levels", None) for part in parts}) > 1:
        raise UnsupportedError("a factor can be compared only with one of the same levels")


def _pooled(name: str, values: tuple[Any, ...], na_rm: bool) -> Vector:
    x, *others = parts = _parts(name, values, na_rm) or [Vector([], "integer")]
    if others:
        check_same_levels(parts)
        x = concatenate(x, parts)
    return Vector(x.values, "integer") if x.type == "logical" else x


def _extremes(x: Vector, *names: str) -> Vector:
    """The "min", the "max" or both."""
    if x.type == "character":
        texts = set(x.values.tolist())
        if not texts:
            warn("no non-missing arguments, returning NA")
        in_order = [None] if None in texts or not texts else sort_text(texts)
        return Vector([in_order[0 if name == "min" else -1] for name in names], x.type)
    found = [(lowest if name == "min" else highest)(x.values) for name in names]
    if x.size:
        return x.like(np.array([_or_missing(number, [x.values]) for number in found]))
    for name, limit in zip(names, found):
        warn(f"no non-missing arguments to {name}; returning {'Inf' if limit > 0 else '-Inf'}")
    return (type(x) if isinstance(x, Moment) else Vector)(found)


@r_function("min")
def min(*values: Any, na_rm: bool = False) -> Any:
    """R's `min`.

    >>> rlike.min(c(4, 2), 3)
    2.0
    """
    return scalar(_extremes(_pooled("min", values, na_rm), "min"))


@r_function("max")
def max(*values: Any, na_rm: bool = False) -> Any:
    """R's `max`.

    >>> rlike.max(c(4, 2), 3)
    4.0
    """
    return scalar(_extremes(_pooled("max", values, na_rm), "max"))


@r_function("range")
def range(*values: Any, na_rm: bool = False, finite: bool = False) -> Vector:
    """R's `range`.

    >>> rlike.range(c(4, 2, 3))
    [1] 2 4
    """
    values = tuple([unlist(x) if isinstance(x, (RList, dict)) else x for x in values])
    x = _pooled("range", values, na_rm or finite)
    x = x[np.isfinite(x.values)] if finite and x.type == "double" else x
    return _extremes(x, "min", "max")
