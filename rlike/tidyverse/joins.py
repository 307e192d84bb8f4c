"""dplyr's joins on equal keys. The rows keep the order of `x`, and NA matches NA."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import missing_rows, take_rows
from rlike.base.frames.frame import column_at, column_names
from rlike.base.frames.keys import Ranks, matching_pairs, row_ranks
from rlike.base.functions.vectors.matching import setdiff
from rlike.base.language.evaluation import Quoted, as_quoted
from rlike.base.printing.console import write_message
from rlike.base.protocol import to_column
from rlike.base.registry import DOTS, match_arg, r_function, r_method
from rlike.base.signatures import passing_on_to
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.vector import Vector
from rlike.errors import RNameError, RValueError, UnsupportedError, did_you_mean, warn
from rlike.syntax.deparse import quote_name
from rlike.syntax.tree import Call, Name, String
from rlike.tidyverse.combining import combine_strictly
from rlike.tidyverse.frames import (
    column_arrays,
    result_frame,
    rows_of_columns,
    slice_rows,
    verb_frame,
)
from rlike.tidyverse.rows import distinct

_RELATIONSHIPS = ("one-to-one", "one-to-many", "many-to-one", "many-to-many")


@r_function("join_by", package="dplyr", quoted=(DOTS,))
def join_by(*keys: Any) -> Vector:
    """dplyr's `join_by`, for equal keys only. It gives the same as `c(x_name="y_name")`.

    >>> join_by("id == code")
        id
    "code"
    """
    pairs = []
    for key in map(as_quoted, keys):
        node = key.node if isinstance(key, Quoted) else None
        sides: list[Any] = (
            node.operands if isinstance(node, Call) and node.name == "==" else [node, node]
        )
        if not all(isinstance(side, Name | String) for side in sides):
            raise UnsupportedError("join_by() supports only column names and `==`")
        pairs.append([side.id if isinstance(side, Name) else side.value for side in sides])
    return Vector([right for _, right in pairs], "character", [left for left, _ in pairs])


class _Keys(NamedTuple):
    """The key columns of x and then y, end to end, and their rows' ranks."""

    columns: dict[str, Any]
    y_names: list[str]
    x_ranks: Ranks
    y_ranks: Ranks

    def found_in_y(self) -> np.ndarray:
        return _repeats(self.y_ranks)[self.x_ranks.codes] > 0


def _repeats(ranks: Ranks) -> np.ndarray:
    return np.bincount(ranks.codes, minlength=ranks.count)


def _key_column(frame: Any, name: str, side: str) -> Any:
    names = column_names(frame)
    if name not in names:
        problem = f"Join columns in `{side}` must be present in the data: `{name}` is not"
        raise RNameError(problem + did_you_mean(name, names))
    return column_at(frame, names.index(name))


def _keys(x: Any, y: Any, by: Any, na_matches: str) -> _Keys:
    if by is None:
        by = [name for name in column_names(x) if name in column_names(y)]
        if not by:
            raise RValueError("`by` must be supplied when `x` and `y` have no common variables.")
        write_message(f"Joining with `by = join_by({', '.join(map(quote_name, by))})`")
    by = as_vector(by)
    y_names = as_texts(by)
    x_names = [own or other for own, other in zip(by.names or y_names, y_names)]
    columns = {
        own: combine_strictly([_key_column(x, own, "x"), _key_column(y, other, "y")], own)
        for own, other in zip(x_names, y_names)
    }
    if len(columns) < len(x_names):
        raise RValueError("Join columns in `x` must be unique.")
    codes, count = row_ranks(list(columns.values()), len(x) + len(y), list)
    x_codes, y_codes = np.split(codes, [len(x)])
    if match_arg(na_matches, ("na", "never"), "na_matches") == "never":
        x_codes[np.any([missing_rows(key)[: len(x)] for key in columns.values()], axis=0)] = count
    return _Keys(columns, y_names, Ranks(x_codes, count + 1), Ranks(y_codes, count + 1))


def _check_relationship(keys: _Keys, relationship: str | None) -> None:
    in_x, in_y = _repeats(keys.x_ranks), _repeats(keys.y_ranks)
    many_x, many_y = ((in_x > 1) & (in_y > 0)).any(), ((in_y > 1) & (in_x > 0)).any()
    if relationship is None:
        if many_x and many_y:
            warn("Detected an unexpected many-to-many relationship between `x` and `y`.")
        return
    left, _, right = match_arg(relationship, _RELATIONSHIPS, "relationship").split("-")
    if many_y and right == "one":
        raise RValueError("Each row in `x` must match at most 1 row in `y`.")
    if many_x and left == "one":
        raise RValueError("Each row in `y` must match at most 1 row in `x`.")


def _rows(keys: _Keys, all_x: bool, all_y: bool) -> tuple[np.ndarray, np.ndarray]:
    """The row of x and the row of y, or -1, behind each row of the result."""
    x_rows, y_rows = matching_pairs(keys.x_ranks.codes, keys.y_ranks)
    if all_x:
        alone = np.flatnonzero(~keys.found_in_y())
        places = np.searchsorted(x_rows, alone)
        x_rows, y_rows = np.insert(x_rows, places, alone), np.insert(y_rows, places, -1)
    if all_y:
        alone = np.flatnonzero(_repeats(keys.x_ranks)[keys.y_ranks.codes] == 0)
        x_rows, y_rows = np.append(x_rows, np.full(len(alone), -1)), np.append(y_rows, alone)
    return x_rows, y_rows


