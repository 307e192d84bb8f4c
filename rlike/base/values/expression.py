"""R's expressions, which rlike keeps only to label plots."""

from typing import Any

from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError


class Expression(Vector):
    """Labels as text, which print as the R expressions that they were made from."""

    __slots__ = ()


def refuse_expression(x: Any, function: str) -> None:
    """Stop a function that would describe the label, where R describes the code."""
    if isinstance(x, Expression):
        raise UnsupportedError(f"{function}() of an expression is not supported")
