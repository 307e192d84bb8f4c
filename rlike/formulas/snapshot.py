"""What a model reads from the user, kept so that later changes cannot reach the fit."""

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
    frame_kind,
    frame_of_arrays,
    row_labels,
)
from rlike.base.language.scope import ABSENT, DataScope, Scope
from rlike.base.registry import as_r
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import from_array
from rlike.base.values.lists import RList, list_pairs

_LARGE = 100_000  # cells


def frozen(value: Any) -> Any:
    """A value as it is now. pandas' copy-on-write would miss writes to a frame's own arrays."""
    if isinstance(value, pd.DataFrame):
        return value.copy() if value.size < _LARGE else _copied_once(value)
    value = as_r(value)
    return value.with_values(value.values, value.type) if isinstance(value, Atomic) else value


def _copied_once(frame: Any) -> Any:
    """`copy` would copy a frame's columns, and then again to merge them into blocks."""
    arrays = [column_array(frame, i) for i in range(frame.shape[1])]
    arrays = [array if isinstance(array, np.ndarray) else array.copy() for array in arrays]
    copied = frame_of_arrays(column_names(frame), arrays, frame.index.copy(), frame_kind(frame))
    copied.columns = frame.columns
    return copied.__finalize__(frame)


class Remembered(Scope):
    """The caller's variables and functions, each kept as it was when first used."""

    def __init__(self, *sources: Scope, variables: dict[str, Any] | None = None) -> None:
        super().__init__(variables)
        self.sources = sources

    def _recall(self, name: str, function: bool) -> Any:
        key = f"{name}()" if function else name
        for source in self.sources:
            if key not in self.variables and (found := source.find(name, function)) is not ABSENT:
                self.variables[key] = found if isinstance(source, Remembered) else frozen(found)
        return self.variables.get(key, ABSENT)

    def own(self, name: str) -> Any:
        return self._recall(name, False)

    def own_function(self, name: str) -> Any:
        return self._recall(name, True)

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


class _FrozenColumns(DataScope):
    def own(self, name: str) -> Any:
        if name not in self.variables and name in self.positions:
            array = column_array(self.frame, self.positions[name])
            if isinstance(array, np.ndarray) and array.dtype == float:
                self.variables[name] = from_array(array)  # nothing else can write to it
        return super().own(name)


def terms_behind(data: Any) -> Any:
    """The terms of a model frame that still has all its variables, or else None."""
    terms = data.r_attrs.get("terms") if isinstance(data, Frame) else None
    return terms if terms and set(terms.names) <= set(column_names(data)) else None


class ModelData:
    """A `data=` argument as it was at the call: a frame, a list of variables, or nothing.

    With `evaluated`, a model frame is taken as one: `recipes` names its finished variables.
    """

    def __init__(self, data: Any, evaluated: bool = False) -> None:
        terms = terms_behind(data) if evaluated else None
        self.recipes = {} if terms is None else terms.recipes
        self.frame = self.variables = None
        if isinstance(data, Mapping | RList):
            self.variables = {name: frozen(value) for name, value in list_pairs(as_r(data))}
        elif data is not None:
            self.frame = frozen(as_frame(data))

    def scope(self, parent: Scope) -> Scope:
        """The data's variables, in front of the caller's."""
        if self.frame is not None:
            return _FrozenColumns(self.frame, parent)
        return Scope(dict(self.variables or {}), parent)

    def with_new_columns(self, data: Any) -> "ModelData":
        """These data, and the other columns of a frame that has the same rows."""
        frame = self.frame
        if (
            frame is None
            or not isinstance(data, pd.DataFrame)
            or not data.index.equals(frame.index)
        ):
            return self
        new = ~data.columns.isin(frame.columns)
        return ModelData(pd.concat([frame, data.loc[:, new]], axis=1)) if new.any() else self

    def names(self) -> list[str] | None:
        """The names of the data's variables, if there are data."""
        if self.frame is not None:
            return column_names(self.frame)
        return None if self.variables is None else list(self.variables)

    def row_labels(self, rows: int) -> np.ndarray | None:
        """The frame's row names, if it has so many rows."""
        return (
            row_labels(self.frame) if self.frame is not None and len(self.frame) == rows else None
        )
