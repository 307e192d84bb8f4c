"""NumPy's and pandas' objects as R values. The user's own arrays are copied."""

import weakref
from abc import ABC
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.protocol import class_of
from rlike.base.registry import as_r
from rlike.base.values.array import Array
from rlike.base.values.date import dates_from_numpy, differences_from_numpy, times_from_numpy
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList
from rlike.base.values.scalars import (
    MAX_INTEGER,
    NA,
    has_payload,
    is_scalar,
    marked_nan,
)
from rlike.base.values.storage import (
    has_missing,
    highest,
    lowest,
    stored,
    with_missing,
)
from rlike.base.values.vector import Vector, bare_vector
from rlike.errors import RTypeError, RValueError, UnsupportedError

# To pandas any NaN is a missing value, so R's NaN is the one that needs a mark in a column.
COLUMN_NAN_PAYLOAD = 1955
COLUMN_NAN = marked_nan(COLUMN_NAN_PAYLOAD)
_EXACT_BELOW = 2**53
_FEW_STRINGS = 1000
_KNOWN_LEVELS: dict[int, tuple[Any, ...]] = {}


class _HasPandasForm(ABC):  # noqa: B024
    """Other libraries' tables and columns, such as polars' and Arrow's."""

    @classmethod
    def __subclasshook__(cls, other: type) -> bool:
        return hasattr(other, "to_pandas") and not hasattr(other, "r")


@as_r.register(_HasPandasForm)
def _from_foreign(x: Any) -> Any:
    return as_r(x.to_pandas())


@as_r.register(pd.Series)
@as_r.register(pd.Index)
def _from_series(x: Any) -> Any:
    return as_r(x.to_numpy() if isinstance(x.dtype, np.dtype) else x.array)


@as_r.register(np.ndarray)
def _from_ndarray(x: np.ndarray) -> Any:
    if isinstance(x, np.ma.MaskedArray):
        known = as_r(x.data)
        absent = np.ma.getmaskarray(x).reshape(known.values.shape)
        return known.with_values(with_missing(known.values, absent), known.type)
    flat = from_array(np.array(x, order="F").ravel(order="F"))
    if x.ndim < 2:
        return flat
    if type(flat) is not Vector:
        raise UnsupportedError(f"a matrix of {class_of(flat)} values is not supported")
    return Array(flat.values.reshape(x.shape, order="F"), flat.type)


def from_array(array: np.ndarray) -> Any:
    """A flat NumPy array, which the result may share, as a vector or a list."""
    kind = array.dtype.kind
    if kind == "f":
        array = array.astype(np.float64, copy=False)
        if has_missing(array):
            array = with_missing(array, np.isnan(array) & ~has_payload(array, COLUMN_NAN_PAYLOAD))
        return bare_vector(array, "double")
    if kind in "iu":
        return _from_integers(array)
    if kind == "M":
        return dates_from_numpy(array)
    if kind == "m":
        return differences_from_numpy(array)
    if kind in "OT":
        return _from_objects(array.astype(object, copy=False))
    if kind in "bU":
        return Vector(array)
    raise UnsupportedError(f"values of dtype {array.dtype} are not supported")


def _from_integers(whole: np.ndarray, absent: np.ndarray | None = None) -> Vector:
    """R's integers have 32 bits, so longer ones become doubles, unless that would merge IDs."""
    fits = lowest(whole) >= -MAX_INTEGER and highest(whole) <= MAX_INTEGER
    values, type = stored(whole, "integer" if fits else "double")
    if not fits:
        long = np.abs(values) >= _EXACT_BELOW
        if whole[long].tolist() != values[long].tolist():  # Python compares them exactly
            raise RValueError(
                "these integers are too long for R's doubles, which would round them: "
                "convert them with .astype(str) if they are IDs, or else with .astype(float)"
            )
    return bare_vector(values if absent is None else with_missing(values, absent), type)


