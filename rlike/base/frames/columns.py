"""R values as pandas columns, in ordinary dtypes wherever those lose nothing."""

from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import boxed
from rlike.base.protocol import to_column, to_pandas
from rlike.base.values.array import Array
from rlike.base.values.date import Date, DateTime
from rlike.base.values.factor import Factor
from rlike.base.values.from_arrays import COLUMN_NAN
from rlike.base.values.labels import label_texts
from rlike.base.values.lists import RList
from rlike.base.values.scalars import has_payload
from rlike.base.values.vector import Positions, Vector

_MOST_CACHED_LEVELS = 1000


@to_column.register(Vector)
def _vector_column(x: Vector) -> Any:
    if type(x) not in (Vector, Positions):
        return boxed(x.with_names(None))
    values = x.values
    if values.dtype.kind != "f" or not (absent := np.isnan(values)).any():
        return values.copy()
    if x.type == "double":
        column, gaps = values.copy(), np.flatnonzero(absent)
        column[gaps[~has_payload(values[gaps])]] = COLUMN_NAN
        return column
    known = np.nan_to_num(values)
    if x.type == "logical":
        return pd.arrays.BooleanArray(known.astype(bool), absent)
    return pd.arrays.IntegerArray(known.astype(np.int64), absent)


@to_column.register(Factor)
def _factor_column(x: Factor) -> Any:
    if x.attrs or None in x.levels:
        return boxed(x.with_names(None))
    dtype_of = _factor_dtype if len(x.levels) <= _MOST_CACHED_LEVELS else _factor_dtype.__wrapped__
    return pd.Categorical.from_codes(x.codes, dtype=dtype_of(x.levels, x.ordered), validate=False)


@lru_cache(64)
def _factor_dtype(levels: tuple[str, ...], ordered: bool) -> Any:
    return pd.CategoricalDtype(pd.Index(levels), ordered)


@to_column.register(Date)
def _date_column(x: Date) -> Any:
    return pd.array(x.to_numpy().astype("datetime64[s]"))


@to_column.register(DateTime)
def _time_column(x: DateTime) -> Any:
    return pd.DatetimeIndex(x.to_numpy(), tz="UTC").array


@to_column.register(Array)
def _array_column(x: Array) -> Any:
    return to_column(x.to_vector()) if x.values.ndim == 1 else boxed(x)


to_column.register(RList, boxed)


def _index(labels: np.ndarray | None, name: str | None = None) -> Any:
    return None if labels is None else pd.Index(label_texts(labels), name=name or None)


@to_pandas.register(Vector)
def _vector_to_pandas(x: Vector) -> Any:
    return pd.Series(to_column(x), index=_index(x.labels))


@to_pandas.register(Array)
def _array_to_pandas(x: Array) -> Any:
    axes = [_index(*pair) for pair in zip(x.dimnames, x.axis_names or [None] * x.values.ndim)]
    if x.values.ndim == 2:
        return pd.DataFrame(x.values, *axes, copy=True)
    levels = [range(n) if axis is None else axis for axis, n in zip(axes, x.values.shape)]
    index = axes[0] if x.values.ndim == 1 else pd.MultiIndex.from_product(levels)
    return pd.Series(x.values.ravel(), index=index, copy=True)
