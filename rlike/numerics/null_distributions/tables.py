"""The exact test of independence in a table of any size, with both margins fixed."""

import math
from collections import defaultdict
from typing import Any

import numpy as np

from rlike.errors import LimitError
from rlike.numerics.tails import special

MAX_CELLS = 100_000_000  # worked through, which takes a few seconds
_MAX_HELD = 10_000_000
_CELLS_A_CALL, _CELLS_A_STEP = 2_000, 25  # what a round of NumPy calls costs, and one of a loop
_EQUALLY_LIKELY = 1e-7

Margin = tuple[int, ...]
# A table's cost is the sum of its log factorials. These are costs so far, and the ways to each.
Paths = tuple[np.ndarray, np.ndarray]


class _Network:
    """Tables built column by column, as in Mehta and Patel (1983)."""

    def __init__(self, count: int) -> None:
        self.cells = 0
        self.spend(count)
        self.log_factorials = special().gammaln(np.arange(count + 1) + 1.0)

    def spend(self, cells: int) -> None:
        self.cells += cells + _CELLS_A_CALL
        if self.cells > MAX_CELLS or cells > _MAX_HELD:
            raise LimitError("this table is too large for an exact test; use chisq_test")

    def cost(self, counts: Any) -> Any:
        return self.log_factorials[np.asarray(counts)].sum(axis=0)

    def columns(self, total: int, room: Margin) -> np.ndarray:
        """Every column with this total that fits into what is left of the rows, side by side."""
        cells: list[np.ndarray] = []
        left = np.array([total])
        for row, free in enumerate(room[:-1]):
            least = np.maximum(left - sum(room[row + 1 :]), 0)
            choices = np.minimum(left, free) - least + 1
            self.spend(int(choices.sum()) * (row + 1))
            offsets = (np.cumsum(choices) - choices - least).repeat(choices)
            cells = [*(cell.repeat(choices) for cell in cells), np.arange(len(offsets)) - offsets]
            left = left.repeat(choices) - cells[-1]
        return np.array([*cells, left])

    def extended(self, paths: dict[Margin, Paths], total: int) -> dict[Margin, Paths]:
        """After one more column. Paths with the same room and the same cost go on as one."""
        arrivals = defaultdict(list)
        for room, (costs, ways) in paths.items():
            columns = self.columns(total, room)
            self.spend(columns.shape[1] * (len(costs) + _CELLS_A_STEP) * 4)
            rooms = np.sort(np.array(room) - columns.T).tolist()
            for left, added in zip(rooms, self.cost(columns).tolist()):
                arrivals[tuple(left)].append((costs + added, ways))
        return {room: _merged(parts) for room, parts in arrivals.items()}

    def chance(self, room: Margin, paths: Paths, total: int, least: float, scale: float) -> float:
        """That of the tables which two last columns bring to a cost of at least `least`."""
        costs, ways = paths
        columns = self.columns(total, room)
        added = self.cost(columns) + self.cost(np.array(room)[:, None] - columns)
        from_each = np.append(np.cumsum((ways * np.exp(costs[0] - costs))[::-1])[::-1], 0)
        return from_each[costs.searchsorted(least - added)] @ np.exp(scale - costs[0] - added)


def _merged(parts: list[Paths]) -> Paths:
    costs, ways = map(np.concatenate, zip(*parts))
    _, firsts, groups = np.unique(costs.round(9), return_index=True, return_inverse=True)
    return costs[firsts], np.bincount(groups, ways)


def exact_p_value(table: np.ndarray) -> float:
    """The chance of a table that is no more likely than this one."""
    table = table.astype(int) if len(table) <= table.shape[1] else table.T.astype(int)
    rows, totals = tuple(sorted(table.sum(axis=1).tolist())), sorted(table.sum(axis=0).tolist())
    network = _Network(sum(rows))
    paths = {rows: (np.zeros(1), np.ones(1))}
    for total in totals[:-2]:
        paths = network.extended(paths, total)
    least = network.cost(table.ravel()) - _EQUALLY_LIKELY
    scale = network.cost([*rows, *totals]) - network.cost([sum(rows)])
    return math.fsum(network.chance(*ends, totals[-2], least, scale) for ends in paths.items())
