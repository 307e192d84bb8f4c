"""dplyr's `recode`: new values for old ones."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.reshaping import factor_in_order_of_appearance
from rlike.base.registry import dots, r_function
from rlike.base.values.conversion import as_vector, like_inputs
from rlike.base.values.factor import Factor
from rlike.base.values.storage import convert
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.tidyverse.vectors import chosen


@r_function("recode", package="dplyr")
def recode(_x: Any, *values: Any, _default: Any = None, _missing: Any = None, **named: Any) -> Any:
    """dplyr's `recode`, written `old=new`. A number is named by its text: `**{"0": "no"}`.

    >>> recode(c("m", "f", "?"), m="male", f="female")
    [1] "male"   "female" "?"
    """
    x, pairs = as_vector(_x).with_names(None), dots(values, named)
    if not pairs:
        raise RValueError("No replacements provided.")
    if not isinstance(x, Factor):
        return like_inputs(_recoded(x, pairs, _default, _missing), _x)
    if _missing is not None:
        raise RValueError("`.missing` is not supported for factors.")
    levels = _recoded(Vector(x.levels, "character"), pairs, _default, None)
    if levels.type == "character":
        levels = factor_in_order_of_appearance(levels)
    return levels.take(x.codes)


def _recoded(x: Vector, pairs: list[tuple[str, Any]], default: Any, missing: Any) -> Any:
    choices = _matches(x, [name for name, _ in pairs])
    unmatched = (choices < 0) & ~x.missing()
    if default is None and as_vector(pairs[0][1]).type == x.type:
        default = x
    elif default is None and unmatched.any():
        warn("Unreplaced values treated as NA as `.x` is not compatible.")
    choices = np.select([x.missing(), unmatched], [len(pairs) + 1, len(pairs)], choices)
    return chosen(choices, [*pairs, (".default", default), (".missing", missing)])


def _matches(x: Vector, names: list[str]) -> np.ndarray:
    """The first replacement that names each value, or -1. Unnamed ones stand for 1, 2, ..."""
    if x.type == "logical" or x.r_class:
        raise RTypeError("`.x` must be a numeric or character vector, or a factor.")
    if not all(names) and (any(names) or x.type == "character"):
        raise RValueError("Each replacement must be named after the value that it replaces.")
    old = Vector([name or str(i) for i, name in enumerate(names, 1)], "character").values
    old = old if x.type == "character" else convert(old, "character", "double")
    first = np.flatnonzero(~pd.Index(old).duplicated())
    return np.append(first, -1)[pd.Index(old[first]).get_indexer(x.values.astype(old.dtype))]
