"""A pandas column for what ordinary dtypes cannot hold.

That is a matrix, a list, a classed vector, or a factor that has contrasts or an NA level.
"""

import copy
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from pandas.api.extensions import ExtensionArray, ExtensionDtype, take

from rlike.base.protocol import ALL, assign
from rlike.base.registry import FUNCTIONS, as_r
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.lists import RList, list_attrs, list_names, take_items


def take_rows(column: Any, positions: np.ndarray) -> Any:
    """The rows of any column, by position from 0, where -1 gives NA."""
    return take_items(column, positions) if isinstance(column, RList) else column.take(positions)


def missing_rows(column: Any) -> np.ndarray:
    """Which rows of any column hold an NA."""
    if isinstance(column, RList):
        return np.array([isinstance(item, float) and item != item for item in column], bool)
    absent = column.missing()
    return absent.any(axis=1) if absent.ndim == 2 else absent


class BoxedDtype(ExtensionDtype):
    """The dtype of a column that holds an R value whole."""

    name = "rlike"
    type = object

    @classmethod
    def construct_array_type(cls) -> Any:
        return BoxedColumn


class BoxedColumn(ExtensionArray):
    """An R value whose rows follow those of its frame."""

    dtype = BoxedDtype()

    def __init__(self, value: Any) -> None:
        self.value = value

    @classmethod
    def _from_sequence(cls, scalars: Any, *, dtype: Any = None, copy: bool = False) -> Self:
        return cls(as_r(scalars if isinstance(scalars, cls) else list(scalars)))

    @classmethod
    def _from_factorized(cls, values: np.ndarray, original: Self) -> Self:
        rows = pd.Index(np.asarray(original), tupleize_cols=False)
        first = np.flatnonzero(~rows.duplicated())
        return original.take(first[rows[first].get_indexer(values)])

    @classmethod
    def _concat_same_type(cls, to_concat: Sequence[Self]) -> Self:
        values = [column.value for column in to_concat]
        return cls(FUNCTIONS["rbind" if isinstance(values[0], Array) else "c"].function(*values))

    def __len__(self) -> int:
        return len(self.value)

    def __getitem__(self, key: Any) -> Any:
        if pd.api.types.is_integer(key):
            row = self.value[key]
            return tuple(row) if isinstance(self.value, Array) else row
        return self.take(np.arange(len(self))[pd.api.indexers.check_array_indexer(self, key)])

    def __setitem__(self, key: Any, value: Any) -> None:
        rows = np.atleast_1d(np.arange(len(self))[key]) + 1
        self.value = assign(
            self.value, (rows, ALL) if isinstance(self.value, Array) else (rows,), value
        )

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.fromiter(map(self.__getitem__, range(len(self))), object).astype(dtype or object)

    def __eq__(self, other: Any) -> Any:
        return np.asarray(self) == other

    @property
    def nbytes(self) -> int:
        return 8 * len(self) if isinstance(self.value, RList) else int(self.value.values.nbytes)

    def isna(self) -> np.ndarray:
        return missing_rows(self.value)

    def take(self, indices: Any, *, allow_fill: bool = False, fill_value: Any = None) -> Self:
        positions = take(np.arange(len(self)), indices, allow_fill=allow_fill, fill_value=-1)
        return type(self)(take_rows(self.value, positions))

    def copy(self) -> Self:
        return type(self)(self.value)


def _detached(x: Any) -> Any:
    """A value that a write through `.r` to the original cannot reach. Arrays are not copied."""
    if isinstance(x, RList):
        return RList(map(_detached, x), list_names(x), list_attrs(x))
    return copy.copy(x) if isinstance(x, Atomic | pd.DataFrame) else x


def boxed(x: Any) -> BoxedColumn:
    """A value as a column that holds it whole."""
    return BoxedColumn(_detached(x))


as_r.register(BoxedColumn, lambda x: _detached(x.value))
