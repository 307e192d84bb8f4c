"""Splitting by factors, and a function of each group."""

import copy
import math
from collections.abc import Callable
from types import EllipsisType
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import take_frame
from rlike.base.frames.keys import Ranks, rows_by_rank
from rlike.base.functions.apply.at_once import Kernel, column_kernel, of_groups
from rlike.base.functions.apply.calling import as_function, looped_function
from rlike.base.functions.apply.simplification import is_plain, joined
from rlike.base.functions.combine import concatenate, list_of, source_node
from rlike.base.functions.factors.construction import as_factors, cell_codes, interaction
from rlike.base.functions.factors.levels import with_level_order
from rlike.base.functions.maths.reductions import mean
from rlike.base.functions.shape import length
from rlike.base.functions.vectors import ordering
from rlike.base.language.evaluation import caller_scope, evaluate
from rlike.base.language.scope import DataScope
from rlike.base.protocol import assign, extract
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_vector, without_class
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_names, take_items
from rlike.base.values.scalars import NA, is_scalar
from rlike.base.values.storage import recycle, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn
from rlike.syntax.parser import parse
from rlike.syntax.tree import Call

_FEW_GROUPS = 50


def _members(codes: np.ndarray, count: int) -> list[np.ndarray]:
    """The positions in each of `count` groups. The code -1 belongs to none."""
    return rows_by_rank(Ranks(codes + 1, count + 1))[1:]


def _recycled_members(groups: Factor, size: int) -> list[np.ndarray]:
    if size and not len(groups):
        raise RValueError("group length is 0 but data length > 0")
    if len(groups) and size % len(groups):
        warn("data length is not a multiple of split variable")
    return _members(recycle(groups.codes, size), len(groups.levels))


def _splittable(x: Any) -> Any:
    x = as_r(x)
    if x is None:
        raise RTypeError("first argument must be a vector")
    if isinstance(x, Array) and (x.values.ndim == 1 or x.rows_are_elements):
        return x
    if isinstance(x, Atomic):
        return as_vector(x)
    return x if isinstance(x, pd.DataFrame) else list_of(x)


def _parts(x: Any, members: list[np.ndarray]) -> list[Any]:
    """The elements or rows at each group's positions."""
    if isinstance(x, pd.DataFrame):
        return [take_frame(x, rows) for rows in members]
    if isinstance(x, Array):
        return [extract(x, (rows + 1,)) for rows in members]
    if isinstance(x, RList):
        return [take_items(x, rows) for rows in members]
    values, labels = x.values, x.labels
    return [x.like(values[rows], None if labels is None else labels[rows]) for rows in members]


def _named_by_formula(frame: Any, f: Any) -> Any:
    """The variables of `~ a + b`. Anything else stays as it is."""
    node = parse(f) if isinstance(f, str) and f.lstrip().startswith("~") else source_node(f)
    if not isinstance(node, Call):
        return f
    terms = [node.operands[-1]]
    while isinstance(terms[0], Call) and terms[0].name == "+":
        terms[:1] = terms[0].operands
    return RList(evaluate(term, DataScope(frame, caller_scope())) for term in terms)


@r_function("split", formulas=("f",))
def split(x: Any, f: Any, drop: bool = False, sep: str = ".", lex_order: bool = False) -> RList:
    """R's `split`: the elements, or a frame's rows, at each level of one factor or several.

    >>> split(c(1, 2, 3), c("a", "b", "a")).a
    [1] 1 3
    """
    x = _splittable(x)
    factors = as_factors(_named_by_formula(x, f) if isinstance(x, pd.DataFrame) else f)
    if len(factors) > 1:
        groups = interaction(*factors, drop=drop, sep=sep, lex_order=lex_order)
    else:
        groups = factors[0].without_unused_levels() if drop else factors[0]
    return RList(_parts(x, _recycled_members(groups, len(x))), groups.levels)


@r_function("unsplit")
def unsplit(value: Any, f: Any) -> Any:
    """R's `unsplit`, of vectors: each group's values back where `split` took them from.

    >>> unsplit(dict(a=c(1, 3), b=2), c("a", "b", "a"))
    [1] 1 2 3
    """
    groups, parts = interaction(*as_factors(f)), [as_vector(part) for part in list_of(value)]
    members = _members(groups.codes, len(groups.levels))
    if not parts or list(map(len, parts)) != list(map(len, members)):
        raise RValueError("'value' must have one part for each group, of that group's size")
    sources = np.full(len(groups), -1)
    sources[np.concatenate(members)] = np.arange(sum(map(len, parts)))
    return concatenate(parts[0], parts).take(sources)


