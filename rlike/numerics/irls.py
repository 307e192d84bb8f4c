"""Iteratively reweighted least squares, with R's start, step halving and convergence test."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from rlike.errors import RValueError, warn
from rlike.numerics.exponential_families import Binomial, Gaussian, Poisson, Response
from rlike.numerics.least_squares import Solution, is_small, solve
from rlike.numerics.links import EPS, ArrayMap, Link, extremes
from rlike.numerics.qr import TOLERANCE
from rlike.numerics.scoring_steps import NeedsCareError, QuickSteps, Steps
from rlike.numerics.summation import sum_of

T = TypeVar("T", "Ending", "Fit")
_TABLE_ROWS = 5  # for each column. So few suggest a table, whose balance makes many results zero
_ROUNDING = 1e-13


class Control(NamedTuple):
    """R's `glm.control`. `report` hears each iteration's deviance and number."""

    epsilon: float = 1e-8
    maxit: int = 25
    report: Callable[[float, int], None] | None = None


class State(NamedTuple):
    """The linear predictor, the means, their slopes and the deviance at some coefficients."""

    coefficients: np.ndarray | None
    eta: np.ndarray
    mu: np.ndarray
    slope: np.ndarray
    deviance: float


class Ending(NamedTuple):
    """Where the iteration stopped, and how."""

    state: State
    iterations: int
    converged: bool
    boundary: bool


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

    @cached_property
    def _unit_deviances(self) -> ArrayMap:
        return self.errors.unit_deviances(self.data.y)

    def deviance(self, mu: np.ndarray) -> float:
        """The deviance of some means."""
        return sum_of(self.data.weights * self._unit_deviances(mu))

    def fit(
        self, x: np.ndarray, start: np.ndarray | None = None, eta: np.ndarray | None = None
    ) -> Fit:
        """Iterate from a linear predictor, from coefficients, or from the response itself."""
        mu = self.errors.start(self.data)
        start = start if x.shape[1] else np.zeros(0)

        def attempt(steps: Steps) -> Fit:
            if eta is None and start is not None:
                first = self._state(steps, start, self.offset)
            else:
                first = self._at(steps, self.link.forward(mu) if eta is None else eta)
            if not (self._allows(first) and np.isfinite(first.eta).all()):
                raise RValueError("cannot find valid starting values: please specify some")
            state, iterations, converged, boundary = self._iterate(steps, first, self.offset)
            residuals = (self.data.y - state.mu) / state.slope
            if isinstance(steps, QuickSteps):
                steps.require_no_zero(state.eta, residuals)
            return Fit(state, *steps.last(), steps.z, residuals, iterations, converged, boundary)

        return self._settle(x, attempt)

    def refit(self, x: np.ndarray, offset: np.ndarray, state: State) -> State:
        """Iterate under another offset, from the means of an earlier fit."""
        first = State(None, *state[1:])
        return self._settle(x, lambda steps: self._iterate(steps, first, offset)).state

    def _settle(self, x: np.ndarray, attempt: Callable[[Steps], T]) -> T:
        """Go the quick way, and again R's way if anything unusual turns up."""
        tolerance, result = min(TOLERANCE, self.control.epsilon / 1000), None
        if 0 < _TABLE_ROWS * x.shape[1] < len(x) and is_small(*x.shape) and not self.control.report:
            with contextlib.suppress(NeedsCareError):
                result = attempt(QuickSteps(x, tolerance))
        result = result or attempt(Steps(x, tolerance))
        self._warn(result)
        return result

    def _at(self, steps: Steps, eta: np.ndarray, coefficients: np.ndarray | None = None) -> State:
        mu, slope = self.link.inverse(eta)
        deviance = steps.total(self.data.weights, self._unit_deviances(mu))
        return State(coefficients, eta, mu, slope, deviance)

    def _state(self, steps: Steps, coefficients: np.ndarray, offset: np.ndarray) -> State:
        return self._at(steps, steps.predictor(coefficients) + offset, coefficients)

    def _allows(self, state: State) -> bool:
        return self.link.allows(state.eta) and self.errors.allows(state.mu)

    def _iterate(self, steps: Steps, state: State, offset: np.ndarray) -> Ending:
        (y, prior, _), (epsilon, maxit, report) = self.data, self.control
        for iteration in range(1, maxit + 1):
            previous, eta, mu, slope, deviance = state
            weights = prior * (slope * slope) / self.errors.variance(mu)
            state = self._state(steps, steps.take(eta - offset + (y - mu) / slope, weights), offset)
            if report:
                report(state.deviance, iteration)
            if boundary := not (math.isfinite(state.deviance) and self._allows(state)):
                state = self._halved(steps, state, previous, offset)
            if converged := abs(state.deviance - deviance) / (0.1 + abs(state.deviance)) < epsilon:
                break
        return Ending(state, iteration if steps.x.size else 0, converged, boundary)

    def _halved(
        self, steps: Steps, state: State, previous: np.ndarray | None, offset: np.ndarray
    ) -> State:
        """Step back toward the previous coefficients until the state is possible."""
        if isinstance(steps, QuickSteps):
            raise NeedsCareError
        if previous is None:
            problem = "no valid set of coefficients has been found: please supply starting values"
            raise RValueError(problem)
        finite = math.isfinite(state.deviance)
        warn("step size truncated" + (": out of bounds" if finite else " due to divergence"))
        for _ in range(self.control.maxit):
            state = self._state(steps, (previous + state.coefficients) / 2, offset)
            if math.isfinite(state.deviance) and self._allows(state):
                return state
        raise RValueError("inner loop; cannot correct step size")

    def _warn(self, ending: Ending | Fit) -> None:
        if not ending.converged:
            warn("glm.fit: algorithm did not converge")
        if ending.boundary:
            warn("glm.fit: algorithm stopped at boundary value")
        least, most = extremes(ending.state.mu)
        if type(self.errors) is Binomial and (least < 10 * EPS or most > 1 - 10 * EPS):
            warn("glm.fit: fitted probabilities numerically 0 or 1 occurred")
        if type(self.errors) is Poisson and least < 10 * EPS:
            warn("glm.fit: fitted rates numerically 0 occurred")

    def null_deviance(self, intercept: bool, mu: np.ndarray) -> float:
        """The deviance with nothing but any intercept and the offset."""
        if not intercept:
            return self.deviance(self.link.inverse(self.offset)[0])
        if self.offset.any():
            return self.fit(np.ones((len(mu), 1)), eta=self.link.forward(mu)).state.deviance
        mean = sum_of(self.data.weights * self.data.y) / sum_of(self.data.weights)
        return self.deviance(np.full(len(mu), mean))


@np.errstate(invalid="ignore")
def levelled(deviances: np.ndarray) -> np.ndarray:
    """Equate deviances that only rounding sets apart, as those with and without an alias."""
    alike = np.abs(deviances[:, None] - deviances) < _ROUNDING * np.abs(deviances)
    return np.where(alike.any(axis=1), deviances[alike.argmax(axis=1)], deviances)


def score_statistic(x: np.ndarray, smaller: Fit, centred: bool = True) -> float:
    """Rao's score for the columns of a larger model, at the fit of a smaller one.

    R's `drop1` and `add1` measure it from the residuals' mean, even if there is no intercept.
    """
    used = smaller.weights != 0
    residuals, weights = smaller.residuals[used], smaller.weights[used]
    effects = solve(x[used], residuals, np.sqrt(weights)).effects
    return float((effects * effects).sum() - centred * (weights @ residuals) ** 2 / weights.sum())
