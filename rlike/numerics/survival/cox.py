"""Maximising the partial likelihood by Newton's method, stopping where R's survival stops."""

import math
from collections.abc import Callable, Collection
from typing import NamedTuple

import numpy as np

from rlike.errors import RValueError
from rlike.numerics.information import generalised_inverse
from rlike.numerics.survival.exact_likelihood import Derivatives, ExactLikelihood
from rlike.numerics.survival.partial_likelihood import PartialLikelihood, within_range
from rlike.numerics.survival.risk_sets import FollowUp
from rlike.numerics.survival.ties import EventSteps

_ROUNDING = 1e-14  # of the scaled information, for each event


class Control(NamedTuple):
    """The settings of R's `coxph.control`."""

    eps: float
    toler_chol: float
    iter_max: int
    toler_inf: float
    timefix: bool


class CoxSolution(NamedTuple):
    """Where Newton's method stopped. `score` is the gradient there."""

    coefficients: np.ndarray
    variance: np.ndarray
    logliks: tuple[float, float]
    score_test: float
    iterations: int
    converged: bool
    score: np.ndarray

    @property
    def likelihood_ratio(self) -> float:
        """The statistic that tests the estimates against the starting values."""
        return 2 * (self.logliks[1] - self.logliks[0])


def centre(
    x: np.ndarray, rows: FollowUp, spared: Collection[float]
) -> tuple[np.ndarray, np.ndarray]:
    """Centre covariates in place, and give their means and their mean absolute deviations.

    A covariate whose values are all among `spared` stays as it is.
    """
    weights = rows.weights if rows.start is None else np.ones(len(rows.weights))  # as in R
    total, centres, scales = weights.sum(), np.zeros(len(x)), np.ones(len(x))
    for j, covariate in enumerate(x):
        if covariate[0] in spared and np.logical_or.reduce([covariate == v for v in spared]).all():
            continue
        centres[j] = covariate[0] + (covariate - covariate[0]).dot(weights) / total
        covariate -= centres[j]
        scales[j] = np.abs(covariate).dot(weights) / total or 1
    return centres, scales


def solve_cox(
    steps: EventSteps,
    x: np.ndarray,
    scales: np.ndarray,
    offset: np.ndarray | float,
    start: np.ndarray,
    is_exact: bool,
    control: Control,
) -> CoxSolution:
    """Fit centred covariates. Columns are judged redundant after division by their `scales`."""
    if not (sets := steps.sets).count:
        return _without_events(len(x))
    exact = ExactLikelihood(sets, x) if is_exact else None
    units, noise = scales[:, None] * scales, _ROUNDING * steps.weights.sum()

    def derivatives(coefficients: np.ndarray) -> Derivatives:
        predictor = within_range(coefficients.dot(x) + offset)
        if exact is not None:
            return exact.at(predictor)
        likelihood = PartialLikelihood(steps, x, predictor)
        return Derivatives(likelihood.loglik, likelihood.score(), likelihood.information())

    def variance(point: Derivatives) -> np.ndarray:
        scaled = point.information / units
        if sum(scaled.diagonal().tolist()) < noise:  # nothing varies in any risk set
            return np.zeros_like(scaled)
        return generalised_inverse(scaled, control.toler_chol) / units

    solution = _newton(derivatives, variance, start, control, sets.entry is not None)
    if solution.converged or not control.iter_max or sets.entry is not None:
        return solution
    # When right-censored data do not converge, R counts a last round, and its variances are the
    # reciprocals of the information's diagonal.
    if control.iter_max > 1:
        diagonal = derivatives(solution.coefficients).information.diagonal()
        solution = solution._replace(variance=np.diag(np.where(diagonal > 0, 1 / diagonal, 0)))
    return solution if is_exact else solution._replace(iterations=solution.iterations + 1)


def _without_events(width: int) -> CoxSolution:
    return CoxSolution(
        coefficients=np.zeros(width),
        variance=np.zeros((width, width)),
        logliks=(0.0, 0.0),
        score_test=0.0,
        iterations=0,
        converged=True,
        score=np.zeros(width),
    )


def _is_finite(point: Derivatives) -> bool:
    trace = sum(point.information.diagonal().tolist())
    return math.isfinite(point.loglik + point.score.dot(point.score) + trace)


def _newton(
    derivatives: Callable[[np.ndarray], Derivatives],
    variance: Callable[[Derivatives], np.ndarray],
    best: np.ndarray,
    control: Control,
    counting: bool,
) -> CoxSolution:
    """A step that overshoots is cut to a half, then a third of that, and so on."""
    first = point = derivatives(best)
    if not _is_finite(first):
        raise RValueError("the partial likelihood overflows at the initial values")
    inverse = variance(first)
    step = inverse.dot(first.score)
    score_test = float(step.dot(first.score))
    trial, cuts, converged, iterations = best + step, 0, not len(best), 0
    while iterations < control.iter_max and not converged:
        iterations += 1
        reached = derivatives(trial)
        finite = _is_finite(reached)
        settled = finite and abs(reached.loglik - point.loglik) <= control.eps * abs(reached.loglik)
        settled = settled and reached.loglik != 0  # R's relative change is then 0 / 0
        converged = settled and not (counting and cuts)
        if converged or (finite and reached.loglik >= point.loglik):
            best, point, inverse, cuts = trial, reached, variance(reached), 0
            trial = best + inverse.dot(point.score)
        else:
            cuts += 1
            trial = (trial + cuts * best) / (cuts + 1)
    logliks = first.loglik, point.loglik
    return CoxSolution(best, inverse, logliks, score_test, iterations, converged, point.score)
