"""Tests on ranks: `wilcox.test` and `kruskal.test`."""

import math
from itertools import compress
from types import EllipsisType
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_doubles, as_vector
from rlike.base.values.storage import without_missing
from rlike.errors import RValueError, warn
from rlike.numerics.null_distributions.ranks import mid_ranks
from rlike.numerics.summation import sum_of
from rlike.numerics.tails import chisq_tail, normal_tail
from rlike.stats.classical.inference import (
    as_alternative,
    as_level,
    p_value,
    single_number,
    with_correction,
)
from rlike.stats.classical.samples import (
    TAKES_FORMULA,
    Samples,
    data_name,
    data_names,
    formula_frame,
    group_factor,
    numbers,
    one_or_two_samples,
    sample_sizes,
    several_samples,
)
from rlike.stats.classical.wilcoxon import RankSum, SignedRank, Wilcoxon
from rlike.stats.htest import HTest, interval, labelled

_EXACT_BELOW = 50


@r_function("wilcox.test", **TAKES_FORMULA)
def wilcox_test(
    x: Any = ...,
    y: Any = None,
    alternative: str = "two.sided",
    mu: Any = 0,
    paired: bool | EllipsisType = ...,
    exact: bool | None = None,
    correct: bool = True,
    conf_int: bool = False,
    conf_level: Any = 0.95,
    tol_root: float = 1e-4,
    digits_rank: float = math.inf,
    *,
    formula: Any = None,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
) -> HTest:
    """R's `wilcox.test`: the signed rank test of one sample or of pairs, or the rank sum test.

    >>> show(wilcox_test(c(1.1, 2.2, 3.3), c(4, 5, 6, 7)).p_value)
    [1] 0.05714286
    """
    frame = formula_frame(x, y, formula, data, subset, na_action)
    samples, side = one_or_two_samples(x, y, frame, paired), as_alternative(alternative)
    null = single_number(mu, "'mu' must be a single number", -1e308, 1e308)
    test = _wilcoxon(samples, null, digits_rank)
    score = test.score(null)
    wanted = test.largest_size < _EXACT_BELOW if exact is None else exact
    obstacles = list(compress(("ties", "zeroes"), (score.has_ties, test.dropped_zeroes)))
    if is_exact := wanted and not obstacles:
        p = p_value(side, test.exact.at_most(score.value), test.exact.at_least(score.value))
        method = f"Wilcoxon {test.title} exact test"
    else:
        z = score.z(side, correct)
        p = p_value(side, normal_tail(-z), normal_tail(z))
        method = with_correction(f"Wilcoxon {test.title} test", correct)
    located = {}
    if conf_int:
        level = as_level(conf_level)
        location = (
            test.exact_location(side, level)
            if is_exact
            else test.approximate_location(side, level, correct, tol_root)
        )
        located["conf_int"] = interval(*location.limits, location.level)
        located["estimate"] = labelled({location.name or test.estimated: location.estimate})
    for obstacle in obstacles if wanted else ():
        for what in ("p-value", test.interval_words)[: 1 + conf_int]:
            warn(f"cannot compute exact {what} with {obstacle}")
    return HTest(
        statistic=labelled({test.symbol: score.value}),
        parameter=None,
        p_value=p,
        null_value=labelled({"location" if samples.y is None else "location shift": null}),
        alternative=side,
        method=method,
        data_name=samples.name,
        **located,
    )


def _wilcoxon(samples: Samples, null: float, digits: float) -> Wilcoxon:
    x, y = numbers(samples.x, "x"), None if samples.y is None else numbers(samples.y, "y")
    if samples.paired:
        if y is None:
            raise RValueError("'y' is missing for paired test")
        if len(x) != len(y):
            raise RValueError("'x' and 'y' must have the same length")
        x, y = x - y, None
    if not len(x := without_missing(x)):
        raise RValueError("not enough (non-missing) 'x' observations")
    if y is None:
        return SignedRank(x, null, digits)
    if not len(y := without_missing(y)):
        raise RValueError("not enough 'y' observations")
    return RankSum(x, y, digits)


@r_function("kruskal.test", **TAKES_FORMULA)
def kruskal_test(
    x: Any = ...,
    g: Any = None,
    *,
    formula: Any = None,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
) -> HTest:
    """R's `kruskal.test`: of values and their groups, a list of samples or `"y ~ group"`.

    >>> show(kruskal_test("weight ~ group", data("PlantGrowth")).p_value)
    [1] 0.01842376
    """
    samples, name = several_samples(x, g, formula_frame(x, g, formula, data, subset, na_action))
    sizes = sample_sizes(samples)
    ranked, n = mid_ranks(np.concatenate(samples)), int(sizes.sum())
    sums = np.add.reduceat(ranked.ranks, np.cumsum(sizes) - sizes)
    statistic = 12 * sum_of(sums**2 / sizes) / (n * (n + 1)) - 3 * (n + 1)
    statistic = np.divide(statistic, 1 - ranked.tie_term / (n**3 - n))
    return HTest(
        statistic=labelled({"Kruskal-Wallis chi-squared": statistic}),
        parameter=labelled({"df": len(samples) - 1}, "integer"),
        p_value=float(chisq_tail(statistic, len(samples) - 1)),
        method="Kruskal-Wallis rank sum test",
        data_name=name,
    )


@r_function("friedman.test")
def friedman_test(y: Any, groups: Any = None, blocks: Any = None) -> HTest:
    """R's `friedman.test`, of a matrix with a row for each block, or of values with their labels.

    >>> friedman_test(rbind(c(1, 2, 3), c(1, 3, 2))).statistic
    Friedman chi-squared
                       3
    """
    if groups is None and blocks is None:
        table, name = as_doubles(y, "y"), data_name("y")
    else:
        table, name = _block_table(y, groups, blocks), "{}, {} and {}"
        name = name.format(*data_names("y", "groups", "blocks"))
    if table.ndim != 2:
        raise RValueError("'y' must be a matrix, or come with 'groups' and 'blocks'")
    rows, k = [mid_ranks(row) for row in table if not np.isnan(row).any()], table.shape[1]
    n, ties = len(rows), sum(row.tie_term for row in rows)
    excess = sum((row.ranks for row in rows), np.zeros(k)) - n * (k + 1) / 2
    statistic = np.divide(12 * sum_of(excess**2), n * k * (k + 1) - np.divide(ties, k - 1))
    return HTest(
        statistic=labelled({"Friedman chi-squared": statistic}),
        parameter=labelled({"df": k - 1}),
        p_value=float(chisq_tail(statistic, k - 1)),
        method="Friedman rank sum test",
        data_name=name,
    )


def _block_table(y: Any, groups: Any, blocks: Any) -> np.ndarray:
    values, across, down = as_doubles(as_vector(y), "y"), group_factor(groups), group_factor(blocks)
    if not len(values) == len(across) == len(down):
        raise RValueError("'y', 'groups' and 'blocks' must have the same length")
    if across.has_missing() or down.has_missing():
        raise RValueError("NA's are not allowed in 'groups' or 'blocks'")
    cells = down.codes * len(across.levels) + across.codes
    if not len(np.unique(cells)) == len(cells) == len(down.levels) * len(across.levels):
        raise RValueError("not an unreplicated complete block design")
    return values[np.argsort(cells)].reshape(len(down.levels), -1)
