"""Loess surfaces, each a linear map from the responses to heights at any points."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from rlike.numerics.loess.cells import Cells
from rlike.numerics.lowess import robustness_weights, tricube

_SINGULAR = 100 * np.finfo(float).eps  # a share of the largest singular value
Fit = tuple[np.ndarray, np.ndarray]  # rows, and the map from their responses to height and slopes


class DirectSurface:
    """A weighted polynomial in the columns of `x`, fitted afresh around every point.

    `singular` is the first place, if any, where too few distinct rows called for a pseudoinverse.
    """

    def __init__(self, x: np.ndarray, span: float, degree: int) -> None:
        self.x, self.span, self.degree = x, span, degree
        self.singular: np.ndarray | None = None

    def _neighbourhood(self, at: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The rows near a point, and their weights by distance."""
        offsets = self.x - at
        squares = np.einsum("ij,ij->i", offsets, offsets)
        last = min(int(len(squares) * self.span + 1e-5), len(squares)) - 1
        reach = np.partition(squares, last)[last] * max(self.span, 1)
        rows = np.flatnonzero(squares < reach)
        return rows, tricube(np.sqrt(squares[rows] / reach))

    def _fits(self, points: np.ndarray, weights: np.ndarray) -> Iterator[Fit]:
        for at in points:
            rows, nearness = self._neighbourhood(at)
            roots, offsets = np.sqrt(weights[rows] * nearness), (self.x[rows] - at).T
            columns = np.array(
                [
                    math.prod(factors, start=roots)
                    for power in range(self.degree + 1)
                    for factors in itertools.combinations_with_replacement(offsets, power)
                ]
            )
            sizes = np.sqrt(np.einsum("ij,ij->i", columns, columns))[:, None]
            sizes[sizes == 0] = 1
            left, values, right = np.linalg.svd((columns / sizes).T, full_matrices=False)
            rank = np.count_nonzero(values > _SINGULAR * values.max(initial=0))
            if rank < len(columns) and self.singular is None:
                self.singular = at
            wanted = np.eye(len(at) + 1, len(columns))  # a constant has slopes of zero
            inverse = wanted @ (right[:rank].T / values[:rank] / sizes) @ left.T[:rank]
            yield rows, inverse * roots

    def heights(self, points: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """The smooth of `y`."""
        return np.array([fit[0] @ y[rows] for rows, fit in self._fits(points, weights)])

    def variances(self, points: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Those of the heights, if each response has a variance of one over its weight."""
        fits = self._fits(points, weights)
        return np.array([fit[0] ** 2 @ (1 / weights[rows]) for rows, fit in fits])

    def trace(self, weights: np.ndarray) -> float:
        """The sum of the leverages."""
        fits = enumerate(self._fits(self.x, weights))
        return float(sum(fit[0, rows == own].sum() for own, (rows, fit) in fits))


class InterpolatedSurface(DirectSurface):
    """One fitted only at the vertices of cells, each with this share of a neighbourhood's rows."""

    def __init__(self, x: np.ndarray, span: float, degree: int, cell: float = 0.2) -> None:
        super().__init__(x, span, degree)
        self.cells = Cells(x, int(len(x) * span * cell))

    def _vertex_fits(self, weights: np.ndarray) -> Iterator[Fit]:
        """If a whole neighbourhood lies on a vertex, R's line is zero but its quadratic NaN."""
        for at, (rows, fit) in zip(self.cells.vertices, self._fits(self.cells.vertices, weights)):
            tied = rows if len(rows) else np.flatnonzero((self.x == at).all(axis=1))
            if self.degree == 2 and len(tied) > len(rows):
                yield tied, np.full((len(fit), len(tied)), np.nan)
            else:
                yield rows, fit

    def _at_vertices(self, weights: np.ndarray) -> Any:
        """The sparse map from the responses to each vertex's height and slopes."""
        from scipy.sparse import csr_array

        fits = self._vertex_fits(weights)
        columns, values = zip(*((rows, part) for rows, fit in fits for part in fit))
        starts = np.cumsum([0, *map(len, columns)])
        shape = len(columns), len(self.x)
        return csr_array((np.concatenate(values), np.concatenate(columns), starts), shape)

    def heights(self, points: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
        fits = [fit @ y[rows] for rows, fit in self._vertex_fits(weights)]
        return self.cells.interpolation(points) @ np.concatenate(fits)

    def variances(self, points: np.ndarray, weights: np.ndarray) -> np.ndarray:
        joining, fitting = self.cells.interpolation(points), self._at_vertices(weights)
        return ((joining @ (fitting * (1 / weights) @ fitting.T)) * joining).sum(axis=1)

    def trace(self, weights: np.ndarray) -> float:
        return float((self.cells.interpolation(self.x).T * self._at_vertices(weights)).sum())


def robustness(
    surface: DirectSurface, y: np.ndarray, weights: np.ndarray, passes: int
) -> np.ndarray:
    """What the weights are multiplied by in the last of so many passes, to discount outliers."""
    factors = np.ones(len(y))
    for _ in range(passes - 1):
        sizes = np.abs(y - surface.heights(surface.x, y, weights * factors))
        if np.isnan(sizes).any() or (found := robustness_weights(sizes)) is None:
            break
        factors = found
    return factors


def pseudo_residuals(residuals: np.ndarray, weights: np.ndarray, factors: np.ndarray) -> np.ndarray:
    """Errors that would make least squares vary as the robust fit with these `factors` does."""
    sizes = np.abs(residuals) * np.sqrt(weights)
    slopes = np.sqrt(factors) * (1 - 5 * (sizes / (6 * np.median(sizes))) ** 2)
    return factors * residuals / slopes.mean()
