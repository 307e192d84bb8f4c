"""The groups of a frame's rows."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import column_array, column_at, column_names
from rlike.base.frames.keys import Ranks, first_rows, row_ranks, rows_by_rank
from rlike.base.registry import as_r
from rlike.base.values.factor import Factor
from rlike.errors import RValueError
from rlike.tidyverse.frames import group_names
from rlike.tidyverse.selection import selected_names


def key_ranks(columns: list[Any], rows: int, sort: bool = True) -> Ranks:
    """Equal rows get equal ranks: in sorted order, or else in order of appearance.

    dplyr sorts text by code point (B before a), whatever the locale.
    """
    ranks = row_ranks(columns, rows, sorted if sort else list)
    return ranks if sort else Ranks(pd.factorize(ranks.codes)[0], ranks.count)


def _key(frame: Any, position: int) -> Any:
    """A column, or a factor that sorts alike: pandas' own strings are slow to convert."""
    array = column_array(frame, position)
    if not isinstance(array.dtype, pd.StringDtype):
        return column_at(frame, position)
    codes, levels = array.factorize()
    order = np.argsort(texts := np.asarray(levels, object))
    return Factor.from_codes(np.append(np.argsort(order), -1)[codes], texts[order].tolist())


class Groups:
    """The group of each row. Without `keys`, all rows are one group, even if there are none."""

    def __init__(self, keys: dict[str, Any], rows: int, sort: bool = True) -> None:
        self.names = list(keys)
        self.codes, count = key_ranks(list(keys.values()), rows, sort)
        self.count = count if keys else 1

    @classmethod
    def by(cls, frame: Any, names: list[str], sort: bool = True) -> "Groups":
        """Groups of the rows that agree in these columns."""
        known = column_names(frame)
        return cls({name: _key(frame, known.index(name)) for name in names}, len(frame), sort)

    @classmethod
    def of(cls, frame: Any, by: Any = None) -> "Groups":
        """A frame's own groups, or those of a verb's `.by` argument, which are not sorted."""
        if by is None:
            return cls.by(frame, group_names(frame))
        if group_names(frame):
            raise RValueError("Can't supply `.by` when `.data` is a grouped data frame.")
        return cls.by(frame, selected_names(frame, by), sort=False)

    @cached_property
    def sizes(self) -> np.ndarray:
        """The number of rows in each group."""
        return np.bincount(self.codes, minlength=self.count)

    @cached_property
    def rows(self) -> list[np.ndarray]:
        """The positions of each group's rows."""
        return rows_by_rank(Ranks(self.codes, self.count))

    def keys(self, frame: Any) -> dict[str, Any]:
        """The frame's grouping columns, with one row for each group."""
        first, known = first_rows(Ranks(self.codes, self.count)), column_names(frame)
        return {name: as_r(column_array(frame, known.index(name))[first]) for name in self.names}
