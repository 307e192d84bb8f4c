"""Rows as whole numbers that sort and match as the rows do, for grouping, ordering and joining."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.frames.frame import column_value
from rlike.base.frames.internals import column_array
from rlike.base.protocol import class_of
from rlike.base.values.array import Array
from rlike.base.values.distinct import factorize, first_places, has_many_repeats, shared_values
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import has_payload
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError
from rlike.formatting.collation import sort_text

_FEW = 1000
TextSort = Callable[[Any], list[str]]


class Ranks(NamedTuple):
    """Each element's place, from 0, among `count` ordered values. Not all of them need occur."""

    codes: np.ndarray
    count: int  # type: ignore[assignment]


def column_ranks(x: Any, text_sort: TextSort = sort_text) -> Ranks:
    """The ranks of one column's values. NaN comes after the numbers, and NA last."""
    if isinstance(x, Array) and x.values.ndim == 2:
        return row_ranks([Vector(values, x.type) for values in x.values.T], len(x), text_sort)
    if not isinstance(x, Vector):
        raise RTypeError(f"cannot sort, group or match by a column that is a {class_of(x)}")
    if isinstance(x, Factor):
        codes, count = x.codes, len(x.levels)
    elif x.type == "character":
        codes, distinct = factorize(x.values)
        place = {text: i for i, text in enumerate(text_sort(distinct.tolist()))}
        codes, count = np.array([*map(place.__getitem__, distinct), -1])[codes], len(place)
    else:
        codes, count = _number_ranks(x.values)
    if codes.min(initial=0) >= 0:
        return Ranks(codes, count)
    last = count + has_payload(x.values) if x.type == "double" else count
    return Ranks(np.where(codes < 0, last, codes), count + 2)


def ranks_at(frame: Any, position: int, text_sort: TextSort = sort_text) -> Ranks:
    """`column_ranks` of a frame's column. Text is converted once for each distinct value."""
    array = column_array(frame, position)
    places: Any = slice(None)
    if isinstance(array.dtype, pd.StringDtype):
        places, array = array.factorize(use_na_sentinel=False)
    elif array.dtype == np.object_:
        places, array = shared_values(array) or (places, array)
    codes, count = column_ranks(column_value(array, frame.columns, position), text_sort)
    return Ranks(codes[places], count)


def _number_ranks(values: np.ndarray) -> Ranks:
    """Hashing is the quicker way where values repeat, and sorting where they do not. NaN is -1."""
    if len(values) <= _FEW or has_many_repeats(values):
        codes, distinct = pd.factorize(values, sort=True)
        return Ranks(codes, len(distinct))
    distinct, codes = np.unique(values, return_inverse=True)
    return Ranks(np.where(np.isnan(values), -1, codes), int(np.count_nonzero(~np.isnan(distinct))))


def combined_ranks(columns: Sequence[Ranks], rows: int) -> Ranks:
    """Ranks without gaps, where the first column decides and later ones break ties."""
    codes, count = np.zeros(rows, np.int64), 1
    for column in columns:
        codes = column.codes if count == 1 else codes * column.count + column.codes
        codes, count = _without_gaps(codes, count * column.count)
    return Ranks(codes, min(count, rows))


def _without_gaps(codes: np.ndarray, count: int) -> Ranks:
    if count > 4 * len(codes):
        distinct, codes = np.unique(codes, return_inverse=True)
        return Ranks(codes, len(distinct))
    used = np.zeros(count, bool)
    used[codes] = True
    return Ranks(codes if used.all() else (np.cumsum(used) - 1)[codes], int(used.sum()))


def row_ranks(columns: Sequence[Any], rows: int, text_sort: TextSort = sort_text) -> Ranks:
    """The ranks of whole rows, without gaps."""
    return combined_ranks([column_ranks(x, text_sort) for x in columns], rows)


def stable_order(ranks: Ranks) -> np.ndarray:
    """The positions that sort the ranks, with ties in their first order."""
    if ranks.count <= 2**16:  # NumPy sorts 16-bit keys by radix, in linear time
        return np.argsort(ranks.codes.astype(np.uint16), kind="stable")
    # Its unstable sort is much the faster, so each rank takes its position along.
    return np.sort(ranks.codes.astype(np.int64) << 32 | np.arange(len(ranks.codes))) & 0xFFFFFFFF


def first_rows(ranks: Ranks) -> np.ndarray:
    """Where each rank first occurs, or -1."""
    return first_places(*ranks)


def in_order_of_appearance(ranks: Ranks) -> Ranks:
    """Ranks that have no gaps, numbered anew by where each first occurs."""
    first, is_first = first_rows(ranks), np.zeros(len(ranks.codes), bool)
    is_first[first] = True
    numbers = np.empty(ranks.count, np.int64)
    numbers[ranks.codes[is_first]] = np.arange(ranks.count)
    return Ranks(numbers[ranks.codes], ranks.count)


def rows_by_rank(ranks: Ranks) -> list[np.ndarray]:
    """The positions that have each rank."""
    ends = np.cumsum(np.bincount(ranks.codes, minlength=ranks.count))
    order = stable_order(ranks)
    return [order[start:end] for start, end in pairwise([0, *ends.tolist()])]


def matching_pairs(left: np.ndarray, right: Ranks) -> tuple[np.ndarray, np.ndarray]:
    """Every pair of positions with equal ranks, in the order of the left and then of the right."""
    sizes = np.bincount(right.codes, minlength=right.count)
    matches = sizes[left]
    left_rows = np.repeat(np.arange(len(left)), matches)
    offsets = (np.cumsum(sizes) - sizes)[left] - (np.cumsum(matches) - matches)
    return left_rows, stable_order(right)[offsets[left_rows] + np.arange(len(left_rows))]
