"""Several series in one plot: the columns of a matrix, or the traces of an interaction."""

import string
from typing import Any

import numpy as np

from rlike.base.language.calls import argument_label, argument_nodes
from rlike.base.registry import r_function
from rlike.base.values.conversion import as_number, as_texts, as_vector
from rlike.base.values.factor import to_factor
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.plots.basic.legend import legend as draw_legend
from rlike.plots.charts.boxplot import split_by
from rlike.plots.engine.coordinates import columns_of, positions
from rlike.plots.engine.margins import BOTTOM
from rlike.plots.engine.panel import Panel, recycled
from rlike.plots.engine.start import Options, Ticks, start_or_add, start_plot, with_defaults

_SYMBOLS = list("1234567890" + string.ascii_letters)


def draw_series(panel: Panel, xs: list[np.ndarray], ys: list[np.ndarray], type: Any) -> None:
    """Columns of points, each with the next type, colour, symbol and so on."""
    types = list("".join(as_texts(type)))
    for i in range(max(len(xs), len(ys))):
        panel.nth(i).series(xs[i % len(xs)], ys[i % len(ys)], types[i % len(types)])


def _draw_columns(x: Any, y: Any, type: Any, add: bool, options: Options) -> None:
    if x is None and y is None:
        raise RValueError("must specify at least one of 'x' and 'y'")
    if y is None:
        x, y = None, x
    ys = [positions(values) for _, values in columns_of(y)]
    xs = [np.arange(1.0, len(ys[0]) + 1)]
    if x is not None:
        xs = [positions(values) for _, values in columns_of(x)]
    if len(xs[0]) != len(ys[0]):
        raise RValueError("'x' and 'y' must have same number of rows")
    if len(xs) != len(ys) and 1 not in (len(xs), len(ys)):
        raise RValueError("'x' and 'y' must have only 1 or the same number of columns")
    options = with_defaults(options, lty=range(1, 6), col=range(1, 7), pch=_SYMBOLS)
    if isinstance(options["pch"], str):
        options["pch"] = list(options["pch"])
    draw_series(start_or_add(add, xs, ys, options), xs, ys, type)


@r_function("matplot", invisible=True)
def matplot(
    x: Any = None, y: Any = None, type: Any = "p", *, add: bool = False, **options: Any
) -> None:
    """R's `matplot`: the columns of one matrix against those of another.

    >>> matplot(data("VADeaths"), type="l")
    """
    labels = [argument_label(name) for name in ("x", "y") if name in argument_nodes()]
    xlab, ylab = ["", "", *labels][-2:]
    _draw_columns(x, y, type, add, with_defaults(options, xlab=xlab, ylab=ylab))


@r_function("matlines", invisible=True)
def matlines(x: Any = None, y: Any = None, type: Any = "l", **graphical: Any) -> None:
    """R's `matlines`: add a line for each column.

    >>> matplot(data("VADeaths"))
    >>> matlines(data("VADeaths"), lty=1)
    """
    _draw_columns(x, y, type, True, graphical)


@r_function("matpoints", invisible=True)
def matpoints(x: Any = None, y: Any = None, type: Any = "p", **graphical: Any) -> None:
    """R's `matpoints`: add points for each column.

    >>> matplot(data("VADeaths"), type="l")
    >>> matpoints(data("VADeaths"), pch=19)
    """
    _draw_columns(x, y, type, True, graphical)


def _cell_value(values: Vector, fun: Any) -> float:
    if not len(values):
        return np.nan
    return float(np.mean(values.values)) if fun is None else as_number(fun(values), "fun")


def _make_room(panel: Panel, texts: list[str]) -> None:
    """Extend the x axis until a legend of these labels fits to the right of the traces."""
    needed = panel.plain().style.text_widths(texts).max() + 4 * panel.style.font_size
    low, high = panel.limits(0)
    panel.ax.set_xlim(low, low + (high - low) / max(1 - needed / panel.size[0], 0.5))


@r_function("interaction.plot", invisible=True)
def interaction_plot(
    x_factor: Any,
    trace_factor: Any,
    response: Any,
    fun: Any = None,
    type: Any = "l",
    legend: bool = True,
    trace_label: Any = None,
    fixed: bool = False,
    *,
    leg_bg: Any = None,
    leg_bty: str = "n",
    xtick: bool = False,
    **options: Any,
) -> None:
    """R's `interaction.plot`: the mean response (or `fun` of it) for each pair of levels.

    >>> teeth = data("ToothGrowth")
    >>> interaction_plot(teeth["dose"], teeth["supp"], teeth["len"])
    """
    across, traces = to_factor(as_vector(x_factor)), to_factor(as_vector(trace_factor))
    if not len(across) == len(traces) == len(as_vector(response)):
        raise RValueError("arguments must have same length")
    count, at = len(traces.levels), np.arange(1.0, len(across.levels) + 1)
    cells = [_cell_value(values, fun) for _, values in split_by(response, [across, traces])]
    means = np.reshape(cells, (count, len(at)))
    summary = "mean" if fun is None else argument_label("fun")
    titles = {
        "xlab": argument_label("x_factor"),
        "ylab": f"{summary} of  {argument_label('response')}",
    }
    options = with_defaults(options, lty=range(count, 0, -1), pch=_SYMBOLS, **titles)
    panel = start_plot(at, means, options, {BOTTOM: Ticks(at, list(across.levels), xtick)})
    heading = argument_label("trace_factor") if trace_label is None else as_texts(trace_label)[0]
    if legend and "xlim" not in options:
        _make_room(panel, [heading, *traces.levels])
    draw_series(panel, [at], list(means), type)
    if legend:
        order = np.arange(count) if fixed else np.argsort(-means[:, -1], kind="stable")
        shown = [
            "col",
            *(["lty", "lwd"] if type != "p" else []),
            *(["pch"] if type in "pbo" else []),
        ]
        looks: Options = {name: recycled(panel.style.values(name), count)[order] for name in shown}
        labels = [traces.levels[i] for i in order]
        draw_legend("topright", labels, title=heading, bty=leg_bty, bg=leg_bg, ax=panel.ax, **looks)
