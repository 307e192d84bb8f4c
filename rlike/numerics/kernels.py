"""Kernel density estimates on a grid, by linear binning and the fast Fourier transform."""

from collections.abc import Callable

import numpy as np

# Each kernel's density on [-1, 1], and its standard deviation there.
_BOUNDED: dict[str, tuple[Callable[[np.ndarray], np.ndarray], float]] = {
    "epanechnikov": (lambda u: 3 / 4 * (1 - u * u), 5**-0.5),
    "rectangular": (lambda u: np.full_like(u, 0.5), 3**-0.5),
    "triangular": (lambda u: 1 - u, 6**-0.5),
    "biweight": (lambda u: 15 / 16 * (1 - u * u) ** 2, 7**-0.5),
    "cosine": (lambda u: (1 + np.cos(np.pi * u)) / 2, (1 / 3 - 2 / np.pi**2) ** 0.5),
    "optcosine": (lambda u: np.pi / 4 * np.cos(np.pi * u / 2), (1 - 8 / np.pi**2) ** 0.5),
}
KERNELS = ("gaussian", *_BOUNDED)


def density_on_grid(
    values: np.ndarray, weights: np.ndarray, grid: np.ndarray, kernel: str, bandwidth: float
) -> np.ndarray:
    """The estimate at evenly spaced points. `bandwidth` is the kernel's standard deviation."""
    size = len(grid)
    step = (grid[-1] - grid[0]) / (size - 1)
    masses = _binned((values - grid[0]) / step, weights, size)
    lags = np.arange(2 * size)
    heights = _kernel_heights(np.minimum(lags, 2 * size - lags) * step, kernel, bandwidth)
    spectrum = np.fft.rfft(masses, 2 * size) * np.fft.rfft(heights)
    return np.maximum(np.fft.irfft(spectrum)[:size], 0)


def _binned(positions: np.ndarray, weights: np.ndarray, size: int) -> np.ndarray:
    """Share each weight between the two nearest grid points."""
    near = (positions >= -1) & (positions < size)
    positions, weights = positions[near], weights[near]
    below = np.floor(positions)
    upper_share, bins = positions - below, below.astype(np.int64) + 1
    masses = np.bincount(bins, weights * (1 - upper_share), size + 2)
    return (masses + np.bincount(bins + 1, weights * upper_share, size + 2))[1:-1]


def _kernel_heights(distances: np.ndarray, kernel: str, bandwidth: float) -> np.ndarray:
    if kernel == "gaussian":
        return np.exp(-0.5 * (distances / bandwidth) ** 2) / (bandwidth * np.sqrt(2 * np.pi))
    shape, deviation = _BOUNDED[kernel]
    reach = bandwidth / deviation
    return np.where(distances < reach, shape(distances / reach) / reach, 0)
