"""A model frame as the rows of a least squares problem: response, offset and weights."""

from typing import Any

import numpy as np

from rlike.base.values.factor import Factor
from rlike.base.values.storage import convert
from rlike.errors import RTypeError, RValueError
from rlike.formulas.design import Design
from rlike.formulas.model_frame import ModelFrame
from rlike.numerics.least_squares import RowWriter
from rlike.numerics.summation import sum_of


def weighted_squares(values: np.ndarray, weights: np.ndarray | None) -> float:
    """`sum(w * x^2)`."""
    return float(sum_of(values * values if weights is None else weights * (values * values)))


def counted_rows(weights: np.ndarray | None) -> Any:
    """A subscript for the rows whose weight is not zero."""
    return slice(None) if weights is None or weights.all() else weights != 0


def weighted_rows(matrix: np.ndarray, weights: np.ndarray | None) -> np.ndarray:
    """The rows that count, each times the root of its weight."""
    if weights is None:
        return matrix
    return (matrix * np.sqrt(weights)[:, None])[counted_rows(weights)]


def response_matrix(frame: ModelFrame) -> np.ndarray:
    """The response, with a column for each of its parts."""
    y = frame.response
    if y is None:
        raise RValueError('the formula has no response: write it as "y ~ x"')
    if isinstance(y, Factor):
        raise RTypeError(f"the response '{frame.terms.names[0]}' is a factor; it must be numeric")
    return convert(y.values, y.type, "double").reshape(len(frame), -1)


def adjusted_response(frame: ModelFrame) -> np.ndarray:
    """The response less the offset."""
    y = response_matrix(frame)
    return y if frame.offset is None else y - frame.offset[:, None]


def weighted_writer(frame: ModelFrame, design: Design) -> tuple[RowWriter, int]:
    """A writer of the weighted rows of [X y] that count, and their number."""
    if frame.weights is not None and not frame.weights.all():
        frame = frame.take(np.flatnonzero(frame.weights))
    write_design, y = design.writer(frame), adjusted_response(frame)
    roots = None if frame.weights is None else np.sqrt(frame.weights)[:, None]

    def write(out: np.ndarray, rows: slice) -> None:
        write_design(out, rows)
        out[:, design.width :] = y[rows]
        if roots is not None:
            out *= roots[rows]

    return write, len(frame)


def check_rows(frame: ModelFrame) -> None:
    """Refuse a frame with no usable rows, or with weights that make no sense."""
    if not len(frame):
        raise RValueError("0 (non-NA) cases")
    if frame.weights is not None and not (frame.weights >= 0).all():
        raise RValueError("missing or negative weights not allowed")
    if frame.weights is not None and not frame.weights.any():
        raise RValueError("no observations have a positive weight")
