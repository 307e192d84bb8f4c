"""The best subsets of each size (Miller 2002, "Subset Selection in Regression", chapter 3).

Each search takes the triangular factor of [X y], less the columns that are always in.
"""

import bisect
import math

import numpy as np

from rlike.numerics.subsets import triangle

Subset = tuple[int, ...]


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

    def offer_prefixes(self, r: np.ndarray, order: list[int], fixed: list[int]) -> None:
        """Offer `fixed` with each leading run of the columns whose factor is `r`."""
        rss = np.cumsum(r[::-1, -1] ** 2)[::-1].tolist()
        for size in range(1, min(len(order), len(self.ranked) - 1 - len(fixed)) + 1):
            self.offer(rss[size], fixed + order[:size])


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
    leaders.offer_prefixes(r, outside, [])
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
    inverse = np.linalg.inv(r[:-1, :-1])
    return r[-1, -1] ** 2 + (inverse @ r[:-1, -1]) ** 2 / (inverse * inverse).sum(axis=1)


def backward(r: np.ndarray, leaders: Leaders) -> None:
    """Drop the least useful column at each step."""
    order = list(range(len(r) - 1))
    while order:
        factor = triangle(r[:, [*order, -1]])
        if leaders.count > 1:  # leaps then looks beyond the nested models
            leaders.offer_prefixes(factor, order, [])
        leaders.offer(factor[-1, -1] ** 2, order)
        del order[_without_each(factor).argmin()]


def exhaustive(r: np.ndarray, leaders: Leaders) -> None:
    """Branch and bound on the tree of dropped columns (Hofmann, Gatu and Kontoghiorghes 2007)."""

    def visit(factor: np.ndarray, free: list[int], fixed: list[int]) -> None:
        bounds = _without_each(factor)
        ranks = np.argsort(-bounds).tolist()
        factor, free = triangle(factor[:, [*ranks, -1]]), [free[i] for i in ranks]
        leaders.offer_prefixes(factor, free, fixed)
        for i in reversed(range(len(free) - 1)):
            sizes = range(len(fixed) + i + 1, len(fixed) + len(free))
            if any(bounds[ranks[i]] < leaders.bound(size) for size in sizes):
                visit(triangle(factor[i:, i + 1 :]), free[i + 1 :], fixed + free[:i])

    visit(r, list(range(len(r) - 1)), [])
