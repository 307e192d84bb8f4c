"""Bar plots."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_texts, as_vector
from rlike.base.values.factor import to_factor
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.plots.basic.legend import legend
from rlike.plots.engine.colours import grey_ramp
from rlike.plots.engine.margins import BOTTOM, LEFT, draw_axis
from rlike.plots.engine.panel import Panel, recycled
from rlike.plots.engine.settings_lists import as_arguments
from rlike.plots.engine.start import Options, log_axes, start_or_add, with_defaults
from rlike.plots.engine.style import abbreviable, given


def _tabulated(formula: Any, data: Any, subset: Any) -> tuple[Atomic, str, str | None]:
    """The heights that `y ~ x` or `y ~ group + x` gives, with the names of `x` and `y`."""
    frame = frame_of(formula, data, subset)
    response, *names = frame.terms.names
    if not frame.terms.has_response or not 1 <= len(names) <= 2:
        raise RValueError("formula must specify one or two categorical variables")
    factors = [to_factor(frame.columns[name]) for name in names]
    cells = tuple(factor.codes for factor in factors)
    if len(set(zip(*cells))) < len(frame):
        raise RValueError("duplicated categorical values - use 'aggregate' or 'xtabs' to sum them")
    values, levels = frame.response, [factor.levels for factor in factors]
    if isinstance(values, Array):
        if len(factors) > 1:
            raise RValueError("formula must specify one categorical variable for a matrix")
        heights = np.full((values.values.shape[1], len(levels[0])), NA)
        heights[:, cells[0]] = as_doubles(values).T
        return Array(heights, "double", [values.dimnames[1], *levels]), names[-1], None
    heights = np.full(list(map(len, levels)), NA)
    heights[cells] = as_doubles(values)
    return Array(heights, "double", levels), names[-1], response


@dataclass
class Bars:
    """Heights with a column for each stack or group, and where each bar's sides are."""

    heights: np.ndarray
    beside: bool
    left: np.ndarray
    right: np.ndarray

    @classmethod
    def spaced(cls, heights: np.ndarray, beside: bool, width: Any, space: Any) -> "Bars":
        """Gaps are in units of the mean width. Two of them are within and between groups."""
        rows, columns = heights.shape
        widths = as_doubles(width, "width").ravel()
        gaps = as_doubles(space, "space").ravel() * widths.mean()
        if beside and len(gaps) == 2:
            gaps = np.tile(np.r_[gaps[1], np.full(rows - 1, gaps[0])], columns)
        widths = np.tile(recycled(widths, rows), columns) if beside else recycled(widths, columns)
        right = np.cumsum(recycled(gaps, len(widths)) + widths)
        return cls(heights, beside, right - widths, right)

    @property
    def middles(self) -> np.ndarray:
        """The centre of each bar."""
        return (self.left + self.right) / 2

    def pieces(self, floor: float) -> list[np.ndarray]:
        """The left, bottom, right and top of every rectangle, column by column."""
        tops = self.heights if self.beside else self.heights.cumsum(axis=0)
        bottoms, per_bar = np.full(tops.shape, floor, float), 1 if self.beside else len(tops)
        if not self.beside:
            bottoms[1:] = tops[:-1]
        left, right = np.repeat(self.left, per_bar), np.repeat(self.right, per_bar)
        return [left, bottoms.ravel(order="F"), right, tops.ravel(order="F")]


def _draw_bars(bars: Bars, horiz: bool, add: bool, look: Options, options: Options) -> Panel:
    value_axis, names_side = ("x", LEFT) if horiz else ("y", BOTTOM)
    logarithmic = value_axis in log_axes(options)
    if logarithmic and (bars.heights <= 0).any():
        raise RValueError("log scale error: at least one 'height + offset' value <= 0")
    floor = 0.9 * np.nanmin(bars.heights) if logarithmic else 0
    left, bottom, right, top = bars.pieces(floor)
    across, up = np.r_[left, right], np.r_[floor if logarithmic else -0.01 * top, top]
    if horiz:
        across, up, left, bottom, right, top = up, across, bottom, left, top, right
    options = with_defaults(options, xpd=True, frame_plot=False, **{f"{value_axis}axs": "i"})
    panel = start_or_add(add, across, up, options, {names_side: None})
    panel.rectangles(left, bottom, right, top, **look)
    return panel