def cell_results(
    x: Any, factors: list[Factor], function: Callable[[Any], Any], kernel: Kernel | None = None
) -> dict[int, Any]:
    """A function's value in each cell that is not empty, by the cell's position."""
    if any(len(part) != len(x) for part in factors):
        raise RValueError("arguments must have same length")
    members = _members(cell_codes(factors), math.prod(len(part.levels) for part in factors))
    filled = {cell: rows for cell, rows in enumerate(members) if len(rows)}
    if kernel and len(filled) > _FEW_GROUPS:
        return dict(zip(filled, of_groups(kernel, x.values, list(filled.values()))))
    return dict(zip(filled, map(function, _parts(x, list(filled.values())))))


@r_function("tapply")
def tapply(
    X: Any,
    INDEX: Any,
    FUN: Any = None,
    *args: Any,
    default: Any = NA,
    simplify: bool = True,
    **kwargs: Any,
) -> Any:
    """R's `tapply`: a table of a function's value in each cell of one factor or several.

    >>> tapply(c(1, 2, 5), c("a", "b", "a"), mean)
    a b
    3 2
    """
    x, factors = _splittable(X), as_factors(INDEX)
    if FUN is None:  # each value's cell
        codes = cell_codes(factors)
        return Vector(with_missing(codes + 1, codes < 0), "integer")
    kernel = None if args or kwargs else column_kernel(FUN, x)
    results = cell_results(x, factors, looped_function(FUN, "X[[i]]", args, kwargs), kernel)
    shape, dimnames = [len(part.levels) for part in factors], [part.levels for part in factors]
    cells = range(math.prod(shape))
    single = (is_scalar(r) or (is_plain(r) and length(r) == 1) for r in results.values())
    if not (simplify and all(single)):
        if len(factors) > 1:
            raise UnsupportedError("tapply(): a matrix of lists is not supported; use split()")
        return RList(map(results.get, cells), dimnames[0])
    filled = [results.get(cell, default) for cell in cells]
    values = joined([without_class(r) if isinstance(r, Factor) else r for r in filled])
    titles = list_names(list_of(INDEX)) if not isinstance(as_r(INDEX), Atomic) else None
    return Array(values.values.reshape(shape, order="F"), values.type, dimnames, titles)


@r_function("ave")
def ave(x: Any, *factors: Any, FUN: Any = mean) -> Any:
    """R's `ave`: each value replaced by its group's mean, or by another function of the group.

    >>> ave(c(1, 2, 5), c("a", "b", "a"))
    [1] 3 2 3
    """
    vector, function = as_vector(_splittable(x)), as_function(FUN)
    parts = [part for value in factors or [True] for part in as_factors(value)]
    groups = parts[0] if len(parts) == 1 else interaction(*parts, drop=True)
    members = [rows for rows in _recycled_members(groups, len(vector)) if len(rows)]
    if not members:
        return copy.copy(as_r(x))
    results = [as_vector(function(part)) for part in _parts(vector, members)]
    if any(not len(r) or len(positions) % len(r) for r, positions in zip(results, members)):
        warn("number of items to replace is not a multiple of replacement length")
    filled = [r.like(recycle(r.values, len(positions))) for r, positions in zip(results, members)]
    return assign(as_r(x), (Vector(np.concatenate(members) + 1),), concatenate(filled[0], filled))


@r_function("reorder")
def reorder(
    x: Any,
    X: Any,
    FUN: Any = mean,
    *args: Any,
    order: bool | EllipsisType = ...,
    decreasing: bool = False,
    **kwargs: Any,
) -> Factor:
    """R's `reorder`: the levels in the order of a summary of `X` within each.

    >>> levels(reorder(c("a", "b"), c(9, 1)))
    [1] "b" "a"
    """
    (groups,) = as_factors(as_vector(x))
    scores = tapply(X, groups, FUN, *args, **kwargs)
    ranking = ordering.order(scores, decreasing=decreasing).values - 1
    result = with_level_order(groups, ranking, groups.ordered if order is ... else bool(order))
    result.attrs = {"scores": scores}
    return result
