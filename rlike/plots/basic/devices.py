"""Opening, choosing and closing devices."""

import itertools
import os
from collections.abc import Callable
from typing import Any

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RTypeError, RValueError, warn
from rlike.plots.engine.colours import rgba
from rlike.plots.engine.devices import Device, PageFilesDevice, PdfDevice, default_device
from rlike.plots.engine.session import NULL_DEVICE, current_panel, session

EXPORTS = ("current_axes", "jpeg", "png", "tiff")
MAX_PIXELS = 32767  # along either side, as in R
_ENCODING = {"type", "antialias", "quality", "compression", "compress", "useDingbats", "title"}
_PER_INCH = {"in": 1, "cm": 2.54, "mm": 25.4}


def current_axes() -> Any:
    """The matplotlib Axes of the current plot. Its `figure` is the page."""
    return current_panel({}).ax


def _path(name: Any) -> str:
    return os.path.expanduser(name if isinstance(name, os.PathLike) else as_texts(name)[0])


def _inches(width: Any, height: Any, per_inch: float = 1) -> tuple[float, float]:
    size = as_number(width, "width") / per_inch, as_number(height, "height") / per_inch
    if not all(0 < side < float("inf") for side in size):
        raise RValueError("invalid width or height")
    return size


def _page_par(pointsize: Any, bg: Any, family: str = "") -> dict[str, Any]:
    rgba(bg)
    return {"ps": as_number(pointsize, "pointsize"), "bg": bg, "family": family}


def _without_effect(settings: dict[str, Any]) -> None:
    """R's devices take hints on how to encode a file, which leave the picture as it is."""
    for name in settings:
        if name not in _ENCODING:
            raise RTypeError(f"unused or unsupported argument '{name}'")
        warn(f"'{name}' has no effect in rlike")


def _bitmap_device(format: str) -> Callable[..., None]:
    def open_device(
        filename: Any = f"Rplot%03d.{format}",
        width: Any = 480,
        height: Any = 480,
        units: str = "px",
        pointsize: Any = 12,
        bg: Any = "white",
        res: Any = float("nan"),
        *,
        family: str = "",
        **encoding: Any,
    ) -> None:
        _without_effect(encoding)
        units, dpi = match_arg(units, ("px", *_PER_INCH), "units"), as_number(res, "res")
        if dpi != dpi and units != "px":
            raise RValueError("'res' must be specified unless 'units = \"px\"'")
        dpi = dpi if dpi > 0 else 72
        inches = _inches(width, height, _PER_INCH.get(units, dpi))
        if max(inches) * dpi > MAX_PIXELS:
            raise LimitError(f"an image can have at most {MAX_PIXELS} pixels along a side")
        par = _page_par(pointsize, bg, family)
        session.open(PageFilesDevice(format, _path(filename), inches, dpi, **par))

    open_device.__name__ = open_device.__qualname__ = format
    open_device.__doc__ = f"""R's `{format}`: draw into {format.upper()} files until `dev_off`.

    >>> {format}("figure.{format}", width=600)
    """
    return r_function(format, in_text=False, invisible=True)(open_device)


png = _bitmap_device("png")
jpeg = _bitmap_device("jpeg")
tiff = _bitmap_device("tiff")


@r_function("svg", in_text=False, invisible=True)
def svg(
    filename: Any = "Rplot%03d.svg",
    width: Any = 7,
    height: Any = 7,
    pointsize: Any = 12,
    *,
    family: str = "",
    bg: Any = "white",
) -> None:
    """R's `svg`: draw into SVG files until `dev_off`. Sizes are in inches.

    >>> svg("figure.svg", height=5)
    """
    par = _page_par(pointsize, bg, family)
    session.open(PageFilesDevice("svg", _path(filename), _inches(width, height), 72, **par))


