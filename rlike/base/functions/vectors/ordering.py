"""Sorting, ordering and ranking."""

from typing import Any

import numpy as np

from rlike.base.frames.keys import Ranks, column_ranks, stable_order
from rlike.base.registry import FUNCTIONS, as_r, match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_vector
from rlike.base.values.lists import named_list
from rlike.base.values.scalars import NA
from rlike.base.values.storage import convert, recycle, with_missing
from rlike.base.values.vector import Positions, Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.formatting.collation import sort_text

_METHODS = ("auto", "shell", "quick", "radix")
_SHORT = 1000
_NARROW_SPAN = 2**16  # NumPy sorts 16-bit integers by radix
_TIES = ("average", "first", "last", "random", "max", "min")


def _sort_key(x: Vector, decreasing: Any = False, na_last: Any = True, method: str = "auto") -> Any:
    """Numbers that sort as the values should. As in R, radix sorting puts text in C's order."""
    text_sort = sorted if match_arg(method, _METHODS, "method") == "radix" else sort_text
    key = column_ranks(x, text_sort).codes if x.type == "character" else x.values
    key = -1 * key if decreasing else key
    if not x.has_missing():
        return key
    absent = x.missing()
    distinct, codes = np.unique(np.where(absent, 0, key), return_inverse=True)
    return np.where(absent, -1 if na_last is False else len(distinct), codes)


def _stable_order(key: np.ndarray) -> np.ndarray:
    """NumPy's unstable sort is much the faster, so ties are put in order afterwards."""
    if len(key) < _SHORT:
        return key.argsort(kind="stable")
    if key.dtype.kind != "f" and (span := int(key.max()) - int(key.min())) < _NARROW_SPAN:
        return stable_order(Ranks(key - int(key.min()), span + 1))
    order = np.argsort(key)
    ordered = key[order]
    if (new := ordered[1:] != ordered[:-1]).all():
        return order
    # One more sort, of words that hold the run of ties above the position, orders each run.
    runs = np.append(0, np.cumsum(new))
    return np.sort(runs << 32 | order) & 0xFFFFFFFF


def _comparable(key: Any) -> Vector:
    """R's `xtfrm`."""
    return key.ranks() if getattr(type(key), "rows_are_elements", False) else as_vector(key)


def _placement(na_last: Any) -> bool | None:
    """Whether NA goes last, or None to drop it."""
    given = as_vector(na_last)
    return None if given.has_missing() or not len(given) else bool(given)


@r_function("order")
def order(
    *keys: Any, na_last: Any = True, decreasing: Any = False, method: str = "auto"
) -> Positions:
    """R's `order`: the positions, from 1, that sort the first key, with later keys for ties.

    >>> order(c(30, 10, 20))
    [1] 2 3 1
    """
    for number, key in enumerate(keys, 1):
        if key is None:
            raise RTypeError(f"argument {number} is not a vector")
    vectors, last = list(map(_comparable, keys)), _placement(na_last)
    if len(set(map(len, vectors))) > 1:
        raise RValueError("argument lengths differ")
    given = as_vector(decreasing)
    directions = recycle(convert(given.values, given.type, "logical"), len(vectors))
    found = None
    for vector, direction in zip(vectors[::-1], directions[::-1]):
        key = _sort_key(vector, direction, last, method)
        found = _stable_order(key) if found is None else found[_stable_order(key[found])]
    if found is None:
        return Positions([], "integer")
    if last is None:
        found = found[~np.any([vector.missing() for vector in vectors], axis=0)[found]]
    return Positions(found + 1, "integer")


@r_function("sort")
def sort(
    x: Any,
    decreasing: bool = False,
    na_last: Any = NA,
    method: str = "auto",
    *,
    index_return: bool = False,
) -> Any:
    """R's `sort`, which drops NA unless `na_last` says where it goes.

    >>> sort(c("b", "A", NA, "a"))
    [1] "a" "A" "b"
    """
    x = as_r(x)
    if x is None:
        return None
    if not isinstance(x, Atomic):
        raise RTypeError("'x' must be atomic")
    if x.rows_are_elements:
        return x.take(order(x, na_last=na_last, decreasing=decreasing).values - 1)
    vector = as_vector(x)
    if index_return:
        if method == "quick" and len(set(vector.values.tolist())) < len(vector):
            raise UnsupportedError('the places of ties under method = "quick" are not supported')
        vector = vector[~vector.missing()] if _placement(na_last) is None else vector
        places = order(vector, na_last=na_last, decreasing=decreasing, method=method)
        return named_list({"x": vector.take(places.values - 1), "ix": places})
    if vector.labels is None and vector.type != "character" and _placement(na_last) is None:
        values = np.sort(vector.values)[: len(vector) - np.count_nonzero(vector.missing())]
        return vector.like(values[::-1].copy() if decreasing else values)
    positions = order(vector, na_last=na_last, decreasing=decreasing, method=method).values - 1
    keeps_table = isinstance(x, Array) and x.ndim == 1 and len(positions) > 1
    return (x if keeps_table else vector).take(positions)


@r_function("is.unsorted")
def is_unsorted(x: Any, na_rm: bool = False, strictly: bool = False) -> Any:
    """R's `is.unsorted`.

    >>> is_unsorted(c(1, 3, 2))
    True
    """
    vector = as_vector(x)
    if not na_rm and len(vector) > 1 and vector.missing().any():
        return NA
    key = _sort_key(vector[~vector.missing()])
    return bool((key[1:] <= key[:-1] if strictly else key[1:] < key[:-1]).any())


def _ranks(key: np.ndarray, ties: str) -> np.ndarray:
    count = len(key)
    if ties == "random":
        found = np.lexsort((FUNCTIONS["runif"].function(count).values, key))
    else:
        found = _stable_order(key)
    places = np.arange(1, count + 1)
    if count and ties not in ("first", "random"):
        ordered = key[found]
        ends = np.append(np.flatnonzero(ordered[1:] != ordered[:-1]) + 1, count)
        sizes = np.diff(ends, prepend=0)
        low, high = np.repeat(ends - sizes + 1, sizes), np.repeat(ends, sizes)
        both = low + high
        places = {"min": low, "max": high, "last": both - places, "average": both / 2}[ties]
    ranks = np.empty_like(places)
    ranks[found] = places
    return ranks


@r_function("rank")
def rank(x: Any, na_last: Any = True, ties_method: str = "average") -> Vector:
    """R's `rank`. `na_last="keep"` gives NA the rank NA.

    >>> rank(c(5, 1, 5))
    [1] 2.5 1.0 2.5
    """
    vector, ties = as_vector(x), match_arg(ties_method, _TIES, "ties.method")
    type = "double" if ties == "average" else "integer"
    absent, keep = vector.missing(), isinstance(na_last, str) and na_last == "keep"
    known = vector[~absent] if absent.any() else vector
    ranks, last = _ranks(_sort_key(known), ties), keep or _placement(na_last)
    if last is None or not absent.any():
        return Vector(ranks, type, known.labels)
    result = np.cumsum(absent) + float(len(known) if last else 0)
    result[~absent] = ranks + (0 if last else absent.sum())
    return Vector(with_missing(result, absent) if keep else result, type, vector.labels)
