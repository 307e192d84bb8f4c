"""The tidyverse's strict rules for putting vectors together: one common type, no part-recycling."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.assignment import replacement_for
from rlike.base.frames.boxed import take_rows
from rlike.base.frames.frame import Tibble
from rlike.base.functions.combine import concatenate
from rlike.base.protocol import class_of
from rlike.base.registry import FUNCTIONS, as_r
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_atomic, as_vector
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList
from rlike.base.values.scalars import NA
from rlike.base.values.storage import convert, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError


def unknowns(size: int) -> Vector:
    """NAs that take on any type."""
    return Vector(np.full(size, NA), "logical")


def as_column(x: Any, name: str) -> Any:
    """A value as a vector, a matrix or a list."""
    x = as_r(x)
    if isinstance(x, Array) and x.values.ndim == 1:
        return x.to_vector()
    if isinstance(x, Array) and x.values.ndim > 2:
        raise UnsupportedError(f"`{name}` has more than two dimensions, so it cannot be a column")
    if isinstance(x, pd.DataFrame):
        raise UnsupportedError(f"`{name}` is a data frame, which cannot be a column")
    if not isinstance(x, Vector | Array | RList):
        raise RTypeError(f"`{name}` must be a vector, not a {class_of(x)} object.")
    return x


def of_size(x: Any, size: int, name: str) -> Any:
    """A column of this length, which only a single value is repeated to."""
    if len(x) == size:
        return x
    if len(x) != 1:
        allowed = "1" if size == 1 else f"{size} or 1"
        raise RValueError(f"`{name}` must be size {allowed}, not {len(x)}.")
    return take_rows(x, np.zeros(size, np.int64))


def common_size(sizes: Sequence[int]) -> int:
    """The length that vectors of these lengths are recycled to."""
    return next((size for size in sizes if size != 1), 1) if sizes else 0


def _family(x: Any) -> str | None:
    """Vectors combine only within a family. Logical NAs belong to all."""
    if isinstance(x, RList | Array):
        return "list" if isinstance(x, RList) else "matrix"
    if x.type == "character" or isinstance(x, Factor):
        return "text"
    if x.type == "logical" and x.missing().all():
        return None
    return class_of(x) if x.is_coded else "number"


def _type_name(x: Any) -> str:
    return x.type if isinstance(x, Vector) and not x.r_class else class_of(x).lower()


def combine_strictly(parts: Sequence[Any], name: str) -> Any:
    """Columns end to end, in their common type."""
    if len(parts) == 1:
        return parts[0]
    families = list(map(_family, parts))
    typed = [(part, family) for part, family in zip(parts, families) if family]
    if not typed:
        return unknowns(sum(map(len, parts)))
    first, family = typed[0]
    if (other := next((part for part, own in typed if own != family), None)) is not None:
        raise RTypeError(
            f"Can't combine <{_type_name(first)}> and <{_type_name(other)}> in `{name}`."
        )
    parts = [p if own else take_rows(first, np.full(len(p), -1)) for p, own in zip(parts, families)]
    if family == "list":
        return RList(item for part in parts for item in part)
    if family == "matrix":
        return FUNCTIONS["rbind"].function(*parts)
    if family == "text" and not all(isinstance(part, Factor) for part in parts):
        return Vector(np.concatenate([part.texts() for part in parts]), "character")
    kinds = {(part.ordered, part.levels) for part in parts if isinstance(part, Factor)}
    if len(kinds) > 1 and any(ordered for ordered, _ in kinds):
        raise RTypeError(f"Can't combine an ordered factor with another factor in `{name}`.")
    return concatenate(parts[0], parts)


def cast_like(value: Any, column: Any, name: str) -> Any:
    """One value in a column's own type: 0 can join integers, but 0.5 cannot."""
    return cast_to(of_size(as_column(value, name), 1, name), column, name)


def cast_to(value: Any, column: Any, name: str) -> Any:
    """Values in a column's own type, which must lose nothing. NAs alone have no type to keep."""
    family = _family(column)
    if not isinstance(column, Vector) or not family or not _family(value):
        return value
    if _family(value) == family:
        if family != "text" and column.type == "double":
            return value
        cast = _converted(value, column)
        if ((cast.texts() == value.texts()) if family == "text" else _same(cast, value)).all():
            return cast
    raise RTypeError(f"Can't convert `{name}` to <{_type_name(column)}> without loss.")


def _converted(value: Vector, column: Vector) -> Vector:
    if isinstance(column, Factor):
        codes = pd.Index(column.levels, object).get_indexer(value.texts())
        return column.like(with_missing(codes + 1, codes < 0))
    if column.type == "character":
        return Vector(value.texts(), "character")
    return Vector(convert(value.values, value.type, column.type), column.type)


def _same(x: Vector, y: Vector) -> np.ndarray:
    return (x.values == y.values) | y.missing()


replacement_for.register(Tibble, lambda frame, value, column, name: cast_to(value, column, name))


def flat_vector(x: Any) -> Vector:
    """A vector, or a matrix of one column. dplyr would take a wider one row by row."""
    value = as_atomic(x)
    if value.values.shape[1:] not in ((), (1,)):
        raise UnsupportedError("dplyr's functions of vectors do not support a matrix")
    return as_vector(value)
