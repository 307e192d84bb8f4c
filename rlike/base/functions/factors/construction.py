"""Making factors from values, from patterns and from other factors."""

import copy
import math
from collections.abc import Sequence
from types import EllipsisType
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.arguments import as_count, checked_size
from rlike.base.functions.combine import list_of
from rlike.base.functions.vectors.matching import anyDuplicated, match_positions
from rlike.base.registry import as_r, dots, r_function
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.date import Moment
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.lists import RList
from rlike.base.values.scalars import NA
from rlike.base.values.storage import recycle
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError


def relabelled(codes: np.ndarray, labels: list[Any], ordered: bool, names: Any = None) -> Factor:
    """A factor from positions among labels. Labels that are equal become one level."""
    position = {label: i for i, label in enumerate(dict.fromkeys(labels))}
    if len(position) < len(labels):
        codes = np.array([*map(position.__getitem__, labels), -1])[codes]
    return Factor.from_codes(codes, list(position), ordered, names)


def _allowed(levels: Sequence[Any], exclude: Any) -> np.ndarray:
    if exclude is NA:
        return np.array([level is not None for level in levels], bool)
    return match_positions(Vector(levels, "character"), as_vector(exclude)) < 0


def _with_own_levels(x: Vector, exclude: Any) -> Factor:
    """The levels are the values that occur, with NA last."""
    own = to_factor(x).without_unused_levels()
    if exclude is not NA and own.has_missing():
        levels = tuple(dict.fromkeys([*own.levels, None]))
        own = Factor(np.where(own.missing(), levels.index(None) + 1, own.values), levels)
    kept = _allowed(own.levels, exclude)
    return own if np.count_nonzero(kept) == len(kept) else own.with_only(kept)


def _among_levels(x: Vector, levels: Vector, exclude: Any) -> tuple[np.ndarray, list[Any]]:
    """Each value's position among the levels that are not excluded, and those as text."""
    levels = levels.take(_allowed(levels.texts().tolist(), exclude).nonzero()[0])
    texts = Vector(levels.texts(), "character")
    by_text = x.type == "double" or isinstance(levels, Factor)  # so 0.1 + 0.2 is at the level 0.3
    x = Vector(x.texts(), "character") if isinstance(x, Moment) else x
    return match_positions(x, texts if by_text else levels), texts.values.tolist()


@r_function("factor")
def factor(
    x: Any = None,
    levels: Any = ...,
    labels: Any = ...,
    exclude: Any = NA,
    ordered: bool | EllipsisType = ...,
) -> Factor:
    """R's `factor`. The levels are the sorted distinct values, unless they are given.

    >>> factor(c(1, 0, 1), levels=c(0, 1), labels=c("no", "yes"))
    [1] yes no  yes
    Levels: no yes
    """
    values = as_vector(x)
    if levels is ...:
        own = _with_own_levels(values, exclude)
        codes, names = own.codes, list(own.levels)
    else:
        codes, names = _among_levels(values, as_vector(levels), exclude)
    if labels is not ...:
        given = as_texts(labels)
        if len(given) not in (1, len(names)):
            raise RValueError(f"invalid 'labels'; length {len(given)} should be 1 or {len(names)}")
        if len(given) != len(names):
            stem = "NA" if given[0] is None else given[0]
            given = [f"{stem}{i + 1}" for i in range(len(names))] or [stem]
        names = given
    elif len(set(names)) < len(names):
        raise RValueError(f"factor level [{anyDuplicated(names)}] is duplicated")
    is_ordered = getattr(values, "ordered", False) if ordered is ... else bool(ordered)
    return relabelled(codes, names, is_ordered, values.labels)


@r_function("as.factor")
def as_factor(x: Any) -> Factor:
    """R's `as.factor`, which leaves a factor as it is.

    >>> as_factor(c(10, 9))
    [1] 10 9
    Levels: 9 10
    """
    return copy.copy(to_factor(as_vector(x)))


@r_function("ordered")
def ordered(x: Any = None, levels: Any = ..., labels: Any = ..., exclude: Any = NA) -> Factor:
    """R's `ordered`.

    >>> ordered(c("hi", "lo"), levels=c("lo", "hi"))
    [1] hi lo
    Levels: lo < hi
    """
    return factor(x, levels, labels, exclude, True)


@r_function("as.ordered")
def as_ordered(x: Any) -> Factor:
    """R's `as.ordered`.

    >>> as_ordered(c(2, 1))
    [1] 2 1
    Levels: 1 < 2
    """
    x = as_vector(x)
    return copy.copy(x) if isinstance(x, Factor) and x.ordered else ordered(x)


@r_function("gl")
def gl(n: Any, k: Any, length: Any = ..., labels: Any = ..., ordered: bool = False) -> Factor:
    """R's `gl`: `n` levels, each `k` times in a row.

    >>> gl(2, 2)
    [1] 1 1 2 2
    Levels: 1 2
    """
    count, run = as_count(n, "n"), as_count(k, "k")
    size = checked_size(count * run) if length is ... else as_count(length, "length")
    levels = as_texts(range(1, count + 1) if labels is ... else labels)
    if len(levels) < count:
        raise RValueError("malformed factor: there are fewer 'labels' than levels")
    return Factor.from_codes(np.arange(size) // run % count, levels, ordered)


def as_factors(x: Any) -> list[Factor]:
    """One grouping variable, or a list or a frame of them, as factors."""
    x = as_r(x)
    parts = list_of(x) if isinstance(x, (RList, pd.DataFrame)) else [x]
    return [to_factor(as_vector(part)) for part in parts]


def cell_codes(factors: list[Factor]) -> np.ndarray:
    """Each element's cell in the table of these factors, from 0 and in R's order; -1 for NA."""
    if len(factors) == 1:
        return factors[0].codes
    size = max(map(len, factors)) if all(map(len, factors)) else 0
    checked_size(math.prod(len(part.levels) for part in factors))
    cells, absent = np.zeros(size, np.int64), np.zeros(size, bool)
    for part in reversed(factors):
        codes = recycle(part.codes, size)
        cells, absent = cells * len(part.levels) + codes, absent | (codes < 0)
    return np.where(absent, -1, cells)


@r_function("interaction")
def interaction(
    *factors: Any, drop: bool = False, sep: str = ".", lex_order: bool = False, **named: Any
) -> Factor:
    """R's `interaction`: a level for each combination. The first factor varies fastest.

    >>> interaction(c("a", "b"), c("x", "y"))
    [1] a.x b.y
    Levels: a.x b.x a.y b.y
    """
    given = [value for _, value in dots(factors, named)]
    parts = as_factors(given[0] if len(given) == 1 else RList(given))
    if not parts:
        raise RTypeError("No factors specified")
    step = -1 if lex_order else 1
    codes, shape = cell_codes(parts[::step]), [len(part.levels) for part in parts]
    cells = np.sort(pd.unique(codes[codes >= 0])) if drop else np.arange(math.prod(shape))
    along = np.unravel_index(cells, shape, order="C" if lex_order else "F")
    pieces = [
        ["NA" if part.levels[i] is None else part.levels[i] for i in at.tolist()]
        for part, at in zip(parts, along)
    ]
    codes = np.where(codes < 0, -1, np.searchsorted(cells, codes)) if drop else codes
    return relabelled(codes, list(map(sep.join, zip(*pieces))), False)
