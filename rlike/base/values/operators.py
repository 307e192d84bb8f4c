"""R's arithmetic, comparison and logic: recycling, NA, types and the attributes that carry over."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.protocol import class_of, operate
from rlike.base.registry import FUNCTIONS
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.lists import RList
from rlike.base.values.scalars import MAX_INTEGER, NA
from rlike.base.values.storage import (
    convert,
    has_missing,
    highest,
    lowest,
    missing,
    recycle,
    stored,
    with_missing,
)
from rlike.base.values.vector import Vector, bare_vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn

COMPARISONS = {"==": np.equal, "!=": np.not_equal, "<": np.less, ">": np.greater}
COMPARISONS |= {"<=": np.less_equal, ">=": np.greater_equal}
_MAY_OVERFLOW = {"+", "-", "*"}  # R's 32 bits, but never the 64 that they are computed in
_KEEP_INTEGERS = _MAY_OVERFLOW | {"%%", "%/%"}


def power(base: np.ndarray, exponent: np.ndarray) -> np.ndarray:
    """R's `^`. A square is a product; `float_power` calls C's `pow`, not a SIMD approximation."""
    if exponent.size == 1 and exponent.item() == 2:
        return base * base
    result = np.float_power(base, exponent)
    if exponent.size != 1:
        result = np.where(exponent == 2, base * base, result)
    if np.count_nonzero(base < 0):  # C gives a limit where R gives none
        fractional = np.isinf(exponent) | (np.abs(exponent % 1) > 0)
        result = np.where((base < 0) & fractional, np.nan, result)
    return result


def _floor_divide(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.where(np.isfinite(x) & (y != 0), np.floor_divide(x, y), x / y)


_ARITHMETIC: dict[str, Callable[..., np.ndarray]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "^": power,
    "%%": np.remainder,
    "%/%": _floor_divide,
}


@np.errstate(all="ignore")
def _calculated(operator: str, a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return _ARITHMETIC[operator](a, b)


@operate.register(Atomic)
def operate_plainly(_: Any, operator: str, operands: tuple[Any, ...]) -> Any:
    """An operator on the values alone, whatever the class of the operands."""
    if operator in ("%*%", "round"):
        return FUNCTIONS[operator].function(*operands)
    if len(operands) == 1:
        return _unary(operator, operands[0])
    left, right = as_atomic(operands[0]), as_atomic(operands[1])
    if operator in _ARITHMETIC:
        result, type = _arithmetic(operator, left, right)
    else:
        compute = _compare if operator in COMPARISONS else _logic
        result, type = compute(operator, left, right), "logical"
    if left.is_bare() and right.is_bare():
        return bare_vector(result, type)
    return shaped_like(result, type, left, right, keep_attrs=operator in _ARITHMETIC)


def _unary(operator: str, operand: Any) -> Atomic:
    x = as_atomic(operand)
    if operand is None or (x.type == "character" and (x.size or operator != "!")):
        raise RTypeError(f"invalid argument {'type' if operator == '!' else 'to unary operator'}")
    if operator == "!":
        opposite = _unknown_where_missing(x.values == 0, x.values)
        if x.type == "logical":
            return x.with_values(opposite, "logical")
        return shaped_like(opposite, "logical", x, keep_attrs=False)
    type = "double" if x.type == "double" else "integer"
    values = convert(x.values, x.type, type)
    return x.with_values(-values if operator == "-" else values, type)


def aligned(left: Atomic, right: Atomic, type: str | None = None) -> list[np.ndarray]:
    """Both operands' values, ready to broadcast."""
    a, b = left.values, right.values
    if type is not None:
        a, b = convert(a, left.type, type), convert(b, right.type, type)
    if a.shape == b.shape or (len(b) == 1 and a.size and isinstance(right, Vector)):
        return [a, b]
    if len(a) == 1 and b.size and isinstance(left, Vector):
        return [a, b]
    arrays = [x.values for x in (left, right) if isinstance(x, Array)]
    if len(arrays) == 2:
        raise RValueError("non-conformable arrays")
    length = max(a.size, b.size) if a.size and b.size else 0
    if arrays and 1 < arrays[0].size < length:
        problem = f"dims [product {arrays[0].size}] do not match the length of object [{length}]"
        raise RValueError(problem)
    if length and (length % a.size or length % b.size):
        warn("longer object length is not a multiple of shorter object length")
    shape = arrays[0].shape if arrays and arrays[0].size == length else (length,)
    return [
        x.reshape(1) if x.size == 1 and length else _recycled_to(x, length, shape) for x in (a, b)
    ]


def _recycled_to(values: np.ndarray, length: int, shape: tuple[int, ...]) -> np.ndarray:
    if values.shape == shape:
        return values
    return recycle(values.ravel(order="F"), length).reshape(shape, order="F")


