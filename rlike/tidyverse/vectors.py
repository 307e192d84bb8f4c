"""dplyr's functions of vectors: conditions, shifts, ranks and counts."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import missing_rows, take_rows
from rlike.base.frames.frame import frame_columns
from rlike.base.frames.keys import Ranks, column_ranks, stable_order
from rlike.base.language.evaluation import Quoted, as_quoted, evaluate
from rlike.base.registry import DOTS, r_function
from rlike.base.values.conversion import as_atomic, as_number, as_vector, like_inputs
from rlike.base.values.scalars import Integer
from rlike.base.values.storage import with_missing
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.syntax.tree import Call
from rlike.tidyverse.combining import (
    as_column,
    cast_like,
    combine_strictly,
    common_size,
    of_size,
    unknowns,
)
from rlike.tidyverse.groups import key_ranks
from rlike.tidyverse.mask import current_group


def _flat(x: Any) -> Vector:
    """dplyr would take a matrix row by row."""
    value = as_atomic(x)
    if value.values.shape[1:] not in ((), (1,)):
        raise UnsupportedError("dplyr's functions of vectors do not support a matrix")
    return as_vector(value)


def _chosen(choices: np.ndarray, options: list[tuple[str, Any]]) -> Any:
    """Element i of option `choices[i]`, in the options' common type. None stands for NA."""
    size = len(choices)
    parts = [unknowns(1) if x is None else as_column(x, name) for name, x in options]
    parts = [x if len(x) == 1 else of_size(x, size, name) for (name, _), x in zip(options, parts)]
    lengths = np.array([len(part) for part in parts])
    positions = (np.cumsum(lengths) - lengths)[choices] + np.arange(size) * (lengths > 1)[choices]
    return take_rows(combine_strictly(parts, "`, `".join(name for name, _ in options)), positions)


def _condition(x: Any, name: str) -> Vector:
    vector = as_vector(x)
    if vector.type != "logical":
        raise RTypeError(f"`{name}` must be a logical vector, not a {vector.type} vector.")
    return vector


@r_function("if_else", package="dplyr")
def if_else(condition: Any, true: Any, false: Any, missing: Any = None) -> Any:
    """dplyr's `if_else`: as `ifelse`, but the outcomes must share a type, which is kept.

    >>> if_else(c(1, NA, -1) > 0, "up", "down", missing="?")
    [1] "up"   "?"    "down"
    """
    test = _condition(condition, "condition")
    choices = np.where(test.missing(), 2, test.values == 0)
    result = _chosen(choices, [("true", true), ("false", false), ("missing", missing)])
    return like_inputs(
        result.with_names(test.labels) if isinstance(result, Vector) else result, condition
    )


@r_function("case_when", package="dplyr", quoted=(DOTS,))
def case_when(*cases: Any, _default: Any = None) -> Any:
    """dplyr's `case_when`: each case is R text, `condition ~ value`, and the first that holds wins.

    >>> case_when("c(1, 5, 9) > 6 ~ 'high'", "c(1, 5, 9) > 3 ~ 'mid'", _default="low")
    [1] "low"  "mid"  "high"
    """
    tests, options = [], []
    for i, case in enumerate(map(as_quoted, cases), 1):
        node = case.node if isinstance(case, Quoted) else None
        if not (isinstance(node, Call) and node.name == "~" and len(node.operands) == 2):
            raise RTypeError(f"Case {i} must be a two-sided formula: condition ~ value.")
        test, value = (evaluate(side, case.scope) for side in node.operands)
        tests.append(_condition(test, f"..{i} (left)"))
        options.append((f"..{i} (right)", as_column(value, f"..{i} (right)")))
    if not tests:
        raise RValueError("At least one condition must be supplied.")
    size = common_size([*map(len, tests), *(len(x) for _, x in options)])
    holds = [of_size(x, size, f"..{i} (left)").values == 1 for i, x in enumerate(tests, 1)]
    return _chosen(
        np.select(holds, range(len(holds)), len(holds)), [*options, (".default", _default)]
    )


@r_function("coalesce", package="dplyr")
def coalesce(first: Any, *others: Any) -> Any:
    """dplyr's `coalesce`: the first value that is not NA, at each position.

    >>> coalesce(c(1, NA), 0)
    [1] 1 0
    """
    options = [(f"..{i}", as_column(x, f"..{i}")) for i, x in enumerate((first, *others), 1)]
    size = common_size([len(x) for _, x in options])
    present = [~missing_rows(of_size(x, size, name)) for name, x in options]
    result = _chosen(np.argmax(present, axis=0), options)
    leader = options[0][1]
    return (
        result.with_names(leader.labels)
        if isinstance(leader, Vector) and len(leader) == size
        else result
    )


@r_function("na_if", package="dplyr")
def na_if(x: Any, y: Any) -> Any:
    """dplyr's `na_if`: NA where `x` equals `y`.

    >>> na_if(c(3, -999), -999)
    [1]  3 NA
    """
    vector = _flat(x)
    both = combine_strictly([vector, of_size(as_vector(y), len(vector), "y")], "x`, `y")
    own, other = np.split(column_ranks(both, list).codes, 2)
    return vector.with_values(with_missing(vector.values, own == other), vector.type)


@r_function("between", package="dplyr")
def between(x: Any, left: Any, right: Any) -> Any:
    """dplyr's `between`: `x >= left & x <= right`.

    >>> between(c(1, 5), 2, 5)
    [1] FALSE  TRUE
    """
    vector = _flat(x)
    return like_inputs(Vector(((vector >= left) & (vector <= right)).values, "logical"), x)


