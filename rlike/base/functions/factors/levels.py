"""Reading, renaming, reordering and dropping a factor's levels."""

import copy
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import with_columns
from rlike.base.functions.combine import list_of
from rlike.base.functions.factors.construction import factor, relabelled
from rlike.base.registry import as_r, r_function
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.scalars import Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, did_you_mean


@r_function("levels")
def levels(x: Any) -> Vector | None:
    """R's `levels`, which is None for anything but a factor.

    >>> levels(factor(c("b", "a")))
    [1] "a" "b"
    """
    x = as_r(x)
    return Vector(x.levels, "character") if isinstance(x, Factor) else None


@r_function("nlevels")
def nlevels(x: Any) -> Integer:
    """R's `nlevels`.

    >>> nlevels(factor(c("b", "a")))
    2
    """
    x = as_r(x)
    return Integer(len(x.levels) if isinstance(x, Factor) else 0)


@r_function("levels<-")
def set_levels(x: Any, value: Any) -> Any:
    """R's `levels(x) <- value`, on a copy. Equal names merge, and so does `dict(new=olds)`.

    >>> set_levels(factor(c(1, 2, 3)), c("low", "low", "high"))
    [1] low  low  high
    Levels: low high
    """
    x, value = as_vector(x), as_r(value)
    if not isinstance(x, Factor):
        return Vector(x.values, x.type, x.labels, x.attrs | {"levels": value})
    if isinstance(value, RList):
        names = [name for name, _ in list_pairs(value)]
        new_name = {old: name for name, olds in list_pairs(value) for old in as_texts(olds)}
        renamed = [new_name.get(level) for level in x.levels]
    else:
        names = renamed = as_texts(value)
        if len(names) < len(x.levels):
            raise RValueError("number of levels differs")
    position = {name: i for i, name in enumerate(dict.fromkeys(n for n in names if n is not None))}
    codes = np.array([*(position.get(name, -1) for name in renamed), -1])[x.codes]
    result = Factor.from_codes(codes, list(position), x.ordered, x.labels)
    result.attrs = x.attrs
    return result


def with_level_order(x: Factor, order: Any, ordered: bool) -> Factor:
    """The same values, with the levels at these positions from 0 first, second and so on."""
    codes = np.append(np.argsort(order), -1)[x.codes]
    return relabelled(codes, [x.levels[i] for i in order], ordered, x.labels)


@r_function("relevel")
def relevel(x: Any, ref: Any) -> Factor:
    """R's `relevel`: make one level, given by name or by position from 1, the first.

    >>> relevel(factor(c("a", "b")), ref="b")
    [1] a b
    Levels: b a
    """
    x, wanted = as_r(x), as_vector(ref)
    if not isinstance(x, Factor):
        raise RTypeError("'relevel' only for (unordered) factors")
    if x.ordered:
        raise RTypeError("'relevel' only for unordered factors")
    if len(wanted) != 1:
        raise RValueError("'ref' must be of length one")
    if wanted.type == "character" and wanted.values[0] not in x.levels:
        hint = did_you_mean(str(wanted.item()), filter(None, x.levels))
        raise RValueError(f"'ref' must be an existing level{hint}")
    (level,) = wanted.values
    first = x.levels.index(level) if wanted.type == "character" else int(level) - 1
    if not 0 <= first < len(x.levels):
        raise RValueError(f"ref = {first + 1} must be in 1L:{len(x.levels)}")
    return with_level_order(x, [first, *(i for i in range(len(x.levels)) if i != first)], False)


@r_function("droplevels")
def droplevels(x: Any) -> Any:
    """R's `droplevels`, of a factor or of every factor in a frame.

    >>> droplevels(factor("a", levels=c("a", "b")))
    [1] a
    Levels: a
    """
    x = as_r(x)
    if isinstance(x, pd.DataFrame):
        return with_columns(x, [droplevels(v) if isinstance(v, Factor) else v for v in list_of(x)])
    if not isinstance(x, Factor):
        raise RTypeError("'droplevels' needs a factor or a data frame")
    return factor(x, exclude=None) if None in x.levels else factor(x)


@r_function("addNA")
def addNA(x: Any, ifany: bool = False) -> Factor:
    """R's `addNA`: make NA a level.

    >>> addNA(c("a", NA))
    [1] a    <NA>
    Levels: a <NA>
    """
    x = as_vector(x)
    own = x if isinstance(x, Factor) else factor(x)
    if ifany and not own.missing().any():
        return copy.copy(own)
    return factor(own, Vector([*dict.fromkeys([*own.levels, None])], "character"), exclude=None)
