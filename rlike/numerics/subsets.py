"""Least squares on subsets of the columns of [X y], most of them without a fit of their own."""

from collections.abc import Sequence

import numpy as np

from rlike.numerics.qr import factorise_with
from rlike.numerics.summation import sum_of

# A column this far outside the span of the others is clear of R's tolerance for aliasing.
_CLEAR = 1e-5

Groups = Sequence[list[int]]


def fit_subset(matrix: np.ndarray, columns: Sequence[int]) -> tuple[int, float]:
    """The rank and residual sum of squares of the last column on some others, by R's own QR."""
    qr, effects = factorise_with(matrix[:, [*columns, -1]], len(columns))
    return qr.rank, sum_of(qr.residuals(effects)[:, 0] ** 2)


def triangle(matrix: np.ndarray) -> np.ndarray:
    """The triangular factor, with no pivoting."""
    return np.asarray(np.linalg.qr(matrix, mode="r"))


class Neighbourhood:
    """One factorisation of a model's columns, from which its neighbours' sums of squares follow.

    A result is NaN wherever the rank is in doubt or cancellation would cost digits.
    """

    def __init__(
        self, matrix: np.ndarray, columns: Sequence[int], others: Sequence[int] = ()
    ) -> None:
        self.width = width = len(columns)
        self.r = triangle(matrix[:, [*columns, *others, -1]])
        self.floors = _CLEAR * np.linalg.norm(self.r, axis=0)
        self.errors = self.r[width:, -1]
        clear = (
            len(self.r) > width and (np.abs(np.diag(self.r))[:width] > self.floors[:width]).all()
        )
        rss = self.errors @ self.errors
        self.rss = rss if clear and rss > self.floors[-1] ** 2 else np.nan

    def without(self, groups: Groups) -> np.ndarray:
        """The sum of squares without each group, given by positions among the model's columns."""
        if np.isnan(self.rss):
            return np.full(len(groups), np.nan)
        inverse = np.linalg.inv(self.r[: self.width, : self.width])
        effects = self.r[: self.width, -1]
        return self.rss + _projections(inverse.T, groups, effects, np.zeros(self.width))

    def with_each(self, groups: Groups) -> np.ndarray:
        """The sum of squares with each group, given by positions among the other columns."""
        if np.isnan(self.rss):
            return np.full(len(groups), np.nan)
        rest = self.r[self.width :, self.width : -1]
        rss = self.rss - _projections(rest, groups, self.errors, self.floors[self.width : -1])
        return np.where(rss > _CLEAR * self.rss, rss, np.nan)


def _projections(
    columns: np.ndarray, groups: Groups, y: np.ndarray, floors: np.ndarray
) -> np.ndarray:
    """The squared length of y's projection on each group of columns."""
    squares = np.einsum("ij,ij->j", columns, columns)
    singly = np.where(squares > floors**2, (y @ columns) ** 2 / squares, np.nan)

    def jointly(group: list[int]) -> float:
        r = triangle(np.column_stack([columns[:, group], y]))[: len(group)]
        clear = len(r) == len(group) and (np.abs(np.diag(r)) > floors[group]).all()
        return r[:, -1] @ r[:, -1] if clear else np.nan

    return np.array([singly[group[0]] if len(group) == 1 else jointly(group) for group in groups])
