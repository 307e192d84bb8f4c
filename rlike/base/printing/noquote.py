"""R's `noquote`: values marked to print without quotation marks."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from rlike.base.printing.arrays import array_lines
from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import render
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError


class UnquotedVector(Vector):
    """A vector that prints without quotation marks."""

    __slots__ = ()
    r_class = ("noquote",)


class UnquotedArray(Array):
    """A matrix that prints without quotation marks."""

    __slots__ = ()
    r_class = ("noquote",)

    def like(
        self, values: np.ndarray, dimnames: Sequence[Any], axis_names: Sequence[str] | None = None
    ) -> Any:
        return type(self)(values, self.type, dimnames, axis_names)

    def part(self, positions: Sequence[np.ndarray], kept: Sequence[int]) -> Any:
        return noquote(super().part(positions, kept))


@r_function("noquote")
def noquote(obj: Any) -> Any:
    """R's `noquote`.

    >>> noquote(c("a", "b"))
    [1] a b
    """
    x = as_r(obj)
    if type(x) is Vector:
        return UnquotedVector(x.values, x.type, x.labels, x.attrs)
    if type(x) is Array:
        return UnquotedArray(x.values, x.type, x.dimnames, x.axis_names, x.attrs)
    if hasattr(x, "__len__") and not hasattr(x, "values"):
        raise UnsupportedError("noquote() of a list is not supported; print it with quote=False")
    return x


@render.register(UnquotedVector)
@render.register(UnquotedArray)
def _unquoted_lines(
    x: Any, digits: int | None = None, quote: bool = False, right: bool = False, **options: Any
) -> list[str]:
    lines = vector_lines if isinstance(x, Vector) else array_lines
    return lines(x, digits, quote, right=right, **options)
