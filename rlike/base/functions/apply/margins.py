"""A function of each row, column or other slice of an array."""

import math
from typing import Any

import numpy as np

from rlike.base.functions.apply.at_once import column_kernel
from rlike.base.functions.apply.calling import looped_function
from rlike.base.functions.apply.simplification import is_plain, joined
from rlike.base.functions.matrices.margins import as_array, margin_axes
from rlike.base.functions.shape import length
from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.lists import RList
from rlike.base.values.scalars import is_scalar
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError


def _along(x: Array, axes: list[int]) -> tuple[list[int], list[Any], list[str] | None]:
    """The extents, names and titles of some axes."""
    titles = [x.axis_names[axis] for axis in axes] if x.axis_names else None
    return [x.shape[axis] for axis in axes], [x.dimnames[axis] for axis in axes], titles


def _slices(x: Array, kept: list[int]) -> list[Any]:
    rest = [axis for axis in range(x.ndim) if axis not in kept]
    shape, dimnames, titles = _along(x, rest)
    count = math.prod(x.shape[axis] for axis in kept)
    blocks = np.ascontiguousarray(x.values.transpose(kept[::-1] + rest))
    if len(rest) > 1:
        return [Array(block, x.type, dimnames, titles) for block in blocks.reshape(count, *shape)]
    rows = blocks.reshape(count, math.prod(shape))
    return [Vector(row, x.type, dimnames[0] if rest else None) for row in rows]


def _shared_names(results: list[Any]) -> list[Any] | None:
    names = None if is_scalar(results[0]) else as_vector(results[0]).names
    return names if names and all(as_vector(x).names == names for x in results) else None


@r_function("apply")
def apply(X: Any, MARGIN: Any, FUN: Any, *args: Any, simplify: bool = True, **kwargs: Any) -> Any:
    """R's `apply`: a function of each row (1) or column (2). Each result becomes a column.

    >>> apply(matrix(c(1, 2, 3, 4), 2), 1, mean)
    [1] 2 3
    """
    x = as_array(X, "dim(X) must have a positive length")
    function = looped_function(FUN, "newX[, i]", args, kwargs)
    kept = margin_axes(x, MARGIN)
    at_once = simplify and not (args or kwargs) and x.ndim == 2 and column_kernel(FUN, x)
    if at_once and len(kept) == 1:
        return Vector(at_once(x.values if kept[0] else x.values.T), "double", x.dimnames[kept[0]])
    results = [function(part) for part in _slices(x, kept)]
    shape, dimnames, titles = _along(x, kept)
    sizes = {1} if all(map(is_scalar, results)) else set(map(length, results))
    if simplify and all(result is None for result in results) and results:
        return None
    if not simplify or len(sizes) > 1 or not all(map(is_plain, results)):
        if len(kept) > 1:
            raise UnsupportedError("apply(): a matrix of lists is not supported")
        return RList(results, x.names_along(kept[0]))
    values, size = joined(results), sizes.pop()
    if size == 0 or (size == 1 and len(kept) == 1):
        return values.with_names(dimnames[0] if size else None)
    if size > 1:
        names, rest = _shared_names(results), [i for i in range(x.ndim) if i not in kept]
        inherits = names and rest and size == x.shape[rest[0]]
        titles = titles and [x.axis_names[rest[0]] if inherits and x.axis_names else "", *titles]
        shape, dimnames = [size, *shape], [names, *dimnames]
    return Array(values.values.reshape(shape, order="F"), values.type, dimnames, titles)
