"""Plots that are values, as those of lattice and ggplot2 are in R."""

from collections.abc import Callable
from weakref import ref

from rlike.base.protocol import render
from rlike.plots.engine.session import current_panel, session


class Picture:
    """A plot on a page of its own. It is drawn at once, and again if printed after another."""

    def __init__(self, draw: Callable[[], None]) -> None:
        self._draw = draw
        self.draw()

    def draw(self) -> None:
        """Draw it on a new page."""
        self._draw()
        self._axes = ref(session.axes)

    @property
    def is_showing(self) -> bool:
        """Whether it is the current plot."""
        return session.axes is not None and session.axes is self._axes()

    def withdraw(self) -> None:
        """Take its page back, if that is still open, so that a changed plot can replace it."""
        if self.is_showing and session.users_axes is None:
            session.device.discard_page()

    def show(self) -> None:
        """Make it the current plot. A notebook displays it when the cell ends."""
        if self.is_showing:
            current_panel({})
        else:
            self.draw()

    _ipython_display_ = show

    def __repr__(self) -> str:
        return ""


@render.register(Picture)
def _no_lines(picture: Picture) -> list[str]:
    picture.show()
    return []
