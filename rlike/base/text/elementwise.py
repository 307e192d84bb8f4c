"""What the functions on strings share: their arguments, and results shaped like an input."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.combine import list_of, source_node
from rlike.base.registry import as_r
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, as_texts, as_vector, like_inputs
from rlike.base.values.distinct import once_each
from rlike.base.values.lists import RList, list_names
from rlike.base.values.storage import convert, text_array
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RValueError
from rlike.formatting.width import escape
from rlike.syntax.deparse import label, quote_name
from rlike.syntax.tree import Call


def values_like(values: np.ndarray, type: str, x: Atomic) -> Any:
    """Flat values under the names and the shape of `x`, without its class."""
    if isinstance(x, Array):
        return Array(values.reshape(x.values.shape, order="F"), type, x.dimnames, x.axis_names)
    return Vector(values, type, as_vector(x).labels)


def texts_like(texts: Iterable[str | None], x: Atomic) -> Any:
    """Strings under the names and the shape of `x`."""
    return values_like(text_array(texts), "character", x)


def each_text(
    function: Callable[[str], Any], x: Any, na: Any = None, dtype: Any = object
) -> np.ndarray:
    """A function of each string, or `na`."""
    return once_each(
        lambda texts: [na if text is None else function(text) for text in texts],
        as_vector(x).texts(),
        dtype,
    )


def map_texts(function: Callable[[str], str | None], x: Any) -> Any:
    """Change each string that is not NA. Names and shape stay only if `x` is text, as in R."""
    value = as_atomic(x)
    texts = each_text(function, value)
    keeps_shape = value.type == "character"
    return like_inputs(
        values_like(texts, "character", value) if keeps_shape else Vector(texts, "character"), x
    )


def as_option(x: Any) -> Any:
    """An option as a Python scalar, also when it was computed as a vector of length one."""
    return scalar(as_r(x))


def as_string(x: Any, name: str) -> str:
    """An argument that must be one string."""
    if type(x) is str:
        return x
    value = as_vector(x)
    if value.type != "character" or len(value) != 1 or value.values[0] is None:
        raise RValueError(f"invalid '{name}' argument")
    return str(value.values[0])


def character_values(x: Any) -> list[Any]:
    """R's `as.character` of any value, with None for NA."""
    if isinstance(x, str | Vector):
        return as_texts(x)
    x = as_r(x)
    node = source_node(x)
    if isinstance(node, Call):
        return [node.name or label(node.function), *map(label, node.operands)]
    if node is not None:
        return [label(node)]
    if getattr(type(x), "rows_are_elements", False):
        return list(x.texts())
    if isinstance(x, RList | pd.DataFrame):
        return [_element_text(as_r(item)) for item in list_of(x)]
    return as_texts(x)


def _element_text(x: Any) -> str | None:
    if isinstance(x, Atomic) and x.values.size == 1:
        return convert(x.flat, x.type, "character")[0]
    return _source_text(x)


def _source_text(x: Any) -> str:
    """A list's element as the R code that makes it, less any attribute but names."""
    if x is None:
        return "NULL"
    if isinstance(x, RList):
        return _call_text("list", [_source_text(as_r(item)) for item in x], list_names(x))
    vector = as_vector(x)
    if not len(vector):
        return f"{'numeric' if vector.type == 'double' else vector.type}(0)"
    texts = convert(vector.values, vector.type, "character").tolist()
    mark = '"' if vector.type == "character" else ""
    items = ["NA" if text is None else escape(text, mark) for text in texts]
    if vector.labels is None and len(items) == 1:
        return items[0]
    if vector.type == "integer" and len(items) > 1 and (np.diff(vector.values) == 1).all():
        return f"{items[0]}:{items[-1]}"
    return _call_text("c", items, vector.names)


def _call_text(function: str, items: list[str], names: list[Any] | None) -> str:
    tags = [f"{quote_name(name)} = " if name else "" for name in names or [""] * len(items)]
    return f"{function}({', '.join(map(str.__add__, tags, items))})"
