"""Robust locally weighted regression (Cleveland 1979, 1981)."""

import numpy as np


def lowess_fit(
    x: np.ndarray, y: np.ndarray, span: float, iterations: int, delta: float
) -> np.ndarray:
    """The smooth at each of the sorted `x`. Points within `delta` of a fit are interpolated."""
    count = len(x)
    if count < 2:
        return y
    neighbours = max(min(int(span * count + 1e-7), count), 2)
    anchors = _anchors(x, delta)
    # A window moves right for as long as that brings its far end nearer.
    midpoints = x[: count - neighbours] + x[neighbours:]
    starts = np.searchsorted(midpoints, 2 * x[anchors])
    robustness: np.ndarray | None = np.ones(count)
    for _ in range(iterations + 1):
        if robustness is None:
            break
        fits = [
            _local_fit(x, y, robustness, anchor, start, start + neighbours - 1)
            for anchor, start in zip(anchors, starts)
        ]
        smooth = np.interp(x, x[anchors], fits)
        robustness = robustness_weights(np.abs(y - smooth))
    return smooth


def _anchors(x: np.ndarray, delta: float) -> list[int]:
    """Where lines are fitted: at the last point within `delta`, or else at the next one."""
    anchors = [0]
    while (here := x[anchors[-1]]) < x[-1]:
        following, beyond = np.searchsorted(x, [here, here + delta], side="right")
        anchors.append(int(max(following, beyond - 1)))
    return anchors


def _local_fit(
    x: np.ndarray, y: np.ndarray, robustness: np.ndarray, at: int, first: int, last: int
) -> float:
    centre = x[at]
    radius = max(centre - x[first], x[last] - centre)
    window = slice(first, max(last + 1, int(np.searchsorted(x, centre, side="right"))))
    near = x[window]
    distances = np.abs(near - centre)
    weights = np.where(distances <= 0.001 * radius, 1, tricube(distances / (radius or 1)))
    weights *= (distances <= 0.999 * radius) * robustness[window]
    if (total := weights.sum()) <= 0:
        return float(y[at])
    weights /= total
    middle = weights @ near
    spread = weights @ (near - middle) ** 2
    if radius > 0 and np.sqrt(spread) > 0.001 * (x[-1] - x[0]):
        weights *= (centre - middle) / spread * (near - middle) + 1
    return float(weights @ y[window])


def tricube(u: np.ndarray) -> np.ndarray:
    """The weight of a point at a distance from 0 to 1."""
    rest = 1 - u * u * u
    return rest * rest * rest


def robustness_weights(sizes: np.ndarray) -> np.ndarray | None:
    """Bisquare weights of the absolute residuals, or None where most of those vanish."""
    scale = 6 * np.median(sizes)
    if scale < 1e-7 * sizes.mean():
        return None
    bisquare = (1 - (sizes / (scale or 1)) ** 2) ** 2
    return np.where(sizes <= 0.001 * scale, 1, np.where(sizes <= 0.999 * scale, bisquare, 0))
