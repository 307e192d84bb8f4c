"""Assignment to part of a variable in a loop, where a copy in each round would take quadratic time.

As R does, these write into a value only if the variable that they replace is its one owner.
"""

import sys
from typing import Any

from rlike.base.frames.frame import Frame
from rlike.base.frames.indexing import write_columns
from rlike.base.functions.vectors.parts import replace, set_element
from rlike.base.values.array import Array
from rlike.base.values.assignment import write_in_place
from rlike.base.values.lists import RList, list_items, list_names
from rlike.base.values.scalars import is_scalar
from rlike.base.values.subscripts import one_cell
from rlike.base.values.vector import Positions, Vector

EXPORTS = ("overwrite", "overwrite_element")


def _references(x: Any) -> int:
    return sys.getrefcount(x)


def _references_of_one_owner() -> int:
    """What a function counts when a local variable is passed to it, which varies with Python."""
    owner = object()
    return _references(owner)


_ONE_OWNER = _references_of_one_owner()


def overwrite(x: Any, subscript: Any, value: Any) -> Any:
    """R's `x[i] <- value`. It is `replace`, but may reuse `x`: assign the result to `x` itself.

    >>> x = numeric(2)
    >>> x = overwrite(x, 2, 5)
    >>> x
    [1] 0 5
    """
    if sys.getrefcount(x) <= _ONE_OWNER:
        subscripts = subscript if type(subscript) is tuple else (subscript,)
        if type(x) in (Vector, Positions, Array) and write_in_place(
            x, subscripts, value, may_append=True
        ):
            return x
        is_cell = (
            type(x) is Frame and len(subscripts) == 2 and all(map(is_scalar, (*subscripts, value)))
        )
        if is_cell and write_columns(x, subscripts, value):
            return x
    return replace(x, subscript, value)


def overwrite_element(x: Any, subscript: Any, value: Any) -> Any:
    """R's `x[[i]] <- value`. It is `set_element`, but may reuse `x`, as `overwrite` does.

    >>> x = rlike.list()
    >>> x = overwrite_element(x, 1, "a")
    >>> len(x)
    1
    """
    if sys.getrefcount(x) <= _ONE_OWNER and type(x) is RList and value is not None:
        cell = one_cell((subscript,), (len(x) + (list_names(x) is None),))
        if cell and sys.getrefcount(list_items(x)) <= 2:  # a loop over the list holds them too
            list_items(x)[cell[0] : cell[0] + 1] = [value]
            return x
    return set_element(x, subscript, value)
