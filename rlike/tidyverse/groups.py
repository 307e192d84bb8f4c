"""The groups of a frame's rows."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import take_rows
from rlike.base.frames.frame import column_at, column_names
from rlike.base.frames.keys import Ranks, first_rows, row_ranks, rows_by_rank
from rlike.errors import RValueError
from rlike.tidyverse.frames import group_names
from rlike.tidyverse.selection import selected_names


def key_ranks(columns: list[Any], rows: int, sort: bool = True) -> Ranks:
    """Equal rows get equal ranks: in sorted order, or else in order of appearance.

    dplyr sorts text by code point (B before a), whatever the locale.
    """
    ranks = row_ranks(columns, rows, sorted if sort else list)
    return ranks if sort else Ranks(pd.factorize(ranks.codes)[0], ranks.count)


class Groups:
    """The group of each row. Without `keys`, all rows are one group, even if there are none."""

    def __init__(self, keys: dict[str, Any], rows: int, sort: bool = True) -> None:
        self.columns = keys
        self.names = list(keys)
        self.codes, count = key_ranks(list(keys.values()), rows, sort)
        self.count = count if keys else 1

    @classmethod
    def by(cls, frame: Any, names: list[str], sort: bool = True) -> "Groups":
        """Groups of the rows that agree in these columns."""
        known = column_names(frame)
        return cls({name: column_at(frame, known.index(name)) for name in names}, len(frame), sort)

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

    def keys(self) -> dict[str, Any]:
        """The grouping columns, with one row for each group."""
        first = first_rows(Ranks(self.codes, self.count))
        return {name: take_rows(column, first) for name, column in self.columns.items()}
