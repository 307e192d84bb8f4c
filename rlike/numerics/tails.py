"""The p-values and critical values that models need. Floats or arrays in, the same out."""

from typing import Any

import numpy as np

from rlike.numerics.normal import normal_quantile as normal_quantile

_MANY = 10_000  # values, beyond which a quicker route may change the last bits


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
    small = np.asarray(x <= 0.5)
    if small.all():
        return special().betainc(a, b, x)
    nearer = special().betainc(
        *(np.where(small, *pair) for pair in ((a, b), (b, a), (x, complement)))
    )
    tail = np.where(small, nearer, 1 - nearer)
    cancelled = ~small & (tail < 0.05)

    def chosen(where: np.ndarray, *values: Any) -> list[np.ndarray]:
        return [np.broadcast_to(value, tail.shape)[where] for value in values]

    if tail.size > _MANY:  # where x itself has digits enough
        direct = cancelled & (a < 200) & (complement > 0.01)
        tail[direct] = special().betainc(*chosen(direct, a, b, x))
        cancelled &= ~direct
    if cancelled.any():  # `betaincc` does not cancel, but is many times slower
        tail[cancelled] = _beta_upper(*chosen(cancelled, b, a, complement))
    return tail[()]


def normal_tail(z: Any) -> Any:
    """P(Z > z)."""
    return special().ndtr(np.negative(z))


@np.errstate(all="ignore")
def t_tail(t: Any, df: Any) -> Any:
    """P(T > t)."""
    half = f_tail(np.square(t), 1.0, df) / 2
    return np.where(np.less(t, 0), 1 - half, half)[()]


def chisq_tail(x: Any, df: Any) -> Any:
    """P(X > x) for a chi-squared variable."""
    return special().gammaincc(np.divide(df, 2), np.maximum(x, 0) / 2)


@np.errstate(all="ignore")
def f_tail(f: Any, df1: Any, df2: Any) -> Any:
    """P(F > f)."""
    scaled = np.maximum(f, 0) * df1
    odds = scaled / df2
    tail = beta_lower(np.divide(df2, 2), np.divide(df1, 2), 1 / (1 + odds), 1 / (1 + 1 / odds))
    if np.isinf(df2).any():
        return np.where(np.isinf(df2), chisq_tail(scaled, df1), tail)[()]
    return tail


@np.errstate(all="ignore")
def t_quantile(p: Any, df: Any) -> Any:
    """R's `qt(p, df)`."""
    both_tails, half_df = 2 * np.minimum(p, np.subtract(1, p)), np.divide(df, 2)
    odds = beta_upper_quantile(0.5, half_df, both_tails)
    odds = odds / special().betaincinv(half_df, 0.5, both_tails)
    t = np.copysign(np.sqrt(df * odds), np.subtract(p, 0.5))
    return np.where(np.isinf(df), normal_quantile(p), t)[()]


def chisq_quantile(p: Any, df: Any) -> Any:
    """R's `qchisq(p, df)`."""
    return 2 * special().gammaincinv(np.divide(df, 2), p)


@np.errstate(all="ignore")
def f_quantile(p: Any, df1: Any, df2: Any) -> Any:
    """R's `qf(p, df1, df2)`."""
    a, b = np.divide(df1, 2), np.divide(df2, 2)
    f = special().betaincinv(a, b, p) / beta_upper_quantile(b, a, p) * b / a
    return np.where(np.isinf(df2), chisq_quantile(p, df1) / df1, f)[()]
