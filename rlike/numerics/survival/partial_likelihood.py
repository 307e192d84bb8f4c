"""Cox's partial likelihood, by Breslow's or Efron's rule for ties, and its residuals.

The notation is that of Therneau and Grambsch (2000), chapters 3, 4 and 7. Sums over pairs of a
time and a row at risk are taken row by row, so nothing costs more than O(n p^2).
"""

import numpy as np

from rlike.numerics.survival.risk_sets import sums_by
from rlike.numerics.survival.ties import EventSteps

_LARGEST_PREDICTOR = 200  # beyond it, the square of a risk score could overflow
_ROUNDING = 1e-12  # of a mean over a risk set, relative to the covariate


def within_range(predictor: np.ndarray) -> np.ndarray:
    """A linear predictor, shifted if its exponential would overflow. No likelihood changes."""
    largest = predictor.item(predictor.argmax())
    if abs(largest) < _LARGEST_PREDICTOR:
        return predictor
    return predictor - largest + _LARGEST_PREDICTOR


class PartialLikelihood:
    """The log-likelihood at a linear predictor, with its derivatives along the covariates `x`.

    `sums` holds the risk-weighted covariates at each moment. Each step has its risk in `totals`,
    and its rise of the baseline hazard in `jumps`. Each row has its `expected` number of events.
    """

    def __init__(self, steps: EventSteps, x: np.ndarray, predictor: np.ndarray) -> None:
        self.steps, self.sets, self.x, self.scores = steps, steps.sets, x, np.exp(predictor)
        weighted = np.empty((len(x) + 1, len(predictor)))  # the risks, then x times them
        risks = np.multiply(self.scores, self.sets.rows.weights, out=weighted[0])
        np.multiply(x, risks, out=weighted[1:])
        sums = steps.line.at_risk(weighted)
        self.totals, self.sums = steps.blend(sums[0]), sums[1:]
        self.jumps = steps.weights / self.totals
        self.expected = self._expected(self.jumps)
        observed = self.sets.event_weights.dot(predictor)
        self.loglik = float(observed - steps.weights.dot(np.log(self.totals)))

    @property
    def increments(self) -> np.ndarray:
        """The baseline hazard's rise at each time."""
        return sums_by(self.steps.times, self.jumps, self.sets.count)

    @property
    def variances(self) -> np.ndarray:
        """The variances of those rises."""
        return sums_by(self.steps.times, self.jumps / self.totals, self.sets.count)

    def _expected(self, jumps: np.ndarray) -> np.ndarray:
        steps = self.steps
        return self.scores * steps.line.while_at_risk(steps.spread(steps.parts * jumps))

    def _square_weights(self, jumps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """What squared means take from each moment alone, and from a split time's two together."""
        steps = self.steps
        shares = steps.parts * (jumps / self.totals)
        alone = steps.spread(shares * steps.parts)
        if not len(steps.split):
            return alone, alone[:0]
        return alone, np.bincount(steps.moments[0], shares[0] * steps.parts[1])[steps.split]

    def score(self) -> np.ndarray:
        """The gradient."""
        return self.x.dot(self.sets.event_weights - self.sets.rows.weights * self.expected)

    def information(self, time_weights: np.ndarray | None = None) -> np.ndarray:
        """Minus the Hessian: the sum over events of the covariance within the risk set."""
        jumps, expected, sums, split = self.jumps, self.expected, self.sums, self.steps.split
        if time_weights is not None:
            jumps = jumps * time_weights[self.steps.times]
            expected = self._expected(jumps)
        alone, together = self._square_weights(jumps)
        result = (self.x * (self.sets.rows.weights * expected)).dot(self.x.T)
        result -= (sums * alone).dot(sums.T)
        if len(split):
            mixed = (sums.take(split, 1) * together).dot(sums.take(split + 1, 1).T)
            result -= mixed + mixed.T
        return result

    def _moment_increments(self) -> np.ndarray:
        (alone, together), split = self._square_weights(self.jumps), self.steps.split
        result = self.sums * alone
        result[:, split] += self.sums[:, split + 1] * together
        result[:, split + 1] += self.sums[:, split] * together
        return result

    def _by_time(self, values: np.ndarray) -> np.ndarray:
        if not len(self.steps.split):
            return values
        return sums_by(self.steps.moment_times, values, self.sets.count)

    def mean_increments(self) -> np.ndarray:
        """For each time, the mean covariates at risk times the hazard's increment."""
        return self._by_time(self._moment_increments())

    def schoenfeld_residuals(self, events: np.ndarray) -> np.ndarray:
        """The covariates of these events, less the mean of those at risk."""
        means = self._by_time(self.sums * self.steps.spread(self.steps.parts * self.jumps))
        means /= self.sets.death_weights
        residuals = self.x[:, events] - means[:, self.sets.last[events]]
        # Where all at risk share a value, the running totals leave rounding in place of zero.
        noise = _ROUNDING * np.abs(self.x).mean(axis=1, keepdims=True)
        return np.where(np.abs(residuals) < noise, 0, residuals)

    def score_residuals(self) -> np.ndarray:
        """Each row's part in the gradient, before its weight."""
        met = self.steps.line.while_at_risk(self._moment_increments())
        result = self.scores * met - self.x * self.expected
        result[:, self.sets.events] += self.schoenfeld_residuals(self.sets.events)
        return result
