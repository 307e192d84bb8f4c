"""Tests of means: `t.test` and `oneway.test`."""

import sys
from types import EllipsisType
from typing import Any, NamedTuple

import numpy as np

from rlike.base.functions.factors.construction import interaction
from rlike.base.registry import r_function
from rlike.base.values.storage import without_missing
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.formula import to_formula
from rlike.formulas.model_call import frame_of
from rlike.numerics.covariance import variance
from rlike.numerics.summation import mean_of, sum_of
from rlike.numerics.tails import f_tail, t_quantile, t_tail
from rlike.stats.classical.inference import as_alternative, as_level, limits, p_value, single_number
from rlike.stats.classical.samples import (
    BAD_FORMULA,
    TAKES_FORMULA,
    Samples,
    formula_frame,
    group_factor,
    numbers,
    one_or_two_samples,
    split,
)
from rlike.stats.htest import HTest, interval, labelled
from rlike.syntax.deparse import label


class MeanEstimate(NamedTuple):
    """One mean or two, and the standard error of that mean or of their difference."""

    means: list[float]
    stderr: Any
    df: float

    @property
    def value(self) -> float:
        """The mean, or the difference."""
        return self.means[0] - sum(self.means[1:])


def estimate_means(x: np.ndarray, y: np.ndarray | None, paired: bool, pooled: bool) -> MeanEstimate:
    """What a t test is made from."""
    if paired:
        if y is None:
            raise RValueError("'y' is missing for paired test")
        if len(x) != len(y):
            raise RValueError("not all arguments have the same length")
        x, y = x - y, None
    x = without_missing(x)
    estimate = _one_mean(x) if y is None else _two_means(x, without_missing(y), pooled)
    if estimate.stderr < 10 * sys.float_info.epsilon * max(map(abs, estimate.means)):
        raise RValueError("data are essentially constant")
    return estimate


def _one_mean(x: np.ndarray) -> MeanEstimate:
    if len(x) < 2:
        raise RValueError("not enough 'x' observations")
    return MeanEstimate([mean_of(x)], np.sqrt(variance(x) / len(x)), len(x) - 1)


def _two_means(x: np.ndarray, y: np.ndarray, pooled: bool) -> MeanEstimate:
    for name, sample in (("x", x), ("y", y)):
        if len(sample) < (1 if pooled else 2):
            raise RValueError(f"not enough '{name}' observations")
    means = [mean_of(x), mean_of(y)]
    if pooled:
        if (df := len(x) + len(y) - 2) < 1:
            raise RValueError("not enough observations")
        common = sum((len(s) - 1) * variance(s) for s in (x, y) if len(s) > 1) / df
        return MeanEstimate(means, np.sqrt(common * (1 / len(x) + 1 / len(y))), df)
    of_x, of_y = (np.sqrt(variance(sample) / len(sample)) for sample in (x, y))
    stderr = np.sqrt(of_x**2 + of_y**2)
    return MeanEstimate(
        means, stderr, stderr**4 / (of_x**4 / (len(x) - 1) + of_y**4 / (len(y) - 1))
    )


def t_p_value(t: float, df: float, alternative: str) -> float:
    """The p-value of a t statistic."""
    return p_value(alternative, t_tail(-t, df), t_tail(t, df))


def _t_wording(samples: Samples, pooled: bool) -> tuple[str, str, list[str]]:
    """The names of the test, of what it tests, and of its estimates."""
    if samples.paired:
        return "Paired t-test", "mean difference", ["mean difference"]
    if samples.y is None:
        return "One Sample t-test", "mean", ["mean of x"]
    method = f"{'' if pooled else 'Welch'} Two Sample t-test"
    if samples.levels is None:
        return method, "difference in means", ["mean of x", "mean of y"]
    groups = [f"group {level}" for level in samples.levels]
    tested = f"difference in means between {' and '.join(groups)}"
    return method, tested, [f"mean in {group}" for group in groups]


