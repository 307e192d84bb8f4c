"""The commonest terms of a design, written without building each of their rows.

A number is copied. For factors, patsy builds one row for each cell, which is then looked up.
Either may be multiplied by one more number: with two operands, their order changes no bit.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rlike.base.functions.factors.construction import cell_codes
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.patsy_design import Coding, PatsyBuilder
from rlike.numerics.least_squares import RowWriter

_MOST_CELLS = 1024


class Shortcut(NamedTuple):
    """One numeric variable, or factors with their `table`, and perhaps a number to multiply by."""

    variables: list[str]
    table: np.ndarray | None
    multiplier: str | None

    def bind(self, frame: ModelFrame) -> RowWriter:
        """A function that writes the term's columns for a run of the frame's rows."""
        table = self.table
        times = None if self.multiplier is None else _as_columns(frame, self.multiplier)
        if table is None:
            source = _as_columns(frame, self.variables[0])
        else:
            source = cell_codes(list(map(frame.predictor, self.variables)))

        def write(out: np.ndarray, rows: slice) -> None:
            if table is None:
                out[:] = source[rows]
            else:
                table.take(source[rows], axis=1, out=out.T, mode="wrap")
            if times is not None:
                out *= times[rows]

        return write


def _as_columns(frame: ModelFrame, name: str) -> np.ndarray:
    values: np.ndarray = frame.columns[name].values
    return values if values.ndim == 2 else values[:, None]


def shortcut(codings: tuple[Coding, ...], names: Sequence[str]) -> Shortcut | None:
    """The shortcut to a term whose columns have these names, if it has one."""
    multiplier = None
    numbers = [c for c in codings if c.levels is None and len(c.suffixes) == 1]
    if len(codings) == 2 and numbers:
        multiplier = numbers[-1].name
        codings = tuple(c for c in codings if c.name != multiplier)
    variables = [c.name for c in codings]
    if len(codings) == 1 and codings[0].levels is None:
        return Shortcut(variables, None, multiplier)
    if 0 < math.prod(len(c.levels or ()) for c in codings) <= _MOST_CELLS:
        return Shortcut(variables, PatsyBuilder([codings], names).by_cell(), multiplier)
    return None
