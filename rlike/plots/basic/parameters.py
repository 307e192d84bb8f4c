"""`par` and `layout`: the settings of the current device."""

from dataclasses import replace
from typing import Any

import numpy as np

from rlike.base.registry import DOTS, as_r, r_function
from rlike.base.values.conversion import as_doubles, as_number, as_texts, as_vector
from rlike.base.values.lists import RList, list_pairs, named_list
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RValueError, UnsupportedError, warn
from rlike.plots.engine.devices import POINTS_PER_INCH, Device
from rlike.plots.engine.layout import Layout, check_grid, figure_region, plot_region
from rlike.plots.engine.margins import default_ticks
from rlike.plots.engine.session import current_panel, new_panel, session
from rlike.plots.engine.start import as_limits
from rlike.plots.engine.style import DEFAULTS, WITHOUT_EFFECT, Style, check_parameter, warn_unused
from rlike.syntax.grammar import python_name

_LENGTHS = {"mfrow": 2, "mfcol": 2, "mgp": 3, "lab": 3}
_LENGTHS |= dict.fromkeys(("mar", "oma", "mai", "omi", "usr", "fig"), 4)
_IN_LINES = {"mai": "mar", "omi": "oma"}
_WHOLE = {"font", "font_axis", "font_lab", "font_main", "font_sub", "las", "lab", "ps", "pch"}
_READ_ONLY = ("cin", "csi", "cxy", "din", "fin", "pin", "plt", "xaxp", "xlog", "yaxp", "ylog")
# In the order in which a saved list restores them: a layout resets `cex`.
_SAVED = ("mfrow", *sorted(DEFAULTS))
_NOT_SUPPORTED = ("mfg", "omd", "cra", "page")


def _inches_per_line(device: Device) -> float:
    return Style(device.par, {}).line_height / POINTS_PER_INCH


def _user_coordinates() -> list[float]:
    if session.axes is None:
        return [0, 1, 0, 1]
    panel = current_panel({})
    return [*panel.span(0), *panel.span(1)]


def _value(device: Device, name: str) -> Any:
    layout = device.layout
    if name in DEFAULTS:
        value = as_vector(NA if name == "tck" and np.isnan(device.par[name]) else device.par[name])
        whole = name in _WHOLE and value.type == "double"
        return Vector(value.values, "integer") if whole else value
    if name in ("mfrow", "mfcol"):
        return Vector(layout.cells.shape, "integer")
    if name in _IN_LINES:
        return Vector(as_doubles(device.par[_IN_LINES[name]]) * _inches_per_line(device))
    if name in ("xlog", "ylog"):
        return session.axes is not None and current_panel({}).is_log(name == "ylog")
    if name in ("usr", "din"):
        return Vector(_user_coordinates() if name == "usr" else device.inches, "double")
    if name == "fig":
        return Vector(np.array(layout.share(device.position))[[0, 2, 1, 3]])
    if name in ("xaxp", "yaxp"):
        return _tick_range("xy".index(name[0]))
    if name in _NOT_SUPPORTED:
        raise UnsupportedError(f'graphical parameter "{name}" is not supported')
    return Vector(_measurements(device)[name]) if name in _READ_ONLY else None


def _tick_range(direction: int) -> Vector | None:
    """The first and last tick, and the intervals between them. R codes a log axis otherwise."""
    if session.axes is None:
        return Vector((0, 1, 5), "double")
    panel = current_panel({})
    ticks = default_ticks(panel, direction)
    if np.diff(panel.limits(direction))[0] < 0:
        ticks = ticks[::-1]
    return None if panel.is_log(direction) else Vector((ticks[0], ticks[-1], len(ticks) - 1))


def _measurements(device: Device) -> dict[str, np.ndarray]:
    """The sizes of a character, the figure and the plot."""
    style = Style(device.par, {})
    figure = np.reshape(figure_region(device.layout, device.position, device.points, style), (2, 2))
    plot = np.reshape(plot_region(device.layout, device.position, device.points, style), (2, 2))
    character = np.array([0.9, 1.2]) * device.initial_par["ps"]
    spans = np.abs(np.diff(np.reshape(_user_coordinates(), (2, 2)))).ravel()
    return {
        "cin": character / POINTS_PER_INCH,
        "csi": character[1:] * device.layout.text_scale / POINTS_PER_INCH,
        "cxy": character * spans / (plot[1] - plot[0]),
        "fin": (figure[1] - figure[0]) / POINTS_PER_INCH,
        "pin": (plot[1] - plot[0]) / POINTS_PER_INCH,
        "plt": ((plot - figure[0]) / (figure[1] - figure[0])).T.ravel(),
    }