@r_function("pdf", in_text=False, invisible=True)
def pdf(
    file: Any = ...,
    width: Any = 7,
    height: Any = 7,
    onefile: bool = True,
    family: str = "",
    *,
    paper: str = "special",
    bg: Any = "transparent",
    pointsize: Any = 12,
    **encoding: Any,
) -> None:
    """R's `pdf`: draw into a PDF file until `dev_off`. With `None`, no file is written.

    >>> pdf("figures.pdf", width=8, height=5)
    """
    _without_effect(encoding)
    if paper != "special":
        warn("'paper' has no effect in rlike: the page has the size of the plot")
    inches, par = _inches(width, height), _page_par(pointsize, bg, family)
    if file is None:
        session.open(Device("pdf", inches, **par))
    elif onefile:
        session.open(PdfDevice("Rplots.pdf" if file is ... else _path(file), inches, **par))
    else:
        pattern = "Rplot%03d.pdf" if file is ... else _path(file)
        session.open(PageFilesDevice("pdf", pattern, inches, 72, **par))


@r_function("dev.new", in_text=False, invisible=True)
def dev_new(width: Any = 7, height: Any = 7) -> None:
    """R's `dev.new`: another device of the default kind. A script's gets an unused file name.

    >>> dev_new(width=5)
    """
    names = (f"Rplots{number or ''}.pdf" for number in itertools.count())
    unused = next(name for name in names if not os.path.exists(name))
    session.open(default_device(unused, _inches(width, height)))


@r_function("windows", in_text=False, invisible=True)
def windows(width: Any = 7, height: Any = 7) -> None:
    """R's `windows`, which here is `dev_new` on any system.

    >>> windows()
    """
    dev_new(width, height)


@r_function("win.graph", in_text=False, invisible=True)
def win_graph(width: Any = 7, height: Any = 7) -> None:
    """R's `win.graph`, which here is `dev_new` on any system.

    >>> win_graph()
    """
    dev_new(width, height)


@r_function("x11", in_text=False, invisible=True)
def x11(width: Any = 7, height: Any = 7) -> None:
    """R's `x11`, which here is `dev_new` on any system.

    >>> x11()
    """
    dev_new(width, height)


def _named(numbers: list[int]) -> Vector:
    names = [getattr(session.devices.get(number), "name", "null device") for number in numbers]
    return Vector(numbers, "integer", names)


@r_function("dev.cur")
def dev_cur() -> Vector:
    """R's `dev.cur`: the number and name of the current device.

    >>> dev_cur()
    null device
              1
    """
    return _named([session.number])


@r_function("dev.list")
def dev_list() -> Vector | None:
    """R's `dev.list`: the open devices, or None.

    >>> pdf(None)
    >>> dev_list()
    pdf
      2
    """
    return _named(sorted(session.devices)) if session.devices else None


@r_function("dev.set", in_text=False)
def dev_set(which: Any = None) -> Vector:
    """R's `dev.set`: draw on another open device, by default the next.

    >>> pdf(None)
    >>> dev_set(2)
    pdf
      2
    """
    number = session.number if which is None else int(as_number(which, "which"))
    is_open = which is not None and number in session.devices
    session.select(number if is_open else session.following(number))
    return dev_cur()


@r_function("dev.copy", in_text=False)
def dev_copy(device: Any, *args: Any, **settings: Any) -> Vector:
    """R's `dev.copy`: open a device, such as `png`, and put the current page on it.

    >>> plot(c(1, 3, 2))
    >>> dev_copy(pdf, None)
    pdf
      3
    """
    page = session.device.figure if session.devices else None
    if page is None:
        raise RValueError("cannot copy from the null device")
    device(*args, **settings)
    session.device.take_copy(page)
    return dev_cur()


@r_function("dev.off", in_text=False)
def dev_off(which: Any = None) -> Vector:
    """R's `dev.off`: close a device, which completes its file. Returns the new current one.

    >>> plot(c(1, 3, 2))
    >>> dev_off()
    null device
              1
    """
    number = session.number if which is None else int(as_number(which, "which"))
    if number == NULL_DEVICE:
        raise RValueError("cannot shut down device 1 (the null device)")
    session.close(number)
    return dev_cur()


@r_function("graphics.off", in_text=False, invisible=True)
def graphics_off() -> None:
    """R's `graphics.off`: close every device.

    >>> graphics_off()
    """
    session.close_all()
