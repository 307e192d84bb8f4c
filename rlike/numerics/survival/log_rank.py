"""The G-rho family of tests of Harrington and Fleming (1982). With rho = 0 it is the log-rank."""

from typing import NamedTuple

import numpy as np

from rlike.errors import LimitError
from rlike.numerics.survival.risk_sets import RiskSets, sums_by

MAX_CELLS = 200_000_000


class LogRank(NamedTuple):
    """Weighted events by group and stratum, and the covariance of observed less expected."""

    observed: np.ndarray
    expected: np.ndarray
    variance: np.ndarray


def survival_before(sets: RiskSets, at_risk: np.ndarray, deaths: np.ndarray) -> np.ndarray:
    """The Kaplan-Meier curve just before each time."""
    return sets.runs.previous(sets.runs.accumulate(1 - deaths / at_risk, False, np.multiply), 1)


def log_rank(sets: RiskSets, groups: np.ndarray, strata: int, rho: float) -> LogRank:
    """Compare groups, which count from 0, in right-censored rows."""
    count, width = int(groups.max()) + 1, sets.count + 1
    if count * max(width, count) > MAX_CELLS:
        raise LimitError(f"{count} groups are too many to compare; is the variable continuous?")
    leaving = np.bincount(groups * width + sets.last, minlength=count * width).reshape(count, width)
    at_risk = sets.runs.accumulate(leaving[:, :-1].astype(float), backward=True)
    total, deaths = at_risk.sum(axis=0), sets.deaths
    weights, shares = survival_before(sets, total, deaths) ** rho, at_risk / total
    cells = groups[sets.events] * strata + sets.strata[sets.event_times]
    observed = sums_by(cells, weights[sets.event_times], count * strata).reshape(count, strata)
    spread = shares * (weights**2 * deaths * (total - deaths) / np.maximum(total - 1, 1))
    variance = np.diag(spread.sum(axis=1)) - spread @ shares.T
    return LogRank(observed, sums_by(sets.strata, shares * (weights * deaths), strata), variance)
