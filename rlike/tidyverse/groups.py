"""The groups of a frame's rows."""

from functools import cached_property
from typing import Any

import numpy as np

from rlike.base.frames.frame import column_names
from rlike.base.frames.internals import column_array
from rlike.base.frames.keys import (
    Ranks,
    combined_ranks,
    first_rows,
    in_order_of_appearance,
    ranks_at,
    rows_by_rank,
)
from rlike.base.registry import as_r
from rlike.errors import RValueError
from rlike.tidyverse.frames import group_names
from rlike.tidyverse.selection import selected_names


class Groups:
    """The group of each row. Without `keys`, all rows are one group, even if there are none.

    Groups are in the order of their keys' ranks, or without `sort` in order of appearance.
    """

    def __init__(self, keys: dict[str, Ranks], rows: int, sort: bool = True) -> None:
        ranks = combined_ranks(list(keys.values()), rows)
        self.names = list(keys)
        self.codes, count = in_order_of_appearance(ranks) if keys and not sort else ranks
        self.count = count if keys else 1

    @classmethod
    def by(cls, frame: Any, names: list[str], sort: bool = True) -> "Groups":
        """Groups of the rows that agree in these columns.

        dplyr sorts text by code point (B before a), whatever the locale.
        """
        known, text_sort = column_names(frame), sorted if sort else list
        keys = {name: ranks_at(frame, known.index(name), text_sort) for name in names}
        return cls(keys, len(frame), sort)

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
        if not self.names:
            return np.array([len(self.codes)])
        return np.bincount(self.codes, minlength=self.count)

    @cached_property
    def rows(self) -> list[np.ndarray]:
        """The positions of each group's rows."""
        return rows_by_rank(Ranks(self.codes, self.count))

    def keys(self, frame: Any) -> dict[str, Any]:
        """The frame's grouping columns, with one row for each group."""
        first, known = first_rows(Ranks(self.codes, self.count)), column_names(frame)
        return {name: as_r(column_array(frame, known.index(name))[first]) for name in self.names}
