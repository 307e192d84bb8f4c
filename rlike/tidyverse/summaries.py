"""dplyr's verbs for groups: `group_by`, `ungroup`, `summarise` and `count`."""

from typing import Any

import pandas as pd

from rlike.base.frames.frame import Tibble, column_at, column_names
from rlike.base.frames.keys import stable_order
from rlike.base.language.evaluation import Quoted
from rlike.base.language.scope import Scope
from rlike.base.printing.console import write_message
from rlike.base.registry import DOTS, dots, match_arg, r_function
from rlike.base.values.scalars import Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, UnsupportedError
from rlike.syntax.tree import Constant, call
from rlike.tidyverse.across import expressions
from rlike.tidyverse.columns import mutated, with_keys
from rlike.tidyverse.frames import (
    column_arrays,
    frame_of_values,
    group_names,
    result_frame,
    slice_rows,
    verb_frame,
)
from rlike.tidyverse.groups import Groups
from rlike.tidyverse.mask import Mask
from rlike.tidyverse.quoting import quoted_about
from rlike.tidyverse.rows import sort_ranks
from rlike.tidyverse.selection import select_columns


def _check_drop(drop: bool) -> None:
    if not drop:
        raise UnsupportedError("`.drop = FALSE` is not supported: empty groups are always dropped")


@r_function("group_by", package="dplyr", quoted=(DOTS,))
def group_by(_data: Any, *keys: Any, _add: bool = False, _drop: bool = True, **named: Any) -> Any:
    """dplyr's `group_by`: make the other verbs work group by group.

    >>> summarise(group_by(data("ToothGrowth"), "dose"), len="mean(len)")
    # A tibble: 3 × 2
       dose   len
      <dbl> <dbl>
    1   0.5  10.6
    2   1    19.7
    3   2    26.1
    """
    _check_drop(_drop)
    frame, names = with_keys(verb_frame(_data), dots(keys, named))
    names = list(dict.fromkeys([*(group_names(frame) if _add else ()), *names]))
    return result_frame(Tibble(), column_arrays(frame), frame.index, names)


@r_function("ungroup", package="dplyr", quoted=(DOTS,))
def ungroup(x: Any, *columns: Any) -> Any:
    """dplyr's `ungroup`: stop grouping by these columns, or by any.

    >>> group_vars(ungroup(group_by(data("npk"), "N", "P"), "N"))
    [1] "P"
    """
    frame = verb_frame(x, "x")
    dropped = select_columns(frame, dots(columns, {}))
    kept = [name for name in group_names(frame) if columns and name not in dropped]
    return result_frame(frame, column_arrays(frame), frame.index, kept)


@r_function("group_vars", package="dplyr")
def group_vars(x: Any) -> Vector:
    """dplyr's `group_vars`: the names of the grouping columns.

    >>> group_vars(group_by(data("npk"), "block"))
    [1] "block"
    """
    return Vector(group_names(x), "character")


@r_function("n_groups", package="dplyr")
def n_groups(x: Any) -> Integer:
    """dplyr's `n_groups`.

    >>> n_groups(group_by(data("npk"), "block"))
    6
    """
    return Integer(Groups.of(verb_frame(x, "x")).count)


def _summarised(
    frame: Any, arguments: list[tuple[str, Any]], groups: Groups, kept: list[str]
) -> Any:
    mask = Mask(frame, groups)

    def candidates() -> Any:
        free = {name: x for name, x in column_arrays(frame).items() if name not in groups.names}
        return result_frame(None, free, frame.index)

    for tag, argument in arguments:
        if not tag and not isinstance(argument, str | Quoted):
            raise RTypeError("a summary needs a name, or must be given as R text")
        batch = expressions(tag, quoted_about(frame, argument), candidates)
        # All of one `across` is worked out before any of its results can hide a column.
        for columns in [mask.by_group(x, name, splice=not tag) for name, x in batch]:
            mask.summaries |= columns
    return frame_of_values(frame, groups.keys(frame) | mask.summaries, groups.count, kept)


