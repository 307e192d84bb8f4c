"""The open devices, and the plot that low-level functions add to."""

import atexit
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rlike.base.values.conversion import as_number
from rlike.errors import LimitError, RTypeError, RValueError
from rlike.plots.engine.devices import Device, default_device
from rlike.plots.engine.layout import Layout
from rlike.plots.engine.panel import Panel, clear_decorations
from rlike.plots.engine.style import COMPACT, DEFAULTS, Style, inline_parameters

NULL_DEVICE = 1
MAX_DEVICES = 62  # as in R


class Session:
    """Devices by R's numbers. `users_axes` holds the last `ax=`, until a device is drawn on."""

    def __init__(self) -> None:
        self.devices: dict[int, Device] = {}
        self.number = NULL_DEVICE
        self.users_axes: Any = None

    def open(self, device: Device) -> None:
        """Make a new device the current one."""
        if len(self.devices) >= MAX_DEVICES:
            device.close()
            raise LimitError("too many open devices")
        self.select(min(set(range(2, MAX_DEVICES + 2)) - self.devices.keys()))
        self.devices[self.number] = device

    def select(self, number: int) -> None:
        """Draw on this device from now on."""
        self.number, self.users_axes = number, None

    def following(self, number: int) -> int:
        """The number of the next open device, going round."""
        later = [other for other in self.devices if other > number]
        return min(later or self.devices, default=NULL_DEVICE)

    def close(self, number: int) -> None:
        """Close a device, if it is open."""
        if device := self.devices.pop(number, None):
            if number == self.number:
                self.select(self.following(number))
            device.close()

    def close_all(self) -> None:
        """Close every device, which writes the last pages."""
        self.users_axes = None
        for number in list(self.devices):
            self.close(number)

    def change_coordinates(self, usr: Any) -> None:
        """R's `par(usr=)`. What is drawn must stay in place, so new axes go over the old."""
        old, new = self.axes, self.axes.inset_axes((0, 0, 1, 1))
        for name, ends in (("x", usr[:2]), ("y", usr[2:])):
            scale = getattr(old, f"get_{name}scale")()
            new.set(**{f"{name}scale": scale, f"{name}lim": 10**ends if scale == "log" else ends})
        clear_decorations(new)
        if self.users_axes is None:
            self.device.axes = new
        else:
            self.users_axes = new

    @property
    def device(self) -> Device:
        """The current device, opened on first use."""
        if not self.devices:
            self.open(default_device())
        return self.devices[self.number]

    @property
    def axes(self) -> Any:
        """The axes of the current plot, or None."""
        if self.users_axes is not None or not self.devices:
            return self.users_axes
        return self.device.axes


session = Session()
atexit.register(session.close_all)


def _panel(ax: Any, inline: dict[str, Any]) -> Panel:
    if getattr(ax, "name", None) != "rectilinear":
        raise RTypeError("'ax' must be one matplotlib Axes, with x and y at right angles")
    owners = [device for device in session.devices.values() if device.figure is ax.figure]
    for device in owners:
        device.touch()
    session.users_axes = None if owners and ax is session.device.axes else ax
    return Panel(ax, Style(owners[0].par if owners else DEFAULTS | COMPACT, inline))


def new_panel(graphical: Mapping[str, Any]) -> Panel:
    """Start a plot: on the axes given as `ax`, or in the device's next place."""
    inline = inline_parameters(graphical)
    ax = inline.pop("ax") if "ax" in inline else session.device.next_axes()
    panel = _panel(ax, inline)
    clear_decorations(ax)
    return panel


def current_panel(graphical: Mapping[str, Any]) -> Panel:
    """The plot to add to: the axes given as `ax`, or the last one started."""
    inline = inline_parameters(graphical)
    ax = inline.pop("ax", session.axes)
    if ax is None:
        raise RValueError("plot.new has not been called yet")
    return _panel(ax, inline)


def places(ax: Any, count: int) -> list[Any]:
    """The `ax` of each of several plots: the user's axes in order, or None for each."""
    if ax is None:
        return [None] * count
    axes = list(ax.flat if hasattr(ax, "flat") else ax if isinstance(ax, list | tuple) else [ax])
    if len(axes) < count:
        raise RValueError(f"this draws {count} plots, so 'ax' must hold {count} axes")
    return axes[:count]


def in_turn(ax: Any, count: int, ask: bool = True) -> Iterator[Any]:
    """Like `places`, for plots that may fill several pages. A window waits between those."""
    for number, place in enumerate(places(ax, count)):
        if number and ax is None and ask and not session.device.par["ask"]:
            session.device.pause()
        yield place


@contextmanager
def own_page(ax: Any, rows: int, columns: int, **par: Any) -> Iterator[list[Any]]:
    """Places for a grid of plots on a page of their own. The user's `par` returns afterwards."""
    if ax is not None:
        yield places(ax, rows * columns)
        return
    device = session.device
    saved_layout, saved_par = device.layout, dict(device.par)
    device.set_layout(Layout.grid(rows, columns))
    device.par |= par
    try:
        yield places(None, rows * columns)
    finally:
        device.set_layout(saved_layout)
        device.par = saved_par | {"new": False}


def grid_shape(count: int, rows: Any = None, columns: Any = None) -> tuple[int, int]:
    """The rows and columns of a grid that holds so many plots, by default about square."""
    if rows is None and columns is None:
        rows = 1 if count == 2 else round(count**0.5 + 0.25)
    down, across = (0 if n is None else max(int(as_number(n, "rows")), 1) for n in (rows, columns))
    shape = down or -(-count // across), across or -(-count // down)
    if shape[0] * shape[1] < count:
        raise RValueError(f"{shape[0]} rows and {shape[1]} columns cannot hold {count} plots")
    return shape


@contextmanager
def page_for(ax: Any, count: int, **par: Any) -> Iterator[list[Any]]:
    """Places for several plots on one page. A single plot takes the next place as usual."""
    if count == 1 or ax is not None:
        yield places(ax, count)
        return
    with own_page(None, *grid_shape(count), **par) as axes:
        yield axes[:count]
