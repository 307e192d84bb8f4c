"""Residuals and predictions as R returns them: named, padded, and perhaps summed by subject."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.factor import to_factor
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.omission import padded
from rlike.numerics.survival.risk_sets import sums_by


def _labelled(values: np.ndarray, rows: Any, columns: Sequence[str] | None) -> Any:
    if values.ndim == 1:
        return Vector(values, "double", rows)
    return Array(values.T, "double", (rows, columns))


def per_row(
    frame: ModelFrame,
    values: np.ndarray,
    collapse: Any = None,
    columns: Sequence[str] | None = None,
    named: bool = True,
) -> Any:
    """A vector or a matrix, from values whose last axis follows the frame's rows."""
    if any(column.has_missing() for column in frame.columns.values()):
        values = np.where(np.isnan(values), NA, values)
    result = padded(frame.omitted, _labelled(values, frame.labels if named else None, columns))
    if collapse is None or collapse is False:
        return result
    if collapse is True:
        collapse = frame.columns.get("(cluster)", frame.extra("id"))
        if collapse is None:
            raise RValueError("collapse=TRUE needs a model with a cluster or an id")
        collapse = padded(frame.omitted, collapse)
    groups = to_factor(as_vector(collapse)).without_unused_levels()
    if len(groups) != len(result):
        raise RValueError("Wrong length for 'collapse'")
    known = groups.codes >= 0
    sums = sums_by(groups.codes[known], result.values[known].T, len(groups.levels))
    return _labelled(sums, groups.levels, columns)
