"""Turning a list of results into a vector or an array, as `sapply` does."""

from typing import Any

import numpy as np

from rlike.base.functions.combine import source_node, unlist
from rlike.base.functions.shape import length
from rlike.base.protocol import class_of
from rlike.base.registry import as_r
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_vector
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_names
from rlike.base.values.scalars import is_scalar
from rlike.base.values.storage import common_type, convert
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError


def joined(results: list[Any]) -> Vector:
    """Vectors and scalars end to end, without names or class. Factors give their labels."""
    if all(map(is_scalar, results)):
        return as_r(results)
    vectors = [as_vector(x) for x in results]
    if all(isinstance(x, Factor) for x in vectors):
        vectors = [Vector(x.texts(), "character") for x in vectors]
    type = common_type(x.type for x in vectors)
    return Vector(np.concatenate([convert(x.values, x.type, type) for x in vectors]), type)


def is_plain(x: Any) -> bool:
    """Whether a result is a scalar, a vector or an array."""
    return is_scalar(x) or isinstance(as_r(x), Atomic)


def simplified(results: RList, higher: bool = False) -> Any:
    """R's `simplify2array`. With `higher`, results that are arrays keep their dimensions."""
    items, names = list(results), list_names(results)
    if items and all(map(is_scalar, items)):
        return joined(items).with_names(names)
    sizes = set(map(length, items))
    if len(sizes) != 1 or sizes == {0} or any(class_of(x) == "formula" for x in items):
        return results
    if sizes != {1} and any(source_node(item) is not None for item in items):
        return results  # a formula has a length, but is not taken apart
    if sizes == {1}:
        return unlist(results, recursive=False)
    if not all(map(is_plain, items)):
        raise UnsupportedError(
            "these results would make a matrix of lists, which is not supported: "
            "return vectors, as with unlist(), or pass simplify=False"
        )
    first, values = as_r(items[0]), joined(items)
    if higher and isinstance(first, Array) and all(np.shape(x) == first.shape for x in items):
        shape, dimnames = first.shape, first.dimnames
    else:
        shape, dimnames = (first.size,), (as_vector(first).labels,)
    cells = values.values.reshape((*shape, len(items)), order="F")
    return Array(cells, values.type, [*dimnames, names])
