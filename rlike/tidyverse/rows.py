"""dplyr's verbs for rows: `filter`, `arrange` and `distinct`."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import missing_rows
from rlike.base.frames.frame import column_names
from rlike.base.frames.keys import (
    Ranks,
    column_ranks,
    combined_ranks,
    first_rows,
    ranks_at,
    stable_order,
)
from rlike.base.language.evaluation import Quoted
from rlike.base.registry import DOTS, dots, r_function
from rlike.errors import RTypeError
from rlike.syntax.tree import Call
from rlike.tidyverse.across import expressions
from rlike.tidyverse.columns import with_columns, with_keys
from rlike.tidyverse.frames import group_names, slice_rows, verb_frame
from rlike.tidyverse.groups import Groups
from rlike.tidyverse.mask import Mask
from rlike.tidyverse.quoting import bare, quoted_about


def _spelled_out(frame: Any, arguments: tuple[Any, ...]) -> list[tuple[str, Any]]:
    quoted = [quoted_about(frame, argument) for argument in arguments]
    return [pair for argument in quoted for pair in expressions("", argument, lambda: frame)]


@r_function("filter", package="dplyr", quoted=(DOTS, "_by"))
def filter(_data: Any, *conditions: Any, _by: Any = None) -> pd.DataFrame:
    """dplyr's `filter`: the rows where every condition is TRUE.

    >>> rlike.filter(data("cars"), "speed > 23", "dist > 90")
      speed dist
    1    24   92
    2    24   93
    3    24  120
    """
    frame = verb_frame(_data)
    mask, kept = Mask(frame, Groups.of(frame, _by)), np.ones(len(frame), bool)
    for name, condition in _spelled_out(frame, conditions):
        passed = mask.by_row(condition, name or "condition")
        if getattr(passed, "type", None) != "logical" or passed.values.size != len(frame):
            raise RTypeError(f"`{name or 'condition'}` must be a logical vector.")
        kept &= passed.flat == 1
    return slice_rows(frame, np.flatnonzero(kept))


def sort_ranks(column: Any, descending: bool = False) -> Ranks:
    """The order of dplyr, in which NA and NaN tie for last either way."""
    codes, count = column_ranks(column, sorted)
    if not (absent := missing_rows(column)).any():
        return Ranks(count - 1 - codes if descending else codes, count)
    return Ranks(np.where(absent, count, count - 1 - codes if descending else codes), count + 1)


def _key(mask: Mask, name: str, key: Any) -> Ranks:
    node = bare(key.node) if isinstance(key, Quoted) else None
    if isinstance(node, Call) and node.name == "desc" and len(node.operands) == 1:
        return sort_ranks(mask.by_row(Quoted(node.operands[0], key.scope), name), descending=True)
    return sort_ranks(mask.by_row(key, name))


@r_function("arrange", package="dplyr", quoted=(DOTS,))
def arrange(_data: Any, *keys: Any, _by_group: bool = False) -> pd.DataFrame:
    """dplyr's `arrange`: sort the rows. Text sorts by code point, so "B" comes before "a".

    >>> arrange(data_frame(x=c(1, NA, 2)), "desc(x)")
       x
    1  2
    2  1
    3 NA
    """
    frame = verb_frame(_data)
    mask, groups = Mask(frame, Groups.by(frame, [])), group_names(frame) if _by_group else []
    ranks = [sort_ranks(mask.columns.own(name)) for name in groups]
    ranks += [_key(mask, name or "key", key) for name, key in _spelled_out(frame, keys)]
    return slice_rows(frame, stable_order(combined_ranks(ranks, len(frame))))


@r_function("distinct", package="dplyr", quoted=(DOTS,))
def distinct(_data: Any, *values: Any, _keep_all: bool = False, **named: Any) -> Any:
    """dplyr's `distinct`: the first row of each combination.

    >>> distinct(data("warpbreaks"), "wool")
      wool
    1    A
    2    B
    """
    frame, names = with_keys(verb_frame(_data), dots(values, named))
    names = (
        [n for n in group_names(frame) if n not in names] + names if names else column_names(frame)
    )
    known = column_names(frame)
    ranks = combined_ranks([ranks_at(frame, known.index(n), list) for n in names], len(frame))
    frame = frame if _keep_all else with_columns(frame, dict(zip(names, names)))
    return slice_rows(frame, np.sort(first_rows(ranks)))
