"""Where pages go: to files, to a notebook, or to a window."""

import io
import os
import re
import sys
from contextlib import suppress
from copy import deepcopy
from typing import IO, Any

from rlike.errors import RValueError
from rlike.plots.engine.colours import rgba
from rlike.plots.engine.layout import Layout, plot_region
from rlike.plots.engine.style import DEFAULTS, Style

POINTS_PER_INCH = 72
_FILE_BACKENDS = ("agg", "cairo", "pdf", "pgf", "ps", "svg", "template")


class Device:
    """A run of pages with their own parameters. This one, like R's `pdf(NULL)`, keeps none."""

    def __init__(self, name: str, inches: tuple[float, float], dpi: float = 72, **par: Any) -> None:
        self.name, self.inches, self.dpi = name, inches, dpi
        self.initial_par = DEFAULTS | par
        self.figure: Any = None
        self.axes: Any = None
        self.pages = 0
        self.reset()

    def reset(self) -> None:
        """Go back to the parameters that the device was opened with."""
        self.par = dict(self.initial_par)
        self.set_layout(Layout())

    def set_layout(self, layout: Layout) -> None:
        """Divide the pages that follow. The next plot starts a page."""
        self.layout, self.position = layout, layout.count
        self.par["cex"] = layout.text_scale

    @property
    def points(self) -> tuple[float, float]:
        """The size of a page."""
        return self.inches[0] * POINTS_PER_INCH, self.inches[1] * POINTS_PER_INCH

    def place(self, layout: Layout, position: int, par: dict[str, Any]) -> tuple[float, ...]:
        """A plot's left, bottom, width and height, as fractions of the page."""
        left, bottom, right, top = plot_region(layout, position, self.points, Style(par, {}))
        width, height = self.points
        return left / width, bottom / height, (right - left) / width, (top - bottom) / height

    def next_axes(self) -> Any:
        """Start a plot in the next place, or after `par(new=True)` in the same one."""
        overlaid = self.par["new"] and self.figure is not None
        position = self.position if overlaid else self.position % self.layout.count + 1
        place = self.place(self.layout, position, self.par)
        if not overlaid and (position == 1 or self.figure is None):
            self._start_page()
        self.axes, self.position, self.par["new"] = self.figure.add_axes(place), position, False
        return self.axes

    def _start_page(self) -> None:
        if self.par["ask"]:
            self.pause()
        self.finish_page()
        self.figure = self.new_figure()
        self.figure.set_layout_engine("none")
        self.figure.set_facecolor(rgba(self.par["bg"])[0])
        self.pages += 1

    def take_copy(self, page: Any) -> None:
        """Start with another device's page, stretched to the size of this one's."""
        self.figure, self.pages = deepcopy(page), 1
        self.figure.set(size_inches=self.inches, dpi=self.dpi, facecolor=rgba(self.par["bg"])[0])
        self.axes = self.figure.axes[-1]

    def new_figure(self) -> Any:
        """A blank page. It stays out of pyplot, whose state belongs to the user."""
        from matplotlib.figure import Figure

        return Figure(self.inches, self.dpi)

    def save(self, target: Any, format: str) -> None:
        """Write the page as it is, whatever the user's `savefig` settings."""
        self.figure.savefig(
            target,
            format=format,
            dpi=self.dpi,
            bbox_inches=self.figure.bbox_inches,
            facecolor=self.figure.get_facecolor(),
            transparent=False,
        )

    def touch(self) -> None:
        """Note that the page is about to change."""

    def pause(self) -> None:
        """Let the user look at a full page before it is replaced. Only a window needs to."""

    def finish_page(self) -> None:
        """Deliver the page, if there is one, and let go of it."""
        try:
            if self.figure is not None:
                self.deliver()
        finally:
            self.figure = self.axes = None

    def discard_page(self) -> None:
        """Let go of the page without delivering it."""
        self.figure = self.axes = None
        self.pages -= 1

    def deliver(self) -> None:
        """Send the page where this device's pages go."""

    def close(self) -> None:
        """Deliver the last page."""
        self.finish_page()


def _open_for_writing(path: str) -> IO[bytes]:
    try:
        return open(path, "wb")
    except OSError as error:
        raise RValueError(f"cannot open file '{path}': {error.strerror}") from None


