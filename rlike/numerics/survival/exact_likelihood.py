"""The exact partial likelihood of tied events, by the recursion of Gail, Lubin and Rubinstein.

With B(d, n) the sum, over the subsets of d among the first n rows, of their risk scores' product,
B(d, n) = B(d, n - 1) + r[n] B(d - 1, n - 1). That is a running total over rows. If the rows are in
order of decreasing time, every risk set is a leading part of them, and one total serves all.
"""

from typing import NamedTuple

import numpy as np

from rlike.errors import LimitError
from rlike.numerics.survival.risk_sets import RiskSets
from rlike.numerics.survival.runs import Runs

MAX_CELLS = 200_000_000
MAX_STEPS = 5_000_000_000  # each cell is passed over once for each event of the largest tie


class Derivatives(NamedTuple):
    """A log-likelihood with its gradient and minus its Hessian."""

    loglik: float
    score: np.ndarray
    information: np.ndarray


class ExactLikelihood:
    """`members` lists rows in runs. A time's risk set reaches from a run's start to its `ends`."""

    def __init__(self, sets: RiskSets, x: np.ndarray) -> None:
        self.sets, self.x = sets, x
        rows = np.flatnonzero(sets.last < sets.count)
        times = sets.last[rows]
        spans = np.ones(len(rows), np.intp)
        if sets.entry is not None:  # risk sets are not nested, so each is listed on its own
            spans = np.rint(sets.while_at_risk(np.ones(sets.count))).astype(np.intp)[rows]
        cells = int(spans.sum()) * (len(x) + 1) ** 2
        if cells > MAX_CELLS or cells * int(sets.deaths.max(initial=0)) > MAX_STEPS:
            raise LimitError('these data are too large for ties="exact"; use ties="efron"')
        rows = rows.repeat(spans)
        times = (times + spans.cumsum() - spans).repeat(spans) - np.arange(len(rows))
        order = np.argsort(-times, kind="stable")
        self.members, times = rows[order], times[order]
        self.runs = Runs(sets.strata[times] if sets.entry is None else times)
        self.ends = np.searchsorted(-times, -np.arange(sets.count), "right") - 1

    def at(self, predictor: np.ndarray) -> Derivatives:
        """The log-likelihood and its derivatives at a linear predictor."""
        runs, events, deaths = self.runs, self.sets.events, self.sets.deaths
        # A leading 1 makes one matrix hold B, its gradient and its Hessian.
        x = np.vstack([np.zeros(len(self.members)), self.x[:, self.members]])
        risks, log_scale = np.exp(predictor[self.members]), np.zeros(len(self.members))
        sums = np.zeros((len(x), len(x), len(risks)))
        sums[0, 0] = 1
        loglik, score = predictor[events].sum(), self.x[:, events].sum(axis=1)
        information = np.zeros((len(self.x), len(self.x)))
        for size in range(1, deaths.max() + 1):
            sums += x[:, None] * sums[:1]
            sums += x[None] * sums[:, :1]
            runs.accumulate(np.multiply(sums, risks, out=sums))
            ends = self.ends[deaths == size]
            moments = sums[..., ends] / sums[0, 0, ends]
            means = moments[0, 1:]
            loglik -= (np.log(sums[0, 0, ends]) + log_scale[ends]).sum()
            score -= means.sum(axis=1)
            information += moments[1:, 1:].sum(axis=2) - means @ means.T
            largest = sums[0, 0, runs.ends - 1].repeat(runs.ends - runs.starts)
            largest[largest == 0] = 1
            log_scale += np.log(largest)
            sums = runs.previous(sums / largest, 0)
        return Derivatives(float(loglik), score, information)
