"""Two ways to do the arithmetic of a step of Fisher scoring: R's own, and a quicker one."""

import numpy as np

from rlike.numerics.information import plain_inverse
from rlike.numerics.least_squares import Solution, solve
from rlike.numerics.products import matrix_product
from rlike.numerics.qr import QR
from rlike.numerics.summation import sum_of

_NEAR_ZERO = 1e-8  # below this share of its inputs, rounding reaches a printed digit


class NeedsCareError(ArithmeticError):
    """Rounding could show in the result, so it has to be R's."""


class Steps:
    """Weighted least squares on the columns of `x`, in R's order of operations if it is small."""

    def __init__(self, x: np.ndarray, tolerance: float) -> None:
        self.x, self.tolerance = x, tolerance

    def predictor(self, coefficients: np.ndarray) -> np.ndarray:
        """The columns times the coefficients."""
        return matrix_product(self.x, coefficients)

    def total(self, weights: np.ndarray, values: np.ndarray) -> float:
        """A weighted sum."""
        return sum_of(weights * values)

    def take(self, z: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """The coefficients of a working response, with zero where one is aliased."""
        self.z, self.roots = z, np.sqrt(weights)
        used = slice(None) if self.roots.all() else self.roots != 0
        self._solution = solve(self.x[used], z[used], self.roots[used], self.tolerance)
        coefficients = self._solution.coefficients[:, 0]
        return np.where(np.isnan(coefficients), 0, coefficients)

    def last(self) -> tuple[Solution, np.ndarray]:
        """The last step's solution and weights."""
        return self._solution, self.roots * self.roots


class QuickSteps(Steps):
    """By the normal equations, which for a small problem are ten times quicker."""

    def predictor(self, coefficients: np.ndarray) -> np.ndarray:
        return self.x.dot(coefficients)

    def total(self, weights: np.ndarray, values: np.ndarray) -> float:
        return float(weights.dot(values))

    def take(self, z: np.ndarray, weights: np.ndarray) -> np.ndarray:
        weighted = self.x.T * weights
        self.z, self.weights, self.products = z, weights, weighted.dot(self.x)
        if (inverse := plain_inverse(self.products)) is None:
            raise NeedsCareError
        rough = inverse.dot(weighted.dot(z))  # fitting its residuals wins back the lost digits
        self.coefficients = rough + inverse.dot(weighted.dot(z - self.x.dot(rough)))
        self.inverse = inverse
        return self.coefficients

    def last(self) -> tuple[Solution, np.ndarray]:
        r, column = np.linalg.cholesky(self.products).T, self.coefficients[:, None]
        factors = QR(r, np.zeros(len(r)), np.arange(len(r)), len(r))
        return Solution(column, factors, r.dot(column), is_whole=False), self.weights

    def require_no_zero(self, eta: np.ndarray, residuals: np.ndarray) -> None:
        """A result that is zero in theory prints as its rounding error."""
        squares = self.weights.dot(self.z * self.z)
        effects = self.coefficients**2 / self.inverse.diagonal()
        sizes = np.abs(np.concatenate([eta, residuals]))
        if (
            effects.min() <= _NEAR_ZERO**2 * squares
            or sizes.min() <= _NEAR_ZERO * np.abs(eta).max()
        ):
            raise NeedsCareError
