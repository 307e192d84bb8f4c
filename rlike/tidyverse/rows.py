"""dplyr's verbs for rows: `filter`, `arrange`, `distinct` and the slices; tidyr's `drop_na`."""

import math
from typing import Any

import numpy as np

from rlike.base.frames.boxed import missing_rows
from rlike.base.frames.frame import column_at, column_names
from rlike.base.frames.keys import Ranks, column_ranks, combined_ranks, first_rows, stable_order
from rlike.base.language.evaluation import Quoted
from rlike.base.registry import DOTS, dots, r_function
from rlike.base.values.conversion import as_doubles, as_number
from rlike.errors import RTypeError, RValueError
from rlike.syntax.tree import Call
from rlike.tidyverse.across import expressions
from rlike.tidyverse.columns import mutated, with_columns
from rlike.tidyverse.frames import group_names, slice_rows, verb_frame
from rlike.tidyverse.groups import Groups
from rlike.tidyverse.mask import Mask
from rlike.tidyverse.selection import bare, quoted_about, select_columns


def _spelled_out(frame: Any, arguments: tuple[Any, ...]) -> list[tuple[str, Any]]:
    quoted = [quoted_about(frame, argument) for argument in arguments]
    return [pair for argument in quoted for pair in expressions("", argument, lambda: frame)]


@r_function("filter", package="dplyr", quoted=(DOTS, "_by"))
def filter(_data: Any, *conditions: Any, _by: Any = None) -> Any:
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
    """The order of dplyr, in which NA comes last either way."""
    codes, count = column_ranks(column, sorted)
    if not descending:
        return Ranks(codes, count)
    return Ranks(np.where(missing_rows(column), count, count - 1 - codes), count + 1)


def _key(mask: Mask, name: str, key: Any) -> Ranks:
    node = bare(key.node) if isinstance(key, Quoted) else None
    if isinstance(node, Call) and node.name == "desc" and len(node.operands) == 1:
        return sort_ranks(mask.by_row(Quoted(node.operands[0], key.scope), name), descending=True)
    return sort_ranks(mask.by_row(key, name))


@r_function("arrange", package="dplyr", quoted=(DOTS,))
def arrange(_data: Any, *keys: Any, _by_group: bool = False) -> Any:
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
    frame = verb_frame(_data)
    frame, names = mutated(frame, dots(values, named), Groups.by(frame, []))
    names = (
        [n for n in group_names(frame) if n not in names] + names if names else column_names(frame)
    )
    groups = Groups.by(frame, names, sort=False)
    frame = frame if _keep_all else with_columns(frame, dict(zip(names, names)))
    return slice_rows(frame, first_rows(Ranks(groups.codes, min(groups.count, len(frame)))))


@r_function("drop_na", package="tidyr", quoted=(DOTS,))
def drop_na(data: Any, *columns: Any) -> Any:
    """tidyr's `drop_na`: the rows without NA in these columns, or in any.

    >>> nrow(drop_na(data("airquality"), "Ozone"))
    116
    """
    frame = verb_frame(data, "data")
    picked, absent = select_columns(frame, dots(columns, {})), np.zeros(len(frame), bool)
    for position, name in enumerate(column_names(frame)):
        if name in picked or not picked:
            absent |= missing_rows(column_at(frame, position))
    return slice_rows(frame, np.flatnonzero(~absent))


def _within_group(numbers: np.ndarray, size: int) -> np.ndarray:
    numbers = numbers[np.nan_to_num(numbers) != 0]
    if (numbers % 1 != 0).any():
        raise RValueError("Can't subset rows with positions that are not whole numbers.")
    if (numbers < 0).any() and (numbers > 0).any():
        raise RValueError("Can't combine negative and positive positions.")
    inside = np.abs(numbers[np.abs(numbers) <= size]).astype(np.int64) - 1
    return np.delete(np.arange(size), inside) if (numbers < 0).any() else inside


@r_function("slice", package="dplyr", quoted=(DOTS, "_by"))
def slice(_data: Any, *positions: Any, _by: Any = None) -> Any:
    """dplyr's `slice`: rows of each group by position from 1. Negative ones are left out.

    >>> rlike.slice(data("cars"), "c(1, n())")
      speed dist
    1     4    2
    2    25   85
    """
    frame = verb_frame(_data)
    groups = Groups.of(frame, _by)
    wanted = [Mask(frame, groups).each(quoted_about(frame, given)) for given in positions]
    taken = [
        rows[
            _within_group(np.concatenate([as_doubles(x, "...").ravel() for x in parts]), len(rows))
        ]
        for rows, parts in zip(groups.rows, zip(*wanted))
    ]
    return slice_rows(frame, np.concatenate([np.arange(0), *taken]))


