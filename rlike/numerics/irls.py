"""Iteratively reweighted least squares, with R's start, step halving and convergence test.

A small problem is first tried by quick steps. If their rounding could show in what is printed, it
starts again by careful ones, which round as R does.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from rlike.errors import RValueError, warn
from rlike.numerics.exponential_families import Binomial, Errors, Poisson, Response
from rlike.numerics.least_squares import Solution, is_small, solve
from rlike.numerics.links import EPS, ArrayMap, Link, extremes
from rlike.numerics.products import matrix_product
from rlike.numerics.qr import TOLERANCE
from rlike.numerics.scoring_steps import CarefulStep, NeedsCareError, QuickStep
from rlike.numerics.summation import sum_of

Step = TypeVar("Step", CarefulStep, QuickStep)
_TABLE_ROWS = 5  # for each column. So few suggest a table, whose balance makes many results zero
_NEAR_EDGE = 10 * EPS
_ROUNDING = 1e-13  # of a deviance, relatively


class Control(NamedTuple):
    """R's `glm.control`. `report` hears each iteration's deviance and number."""

    epsilon: float = 1e-8
    maxit: int = 25
    report: Callable[[float, int], None] | None = None

    @property
    def tolerance(self) -> float:
        """That by which columns are judged aliased."""
        return min(TOLERANCE, self.epsilon / 1000)


class State(NamedTuple):
    """The linear predictor, the means, their slopes and the deviance at some coefficients."""

    coefficients: np.ndarray | None
    eta: np.ndarray
    mu: np.ndarray
    slope: np.ndarray
    deviance: float

    def is_finite(self) -> bool:
        """Whether the deviance is."""
        return math.isfinite(self.deviance)


class Ending(NamedTuple, Generic[Step]):
    """Where the iteration stopped, and how."""

    state: State
    step: Step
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
    errors: Errors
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
        first = self._first_state(x, start if x.shape[1] else np.zeros(0), eta)
        quick = self._iterate_quickly(x, first, self.offset)
        if quick and quick.step.leaves_noise(quick.state.eta, self._residuals(quick.state)):
            quick = None
        ending = quick or self._iterate_carefully(x, first, self.offset)
        self._warn(ending)
        state, step, iterations, converged, boundary = ending
        residuals = self._residuals(state)
        return Fit(
            state, step.solution, step.weights, step.z, residuals, iterations, converged, boundary
        )

    def refit(self, x: np.ndarray, offset: np.ndarray, state: State) -> State:
        """Iterate under another offset, from the means of an earlier fit."""
        first = state._replace(coefficients=None)
        quick = self._iterate_quickly(x, first, offset)
        ending = quick or self._iterate_carefully(x, first, offset)
        self._warn(ending)
        return ending.state

    def _first_state(
        self, x: np.ndarray, start: np.ndarray | None, eta: np.ndarray | None
    ) -> State:
        mu = self.errors.start(self.data)
        if eta is None and start is not None:
            state = self._state(matrix_product(x, start) + self.offset, start)
        else:
            state = self._state(self.link.forward(mu) if eta is None else eta)
        if not (self._allows(state) and np.isfinite(state.eta).all()):
            raise RValueError("cannot find valid starting values: please specify some")
        return state

    def _state(self, eta: np.ndarray, coefficients: np.ndarray | None = None) -> State:
        mu, slope = self.link.inverse(eta)
        return State(coefficients, eta, mu, slope, self.deviance(mu))

    def _allows(self, state: State) -> bool:
        return self.link.allows(state.eta) and self.errors.allows(state.mu)

    def _residuals(self, state: State) -> np.ndarray:
        return (self.data.y - state.mu) / state.slope

    def _weights(self, state: State) -> np.ndarray:
        return self.data.weights * (state.slope * state.slope) / self.errors.variance(state.mu)

    def _iterate_quickly(
        self, x: np.ndarray, state: State, offset: np.ndarray
    ) -> Ending[QuickStep] | None:
        """None if the problem is large, traced or like a table, or if a step is unusual."""
        rows, columns = x.shape
        is_table = rows <= _TABLE_ROWS * columns
        if is_table or not columns or not is_small(rows, columns) or self.control.report:
            return None
        try:
            return self._iterate(QuickStep, x, state, offset)
        except NeedsCareError:
            return None

    def _iterate_carefully(
        self, x: np.ndarray, state: State, offset: np.ndarray
    ) -> Ending[CarefulStep]:
        solver = partial(CarefulStep, tolerance=self.control.tolerance)
        return self._iterate(solver, x, state, offset)

    def _iterate(
        self, solver: Callable[..., Step], x: np.ndarray, state: State, offset: np.ndarray
    ) -> Ending[Step]:
        epsilon, maxit, report = self.control
        for iteration in range(1, maxit + 1):
            previous, deviance = state.coefficients, state.deviance
            step = solver(x, state.eta - offset + self._residuals(state), self._weights(state))
            state = self._state(step.predictor + offset, step.coefficients)
            if report:
                report(state.deviance, iteration)
            if boundary := not (state.is_finite() and self._allows(state)):
                if solver is QuickStep:
                    raise NeedsCareError
                state = self._halved(x, state, previous, offset)
            if converged := abs(state.deviance - deviance) / (0.1 + abs(state.deviance)) < epsilon:
                break
        return Ending(state, step, iteration if x.size else 0, converged, boundary)

    def _halved(
        self, x: np.ndarray, state: State, previous: np.ndarray | None, offset: np.ndarray
    ) -> State:
        """Step back toward the previous coefficients until the state is possible."""
        if previous is None:
            problem = "no valid set of coefficients has been found: please supply starting values"
            raise RValueError(problem)
        checks = {" due to divergence": State.is_finite, ": out of bounds": self._allows}
        for reason, is_mended in checks.items():
            if not is_mended(state):
                warn(f"step size truncated{reason}")
            halvings = 0
            while not is_mended(state):
                if (halvings := halvings + 1) > self.control.maxit:
                    raise RValueError("inner loop; cannot correct step size")
                halfway = (previous + state.coefficients) / 2
                state = self._state(matrix_product(x, halfway) + offset, halfway)
        return state

    def _warn(self, ending: Ending[Any]) -> None:
        if not ending.converged:
            warn("glm.fit: algorithm did not converge")
        if ending.boundary:
            warn("glm.fit: algorithm stopped at boundary value")
        least, most = extremes(ending.state.mu)
        if isinstance(self.errors, Binomial) and (least < _NEAR_EDGE or most > 1 - _NEAR_EDGE):
            warn("glm.fit: fitted probabilities numerically 0 or 1 occurred")
        if isinstance(self.errors, Poisson) and least < _NEAR_EDGE:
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
    of_mean = (weights @ residuals) ** 2 / weights.sum() if centred else 0
    return float((effects * effects).sum() - of_mean)
