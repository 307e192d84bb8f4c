"""Who is at risk when. Every estimator here is a sum over risk sets, or over a row's times."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from rlike.numerics.survival.runs import Runs, distinct_values

NEAR_TIE = float(np.sqrt(np.finfo(float).eps))


class FollowUp(NamedTuple):
    """Rows at risk over (start, stop]. `strata` count from 0."""

    start: np.ndarray | None
    stop: np.ndarray
    dead: np.ndarray
    strata: np.ndarray | None
    weights: np.ndarray


def merge_near_ties(times: np.ndarray) -> np.ndarray:
    """Give times that differ only by rounding, absolutely or relatively, the smallest's value."""
    ordered = np.sort(times[np.isfinite(times)])
    gaps = ordered[1:] - ordered[:-1]
    distinct = np.concatenate([ordered[:1], ordered[1:][gaps > 0]])
    least = NEAR_TIE * max(1, np.abs(distinct).sum() / max(len(distinct), 1))
    if np.count_nonzero(gaps > least) + 1 >= len(distinct):
        return times
    apart = np.append(True, np.diff(distinct) > least)
    merged, kept = distinct[~apart], distinct[apart]
    moved, result = np.isin(times, merged), times.copy()
    result[moved] = kept[np.searchsorted(kept, times[moved]) - 1]
    return result


def sums_by(groups: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """Totals along the last axis for the first `count` groups."""
    if values.ndim == 1:
        return np.bincount(groups, values, count)[:count] if len(values) else np.zeros(count)
    totals = np.empty((len(values), count))
    for j in range(len(values)):
        totals[j] = np.bincount(groups, values[j], count)[:count]
    return totals


def cluster_sums(values: np.ndarray, clusters: np.ndarray | None) -> np.ndarray:
    """Totals along the last axis for each cluster. Without clusters, each row is its own."""
    return values if clusters is None else sums_by(clusters, values, int(clusters.max()) + 1)


class Timeline:
    """Moments in order, each in one of the `strata`, and the rows that are at risk at them.

    `last` is the latest moment that each row lives to see, and `entry` the latest that comes
    before it is at risk. Both are `count` where there is none.
    """

    def __init__(self, strata: np.ndarray, last: np.ndarray, entry: np.ndarray | None) -> None:
        self.strata, self.last, self.entry = strata, last, entry
        self.count, self.runs = len(strata), Runs(strata)

    def at_risk(self, values: np.ndarray) -> np.ndarray:
        """For each moment, the total of the rows' values over its risk set."""
        changes = sums_by(self.last, values, self.count)
        if self.entry is not None:
            changes -= sums_by(self.entry, values, self.count)
        return self.runs.accumulate(changes, backward=True)

    def running_totals(self, increments: np.ndarray) -> np.ndarray:
        """The moments' increments, accumulated in each stratum. A last 0 stands for no moment."""
        totals = np.zeros((*increments.shape[:-1], self.count + 1))
        totals[..., :-1] = increments
        return self.runs.accumulate(totals)

    def while_at_risk(self, increments: np.ndarray) -> np.ndarray:
        """For each row, the total of the moments' increments over its follow-up."""
        totals = self.running_totals(increments)
        reached = totals.take(self.last, -1)
        return reached if self.entry is None else reached - totals.take(self.entry, -1)


def _in_stratum(places: np.ndarray, strata: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Places among times whose strata are `owners`, or past the end where the stratum differs."""
    return np.where(np.concatenate([owners, [-1]])[places] == strata, places, len(owners))


class RiskSets(Timeline):
    """The event times of each stratum. With `every_time`, censoring times count too.

    `deaths` and `death_weights` give the number and the weight of the events at each time.
    """

    def __init__(self, rows: FollowUp, every_time: bool = False) -> None:
        self.rows, n = rows, len(rows.stop)
        times = rows.stop if rows.start is None else np.concatenate([rows.stop, rows.start])
        times, cells = distinct_values(times)
        strata = np.zeros(len(times), np.intp)
        if rows.strata is not None:
            keys, cells = distinct_values(np.resize(rows.strata, len(cells)) * len(times) + cells)
            strata, times = keys // len(times), times[keys % len(times)]
        self.events, self.event_weights = rows.dead.nonzero()[0], rows.weights * rows.dead
        chosen = np.zeros(len(times), bool)
        chosen[cells[:n] if every_time else cells[self.events]] = True
        self.times, owners = times[chosen], strata[chosen]
        latest = _in_stratum(chosen.cumsum() - 1, strata, owners)[cells]
        super().__init__(owners, latest[:n], None if rows.start is None else latest[n:])
        self.event_times = self.last[self.events]
        self.deaths = np.bincount(self.event_times, minlength=self.count)
        self.death_weights = sums_by(self.last, self.event_weights, self.count)

    def latest(self, times: np.ndarray, strata: np.ndarray) -> np.ndarray:
        """What `last` would be for other rows."""
        distinct = np.unique(self.times)
        own, others = (
            groups * (len(distinct) + 1) + np.searchsorted(distinct, values, "right")
            for groups, values in ((self.strata, self.times), (strata, times))
        )
        return _in_stratum(np.searchsorted(own, others, "right") - 1, strata, self.strata)

    @cached_property
    def events_in_order(self) -> np.ndarray:
        """The rows that are events, by stratum and time."""
        return self.events[np.argsort(self.event_times, kind="stable")]
