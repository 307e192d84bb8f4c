"""Python's scalars and containers as R values."""

import datetime
from collections.abc import Iterable, KeysView, Mapping, Sequence, ValuesView
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.registry import Named, as_r, dots
from rlike.base.values.from_arrays import from_array
from rlike.base.values.lists import RList
from rlike.base.values.scalars import MAX_INTEGER, NA, NUMBERS, Integer, Missing
from rlike.base.values.storage import common_type
from rlike.base.values.vector import Vector, bare_vector
from rlike.errors import UnsupportedError
from rlike.formatting.numbers import is_na_double

_CONTAINERS = frozenset((list, tuple, range, dict))


def _scalar_type(x: Any) -> str | None:
    """The R type of a scalar; None for anything else."""
    if type(x) is Integer:
        return "integer" if -MAX_INTEGER <= x <= MAX_INTEGER else "double"
    if isinstance(x, float | np.floating):
        return x.type if isinstance(x, Missing) else "double"
    if isinstance(x, str):
        return "character"
    if x is None or x is pd.NA or isinstance(x, bool | np.bool_):
        return "logical"
    if isinstance(x, np.timedelta64):  # which NumPy counts among its integers
        return None
    if isinstance(x, np.integer):
        return _scalar_type(Integer(x))
    return "double" if isinstance(x, int) else None


def _from_scalar(x: Any) -> Vector:
    if type(x) in (float, int):
        return bare_vector(np.array([float(x)]), "double")
    kind = _scalar_type(x)
    if x is pd.NA or isinstance(x, Missing):
        return Vector([None if kind == "character" else NA], kind)
    if kind == "character":
        return Vector([str(x)], kind)
    return Vector([float(x) if kind == "double" else x], kind)


for _class in (float, int, str, np.floating, np.integer, np.bool_, type(pd.NA)):
    as_r.register(_class, _from_scalar)


@as_r.register(complex)
def _from_complex(x: complex) -> Any:
    raise UnsupportedError("complex numbers are not supported")


@as_r.register(datetime.date)
@as_r.register(datetime.timedelta)
@as_r.register(np.datetime64)
@as_r.register(np.timedelta64)
def _from_time(x: Any) -> Vector:
    return from_array(np.array([x]))


@as_r.register(range)
def _from_range(x: range) -> Vector:
    return from_array(np.arange(x.start, x.stop, x.step))


@as_r.register(list)
@as_r.register(tuple)
def _from_sequence(items: Sequence[Any]) -> Any:
    classes = set(map(type, items))
    if classes <= NUMBERS and not classes <= {Integer}:
        return bare_vector(np.array(items, float), "double")
    kinds = set(map(_scalar_type, items))
    if None in kinds:
        if all(x is None or x is NA or isinstance(x, datetime.date) for x in items):
            return from_array(np.array(items, object))
        return list_of_arguments(items, {})
    kind = common_type(filter(None, kinds))
    if kind == "character":
        return Vector([x if isinstance(x, str) else _scalar_text(x) for x in items], kind)
    return Vector(np.array([NA if x is None or x is pd.NA else x for x in items], float), kind)


def _scalar_text(x: Any) -> str | None:
    absent = x is None or (isinstance(x, float) and is_na_double(x))
    return None if absent else _from_scalar(x).texts()[0]


@as_r.register(KeysView)
@as_r.register(ValuesView)
def _from_view(x: Iterable[Any]) -> Any:
    return _from_sequence(list(x))


@as_r.register(Mapping)
def _from_mapping(x: Mapping[Any, Any]) -> RList:
    return RList(as_elements(x.values()), map(str, x) if x else None)


def as_elements(items: Iterable[Any]) -> list[Any]:
    """Values for an R list. Python's containers are converted, or `x * 2` would repeat them."""
    return [as_r(x) if type(x) in _CONTAINERS else x for x in items]


def list_of_arguments(values: Sequence[Any], named: dict[str, Any]) -> RList:
    """The R list of positional values, of which some may be `Named`, and of keywords."""
    if not named and Named not in map(type, values):
        return RList(as_elements(values))
    names, items = zip(*dots(tuple(values), named))
    return RList(as_elements(items), names if any(names) else None)
