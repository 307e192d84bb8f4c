"""Several comparisons at once: `p.adjust` and the pairwise tests."""

from dataclasses import dataclass
from types import EllipsisType
from typing import Any

import numpy as np

from rlike.base.language.scope import CONSTANTS
from rlike.base.protocol import render
from rlike.base.registry import match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number, as_vector, like_inputs
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA
from rlike.base.values.storage import without_missing
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RValueError
from rlike.formatting.pvalues import format_p_values
from rlike.numerics.summation import LONG, sum_of
from rlike.numerics.tails import special, t_tail
from rlike.settings import settings
from rlike.stats.classical.inference import as_alternative
from rlike.stats.classical.means import estimate_means, group_summaries
from rlike.stats.classical.rank_tests import wilcox_test
from rlike.stats.classical.samples import data_name, group_factor, numbers, split

EXPORTS = ("p_adjust_methods",)

MAX_HOMMEL = 100_000  # its time is quadratic
_METHODS = ("holm", "hochberg", "hommel", "bonferroni", "BH", "BY", "fdr", "none")
p_adjust_methods = CONSTANTS["p.adjust.methods"] = Vector(_METHODS, "character")


@r_function("p.adjust")
def p_adjust(p: Any, method: str = "holm", n: Any = ...) -> Any:
    """R's `p.adjust`, for `n` comparisons: by default, as many as there are known p-values.

    >>> p_adjust(c(0.01, 0.02, 0.04), "BH")
    [1] 0.03 0.03 0.04
    """
    values, method = numbers(p, "p"), match_arg(method, _METHODS, "method")
    adjusted = adjusted_p_values(values, method, None if n is ... else as_number(n, "n"))
    return like_inputs(Vector(adjusted, "double", as_vector(p).labels), p)


def adjusted_p_values(p: np.ndarray, method: str, n: float | None = None) -> np.ndarray:
    """Missing p-values stay as they are."""
    order = np.argsort(p)[: np.count_nonzero(~np.isnan(p))]
    n = len(order) if n is None else n
    if not n >= len(order):
        raise RValueError("n >= lp is not TRUE")
    result = p.copy()
    if n > 1 and method != "none":
        result[order] = np.minimum(_adjust_sorted(p[order], method, n), 1)
    return result


def _adjust_sorted(p: np.ndarray, method: str, n: float) -> np.ndarray:
    rank = np.arange(1, len(p) + 1)
    if method == "bonferroni":
        return n * p
    if method == "holm":
        return np.maximum.accumulate((n + 1 - rank) * p)
    if method == "hommel":
        if n > MAX_HOMMEL:
            raise LimitError(f'"hommel" takes at most {MAX_HOMMEL:,} comparisons; use "hochberg"')
        return _hommel(np.append(p, np.ones(int(n) - len(p))))[: len(p)]
    harmonic = _harmonic(n) if method == "BY" else 1
    factors = n + 1 - rank if method == "hochberg" else harmonic * n / rank
    return np.minimum.accumulate((factors * p)[::-1])[::-1]


def _harmonic(n: float) -> float:
    """1 + 1/2 + ... + 1/n. A short sum has R's last bit, which can decide a printed digit."""
    if n <= LONG:
        return sum_of(1 / np.arange(1, int(n) + 1))
    return special().digamma(n + 1) + np.euler_gamma


def _hommel(p: np.ndarray) -> np.ndarray:
    """The largest Simes p-value of any set that holds each hypothesis. Wright (1992)."""
    result = p.copy()
    for size in range(2, len(p) + 1):
        simes = (size * p[1 - size :] / np.arange(2, size + 1)).min()
        with_each = np.minimum(size * np.minimum(p, p[-size]), simes)
        np.maximum(result, with_each, out=result)
    return result


@dataclass(eq=False, repr=False)
class PairwiseTests(Record):
    """R's `pairwise.htest`. `p_value` is the lower triangle of a table of the groups."""

    r_class = ("pairwise.htest",)
    r_fields = ("method", "data.name", "p.value", "p.adjust.method")

    method: str
    data_name: str
    p_value: Array
    p_adjust_method: str


