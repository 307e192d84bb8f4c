"""Functions defined in pieces, written once for single NumPy numbers and for arrays.

A single number costs a tenth of what an array of one does, as long as it stays a number.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

Numbers: TypeAlias = Any  # a `np.float64`, or an array of them


def choose(where: Any, yes: Any, no: Any) -> Any:
    """`np.where`, except that a single condition picks one side whole."""
    if isinstance(where, np.ndarray):
        return np.where(where, yes, no)
    side = yes if where else no
    return side if isinstance(side, np.ndarray) else np.float64(side)


def patched(result: Any, where: Any, function: Callable[..., Any], *arguments: Any) -> Any:
    """`result`, but with `function` of the arguments in some places. Only those are computed."""
    if not isinstance(where, np.ndarray):
        return function(*arguments) if where else result
    if not (count := np.count_nonzero(where)):
        return result
    if count == where.size:
        return function(*arguments)
    result = np.full(where.shape, result, float)
    result[where] = function(*(part(x, where) for x in arguments))
    return result


def each(function: Callable[..., float], *arguments: Any) -> Any:
    """A function of single numbers, at each element of its arguments."""
    columns = np.broadcast(*arguments)
    if not columns.ndim:
        return np.float64(function(*arguments))
    return np.array([function(*row) for row in columns], float)


def part(x: Any, where: np.ndarray) -> Any:
    """Some elements of an array, or of what has a `part` method. A single value serves them all."""
    if not isinstance(x, np.ndarray):
        return x.part(where) if hasattr(x, "part") else x
    return (x if x.shape == where.shape else np.broadcast_to(x, where.shape))[where]
