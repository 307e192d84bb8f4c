"""How a mathematical function meets R's values: it keeps names and shape, and works on frames."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import frame_columns, with_columns
from rlike.base.registry import as_r
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_vector, like_inputs
from rlike.base.values.date import Date, Difftime
from rlike.base.values.operators import aligned
from rlike.base.values.scalars import NUMBERS, has_payload
from rlike.base.values.storage import has_missing, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn
from rlike.numerics.libm import elementary

_WITH_OPTION = ("round", "signif", "log")  # functions of `x` alone, to R's methods
_ALLOWED_ON: dict[type, set[str]] = {
    Difftime: {"abs", "ceiling", "floor", "round", "signif", "trunc"},
    Date: {"round", "trunc"},
}


def _is_number(x: Any) -> bool:
    return isinstance(x, Atomic) and x.type != "character" and not x.is_coded


def _numeric(name: str, x: Any) -> Atomic:
    value = as_r(x)
    if name in _ALLOWED_ON.get(type(value), ()):
        return value
    if getattr(value, "is_coded", False):
        raise RTypeError(f"‘{name}’ not meaningful for {value.r_class[0]}s")
    if not _is_number(value) or value.rows_are_elements:
        raise RTypeError("non-numeric argument to mathematical function")
    return value


def _on_frame(name: str, kernel: Callable[..., np.ndarray], x: Any, *rest: Any) -> Any:
    columns = frame_columns(x)
    if others := [title for title, column in columns if not _is_number(column)]:
        raise RTypeError(f"non-numeric-alike variable(s) in data frame: {', '.join(others)}")
    result = with_columns(x, [elementwise(name, kernel, column, *rest) for _, column in columns])
    result.r_attrs = getattr(x, "r_attrs", {})
    return result


def _paired(name: str, first: Any, second: Any) -> tuple[Atomic, list[np.ndarray]]:
    """The operand that the result will look like, and the values of both, recycled."""
    first, second = as_r(first), as_r(second)
    if isinstance(second, Date) or (isinstance(first, Date) and name not in _WITH_OPTION):
        raise UnsupportedError(f"{name}() of dates is not supported")  # R would use the days
    first, second = _numeric(name, first), _numeric(name, second)
    if name in ("round", "signif") and not second.size:
        raise RValueError("invalid second argument of length 0")
    if first.size >= second.size:
        return first, aligned(first, as_vector(second), "double")
    return second, aligned(as_vector(first), second, "double")


def _with_missing_kept(result: np.ndarray, arrays: list[np.ndarray]) -> np.ndarray:
    """NA in gives NA out, whatever NaN the kernel made of it. A new NaN is warned of."""
    given = sum(map(np.abs, arrays))  # NaN where an operand is
    if (np.isnan(result) & ~np.isnan(given)).any():
        warn("NaNs produced")
    for array in arrays:
        result = with_missing(result, has_payload(array))
    return result


def elementwise(name: str, kernel: Callable[..., np.ndarray], *operands: Any) -> Any:
    """A function of one or two arrays of doubles, by R's rules for recycling, NA and attributes."""
    if isinstance(operands[0], pd.DataFrame) and (len(operands) == 1 or name in _WITH_OPTION):
        return _on_frame(name, kernel, *operands)
    if NUMBERS.issuperset(map(type, operands)) and name != "abs":
        number = kernel(*np.array(operands, float)[:, None]).item()
        if number == number:  # nothing to warn of
            return number
    if len(operands) == 1:
        model = _numeric(name, operands[0])
        arrays = [np.asarray(model.values, np.float64)]
    else:
        model, arrays = _paired(name, *operands)
    result = kernel(*arrays)
    if has_missing(result):
        result = _with_missing_kept(result, arrays)
    kind = "integer" if name == "abs" and model.type != "double" else "double"
    if result.shape != model.shape:
        return Vector(result, kind)
    return like_inputs(model.with_values(result, kind), *operands)


def from_c(name: str, x: Any, kernel: Any = None) -> Any:
    """A function that C has under R's name. Python's `math` calls it for a plain number."""
    if type(x) in NUMBERS and x == x:
        try:
            return getattr(math, name)(float(x))
        except (ValueError, OverflowError):
            pass  # where R gives NaN or Inf
    return elementwise(name, kernel or partial(elementary, name), x)
