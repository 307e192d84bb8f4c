"""The curves that plots draw through one predictor."""

from collections.abc import Callable

import numpy as np

from rlike.numerics.loess.surface import InterpolatedSurface, robustness

Curve = Callable[[np.ndarray], np.ndarray]
_HUBER = 1.345


def loess_curve(x: np.ndarray, y: np.ndarray, span: float, degree: int, passes: int = 4) -> Curve:
    """Robust local regression. It gives NaN outside the range of `x`."""
    surface = InterpolatedSurface(x[:, None], span, degree)
    weights = robustness(surface, y, np.ones(len(x)), passes)
    return lambda at: np.where(
        (at >= x.min()) & (at <= x.max()), surface.heights(at[:, None], y, weights), np.nan
    )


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
