"""Least squares at any size, under one rank rule.

A small problem goes straight to `qr`, and equals R's result to the last bit. A large one is first
reduced, block by block, to a triangle with the same cross-products, which then goes to `qr`.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from rlike.errors import RValueError
from rlike.numerics.products import matrix_product
from rlike.numerics.qr import (
    NOISY_ESTIMATE,
    QR,
    TOLERANCE,
    back_substitute,
    factorise_with,
    invert_triangle,
)

_EXACT_WORK = 2000 * 52**2  # rows x columns squared: 2,000 rows of 50 columns, with room to spare
_BLOCK_CELLS = 125_000  # about a megabyte, to stay in cache

_MAX_CONDITION = 1e4  # of the scaled cross-products, whose rounding errors it magnifies
_FAR = 0.4  # the share of a column's sum of squares that its mean must hold to be taken off

# Writes some rows of [X y] into a column-major array.
RowWriter = Callable[[np.ndarray, slice], None]


class Solution(NamedTuple):
    """`coefficients` has a column for each response, and NaN for aliased columns.

    `factors` is the QR of the matrix itself if `is_whole`, and otherwise of its triangle.
    `rotated` is Q'y for the same rows, and `effects` its first `rank` rows.
    """

    coefficients: np.ndarray
    factors: QR
    rotated: np.ndarray
    is_whole: bool

    @property
    def qr(self) -> QR | None:
        """The QR of the matrix itself, which only a small problem keeps."""
        return self.factors if self.is_whole else None

    @property
    def rank(self) -> int:
        return self.factors.rank

    @property
    def pivot(self) -> np.ndarray:
        return self.factors.pivot

    @property
    def r(self) -> np.ndarray:
        return self.factors.r

    @property
    def effects(self) -> np.ndarray:
        return self.rotated[: self.rank]

    @property
    def residuals(self) -> np.ndarray | None:
        """The residuals of a small problem."""
        return None if self.qr is None else self.qr.residuals(self.rotated)

    def residuals_of(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """The residuals of the unweighted problem that `solve` was given, at any size."""
        if (exact := self.residuals) is not None:
            return exact[:, 0]
        return y - x @ np.nan_to_num(self.coefficients[:, 0])

    @property
    def kept(self) -> np.ndarray:
        """The columns that are not aliased."""
        return self.pivot[: self.rank]

    def inverse_r(self) -> np.ndarray:
        """The inverse of the triangular factor of the kept columns."""
        compact = self.factors.compact[: self.rank, : self.rank]
        return invert_triangle(compact) if self.is_whole else np.linalg.inv(np.triu(compact))

    def unscaled_covariance(self) -> np.ndarray:
        """The inverse of X'X for the kept columns."""
        inverse = self.inverse_r()
        return matrix_product(inverse, inverse.T)


def is_small(rows: int, columns: int) -> bool:
    """Whether a problem is solved in R's own order of operations."""
    gains_nothing = rows <= columns or rows <= 2 * columns <= 600  # from being made a triangle
    return gains_nothing or rows * max(columns, 10) ** 2 <= _EXACT_WORK


def row_blocks(rows: int, columns: int) -> Iterator[slice]:
    """Runs of rows that fit the cache."""
    size = max(_BLOCK_CELLS // max(columns, 1), 8 * columns)
    return (slice(start, min(start + size, rows)) for start in range(0, rows, size))


def reduced(write: RowWriter, rows: int, columns: int) -> np.ndarray:
    """A large matrix's triangular factor, where that has R's rank. Otherwise the matrix itself."""
    if not is_small(rows, columns):
        triangle = _by_cross_products(write, rows, columns)
        triangle = _by_reflections(write, rows, columns) if triangle is None else triangle
        if not _rank_is_in_doubt(triangle[:-1, :-1]):
            return triangle
    whole = np.empty((rows, columns), order="F")
    write(whole, slice(0, rows))
    return whole


def _rank_is_in_doubt(triangle: np.ndarray) -> bool:
    """Whether a column fades away by stages, so that R's own rounding decides if it is aliased."""
    if (np.abs(np.diag(triangle)) > NOISY_ESTIMATE * np.linalg.norm(triangle, axis=0)).all():
        return False
    tails = np.hypot.accumulate(triangle[::-1], axis=0)[::-1]
    shares = tails / np.where(tails[0] == 0, 1, tails[0])
    fading = ((shares > 1e-10) & (shares < 1e-3)).any(axis=0)
    return bool((fading & (np.diag(shares) < NOISY_ESTIMATE)).any())


def written_blocks(
    write: RowWriter, rows: int, columns: int, spare_rows: int = 0
) -> Iterator[tuple[slice, np.ndarray]]:
    """Each run of rows in one reused buffer, below any spare rows."""
    buffer = np.empty((0, columns))
    for block in row_blocks(rows, columns):
        if len(buffer) != (height := spare_rows + block.stop - block.start):
            buffer = np.empty((height, columns), order="F")
        write(buffer[spare_rows:], block)
        yield block, buffer


def _by_cross_products(write: RowWriter, rows: int, columns: int) -> np.ndarray | None:
    """Cholesky's factor, four times quicker, but only where it costs no digit that matters.

    Columns far from zero are first centred roughly, by taking off multiples of the first column.
    """
    products, shifts = np.zeros((columns, columns)), np.zeros(columns)
    for span, block in written_blocks(write, rows, columns):
        first = block[:, 0]
        if not span.start:
            along = first @ block / (first @ first)
            far = along**2 * (first @ first) > _FAR * np.einsum("ij,ij->j", block, block)
            shifts[1:] = np.where(far, along, 0)[1:]
        for j in np.flatnonzero(shifts).tolist():
            block[:, j] -= shifts[j] * first
        products += block.T @ block
    norms = np.sqrt(np.diag(products))
    if not (norms.min() > 1e-100 and norms.max() < 1e100):
        return None
    eigenvalues = np.linalg.eigvalsh(products / np.outer(norms, norms))
    if not eigenvalues[0] * _MAX_CONDITION > eigenvalues[-1]:
        return None
    triangle = np.linalg.cholesky(products).T
    triangle[0] += triangle[0, 0] * shifts
    return triangle


def _by_reflections(write: RowWriter, rows: int, columns: int) -> np.ndarray:
    from scipy.linalg.lapack import dgeqrt

    triangle = np.zeros((columns, columns))
    panel = min(max(columns // 8, 4), 32, columns)
    for _, stack in written_blocks(write, rows, columns, spare_rows=columns):
        stack[:columns] = triangle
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
    return Solution(coefficients, qr, effects, is_whole=len(matrix) == rows)


def solve(
    x: np.ndarray,
    y: np.ndarray,
    root_weights: np.ndarray | None = None,
    tolerance: float = TOLERANCE,
) -> Solution:
    """Least squares of a vector on a matrix, each row scaled by the root of its weight."""

    def write(out: np.ndarray, rows: slice) -> None:
        scale = 1.0 if root_weights is None else root_weights[rows]
        np.multiply(x[rows].T, scale, out=out[:, :-1].T)
        np.multiply(y[rows], scale, out=out[:, -1])

    return solve_rows(write, len(x), x.shape[1], 1, tolerance)
