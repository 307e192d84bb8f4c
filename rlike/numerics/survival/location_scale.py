"""Censored regression, y = x'b + scale * error, by Newton's method in b and log(scale)."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from rlike.numerics.information import generalised_inverse, scale_free_inverse, unit_diagonal
from rlike.numerics.survival.error_laws import ErrorLaw
from rlike.numerics.survival.risk_sets import sums_by

_LARGEST_SCALE_CUT = 1.1  # in the log scale, after a step has failed
_ROUNDING = 1e-13  # of a pivot, relative to the largest information


class RowTerms(NamedTuple):
    """Each row's log-likelihood, and its derivatives in the location and in s, the log scale."""

    g: np.ndarray
    dg: np.ndarray
    ddg: np.ndarray
    ds: np.ndarray
    dds: np.ndarray
    dsg: np.ndarray


class Censored:
    """Responses that lie between `low` and `high`, which may be equal or infinite."""

    def __init__(self, low: np.ndarray, high: np.ndarray, law: ErrorLaw) -> None:
        self.low, self.high, self.law = low, high, law
        below, above = np.isinf(low), np.isinf(high)
        self.exact, self.below, self.above = map(np.flatnonzero, (low == high, below, above))
        self.between = np.flatnonzero((low < high) & ~below & ~above)

    @cached_property
    def typical(self) -> np.ndarray:
        """Each response, its one bound, or the middle of its two."""
        middle = np.where(np.isinf(self.low), self.high, (self.low + self.high) / 2)
        return np.where(np.isinf(self.high), self.low, middle)

    def terms(self, location: np.ndarray, scale: np.ndarray) -> RowTerms:
        """The rows' terms."""
        law, terms = self.law, np.empty((6, len(location)))
        low, high = (self.low - location) / scale, (self.high - location) / scale
        z = low[self.exact]
        density, slope, bend = law.log_density(z)
        mixed = slope + z * bend
        found = density - np.log(scale[self.exact]), -slope, bend, -z * slope - 1, z * mixed, mixed
        terms[:, self.exact] = found
        z = low[self.above]
        terms[:, self.above] = self._tail_terms(law.log_above(z), (z, -1))
        if len(z := high[self.below]):
            terms[:, self.below] = self._tail_terms(law.log_below(z), (z, 1))
        if len(self.between):
            low, high = low[self.between], high[self.between]
            upper = np.where(low > 0, law.log_above(low), law.log_below(high))
            lower = np.where(low > 0, law.log_above(high), law.log_below(low))
            log_mass = upper + np.log(-np.expm1(lower - upper))
            terms[:, self.between] = self._tail_terms(log_mass, (low, -1), (high, 1))
        g, dg, ddg, ds, dds, dsg = terms
        return RowTerms(g, dg / scale, ddg / scale**2, ds, dds, dsg / scale)

    def _tail_terms(self, log_mass: np.ndarray, *bounds: tuple[np.ndarray, int]) -> RowTerms:
        """Terms at unit scale, for a probability that is a signed sum of lower tails."""
        dg, ds, *changes = sums = np.zeros((5, len(log_mass)))
        for z, sign in bounds:
            density, slope, _ = self.law.log_density(z)
            ratio = sign * np.exp(density - log_mass)
            change = ratio * slope
            sums += -ratio, -z * ratio, change, z * change, z * z * change
        ddg, dsg, dds = changes[0] - dg * dg, changes[1] - dg * (1 + ds), changes[2] - ds * (1 + ds)
        return RowTerms(log_mass, dg, ddg, ds, dds, dsg)


