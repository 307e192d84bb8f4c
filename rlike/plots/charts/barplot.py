"""Bar plots."""

from typing import Any

import numpy as np

from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_texts, as_vector
from rlike.base.values.factor import to_factor
from rlike.base.values.lists import list_pairs
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.plots.basic.legend import legend
from rlike.plots.engine.colours import grey_ramp
from rlike.plots.engine.margins import BOTTOM, LEFT, draw_axis
from rlike.plots.engine.panel import recycled
from rlike.plots.engine.start import log_axes, start_or_add, with_defaults
from rlike.syntax.grammar import python_name


def _tabulated(formula: Any, data: Any, subset: Any) -> tuple[Atomic, str, str]:
    """The heights that `y ~ x` or `y ~ group + x` gives, with the names of `x` and `y`."""
    frame = frame_of(formula, data, subset)
    response, *names = frame.terms.names
    if not frame.terms.has_response or not 1 <= len(names) <= 2:
        raise RValueError("formula must specify one or two categorical variables")
    factors = [to_factor(frame.columns[name]) for name in names]
    cells = tuple(factor.codes for factor in factors)
    if len(set(zip(*cells))) < len(frame):
        raise RValueError("duplicated categorical values - use 'aggregate' or 'xtabs' to sum them")
    heights = np.full([len(factor.levels) for factor in factors], NA)
    heights[cells] = as_doubles(frame.response)
    return Array(heights, "double", [factor.levels for factor in factors]), names[-1], response


def _edges(
    shape: tuple[int, ...], beside: bool, width: Any, space: Any
) -> tuple[np.ndarray, np.ndarray]:
    """The two sides of each bar. Gaps are in units of the mean width."""
    rows, columns = shape
    widths = as_doubles(width, "width").ravel()
    gaps = as_doubles(space, "space").ravel() * widths.mean()
    if beside and len(gaps) == 2:
        gaps = np.tile(np.r_[gaps[1], np.full(rows - 1, gaps[0])], columns)
    widths = np.tile(recycled(widths, rows), columns) if beside else recycled(widths, columns)
    right = np.cumsum(recycled(gaps, len(widths)) + widths)
    return right - widths, right


@r_function("barplot", quoted=("subset",), formulas=("height",), invisible="plot")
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
    axes: bool = True,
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
    order = slice(None, None, -1 if horiz else 1)
    if is_formula(height):
        if data is None and not isinstance(as_r(width), Atomic):
            data, width = width, 1
        height, *titles = _tabulated(height, data, subset)
        options = dict(zip(("xlab", "ylab"), titles[order])) | options
    height = as_r(height)
    if not isinstance(height, Atomic) or height.values.ndim > 2:
        raise RTypeError("'height' must be a vector or a matrix")
    values = as_doubles(height, "height")
    if not values.size:
        raise RValueError("need finite 'xlim' values")
    is_matrix = isinstance(height, Array) and values.ndim == 2
    if space is None:
        space = (0, 1) if is_matrix and beside else 0.2
    if not is_matrix:
        values, beside = values[:, None], True
    left, right = _edges(values.shape, beside, width, space)
    middles = (left + right) / 2
    result = Array(middles.reshape(values.shape, order="F")) if beside else Vector(middles)
    if not plot:
        return result

    tops = values if beside else values.cumsum(axis=0)
    logarithmic = "yx"[bool(horiz)] in log_axes(options)
    if logarithmic and (values <= 0).any():
        raise RValueError("log scale error: at least one 'height + offset' value <= 0")
    floor = 0.9 * np.nanmin(values) if logarithmic else 0
    bottoms = np.full(values.shape, floor, float)
    if not beside:
        bottoms[1:] = tops[:-1]
    spanned = np.r_[floor if logarithmic else -0.01 * tops.ravel(), tops.ravel()]
    options = with_defaults(options, xpd=True, frame_plot=False, **{"yx"[bool(horiz)] + "axs": "i"})
    names_side, across, up = LEFT if horiz else BOTTOM, *(np.r_[left, right], spanned)[order]
    panel = start_or_add(add, across, up, options | {"axes": axes}, {names_side: None})
    if col is None:
        col = grey_ramp(len(values)) if is_matrix else "grey"
    look = {"fill": col, "border": border, "density": density, "angle": angle}
    if not beside:  # the colours start again in each bar
        look["fill"] = recycled(as_vector(col).values, len(values))
        left, right = np.repeat(left, len(values)), np.repeat(right, len(values))
    low, high = bottoms.ravel(order="F"), tops.ravel(order="F")
    panel.rectangles(*(left, low)[order], *(right, high)[order], **look)

    own_names = height.names_along(1) if is_matrix else as_vector(height).names
    names = own_names if names_arg is None else as_texts(names_arg)
    if axisnames and names:
        if len(names) not in (len(middles), values.shape[1]):
            raise RValueError("incorrect number of names")
        at = middles.reshape(len(names), -1).mean(axis=1)
        draw_axis(panel.plain().but(lty=axis_lty, cex_axis=cex_names), names_side, at, names)
    if legend_text is True:
        legend_text = height.names_along(0) if is_matrix else own_names
    if legend_text is not None and legend_text is not False:
        labels = as_texts(legend_text)
        # A stack's legend reads downward, like its bars.
        turn = slice(None, None, -1 if bool(horiz) == bool(beside) else 1)
        fills = recycled(as_vector(col).values, len(labels))
        entries = {"x": "topright", "legend": labels[turn], "fill": fills[turn], "inset": 0.02}
        chosen = list_pairs(as_r({} if args_legend is None else args_legend))
        legend(**entries | {python_name(name): value for name, value in chosen}, ax=panel.ax)
    return result
