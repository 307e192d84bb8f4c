"""The circular and hyperbolic functions, and their inverses."""

from typing import Any

import numpy as np

from rlike.base.functions.maths.elementwise import elementwise, from_c
from rlike.base.registry import r_function


@r_function("sin")
def sin(x: Any) -> Any:
    """R's `sin`.

    >>> show(sin(0.5))
    [1] 0.4794255
    """
    return from_c("sin", x)


@r_function("cos")
def cos(x: Any) -> Any:
    """R's `cos`.

    >>> show(cos(0.5))
    [1] 0.8775826
    """
    return from_c("cos", x)


@r_function("tan")
def tan(x: Any) -> Any:
    """R's `tan`.

    >>> show(tan(0.5))
    [1] 0.5463025
    """
    return from_c("tan", x)


@r_function("asin")
def asin(x: Any) -> Any:
    """R's `asin`.

    >>> show(asin(0.5))
    [1] 0.5235988
    """
    return from_c("asin", x)


@r_function("acos")
def acos(x: Any) -> Any:
    """R's `acos`.

    >>> show(acos(0.5))
    [1] 1.047198
    """
    return from_c("acos", x)


@r_function("atan")
def atan(x: Any) -> Any:
    """R's `atan`.

    >>> show(atan(0.5))
    [1] 0.4636476
    """
    return from_c("atan", x)


@r_function("atan2")
def atan2(y: Any, x: Any) -> Any:
    """R's `atan2`.

    >>> atan2(0, 1)
    0.0
    """
    return elementwise("atan2", np.arctan2, y, x)


@r_function("sinh")
def sinh(x: Any) -> Any:
    """R's `sinh`.

    >>> show(sinh(0.5))
    [1] 0.5210953
    """
    return from_c("sinh", x)


@r_function("cosh")
def cosh(x: Any) -> Any:
    """R's `cosh`.

    >>> show(cosh(0.5))
    [1] 1.127626
    """
    return from_c("cosh", x)


@r_function("tanh")
def tanh(x: Any) -> Any:
    """R's `tanh`.

    >>> show(tanh(0.5))
    [1] 0.4621172
    """
    return from_c("tanh", x)


@r_function("asinh")
def asinh(x: Any) -> Any:
    """R's `asinh`.

    >>> show(asinh(0.5))
    [1] 0.4812118
    """
    return from_c("asinh", x)


@r_function("acosh")
def acosh(x: Any) -> Any:
    """R's `acosh`.

    >>> show(acosh(2))
    [1] 1.316958
    """
    return from_c("acosh", x)


@r_function("atanh")
def atanh(x: Any) -> Any:
    """R's `atanh`.

    >>> show(atanh(0.5))
    [1] 0.5493061
    """
    return from_c("atanh", x)
