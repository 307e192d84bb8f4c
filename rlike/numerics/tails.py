"""The p-values and critical values that models need. Floats or arrays in, the same out."""

import math
from typing import Any

import numpy as np

from rlike.numerics.beta_fraction import many_beta_tails
from rlike.numerics.normal import normal_quantile as normal_quantile
from rlike.numerics.piecewise import choose, patched

_MANY = 2_000  # values, beyond which a quicker route may change the last bits
_MODERATE = 200  # up to these shapes that route keeps twelve digits


def special() -> Any:
    """`scipy.special`, imported on first use."""
    import scipy.special

    return scipy.special


def _beta_upper(a: Any, b: Any, x: Any) -> Any:
    return special().betaincc(a, b, x) if _has_upper_beta() else _slow_beta().sf(x, a, b)


def beta_upper_quantile(a: Any, b: Any, p: Any) -> Any:
    """The x whose upper beta tail is p."""
    return special().betainccinv(a, b, p) if _has_upper_beta() else _slow_beta().isf(p, a, b)


def _has_upper_beta() -> bool:
    return hasattr(special(), "betaincc")


def _slow_beta() -> Any:
    """Before SciPy 1.12, only `scipy.stats` has the upper beta tail."""
    import scipy.stats

    return scipy.stats.beta


def beta_lower(a: Any, b: Any, x: Any, complement: Any) -> Any:
    """The lower beta tail, from whichever of x and its complement 1 - x holds more digits."""
    one_shape = isinstance(a + b, float) and a >= 0.5 and b >= 0.5 and a + b <= _MODERATE
    if one_shape and isinstance(x, np.ndarray) and x.size > _MANY:
        return many_beta_tails(a, b, x, complement, special().betaln(a, b))
    large = x > 0.5
    shapes = choose(large, b, a), choose(large, a, b)
    nearer = special().betainc(*shapes, choose(large, complement, x))
    tail = choose(large, 1 - nearer, nearer)
    # `betaincc` does not cancel, but is many times slower.
    return patched(tail, large & (tail < 0.05), _beta_upper, b, a, complement)


def normal_tail(z: Any) -> Any:
    """P(Z > z)."""
    return special().ndtr(np.negative(z))


def t_tail(t: Any, df: Any) -> Any:
    """P(T > t)."""
    return special().stdtr(df, np.negative(t))


def chisq_tail(x: Any, df: Any) -> Any:
    """P(X > x) for a chi-squared variable."""
    return special().gammaincc(np.divide(df, 2), np.maximum(x, 0) / 2)


@np.errstate(all="ignore")
def f_tail(f: Any, df1: Any, df2: Any) -> Any:
    """P(F > f)."""
    scaled = np.maximum(f, 0) * df1
    odds = scaled / df2
    tail = beta_lower(df2 / 2, df1 / 2, 1 / (1 + odds), 1 / (1 + 1 / odds))
    return patched(tail, df2 == math.inf, chisq_tail, scaled, df1)


@np.errstate(all="ignore")
def t_quantile(p: Any, df: Any) -> Any:
    """R's `qt(p, df)`."""
    both_tails = 2 * choose(p < 0.5, p, 1 - p)
    share = beta_upper_quantile(0.5, df / 2, both_tails)  # that of t^2 in t^2 + df
    rest = patched(1 - share, share > 0.5, special().betaincinv, df / 2, 0.5, both_tails)
    t = np.sqrt(df * (share / rest)) * choose(p < 0.5, -1, 1)
    return patched(t, df == math.inf, normal_quantile, p)


def chisq_quantile(p: Any, df: Any) -> Any:
    """R's `qchisq(p, df)`."""
    return 2 * special().gammaincinv(np.divide(df, 2), p)


@np.errstate(all="ignore")
def f_quantile(p: Any, df1: Any, df2: Any) -> Any:
    """R's `qf(p, df1, df2)`."""
    a, b = np.divide(df1, 2), np.divide(df2, 2)
    f = special().betaincinv(a, b, p) / beta_upper_quantile(b, a, p) * b / a
    return np.where(np.isinf(df2), chisq_quantile(p, df1) / df1, f)[()]
