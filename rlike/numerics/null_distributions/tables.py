"""The exact test of independence in a table of any size, with both margins fixed."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from rlike.errors import LimitError

MAX_STEPS = 1_000_000
_EQUALLY_LIKELY = 1e-7

Margin = tuple[int, ...]


def _columns(total: int, room: Margin) -> Iterator[Margin]:
    """Every column with this total that fits into what is left of the rows."""
    if len(room) == 1:
        yield (total,)
        return
    for first in range(max(0, total - sum(room[1:])), min(total, room[0]) + 1):
        for rest in _columns(total - first, room[1:]):
            yield (first, *rest)


def _log_factorials(counts: Margin) -> float:
    return sum(math.lgamma(count + 1) for count in counts)


def exact_p_value(table: np.ndarray) -> float:
    """The chance of a table that is no more likely than this one.

    Tables are built column by column, as in the network of Mehta and Patel (1983). Those that
    leave the same row totals, and are equally likely so far, go on as one.
    """
    table = table.astype(int) if len(table) <= table.shape[1] else table.T.astype(int)
    rows, totals = tuple(sorted(table.sum(axis=1).tolist())), sorted(table.sum(axis=0).tolist())
    scale = _log_factorials((*rows, *totals)) - math.lgamma(sum(rows) + 1)
    # Under each margin and rounded cost: the exact cost, and the number of ways to get there.
    paths: dict[Margin, dict[float, list[float]]] = {rows: {0.0: [0.0, 1.0]}}
    steps = 0
    for total in totals:
        extended: dict[Margin, dict[float, list[float]]] = defaultdict(dict)
        for room, costs in paths.items():
            for column in _columns(total, room):
                if (steps := steps + len(costs) + len(room)) > MAX_STEPS:
                    raise LimitError("this table is too large for an exact test; use chisq_test")
                left = extended[tuple(sorted(free - used for free, used in zip(room, column)))]
                added = _log_factorials(column)
                for cost, ways in costs.values():
                    left.setdefault(round(cost + added, 9), [cost + added, 0.0])[1] += ways
        paths = extended
    least = _log_factorials(tuple(table.ravel().tolist())) - _EQUALLY_LIKELY
    (costs,) = paths.values()
    return math.fsum(
        ways * math.exp(scale - cost) for cost, ways in costs.values() if cost >= least
    )
