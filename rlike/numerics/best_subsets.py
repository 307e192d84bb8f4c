"""The best subsets of each size (Miller 2002, "Subset Selection in Regression", chapter 3).

Each search takes the triangular factor of [X y], less the columns that are always in.
"""

import bisect
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rlike.numerics.subsets import triangle

Subset = tuple[int, ...]
_BATCH = 64


class Leaders:
    """For each size up to `largest`, the `count` subsets with the least sums of squares so far."""

    def __init__(self, largest: int, count: int) -> None:
        self.count = count
        self.ranked: list[list[tuple[float, Subset]]] = [[] for _ in range(largest + 1)]

    def bound(self, size: int) -> float:
        """What a subset of this size has to beat."""
        if size >= len(self.ranked):
            return -math.inf
        return self.ranked[size][-1][0] if len(self.ranked[size]) == self.count else math.inf

    def offer(self, rss: float, columns: list[int]) -> None:
        """Keep a subset if it is among the best."""
        if rss < self.bound(len(columns)):
            ranked, subset = self.ranked[len(columns)], tuple(sorted(columns))
            if all(subset != other for _, other in ranked):
                bisect.insort(ranked, (rss, subset))
                del ranked[self.count :]

    def offer_each(self, rss: np.ndarray, inside: list[int], others: list[int]) -> None:
        """Offer `inside` with each of the other columns."""
        for value, column in zip(rss.tolist(), others):
            self.offer(value, [*inside, column])

    def offer_prefixes(self, r: np.ndarray, order: list[int]) -> None:
        """Offer each leading run of the columns whose factor is `r`."""
        for size, rss in enumerate(_prefix_squares(r).tolist(), 1):
            self.offer(rss, order[:size])

    def bounds(self, sizes: np.ndarray) -> np.ndarray:
        """`bound` for many sizes."""
        return np.array([self.bound(size) for size in range(sizes.max() + 1)])[sizes]


def _additions(r: np.ndarray, inside: list[int], others: list[int]) -> tuple[float, np.ndarray]:
    """The sum of squares on some columns, and what adding each of the others takes off it."""
    factor = triangle(r[:, [*inside, *others, -1]])[len(inside) :, len(inside) :]
    columns, errors = factor[:, :-1], factor[:, -1]
    return errors @ errors, (errors @ columns) ** 2 / (columns * columns).sum(axis=0)


def forward(r: np.ndarray, leaders: Leaders) -> None:
    """Add the best column at each step."""
    inside: list[int] = []
    others = list(range(len(r) - 1))
    for _ in leaders.ranked[1:]:
        rss, gains = _additions(r, inside, others)
        leaders.offer_each(rss - gains, inside, others)
        inside.append(others.pop(gains.argmax()))


def replacement(r: np.ndarray, leaders: Leaders) -> None:
    """At each size, make the best swap of a column inside for one outside, until none helps.

    As in leaps, a subset is offered only when a swap finds it, or else by the given order.
    """
    inside: list[int] = []
    outside = list(range(len(r) - 1))
    leaders.offer_prefixes(r, outside)
    for _ in leaders.ranked[1:]:
        inside.append(outside.pop(0))
        while swaps := _swaps(r, inside, outside, leaders):
            _, leaving, entering = max(swaps)
            inside = [entering, *(j for j in inside if j != leaving)]
            outside = [leaving, *(j for j in outside if j != entering)]


def _swaps(
    r: np.ndarray, inside: list[int], outside: list[int], leaders: Leaders
) -> list[tuple[float, int, int]]:
    """For each column that has a better one outside: that one's gain, and the two columns."""
    swaps = []
    for leaving in inside:
        staying, others = [j for j in inside if j != leaving], [leaving, *outside]
        rss, gains = _additions(r, staying, others)
        if best := int(gains.argmax()):
            leaders.offer_each(rss - gains, staying, others)
            swaps.append((gains[best], leaving, others[best]))
    return swaps


def _without_each(r: np.ndarray) -> np.ndarray:
    """The sum of squares after dropping each column, for one factor or a stack of them."""
    inverse = np.linalg.inv(r[..., :-1, :-1])
    estimates = (inverse @ r[..., :-1, -1:])[..., 0]
    return r[..., -1:, -1] ** 2 + estimates**2 / (inverse * inverse).sum(axis=-1)


def _prefix_squares(r: np.ndarray) -> np.ndarray:
    """The sum of squares on the first column, on the first two, and so on."""
    return np.cumsum(r[..., :0:-1, -1] ** 2, axis=-1)[..., ::-1]


def backward(r: np.ndarray, leaders: Leaders) -> None:
    """Drop the least useful column at each step."""
    order = list(range(len(r) - 1))
    while order:
        factor = triangle(r[:, [*order, -1]])
        if leaders.count > 1:  # leaps then looks beyond the nested models
            leaders.offer_prefixes(factor, order)
        leaders.offer(factor[-1, -1] ** 2, order)
        del order[_without_each(factor).argmin()]


class _Branch(NamedTuple):
    """The subsets that hold all of `fixed` and some of `free`. `matrix` is [X y] for the latter."""

    matrix: np.ndarray
    free: list[int]
    fixed: list[int]


def _explored(branches: list[_Branch], leaders: Leaders) -> Iterator[_Branch]:
    """Offer the prefixes of branches of one width, and give their twigs that may hold a leader.

    Columns go in order of importance, so that the twigs with most subsets have the worst bounds.
    """
    factors = triangle(np.stack([branch.matrix for branch in branches]))
    lacking, width = _without_each(factors), len(branches[0].free)
    ranks = np.argsort(-lacking)
    factors[..., :-1] = np.take_along_axis(factors, ranks[:, None], axis=2)
    factors = triangle(factors)
    orders = np.take_along_axis(np.array([branch.free for branch in branches]), ranks, 1).tolist()
    sizes = np.add.outer([len(branch.fixed) for branch in branches], np.arange(width) + 1)
    rss = _prefix_squares(factors)
    for b, i in np.argwhere(rss < leaders.bounds(sizes)).tolist():
        leaders.offer(rss[b, i], branches[b].fixed + orders[b][: i + 1])
    # Twig i keeps the first i columns and drops the next, which bounds all its subsets from below.
    to_beat = np.maximum.accumulate(leaders.bounds(sizes)[:, -2::-1], axis=1)[:, ::-1]
    for b, i in np.argwhere(np.take_along_axis(lacking, ranks, 1)[:, :-1] < to_beat).tolist():
        yield _Branch(
            factors[b, i:, i + 1 :], orders[b][i + 1 :], branches[b].fixed + orders[b][:i]
        )


def exhaustive(r: np.ndarray, leaders: Leaders) -> None:
    """Branch and bound on the tree of dropped columns (Hofmann, Gatu and Kontoghiorghes 2007).

    Branches wait by width, to be explored in batches. Narrow batches go first, to bound memory.
    """
    waiting = {len(r) - 1: [_Branch(r, list(range(len(r) - 1)), [])]} if len(r) > 1 else {}
    while waiting:
        ready = [width for width, branches in waiting.items() if len(branches) >= _BATCH]
        for twig in _explored(waiting.pop(min(ready, default=max(waiting))), leaders):
            waiting.setdefault(len(twig.free), []).append(twig)
