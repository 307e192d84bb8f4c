"""The classical tests' warnings, errors and limits. Their results are in golden/htest."""

import itertools

import numpy as np
import pytest

from rlike import *
from rlike.errors import LimitError

FRAME = {"y": [1.0, 2, 4, 8, 9, 13], "two": list("aaabbb"), "three": list("aabbcc")}


@pytest.mark.parametrize(
    ("test", "message"),
    [
        (lambda: wilcox_test([1, 2, 2], [3, 4]), "cannot compute exact p-value with ties"),
        (lambda: wilcox_test([0, 1, 2]), "cannot compute exact p-value with zeroes"),
        (lambda: wilcox_test([1, 2, 3], conf_int=True), "requested conf.level not achievable"),
        (lambda: cor_test([1, 2, 2], [1, 2, 3], method="kendall"), "exact p-value with ties"),
        (lambda: cor_test([1, 2, 2], [1, 2, 3], method="spearman"), "exact p-value with ties"),
        (lambda: ks_test([1, 1, 2], "pnorm"), "ties should not be present"),
        (lambda: chisq_test([1, 2, 3]), "approximation may be incorrect"),
        (lambda: prop_test(1, 4), "approximation may be incorrect"),
    ],
)
def test_warnings(test, message):
    with pytest.warns(RWarning, match=message):
        test()


@pytest.mark.parametrize(
    ("test", "message"),
    [
        (lambda: t_test([1, 1, 1]), "data are essentially constant"),
        (lambda: t_test([1, NA]), "not enough 'x' observations"),
        (lambda: t_test([1, 2], conf_level=2), "'conf.level' must be a single number"),
        (lambda: t_test("y ~ three", FRAME), "grouping factor must have exactly 2 levels"),
        (lambda: t_test("y ~ two", FRAME, paired=True), "cannot use 'paired' in formula method"),
        (lambda: t_test([1, 2], data=FRAME), "need a formula"),
        (lambda: cor_test("y ~ y", FRAME), 'write it as "~ u \\+ v"'),
        (lambda: shapiro_test([2, 2, 2]), "all 'x' values are identical"),
        (lambda: kruskal_test([1, 2], ["a", "a"]), "all observations are in the same group"),
        (lambda: chisq_test([5, 6], p=[0.2, 0.2]), "probabilities must sum to 1"),
        (lambda: prop_test(21, 20), "must not be greater than those of 'n'"),
        (lambda: binom_test(2.5, 10), "'x' must be nonnegative and integer"),
    ],
)
def test_errors(test, message):
    with pytest.raises(RError, match=message):
        test()


MANY = np.arange(1.0, 30_001)


@pytest.mark.parametrize(
    "test",
    [
        lambda: wilcox_test(MANY, exact=True),
        lambda: wilcox_test(MANY, MANY + 0.5, exact=True),
        lambda: cor_test(MANY, MANY, method="kendall", exact=True),
        lambda: ks_test(MANY, "pnorm", exact=True),
        lambda: ks_test(MANY, MANY + 0.5, exact=True),
        lambda: fisher_test(np.full((2, 2), 1e8)),
        lambda: p_adjust([0.1, 0.2], "hommel", n=1e9),
    ],
)
def test_exact_tests_of_huge_samples_are_refused(test):
    with pytest.raises(LimitError):
        test()


def test_exact_two_sample_tests_count_every_split():
    pooled = [1.5, 2, 3, 4.5, 6, 7, 9]
    splits = [(list(x), sorted(set(pooled) - set(x))) for x in itertools.combinations(pooled, 3)]
    for test in (wilcox_test, ks_test):
        results = [test(x, y, alternative="greater") for x, y in splits]
        statistics = np.array([result.statistic.item() for result in results])
        for result, seen in zip(results, statistics):
            assert result.p_value == pytest.approx(np.mean(statistics >= seen - 1e-9))


def test_pairs_stay_paired_in_a_subset():
    frame = {"a": [1.0, 5, 9, 20], "b": [2.0, 3, 4, 0]}
    in_subset = t_test("Pair(a, b) ~ 1", frame, subset="a < 10")
    assert in_subset.p_value == t_test([1, 5, 9], [2, 3, 4], paired=True).p_value


def test_a_power_out_of_reach_warns():
    with pytest.warns(RWarning, match=r"No p2 in \[p1, 1\]"):
        assert power_prop_test(n=30, p1=0.9, power=0.8).p2 > 1
