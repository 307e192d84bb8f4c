"""dplyr's slices: each group's rows by position, by rank or by chance."""

import math
from typing import Any

import numpy as np

from rlike.base.frames.boxed import missing_rows
from rlike.base.frames.frame import column_names
from rlike.base.frames.keys import Ranks, combined_ranks, stable_order
from rlike.base.language.evaluation import Quoted
from rlike.base.language.scope import Scope
from rlike.base.printing.console import write_message
from rlike.base.registry import DOTS, r_function
from rlike.base.values.conversion import as_doubles, as_number
from rlike.errors import RValueError
from rlike.stats.random.sample import sample_int
from rlike.syntax.tree import Name
from rlike.tidyverse.frames import slice_rows, verb_frame
from rlike.tidyverse.groups import Groups
from rlike.tidyverse.mask import Mask
from rlike.tidyverse.quoting import quoted_about
from rlike.tidyverse.rows import sort_ranks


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
    taken = []
    for rows, parts in zip(groups.rows, zip(*wanted)):
        numbers = np.concatenate([as_doubles(x, "...").ravel() for x in parts])
        taken.append(rows[_within_group(numbers, len(rows))])
    return slice_rows(frame, np.concatenate([np.arange(0), *taken]))


def _quota(sizes: np.ndarray, n: Any, prop: Any, repeats: bool = False) -> np.ndarray:
    """How many rows each group gives. A negative `n` or `prop` says how many to leave."""
    if n is not None and prop is not None:
        raise RValueError("Must supply `n` or `prop`, but not both.")
    asked = as_number(1 if n is None else n, "n") if prop is None else as_number(prop, "prop")
    if math.isnan(asked) or (prop is None and math.isfinite(asked) and asked % 1):
        raise RValueError("`n` must be a round number, and `prop` a number.")
    count = asked * (np.ones(len(sizes)) if prop is None else sizes)
    most = np.where(repeats & (sizes > 0), np.inf, sizes)
    return np.clip(np.ceil(sizes + count) if asked < 0 else np.floor(count), 0, most)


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


@r_function("top_n", package="dplyr", quoted=("wt",))
def top_n(x: Any, n: Any, wt: Any = ...) -> Any:
    """dplyr's `top_n`: as `slice_max`, or `slice_min` for a negative `n`, but in the rows' order.

    >>> top_n(data("cars"), 2, "dist")
      speed dist
    1    24   93
    2    24  120
    """
    groups, count = Groups.of(frame := verb_frame(x, "x")), as_number(n, "n")
    if wt is ...:
        wt = Quoted(Name(last := column_names(frame)[-1]), Scope())
        write_message(f"Selecting by {last}")
    column = Mask(frame, groups).by_row(quoted_about(frame, wt), "wt")
    quota = np.full(groups.count, np.floor(abs(count)))
    rows = np.sort(_ends(groups, sort_ranks(column, descending=count > 0), quota))
    return slice_rows(frame, rows[~missing_rows(column)[rows]])


def _drawn(frame: Any, groups: Groups, quota: np.ndarray, replace: bool, weight: Any) -> Any:
    """One call of R's `sample.int` for each group, in the groups' order."""
    weights = Mask(frame, groups).by_row(quoted_about(frame, weight), "weight")
    taken = []
    for rows, size in zip(groups.rows, quota.tolist()):
        if size:
            chances = None if weights is None else weights.take(rows)
            taken.append(rows[sample_int(len(rows), size, replace, chances).values - 1])
    return slice_rows(frame, np.concatenate([np.arange(0), *taken]))


@r_function("slice_sample", package="dplyr", quoted=("by", "weight_by"))
def slice_sample(
    _data: Any,
    *,
    n: Any = None,
    prop: Any = None,
    by: Any = None,
    weight_by: Any = None,
    replace: bool = False,
) -> Any:
    """dplyr's `slice_sample`: random rows of each group, as R draws them.

    >>> set_seed(1); slice_sample(data("cars"), n=2)
      speed dist
    1     7   22
    2    20   32
    """
    groups = Groups.of(frame := verb_frame(_data), by)
    quota = _quota(groups.sizes, n, prop, repeats=replace)
    return _drawn(frame, groups, quota, replace, weight_by)


@r_function("sample_n", package="dplyr", quoted=("size", "weight"))
def sample_n(tbl: Any, size: Any, replace: bool = False, weight: Any = None) -> Any:
    """dplyr's `sample_n`: as `slice_sample`, but a group with too few rows is an error.

    >>> nrow(sample_n(group_by(data("iris"), "Species"), 2))
    6
    """
    groups = Groups.of(frame := verb_frame(tbl, "tbl"))
    sizes = Mask(frame, groups).by_group(quoted_about(frame, size), "size")["size"]
    return _drawn(frame, groups, as_doubles(sizes, "size"), replace, weight)


@r_function("sample_frac", package="dplyr", quoted=("weight",))
def sample_frac(tbl: Any, size: Any = 1, replace: bool = False, weight: Any = None) -> Any:
    """dplyr's `sample_frac`: a share of each group's rows, rounded to the nearest count.

    >>> nrow(sample_frac(data("mtcars"), 0.8))
    26
    """
    groups = Groups.of(frame := verb_frame(tbl, "tbl"))
    return _drawn(frame, groups, np.round(groups.sizes * as_number(size, "size")), replace, weight)
