"""Iteratively reweighted least squares, with R's start, step halving and convergence test."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rlike.errors import RValueError, warn
from rlike.numerics.exponential_families import Binomial, Gaussian, Poisson, Response
from rlike.numerics.least_squares import Solution, solve
from rlike.numerics.links import EPS, Link
from rlike.numerics.products import matrix_product
from rlike.numerics.qr import TOLERANCE
from rlike.numerics.summation import sum_of


class Control(NamedTuple):
    """R's `glm.control`. `report` hears each iteration's deviance and number."""

    epsilon: float = 1e-8
    maxit: int = 25
    report: Callable[[float, int], None] | None = None


class State(NamedTuple):
    """The linear predictor, the means and the deviance at some coefficients."""

    coefficients: np.ndarray | None
    eta: np.ndarray
    mu: np.ndarray
    deviance: float


class Fit(NamedTuple):
    """The last state, and the weighted least squares that led to it."""

    state: State
    solution: Solution
    weights: np.ndarray
    working_response: np.ndarray
    residuals: np.ndarray
    iterations: int
    converged: bool
    boundary: bool


@dataclass
class Problem:
    """A response, its distribution and its link, to be fitted on any columns."""

    data: Response
    errors: Gaussian
    link: Link
    offset: np.ndarray
    control: Control

    def deviance(self, mu: np.ndarray) -> float:
        """The deviance of some means."""
        return sum_of(self.data.weights * self.errors.unit_deviances(self.data.y, mu))

    def _state(self, eta: np.ndarray, coefficients: np.ndarray | None = None) -> State:
        mu = self.link.inverse(eta)
        return State(coefficients, eta, mu, self.deviance(mu))

    def state_at(self, x: np.ndarray, coefficients: np.ndarray) -> State:
        """The state at some coefficients."""
        product = matrix_product(x, coefficients)
        return self._state(product + self.offset, coefficients)

    def _allows(self, state: State) -> bool:
        return self.link.allows(state.eta) and self.errors.allows(state.mu)

    def fit(
        self, x: np.ndarray, start: np.ndarray | None = None, eta: np.ndarray | None = None
    ) -> Fit:
        """Iterate from a linear predictor, from coefficients, or from the response itself."""
        mu = self.errors.start(self.data)
        start = start if x.shape[1] else np.zeros(0)
        if eta is None and start is not None:
            state = self.state_at(x, start)
        else:
            state = self._state(self.link.forward(mu) if eta is None else eta)
        if not (self._allows(state) and np.isfinite(state.eta).all()):
            raise RValueError("cannot find valid starting values: please specify some")
        converged = boundary = False
        for iteration in range(1, self.control.maxit + 1):
            solution, weights, z = self._least_squares(x, state)
            new = self.state_at(x, np.nan_to_num(solution.coefficients[:, 0]))
            if self.control.report:
                self.control.report(new.deviance, iteration)
            boundary = not (math.isfinite(new.deviance) and self._allows(new))
            if boundary:
                new = self._halved(x, new, state.coefficients)
            change = abs(new.deviance - state.deviance) / (0.1 + abs(new.deviance))
            state, converged = new, change < self.control.epsilon
            if converged:
                break
        self._warn(state.mu, converged, boundary)
        residuals = (self.data.y - state.mu) / self.link.slope(state.eta)
        iterations = iteration if x.shape[1] else 0
        return Fit(state, solution, weights, z, residuals, iterations, converged, boundary)

    def _least_squares(
        self, x: np.ndarray, state: State
    ) -> tuple[Solution, np.ndarray, np.ndarray]:
        slope = self.link.slope(state.eta)
        z = state.eta - self.offset + (self.data.y - state.mu) / slope
        roots = np.sqrt(self.data.weights * (slope * slope) / self.errors.variance(state.mu))
        used = slice(None) if roots.all() else roots != 0
        tolerance = min(TOLERANCE, self.control.epsilon / 1000)
        return solve(x[used], z[used], roots[used], tolerance), roots * roots, z

    def _halved(self, x: np.ndarray, state: State, previous: np.ndarray | None) -> State:
        """Step back toward the previous coefficients until the state is possible."""
        if previous is None:
            problem = "no valid set of coefficients has been found: please supply starting values"
            raise RValueError(problem)
        finite = math.isfinite(state.deviance)
        warn("step size truncated" + (": out of bounds" if finite else " due to divergence"))
        for _ in range(self.control.maxit):
            state = self.state_at(x, (previous + state.coefficients) / 2)
            if math.isfinite(state.deviance) and self._allows(state):
                return state
        raise RValueError("inner loop; cannot correct step size")

    def _warn(self, mu: np.ndarray, converged: bool, boundary: bool) -> None:
        if not converged:
            warn("glm.fit: algorithm did not converge")
        if boundary:
            warn("glm.fit: algorithm stopped at boundary value")
        if type(self.errors) is Binomial and (mu.min() < 10 * EPS or mu.max() > 1 - 10 * EPS):
            warn("glm.fit: fitted probabilities numerically 0 or 1 occurred")
        if type(self.errors) is Poisson and mu.min() < 10 * EPS:
            warn("glm.fit: fitted rates numerically 0 occurred")

    def null_deviance(self, intercept: bool, mu: np.ndarray) -> float:
        """The deviance with nothing but any intercept and the offset."""
        if not intercept:
            return self.deviance(self.link.inverse(self.offset))
        if self.offset.any():
            return self.fit(np.ones((len(mu), 1)), eta=self.link.forward(mu)).state.deviance
        mean = sum_of(self.data.weights * self.data.y) / sum_of(self.data.weights)
        return self.deviance(np.full(len(mu), mean))


def score_statistic(x: np.ndarray, smaller: Fit, centred: bool = True) -> float:
    """Rao's score for the columns of a larger model, at the fit of a smaller one.

    R's `drop1` and `add1` measure it from the residuals' mean, even if there is no intercept.
    """
    used = smaller.weights != 0
    residuals, weights = smaller.residuals[used], smaller.weights[used]
    effects = solve(x[used], residuals, np.sqrt(weights)).effects
    return float((effects * effects).sum() - centred * (weights @ residuals) ** 2 / weights.sum())
