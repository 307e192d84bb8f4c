"""Rounding, and the size and sign of numbers."""

from functools import partial
from typing import Any

import numpy as np

from rlike.base.functions.maths.elementwise import elementwise
from rlike.base.functions.shape import length
from rlike.base.registry import r_function
from rlike.base.values.date import Date
from rlike.numerics.rounding import round_decimals, round_significant, zap_small
from rlike.settings import settings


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
