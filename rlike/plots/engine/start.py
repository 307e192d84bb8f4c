"""The opening steps of every high-level plot: its place, coordinates, axes, box and titles."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from rlike.base.language.evaluation import Quoted, as_quoted, evaluate
from rlike.base.values.conversion import as_doubles, as_number, as_texts
from rlike.errors import RValueError
from rlike.plots.engine.coordinates import finite_range, positive
from rlike.plots.engine.margins import BOTTOM, LEFT, annotate, draw_axis, draw_box
from rlike.plots.engine.panel import Panel
from rlike.plots.engine.session import current_panel, new_panel
from rlike.plots.engine.style import given, spelled_out

Options = dict[str, Any]
TITLES = ("main", "sub", "xlab", "ylab")
_FRAMING = (*TITLES, "xlim", "ylim", "log", "axes", "frame_plot", "asp", "panel_first")


class Ticks(NamedTuple):
    """An axis other than the usual one. Without `marks` it has only labels."""

    at: Any = None
    labels: Any = None
    marks: bool = True
    scale: float = 1  # what the coordinates are multiplied by to give the numbers shown


def with_defaults(options: Mapping[str, Any], **defaults: Any) -> Options:
    """A call's arguments over a plot's defaults. NULL stands for the default."""
    return given(**defaults) | given(**options)


def as_limits(limits: Any, name: str) -> tuple[float, float]:
    """An `xlim` or a `ylim`."""
    values = as_doubles(limits, name).ravel()
    if len(values) != 2:
        raise RValueError(f"invalid '{name}' value")
    return values[0], values[1]


def log_axes(options: Mapping[str, Any]) -> str:
    """The `log` argument."""
    return "".join(as_texts(options.get("log")))


def run_step(step: Any) -> None:
    """Run a drawing step given as a function or as R text, such as `panel_first`."""
    if isinstance(step := as_quoted(step), Quoted):
        evaluate(*step)
    elif step is not None:
        step()


def graphical_only(options: Mapping[str, Any]) -> Options:
    """A plot's options less those that frame it."""
    return {
        name: value
        for name, value in spelled_out(options, _FRAMING).items()
        if name not in _FRAMING
    }


def start_plot(
    x: Any, y: Any, options: Options, ticks: Mapping[int, Ticks | None] | None = None
) -> Panel:
    """A framed plot that spans `x` and `y`. `ticks` adds, replaces or (None) drops axes."""
    options = spelled_out(options, _FRAMING)
    log, limits = log_axes(options), []
    for name, values in zip("xy", (x, y)):
        shown = positive(np.asarray(values, float), name) if name in log else values
        chosen = options.get(f"{name}lim")
        limits.append(finite_range(shown) if chosen is None else as_limits(chosen, f"{name}lim"))
    panel = new_panel(graphical_only(options))
    panel.set_window(limits[0], limits[1], log, as_number(options.get("asp", np.nan), "asp"))
    run_step(options.get("panel_first"))
    frame, axes = panel.plain(), options.get("axes", True)
    usual: dict[int, Ticks | None] = {BOTTOM: Ticks(), LEFT: Ticks()}
    for side, axis in (usual | dict(ticks or {})).items():
        if axes and axis is not None:
            draw_axis(frame, side, axis.at, axis.labels, ticks=axis.marks, scale=axis.scale)
    if options.get("frame_plot", axes):
        draw_box(frame)
    annotate(frame, *map(options.get, TITLES))
    return panel


def start_or_add(
    add: bool, x: Any, y: Any, options: Options, ticks: Mapping[int, Ticks | None] | None = None
) -> Panel:
    """With `add`, the current plot, which keeps its frame; otherwise a new one."""
    return current_panel(graphical_only(options)) if add else start_plot(x, y, options, ticks)