@r_function("summarise", package="dplyr", quoted=(DOTS, "_by"))
def summarise(
    _data: Any, *values: Any, _by: Any = None, _groups: str | None = None, **named: Any
) -> pd.DataFrame:
    """dplyr's `summarise`: one row for each group. The last level of grouping is then dropped.

    >>> summarise(data("cars"), n="n()", se="sd(dist) / sqrt(n)")
       n      se
    1 50 3.64434
    """
    frame = verb_frame(_data)
    names = group_names(frame)
    choices = {"drop_last": names[:-1], "drop": [], "keep": names}
    kept = choices[match_arg(_groups or "drop_last", choices, ".groups")]
    result = _summarised(frame, dots(values, named), Groups.of(frame, _by), kept)
    if kept and _groups is None:
        write_message(
            "`summarise()` has regrouped the output.\n"
            f"ℹ Summaries were computed grouped by {_in_words(names)}.\n"
            f"ℹ Output is grouped by {_in_words(kept)}."
        )
    return result


def _in_words(names: list[str]) -> str:
    return " and ".join(names) if len(names) < 3 else f"{', '.join(names[:-1])}, and {names[-1]}"


@r_function("summarize", package="dplyr", quoted=(DOTS, "_by"))
def summarize(
    _data: Any, *values: Any, _by: Any = None, _groups: str | None = None, **named: Any
) -> Any:
    """dplyr's other spelling of `summarise`.

    >>> summarize(data("cars"), top="max(dist)")
      top
    1 120
    """
    return summarise(_data, *values, _by=_by, _groups=_groups, **named)


def _counter(frame: Any, wt: Any, name: str | None, taken: list[str]) -> tuple[str, Quoted]:
    """The name of the column of counts, and the expression for it."""
    if name is None:
        name = next(n for size in range(1, len(taken) + 2) if (n := "n" * size) not in taken)
        if name != "n":
            write_message(f"Storing counts in `{name}`, as `n` already present in input")
    weight = quoted_about(frame, wt)
    if not isinstance(weight, Quoted | None):
        raise RTypeError("`wt` must be R text about the data")
    if weight is None:
        return name, Quoted(call("n"), Scope())
    return name, Quoted(call("sum", weight.node, **{"na.rm": Constant("TRUE")}), weight.scope)


def _largest_first(frame: Any, name: str) -> Any:
    counts = column_at(frame, column_names(frame).index(name))
    return slice_rows(frame, stable_order(sort_ranks(counts, descending=True)))


def _counted(frame: Any, keys: list[str], kept: list[str], wt: Any, sort: bool, name: Any) -> Any:
    name, total = _counter(frame, wt, name, keys)
    result = _summarised(frame, [(name, total)], Groups.by(frame, keys), kept)
    return _largest_first(result, name) if sort else result


@r_function("count", package="dplyr", quoted=(DOTS, "wt"))
def count(
    x: Any,
    *keys: Any,
    wt: Any = None,
    sort: bool = False,
    name: str | None = None,
    _drop: bool = True,
    **named: Any,
) -> Any:
    """dplyr's `count`: the number of rows, or the sum of `wt`, for each combination.

    >>> count(data("mtcars"), "cyl", sort=True)
      cyl  n
    1   8 14
    2   4 11
    3   6  7
    """
    _check_drop(_drop)
    frame, names = with_keys(verb_frame(x, "x"), dots(keys, named))
    own = group_names(frame)
    return _counted(frame, list(dict.fromkeys(own + names)), own, wt, sort, name)


@r_function("tally", package="dplyr", quoted=("wt",))
def tally(x: Any, wt: Any = None, sort: bool = False, name: str | None = None) -> Any:
    """dplyr's `tally`: the number of rows in each group.

    >>> tally(data("cars"))
       n
    1 50
    """
    own = group_names(frame := verb_frame(x, "x"))
    return _counted(frame, own, own[:-1], wt, sort, name)


@r_function("add_count", package="dplyr", quoted=(DOTS, "wt"))
def add_count(
    x: Any, *keys: Any, wt: Any = None, sort: bool = False, name: str | None = None, **named: Any
) -> Any:
    """dplyr's `add_count`: give each row the count of its combination.

    >>> pull(add_count(data_frame(g=c("a", "b", "a")), "g"))
    [1] 2 1 2
    """
    frame, names = with_keys(verb_frame(x, "x"), dots(keys, named))
    name, total = _counter(frame, wt, name, column_names(frame))
    result, _ = mutated(frame, [(name, total)], Groups.by(frame, group_names(frame) + names))
    return _largest_first(result, name) if sort else result
