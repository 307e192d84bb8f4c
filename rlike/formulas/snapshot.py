"""What a model reads from the user, kept so that later changes cannot reach the fit.

A fit copies all of its data at the call, because `step` may need any column later. A prediction
or a test keeps nothing, and so copies only the columns that its formula names.
"""

import inspect
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import (
    Frame,
    as_frame,
    column_array,
    column_names,
    column_value,
    frame_kind,
    frame_of_arrays,
    row_labels,
)
from rlike.base.language.scope import ABSENT, ColumnScope, Scope
from rlike.base.registry import as_r
from rlike.base.values.atomic import Atomic
from rlike.base.values.from_arrays import from_array
from rlike.base.values.lists import RList, list_attrs, list_names, list_pairs


def frozen(value: Any) -> Any:
    """A value as it is now. pandas' copy-on-write would miss writes to a frame's own arrays."""
    if isinstance(value, pd.DataFrame):
        return value.copy()
    value = as_r(value)
    if type(value) is RList:
        return RList(map(_frozen_item, value), list_names(value), list_attrs(value))
    return value.with_values(value.values, value.type) if isinstance(value, Atomic) else value


def _frozen_item(item: Any) -> Any:
    """A list's scalars stay Python's, as the user put them there."""
    return item if isinstance(item, str | int | float) else frozen(item)


class Remembered(Scope):
    """The caller's variables and functions, each kept as it was when first used."""

    def __init__(self, *sources: Scope, variables: dict[str, Any] | None = None) -> None:
        super().__init__(variables)
        self.sources = sources

    def _recall(self, name: str, function: bool) -> Any:
        key = f"{name}()" if function else name  # as in R, a function may share a variable's name
        if key in self.variables:
            return self.variables[key]
        for source in self.sources:
            if (found := source.find(name, function)) is not ABSENT:
                self.variables[key] = found if isinstance(source, Remembered) else frozen(found)
                return self.variables[key]
        return ABSENT

    def own(self, name: str) -> Any:
        return self._recall(name, function=False)

    def own_function(self, name: str) -> Any:
        return self._recall(name, function=True)

    def names(self) -> list[str]:
        return [name for source in self.sources for name in source.names()]

    def __getstate__(self) -> dict[str, Any]:
        # The sources hold the caller's whole module. As in R, a script's own functions are not
        # saved, but looked up again where the fit is used.
        kept = {name: x for name, x in self.variables.items() if not _is_local_function(x)}
        return vars(self) | {"sources": (), "variables": kept}

    def __deepcopy__(self, memo: dict[int, Any]) -> "Remembered":
        return Remembered(*self.sources, variables=dict(self.variables))


def _is_local_function(x: Any) -> bool:
    return inspect.isfunction(x) and (x.__module__ == "__main__" or "<" in x.__qualname__)


class _Columns:
    """A frame's bare arrays, which are far quicker to copy than the frame."""

    def __init__(self, frame: Any, copied: bool) -> None:
        self.names, self.labels = column_names(frame), row_labels(frame)
        self.index, self.kind, self.copied = frame.index, frame_kind(frame), copied
        self.r_attrs = frame.r_attrs if isinstance(frame, Frame) else {}
        arrays = [column_array(frame, i) for i in range(len(self.names))]
        self.arrays = [array.copy() for array in arrays] if copied else arrays

    def value_at(self, position: int) -> Any:
        array = self.arrays[position]
        if self.copied and isinstance(array, np.ndarray) and array.dtype.kind in "fi":
            return from_array(array)  # nothing else can write to it
        return column_value(array, self.names, position)

    def to_frame(self) -> Any:
        arrays = [array.copy() for array in self.arrays]
        frame = frame_of_arrays(self.names, arrays, self.index, self.kind)
        frame.r_attrs = self.r_attrs
        return frame


def terms_behind(data: Any) -> Any:
    """The terms of a model frame that still has all its variables, or else None."""
    terms = data.r_attrs.get("terms") if isinstance(data, Frame) else None
    return terms if terms and set(terms.names) <= set(column_names(data)) else None


class ModelData:
    """A `data=` argument: a frame, a list of variables, or nothing.

    With `kept`, it holds the data as they were at the call. With `evaluated`, a model frame is
    taken as one: `recipes` names its finished variables.
    """

    def __init__(self, data: Any, kept: bool = False, evaluated: bool = False) -> None:
        terms = terms_behind(data) if evaluated else None
        self.recipes = {} if terms is None else terms.recipes
        self.columns: _Columns | None = None
        self.variables: dict[str, Any] | None = None
        if not isinstance(data, pd.DataFrame) and isinstance(data, Mapping | RList):
            self.variables = {name: frozen(value) for name, value in list_pairs(as_r(data))}
        elif data is not None:
            self.columns = _Columns(as_frame(data), kept)

    @property
    def frame(self) -> Any:
        """A copy of the data, if they are a frame."""
        return None if self.columns is None else self.columns.to_frame()

    @property
    def labels(self) -> np.ndarray | None:
        """The row names, if the data are a frame."""
        return None if self.columns is None else self.columns.labels

    def names(self) -> list[str] | None:
        """The names of the data's variables, if there are data."""
        if self.columns is not None:
            return self.columns.names
        return None if self.variables is None else list(self.variables)

    def scope(self, parent: Scope) -> Scope:
        """The data's variables, in front of the caller's."""
        if self.columns is not None:
            return ColumnScope(self.columns.names, self.columns.value_at, parent)
        return Scope(dict(self.variables or {}), parent)

    def with_new_columns(self, data: Any) -> "ModelData":
        """These data, and the other columns of a frame that has the same rows."""
        own = self.columns
        if own is None or not isinstance(data, pd.DataFrame) or not data.index.equals(own.index):
            return self
        known = set(own.names)
        new = [name not in known for name in column_names(data)]
        if not any(new):
            return self
        return ModelData(pd.concat([self.frame, data.loc[:, new]], axis=1), kept=True)
