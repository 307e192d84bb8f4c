"""Two ways to solve the weighted least squares of one step of Fisher scoring."""

import numpy as np

from rlike.numerics.information import plain_inverse
from rlike.numerics.least_squares import Solution, solve
from rlike.numerics.products import matrix_product
from rlike.numerics.qr import QR

_NEAR_ZERO = 1e-8  # below this share of its inputs, rounding reaches a printed digit


class NeedsCareError(ArithmeticError):
    """Rounding could show in the result, so it has to be R's."""


class CarefulStep:
    """By QR, as R solves it. An aliased coefficient counts as zero."""

    def __init__(self, x: np.ndarray, z: np.ndarray, weights: np.ndarray, tolerance: float) -> None:
        roots = np.sqrt(weights)
        used = slice(None) if roots.all() else roots != 0
        self.solution = solve(x[used], z[used], roots[used], tolerance)
        self.z, self.weights = z, roots * roots
        found = self.solution.coefficients[:, 0]
        self.coefficients = np.where(np.isnan(found), 0, found)
        self.predictor = matrix_product(x, self.coefficients)


class QuickStep:
    """By the normal equations: for a small problem ten times quicker, if it is well conditioned."""

    def __init__(self, x: np.ndarray, z: np.ndarray, weights: np.ndarray) -> None:
        weighted = x.T * weights
        self.z, self.weights, self._products = z, weights, weighted.dot(x)
        if (inverse := plain_inverse(self._products)) is None:
            raise NeedsCareError
        rough = inverse.dot(weighted.dot(z))
        correction = inverse.dot(weighted.dot(z - x.dot(rough)))  # wins back the lost digits
        self.coefficients, self._variances = rough + correction, inverse.diagonal()
        self.predictor = x.dot(self.coefficients)

    @property
    def solution(self) -> Solution:
        """What a QR would have left: its triangle is Cholesky's factor."""
        r, column = np.linalg.cholesky(self._products).T, self.coefficients[:, None]
        factors = QR(r, np.zeros(len(r)), np.arange(len(r)), len(r))
        return Solution(column, factors, r.dot(column), is_whole=False)

    def leaves_noise(self, eta: np.ndarray, residuals: np.ndarray) -> bool:
        """Whether a coefficient, a predictor or a residual is zero but for rounding."""
        effects = self.coefficients**2 / self._variances
        if effects.min() <= _NEAR_ZERO**2 * self.weights.dot(self.z * self.z):
            return True
        return np.abs(np.concatenate([eta, residuals])).min() <= _NEAR_ZERO * np.abs(eta).max()
