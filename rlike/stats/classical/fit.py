"""Tests of a distribution's shape: `shapiro.test` and `ks.test`."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.base.language.evaluation import caller_scope
from rlike.base.registry import r_function
from rlike.base.values.storage import without_missing
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn
from rlike.numerics.null_distributions import kolmogorov
from rlike.numerics.null_distributions.shapiro_wilk import shapiro_wilk
from rlike.numerics.tails import special
from rlike.stats.classical.inference import as_alternative
from rlike.stats.classical.samples import (
    TAKES_FORMULA,
    data_name,
    formula_frame,
    numbers,
    one_or_two_samples,
)
from rlike.stats.htest import HTest, labelled

_STATISTICS = {"two.sided": "D", "greater": "D^+", "less": "D^-"}
_EXACT_SIZE_BELOW = 100
_EXACT_PRODUCT_BELOW = 10_000


@r_function("shapiro.test")
def shapiro_test(x: Any) -> HTest:
    """R's `shapiro.test` of normality.

    >>> shapiro_test(data("women")["weight"]).statistic
            W
    0.9603572
    """
    ordered = np.sort(without_missing(numbers(x, "x")))
    if not 3 <= len(ordered) <= 5000:
        raise RValueError("sample size must be between 3 and 5000")
    if ordered[0] == ordered[-1]:
        raise RValueError("all 'x' values are identical")
    w, p = shapiro_wilk(ordered)
    return HTest(
        statistic=labelled({"W": w}),
        p_value=p,
        method="Shapiro-Wilk normality test",
        data_name=data_name("x"),
    )


class KSTest(HTest):
    """R's `ks.test` result."""

    r_class = ("ks.test", "htest")


@r_function("ks.test", **TAKES_FORMULA)
def ks_test(
    x: Any = ...,
    y: Any = None,
    *args: Any,
    alternative: str = "two.sided",
    exact: bool | None = None,
    simulate_p_value: bool = False,
    formula: Any = None,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
    **kwargs: Any,
) -> HTest:
    """R's `ks.test`: against a second sample, or a distribution function and its parameters.

    >>> ks_test(c(-1.2, 0.3, 0.9), "pnorm", sd=2).statistic
            D
    0.3263552
    """
    side = as_alternative(alternative)
    if simulate_p_value:
        raise UnsupportedError("ks.test(): 'simulate.p.value' is not supported")
    second = None if _is_function(y) else y
    frame = formula_frame(x, second, formula, data, subset, na_action)
    samples = one_or_two_samples(x, second, frame)
    first = without_missing(numbers(samples.x, "x"))
    if not len(first):
        raise RValueError("not enough 'x' data")
    ours, theirs = samples.levels or ("x", "y")
    if samples.y is None:
        chances = numbers(_distribution_function(y)(Vector(np.sort(first)), *args, **kwargs), "y")
        d, p, exact = _one_sample(first, chances, side, exact)
        count, null = "one", "the null hypothesis"
    elif args or kwargs or _is_function(y):
        raise RTypeError("a test of two samples takes no distribution and no parameters")
    else:
        d, p, exact = _two_samples(first, without_missing(numbers(samples.y, "y")), side, exact)
        count, null = "two", f"that of {theirs}"
    relation = f"the CDF of {ours} lies {'below' if side == 'less' else 'above'} {null}"
    grouping = {}
    if frame is not None and samples.levels:
        grouping = {"response": frame.terms.names[0], "groups": Vector(samples.levels, "character")}
    return KSTest(
        statistic=labelled({_STATISTICS[side]: d}),
        p_value=float(np.clip(p, 0, 1)),
        alternative="two-sided" if side == "two.sided" else relation,
        method=f"{'Exact' if exact else 'Asymptotic'} {count}-sample Kolmogorov-Smirnov test",
        data_name=samples.name,
        exact=exact,
        **grouping,
    )


def _is_function(y: Any) -> bool:
    return isinstance(y, str) or callable(y)


def _distribution_function(y: Any) -> Callable[..., Any]:
    if not _is_function(y):
        raise RTypeError("'y' must be numeric or a function or a string naming a valid function")
    return caller_scope().function(y) if isinstance(y, str) else y


def _limiting_p(d: float, size: float, side: str) -> float:
    if side == "two.sided":
        return kolmogorov.limiting_tail(math.sqrt(size) * d)
    return math.exp(-2 * size * d * d)


def _one_sample(x: np.ndarray, chances: np.ndarray, side: str, exact: Any) -> tuple[Any, ...]:
    n = len(x)
    if len(chances) != n or np.isnan(chances).any():
        raise RValueError("the distribution function must give a probability for each value")
    if tied := len(np.unique(x)) < n:
        warn("ties should not be present for the one-sample Kolmogorov-Smirnov test")
    gaps = chances - np.arange(n) / n
    below, above = gaps.max(), (1 / n - gaps).max()
    d = below if side == "less" else above if side == "greater" else max(below, above)
    if not (n < _EXACT_SIZE_BELOW and not tied if exact is None else exact):
        return d, _limiting_p(d, n, side), False
    return (
        d,
        kolmogorov.one_sample_tail(d, n) if side == "two.sided" else special().smirnov(n, d),
        True,
    )


def _two_samples(x: np.ndarray, y: np.ndarray, side: str, exact: Any) -> tuple[Any, ...]:
    m, n = len(x), len(y)
    if not n:
        raise RValueError("not enough 'y' data")
    pooled = np.concatenate([x, y])
    order = np.argsort(pooled, kind="stable")
    run_ends = np.append(pooled[order[1:]] != pooled[order[:-1]], True)
    gaps = np.cumsum(np.where(order < m, 1 / m, -1 / n), dtype=np.longdouble)[run_ends]
    d = float((-gaps if side == "less" else gaps if side == "greater" else abs(gaps)).max())
    if m * n < _EXACT_PRODUCT_BELOW if exact is None else exact:
        sizes = (n, m) if side == "less" else (m, n)
        return (
            d,
            kolmogorov.two_sample_tail(round(d * m * n), *sizes, run_ends, side == "two.sided"),
            True,
        )
    if not run_ends.all():
        warn("p-value will be approximate in the presence of ties")
    p = _limiting_p(d, m * n / (m + n), side)
    return d, p if side == "two.sided" else 1 - (1 - p), False  # as R, which loses a tiny one
