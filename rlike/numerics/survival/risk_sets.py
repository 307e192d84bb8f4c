"""Who is at risk when. Every estimator here is a sum over risk sets, or over a row's times."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from rlike.numerics.survival.runs import Runs, run_starts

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
    distinct = ordered[run_starts(ordered)]
    if len(distinct) < 2:
        return times
    apart = distinct[1:] - distinct[:-1] > NEAR_TIE * max(1, np.abs(distinct).sum() / len(distinct))
    if apart.all():
        return times
    merged = distinct[1:][~apart]
    kept = distinct[np.append(True, apart)]
    moved, result = np.isin(times, merged), times.copy()
    result[moved] = kept[np.searchsorted(kept, times[moved]) - 1]
    return result


def sums_by(groups: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """Totals along the last axis for the first `count` groups."""
    if values.ndim == 1:
        return np.bincount(groups, values, count)[:count] if len(values) else np.zeros(count)
    totals = np.empty((len(values), count))
    for total, row in zip(totals, values):
        total[:] = np.bincount(groups, row, count)[:count]
    return totals


def cluster_sums(values: np.ndarray, clusters: np.ndarray | None) -> np.ndarray:
    """Totals along the last axis for each cluster. Without clusters, each row is its own."""
    return values if clusters is None else sums_by(clusters, values, int(clusters.max()) + 1)


class RiskSets:
    """The event times of each stratum, in order. With `every_time`, censoring times count too.

    `last` is the latest of them that each row lives to see, and `entry` the latest that comes
    before it is at risk. Both are `count` where there is none.
    """

    def __init__(self, rows: FollowUp, every_time: bool = False) -> None:
        self.rows, n = rows, len(rows.stop)
        times = rows.stop if rows.start is None else np.concatenate([rows.stop, rows.start])
        times, cells = np.unique(times, return_inverse=True)
        strata = np.zeros(len(times), np.intp)
        if rows.strata is not None:
            keys = np.resize(rows.strata, len(cells)) * len(times) + cells
            keys, cells = np.unique(keys, return_inverse=True)
            strata, times = keys // len(times), times[keys % len(times)]
        self.events = np.flatnonzero(rows.dead)
        chosen = np.zeros(len(times), bool)
        chosen[cells[:n] if every_time else cells[self.events]] = True
        self.times, self.strata = times[chosen], strata[chosen]
        self.count, self.runs = len(self.times), Runs(self.strata)
        latest = self._in_stratum(chosen.cumsum() - 1, strata)
        self.last = latest[cells[:n]]
        self.entry = None if rows.start is None else latest[cells[n:]]
        self.event_times = self.last[self.events]

    def at_risk(self, values: np.ndarray) -> np.ndarray:
        """For each time, the total of the rows' values over its risk set."""
        changes = sums_by(self.last, values, self.count)
        if self.entry is not None:
            changes -= sums_by(self.entry, values, self.count)
        return self.runs.accumulate(changes, backward=True)

    def dying(self, values: np.ndarray) -> np.ndarray:
        """For each time, the total of the rows' values over its events."""
        return sums_by(self.event_times, values.take(self.events, axis=-1), self.count)

    def running_totals(self, increments: np.ndarray) -> np.ndarray:
        """The times' increments, accumulated in each stratum. A last 0 stands for no time."""
        totals = np.zeros((*increments.shape[:-1], self.count + 1))
        totals[..., :-1] = increments
        return self.runs.accumulate(totals)

    def latest(self, times: np.ndarray, strata: np.ndarray) -> np.ndarray:
        """What `last` would be for other rows."""
        distinct = np.unique(self.times)
        own, others = (
            groups * (len(distinct) + 1) + np.searchsorted(distinct, values, "right")
            for groups, values in ((self.strata, self.times), (strata, times))
        )
        return self._in_stratum(np.searchsorted(own, others, "right") - 1, strata)

    def _in_stratum(self, places: np.ndarray, strata: np.ndarray) -> np.ndarray:
        return np.where(np.concatenate([self.strata, [-1]])[places] == strata, places, self.count)

    def while_at_risk(self, increments: np.ndarray) -> np.ndarray:
        """For each row, the total of the times' increments over its follow-up."""
        totals = self.running_totals(increments)
        reached = totals.take(self.last, axis=-1)
        return reached if self.entry is None else reached - totals.take(self.entry, axis=-1)

    @cached_property
    def deaths(self) -> np.ndarray:
        """The number of events at each time."""
        return np.bincount(self.event_times, minlength=self.count)

    @cached_property
    def death_weights(self) -> np.ndarray:
        """The weight of the events at each time."""
        return self.dying(self.rows.weights)

    @cached_property
    def events_in_order(self) -> np.ndarray:
        """The rows that are events, by stratum and time."""
        return self.events[np.argsort(self.event_times, kind="stable")]

    @cached_property
    def ties(self) -> "Ties":
        """The times that have several events."""
        times = np.flatnonzero(self.deaths > 1)
        sizes = self.deaths[times]
        groups = np.repeat(np.arange(len(times)), sizes)
        shares = (np.arange(len(groups)) - (sizes.cumsum() - sizes)[groups]) / sizes[groups]
        rows = self.events[self.deaths[self.event_times] > 1]
        row_groups = (np.cumsum(self.deaths > 1) - 1)[self.last[rows]]
        weights = (self.death_weights[times] / sizes)[groups]
        return Ties(times, rows, row_groups, groups, times[groups], weights, shares)


class Ties(NamedTuple):
    """Tied `times`, and the `rows` that die at them, with each row's place in `times`.

    Efron's approximation takes d tied events in d steps, each of their mean weight. In
    `step_groups` is each step's place in `times`, and in `shares` the part of the tied rows that
    has left by then: 0, 1/d, 2/d, ...
    """

    times: np.ndarray
    rows: np.ndarray
    row_groups: np.ndarray
    step_groups: np.ndarray
    step_times: np.ndarray
    step_weights: np.ndarray
    shares: np.ndarray

    def row_sums(self, values: np.ndarray) -> np.ndarray:
        """For each tied time, the total of the rows' values over its events."""
        return sums_by(self.row_groups, values.take(self.rows, axis=-1), len(self.times))

    def step_sums(self, values: np.ndarray) -> np.ndarray:
        """For each tied time, the total of its steps' values."""
        return np.bincount(self.step_groups, values)
