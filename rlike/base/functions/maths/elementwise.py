"""Elementary functions of each element. They keep names and dimensions, and work on frames."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import frame_columns, with_columns
from rlike.base.functions.shape import length
from rlike.base.registry import as_r, r_function
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_vector, like_inputs
from rlike.base.values.date import Date, Difftime
from rlike.base.values.operators import aligned
from rlike.base.values.scalars import NUMBERS, has_payload
from rlike.base.values.storage import has_missing, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.numerics.libm import elementary
from rlike.numerics.rounding import round_decimals, round_significant, zap_small
from rlike.settings import settings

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


def elementwise(name: str, kernel: Callable[..., np.ndarray], *operands: Any) -> Any:
    """A function of one or two arrays of doubles, by R's rules for recycling, NA and attributes."""
    if isinstance(operands[0], pd.DataFrame) and (len(operands) == 1 or name in _WITH_OPTION):
        return _on_frame(name, kernel, *operands)
    if NUMBERS.issuperset(map(type, operands)) and name != "abs":
        number = kernel(*np.array(operands, float)[:, None]).item()
        if number == number:  # nothing to warn of
            return number
    values = [_numeric(name, operand) for operand in operands]
    if name in _WITH_OPTION and len(values) > 1 and values[0].size and not values[1].size:
        raise RValueError("invalid second argument of length 0")
    # The result looks like the first of the longest operands.
    model = values[0] if len(values) == 1 or values[0].size >= values[1].size else values[1]
    if len(values) == 1:
        arrays = [np.asarray(model.values, np.float64)]
    else:
        left, right = (x if x is model else as_vector(x) for x in values)
        arrays = aligned(left, right, "double")
    result = kernel(*arrays)
    if has_missing(result):
        given = sum(map(np.abs, arrays))  # NaN where an operand is
        if (np.isnan(result) & ~np.isnan(given)).any():
            warn("NaNs produced")
        for array in arrays:
            result = with_missing(result, has_payload(array))
    kind = "integer" if name == "abs" and model.type != "double" else "double"
    if result.shape != model.shape:
        return Vector(result, kind)
    return like_inputs(model.with_values(result, kind), *operands)


def _from_c(name: str, x: Any, kernel: Any = None) -> Any:
    """A function that C has under R's name. Python's `math` calls it for a plain number."""
    if type(x) in NUMBERS and x == x:
        try:
            return getattr(math, name)(float(x))
        except (ValueError, OverflowError):
            pass  # where R gives NaN or Inf
    return elementwise(name, kernel or partial(elementary, name), x)


@r_function("round")
def round(x: Any, digits: Any = 0) -> Any:
    """R's `round`: halves go to the even digit, as far as binary fractions are halves.

    >>> rlike.round(c(0.15, 0.25, 0.35), 1)
    [1] 0.1 0.2 0.3
    """
    return elementwise("round", round_decimals, x, digits)


@r_function("signif")
def signif(x: Any, digits: Any = 6) -> Any:
    """R's `signif`.

    >>> signif(1234.5, 2)
    1200.0
    """
    return elementwise("signif", round_significant, x, digits)


@r_function("zapsmall")
def zapsmall(x: Any, digits: int | None = None) -> Any:
    """R's `zapsmall`: round away what is tiny beside the largest value.

    >>> zapsmall(c(1, 1e-20))
    [1] 1 0
    """
    if not length(x):
        return x
    digits = settings.digits if digits is None else digits
    return elementwise("zapsmall", partial(zap_small, digits=digits), x)


def _log_to_base(x: np.ndarray, base: np.ndarray) -> np.ndarray:
    result = elementary("log", x) / elementary("log", base)
    for special in (2, 10):
        if (base == special).any():
            result = np.where(base == special, elementary(f"log{special}", x), result)
    return result


@r_function("log")
def log(x: Any, base: Any = ...) -> Any:
    """R's `log`, natural unless a base is given.

    >>> log(8, base=2)
    3.0
    """
    return _from_c("log", x) if base is ... else elementwise("log", _log_to_base, x, base)


@r_function("atan2")
def atan2(y: Any, x: Any) -> Any:
    """R's `atan2`.

    >>> atan2(0, 1)
    0.0
    """
    return elementwise("atan2", np.arctan2, y, x)


@r_function("abs")
def abs(x: Any) -> Any:
    """R's `abs`.

    >>> show(rlike.abs(-2))
    [1] 2
    """
    return elementwise("abs", np.abs, x)


