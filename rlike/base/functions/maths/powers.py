"""Roots, exponentials and logarithms."""

from typing import Any

import numpy as np

from rlike.base.functions.maths.elementwise import elementwise, from_c
from rlike.base.registry import r_function
from rlike.numerics.libm import elementary


@r_function("sqrt")
def sqrt(x: Any) -> Any:
    """R's `sqrt`.

    >>> show(sqrt(2))
    [1] 1.414214
    """
    return from_c("sqrt", x, np.sqrt)


@r_function("exp")
def exp(x: Any) -> Any:
    """R's `exp`.

    >>> show(exp(0.5))
    [1] 1.648721
    """
    return from_c("exp", x)


@r_function("expm1")
def expm1(x: Any) -> Any:
    """R's `expm1`.

    >>> show(expm1(0.5))
    [1] 0.6487213
    """
    return from_c("expm1", x)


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
    return from_c("log", x) if base is ... else elementwise("log", _log_to_base, x, base)


@r_function("log2")
def log2(x: Any) -> Any:
    """R's `log2`.

    >>> show(log2(0.5))
    [1] -1
    """
    return from_c("log2", x)


@r_function("log10")
def log10(x: Any) -> Any:
    """R's `log10`.

    >>> show(log10(0.5))
    [1] -0.30103
    """
    return from_c("log10", x)


@r_function("log1p")
def log1p(x: Any) -> Any:
    """R's `log1p`.

    >>> show(log1p(0.5))
    [1] 0.4054651
    """
    return from_c("log1p", x)
