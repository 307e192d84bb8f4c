"""What kind of thing a value is."""

import copy
from typing import Any

import pandas as pd

from rlike.base.frames.frame import Frame
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array, AsIsArray
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_texts, like_inputs
from rlike.base.values.expression import refuse_expression
from rlike.base.values.factor import Factor
from rlike.base.values.lists import AsIsList, Record, RList, list_attrs, list_names
from rlike.base.values.vector import Vector
from rlike.syntax.tree import Name, Node


def other_attributes(x: Any) -> dict[str, Any]:
    """The attributes that a list, a vector or an array holds by name."""
    return list_attrs(x) if isinstance(x, RList) else x.attrs if isinstance(x, Atomic) else {}


def class_names(x: Any) -> tuple[str, ...]:
    """R's `class` of an R value."""
    if isinstance(x, pd.DataFrame):
        return (x if isinstance(x, Frame) else Frame).r_class
    if given := as_texts(other_attributes(x).get("class")):
        return tuple(given)
    if isinstance(x, Factor) and x.ordered:
        return ("ordered", *x.r_class)
    if own := getattr(x, "r_class", None):
        return tuple(own)
    if isinstance(x, Array):
        return ("matrix", "array") if x.values.ndim == 2 else ("array",)
    kind = typeof(x)
    renamed = {"double": "numeric", "closure": "function", "language": "call", "symbol": "name"}
    return (renamed.get(kind, kind),)


@r_function("class")
def class_(x: Any) -> Vector:
    """R's `class`.

    >>> class_(matrix(1))
    [1] "matrix" "array"
    """
    return Vector(class_names(as_r(x)), "character")


@r_function("inherits")
def inherits(x: Any, what: Any, which: bool = False) -> Any:
    """R's `inherits`.

    >>> inherits(factor("a"), "factor")
    True
    """
    own = list(class_names(as_r(x)))
    places = [own.index(name) + 1 if name in own else 0 for name in as_texts(what)]
    return Vector(places, "integer") if which else any(places)


@r_function("typeof")
def typeof(x: Any) -> str:
    """R's `typeof`.

    >>> typeof(seq(1, 2))
    'integer'
    """
    x = as_r(x)
    refuse_expression(x, "typeof() or mode")
    if isinstance(x, Atomic):
        return x.type
    if isinstance(x, RList | Record | pd.DataFrame):
        return "list"
    if isinstance(x, Node) or "formula" in getattr(x, "r_class", ()):
        return "symbol" if isinstance(x, Name) else "language"
    return "NULL" if x is None else "closure" if callable(x) else type(x).__name__


@r_function("mode")
def mode(x: Any) -> str:
    """R's `mode`, which is a coarser `typeof` and not a statistic.

    >>> mode(seq(1, 2))
    'numeric'
    """
    kind = typeof(x)
    modes = {"integer": "numeric", "double": "numeric", "closure": "function"}
    return (modes | {"language": "call", "symbol": "name"}).get(kind, kind)


@r_function("I")
def I(x: Any) -> Any:  # noqa: E743
    """R's `I`, which shields arithmetic from the formula language.

    It also makes `data_frame` keep a matrix or a list as one column.

    >>> I(c(1, 2) ** 2)
    [1] 1 4
    """
    value = as_r(x)
    if type(value) is Array:
        return AsIsArray(value.values, value.type, value.dimnames, value.axis_names, value.attrs)
    return (
        AsIsList(value, list_names(value))
        if type(value) is RList
        else like_inputs(copy.copy(value), x)
    )


@r_function("is.null")
def is_null(x: Any) -> bool:
    """R's `is.null`.

    >>> is_null(None)
    True
    """
    return x is None


@r_function("is.numeric")
def is_numeric(x: Any) -> bool:
    """R's `is.numeric`: integers and doubles, but not factors or dates.

    >>> is_numeric(seq(1, 2))
    True
    """
    return typeof(x) in ("integer", "double") and not as_r(x).is_coded


@r_function("is.double")
def is_double(x: Any) -> bool:
    """R's `is.double`.

    >>> is_double(1)
    True
    """
    return typeof(x) == "double"


@r_function("is.integer")
def is_integer(x: Any) -> bool:
    """R's `is.integer`.

    >>> is_integer(seq(1, 2))
    True
    """
    return typeof(x) == "integer" and not is_factor(x)


@r_function("is.logical")
def is_logical(x: Any) -> bool:
    """R's `is.logical`.

    >>> is_logical(NA)
    True
    """
    return typeof(x) == "logical"


@r_function("is.character")
def is_character(x: Any) -> bool:
    """R's `is.character`.

    >>> is_character(letters)
    True
    """
    return typeof(x) == "character"


@r_function("is.factor")
def is_factor(x: Any) -> bool:
    """R's `is.factor`.

    >>> is_factor(factor("a"))
    True
    """
    return isinstance(as_r(x), Factor)


@r_function("is.ordered")
def is_ordered(x: Any) -> bool:
    """R's `is.ordered`.

    >>> is_ordered(ordered("a"))
    True
    """
    return inherits(x, "ordered")


@r_function("is.list")
def is_list(x: Any) -> bool:
    """R's `is.list`, which is also true of frames and fits.

    >>> is_list(dict(a=1))
    True
    """
    return typeof(x) == "list"


@r_function("is.data.frame")
def is_data_frame(x: Any) -> bool:
    """R's `is.data.frame`.

    >>> is_data_frame(data_frame(a=1))
    True
    """
    return isinstance(x, pd.DataFrame)


@r_function("is.array")
def is_array(x: Any) -> bool:
    """R's `is.array`.

    >>> is_array(matrix(1))
    True
    """
    return isinstance(as_r(x), Array)


@r_function("is.matrix")
def is_matrix(x: Any) -> bool:
    """R's `is.matrix`.

    >>> is_matrix(matrix(1))
    True
    """
    return is_array(x) and as_r(x).values.ndim == 2


@r_function("is.atomic")
def is_atomic(x: Any) -> bool:
    """R's `is.atomic`.

    >>> is_atomic(letters)
    True
    """
    return isinstance(as_r(x), Atomic)


@r_function("is.function")
def is_function(x: Any) -> bool:
    """R's `is.function`.

    >>> is_function(mean)
    True
    """
    return callable(x)


@r_function("is.vector")
def is_vector(x: Any, mode: str = "any") -> bool:
    """R's `is.vector`: a vector or a list with no attribute but names.

    >>> is_vector(c(a=1))
    True
    """
    x = as_r(x)
    if other_attributes(x) or not (type(x) is RList or (isinstance(x, Vector) and not x.r_class)):
        return False
    return mode in ("any", typeof(x)) or (mode == "numeric" and typeof(x) in ("integer", "double"))