def _arithmetic(operator: str, left: Atomic, right: Atomic) -> tuple[np.ndarray, str]:
    if "character" in (left.type, right.type):
        raise RTypeError("non-numeric argument to binary operator")
    whole = operator in _KEEP_INTEGERS and "double" not in (left.type, right.type)
    exact = (
        whole and operator in _MAY_OVERFLOW and left.values.dtype == right.values.dtype == np.int64
    )
    a, b = aligned(left, right, None if exact else "double")
    result = _calculated(operator, a, b)
    if not whole:
        return result, "double"
    if not -MAX_INTEGER <= lowest(result, 0) <= highest(result, 0) <= MAX_INTEGER:
        too_large = np.abs(result) > MAX_INTEGER
        if operator in _MAY_OVERFLOW and too_large.any():
            warn("NAs produced by integer overflow")
        result = with_missing(result, too_large)
    return stored(result, "integer")


def _unknown_where_missing(result: np.ndarray, *operands: np.ndarray) -> np.ndarray:
    for values in operands:
        if has_missing(values):
            result = with_missing(result, missing(values))
    return result


def _compare(operator: str, left: Atomic, right: Atomic) -> np.ndarray:
    textual = "character" in (left.type, right.type)
    a, b = keys = aligned(left, right, "character" if textual else None)
    if textual and operator not in ("==", "!="):
        ranks = to_factor(Vector(np.concatenate([a.ravel(), b.ravel()]), "character")).codes
        keys = [ranks[: a.size].reshape(a.shape), ranks[a.size :].reshape(b.shape)]
    return _unknown_where_missing(COMPARISONS[operator](*keys), a, b)


def _logic(operator: str, left: Atomic, right: Atomic) -> np.ndarray:
    if "character" in (left.type, right.type):
        raise RTypeError("operations are possible only for numeric, logical or complex types")
    a, b = aligned(left, right, "logical")
    if a.dtype.kind == b.dtype.kind == "b":
        return a | b if operator == "|" else a & b
    decisive = operator == "|"
    decided = (a == decisive) | (b == decisive)
    return with_missing(decided == decisive, ~decided & (missing(a) | missing(b)))


def shaped_like(values: np.ndarray, type: str, *operands: Atomic, keep_attrs: bool = True) -> Any:
    """An elementwise result, with the names and shape of the first operands that are as long."""
    full = [x for x in operands if x.values.size == values.size and not x.is_bare()]
    if not full:
        return Vector(values, type)
    attrs: dict[str, Any] = {}
    for x in reversed(full if keep_attrs else []):
        attrs |= x.attrs
    if arrays := [x for x in full if isinstance(x, Array)]:
        named = next((x for x in arrays if any(d is not None for d in x.dimnames)), arrays[0])
        values = values.reshape(named.values.shape, order="F")
        classed = next((x for x in arrays if x.r_class and keep_attrs), None)
        if classed is not None:
            return classed.with_values(values, type).with_dimnames(named.dimnames, named.axis_names)
        return Array(values, type, named.dimnames, named.axis_names, attrs)
    names = next((x.labels for x in full if x.labels is not None), None)
    if keep_attrs and (marked := [x for x in full if x.r_class and not x.has_own_operators]):
        return as_vector(marked[0].with_values(values, type)).with_names(names)
    return Vector(values, type, names, attrs)


def refuse_other_classes(x: Atomic, operands: tuple[Any, ...]) -> None:
    """Where two classes both have a method, R uses neither, and computes on what they store."""
    for other in operands:
        if isinstance(other, Atomic) and other.has_own_operators:
            same_method = operate.dispatch(type(other)) is operate.dispatch(type(x))
            if not same_method or getattr(other, "ordered", None) != getattr(x, "ordered", None):
                raise UnsupportedError(f"incompatible methods: {class_of(x)} and {class_of(other)}")


@operate.register(RList)
def _operate_on_list(x: RList, operator: str, operands: tuple[Any, ...]) -> Any:
    """A list of single values can be compared. A frame beside it has a method of its own."""
    if isinstance(operands[-1], pd.DataFrame):
        return operate(operands[-1], operator, operands)
    if operator not in COMPARISONS:
        raise RTypeError("non-numeric argument to binary operator")
    return operate_plainly(x, operator, operands)


@operate.register(Factor)
def _operate_on_factor(x: Factor, operator: str, operands: tuple[Any, ...]) -> Any:
    refuse_other_classes(x, operands)
    vectors = [as_atomic(operand) for operand in operands]
    equality = operator in ("==", "!=")
    if not (equality or (x.ordered and operator in COMPARISONS)):
        warn(f"‘{operator}’ not meaningful for {'ordered factors' if x.ordered else 'factors'}")
        return Vector(np.full(max(v.size for v in vectors), NA), "logical")
    for levels in (v.levels for v in vectors if isinstance(v, Factor)):
        if not (set(levels) == set(x.levels) if equality else levels == x.levels):
            raise RValueError("level sets of factors are different")
    return operate_plainly(x, operator, tuple(_ranked_by(x, v, equality) for v in vectors))


def _ranked_by(x: Factor, other: Atomic, equality: bool) -> Atomic:
    """Values as positions among a factor's levels. A stranger is unequal, and has no order."""
    if other is x:
        return Vector(x.values, "integer")
    vector = as_vector(other)
    found = x.level_numbers(vector)
    found = with_missing(found, vector.missing() if equality else found == 0)
    if isinstance(other, Factor) or not equality:
        return Vector(found, "integer")
    return shaped_like(found, "integer", other, keep_attrs=False)
