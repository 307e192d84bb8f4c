"""How the events of one time share its risk set, by Breslow's rule or by Efron's."""

import numpy as np

from rlike.numerics.survival.risk_sets import RiskSets, Timeline, sums_by


class EventSteps:
    """The factors of a partial likelihood, each with its place in `times` and its `weights`.

    Breslow's rule has one for each event time. Efron's takes d tied events in d steps, by which
    0, 1/d, 2/d, ... of each has left. So in `line` a tied time is `split` in two moments, and only
    those who survive it see the second. A step's risk set is these `parts` of two `moments`.
    """

    def __init__(self, sets: RiskSets, efron: bool) -> None:
        self.sets, deaths, numbers = sets, sets.deaths, np.arange(sets.count)
        tied = (deaths > 1) & efron
        if not np.count_nonzero(tied):
            self.times = deaths.nonzero()[0]
            self.weights, self.moment_times = sets.death_weights[self.times], numbers
            self.line: Timeline = sets
            self.moments, self.parts = self.times[None], np.ones((1, len(self.times)))
            self.split = numbers[:0]
            return
        self.times, self.moment_times = numbers.repeat(deaths), numbers.repeat(tied + 1)
        sizes = deaths[self.times]
        self.weights = sets.death_weights[self.times] / sizes
        final = np.concatenate([numbers + tied.cumsum(), [len(self.moment_times)]])
        first = final[:-1] - tied
        last, entry = final[sets.last], None if sets.entry is None else final[sets.entry]
        last[sets.events] = first[sets.event_times]
        self.line = Timeline(sets.strata[self.moment_times], last, entry)
        gone = (np.arange(len(sizes)) - (deaths.cumsum() - deaths)[self.times]) / sizes
        self.moments = np.array([first[self.times], final[self.times]])
        self.parts, self.split = np.array([1.0 - gone, gone]), first[tied]

    def blend(self, totals: np.ndarray) -> np.ndarray:
        """From a total at each moment, that of each step's risk set."""
        return np.add.reduce(totals[self.moments] * self.parts)

    def spread(self, shares: np.ndarray) -> np.ndarray:
        """For each moment, the total of values that are laid out as `parts` are."""
        return sums_by(self.moments.ravel(), shares.ravel(), self.line.count)