def _from_objects(array: np.ndarray) -> Any:
    if pd.api.types.infer_dtype(array, skipna=False) in ("string", "empty"):
        return Vector(array, "character")
    absent = pd.isna(array)
    kind = pd.api.types.infer_dtype(array[~absent])
    if kind in ("string", "empty"):  # a text column keeps its type in rows that are all NA
        return Vector(with_missing(array, absent), "character")
    if kind in ("date", "datetime", "datetime64"):
        return _from_extension(pd.to_datetime(with_missing(array, absent)).array)
    if kind in ("timedelta", "timedelta64"):
        return from_array(pd.to_timedelta(with_missing(array, absent)).to_numpy())
    if kind == "boolean":
        return Vector(np.where(absent, NA, array).astype(float), "logical")
    if kind == "integer":
        return _from_integers(np.where(absent, 0, array), absent)
    if kind in ("floating", "mixed-integer-float", "decimal"):
        return Vector(np.where(absent, NA, array).astype(float))
    if all(map(is_scalar, array[~absent])):
        kinds = ", ".join(sorted({type(x).__name__ for x in array[~absent]}))
        raise RTypeError(
            f"these values mix types ({kinds}); convert them to one, as with .astype()"
        )
    return RList(array)


@as_r.register(pd.Categorical)
def _from_categorical(x: Any) -> Factor:
    return Factor.from_codes(x.codes, _levels_of(x.categories), bool(x.ordered))


def _levels_of(categories: Any) -> tuple[Any, ...]:
    """Categories as text. An index never changes, so that is remembered for as long as it lives."""
    key = id(categories)
    if key not in _KNOWN_LEVELS:
        labels = categories.astype(str) if isinstance(categories, pd.IntervalIndex) else categories
        values = as_r(labels)
        if values.type == "double":  # their text follows `scipen`
            return tuple(values.texts())
        _KNOWN_LEVELS[key] = tuple(values.texts())
        weakref.finalize(categories, _KNOWN_LEVELS.pop, key, None)
    return _KNOWN_LEVELS[key]


@as_r.register(pd.api.extensions.ExtensionArray)
def _from_extension(x: Any) -> Any:
    kind = x.dtype.kind
    if isinstance(x.dtype, pd.ArrowDtype) and hasattr(x.dtype.pyarrow_dtype, "index_type"):
        return as_r(x.__arrow_array__().to_pandas())  # a dictionary, which is Arrow's factor
    if kind in "iu":
        return _from_integers(
            x.to_numpy(dtype=f"{kind}8", na_value=0, copy=True), np.asarray(x.isna())
        )
    if kind in "bf":
        numbers = from_array(x.to_numpy(dtype=float, na_value=np.nan, copy=True)).values
        return Vector(numbers, "logical" if kind == "b" else "double")
    if kind in "mM":
        times = pd.Index(x) if kind == "m" else pd.DatetimeIndex(x).tz_localize(None)
        in_utc = kind == "M" and str(pd.DatetimeIndex(x).tz) == "UTC"
        return (times_from_numpy if in_utc else from_array)(times.to_numpy())
    if isinstance(x.dtype, pd.StringDtype) or kind == "U":
        return Vector(stored_strings(x), "character")
    if isinstance(x.dtype, pd.PeriodDtype | pd.IntervalDtype):
        raise UnsupportedError(f"values of dtype {x.dtype} are not supported; use .astype(str)")
    return _from_objects(x.to_numpy(dtype=object, na_value=None, copy=True))


def stored_strings(x: Any) -> np.ndarray:
    """One of pandas' string arrays as stored text."""
    if not isinstance(x, pd.arrays.ArrowExtensionArray):
        return x.to_numpy(dtype=object, na_value=None, copy=True)
    if len(x) <= _FEW_STRINGS:
        return np.array(x.__arrow_array__(), object)
    codes, distinct = x.factorize()  # each string is converted by itself, so do that only once
    return np.append(distinct.to_numpy(dtype=object), np.array(None))[codes]
