"""Robust locally weighted regression (Cleveland 1979, 1981)."""

from bisect import bisect_right

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

_BLOCK = 20_000  # so many points of neighbourhoods are worked on at once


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
    radii = np.maximum(x[anchors] - x[starts], x[starts + neighbours - 1] - x[anchors])
    # All windows are widened to hold the longest run of ties. The radius keeps other points out.
    width = max(neighbours, (np.searchsorted(x, x[anchors], "right") - starts).max())
    starts, size = np.minimum(starts, count - width), max(_BLOCK // width, 1)
    blocks = [slice(first, first + size) for first in range(0, len(anchors), size)]
    robustness: np.ndarray | None = np.ones(count)
    for _ in range(iterations + 1):
        if robustness is None:
            break
        windows = sliding_window_view(np.array([x, y, robustness]), width, axis=1)
        fits = [_local_fits(x, y, anchors[b], radii[b], windows[:, starts[b]]) for b in blocks]
        smooth = np.interp(x, x[anchors], np.concatenate(fits))
        robustness = robustness_weights(np.abs(y - smooth))
    return smooth


def _anchors(x: np.ndarray, delta: float) -> list[int]:
    """Where lines are fitted: at the last point within `delta`, or else at the next one."""
    anchors = [0]
    while (here := x[anchors[-1]]) < x[-1]:
        anchors.append(max(bisect_right(x, here), bisect_right(x, here + delta) - 1))
    return anchors


def _local_fits(
    x: np.ndarray, y: np.ndarray, anchors: list[int], radii: np.ndarray, windows: np.ndarray
) -> np.ndarray:
    """The height of the weighted line at each anchor, which has a row in each of the `windows`.

    Where a few points are fitted exactly, rounding noise sets the next weights, so the order of
    these steps shows in the result.
    """
    near, heights, robustness = windows
    centres, radii = x[anchors, None], radii[:, None]
    distances = np.abs(near - centres)
    weights = np.where(
        distances <= 0.001 * radii, 1, tricube(distances / np.where(radii, radii, 1))
    )
    weights *= (distances <= 0.999 * radii) * robustness
    totals = _row_sums(weights)
    weights /= np.where(totals, totals, 1)
    middles = _row_sums(weights * near)
    offsets = near - middles
    spreads = _row_sums(weights * offsets**2)
    spreads[np.sqrt(spreads) <= 0.001 * (x[-1] - x[0])] = np.inf  # too narrow for a slope
    weights *= (centres - middles) / spreads * offsets + 1
    return np.where(totals, _row_sums(weights * heights), y[anchors, None])[:, 0]


def _row_sums(values: np.ndarray) -> np.ndarray:
    return values.sum(axis=1, keepdims=True)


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
