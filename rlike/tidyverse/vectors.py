"""dplyr's functions of vectors: conditions, shifts, counts and single elements."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import missing_rows, take_rows
from rlike.base.frames.frame import frame_columns
from rlike.base.frames.keys import column_ranks, row_ranks, stable_order
from rlike.base.language.evaluation import Quoted, as_quoted, evaluate
from rlike.base.registry import DOTS, r_function
from rlike.base.values.conversion import as_number, as_vector, like_inputs
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList
from rlike.base.values.scalars import Integer
from rlike.base.values.storage import text_array, with_missing
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.syntax.tree import Call
from rlike.tidyverse.combining import (
    as_column,
    cast_like,
    combine_strictly,
    common_size,
    flat_vector,
    of_size,
    unknowns,
)
from rlike.tidyverse.mask import current_group


def chosen(choices: np.ndarray, options: list[tuple[str, Any]]) -> Any:
    """Element i of option `choices[i]`, in the options' common type. None stands for NA."""
    size = len(choices)
    parts = [unknowns(1) if x is None else as_column(x, name) for name, x in options]
    parts = [x if len(x) == 1 else of_size(x, size, name) for (name, _), x in zip(options, parts)]
    lengths = np.array([len(part) for part in parts])
    positions = (np.cumsum(lengths) - lengths)[choices]
    if lengths.max() > 1:
        positions += np.arange(size) * (lengths > 1)[choices]
    result = take_rows(combine_strictly(parts, "`, `".join(name for name, _ in options)), positions)
    if not isinstance(result, Vector) or all(part.labels is None for part in parts):
        return result
    names = [name or "" for part in parts for name in part.names or [""] * len(part)]
    return result.with_names(text_array(names)[positions])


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
    result = chosen(choices, [("true", true), ("false", false), ("missing", missing)])
    return like_inputs(result, condition)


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
    choices, is_open = np.zeros(size, np.int64), np.ones(size, bool)
    for i, test in enumerate(tests, 1):
        is_open &= of_size(test, size, f"..{i} (left)").values != 1
        choices += is_open
    return chosen(choices, [*options, (".default", _default)])


@r_function("coalesce", package="dplyr")
def coalesce(first: Any, *others: Any) -> Any:
    """dplyr's `coalesce`: the first value that is not NA, at each position.

    >>> coalesce(c(1, NA), 0)
    [1] 1 0
    """
    options = [(f"..{i}", as_column(x, f"..{i}")) for i, x in enumerate((first, *others), 1)]
    if any(isinstance(x, RList) for _, x in options):
        raise UnsupportedError("coalesce() of lists is not supported")
    size = common_size([len(x) for _, x in options])
    present = [~missing_rows(of_size(x, size, name)) for name, x in options]
    choices = np.argmax(present, axis=0)
    result = chosen(choices, options)
    if getattr(result, "labels", None) is None:
        return result
    return result.with_names(np.where(np.any(present, axis=0), result.labels, ""))


@r_function("na_if", package="dplyr")
def na_if(x: Any, y: Any) -> Any:
    """dplyr's `na_if`: NA where `x` equals `y`.

    >>> na_if(c(3, -999), -999)
    [1]  3 NA
    """
    vector = flat_vector(x)
    both = combine_strictly([vector, of_size(as_vector(y), len(vector), "y")], "x`, `y")
    own, other = np.split(column_ranks(both, list).codes, 2)
    return vector.with_values(with_missing(vector.values, own == other), vector.type)


def _joint_ranks(parts: list[Vector]) -> list[Vector]:
    """dplyr compares in the common type: a factor beside text is text, in code-point order."""
    joined = combine_strictly(parts, "x`, `left`, `right")
    ranks = np.where(joined.missing(), np.nan, column_ranks(joined, sorted).codes)
    return list(map(Vector, np.split(ranks, np.cumsum([len(part) for part in parts[:-1]]))))


@r_function("between", package="dplyr")
def between(x: Any, left: Any, right: Any) -> Any:
    """dplyr's `between`: `x >= left & x <= right`.

    >>> between(c(1, 5), 2, 5)
    [1] FALSE  TRUE
    """
    vector = flat_vector(x)
    if vector.type == "character" or isinstance(vector, Factor):
        vector, left, right = _joint_ranks([vector, as_vector(left), as_vector(right)])
    return like_inputs(Vector(((vector >= left) & (vector <= right)).values, "logical"), x)


@r_function("near", package="dplyr")
def near(x: Any, y: Any, tol: float = 2.0**-26) -> Any:
    """dplyr's `near`: equality, but for rounding error.

    >>> near(sqrt(2) ** 2, 2)
    True
    """
    return like_inputs(abs(as_vector(x) - y) < tol, x, y)


def _order(size: int, order_by: Any) -> np.ndarray:
    if order_by is None:
        return np.arange(size)
    return stable_order(column_ranks(of_size(as_vector(order_by), size, "order_by"), sorted))


def _shifted(x: Any, n: Any, direction: int, default: Any, order_by: Any) -> Any:
    column, steps = as_column(x, "x"), as_number(n, "n")
    if not steps >= 0 or steps % 1:
        raise RValueError("`n` must be a whole number, and not negative.")
    if getattr(x, "r_class", ()) == ("ts",):
        raise RTypeError(
            "`x` must be a vector, not a <ts>: this is dplyr's lag, not that of stats."
        )
    size = len(column)
    sources = np.arange(size) + direction * int(min(steps, size))
    sources[(sources < 0) | (sources >= size)] = -1
    if order_by is not None:
        order = _order(size, order_by)
        sources[order] = np.append(order, -1)[sources]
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
        for _, column in (
            frame_columns(x) if isinstance(x, pd.DataFrame) else [("", flat_vector(x))]
        )
    ]
    size = common_size([len(column) for column in columns])
    columns = [of_size(column, size, "...") for column in columns]
    codes, count = row_ranks(columns, size, list)
    if na_rm:
        count = len(np.unique(codes[~np.any([missing_rows(x) for x in columns], axis=0)]))
    return Integer(count)


@r_function("nth", package="dplyr")
def nth(x: Any, n: Any, order_by: Any = None, default: Any = None, na_rm: bool = False) -> Any:
    """dplyr's `nth`: one element, or NA if there is none. A negative `n` counts from the end.

    >>> nth(c(1.5, 2.5, 3.5), -2)
    2.5
    """
    vector, place = flat_vector(x).with_names(None), as_number(n, "n")
    if place % 1:
        raise RValueError("`n` must be a whole number.")
    order = _order(len(vector), order_by)
    order = order[~vector.missing()[order]] if na_rm else order
    if 1 <= abs(place) <= len(order):
        return scalar(vector.take(order[[int(place) - (place > 0)]]))
    absent = vector.take(np.array([-1]))
    return scalar(absent if default is None else cast_like(default, vector, "default"))


@r_function("first", package="dplyr")
def first(x: Any, order_by: Any = None, default: Any = None, na_rm: bool = False) -> Any:
    """dplyr's `first`.

    >>> first(c(NA, 2.5), na_rm=True)
    2.5
    """
    return nth(x, 1, order_by, default, na_rm)


@r_function("last", package="dplyr")
def last(x: Any, order_by: Any = None, default: Any = None, na_rm: bool = False) -> Any:
    """dplyr's `last`.

    >>> last(c(1.5, 2.5))
    2.5
    """
    return nth(x, -1, order_by, default, na_rm)
