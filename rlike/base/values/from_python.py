"""Python's scalars and containers as R values."""

import builtins
import datetime
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.registry import as_r
from rlike.base.values.from_arrays import from_array
from rlike.base.values.lists import RList
from rlike.base.values.scalars import (
    MAX_INTEGER,
    NA,
    NUMBERS,
    Integer,
    Missing,
)
from rlike.base.values.storage import (
    common_type,
)
from rlike.base.values.vector import Vector, bare_vector
from rlike.errors import UnsupportedError
from rlike.formatting.numbers import is_na_double


def _scalar_type(x: Any) -> str | None:
    if type(x) is Integer and abs(x) <= MAX_INTEGER:
        return "integer"
    if isinstance(x, float | np.floating):
        return x.type if isinstance(x, Missing) else "double"
    if isinstance(x, str):
        return "character"
    if x is None or x is pd.NA or isinstance(x, bool | np.bool_):
        return "logical"
    if isinstance(x, Integer | np.integer):
        return "integer" if abs(int(x)) <= MAX_INTEGER else "double"
    return "double" if isinstance(x, int) else None


def _from_scalar(x: Any) -> Vector:
    if x.__class__ in (float, int):
        return bare_vector(np.array([float(x)]), "double")
    if x is pd.NA or isinstance(x, Missing):
        type = getattr(x, "type", "logical")
        return Vector([None if type == "character" else NA], type)
    type = _scalar_type(x)
    return Vector([float(x) if type == "double" else str(x) if type == "character" else x], type)


for _kind in (float, int, str, np.floating, np.integer, np.bool_, type(pd.NA)):
    as_r.register(_kind, _from_scalar)


@as_r.register(complex)
def _from_complex(x: complex) -> Any:
    raise UnsupportedError("complex numbers are not supported")


@as_r.register(datetime.date)
@as_r.register(np.datetime64)
def _from_date(x: Any) -> Vector:
    return from_array(np.array([x]))


@as_r.register(range)
def _from_range(x: range) -> Vector:
    return from_array(np.arange(x.start, x.stop, x.step))


@as_r.register(list)
@as_r.register(tuple)
def _from_sequence(items: Sequence[Any]) -> Any:
    classes = set(map(builtins.type, items))
    if classes <= NUMBERS and not classes <= {Integer}:
        return bare_vector(np.array(items, float), "double")
    types = set(map(_scalar_type, items))
    if None in types:
        dates = all(x is None or x is NA or isinstance(x, datetime.date) for x in items)
        return from_array(np.array(items, object)) if dates else RList(items)
    type = common_type(filter(None, types))
    if type == "character":
        return Vector([x if isinstance(x, str) else _scalar_text(x) for x in items], type)
    return Vector(np.array([NA if x is None or x is pd.NA else x for x in items], float), type)


def _scalar_text(x: Any) -> str | None:
    absent = x is None or (isinstance(x, float) and is_na_double(x))
    return None if absent else _from_scalar(x).texts()[0]


@as_r.register(Mapping)
def _from_mapping(x: Mapping[Any, Any]) -> RList:
    return RList(x.values(), map(str, x))
