"""Least squares at any size, under one rank rule.

A small problem goes straight to `qr`, and equals R's result to the last bit. A large one is first
reduced, block by block, to a triangle with the same cross-products, which then goes to `qr`.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from rlike.errors import RValueError
from rlike.numerics.qr import (
    QR,
    TOLERANCE,
    back_substitute,
    factorise_with,
    inverse_from_triangle,
    invert_triangle,
)

_EXACT_WORK = 2000 * 52**2  # rows x columns squared: 2,000 rows of 50 columns, with room to spare
_BLOCK_CELLS = 125_000  # about a megabyte, to stay in cache

# Writes some rows of [X y] into a column-major array.
RowWriter = Callable[[np.ndarray, slice], None]


class Solution(NamedTuple):
    """`coefficients` has a column for each response, and NaN for aliased columns.

    `r` is the triangular factor's first `rank` rows, in the order of `pivot`, and `effects` the
    first `rank` rows of Q'y. Only a small problem keeps `qr` and has `residuals`.
    """

    coefficients: np.ndarray
    r: np.ndarray
    pivot: np.ndarray
    rank: int
    effects: np.ndarray
    qr: QR | None
    residuals: np.ndarray | None

    @property
    def kept(self) -> np.ndarray:
        """The columns that are not aliased."""
        return self.pivot[: self.rank]

    def inverse_r(self) -> np.ndarray:
        """The inverse of the triangular factor of the kept columns."""
        return invert_triangle(self.r[:, : self.rank])

    def unscaled_covariance(self) -> np.ndarray:
        """The inverse of X'X for the kept columns."""
        return inverse_from_triangle(self.r[:, : self.rank])


def is_small(rows: int, columns: int) -> bool:
    """Whether a problem is solved in R's own order of operations."""
    return rows * max(columns, 10) ** 2 <= _EXACT_WORK or rows <= 2 * columns <= 600


def row_blocks(rows: int, columns: int) -> Iterator[slice]:
    """Runs of rows that fit the cache."""
    size = max(_BLOCK_CELLS // max(columns, 1), 8 * columns)
    return (slice(start, min(start + size, rows)) for start in range(0, rows, size))


def reduced(write: RowWriter, rows: int, columns: int) -> np.ndarray:
    """The matrix itself if it is small, and otherwise its triangular factor."""
    if is_small(rows, columns):
        whole = np.empty((rows, columns), order="F")
        write(whole, slice(0, rows))
        return whole
    from scipy.linalg.lapack import dgeqrt

    triangle = np.zeros((columns, columns))
    stack = np.empty((0, columns), order="F")
    for block in row_blocks(rows, columns):
        if len(stack) != columns + block.stop - block.start:
            stack = np.empty((columns + block.stop - block.start, columns), order="F")
        stack[:columns] = triangle
        write(stack[columns:], block)
        panel = min(max(columns // 8, 4), 32, columns)
        triangle = np.triu(dgeqrt(panel, stack, overwrite_a=True)[0][:columns])
    return triangle


def solve_rows(
    write: RowWriter, rows: int, width: int, responses: int = 1, tolerance: float = TOLERANCE
) -> Solution:
    """Fit the last `responses` columns of [X y] on its first `width`, never holding a large X."""
    matrix = reduced(write, rows, width + responses)
    if not np.isfinite(matrix).all():
        culprit = "y" if np.isfinite(matrix[:, :width]).all() else "x"
        raise RValueError(f"NA/NaN/Inf in '{culprit}'")
    qr, effects = factorise_with(matrix, width, tolerance)
    coefficients = np.full((width, responses), np.nan)
    coefficients[qr.pivot[: qr.rank]] = back_substitute(qr.compact, effects[: qr.rank])
    whole = (qr, qr.residuals(effects)) if is_small(rows, width + responses) else (None, None)
    return Solution(coefficients, qr.r, qr.pivot, qr.rank, effects[: qr.rank], *whole)


def solve(
    x: np.ndarray,
    y: np.ndarray,
    root_weights: np.ndarray | None = None,
    tolerance: float = TOLERANCE,
) -> Solution:
    """Least squares of a vector on a matrix, each row scaled by the root of its weight."""

    def write(out: np.ndarray, rows: slice) -> None:
        out[:, :-1], out[:, -1] = x[rows], y[rows]
        if root_weights is not None:
            out *= root_weights[rows, None]

    return solve_rows(write, len(x), x.shape[1], 1, tolerance)
