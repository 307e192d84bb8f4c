"""Which values are equal: matching, repeats and sets. NA equals NA here, and differs from NaN."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import take_frame
from rlike.base.functions.combine import combine, list_of
from rlike.base.registry import as_r, generic, r_function
from rlike.base.text.elementwise import character_values
from rlike.base.values.array import Array, Table
from rlike.base.values.conversion import as_vector, like_inputs, refuse_lists
from rlike.base.values.date import Moment
from rlike.base.values.distinct import equality_codes, first_places, shared_values
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, take_items
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.storage import common_type, convert, with_missing
from rlike.base.values.vector import Positions, Vector


def row_codes(x: Any) -> np.ndarray:
    """Numbers from 0, in order of first appearance, that are equal where elements or rows are."""
    return pd.factorize(_equality_codes(x)[0])[0]


def _equality_codes(x: Any) -> tuple[np.ndarray, int]:
    """`equality_codes` of a vector's or a list's elements, or of a matrix's or a frame's rows."""
    if isinstance(x, Vector):
        return equality_codes(x.values)
    if isinstance(x, RList):
        return equality_codes(np.fromiter(map(_fingerprint, x), object))
    if isinstance(x, Array):
        columns = map(equality_codes, x.values.reshape(len(x), -1 if x.size else 0).T)
    else:
        columns = map(_equality_codes, list_of(x))
    codes, count = np.zeros(len(x), np.int64), 1
    for column, bound in columns:
        codes, count = equality_codes(codes * bound + column)
    return codes, count


def _fingerprint(x: Any) -> Any:
    """A hashable stand-in for an element of a list."""
    x = as_r(x)
    if isinstance(x, Vector | Array):
        values = tuple(x.flat) if x.type == "character" else (x.flat + 0.0).tobytes()
        return x.type, x.shape, values, getattr(x, "levels", ()), tuple(as_vector(x).names or ())
    return tuple(map(_fingerprint, list_of(x))) if isinstance(x, RList | pd.DataFrame) else id(x)


def _by_label(x: Vector, other: Vector) -> Vector:
    textual = isinstance(x, Factor) or (isinstance(x, Moment) and other.type == "character")
    return Vector(x.texts(), "character") if textual else x


def match_positions(x: Vector, table: Vector) -> np.ndarray:
    """The first position from 0 of each value in `table`, or -1."""
    if isinstance(x, Factor):
        return match_positions(Vector([*x.levels, None], "character"), table)[x.codes]
    x, table = _by_label(x, table), _by_label(table, x)
    type = common_type([x.type, table.type])
    known = convert(table.values, table.type, type)
    # A string is looked up, and a number is written as one, only once for all its repeats.
    shared = shared_values(x.values) if type == "character" else None
    repeats, wanted = shared or (slice(None), x.values)
    codes, count = equality_codes(np.concatenate([known, convert(wanted, x.type, type)]))
    return first_places(codes[: len(known)], count)[codes[len(known) :]][repeats]


def _matchable(x: Any) -> Vector:
    """R matches a list, and what has a class such as a table's or a series', by its text."""
    x = as_r(x)
    if isinstance(x, (RList, pd.DataFrame)):
        return Vector(character_values(x), "character")
    vector = as_vector(x)
    by_text = x is not None and x.r_class and not x.is_coded
    return Vector(vector.texts(), "character") if by_text else vector


@r_function("match")
def match(x: Any, table: Any, nomatch: Any = NA) -> Any:
    """R's `match`: the first position, from 1, of each value in `table`.

    >>> match(c("b", "z"), letters.r[1:3])
    [1]  2 NA
    """
    found = match_positions(_matchable(x), _matchable(table))
    absent = as_vector(nomatch)
    if absent.has_missing() or not len(absent):
        values = with_missing(found + 1, found < 0)
    else:
        values = np.where(found < 0, int(absent), found + 1)
    return Positions(values, "integer")


@r_function("is.element")
def is_element(el: Any, table: Any) -> Any:
    """R's `el %in% table`.

    >>> is_element(c(1, 5), c(5, 6))
    [1] FALSE  TRUE
    """
    return like_inputs(Vector(match_positions(_matchable(el), _matchable(table)) >= 0), el)


@r_function("%in%")
def _is_in(x: Any, table: Any) -> Any:
    """R's `%in%`, for R text. Python writes `is_element`.

    >>> is_element(5, c(5, 6))
    True
    """
    return is_element(x, table)


def _elements_or_rows(x: Any) -> Any:
    """R compares the rows of a matrix, but the cells of a table."""
    x = as_r(x)
    return Vector(x.flat, x.type) if isinstance(x, Table) else x


def _repeats(x: Any, from_last: bool) -> np.ndarray:
    codes, count = _equality_codes(as_vector(x) if x is None else x)
    step = -1 if from_last else 1
    repeats = np.ones(len(codes) + 1, bool)  # the last takes the codes that do not occur
    repeats[first_places(codes[::step], count)] = False
    return repeats[:-1][::step]


@r_function("duplicated")
def duplicated(x: Any, *, fromLast: bool = False) -> Vector:
    """R's `duplicated`: which elements or rows repeat an earlier one.

    >>> duplicated(c(1, 2, 1))
    [1] FALSE FALSE  TRUE
    """
    x = _elements_or_rows(x)
    return Vector(_repeats(x, fromLast), names=x.dimnames[0] if isinstance(x, Array) else None)


@r_function("anyDuplicated")
def anyDuplicated(x: Any, *, fromLast: bool = False) -> Integer:
    """R's `anyDuplicated`: the position, from 1, of the first repeat, or 0.

    >>> anyDuplicated(c(1, 2, 1))
    3
    """
    places = np.flatnonzero(_repeats(_elements_or_rows(x), fromLast))
    return Integer(places[-1 if fromLast else 0] + 1 if len(places) else 0)


@r_function("unique")
def unique(x: Any, *, fromLast: bool = False) -> Any:
    """R's `unique`: the distinct elements or rows, in order of appearance.

    >>> unique(c(3, 1, 3))
    [1] 3 1
    """
    x = _elements_or_rows(x)
    if x is None:
        return None
    (kept,) = (~_repeats(x, fromLast)).nonzero()
    if isinstance(x, pd.DataFrame):
        return take_frame(x, kept)
    if isinstance(x, RList):
        return RList(take_items(x, kept))
    return x.take(kept) if x.ndim > 1 else as_vector(x).with_names(None).take(kept)


def _comparable(x: Any, y: Any) -> tuple[Vector, Vector]:
    """The two vectors of a set operation. A class survives only if both have it."""
    left, right = as_vector(x), as_vector(y)
    if left.r_class == right.r_class:
        return left, right
    return _unclassed(left), _unclassed(right)


def _unclassed(x: Vector) -> Vector:
    return Vector(x.texts(), "character") if isinstance(x, Factor) else Vector(x.values, x.type)


def _members(x: Vector, y: Vector, shared: bool) -> Vector:
    """The distinct values of `x` that are in `y`, or those that are not."""
    return unique(x.take(((match_positions(x, y) >= 0) == shared).nonzero()[0]))


@r_function("union")
def union(x: Any, y: Any) -> Any:
    """R's `union`.

    >>> union(c(3, 1), c(1, 2))
    [1] 3 1 2
    """
    if x is None and y is None:
        return None
    refuse_lists("union", x, y)
    return unique(combine([("", values) for values in _comparable(x, y)], use_names=False))


@r_function("intersect")
def intersect(x: Any, y: Any) -> Any:
    """R's `intersect`.

    >>> intersect(c(3, 1), c(1, 2))
    [1] 1
    """
    if x is None or y is None:
        return None
    refuse_lists("intersect", x, y)
    left, right = _comparable(x, y)
    return combine([("", _members(left, right, shared=True)), ("", right[:0])], use_names=False)


@generic("setdiff")
def setdiff(x: Any, y: Any) -> Any:
    """R's `setdiff`.

    >>> setdiff(c(3, 1), c(1, 2))
    [1] 3
    """
    refuse_lists("setdiff", x)
    left, right = _comparable(x, y)
    return None if x is None else _members(left, right, shared=False)


@r_function("setequal")
def setequal(x: Any, y: Any) -> bool:
    """R's `setequal`.

    >>> setequal(c(1, 2), c(2, 1, 1))
    True
    """
    left, right = _comparable(x, y)
    return bool(
        (match_positions(left, right) >= 0).all() and (match_positions(right, left) >= 0).all()
    )
