"""Random two-way tables with given margins. Patefield (1981), AS 159."""

from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from math import exp, lgamma

from rlike.numerics.random.stream import stream


def random_table(row_totals: Sequence[int], column_totals: Sequence[int]) -> list[list[int]]:
    """Each cell in turn is hypergeometric, given the cells before it."""
    rows, left_in_column = [], list(column_totals)
    for left_in_row in row_totals[:-1]:
        row, left = [], sum(left_in_column)
        for column in left_in_column[:-1]:
            row.append(_cell(left_in_row, column, left) if left else 0)
            left_in_row, left = left_in_row - row[-1], left - column
        rows.append([*row, left_in_row])
        left_in_column = [total - cell for total, cell in zip(left_in_column, rows[-1])]
    return [*rows, left_in_column]


def _cell(row: int, column: int, total: int) -> int:
    """By inversion, looking outwards from the expected count: above it, then below, in turn."""
    start, rest = int(row * (column / total) + 0.5), total - row - column
    margins, cells = (
        (row, column, total - row, total - column),
        (start, row - start, column - start, rest + start, total),
    )
    at_start = exp(sum(lgamma(x + 1) for x in margins) - sum(lgamma(x + 1) for x in cells))

    def above() -> Iterator[tuple[int, float]]:
        chance = at_start
        for count in range(start, min(row, column)):
            chance *= (column - count) * (row - count) / ((count + 1) * (rest + count + 1))
            yield count + 1, chance

    def below() -> Iterator[tuple[int, float]]:
        chance = at_start
        for count in range(start, max(0, -rest), -1):
            chance *= count * (rest + count) / ((column - count + 1) * (row - count + 1))
            yield count - 1, chance

    target = stream.uniform()
    while at_start < target:
        reached = at_start
        for count, chance in filter(None, chain.from_iterable(zip_longest(above(), below()))):
            reached += chance
            if reached >= target:
                return count
        target = reached * stream.uniform()
    return start
