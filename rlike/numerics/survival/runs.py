"""Running totals that start afresh in each stratum."""

from collections.abc import Iterator

import numpy as np

_LONG_RUN = 64  # elements, for which a NumPy call of its own pays


def run_starts(keys: np.ndarray) -> np.ndarray:
    """Whether each element differs from the one before it."""
    starts = np.empty(len(keys), bool)
    starts[:1], starts[1:] = True, keys[1:] != keys[:-1]
    return starts


def distinct_values(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """`np.unique` with `return_inverse`, at half its fixed cost."""
    order = values.argsort()
    starts, places = run_starts(ordered := values[order]), np.empty(len(values), np.intp)
    places[order] = starts.cumsum() - 1
    return ordered[starts], places


class Runs:
    """The stretches of equal values in a sorted array.

    Totals are accumulated inside each run. Differences of one overall total would lose a stratum
    of small risk scores to rounding.
    """

    def __init__(self, keys: np.ndarray) -> None:
        self.starts = run_starts(keys).nonzero()[0]
        self.ends = np.concatenate([self.starts[1:], [len(keys)]])[: len(self.starts)]
        starts, ends = self.starts, self.ends
        self._short = starts[:0], ends[:0]
        if len(starts) > _LONG_RUN:  # many short runs advance side by side
            short = ends - starts < _LONG_RUN
            self._short, starts, ends = (starts[short], ends[short]), starts[~short], ends[~short]
        self._long = list(map(slice, starts.tolist(), ends.tolist()))

    def accumulate(
        self, values: np.ndarray, backward: bool = False, operation: np.ufunc = np.add
    ) -> np.ndarray:
        """Accumulate along the last axis, in place."""
        step = -1 if backward else 1
        for run in self._long:
            part = values[..., run][..., ::-1] if backward else values[..., run]
            operation.accumulate(part, -1, out=part)
        for at in self._later_places(backward) if len(self._short[0]) else ():
            values[..., at] = operation(values[..., at - step], values[..., at])
        return values

    def _later_places(self, backward: bool) -> Iterator[np.ndarray]:
        """The second element of every short run, then the third, and so on."""
        starts, ends = self._short
        place = 1
        while len(starts):
            longer = ends - starts > place
            starts, ends = starts[longer], ends[longer]
            yield ends - 1 - place if backward else starts + place
            place += 1

    def previous(self, values: np.ndarray, first: float) -> np.ndarray:
        """Each element's predecessor in its run, along the last axis."""
        result = np.roll(values, 1, axis=-1)
        result[..., self.starts] = first
        return result
