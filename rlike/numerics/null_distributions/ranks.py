"""Mid-ranks, and the exact null distributions of rank statistics without ties."""

import math
import sys
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rlike.errors import LimitError
from rlike.numerics.normal import polynomial
from rlike.numerics.tails import normal_tail

MAX_SIGNED_RANKS = 1000
MAX_RANK_SUM_WORK = 30_000_000  # the product of the two sizes and the smaller one
MAX_KENDALL_PAIRS = 170
_MAX_ENUMERATED_SPEARMAN = 9


class Ranked(NamedTuple):
    """Ranks from 1, where equal values share their mean rank, and the size of each such group."""

    ranks: np.ndarray
    groups: np.ndarray

    @property
    def has_ties(self) -> bool:
        """Whether any two values are equal."""
        return len(self.groups) < len(self.ranks)

    @property
    def tie_term(self) -> float:
        """The sum of t^3 - t over the groups, by which ties shrink a variance."""
        return float((self.groups**3 - self.groups).sum())


def mid_ranks(values: np.ndarray) -> Ranked:
    """Rank values of which none is missing."""
    _, group, sizes = np.unique(values, return_inverse=True, return_counts=True)
    return Ranked((np.cumsum(sizes) - (sizes - 1) / 2)[group], sizes.astype(float))


class SymmetricCount(NamedTuple):
    """A statistic on 0, 1, ..., symmetric about its middle, by its cumulative chances."""

    cumulative: np.ndarray

    def at_most(self, count: float) -> float:
        """P(X <= count), from the nearer end."""
        count, largest = math.floor(count), len(self.cumulative) - 1
        if count > largest / 2:
            return 1 - self.at_most(largest - count - 1)
        return float(self.cumulative[count]) if count >= 0 else 0.0

    def at_least(self, count: float) -> float:
        """P(X >= count)."""
        return self.at_most(len(self.cumulative) - 1 - count)

    def quantile(self, p: float) -> int:
        """The least count whose cumulative chance reaches p."""
        return int(self.cumulative[:-1].searchsorted(p - 10 * sys.float_info.epsilon))


def _refuse(what: str) -> LimitError:
    return LimitError(f"an exact p-value takes {what}; use exact=False")


@lru_cache(maxsize=16)
def signed_rank(n: int) -> SymmetricCount:
    """The sum of a random subset of 1..n."""
    if n > MAX_SIGNED_RANKS:
        raise _refuse(f"at most {MAX_SIGNED_RANKS} observations")
    ways = np.zeros(n * (n + 1) // 2 + 1)
    ways[0] = 1
    for rank in range(1, n + 1):
        reach = rank * (rank + 1) // 2 + 1
        ways[rank:reach] += ways[: reach - rank].copy()
    # This rounding of 2^-n is why R prints 0.015625 as 0.01563.
    return SymmetricCount(np.cumsum(ways * math.exp(-n * math.log(2))))


@lru_cache(maxsize=16)
def rank_sum(m: int, n: int) -> SymmetricCount:
    """Mann and Whitney's U. Its counts are the Gaussian binomial coefficients, kept exact."""
    m, n = min(m, n), max(m, n)
    if m * m * n > MAX_RANK_SUM_WORK:
        raise _refuse(f"sizes m <= n with m * m * n at most {MAX_RANK_SUM_WORK:,}")
    total = math.comb(m + n, m)
    ways = np.ones(1, np.int64 if total < 2**62 else object)
    for i in range(1, m + 1):  # multiply by 1 - q^(n + i), then divide by 1 - q^i
        product = np.zeros(i * (n + 1), ways.dtype)
        product[: len(ways)] = ways
        product[n + i :] -= ways[: len(product) - n - i]
        ways = product.reshape(-1, i).cumsum(axis=0).ravel()[: i * n + 1]
    return SymmetricCount(np.cumsum((ways / total).astype(float)))


@lru_cache(maxsize=16)
def kendall_cumulative(n: int) -> np.ndarray:
    """P(at most k of the pairs are concordant), for each k from -1."""
    if n > MAX_KENDALL_PAIRS:
        raise _refuse(f"at most {MAX_KENDALL_PAIRS} observations")
    ways = np.ones(1)
    for size in range(2, n + 1):
        fewer, ways = ways, np.zeros(len(ways) + size - 1)
        for shift in range(size):
            ways[shift : shift + len(fewer)] += fewer
    return np.append(0, np.cumsum(ways) / math.prod(map(float, range(1, n + 1))))


@lru_cache
def _spearman_counts(n: int) -> np.ndarray:
    """How many orders give each sum of squared rank differences, built up by the ranks used."""
    largest = n * (n * n - 1) // 3
    ways = np.zeros((1 << n, largest + 1), np.int64)
    ways[0, 0] = 1
    for used in range(1 << n):
        for rank in range(n):
            if not used >> rank & 1:
                square = (rank - used.bit_count()) ** 2
                ways[used | 1 << rank, square:] += ways[used, : largest + 1 - square]
    return ways[-1]


def spearman_tail(s: int, n: int, upper: bool) -> float:
    """P(S >= s), or else P(S < s). Best and Roberts (1975), AS 89: an Edgeworth series past 9."""
    if not 0 < s <= n * (n * n - 1) // 3:
        return float((s <= 0) == upper)
    if n <= _MAX_ENUMERATED_SPEARMAN:
        ways = _spearman_counts(n)
        return int((ways[s:] if upper else ways[:s]).sum()) / math.factorial(n)
    b = 1 / n
    x = (6 * (s - 1) * b / (n * n - 1) - 1) * math.sqrt(n - 1)
    series = (
        -0.00046 * b * b,
        0.0131 * b * b,
        b * (0.0072 - 0.0831 * b),
        -b * (0.0879 + 0.0151 * b),
        b * (0.1033 + 0.3932 * b) - 0.0758,
        0.2274 + b * (0.2531 + 0.1745 * b),
    )
    correction = x * b * polynomial(series, x * x) * math.exp(-x * x / 2)
    tail = normal_tail(x) + correction if upper else normal_tail(-x) - correction
    return min(max(float(tail), 0.0), 1.0)
