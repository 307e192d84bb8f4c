"""R text evaluated among a frame's columns, group by group."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import take_rows
from rlike.base.frames.frame import frame_columns, new_frame
from rlike.base.language.evaluation import Quoted, caller_scope, evaluate
from rlike.base.language.scope import ABSENT, DataScope, Scope
from rlike.base.values.lists import named_list
from rlike.errors import RValueError
from rlike.tidyverse.all_groups import AllGroups
from rlike.tidyverse.combining import as_column, combine_strictly, of_size
from rlike.tidyverse.groups import Groups


class Mask:
    """The columns as they stand while a verb runs. `summaries` have one value for each group."""

    def __init__(self, frame: Any, groups: Groups) -> None:
        self.columns, self.groups, self.height = DataScope(frame), groups, len(frame)
        self.summaries: dict[str, Any] = {}

    def each(self, expression: Any) -> list[Any]:
        """An expression's value in each group. Without any groups, its value on no rows."""
        numbers = range(max(self.groups.count, 1))
        if not isinstance(expression, Quoted):
            return [expression for _ in numbers]
        return [evaluate(expression.node, GroupScope(self, i, expression.scope)) for i in numbers]

    def by_row(self, expression: Any, name: str) -> Any:
        """A column with a value for each row, or None for NULL."""
        if expression is None:
            return None
        if not isinstance(expression, Quoted):
            return of_size(as_column(expression, name), self.height, name)
        whole = self._at_once(expression, per_row=True)
        values = self.each(expression) if whole is None else [whole]
        if all(value is None for value in values):
            return None
        sizes = self.groups.sizes if len(values) > 1 else [self.height]
        parts = [of_size(as_column(x, name), size, name) for x, size in zip(values, sizes)]
        if len(parts) == 1:
            return parts[0]
        places = np.empty(self.height, np.int64)
        places[np.concatenate(self.groups.rows)] = np.arange(self.height)
        return take_rows(combine_strictly(parts, name), places)

    def by_group(self, expression: Any, name: str, splice: bool = False) -> dict[str, Any]:
        """A column with a value for each group. With `splice`, a frame gives all of its own."""
        whole = self._at_once(expression, per_row=False)
        if whole is not None:
            return {name: of_size(as_column(whole, name), self.groups.count, name)}
        values = self.each(expression)
        if not (splice and all(isinstance(value, pd.DataFrame) for value in values)):
            return {name: self._one_each(values, name)}
        tables = [dict(frame_columns(value)) for value in values]
        if any(table.keys() != tables[0].keys() for table in tables):
            raise RValueError(f"`{name}` must have the same columns in every group.")
        return {own: self._one_each([table[own] for table in tables], own) for own in tables[0]}

    def _one_each(self, values: list[Any], name: str) -> Any:
        parts = [as_column(value, name) for value in values]
        if not self.groups.count:
            return take_rows(parts[0], np.arange(0))
        return combine_strictly([of_size(part, 1, name) for part in parts], name)

    def _at_once(self, expression: Any, per_row: bool) -> Any:
        if not (isinstance(expression, Quoted) and self.groups.names):
            return None
        whole = AllGroups(self.groups, self.columns, self.summaries, expression.scope)
        return whole.value(expression.node, per_row)


class GroupScope(Scope):
    """One group's part of each column."""

    def __init__(self, mask: Mask, number: int, parent: Scope) -> None:
        super().__init__(None, parent)
        self.mask, self.number = mask, number
        self.size = int(mask.groups.sizes[number]) if mask.groups.count else 0

    def own(self, name: str) -> Any:
        if name not in self.variables:
            value = self._part(name)
            if value is ABSENT:
                return ABSENT
            self.variables[name] = value
        return self.variables[name]

    def _part(self, name: str) -> Any:
        mask = self.mask
        if name == ".data":
            return named_list({column: self.own(column) for column in self.names()})
        if name in mask.summaries:
            return take_rows(mask.summaries[name], np.array([self.number])[: mask.groups.count])
        column = mask.columns.own(name)
        if column is ABSENT or mask.groups.count <= 1:
            return column
        return take_rows(column, mask.groups.rows[self.number])

    def names(self) -> list[str]:
        return [*self.mask.columns.names(), *self.mask.summaries]

    def free_columns(self) -> Any:
        """A frame without rows, of the columns that do not define the groups."""
        names = [name for name in self.names() if name not in self.mask.groups.names]
        return new_frame({name: take_rows(self.own(name), np.arange(0)) for name in names})


def current_group(function: str, scope: Scope | None = None) -> GroupScope:
    """The group that the running R text is about."""
    scope = scope or caller_scope()
    while scope is not None and not isinstance(scope, GroupScope):
        scope = scope.parent
    if scope is None:
        raise RValueError(f'`{function}()` must be used in the R text of a verb: "{function}()"')
    return scope
