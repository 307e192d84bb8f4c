"""Points and lines: the default methods of `plot`, `lines` and `points`."""

from typing import Any

import pandas as pd

from rlike.base.drawing import lines, plot, points
from rlike.base.language.calls import argument_nodes
from rlike.base.registry import r_method
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_texts
from rlike.base.values.date import Date
from rlike.base.values.lists import Record, RList
from rlike.base.values.series import TimeSeries
from rlike.formulas.formula import Formula
from rlike.plots.engine.coordinates import Pairs, finite_range, pairs_of
from rlike.plots.engine.margins import BOTTOM, LEFT
from rlike.plots.engine.panel import Panel
from rlike.plots.engine.session import current_panel
from rlike.plots.engine.start import Ticks, as_limits, run_step, start_plot, with_defaults
from rlike.plots.engine.ticks import date_ticks
from rlike.plots.engine.variables import formula_pairs
from rlike.syntax.deparse import label

_COORDINATES = Atomic | RList | Record | None


def plot_type(type: Any) -> str:
    """R reads only the first letter of `type`."""
    return str(as_texts(type)[0])[:1]


def draw_pairs(pairs: Pairs, type: Any = "p", panel_last: Any = None, **options: Any) -> Panel:
    """A new plot of paired values."""
    x, y = pairs.places()
    ticks = {}
    for side, name, values, places in ((BOTTOM, "xlim", pairs.x, x), (LEFT, "ylim", pairs.y, y)):
        if isinstance(values, Date) and not values.missing().all():
            limits = places if options.get(name) is None else as_limits(options[name], name)
            ticks[side] = Ticks(*date_ticks(*finite_range(limits)))
    panel = start_plot(x, y, with_defaults(options, xlab=pairs.xlab, ylab=pairs.ylab), ticks)
    panel.series(x, y, plot_type(type))
    run_step(panel_last)
    return panel


def labelled_pairs(x: Any, y: Any) -> Pairs:
    """The `x` and `y` of the running call, labelled with their source text."""
    nodes = argument_nodes()
    return pairs_of(x, y, label(nodes["x"]), "" if y is None else label(nodes["y"]))


@r_method(plot, _COORDINATES)
def plot_default(
    x: Any,
    y: Any = None,
    type: Any = None,
    xlim: Any = None,
    ylim: Any = None,
    log: Any = "",
    main: Any = None,
    sub: Any = None,
    xlab: Any = None,
    ylab: Any = None,
    **options: Any,
) -> None:
    """R's `plot.default`."""
    if type is None:
        type = "l" if isinstance(x, TimeSeries) and y is None else "p"
    titles = {"main": main, "sub": sub, "xlab": xlab, "ylab": ylab}
    draw_pairs(labelled_pairs(x, y), type, xlim=xlim, ylim=ylim, log=log, **titles, **options)


@r_method(lines, _COORDINATES | pd.DataFrame)
def _lines(x: Any, y: Any = None, type: Any = "l", **graphical: Any) -> None:
    current_panel(graphical).series(*pairs_of(x, y).places(), plot_type(type))


@r_method(points, _COORDINATES | pd.DataFrame)
def _points(x: Any, y: Any = None, type: Any = "p", **graphical: Any) -> None:
    _lines(x, y, type, **graphical)


@r_method(lines, str | Formula)
def _formula_lines(
    x: Any, data: Any = None, *, subset: Any = None, type: Any = "l", **graphical: Any
) -> None:
    pairs, graphical = formula_pairs(x, data, subset, graphical)
    _lines(pairs.x, pairs.y, type, **graphical)


@r_method(points, str | Formula)
def _formula_points(
    x: Any, data: Any = None, *, subset: Any = None, type: Any = "p", **graphical: Any
) -> None:
    _formula_lines(x, data, subset=subset, type=type, **graphical)