@r_function("t.test", **TAKES_FORMULA)
def t_test(
    x: Any = ...,
    y: Any = None,
    alternative: str = "two.sided",
    mu: Any = 0,
    paired: bool | EllipsisType = ...,
    var_equal: bool = False,
    conf_level: Any = 0.95,
    *,
    formula: Any = None,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
) -> HTest:
    """R's `t.test`: of one sample, of two, of pairs, or of `"y ~ group"` in some data.

    >>> t_test("extra ~ group", data("sleep")).statistic
            t
    -1.860813
    """
    frame = formula_frame(x, y, formula, data, subset, na_action)
    samples = one_or_two_samples(x, y, frame, paired)
    side, level = as_alternative(alternative), as_level(conf_level, closed=True)
    null = single_number(mu, "'mu' must be a single number")
    second = None if samples.y is None else numbers(samples.y, "y")
    estimate = estimate_means(numbers(samples.x, "x"), second, samples.paired, var_equal)
    t, df = (estimate.value - null) / estimate.stderr, estimate.df
    critical = t_quantile((1 + level) / 2 if side == "two.sided" else level, df)
    ends = limits(side, level, lambda _: t - critical, lambda _: t + critical)
    method, tested, estimated = _t_wording(samples, var_equal)
    return HTest(
        statistic=labelled({"t": t}),
        parameter=labelled({"df": df}),
        p_value=t_p_value(t, df, side),
        conf_int=interval(
            null + ends[0] * estimate.stderr, null + ends[1] * estimate.stderr, level
        ),
        estimate=Vector(estimate.means, "double", estimated),
        null_value=labelled({tested: null}),
        stderr=float(estimate.stderr),
        alternative=side,
        method=method,
        data_name=samples.name,
    )


def group_summaries(samples: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each sample's size, mean and variance. A single value has no variance."""
    columns = [(len(x), mean_of(x), variance(x) if len(x) > 1 else np.nan) for x in samples]
    sizes, means, variances = np.array(columns).reshape(-1, 3).T
    return sizes, means, variances


@r_function("oneway.test", quoted=("subset",))
def oneway_test(
    formula: Any,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
    var_equal: bool = False,
) -> HTest:
    """R's `oneway.test`: Welch's test of equal means, or the classical one.

    >>> oneway_test("weight ~ group", data("PlantGrowth")).statistic
           F
    5.180972
    """
    formula = to_formula(formula)
    frame = frame_of(formula, data, subset, na_action)
    if frame.response is None or len(frame.columns) < 2:
        raise RValueError(BAD_FORMULA)
    response, *grouping = frame.columns.values()
    groups = group_factor(grouping[0] if len(grouping) == 1 else interaction(*grouping))
    samples = split(numbers(response, "response"), groups)
    if (k := len(samples)) < 2:
        raise RValueError("not enough groups")
    sizes, means, variances = group_summaries(samples)
    if sizes.min() < 2:
        raise RValueError("not enough observations")
    if var_equal:
        df = sizes.sum() - k
        between = sum_of(sizes * (means - mean_of(np.concatenate(samples))) ** 2) / (k - 1)
        f = np.divide(between, sum_of((sizes - 1) * variances) / df)
    else:
        f, df = _welch_ratio(sizes, means, sizes / variances)
    return HTest(
        statistic=labelled({"F": f}),
        parameter=labelled({"num df": k - 1, "denom df": df}),
        p_value=float(f_tail(f, k - 1, df)),
        method="One-way analysis of means"
        + ("" if var_equal else " (not assuming equal variances)"),
        data_name=" and ".join(map(label, formula.node.operands)),
    )


def _welch_ratio(sizes: np.ndarray, means: np.ndarray, weights: np.ndarray) -> tuple[Any, Any]:
    """Welch's (1951) F and its denominator degrees of freedom."""
    k, total = len(sizes), np.float64(sum_of(weights))
    spread = np.float64(sum_of((1 - weights / total) ** 2 / (sizes - 1))) / (k * k - 1)
    between = sum_of(weights * (means - sum_of(weights * means) / total) ** 2)
    return between / ((k - 1) * (1 + 2 * (k - 2) * spread)), 1 / (3 * spread)
