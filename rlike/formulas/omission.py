"""The rows that a model left out for their missing values."""

from typing import Any, NamedTuple

import numpy as np

from rlike.base.printing.cells import counted
from rlike.base.values.array import Array
from rlike.base.values.vector import Vector


class Omission(NamedTuple):
    """`rows` count from 0 among `labels`. With `pads` (`na.exclude`), results get NA there."""

    rows: np.ndarray
    labels: np.ndarray
    pads: bool

    def to_vector(self) -> Vector:
        """R's `fit$na.action`."""
        attrs = {"class": "exclude" if self.pads else "omit"}
        return Vector(self.rows + 1, "integer", self.labels[self.rows], attrs)


def omission_note(omitted: Omission | None) -> str:
    """R's `naprint`."""
    count = 0 if omitted is None else len(omitted.rows)
    return f"{counted(count, 'observation')} deleted due to missingness" if count else ""


def padded(omitted: Omission | None, x: Any) -> Any:
    """R's `naresid` and `napredict`: a vector or matrix with NA in the excluded rows."""
    if omitted is None or not omitted.pads:
        return x
    present = np.ones(len(omitted.labels), bool)
    present[omitted.rows] = False
    result = x.take(np.where(present, present.cumsum() - 1, -1))
    if isinstance(x, Array):
        labels = None if x.dimnames[0] is None else omitted.labels
        return Array(result.values, x.type, (labels, *x.dimnames[1:]))
    return result.with_names(None if x.labels is None else omitted.labels)