def _shifted(x: Any, n: Any, direction: int, default: Any, order_by: Any) -> Any:
    column, steps = as_column(x, "x"), as_number(n, "n")
    if not steps >= 0 or steps % 1:
        raise RValueError("`n` must be a whole number, and not negative.")
    if getattr(x, "r_class", ()) == ("ts",):
        raise RTypeError(
            "`x` must be a vector, not a <ts>: this is dplyr's lag, not that of stats."
        )
    size, order = len(column), np.arange(len(column))
    if order_by is not None:
        order = stable_order(column_ranks(of_size(as_vector(order_by), size, "order_by"), sorted))
    places, sources = np.arange(size) + direction * int(min(steps, size)), np.empty(size, np.int64)
    sources[order] = np.where((places >= 0) & (places < size), order.take(places, mode="clip"), -1)
    if default is not None:
        column = combine_strictly([column, cast_like(default, column, "default")], "x`, `default")
        sources[sources < 0] = size
    result = take_rows(column, sources)
    if isinstance(result, Vector) and result.names is not None:
        return result.with_names([name or "" for name in result.names])
    return result


@r_function("lag", package="dplyr")
def lag(x: Any, n: int = 1, default: Any = None, order_by: Any = None) -> Any:
    """dplyr's `lag`: the value `n` places earlier.

    >>> lag(c(1, 2, 3))
    [1] NA  1  2
    """
    return _shifted(x, n, -1, default, order_by)


@r_function("lead", package="dplyr")
def lead(x: Any, n: int = 1, default: Any = None, order_by: Any = None) -> Any:
    """dplyr's `lead`: the value `n` places later.

    >>> lead(c(1, 2, 3), default=0)
    [1] 2 3 0
    """
    return _shifted(x, n, 1, default, order_by)


@r_function("n", package="dplyr")
def n() -> Integer:
    """dplyr's `n`: the size of the current group, in a verb's R text.

    >>> pull(summarise(data("cars"), "n()"))
    [1] 50
    """
    return Integer(current_group("n").size)


@r_function("n_distinct", package="dplyr")
def n_distinct(first: Any, *others: Any, na_rm: bool = False) -> Integer:
    """dplyr's `n_distinct`: the number of different values, or of different combinations.

    >>> n_distinct(c(1, 1, NA))
    2
    """
    columns = [
        column
        for x in (first, *others)
        for _, column in (frame_columns(x) if isinstance(x, pd.DataFrame) else [("", _flat(x))])
    ]
    size = common_size([len(column) for column in columns])
    columns = [of_size(column, size, "...") for column in columns]
    codes, count = key_ranks(columns, size, sort=False)
    if na_rm:
        count = len(np.unique(codes[~np.any([missing_rows(x) for x in columns], axis=0)]))
    return Integer(count)


@r_function("desc", package="dplyr")
def desc(x: Any) -> Any:
    """dplyr's `desc`: numbers that sort in the opposite order.

    >>> desc(c(1, 3))
    [1] -1 -3
    """
    vector = _flat(x)
    if vector.type == "character":
        return -Vector(
            with_missing(_least_ranks(column_ranks(vector)), vector.missing()), "integer"
        )
    return -Vector(vector.values, vector.type, vector.labels)


def _least_ranks(ranks: Ranks) -> np.ndarray:
    sizes = np.bincount(ranks.codes, minlength=ranks.count)
    return (np.cumsum(sizes) - sizes)[ranks.codes] + 1


def _ranked(x: Any, rule: Callable[[Ranks], np.ndarray]) -> Vector:
    vector = _flat(x)
    return Vector(with_missing(rule(column_ranks(vector, sorted)), vector.missing()), "integer")


@r_function("row_number", package="dplyr")
def row_number(x: Any = ...) -> Vector:
    """dplyr's `row_number`: ranks with ties in order, or the positions within the current group.

    >>> row_number(c(5, 1, NA, 5))
    [1]  2  1 NA  3
    """
    if x is ...:
        return Vector(np.arange(1, current_group("row_number").size + 1))
    return _ranked(x, lambda ranks: np.argsort(stable_order(ranks)) + 1)


@r_function("min_rank", package="dplyr")
def min_rank(x: Any) -> Vector:
    """dplyr's `min_rank`: ties share the lowest rank, and leave a gap.

    >>> min_rank(c(5, 5, 9))
    [1] 1 1 3
    """
    return _ranked(x, _least_ranks)


@r_function("dense_rank", package="dplyr")
def dense_rank(x: Any) -> Vector:
    """dplyr's `dense_rank`: ties share a rank, and leave no gap.

    >>> dense_rank(c(5, 5, 9))
    [1] 1 1 2
    """
    return _ranked(x, lambda ranks: np.unique(ranks.codes, return_inverse=True)[1] + 1)


def _at_end(x: Any, end: slice, na_rm: bool) -> Any:
    vector = _flat(x).with_names(None)
    positions = np.flatnonzero(~vector.missing()) if na_rm else np.arange(len(vector))
    return scalar(vector.take(positions[end] if len(positions) else np.array([-1])))


@r_function("first", package="dplyr")
def first(x: Any, *, na_rm: bool = False) -> Any:
    """dplyr's `first`, which is NA for an empty vector.

    >>> first(c(NA, 2.5), na_rm=True)
    2.5
    """
    return _at_end(x, slice(1), na_rm)


@r_function("last", package="dplyr")
def last(x: Any, *, na_rm: bool = False) -> Any:
    """dplyr's `last`, which is NA for an empty vector.

    >>> last(c(1.5, 2.5))
    2.5
    """
    return _at_end(x, slice(-1, None), na_rm)
