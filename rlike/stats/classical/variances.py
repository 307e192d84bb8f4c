"""Tests of variances: `var.test`, `bartlett.test` and `fligner.test`."""

from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.statistics.order import median
from rlike.base.values.lists import Record
from rlike.errors import RValueError
from rlike.numerics.covariance import variance
from rlike.numerics.null_distributions.ranks import mid_ranks
from rlike.numerics.summation import mean_of, sum_of
from rlike.numerics.tails import chisq_tail, f_quantile, f_tail, special
from rlike.stats.classical.inference import as_alternative, as_level, limits, p_value, single_number
from rlike.stats.classical.means import group_summaries
from rlike.stats.classical.samples import (
    BAD_FORMULA,
    TAKES_FORMULA,
    formula_frame,
    numbers,
    one_or_two_samples,
    sample_sizes,
    several_samples,
)
from rlike.stats.htest import HTest, interval, labelled


def _variance_and_df(x: Any, name: str) -> tuple[float, int]:
    """Of a sample's finite values, or of a linear model's residuals."""
    if isinstance(x, Record) and "lm" in x.r_class:
        df = int(x["df.residual"])
        return sum_of(numbers(x["residuals"], name) ** 2) / df, df
    values = numbers(x, name)
    values = values[np.isfinite(values)]
    if len(values) < 2:
        raise RValueError(f"not enough '{name}' observations")
    return variance(values), len(values) - 1


@r_function("var.test", **TAKES_FORMULA)
def var_test(
    x: Any = ...,
    y: Any = None,
    ratio: Any = 1,
    alternative: str = "two.sided",
    conf_level: Any = 0.95,
    *,
    formula: Any = None,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
) -> HTest:
    """R's `var.test`: the F test of two samples, two linear models or `"y ~ group"`.

    >>> var_test(c(1, 4, 7), c(1, 2, 3)).statistic
    F
    9
    """
    frame = formula_frame(x, y, formula, data, subset, na_action)
    samples = one_or_two_samples(x, y, frame)
    if samples.y is None or samples.paired:
        raise RValueError(BAD_FORMULA if frame else 'argument "y" is missing, with no default')
    null = single_number(ratio, "'ratio' must be a single positive number", 5e-324, 1e308)
    side, level = as_alternative(alternative), as_level(conf_level)
    (top, df1), (bottom, df2) = _variance_and_df(samples.x, "x"), _variance_and_df(samples.y, "y")
    estimate = np.divide(top, bottom)
    lower = f_tail(null / estimate, df2, df1)
    ends = limits(
        side,
        level,
        lambda miss: estimate / f_quantile(1 - miss, df1, df2),
        lambda miss: estimate / f_quantile(miss, df1, df2),
        (0, np.inf),
    )
    return HTest(
        statistic=labelled({"F": estimate / null}),
        parameter=labelled({"num df": df1, "denom df": df2}, "integer"),
        p_value=p_value(side, lower, 1 - lower),
        conf_int=interval(*ends, level),
        estimate=labelled({"ratio of variances": estimate}),
        null_value=labelled({"ratio of variances": null}),
        alternative=side,
        method="F test to compare two variances",
        data_name=samples.name,
    )


@r_function("bartlett.test", **TAKES_FORMULA)
def bartlett_test(
    x: Any = ...,
    g: Any = None,
    *,
    formula: Any = None,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
) -> HTest:
    """R's `bartlett.test`: of values and their groups, a list of samples or `"y ~ group"`.

    >>> show(bartlett_test("weight ~ group", data("PlantGrowth")).p_value)
    [1] 0.2370968
    """
    samples, name = several_samples(x, g, formula_frame(x, g, formula, data, subset, na_action))
    sizes, _, variances = group_summaries([sample[np.isfinite(sample)] for sample in samples])
    if sizes.min() < 2:
        raise RValueError("there must be at least 2 observations in each group")
    df, total, k = sizes - 1, (sizes - 1).sum(), len(samples)
    statistic = total * np.log(sum_of(df * variances) / total) - sum_of(df * np.log(variances))
    statistic /= 1 + (sum_of(1 / df) - 1 / total) / (3 * (k - 1))
    return HTest(
        statistic=labelled({"Bartlett's K-squared": statistic}),
        parameter=labelled({"df": k - 1}),
        p_value=float(chisq_tail(statistic, k - 1)),
        data_name=name,
        method="Bartlett test of homogeneity of variances",
    )


@r_function("fligner.test", **TAKES_FORMULA)
def fligner_test(
    x: Any = ...,
    g: Any = None,
    *,
    formula: Any = None,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
) -> HTest:
    """R's `fligner.test`: equal variances, by normal scores of the distances from the medians.

    >>> fligner_test("count ~ spray", data("InsectSprays")).parameter
    df
     5
    """
    samples, name = several_samples(x, g, formula_frame(x, g, formula, data, subset, na_action))
    sizes = sample_sizes(samples)
    ranks = mid_ranks(np.concatenate([abs(sample - median(sample)) for sample in samples])).ranks
    scores = special().ndtri((1 + ranks / (len(ranks) + 1)) / 2)
    sums = np.add.reduceat(scores - mean_of(scores), np.cumsum(sizes) - sizes)
    statistic = np.divide(sum_of(sums**2 / sizes), variance(scores))
    return HTest(
        statistic=labelled({"Fligner-Killeen:med chi-squared": statistic}),
        parameter=labelled({"df": len(samples) - 1}),
        p_value=float(chisq_tail(statistic, len(samples) - 1)),
        method="Fligner-Killeen test of homogeneity of variances",
        data_name=name,
    )