def _suffixed(arrays: dict[str, Any], clashes: set[str], suffix: str, taken: set[str]) -> Any:
    renamed = {}
    for name, array in arrays.items():
        new = name
        while suffix and name in clashes and (new in taken or new in renamed):
            new += suffix
        renamed[new] = array
    return renamed


def _join(
    x: Any,
    y: Any,
    by: Any,
    all_x: bool,
    all_y: bool,
    *,
    suffix: Any = (".x", ".y"),
    keep: bool | None = None,
    na_matches: str = "na",
    relationship: str | None = None,
) -> Any:
    x, y = verb_frame(x, "x"), verb_frame(y, "y")
    keys = _keys(x, y, by, na_matches)
    _check_relationship(keys, relationship)
    x_rows, y_rows = _rows(keys, all_x, all_y)
    is_whole = len(x_rows) == len(x) and np.array_equal(x_rows, np.arange(len(x)))
    left = column_arrays(x) if is_whole else rows_of_columns(x, x_rows)
    right = rows_of_columns(y, y_rows)
    if not keep:
        sources = np.where(x_rows < 0, len(x) + y_rows, x_rows)
        left |= {name: to_column(take_rows(key, sources)) for name, key in keys.columns.items()}
        right = {name: array for name, array in right.items() if name not in keys.y_names}
    (x_suffix, y_suffix), shared, taken = as_texts(suffix), left.keys() & right, {*left, *right}
    arrays = _suffixed(left, shared if keep else shared - set(keys.columns), x_suffix, taken)
    arrays |= _suffixed(right, shared, y_suffix, taken | set(arrays))
    if len(arrays) < len(left) + len(right):
        raise RValueError("`suffix` must tell apart the columns that `x` and `y` share.")
    return result_frame(x, arrays, pd.RangeIndex(len(x_rows)))


@r_function("left_join", package="dplyr")
@passing_on_to(_join)
def left_join(x: Any, y: Any, by: Any = None, **options: Any) -> Any:
    """dplyr's `left_join`: every row of `x`.

    >>> left_join(data_frame(k=c(1, 2)), data_frame(k=c(2, 3), v=c(5, 6)), by="k")
      k  v
    1 1 NA
    2 2  5
    """
    return _join(x, y, by, all_x=True, all_y=False, **options)


@r_function("inner_join", package="dplyr")
@passing_on_to(_join)
def inner_join(x: Any, y: Any, by: Any = None, **options: Any) -> Any:
    """dplyr's `inner_join`: only the rows that match.

    >>> inner_join(data_frame(k=c(1, 2)), data_frame(k=c(2, 3), v=c(5, 6)), by="k")
      k v
    1 2 5
    """
    return _join(x, y, by, all_x=False, all_y=False, **options)


@r_function("right_join", package="dplyr")
@passing_on_to(_join)
def right_join(x: Any, y: Any, by: Any = None, **options: Any) -> Any:
    """dplyr's `right_join`: every row of `y`.

    >>> right_join(data_frame(k=c(1, 2)), data_frame(k=c(2, 3), v=c(5, 6)), by="k")
      k v
    1 2 5
    2 3 6
    """
    return _join(x, y, by, all_x=False, all_y=True, **options)


@r_function("full_join", package="dplyr")
@passing_on_to(_join)
def full_join(x: Any, y: Any, by: Any = None, **options: Any) -> Any:
    """dplyr's `full_join`: every row of both.

    >>> full_join(data_frame(k=c(1, 2)), data_frame(k=c(2, 3), v=c(5, 6)), by="k")
      k  v
    1 1 NA
    2 2  5
    3 3  6
    """
    return _join(x, y, by, all_x=True, all_y=True, **options)


@r_function("semi_join", package="dplyr")
def semi_join(x: Any, y: Any, by: Any = None, *, na_matches: str = "na") -> Any:
    """dplyr's `semi_join`: the rows of `x` that have a match in `y`.

    >>> semi_join(data_frame(k=c(1, 2)), data_frame(k=c(2, 3)), by="k")
      k
    1 2
    """
    x, y = verb_frame(x, "x"), verb_frame(y, "y")
    return slice_rows(x, np.flatnonzero(_keys(x, y, by, na_matches).found_in_y()))


@r_function("anti_join", package="dplyr")
def anti_join(x: Any, y: Any, by: Any = None, *, na_matches: str = "na") -> Any:
    """dplyr's `anti_join`: the rows of `x` that have no match in `y`.

    >>> anti_join(data_frame(k=c(1, 2)), data_frame(k=c(2, 3)), by="k")
      k
    1 1
    """
    x, y = verb_frame(x, "x"), verb_frame(y, "y")
    return slice_rows(x, np.flatnonzero(~_keys(x, y, by, na_matches).found_in_y()))


@r_method(setdiff, pd.DataFrame)
def _rows_not_in(x: Any, y: Any) -> Any:
    """dplyr's `setdiff`: the distinct rows of `x` that `y` lacks."""
    if set(names := column_names(x)) != set(column_names(verb_frame(y, "y"))):
        raise RValueError("`x` and `y` are not compatible: their columns differ.")
    return distinct(anti_join(x, y, by=names))
