"""The curves that plots draw through one predictor.

`loess` runs scikit-misc's program, which refuses a neighbourhood of tied values. R goes on with a
pseudo-inverse there, and a plot of such data must not stop a script, so plots fit their own curve.
"""

from collections.abc import Callable

import numpy as np

from rlike.numerics.lowess import robustness_weights, tricube

Curve = Callable[[np.ndarray], np.ndarray]
_CELL = 0.2  # the most points in a cell, as a share of those in a neighbourhood
_SINGULAR = 100 * np.finfo(float).eps  # a share of the largest singular value
_HUBER = 1.345


def _cuts(x: np.ndarray, most: int) -> list[float]:
    """Halve the sorted values until no part has more than `most`, keeping equal ones together."""
    if len(x) <= most:
        return []
    if x[0] == x[-1]:
        return [x[0]]
    steps, middle = np.flatnonzero(np.diff(x)) + 1, (len(x) + 1) // 2
    at = steps[np.argmin(np.abs(steps - middle - 0.25))]
    return [*_cuts(x[:at], most), x[at - 1], *_cuts(x[at:], most)]


def _local_fit(
    x: np.ndarray, y: np.ndarray, weights: np.ndarray, span: float, degree: int
) -> tuple[float, float]:
    """The height and slope at zero of the weighted fit to the nearest points."""
    near = max(min(int(len(x) * span + 1e-5), len(x)), 1)
    reach = np.partition(np.abs(x), near - 1)[near - 1] * np.sqrt(max(span, 1))
    inside = np.abs(x) < reach
    roots = np.sqrt(weights[inside] * tricube(np.abs(x[inside]) / reach))
    design = np.vander(x[inside], degree + 1, increasing=True) * roots[:, None]
    sizes = np.linalg.norm(design, axis=0)
    sizes[sizes == 0] = 1
    terms = np.linalg.lstsq(design / sizes, y[inside] * roots, _SINGULAR)[0] / sizes
    return terms[0], terms[1] if degree else 0.0


def loess_curve(x: np.ndarray, y: np.ndarray, span: float, degree: int, passes: int = 4) -> Curve:
    """Robust local regression, fitted at the corners of cells and joined by cubics.

    This is the method of Cleveland and Grosse (1991). It gives NaN outside the range of `x`.
    """
    from scipy.interpolate import CubicHermiteSpline

    margin = 0.005 * np.ptp(x)
    cuts = _cuts(np.sort(x), max(int(len(x) * span * _CELL), 1))
    corners = np.unique([x.min() - margin, *cuts, x.max() + margin])
    weights: np.ndarray | None = np.ones(len(x))
    for _ in range(passes):
        if weights is not None:
            fits = np.array([_local_fit(x - at, y, weights, span, degree) for at in corners])
            spline = CubicHermiteSpline(corners, *fits.T)
            weights = robustness_weights(np.abs(y - spline(x)))
    return lambda at: np.where((at >= x.min()) & (at <= x.max()), spline(at), np.nan)


def adaptive_density(x: np.ndarray, bandwidth: float, grid: np.ndarray) -> np.ndarray:
    """A Gaussian kernel estimate that is wider where data are sparse (Silverman 1986, 5.3)."""

    def estimate(widths: np.ndarray) -> np.ndarray:
        heights = [np.mean(np.exp(-0.5 * ((at - x) / widths) ** 2) / widths) for at in grid]
        return np.array(heights) / np.sqrt(2 * np.pi)

    nearest = np.searchsorted((grid[1:] + grid[:-1]) / 2, x)
    pilot = np.maximum(estimate(np.array(bandwidth))[nearest], np.finfo(float).tiny)
    return estimate(bandwidth * np.sqrt(np.exp(np.log(pilot).mean()) / pilot))


def huber_line(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The intercept and slope of Huber's M-estimate, by reweighted least squares."""
    slope, intercept = np.polyfit(x, y, 1)
    for _ in range(20):
        residuals = y - intercept - slope * x
        if not (scale := np.median(np.abs(residuals)) / 0.6745):
            break
        weights = _HUBER / np.maximum(np.abs(residuals) / scale, _HUBER)
        slope, intercept = np.polyfit(x, y, 1, w=np.sqrt(weights))
        change = y - intercept - slope * x - residuals
        if np.linalg.norm(change) <= 1e-4 * np.linalg.norm(residuals):
            break
    return intercept, slope
