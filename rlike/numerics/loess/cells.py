"""The k-d tree at whose vertices loess fits, and the cubics that join those fits."""

import itertools
from collections import deque
from typing import Any

import numpy as np

_LEAST_VERTEX_LIMIT = 200
Terms = tuple[np.ndarray, np.ndarray]  # for each point, some vertices and their multipliers


def _cut(values: np.ndarray) -> float:
    """The top of the lower half of the values. Equal ones stay together."""
    values = np.sort(values)
    steps, middle = np.flatnonzero(np.diff(values)) + 1, (len(values) + 1) // 2
    steps = steps[steps > len(values) % 2]  # R looks no further down than it can look up
    return values[(steps[np.abs(steps - middle - 0.25).argmin()] if len(steps) else middle) - 1]


class Cells:
    """Boxes around the rows of `x`, halved until none holds more than `most` of them.

    A box has a lower and an upper end for each predictor. As in R, the halving also stops when
    there are about as many vertices as rows.
    """

    def __init__(self, x: np.ndarray, most: int) -> None:
        low, high = x.min(axis=0), x.max(axis=0)
        margin = 0.005 * np.maximum(high - low, 1e-10 * np.abs(x).max(axis=0) + 1e-30)
        boxes, members = [np.column_stack([low - margin, high + margin])], deque([x])
        vertices, limit = set(itertools.product(*boxes[0])), max(len(x), _LEAST_VERTEX_LIMIT)
        # For each box that is halved: across which predictor, where, and its lower half's number.
        self.halvings: dict[int, tuple[int, float, int]] = {}
        for number, box in enumerate(boxes):  # which grow meanwhile
            inside = members.popleft()
            full = len(vertices) + 2 ** (x.shape[1] - 1) > limit or len(boxes) + 2 > limit
            if len(inside) <= most or full:
                continue
            axis = int(np.ptp(inside, axis=0).argmax())
            if (cut := _cut(inside[:, axis])) in box[axis]:
                continue
            lower, upper = box.copy(), box.copy()
            lower[axis, 1] = upper[axis, 0] = cut
            below = inside[:, axis] <= cut
            self.halvings[number] = axis, cut, len(boxes)
            members += inside[below], inside[~below]
            boxes += [lower, upper]
            vertices.update(itertools.product(*lower))
        self.boxes, self.vertices = np.array(boxes), np.array(sorted(vertices))
        numbers = {vertex: number for number, vertex in enumerate(sorted(vertices))}
        corners = [[numbers[corner] for corner in itertools.product(*box)] for box in boxes]
        self.corners = np.reshape(corners, (len(boxes), *[2] * x.shape[1]))

    def _containing(self, points: np.ndarray) -> np.ndarray:
        """The number of the smallest box around each point."""
        found, waiting = np.empty(len(points), int), {0: np.arange(len(points))}
        while waiting:
            number, rows = waiting.popitem()
            if number in self.halvings:
                axis, cut, lower = self.halvings[number]
                below = points[rows, axis] <= cut
                waiting |= {lower: rows[below], lower + 1: rows[~below]}
            else:
                found[rows] = number
        return found

    def interpolation(self, points: np.ndarray) -> Any:
        """The sparse matrix from each vertex's height and slopes to the heights at `points`."""
        from scipy.sparse import csr_array

        count, predictors = points.shape
        corners = self.corners[self._containing(points)]
        vertices = corners.reshape(count, 2**predictors)
        places = self.vertices[vertices]
        multipliers = _hermite(points[:, None] - places, places[:, -1:] - places[:, :1])
        if predictors == 2:  # blending: the four edges' surfaces, less that of the corners
            sides = itertools.product((0, 1), repeat=2)
            edges = [self._edge(points, corners, axis, side) for axis, side in sides]
            vertices, multipliers = (
                np.concatenate(parts, axis=1) for parts in zip((vertices, -multipliers), *edges)
            )
        columns = vertices[..., None] * (predictors + 1) + np.arange(predictors + 1)
        starts = np.arange(count + 1) * np.prod(columns.shape[1:])
        shape = count, len(self.vertices) * (predictors + 1)
        return csr_array((multipliers.ravel(), columns.ravel(), starts), shape)

    def _edge(self, points: np.ndarray, corners: np.ndarray, axis: int, side: int) -> Terms:
        """One edge's part of a surface. It runs between the nearest vertices of either box."""
        own, along = corners.take(side, axis + 1), 1 - axis
        beyond = points.copy()
        level = self.vertices[own[:, 0], axis]
        beyond[:, axis] = np.nextafter(level, np.inf) if side else level
        other = self.corners[self._containing(beyond)].take(1 - side, axis + 1)
        shared = self.vertices[other, axis] == level[:, None]
        inward = (self.vertices[other, along] - self.vertices[own, along]) * (1, -1) > 0
        ends = np.where(shared & inward, other, own)
        widths = self.vertices[corners[:, 1, 1]] - self.vertices[corners[:, 0, 0]]
        widths[:, along] = np.diff(self.vertices[ends, along])[:, 0]
        return ends, _hermite(points[:, None] - self.vertices[ends], widths[:, None])


def _hermite(offsets: np.ndarray, widths: np.ndarray) -> np.ndarray:
    """What a vertex's height and slopes count for, at these offsets from it within a box."""
    u = np.abs(offsets) / widths
    height = ((1 - u) ** 2 * (1 + 2 * u)).prod(axis=-1, keepdims=True)
    return np.concatenate([height, height * offsets / (1 + 2 * u)], axis=-1)
