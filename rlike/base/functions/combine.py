"""Joining values end to end: `c` and `unlist`."""

import copy
from collections.abc import Callable, Container, Sequence
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.dispatch import singledispatch
from rlike.base.frames.frame import frame_as_list
from rlike.base.registry import as_r, dots, r_function
from rlike.base.values.atomic import Atomic, python_scalars
from rlike.base.values.conversion import as_vector, without_class
from rlike.base.values.factor import Factor
from rlike.base.values.lists import Record, RList, list_names, list_pairs
from rlike.base.values.scalars import NA, TYPED_NA, is_scalar
from rlike.base.values.storage import common_type, convert
from rlike.base.values.vector import Positions, Vector, scalar
from rlike.syntax.tree import Call, Name, Node


def source_node(x: Any) -> Node | None:
    """The expression that a call or a formula stands for. Other values have none."""
    if isinstance(x, Node):
        return x
    return x.node if "formula" in getattr(type(x), "r_class", ()) else None


def call_parts(x: Any) -> RList | None:
    """The function and then the arguments of a call or a formula. Other values have none."""
    node = source_node(x)
    if not isinstance(node, Call):
        return None
    names = ["", *(name or "" for name, _ in node.arguments)]
    values = [node.function, *(value or Name("") for _, value in node.arguments)]
    return RList(values, names if any(names) else None)


def list_of(x: Any) -> RList:
    """R's `as.list` of any value."""
    x = as_r(x)
    if isinstance(x, pd.DataFrame):
        return frame_as_list(x)
    if isinstance(x, Record):
        return x.to_list()
    if isinstance(x, Atomic):
        vector = as_vector(x)
        if type(vector) in (Vector, Positions):
            items, absent = python_scalars(vector.values, vector.type), TYPED_NA[vector.type]
            items = [absent if x is NA else x for x in items] if vector.has_missing() else items
            return RList(items, vector.names)
        bare = vector.with_names(None)
        return RList((scalar(bare.take(np.array([i]))) for i in range(len(bare))), vector.names)
    return x if isinstance(x, RList) else RList([] if x is None else [x])


@singledispatch
def concatenate(first: Vector, parts: list[Vector]) -> Vector:
    """The values of vectors, end to end and without names. The first one's class decides how."""
    type = common_type([part.type for part in parts])
    return Vector(np.concatenate([convert(p.values, p.type, type) for p in parts]), type)


_concatenate_plainly = concatenate.dispatch(Vector)


@concatenate.register(Factor)
def _concatenate_factors(first: Factor, parts: list[Any]) -> Vector:
    if not all(isinstance(part, Factor) for part in parts):
        return _concatenate_plainly(first, parts)
    position = {
        level: i for i, level in enumerate(dict.fromkeys(v for p in parts for v in p.levels))
    }
    codes = [np.array([*map(position.get, part.levels), -1])[part.codes] for part in parts]
    ordered = all(part.ordered and part.levels == first.levels for part in parts)
    return Factor.from_codes(np.concatenate(codes), list(position), ordered)


def _unlisted(first: Vector, parts: list[Vector]) -> Vector:
    """No class survives `unlist` but that of factors, which lose their order."""
    if not isinstance(first, Factor):
        return _concatenate_plainly(first, parts)
    joined = concatenate(first, parts)
    return Factor(joined.values, joined.levels) if isinstance(joined, Factor) else joined


def _joined_names(
    pieces: list[tuple[str, list[Any] | None, int]], lists: Container[int] = ()
) -> list[Any] | None:
    """R's names for parts that each have a tag, their own names and a length: a, b1, b2, c.x."""
    if not any(length and (tag != "" or own is not None) for tag, own, length in pieces):
        return None
    names: list[Any] = []
    for position, (tag, own, length) in enumerate(pieces):
        # A list's only unnamed value is not numbered, however many named ones it has.
        single = length == 1 or (position in lists and own is not None and own.count("") == 1)
        if tag is None and length == 1 and own is None:
            names.append(None)
            continue
        for i, name in enumerate(own or [""] * length, 1):
            numbered = tag if single else f"{tag}{i}"
            names.append(name if not tag else f"{tag}.{name or 'NA'}" if name != "" else numbered)
    return names


def _joined_bare(values: Sequence[Any]) -> Vector | None:
    """The commonest long lists, of scalars and of vectors without names or class; else None."""
    if all(map(is_scalar, values)):
        return as_r(values)
    vectors = [as_r(x) if is_scalar(x) else x for x in values]
    for x in vectors:
        if type(x) is not Vector or not x.is_bare():
            return None
    return concatenate(vectors[0], vectors)


def combine(
    pairs: list[tuple[str, Any]],
    recursive: bool = False,
    use_names: bool = True,
    join: Callable[[Vector, list[Vector]], Vector] = concatenate,
) -> Any:
    """R's `c` of (name, value) pairs. `join` says what becomes of the vectors' classes."""
    parts = [(tag, as_r(value)) for tag, value in pairs if value is not None]
    unnested: set[int] = set()
    if recursive:
        flat = [
            (tag, combine(list_pairs(list_of(x)), True, use_names, join) if _nested(x) else x)
            for tag, x in parts
        ]
        kept = [_nested(old) for (_, old), (_, x) in zip(parts, flat) if x is not None]
        unnested = {position for position, nested in enumerate(kept) if nested}
        parts = [(tag, x) for tag, x in flat if x is not None]
    if not parts:
        return None
    if all(isinstance(x, Atomic) for _, x in parts):
        vectors = [as_vector(x) for _, x in parts]
        pieces = [(tag, x.names, len(x)) for (tag, _), x in zip(parts, vectors) if use_names]
        return join(vectors[0], vectors).with_names(_joined_names(pieces, unnested))
    lists = [list_of(without_class(x) if isinstance(x, Atomic) else x) for _, x in parts]
    pieces = [(tag, list_names(x), len(x)) for (tag, _), x in zip(parts, lists) if use_names]
    return RList([item for x in lists for item in x], _joined_names(pieces))


def _nested(x: Any) -> bool:
    return isinstance(x, (RList, Record, pd.DataFrame))


@r_function("c")
def c(*values: Any, recursive: bool = False, use_names: bool = True, **named: Any) -> Any:
    """R's `c`: combine values into a vector of the type that holds them all.

    >>> c(a=1, b=c(2, 3))
     a b1 b2
     1  2  3
    """
    if values and not named and (bare := _joined_bare(values)) is not None:
        return bare
    pairs = dots(values, named)
    first = as_r(pairs[0][1]) if pairs else None
    # The first argument picks the method, so after NULL a factor or a date is just its numbers.
    join = _concatenate_plainly if first is None else concatenate
    return combine(pairs, recursive or isinstance(first, Factor), use_names, join)


@r_function("unlist")
def unlist(x: Any, recursive: bool = True, use_names: bool = True) -> Any:
    """R's `unlist`: the elements of a list as one vector.

    >>> unlist(dict(a=1, b=dict(x=2)))
      a b.x
      1   2
    """
    x = as_r(x)
    if not _nested(x):
        return copy.copy(x)
    items = list_of(x)
    if len(items) and list_names(items) is None and (bare := _joined_bare(list(items))) is not None:
        return bare
    join = _concatenate_plainly if any(item is None for item in items) else _unlisted
    result = combine(list_pairs(items), recursive, use_names, join)
    if use_names and list_names(items) and isinstance(result, Vector) and result.labels is None:
        return result.with_names([""] * len(result) or None)  # only empty parts had names
    return result