def _quota(sizes: np.ndarray, n: Any, prop: Any) -> np.ndarray:
    """How many rows each group gives. A negative `n` or `prop` says how many to leave."""
    if n is not None and prop is not None:
        raise RValueError("Must supply `n` or `prop`, but not both.")
    asked = as_number(1 if n is None else n, "n") if prop is None else as_number(prop, "prop")
    if math.isnan(asked) or (prop is None and math.isfinite(asked) and asked % 1):
        raise RValueError("`n` must be a round number, and `prop` a number.")
    count = asked * (np.ones(len(sizes)) if prop is None else sizes)
    return np.clip(np.ceil(sizes + count) if asked < 0 else np.floor(count), 0, sizes)


def _ends(groups: Groups, ranks: Ranks | None, quota: np.ndarray, last: bool = False) -> np.ndarray:
    """Rows by group and rank, up to each group's quota. Rows of equal rank stay together."""
    keys = combined_ranks(
        [Ranks(groups.codes, groups.count), *([ranks] if ranks else [])], len(groups.codes)
    )
    order = stable_order(keys)
    owners, places = groups.codes[order], np.arange(len(order))
    if ranks:
        places = np.searchsorted(keys.codes[order], keys.codes[order])
    places = places - (np.cumsum(groups.sizes) - groups.sizes)[owners]
    return order[places >= (groups.sizes - quota)[owners] if last else places < quota[owners]]


@r_function("slice_head", package="dplyr", quoted=("by",))
def slice_head(_data: Any, *, n: Any = None, prop: Any = None, by: Any = None) -> Any:
    """dplyr's `slice_head`: the first rows of each group.

    >>> slice_head(data("cars"), n=1)
      speed dist
    1     4    2
    """
    groups = Groups.of(frame := verb_frame(_data), by)
    return slice_rows(frame, _ends(groups, None, _quota(groups.sizes, n, prop)))


@r_function("slice_tail", package="dplyr", quoted=("by",))
def slice_tail(_data: Any, *, n: Any = None, prop: Any = None, by: Any = None) -> Any:
    """dplyr's `slice_tail`: the last rows of each group.

    >>> slice_tail(data("cars"), n=1)
      speed dist
    1    25   85
    """
    groups = Groups.of(frame := verb_frame(_data), by)
    return slice_rows(frame, _ends(groups, None, _quota(groups.sizes, n, prop), last=True))


def _extremes(
    data: Any,
    order_by: Any,
    descending: bool,
    size: tuple[Any, Any],
    by: Any,
    ties: bool,
    na_rm: bool,
) -> Any:
    groups = Groups.of(frame := verb_frame(data), by)
    column = Mask(frame, groups).by_row(quoted_about(frame, order_by), "order_by")
    ranks = sort_ranks(column, descending)
    if not ties:
        ranks = Ranks(np.argsort(stable_order(ranks)), len(frame))
    rows = _ends(groups, ranks, _quota(groups.sizes, *size))
    return slice_rows(frame, rows[~missing_rows(column)[rows]] if na_rm else rows)


@r_function("slice_min", package="dplyr", quoted=("order_by", "by"))
def slice_min(
    _data: Any,
    order_by: Any,
    *,
    n: Any = None,
    prop: Any = None,
    by: Any = None,
    with_ties: bool = True,
    na_rm: bool = False,
) -> Any:
    """dplyr's `slice_min`: the rows of each group with the smallest values.

    >>> slice_min(data("cars"), "speed")
      speed dist
    1     4    2
    2     4   10
    """
    return _extremes(_data, order_by, False, (n, prop), by, with_ties, na_rm)


@r_function("slice_max", package="dplyr", quoted=("order_by", "by"))
def slice_max(
    _data: Any,
    order_by: Any,
    *,
    n: Any = None,
    prop: Any = None,
    by: Any = None,
    with_ties: bool = True,
    na_rm: bool = False,
) -> Any:
    """dplyr's `slice_max`: the rows of each group with the largest values.

    >>> slice_max(data("cars"), "dist")
      speed dist
    1    24  120
    """
    return _extremes(_data, order_by, True, (n, prop), by, with_ties, na_rm)