def _name_bars(panel: Panel, bars: Bars, names: list[Any], side: int) -> None:
    if len(names) not in (len(bars.left), bars.heights.shape[1]):
        raise RValueError("incorrect number of names")
    draw_axis(panel, side, bars.middles.reshape(len(names), -1).mean(axis=1), names)


def _add_legend(
    panel: Panel, labels: list[Any], look: Options, backward: bool, changes: Any
) -> None:
    order = slice(None, None, -1 if backward else 1)
    entries: Options = {"x": "topright", "inset": 0.02, "xpd": True, "legend": labels[order]}
    for name, values in given(**look).items():
        entries[name] = recycled(as_vector(values).values, len(labels))[order]
    legend(**entries | as_arguments(changes), ax=panel.ax)


@r_function("barplot", quoted=("subset",), formulas=("height",), invisible="plot")
@abbreviable()
def barplot(
    height: Any,
    width: Any = 1,
    space: Any = None,
    names_arg: Any = None,
    legend_text: Any = None,
    beside: bool = False,
    horiz: bool = False,
    density: Any = None,
    angle: Any = 45,
    col: Any = None,
    border: Any = None,
    *,
    axisnames: bool = True,
    cex_names: Any = None,
    plot: bool = True,
    axis_lty: Any = 0,
    add: bool = False,
    args_legend: Any = None,
    data: Any = None,
    subset: Any = None,
    **options: Any,
) -> Atomic:
    """R's `barplot`: of a vector, a table, a matrix or `"y ~ x"`. Returns the bars' midpoints.

    >>> barplot(c(a=3, b=5))
         [,1]
    [1,]  0.7
    [2,]  1.9
    """
    if is_formula(height):
        if data is None and not isinstance(as_r(width), Atomic):
            data, width = width, 1
        height, *titles = _tabulated(height, data, subset)
        options = dict(zip(("ylab", "xlab") if horiz else ("xlab", "ylab"), titles)) | options
    height = as_r(height)
    if not isinstance(height, Atomic) or height.values.ndim > 2:
        raise RTypeError("'height' must be a vector or a matrix")
    values = as_doubles(height, "height")
    if not values.size:
        raise RValueError("need finite 'xlim' values")
    is_matrix = isinstance(height, Array) and values.ndim == 2
    if space is None:
        space = (0, 1) if is_matrix and beside else 0.2
    bars = Bars.spaced(values.reshape(len(values), -1), beside or not is_matrix, width, space)
    middles = bars.middles
    result = (
        Array(middles.reshape(bars.heights.shape, order="F")) if bars.beside else Vector(middles)
    )
    if not plot:
        return result

    usual = grey_ramp(len(values)) if is_matrix else "grey"
    fill = as_vector(usual if col is None else col).values
    look = {"fill": fill if bars.beside else recycled(fill, len(values)), "border": border}
    look |= {"density": density, "angle": angle}
    panel = _draw_bars(bars, horiz, add, look, options)
    row_names = height.names_along(0) if isinstance(height, Array) else as_vector(height).names
    names = height.names_along(1) if is_matrix else row_names
    if axisnames and (names := names if names_arg is None else as_texts(names_arg)):
        naming = panel.plain().but(lty=axis_lty, cex_axis=cex_names)
        _name_bars(naming, bars, names, LEFT if horiz else BOTTOM)
    if isinstance(legend_text, bool):
        legend_text = row_names if legend_text else None
    if labels := as_texts(legend_text):
        # The legend lists the parts in the order in which they lie, from the top.
        _add_legend(panel, labels, look, bool(horiz) == bars.beside, args_legend)
    return result
