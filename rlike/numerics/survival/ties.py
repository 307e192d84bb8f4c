"""How the events of one time share its risk set, by Breslow's rule or by Efron's."""

from typing import NamedTuple

import numpy as np

from rlike.numerics.survival.risk_sets import RiskSets, Timeline, sums_by


class EventSteps(NamedTuple):
    """The factors of a partial likelihood, each with its place in `times` and its `weights`.

    Breslow's rule has one for each event time. Efron's takes d tied events in d steps, by which
    0, 1/d, 2/d, ... of each has left. So in `line` a tied time is `split` in two moments, and only
    those who survive it see the second. A step's risk set is these `parts` of two `moments`.
    """

    sets: RiskSets
    times: np.ndarray
    weights: np.ndarray
    line: Timeline
    moment_times: np.ndarray  # each moment's place among the times
    split: np.ndarray  # the first moment of each time that has two
    moments: np.ndarray  # a column for each step
    parts: np.ndarray  # laid out as `moments` is

    def blend(self, totals: np.ndarray) -> np.ndarray:
        """From a total at each moment, that of each step's risk set."""
        return np.add.reduce(totals[self.moments] * self.parts)

    def spread(self, shares: np.ndarray) -> np.ndarray:
        """For each moment, the total of values that are laid out as `parts` are."""
        return sums_by(self.moments.ravel(), shares.ravel(), self.line.count)


def event_steps(sets: RiskSets, efron: bool) -> EventSteps:
    """The steps by Efron's rule, or by Breslow's. Without ties the two agree."""
    has_ties = len(sets.events) > np.count_nonzero(sets.deaths)
    return _efron_steps(sets) if efron and has_ties else _breslow_steps(sets)


def _breslow_steps(sets: RiskSets) -> EventSteps:
    times = sets.deaths.nonzero()[0]
    return EventSteps(
        sets,
        times,
        sets.death_weights[times],
        line=sets,
        moment_times=np.arange(sets.count),
        split=times[:0],
        moments=times[None],
        parts=np.ones((1, len(times))),
    )


def _efron_steps(sets: RiskSets) -> EventSteps:
    deaths, tied, numbers = sets.deaths, sets.deaths > 1, np.arange(sets.count)
    times, moment_times = numbers.repeat(deaths), numbers.repeat(tied + 1)
    # Each time's first and final moment. One more place stands for no time.
    final = np.concatenate([numbers + tied.cumsum(), [len(moment_times)]])
    first = final[:-1] - tied
    last, entry = final[sets.last], None if sets.entry is None else final[sets.entry]
    last[sets.events] = first[sets.event_times]
    earlier_steps, sizes = np.arange(len(times)) - (deaths.cumsum() - deaths)[times], deaths[times]
    gone = earlier_steps / sizes
    return EventSteps(
        sets,
        times,
        sets.death_weights[times] / sizes,
        line=Timeline(sets.strata[moment_times], last, entry),
        moment_times=moment_times,
        split=first[tied],
        moments=np.array([first[times], final[times]]),
        parts=np.array([1.0 - gone, gone]),
    )
