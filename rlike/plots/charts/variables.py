"""`plot` of factors, data frames and formulas: the kinds of the variables choose the plot."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.drawing import plot
from rlike.base.frames.frame import frame_columns
from rlike.base.registry import as_r, r_method
from rlike.base.values.conversion import as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.formula import Formula
from rlike.plots.charts.barplot import barplot
from rlike.plots.charts.boxplot import draw_boxplot, split_by
from rlike.plots.charts.pairs import draw_matrix
from rlike.plots.charts.scatter import draw_pairs
from rlike.plots.charts.strips import stripchart
from rlike.plots.charts.tables import draw_spine
from rlike.plots.engine.coordinates import pairs_of
from rlike.plots.engine.session import in_turn
from rlike.plots.engine.start import with_defaults
from rlike.plots.engine.variables import Variables, formula_variables


def _categorical(values: Any) -> Any:
    is_text = isinstance(values, Vector) and values.type == "character"
    return to_factor(values) if is_text else values


def _draw_against(x: Any, y: Any, xlab: str, ylab: str, /, **options: Any) -> None:
    pairs, titled = pairs_of(x, y, xlab, ylab), with_defaults(options, xlab=xlab, ylab=ylab)
    if isinstance(y, Factor):
        draw_spine(pairs.x, y, **titled)
    elif isinstance(x, Factor):
        draw_boxplot(split_by(y, [x]), **titled)
    else:
        draw_pairs(pairs, **options)


@r_method(plot, Factor)
def _plot_factor(x: Factor, y: Any = None, **options: Any) -> Any:
    if y is not None:
        return _draw_against(x, as_vector(y), "x", "y", **options)
    counts = np.bincount(x.codes + 1, minlength=len(x.levels) + 1)[1:]
    return barplot(Vector(counts, "integer", x.levels), **options)


def _draw_variables(variables: Variables, **options: Any) -> None:
    variables = [(name, _categorical(values)) for name, values in variables]
    match variables:
        case []:
            raise RValueError("there are no variables to plot")
        case [(_, Factor() as values)]:
            _plot_factor(values, **options)
        case [(_, values)]:
            stripchart(values, **options)
        case [(xlab, x), (ylab, y)] if isinstance(x, Factor):
            _draw_against(x, y, xlab, ylab, **options)
        case [(xlab, x), (ylab, y)]:
            draw_pairs(pairs_of(x, y, xlab, ylab), **options)
        case _:
            draw_matrix(variables, **options)


@r_method(plot, pd.DataFrame)
def _plot_frame(x: Any, y: Any = None, **options: Any) -> None:
    columns = frame_columns(x)
    if y is None:
        _draw_variables(columns, **options)
    elif len(columns) == 1:
        draw_pairs(pairs_of(columns[0][1], y, columns[0][0]), **options)
    else:
        raise RValueError("a data frame of several columns cannot be plotted against 'y'")


@r_method(plot, str | Formula)
def _plot_formula(
    x: Any, data: Any = None, *, subset: Any = None, ask: bool = True, **options: Any
) -> None:
    variables, has_response, options = formula_variables(x, data, subset, options)
    if not has_response:
        _draw_variables(variables, **options)
        return
    (ylab, y), *predictors = variables
    if not predictors:
        draw_pairs(pairs_of(y, None, ylab), **options)
        return
    axes = in_turn(options.pop("ax", None), len(predictors), ask)
    for ax, (xlab, values) in zip(axes, predictors):
        _draw_against(_categorical(values), as_r(y), xlab, ylab, ax=ax, **options)