@render.register(PairwiseTests)
def _pairwise_lines(x: PairwiseTests, digits: int | None = None) -> list[str]:
    digits = max(1, settings.digits - 5) if digits is None else digits
    texts = np.array(format_p_values(x.p_value.flat.tolist(), digits, na="-"), object)
    table = x.p_value.with_values(texts.reshape(x.p_value.shape, order="F"), "character")
    return [
        *("", f"\tPairwise comparisons using {x.method} ", "", f"data:  {x.data_name} ", ""),
        *render(table, quote=False),
        *("", f"P value adjustment method: {x.p_adjust_method} "),
    ]


@r_function("pairwise.t.test")
def pairwise_t_test(
    x: Any,
    g: Any,
    p_adjust_method: str = "holm",
    pool_sd: bool | EllipsisType = ...,
    paired: bool = False,
    alternative: str = "two.sided",
    *,
    var_equal: bool = False,
) -> PairwiseTests:
    """R's `pairwise.t.test`: each pair of groups, with adjusted p-values.

    >>> plants = data("PlantGrowth")
    >>> pairwise_t_test(plants["weight"], plants["group"]).p_value
              ctrl       trt1
    trt1 0.1943879         NA
    trt2 0.1753634 0.01337771
    """
    pooled = not paired if pool_sd is ... else bool(pool_sd)
    if paired and pooled:
        raise RValueError("pooling of SD is incompatible with paired tests")
    method, side = (
        match_arg(p_adjust_method, _METHODS, "p.adjust.method"),
        as_alternative(alternative),
    )
    groups = group_factor(g)
    samples = split(numbers(x, "x"), groups)
    if not samples:
        raise RValueError("there are no groups to compare")
    later, earlier = np.tril_indices(len(samples), -1)
    if pooled:
        sizes, means, variances = group_summaries([without_missing(sample) for sample in samples])
        df: Any = (sizes - 1).sum()
        sd = np.sqrt(sum_of((variances * (sizes - 1))[sizes > 1]) / df)
        t = (means[later] - means[earlier]) / (sd * np.sqrt(1 / sizes[later] + 1 / sizes[earlier]))
    else:
        pairs = [
            estimate_means(samples[i], samples[j], paired, var_equal)
            for i, j in zip(later, earlier)
        ]
        t, df = np.array([(pair.value / pair.stderr, pair.df) for pair in pairs]).reshape(-1, 2).T
    p = 2 * t_tail(abs(t), df) if side == "two.sided" else t_tail(-t if side == "less" else t, df)
    title = "paired t tests" if paired else f"t tests with {'' if pooled else 'non-'}pooled SD"
    return _pairwise(title, groups.levels, p, method)


def _pairwise(title: str, levels: tuple[Any, ...], p: np.ndarray, method: str) -> PairwiseTests:
    """`p` has the lower triangle, row by row."""
    table = np.full((len(levels) - 1,) * 2, NA)
    table[np.tril_indices(len(table))] = adjusted_p_values(p, method)
    p_values = Array(table, "double", (levels[1:], levels[:-1]))
    return PairwiseTests(title, data_name("x", "g"), p_values, method)


@r_function("pairwise.wilcox.test")
def pairwise_wilcox_test(
    x: Any, g: Any, p_adjust_method: str = "holm", paired: bool = False, **options: Any
) -> PairwiseTests:
    """R's `pairwise.wilcox.test`. Other arguments go to `wilcox_test`.

    >>> pairwise_wilcox_test(seq(1, 8), rep(c("a", "b"), each=4)).p_value
               a
    b 0.02857143
    """
    method, groups = match_arg(p_adjust_method, _METHODS, "p.adjust.method"), group_factor(g)
    samples = split(numbers(x, "x"), groups)
    if len(samples) < 2:
        raise RValueError("all observations are in the same group")
    tests = [
        wilcox_test(samples[i], samples[j], paired=paired, **options)
        for i, j in zip(*np.tril_indices(len(samples), -1))
    ]
    p = np.array([test.p_value for test in tests])
    return _pairwise(tests[0].method, groups.levels, p, method)
