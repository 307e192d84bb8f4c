"""Running totals that start afresh in each stratum."""

from collections.abc import Iterator

import numpy as np

_LONG_RUN = 64


def run_starts(*keys: np.ndarray) -> np.ndarray:
    """Whether each element differs in some key from the one before it."""
    starts = np.zeros(len(keys[0]), bool)
    starts[:1] = True
    for key in keys:
        starts[1:] |= key[1:] != key[:-1]
    return starts


class Runs:
    """The stretches of equal values in a sorted array.

    Totals are accumulated inside each run. Differences of one overall total would lose a stratum
    of small risk scores to rounding.
    """

    def __init__(self, keys: np.ndarray) -> None:
        self.starts = np.flatnonzero(run_starts(keys))
        self.ends = np.concatenate([self.starts[1:], [len(keys)]])[: len(self.starts)]
        # Many short runs advance side by side, so Python's loops stay short either way.
        short = (self.ends - self.starts < _LONG_RUN) & (len(self.starts) > _LONG_RUN)
        self._short = self.starts[short], self.ends[short]
        self._long = list(map(slice, self.starts[~short].tolist(), self.ends[~short].tolist()))

    def accumulate(
        self, values: np.ndarray, backward: bool = False, operation: np.ufunc = np.add
    ) -> np.ndarray:
        """Accumulate along the last axis, in place."""
        step = -1 if backward else 1
        for run in self._long:
            part = values[..., run][..., ::step]
            operation.accumulate(part, axis=-1, out=part)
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