@r_function("sign")
def sign(x: Any) -> Any:
    """R's `sign`.

    >>> show(sign(-2))
    [1] -1
    """
    return elementwise("sign", np.sign, x)


@r_function("sqrt")
def sqrt(x: Any) -> Any:
    """R's `sqrt`.

    >>> show(sqrt(2))
    [1] 1.414214
    """
    return _from_c("sqrt", x, np.sqrt)


@r_function("floor")
def floor(x: Any) -> Any:
    """R's `floor`.

    >>> show(floor(-2.5))
    [1] -3
    """
    return elementwise("floor", np.floor, x)


@r_function("ceiling")
def ceiling(x: Any) -> Any:
    """R's `ceiling`.

    >>> show(ceiling(-2.5))
    [1] -2
    """
    return elementwise("ceiling", np.ceil, x)


@r_function("trunc")
def trunc(x: Any) -> Any:
    """R's `trunc`.

    >>> show(trunc(-2.5))
    [1] -2
    """
    return elementwise("trunc", np.floor if isinstance(x, Date) else np.trunc, x)


@r_function("exp")
def exp(x: Any) -> Any:
    """R's `exp`.

    >>> show(exp(0.5))
    [1] 1.648721
    """
    return _from_c("exp", x)


@r_function("expm1")
def expm1(x: Any) -> Any:
    """R's `expm1`.

    >>> show(expm1(0.5))
    [1] 0.6487213
    """
    return _from_c("expm1", x)


@r_function("log2")
def log2(x: Any) -> Any:
    """R's `log2`.

    >>> show(log2(0.5))
    [1] -1
    """
    return _from_c("log2", x)


@r_function("log10")
def log10(x: Any) -> Any:
    """R's `log10`.

    >>> show(log10(0.5))
    [1] -0.30103
    """
    return _from_c("log10", x)


@r_function("log1p")
def log1p(x: Any) -> Any:
    """R's `log1p`.

    >>> show(log1p(0.5))
    [1] 0.4054651
    """
    return _from_c("log1p", x)


@r_function("sin")
def sin(x: Any) -> Any:
    """R's `sin`.

    >>> show(sin(0.5))
    [1] 0.4794255
    """
    return _from_c("sin", x)


@r_function("cos")
def cos(x: Any) -> Any:
    """R's `cos`.

    >>> show(cos(0.5))
    [1] 0.8775826
    """
    return _from_c("cos", x)


@r_function("tan")
def tan(x: Any) -> Any:
    """R's `tan`.

    >>> show(tan(0.5))
    [1] 0.5463025
    """
    return _from_c("tan", x)


@r_function("asin")
def asin(x: Any) -> Any:
    """R's `asin`.

    >>> show(asin(0.5))
    [1] 0.5235988
    """
    return _from_c("asin", x)


@r_function("acos")
def acos(x: Any) -> Any:
    """R's `acos`.

    >>> show(acos(0.5))
    [1] 1.047198
    """
    return _from_c("acos", x)


@r_function("atan")
def atan(x: Any) -> Any:
    """R's `atan`.

    >>> show(atan(0.5))
    [1] 0.4636476
    """
    return _from_c("atan", x)


@r_function("sinh")
def sinh(x: Any) -> Any:
    """R's `sinh`.

    >>> show(sinh(0.5))
    [1] 0.5210953
    """
    return _from_c("sinh", x)


@r_function("cosh")
def cosh(x: Any) -> Any:
    """R's `cosh`.

    >>> show(cosh(0.5))
    [1] 1.127626
    """
    return _from_c("cosh", x)


@r_function("tanh")
def tanh(x: Any) -> Any:
    """R's `tanh`.

    >>> show(tanh(0.5))
    [1] 0.4621172
    """
    return _from_c("tanh", x)


@r_function("asinh")
def asinh(x: Any) -> Any:
    """R's `asinh`.

    >>> show(asinh(0.5))
    [1] 0.4812118
    """
    return _from_c("asinh", x)


@r_function("acosh")
def acosh(x: Any) -> Any:
    """R's `acosh`.

    >>> show(acosh(2))
    [1] 1.316958
    """
    return _from_c("acosh", x)


@r_function("atanh")
def atanh(x: Any) -> Any:
    """R's `atanh`.

    >>> show(atanh(0.5))
    [1] 0.5493061
    """
    return _from_c("atanh", x)
