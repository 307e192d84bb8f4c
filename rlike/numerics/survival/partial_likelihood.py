"""Cox's partial likelihood, by Breslow's or Efron's rule for ties, and its residuals.

The notation is that of Therneau and Grambsch (2000), chapters 3, 4 and 7. Sums over pairs of a
time and a row at risk are taken row by row, so nothing costs more than O(n p^2).
"""

from functools import cached_property

import numpy as np

from rlike.numerics.survival.risk_sets import RiskSets

_LARGEST_PREDICTOR = 200  # beyond it, the square of a risk score could overflow
_ROUNDING = 1e-12


class Hazard:
    """The baseline hazard's increments for a linear predictor.

    Each time has its `increments` (events over total risk) and their `variances`. Efron's rule
    adds, for tied times, the same sums weighted by the share of the tied rows that has left.
    """

    def __init__(self, sets: RiskSets, predictor: np.ndarray, efron: bool) -> None:
        self.sets, self.scores = sets, np.exp(predictor)
        self.risks = self.scores * sets.rows.weights
        totals = np.where(sets.deaths > 0, sets.at_risk(self.risks), 1)
        self.increments = sets.death_weights / totals
        self.variances = self.increments / totals
        self.log_totals = sets.death_weights * np.log(totals)
        self.shared_increments = self.shared_variances = self.twice_shared_variances = np.empty(0)
        self.ties = sets.ties if efron and len(sets.ties.times) else None
        if (ties := self.ties) is not None:
            groups, shares = ties.step_groups, ties.shares
            weights = ties.step_weights
            left = totals[ties.step_times] - shares * ties.row_sums(self.risks)[groups]
            steps = weights / left
            squares = steps / left
            self.increments[ties.times] = ties.step_sums(steps)
            self.variances[ties.times] = ties.step_sums(squares)
            self.log_totals[ties.times] = ties.step_sums(weights * np.log(left))
            self.shared_increments = ties.step_sums(steps * shares)
            self.shared_variances = ties.step_sums(squares * shares)
            self.twice_shared_variances = ties.step_sums(squares * shares * shares)

    def exposures(self, time_weights: np.ndarray | None = None) -> np.ndarray:
        """The baseline hazard that each row meets, with an optional weight for each time."""
        weighted = self.increments if time_weights is None else self.increments * time_weights
        totals = self.sets.while_at_risk(weighted)
        if (ties := self.ties) is not None:
            spared = self.shared_increments * (
                1 if time_weights is None else time_weights[ties.times]
            )
            totals[ties.rows] -= spared[ties.row_groups]
        return totals

    @cached_property
    def expected(self) -> np.ndarray:
        """Each row's expected number of events."""
        return self.scores * self.exposures()


def within_range(predictor: np.ndarray) -> np.ndarray:
    """A linear predictor, shifted if its exponential would overflow. No likelihood changes."""
    largest = predictor.max()
    if abs(largest) < _LARGEST_PREDICTOR:
        return predictor
    return predictor - largest + _LARGEST_PREDICTOR


class PartialLikelihood(Hazard):
    """The log-likelihood at a linear predictor, with its derivatives along the covariates `x`."""

    def __init__(self, sets: RiskSets, x: np.ndarray, predictor: np.ndarray, efron: bool) -> None:
        super().__init__(sets, predictor, efron)
        self.x, events = x, sets.events
        observed = sets.rows.weights[events] @ predictor[events]
        self.loglik = float(observed - self.log_totals.sum())

    @cached_property
    def _sums(self) -> tuple[np.ndarray, np.ndarray]:
        """The risk-weighted covariates, summed over each risk set and over each set of ties."""
        weighted = self.x * self.risks
        tied = weighted[:, :0] if self.ties is None else self.ties.row_sums(weighted)
        return self.sets.at_risk(weighted), tied

    def score(self) -> np.ndarray:
        """The gradient."""
        rows = self.sets.rows
        return self.x @ (rows.weights * (rows.dead - self.expected))

    def information(self, time_weights: np.ndarray | None = None) -> np.ndarray:
        """Minus the Hessian: the sum over events of the covariance within the risk set."""
        at_risk, tied = self._sums
        if time_weights is None:
            expected, variances = self.expected, self.variances
        else:
            expected = self.scores * self.exposures(time_weights)
            variances = self.variances * time_weights
        result = (self.x * (self.sets.rows.weights * expected)) @ self.x.T
        result -= (at_risk * variances) @ at_risk.T
        if (ties := self.ties) is not None:
            part = tied if time_weights is None else tied * time_weights[ties.times]
            mixed = (part * self.shared_variances) @ at_risk[:, ties.times].T
            result += mixed + mixed.T - (part * self.twice_shared_variances) @ tied.T
        return result

    def _blend(self, whole: np.ndarray, shared: np.ndarray) -> np.ndarray:
        at_risk, tied = self._sums
        result = at_risk * whole
        if self.ties is not None:
            result[:, self.ties.times] -= tied * shared
        return result

    def mean_increments(self) -> np.ndarray:
        """For each time, the mean covariates at risk times the hazard's increment."""
        return self._blend(self.variances, self.shared_variances)

    def schoenfeld_residuals(self, events: np.ndarray) -> np.ndarray:
        """The covariates of these events, less the mean of those at risk."""
        means = self._blend(self.increments, self.shared_increments) / self.sets.death_weights
        residuals = self.x[:, events] - means[:, self.sets.last[events]]
        # Where all at risk share a value, the running totals leave rounding in place of zero.
        noise = _ROUNDING * np.abs(self.x).mean(axis=1, keepdims=True)
        return np.where(np.abs(residuals) < noise, 0, residuals)

    def score_residuals(self) -> np.ndarray:
        """Each row's part in the gradient, before its weight."""
        met = self.sets.while_at_risk(self.mean_increments())
        if (ties := self.ties) is not None:
            at_risk, tied = self._sums
            spared = (
                at_risk[:, ties.times] * self.shared_variances - tied * self.twice_shared_variances
            )
            met[:, ties.rows] -= spared[:, ties.row_groups]
        result = self.scores * met - self.x * self.expected
        result[:, self.sets.events] += self.schoenfeld_residuals(self.sets.events)
        return result
