"""What is known of a value before the script runs.

Python's own scalars break some of R's rules, so the translator converts an operand with `as_r`
unless its kind proves that needless. A kind is one of the classes here, `bool`, `str`, one of
rlike's classes, or `object` for a value of which nothing is known.
"""

import inspect
from collections.abc import Callable
from typing import Any

import pandas as pd

from rlike.base.protocol import RObject
from rlike.base.values.atomic import Atomic
from rlike.base.values.lists import Record
from rlike.base.values.scalars import Integer
from rlike.syntax.grammar import python_name

# These give a vector or an array whatever they are given, and the others if given one.
_GIVE_VECTORS = {"seq", "which", "quantile", "predict", "fitted", "residuals", "resid", "confint"}
_KEEP_VECTORS = {"rep", "sample", "sort", "rev", "unique", "head", "tail", "diff", "cumsum"}


class Scalar:
    """May well be a Python scalar, as a function's argument may."""


class Number(Scalar):
    """A Python number that is not missing."""


class Positive(Number):
    """A Python number above zero."""


class Special(Scalar):
    """NA, NaN or Inf."""


class Null(Scalar):
    """None."""


class Container:
    """A vector, a list or a frame, but no Python scalar."""


class FramePart(Container):
    """Some columns of a frame, which are a frame again unless there is just one."""


class Condition:
    """A Python bool or a logical vector."""


def may_be_scalar(kind: type) -> bool:
    """Whether there is reason to expect a Python scalar."""
    return issubclass(kind, Scalar | Condition | bool | str)


def is_r_object(kind: type) -> bool:
    """Whether a value is sure to bring its own arithmetic."""
    return issubclass(kind, RObject | Container | pd.DataFrame)


def is_atomic(kind: type) -> bool:
    """Whether a value is sure to be a vector, an array, or a scalar that stands for one."""
    return issubclass(kind, Atomic | Number | Special | Condition | bool | str)


def may_be_frame(kind: type) -> bool:
    """Whether there is reason to expect a data frame."""
    return issubclass(kind, pd.DataFrame | FramePart)


def either(first: type, second: type) -> type:
    """The kind of a value that comes from one of two places."""
    if first is second:
        return first
    for common in (Number, Atomic):
        if issubclass(first, common) and issubclass(second, common):
            return common
    return Scalar if may_be_scalar(first) or may_be_scalar(second) else object


def has_field(kind: type, name: str) -> bool:
    """Whether every value of a kind has one of R's fields as an attribute."""
    if not issubclass(kind, Record):
        return False
    if isinstance(kind.r_fields, tuple):
        return name in kind.r_fields
    return isinstance(getattr(kind, python_name(name), None), property)


def gives_vector(function: str, first: type) -> bool:
    """Whether a function whose annotation says little is sure to give no scalar and no frame."""
    return function in _GIVE_VECTORS or (function in _KEEP_VECTORS and is_atomic(first))


def of_each_element(kind: type) -> type:
    """The kind that a function such as `sqrt` makes of an argument."""
    if is_r_object(kind):
        return (
            Atomic if issubclass(kind, Atomic) else FramePart if may_be_frame(kind) else Container
        )
    return Scalar if may_be_scalar(kind) else object


def of_annotation(annotation: Any) -> type:
    """The kind that a type annotation promises."""
    if annotation is Integer:
        return Number
    if annotation in (float, int):
        return Scalar
    known = isinstance(annotation, type) and issubclass(
        annotation, RObject | pd.DataFrame | bool | str
    )
    return annotation if known else object


def result_annotation(function: Callable[..., Any]) -> Any:
    """What one of rlike's functions or methods says that it returns."""
    return inspect.unwrap(function).__annotations__.get("return", Any)
