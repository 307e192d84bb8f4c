"""The cubic spline of Forsythe, Malcolm and Moler (1977), which is R's default."""

import numpy as np


def _third_difference(x: np.ndarray, y: np.ndarray) -> float:
    for order in (1, 2, 3):
        y = np.diff(y) / (x[order:] - x[:-order])
    return float(y[0])


def cubic_spline(x: np.ndarray, y: np.ndarray, at: np.ndarray) -> np.ndarray:
    """Interpolate increasing `x`. Each end has the third derivative of its four points' cubic."""
    from scipy.linalg import solve_banded

    if len(x) < 3:
        return np.interp(at, x, y)
    widths = np.diff(x)
    slopes = np.diff(y) / widths
    ends = [0.0, 0.0]
    if len(x) > 3:
        ends = [_third_difference(x[:4], y[:4]), -_third_difference(x[-4:], y[-4:])]
    diagonal = np.concatenate([-widths[:1], 2 * (widths[:-1] + widths[1:]), -widths[-1:]])
    right = np.concatenate([ends[0] * widths[:1] ** 2, np.diff(slopes), ends[1] * widths[-1:] ** 2])
    bands = [np.append(0, widths), diagonal, np.append(widths, 0)]
    sixth = solve_banded((1, 1), bands, right)  # of the second derivatives
    i = np.clip(np.searchsorted(x, at, "right") - 1, 0, len(x) - 2)
    t, h = at - x[i], widths[i]
    linear = slopes[i] - h * (sixth[i + 1] + 2 * sixth[i])
    return y[i] + t * (linear + t * (3 * sixth[i] + t * (sixth[i + 1] - sixth[i]) / h))
