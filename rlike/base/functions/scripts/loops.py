"""Assignment to part of a variable in a loop, where a copy in each round would take quadratic time.

As R does, these write into a value only if the variable that they replace is its one owner.
"""

import sys
from typing import Any

from rlike.base.frames.cells import find_cell, read_cell, write_cell
from rlike.base.frames.frame import Frame, Tibble
from rlike.base.functions.vectors.parts import replace, set_element
from rlike.base.protocol import dollar, extract
from rlike.base.registry import as_r
from rlike.base.values.array import Array
from rlike.base.values.factor import Factor
from rlike.base.values.in_place import write_in_place
from rlike.base.values.lists import RList, list_items, list_names
from rlike.base.values.subscripts import one_cell
from rlike.base.values.vector import Positions, Vector

EXPORTS = ("get_cell", "overwrite", "overwrite_cell", "overwrite_element")
_FRAMES = (Frame, Tibble)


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
        cell = find_cell(x, subscripts) if type(x) in _FRAMES else None
        if cell and write_cell(x, cell[0], cell[1], value):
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
        if cell and _owns_its_items(x):
            list_items(x)[cell[0] : cell[0] + 1] = [value]
            return x
    return set_element(x, subscript, value)


def get_cell(x: Any, name: str, row: Any) -> Any:
    """R's `x$name[row]`, without converting the rest of a frame's column.

    >>> get_cell(data("cars"), "dist", 2)
    [1] 10
    """
    cell = find_cell(x, (row, name)) if type(x) in _FRAMES else None
    if cell and type(value := read_cell(x, *cell)) in (Vector, Factor):
        return value
    return extract(as_r(dollar(as_r(x), name)), (row,))


def overwrite_cell(x: Any, name: str, row: Any, value: Any) -> Any:
    """R's `x$name[row] <- value`. It may reuse `x`, as `overwrite` does.

    >>> d = data_frame(a=c(1, 2))
    >>> d = overwrite_cell(d, "a", 2, 5)
    >>> d.r.a
    [1] 1 5
    """
    if sys.getrefcount(x) <= _ONE_OWNER:
        cell = find_cell(x, (row, name)) if type(x) in _FRAMES else None
        if cell and write_cell(x, cell[0], cell[1], value):
            return x
        if type(x) is RList and name in (names := list_names(x) or ()) and _owns_its_items(x):
            items, position = list_items(x), names.index(name)
            # Out of the list, the element has one owner unless something else holds it too.
            part, items[position] = items[position], None
            try:
                part = overwrite(part, row, value)
            finally:
                items[position] = part
            return x
    return set_element(x, name, replace(dollar(as_r(x), name), row, value))


def _owns_its_items(x: RList) -> bool:
    return sys.getrefcount(list_items(x)) <= 2  # a loop over the list holds them too
