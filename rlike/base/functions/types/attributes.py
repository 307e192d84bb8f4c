"""R's attributes, wherever rlike keeps each of them."""

import copy
from typing import Any

import pandas as pd

from rlike.base.frames.frame import Frame, Tibble, new_frame, row_labels
from rlike.base.functions import shape
from rlike.base.functions.combine import list_of
from rlike.base.functions.factors.levels import levels, set_levels
from rlike.base.functions.matrices.construction import set_dim
from rlike.base.functions.types.classes import class_names, other_attributes
from rlike.base.registry import FUNCTIONS, as_r, r_function
from rlike.base.values.array import Array, Table
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_texts, as_vector
from rlike.base.values.date import Date, DateTime, Difftime
from rlike.base.values.factor import Factor
from rlike.base.values.labels import match_prefix
from rlike.base.values.lists import Record, RList, list_names, list_pairs, named_list
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError

# R gives these classes attributes that rlike does not, so a missing one may not be NULL.
_PARTLY_KEPT = ("terms", "anova")
_SETTERS = {
    "names": shape.setNames,
    "dim": set_dim,
    "dimnames": shape.set_dimnames,
    "levels": set_levels,
    "row.names": shape.set_rownames,
}
_DUMPED = {"_Names": "names", "_Dim": "dim", "_Dimnames": "dimnames", "_Label": "levels"}
_DUMPED |= {"class_": "class", "row_names": "row.names"}
_DUMPED |= {name.replace("_", "."): meaning for name, meaning in _DUMPED.items()}


def attribute_table(x: Any) -> dict[str, Any]:
    """Every attribute of an R value."""
    found: dict[str, Any]
    if isinstance(x, pd.DataFrame):
        labels = row_labels(x)
        found = {"names": shape.names(x), "class": Vector(class_names(x), "character")}
        rows = Vector(labels, "integer" if labels.dtype.kind == "i" else "character")
        return found | {"row.names": rows, **getattr(x, "r_attrs", {})}
    if "terms" in getattr(type(x), "r_class", ()):
        return x.attrs
    if isinstance(x, Array):
        found = {"dim": shape.dim(x), "dimnames": shape.dimnames(x)}
    else:
        found = {"names": shape.names(x), "levels": levels(x)}
    if isinstance(x, Atomic) and hasattr(x, "tsp"):
        found["tsp"] = Vector(x.tsp, "double")
    if getattr(type(x), "r_class", ()) not in ((), RList.r_class):
        found["class"] = Vector(class_names(x), "character")
    found["units"] = x.units if isinstance(x, Difftime) else None
    found["tzone"] = "UTC" if isinstance(x, DateTime) else None
    others = other_attributes(x) if isinstance(x, RList | Record) else getattr(x, "attrs", {})
    return {name: value for name, value in found.items() if value is not None} | others


@r_function("attributes")
def attributes(x: Any) -> RList | None:
    """R's `attributes`.

    >>> attributes(diag(2)).dim
    [1] 2 2
    """
    found = attribute_table(as_r(x))
    return named_list(found) if found else None


@r_function("attr")
def attr(x: Any, which: str, exact: bool = False) -> Any:
    """R's `attr`: one attribute, by its name or a unique prefix, or None.

    >>> attr(scale(c(1, 2, 3)), "scaled:center")
    [1] 2
    """
    found = attribute_table(as_r(x))
    position = None if exact and which not in found else match_prefix(which, list(found))
    if position is None and (getattr(type(x), "r_class", ()) or ("",))[0] in _PARTLY_KEPT:
        raise UnsupportedError(f"the attribute '{which}' of a {x.r_class[0]} is not kept")
    return None if position is None else list(found.values())[position]


@r_function("attr<-")
def set_attr(x: Any, which: str, value: Any) -> Any:
    """R's `attr(x, which) <- value`, on a copy. None removes the attribute.

    >>> set_attr(c(1, 2), "unit", "kg")
    [1] 1 2
    attr(,"unit")
    [1] "kg"
    """
    x = as_r(x)
    if which in _SETTERS:
        return _SETTERS[which](x, value)
    if which == "class":
        return FUNCTIONS["class<-"].function(x, value)
    if which == "tsp" or not isinstance(x, Atomic | RList):
        raise UnsupportedError(f"setting the attribute '{which}' of this object is not supported")
    old = other_attributes(x)
    attrs = {name: kept for name, kept in (old | {which: value}).items() if kept is not None}
    if isinstance(x, RList):
        return RList(x, list_names(x), attrs)
    result = copy.copy(x)
    result.attrs = attrs
    return result


@r_function("unclass")
def unclass(x: Any) -> Any:
    """R's `unclass`.

    >>> unclass(factor(c("b", "a")))
    [1] 2 1
    attr(,"levels")
    [1] "a" "b"
    """
    x = as_r(x)
    held_apart = ("class", "names", "dim", "dimnames")
    attrs = {name: value for name, value in attribute_table(x).items() if name not in held_apart}
    if isinstance(x, Array):
        return Array(x.values, x.type, x.dimnames, x.axis_names, attrs)
    if isinstance(x, Vector):
        return Vector(x.values, x.type, x.labels, attrs)
    if isinstance(x, RList | Record | pd.DataFrame):
        return RList(items := list_of(x), list_names(items), attrs)
    return x


@r_function("structure")
def structure(_Data: Any, **attributes: Any) -> Any:
    """R's `structure`, as `dput` writes it: for vectors, arrays, tables, factors, dates and frames.

    >>> structure(c(2, 1), levels=c("a", "b"), class_="factor")
    [1] b a
    Levels: a b
    """
    given = {_DUMPED.get(name, name): value for name, value in attributes.items()}
    x, classes = as_r(_Data), as_texts(given.pop("class", None))
    if "factor" in classes:
        x = Factor(as_vector(x).values, as_texts(given.pop("levels", None)), "ordered" in classes)
    elif "data.frame" in classes:
        x = _as_dumped_frame(x, given, Tibble if "tbl_df" in classes else Frame)
    for name in sorted(given, key=lambda name: name != "dim"):
        x = set_attr(x, name, given[name])
    if classes == ["Date"]:
        x = Date(as_doubles(x), "double", as_vector(x).labels)
    elif classes == ["table"] and isinstance(x, Array):
        x = Table(x.values, x.type, x.dimnames, x.axis_names)
    return set_attr(x, "class", classes) if classes else x


def _as_dumped_frame(x: Any, given: dict[str, Any], kind: type[Frame]) -> Any:
    """`row.names = c(NA, -n)` stands for the numbers 1 to n."""
    columns = shape.setNames(x, given.pop("names")) if "names" in given else x
    if as_vector(given.get("row.names")).has_missing():
        del given["row.names"]
    return new_frame(list_pairs(list_of(columns)), kind=kind)