def _set(device: Device, name: str, value: Any) -> None:
    if len(as_vector(value)) != _LENGTHS.get(name, 1):
        raise RValueError(f'graphical parameter "{name.replace("_", ".")}" has the wrong length')
    if name in _LENGTHS:
        _set_geometry(device, name, as_doubles(value, name).ravel())
        return
    check_parameter(name, value)
    if name == "new" and value and device.figure is None:
        warn("calling par(new=TRUE) with no plot")
        return
    is_number = not isinstance(DEFAULTS[name], str | bool) and name != "pch"
    device.par[name] = as_number(value, name) if is_number else as_vector(value).item()
    if name == "fg":
        device.par["col"] = device.par["fg"]


def _set_geometry(device: Device, name: str, values: np.ndarray) -> None:
    least = 1 if name in ("mfrow", "mfcol") else -np.inf if name in ("usr", "mgp") else 0
    if not (np.isfinite(values) & (values >= least)).all():
        raise RValueError(f'invalid value specified for graphical parameter "{name}"')
    if name in ("mfrow", "mfcol"):
        device.set_layout(Layout.grid(int(values[0]), int(values[1]), name == "mfrow"))
    elif name == "fig":
        device.layout, device.position = replace(Layout(), area=tuple(values[[0, 2, 1, 3]])), 1
    elif name == "usr":
        if session.axes is not None:
            session.change_coordinates(values)
    else:
        per_line = _inches_per_line(device) if name in _IN_LINES else 1
        device.par[_IN_LINES.get(name, name)] = tuple(values / per_line)


def par_changes(args: tuple[Any, ...], named: dict[str, Any]) -> list[tuple[str, Any]]:
    """What a call to `par` sets: the contents of saved lists, then its own named arguments."""
    saved = [list_pairs(value) for value in map(as_r, args) if isinstance(value, RList)]
    return [
        (python_name(name), value) for pairs in (*saved, named.items()) for name, value in pairs
    ]


@r_function("par", invisible=DOTS)
def par(*args: Any, no_readonly: bool = False, **values: Any) -> Any:
    """R's `par`: set or read graphical parameters. Returns the old values, to restore them later.

    >>> old = par(mfrow=c(2, 2))
    >>> par("mfrow")
    [1] 2 2
    >>> _ = par(old)
    """
    device, changes = session.device, par_changes(args, values)
    asked = [name for x in args if not isinstance(as_r(x), RList) for name in as_texts(x)]
    if not args and not changes:
        asked = [*_SAVED, *(() if no_readonly else ("usr", *_READ_ONLY))]
    names = [*map(python_name, asked), *(name for name, _ in changes)]
    old = named_list({name.replace("_", "."): scalar(_value(device, name)) for name in names})
    for name, value in changes:
        if name in _READ_ONLY:
            warn(f'graphical parameter "{name}" cannot be set')
        elif name in WITHOUT_EFFECT or not (name in DEFAULTS or name in _LENGTHS):
            warn_unused(name)
        else:
            _set(device, name, value)
    return old[0] if len(asked) == 1 and not changes else old


@r_function("layout", invisible=True)
def layout(mat: Any, widths: Any = 1, heights: Any = 1, respect: bool = False) -> Integer:
    """R's `layout`: divide the page by a matrix of plot numbers. Returns how many there are.

    >>> layout(c(1, 2, 3), heights=c(2, 1, 1))
    3
    """
    cells = as_doubles(mat, "mat")
    cells = cells.reshape(len(cells), -1).astype(int)
    check_grid(*cells.shape)
    used = np.unique(cells[cells > 0])
    if not len(used) or used[-1] != len(used):
        problem = "layout matrix must contain at least one reference"
        raise RValueError(f"{problem} to each of the values {{1 ... {cells.max()}}}")
    sizes = as_doubles(widths, "widths").ravel(), as_doubles(heights, "heights").ravel()
    chosen = Layout(cells, *sizes)
    session.device.set_layout(chosen.to_scale(session.device.inches) if respect else chosen)
    return Integer(len(used))


@r_function("plot.new", invisible=True)
def plot_new(ax: Any = None) -> None:
    """R's `plot.new`: start an empty plot.

    >>> plot_new()
    """
    new_panel({"ax": ax}).set_window((0, 1), (0, 1))


@r_function("frame", invisible=True)
def frame() -> None:
    """R's `frame`, the same as `plot_new`.

    >>> frame()
    """
    plot_new()


@r_function("plot.window", invisible=True)
def plot_window(xlim: Any, ylim: Any, log: str = "", asp: Any = NA, **graphical: Any) -> None:
    """R's `plot.window`: set the coordinates of the current plot.

    >>> plot_new()
    >>> plot_window(c(0, 100), c(0, 1), yaxs="i")
    >>> par("usr")
    [1]  -4 104   0   1
    """
    limits = as_limits(xlim, "xlim"), as_limits(ylim, "ylim")
    current_panel(graphical).set_window(*limits, log, as_number(asp, "asp"))