class Regression(NamedTuple):
    """The parameters are the coefficients of `x`, then, unless `fixed_scale`, each stratum's s."""

    y: Censored
    x: np.ndarray
    weights: np.ndarray
    offset: np.ndarray
    strata: np.ndarray
    fixed_scale: float
    has_units: bool

    def inverse(self, information: np.ndarray, tolerance: float) -> np.ndarray:
        """R's tolerance bounds the pivots themselves, which is unsound if y has units."""
        if self.has_units:
            return scale_free_inverse(information, tolerance)
        return generalised_inverse(
            information, max(tolerance / information.max(initial=1), _ROUNDING)
        )

    @property
    def scale_count(self) -> int:
        """The number of scales to estimate."""
        return 0 if self.fixed_scale else int(self.strata.max()) + 1

    def scales(self, log_scales: np.ndarray) -> np.ndarray:
        """Each row's scale."""
        return (
            np.exp(log_scales)[self.strata]
            if len(log_scales)
            else np.full(len(self.strata), self.fixed_scale)
        )

    def terms(self, parameters: np.ndarray) -> RowTerms:
        """The rows' terms."""
        coefficients, log_scales = np.split(parameters, [len(self.x)])
        return self.y.terms(coefficients @ self.x + self.offset, self.scales(log_scales))

    def by_parameter(self, in_location: np.ndarray, in_scale: np.ndarray) -> np.ndarray:
        """Each row's derivatives in the parameters, from those in its location and its scale."""
        own = self.strata == np.arange(self.scale_count)[:, None]
        return np.vstack([self.x * in_location, own * in_scale])

    def row_scores(self, terms: RowTerms) -> np.ndarray:
        """Each row's gradient, before its weight."""
        return self.by_parameter(terms.dg, terms.ds)

    def derivatives(self, terms: RowTerms) -> tuple[np.ndarray, np.ndarray]:
        """The gradient, and minus the Hessian."""
        x, weights, count = self.x, self.weights, self.scale_count
        ds, dds = (sums_by(self.strata, weights * part, count) for part in (terms.ds, terms.dds))
        mixed = sums_by(self.strata, x * (weights * terms.dsg), count)
        hessian = np.block([[(x * (weights * terms.ddg)) @ x.T, mixed], [mixed.T, np.diag(dds)]])
        return np.append(x @ (weights * terms.dg), ds), -hessian

    def rough_log_scales(self) -> np.ndarray:
        """Twice the responses' own scale: Newton's method does better from above."""
        y = self.y.typical
        variance = np.average((y - np.average(y, weights=self.weights)) ** 2, weights=self.weights)
        return np.full(self.scale_count, np.log(4 * variance / self.y.law.variance) / 2)

    def start(self, log_scales: np.ndarray, tolerance: float) -> np.ndarray:
        """One step of weighted least squares from a perfect fit, as a GLM starts."""
        y, x = self.y.typical, self.x
        terms = self.y.terms(y, self.scales(log_scales))
        weights = -terms.ddg * self.weights
        target = x @ (weights * (y - self.offset) + self.weights * terms.dg)
        return np.append(scale_free_inverse((x * weights) @ x.T, tolerance) @ target, log_scales)


class Maximum(NamedTuple):
    """Where Newton's method stopped."""

    parameters: np.ndarray
    variance: np.ndarray
    loglik: float
    iterations: int
    converged: bool


def _step(model: Regression, terms: RowTerms, tolerance: float) -> np.ndarray:
    """Where the Hessian is not negative definite, the rows' gradients stand in for it."""
    score, information = model.derivatives(terms)
    if not np.isfinite(information).all():
        return score * np.nan
    if np.linalg.eigvalsh(unit_diagonal(information)[0])[0] < -8 * tolerance:
        scores = model.row_scores(terms)
        information = (scores * model.weights) @ scores.T
    return model.inverse(information, tolerance) @ score


def maximise(
    model: Regression, best: np.ndarray, limit: int, eps: float, tolerance: float
) -> Maximum:
    """A step that fails is cut to a third, and may then shrink a scale only so far."""
    terms = model.terms(best)
    loglik, trial = float(model.weights @ terms.g), best + _step(model, terms, tolerance)
    iterations, cuts, converged = 0, 0, False
    while iterations < limit and not converged:
        iterations += 1
        reached = model.terms(trial)
        value = float(model.weights @ reached.g)
        converged = not cuts and min(abs(1 - np.divide(loglik, value)), abs(value - loglik)) <= eps
        step = 0 * trial if converged or not value >= loglik else _step(model, reached, tolerance)
        if converged or (value >= loglik and np.isfinite(step).all()):
            best, terms, loglik, cuts, trial = trial, reached, value, 0, trial + step
            continue
        cuts += 1
        trial, scales = (trial + 2 * best) / 3, slice(len(model.x), None)
        trial[scales] = np.maximum(trial[scales], best[scales] - _LARGEST_SCALE_CUT)
    variance = model.inverse(model.derivatives(terms)[1], tolerance)
    return Maximum(best, variance, loglik, iterations, bool(converged))
