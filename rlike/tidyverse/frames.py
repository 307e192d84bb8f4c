"""What every verb does with its frame: checking it, taking rows, and building the result."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from rlike.base.frames.frame import (
    Frame,
    Tibble,
    as_frame,
    column_names,
    frame_of_arrays,
    has_automatic_row_names,
    kept_arrays,
    row_index,
    row_labels,
    taken_arrays,
)
from rlike.base.printing.console import write_message
from rlike.base.protocol import to_column
from rlike.base.values.labels import label_texts
from rlike.base.values.storage import text_array
from rlike.errors import RValueError


class GroupedTibble(Tibble):
    """A tibble that the verbs work on group by group. Only the names are kept: rows may change."""

    r_class = ("grouped_df", *Tibble.r_class)
    grouped_by: tuple[str, ...] = ()
    _metadata: ClassVar[list[str]] = [*Tibble._metadata, "grouped_by"]

    def __setattr__(self, name: str, value: Any) -> None:
        old = column_names(self) if name == "columns" else []
        super().__setattr__(name, value)
        if old:  # the groups follow their columns to the new names
            new = dict(zip(old, column_names(self)))
            self.grouped_by = tuple(new[key] for key in self.grouped_by if key in new)


def verb_frame(data: Any, name: str = ".data") -> Any:
    """A verb's first argument as a frame whose columns can be told apart."""
    frame = as_frame(data, name)
    if (repeated := first_repeat(column_names(frame))) is not None:
        raise RValueError(f"Can't transform a data frame with duplicate names: `{repeated}`.")
    return frame


def first_repeat(names: Iterable[str]) -> str | None:
    """The first name that occurs for a second time."""
    seen = set()
    for name in names:
        if name in seen:
            return name
        seen.add(name)
    return None


def group_names(frame: Any) -> list[str]:
    """The columns that a frame is grouped by."""
    present = column_names(frame) if isinstance(frame, GroupedTibble) else []
    return [name for name in frame.grouped_by if name in present] if present else []


def column_arrays(frame: Any) -> dict[str, Any]:
    """Every column by name, for `result_frame`."""
    return dict(zip(column_names(frame), kept_arrays(frame, range(frame.shape[1]))))


def result_frame(
    like: Any, arrays: Mapping[str, Any], index: Any, groups: Iterable[str] | None = None
) -> Any:
    """pandas' arrays as a frame of the class of `like`, grouped as it is unless `groups` says."""
    groups = tuple(
        name for name in (group_names(like) if groups is None else groups) if name in arrays
    )
    kind = GroupedTibble if groups else Tibble if isinstance(like, Tibble) else Frame
    index = index if kind is Frame else pd.RangeIndex(len(index))
    result = frame_of_arrays(list(arrays), list(arrays.values()), index, kind)
    if groups:
        result.grouped_by = groups
    return result


def frame_of_values(
    like: Any, columns: Mapping[str, Any], rows: int, groups: Iterable[str] | None = None
) -> Any:
    """As `result_frame`, from R values and without row names."""
    arrays = {name: to_column(column) for name, column in columns.items()}
    return result_frame(like, arrays, pd.RangeIndex(rows), groups)


def text_row_names(frame: Any) -> np.ndarray | None:
    """dplyr keeps row names only if they are text."""
    if has_automatic_row_names(frame):
        return None
    labels = row_labels(frame)
    return label_texts(labels) if labels.dtype.kind == "O" or frame.index.name else None


def rows_of_columns(frame: Any, rows: np.ndarray) -> dict[str, Any]:
    """Some rows of every column by name, for `result_frame`. Position -1 gives NA."""
    return dict(zip(column_names(frame), taken_arrays(frame, rows, range(frame.shape[1]))))


def slice_rows(frame: Any, rows: np.ndarray) -> Any:
    """Some rows of a frame, by position from 0."""
    labels = text_row_names(frame)
    if labels is not None:
        labels = text_array(repaired_names(labels[rows].tolist(), quiet=True))
    return result_frame(frame, rows_of_columns(frame, rows), row_index(labels, len(rows)))


def repaired_names(names: list[str], quiet: bool = False) -> list[str]:
    """The tidyverse's unique names: an empty or repeated one gets its position, as in x...2."""
    stems = [re.sub(r"(\.\.\.\d+)+$", "", name) if "..." in name else name for name in names]
    counts = Counter(stems)
    new = [f"{s}...{i}" if not s or counts[s] > 1 else s for i, s in enumerate(stems, 1)]
    if new != names and not quiet:
        changes = (f"• `{old}` -> `{name}`" for old, name in zip(names, new) if old != name)
        write_message("\n".join(["New names:", *changes]))
    return new