class PdfDevice(Device):
    """Every page in one PDF file."""

    def __init__(self, path: str, inches: tuple[float, float], **par: Any) -> None:
        from matplotlib.backends.backend_pdf import PdfPages

        super().__init__("pdf", inches, **par)
        self.stream = _open_for_writing(path)
        self.document = PdfPages(self.stream)

    def deliver(self) -> None:
        self.save(self.document, "pdf")

    def close(self) -> None:
        with self.stream, self.document:
            super().close()


class PageFilesDevice(Device):
    """A file for each page. `%03d` in the name is the page's number; without it the last stays."""

    def __init__(
        self, format: str, pattern: str, inches: tuple[float, float], dpi: float, **par: Any
    ) -> None:
        super().__init__(format, inches, dpi, **par)
        if not re.fullmatch(r"([^%]|%%)*(%\d{0,2}d([^%]|%%)*)?", pattern):
            raise RValueError(f"invalid 'filename' argument '{pattern}'")
        self.folder, self.pattern = os.getcwd(), pattern

    def _open_page(self, number: int) -> IO[bytes]:
        numbered = "%" in self.pattern.replace("%%", "")
        name = self.pattern % ((number,) if numbered else ())
        return _open_for_writing(os.path.join(self.folder, name))

    def new_figure(self) -> Any:
        self._open_page(self.pages + 1).close()  # as in R, a bad path stops the first plot
        return super().new_figure()

    def deliver(self) -> None:
        with self._open_page(self.pages) as stream:
            self.save(stream, self.name)


class NotebookDevice(Device):
    """Shows a page when it is full or its cell ends, and again if a later cell adds to it."""

    def __init__(self, shell: Any, inches: tuple[float, float]) -> None:
        super().__init__("png", inches, 96, bg="white")
        self.shell, self.changed = shell, False
        shell.events.register("post_execute", self.end_cell)

    def touch(self) -> None:
        self.changed = True

    def deliver(self) -> None:
        if self.changed:
            self.changed = False
            self.save(image := io.BytesIO(), "png")
            sys.modules["IPython.display"].display_png(image.getvalue(), raw=True)

    def end_cell(self) -> None:
        """As in R's notebooks, `par` lasts until the end of the cell that draws with it."""
        if self.changed and self.figure is not None:
            self.deliver()
            self.reset()

    def close(self) -> None:
        self.shell.events.unregister("post_execute", self.end_cell)
        super().close()


class WindowDevice(Device):
    """One pyplot window, for a session at the prompt. Closing it ends its page and its `par`."""

    def __init__(self, inches: tuple[float, float]) -> None:
        super().__init__("X11", inches, 96, bg="white")
        self.window: Any = None
        self.plots: dict[Any, tuple[Layout, int, dict[str, Any]]] = {}

    def new_figure(self) -> Any:
        from matplotlib import pyplot

        if self.window is None or not pyplot.fignum_exists(self.window.number):
            self.window = pyplot.figure(figsize=self.inches, dpi=self.dpi)
            self.window.canvas.mpl_connect("resize_event", self._keep_margins)
            self.window.canvas.mpl_connect("close_event", self._forget_window)
            self.window.show()
        self.window.clear()
        self.plots.clear()
        return self.window

    def next_axes(self) -> Any:
        axes = super().next_axes()
        self.plots[axes] = self.layout, self.position, dict(self.par)
        return axes

    def _keep_margins(self, event: Any) -> None:
        self.inches = tuple(event.canvas.figure.get_size_inches())
        for axes, settings in self.plots.items():
            with suppress(RValueError):  # the margins leave no room
                axes.set_position(self.place(*settings))

    def _forget_window(self, event: Any) -> None:
        if event.canvas.figure is self.window:  # Tk may report it after the next has opened
            self.window = self.figure = self.axes = None
            self.reset()

    def touch(self) -> None:
        if self.window is not None:
            self.window.canvas.draw_idle()

    def pause(self) -> None:
        if self.figure is not None and self.position == self.layout.count:
            input("Hit <Return> to see next plot: ")

    def close(self) -> None:
        from matplotlib import pyplot

        super().close()
        if self.window is not None:
            pyplot.close(self.window)


def _has_windows() -> bool:
    import matplotlib

    return matplotlib.get_backend().lower() not in _FILE_BACKENDS


def default_device(file: str = "Rplots.pdf", inches: tuple[float, float] = (7, 7)) -> Device:
    """A notebook's output, a window at the prompt, or else the file that Rscript writes."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if hasattr(shell, "kernel"):
        return NotebookDevice(shell, inches)
    if (shell is not None or hasattr(sys, "ps1") or sys.flags.interactive) and _has_windows():
        return WindowDevice(inches)
    return PdfDevice(file, inches)
