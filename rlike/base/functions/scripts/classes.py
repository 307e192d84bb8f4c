"""Giving a value a class of one's own."""

import copy
from typing import Any

from rlike.base.functions.scripts.r_classes import known_classes
from rlike.base.functions.types.attributes import unclass
from rlike.base.functions.types.classes import class_names
from rlike.base.protocol import class_of
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_texts
from rlike.base.values.lists import RList, list_attrs, list_names
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError


@r_function("class<-")
def set_class(x: Any, value: Any) -> Any:
    """R's `class(x) <- value`, on a copy of a list, vector or matrix, for classes of one's own.

    >>> inherits(set_class(dict(r=2), "circle"), "circle")
    True
    """
    x, classes = as_r(x), as_texts(value)
    if not classes:
        return unclass(x)
    if tuple(classes) == class_names(x):
        return x
    if type(x) not in (RList, Vector, Array):
        raise UnsupportedError(f"a {class_of(x)} cannot be given another class")
    # `class(x) <- c("mine", class(x))` ends with "list" or "numeric", which changes nothing.
    inherited = class_names(x) if len(classes) > 1 else ()
    if taken := [name for name in classes if name in known_classes() and name not in inherited]:
        raise UnsupportedError(f"R has methods for the class '{taken[0]}', so it cannot be set")
    attribute = {"class": Vector(classes, "character")}
    if isinstance(x, RList):
        return RList(x, list_names(x), list_attrs(x) | attribute)
    result = copy.copy(x)
    result.attrs = x.attrs | attribute
    return result
