"""The gamma function and its relatives."""

from typing import Any

import numpy as np

from rlike.base.functions.maths.elementwise import elementwise
from rlike.base.registry import r_function
from rlike.base.values.atomic import apply_operator
from rlike.base.values.conversion import like_inputs
from rlike.base.values.scalars import NUMBERS
from rlike.errors import warn

# Whole factorials are multiplied out as far as R does so.
_FACTORIALS = np.cumprod([1.0, *range(1, 50)])
_FEW_FACTORS = 30


def _scipy() -> Any:
    from scipy import special

    return special


def _at_pole(x: np.ndarray) -> np.ndarray:
    return (x <= 0) & (x == np.floor(x))


def _gamma(x: np.ndarray) -> np.ndarray:
    listed = (x >= 1) & (x <= len(_FACTORIALS)) & (x == np.floor(x))
    exact = _FACTORIALS[np.where(listed, x - 1, 0).astype(np.intp)]
    if listed.all():
        return exact
    return np.where(listed, exact, np.where(_at_pole(x), np.nan, _scipy().gamma(x)))


def _plus_one(x: Any) -> Any:
    """`x + 1` by R's rules, which a factorial follows for NULL and for classes."""
    return x + 1 if type(x) in NUMBERS else like_inputs(apply_operator("+", x, 1), x)


def _whole(k: np.ndarray) -> np.ndarray:
    rounded = np.rint(k)
    for given in k[np.abs(k - rounded) > 1e-7]:
        warn(f"'k' ({given:.2f}) must be integer, rounded to {given:.0f}")
    return rounded


def _choose(n: np.ndarray, k: np.ndarray) -> np.ndarray:
    n, k = np.broadcast_arrays(n, _whole(k))
    whole = np.abs(n - np.rint(n)) <= 1e-7 * np.maximum(1, np.abs(n))
    k = np.where(whole & (n >= 0), np.minimum(k, np.rint(n) - k), k)
    result = np.where(np.isnan(n) | np.isnan(k), np.nan, k >= 0)
    for j in range(1, int(np.fmin(np.fmax.reduce(k, None, initial=0), _FEW_FACTORS - 1)) + 1):
        result = np.where(j <= k, result * ((n - j + 1) / j), result)
    if (many := k >= _FEW_FACTORS).any():
        sign = np.where((n < 0) & (k % 2 == 1), -1, 1)
        result = np.where(many, sign * _scipy().binom(np.where(n < 0, k - n - 1, n), k), result)
    return np.where(whole, np.rint(result), result)


def _log_choose(n: np.ndarray, k: np.ndarray) -> np.ndarray:
    k = _whole(k)
    n = np.where(n < 0, k - n - 1, n)
    general = -np.log1p(n) - _scipy().betaln(n - k + 1, k + 1)
    impossible = (k < 0) | ((n < k) & (n == np.rint(n)))
    return np.where(impossible, -np.inf, np.where((k == 0) | (k == n), 0, general))


def _of_positives(name: str) -> Any:
    return lambda a, b: np.where((a < 0) | (b < 0), np.nan, getattr(_scipy(), name)(a, b))


@r_function("gamma")
def gamma(x: Any) -> Any:
    """R's `gamma`.

    >>> show(gamma(5))
    [1] 24
    """
    return elementwise("gamma", _gamma, x)


@r_function("lgamma")
def lgamma(x: Any) -> Any:
    """R's `lgamma`.

    >>> show(lgamma(100))
    [1] 359.1342
    """
    return elementwise("lgamma", _scipy().gammaln, x)


@r_function("digamma")
def digamma(x: Any) -> Any:
    """R's `digamma`.

    >>> show(digamma(1))
    [1] -0.5772157
    """
    return elementwise("digamma", lambda v: np.where(_at_pole(v), np.nan, _scipy().digamma(v)), x)


@r_function("trigamma")
def trigamma(x: Any) -> Any:
    """R's `trigamma`.

    >>> show(trigamma(1))
    [1] 1.644934
    """
    return elementwise("trigamma", lambda v: _scipy().polygamma(1, v), x)


@r_function("factorial")
def factorial(x: Any) -> Any:
    """R's `factorial`.

    >>> show(factorial(5))
    [1] 120
    """
    return elementwise("factorial", _gamma, _plus_one(x))


@r_function("lfactorial")
def lfactorial(x: Any) -> Any:
    """R's `lfactorial`.

    >>> show(lfactorial(5))
    [1] 4.787492
    """
    return elementwise("lfactorial", _scipy().gammaln, _plus_one(x))


@r_function("beta")
def beta(a: Any, b: Any) -> Any:
    """R's `beta`.

    >>> show(beta(2, 3))
    [1] 0.08333333
    """
    return elementwise("beta", _of_positives("beta"), a, b)


@r_function("lbeta")
def lbeta(a: Any, b: Any) -> Any:
    """R's `lbeta`.

    >>> show(lbeta(2, 3))
    [1] -2.484907
    """
    return elementwise("lbeta", _of_positives("betaln"), a, b)


@r_function("choose")
def choose(n: Any, k: Any) -> Any:
    """R's `choose`.

    >>> show(choose(5, 2))
    [1] 10
    """
    return elementwise("choose", _choose, n, k)


@r_function("lchoose")
def lchoose(n: Any, k: Any) -> Any:
    """R's `lchoose`.

    >>> show(lchoose(5, 2))
    [1] 2.302585
    """
    return elementwise("lchoose", _log_choose, n, k)
