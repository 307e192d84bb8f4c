"""The many ways in which R takes x and y, as two arrays of numbers."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.frames.frame import frame_columns
from rlike.base.protocol import class_of
from rlike.base.registry import as_r
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.lists import Record, RList, list_pairs
from rlike.base.values.series import TimeSeries
from rlike.base.values.storage import convert
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, plural, warn


def positions(x: Any) -> np.ndarray:
    """Values as places on an axis: a factor's codes, a date's days, and NaN if not finite."""
    vector = as_vector(x)
    values = convert(vector.values, vector.type, "double")
    return np.where(np.isfinite(values), values, np.nan)


def finite_range(values: Any) -> tuple[float, float]:
    """The least and greatest finite values, or two NaN."""
    values = np.asarray(values, float)
    finite = values[np.isfinite(values)]
    return (finite.min(), finite.max()) if len(finite) else (np.nan, np.nan)


def positive(values: np.ndarray, name: str) -> np.ndarray:
    """The values that a logarithmic axis can show."""
    if count := int((values <= 0).sum()):
        warn(f"{count} {name} {plural('value', count)} <= 0 omitted from logarithmic plot")
    return np.where(values > 0, values, np.nan)


def times(x: Any) -> Vector:
    """When each row of a time series was observed."""
    return Vector(np.linspace(x.tsp[0], x.tsp[1], len(x)))


def columns_of(x: Any) -> list[tuple[str, Any]]:
    """The names and columns of a frame, a list or a matrix. A vector is one column."""
    x = as_r(x)
    if isinstance(x, pd.DataFrame):
        return frame_columns(x)
    if isinstance(x, RList):
        return list_pairs(x)
    if isinstance(x, Array) and x.values.ndim == 2:
        names = x.names_along(1) or [""] * x.values.shape[1]
        return [(name, Vector(column, x.type)) for name, column in zip(names, x.values.T)]
    return [("", as_vector(x))]


def as_column(x: Any) -> Vector:
    """A vector, or the values in a data frame of one column."""
    is_lone = isinstance(x, pd.DataFrame) and x.shape[1] == 1
    return as_vector(columns_of(x)[0][1] if is_lone else x)


class Pairs(NamedTuple):
    """Paired values, with the labels that R gives their axes."""

    x: Vector
    y: Vector
    xlab: str
    ylab: str

    def places(self) -> tuple[np.ndarray, np.ndarray]:
        """The two as numbers."""
        return positions(self.x), positions(self.y)


def pairs_of(x: Any, y: Any = None, xlab: str = "", ylab: str = "", recycle: bool = False) -> Pairs:
    """R's `xy.coords`. `xlab` and `ylab` are the source text of the two arguments."""
    if y is None:
        return _pairs_within(as_r(x), xlab)
    x, y = as_column(x), as_column(y)
    if len(x) != len(y) and not (recycle and len(x) and len(y)):
        raise RValueError("'x' and 'y' lengths differ")
    return Pairs(x, y, xlab, ylab)


def _pairs_within(x: Any, label: str) -> Pairs:
    if isinstance(x, RList | Record):
        parts = dict(list_pairs(x.to_list() if isinstance(x, Record) else x))
        if not {"x", "y"} <= parts.keys():
            what = "a list" if isinstance(x, RList) else f"a '{class_of(x)}' object"
            raise RTypeError(f"'x' is {what}, but does not have components 'x' and 'y'")
        return pairs_of(parts["x"], parts["y"], f"{label}$x", f"{label}$y")
    if isinstance(x, TimeSeries):
        return Pairs(times(x), x, "Time", label)
    (first, values), *others = columns_of(x)
    if others:
        second, more = others[0]
        return Pairs(values, more, first or f"{label}[,1]", second or f"{label}[,2]")
    return Pairs(Vector(np.arange(1, len(values) + 1)), values, "Index", first or label)
