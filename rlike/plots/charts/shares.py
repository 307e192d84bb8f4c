"""Named values as dots along lines, or as the slices of a pie."""

from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_atomic, as_doubles, as_number, as_texts, as_vector
from rlike.errors import RValueError, UnsupportedError
from rlike.plots.engine.margins import LEFT
from rlike.plots.engine.session import session
from rlike.plots.engine.start import start_plot, with_defaults
from rlike.plots.engine.style import abbreviable

_PASTELS = ("white", "lightblue", "mistyrose", "lightcyan", "lavender", "cornsilk")


def _named_values(x: Any, labels: Any) -> tuple[np.ndarray, list[Any] | None]:
    values = as_atomic(x)
    if values.values.size != len(values):
        raise UnsupportedError("'x' must be a vector or a one-way table")
    names = values.names_along(0) if isinstance(values, Array) else as_vector(values).names
    return as_doubles(values).ravel(), names if labels is None else as_texts(labels)


@r_function("dotchart", invisible=True)
@abbreviable()
def dotchart(
    x: Any, labels: Any = None, *, color: Any = None, lcolor: Any = "gray", **options: Any
) -> None:
    """R's `dotchart`: each value as a dot on a line of its own.

    >>> dotchart(c(a=3, b=5), pch=19)
    """
    values, names = _named_values(x, labels)
    at = np.arange(1.0, len(values) + 1)
    options = with_defaults(options, col=color, las=1, yaxs="i")
    panel = start_plot(values, (0, len(at) + 1), options, {LEFT: None})
    panel.plain().but(col=lcolor, lty=3).rules(h=at)
    panel.points(values, at)
    lettered = panel.plain().but(xpd=True, cex=panel.style["cex"])
    if names and session.users_axes is None:  # the names take their room from the plot
        widest = lettered.style.text_widths(names).max()
        box = panel.ax.get_position()
        lacking = max(widest - (panel.style.numbers("mar")[1] - 1) * panel.style.line_height, 0)
        box.x0 += box.width * min(lacking / panel.size[0], 0.6)
        panel.ax.set_position(box)
    lettered.text(panel.limits(0)[0], at, names or [], (LEFT,))


@r_function("pie", invisible=True)
@abbreviable()
def pie(
    x: Any,
    labels: Any = None,
    *,
    radius: Any = 0.8,
    clockwise: bool = False,
    init_angle: Any = None,
    col: Any = _PASTELS,
    border: Any = None,
    **options: Any,
) -> None:
    """R's `pie`.

    >>> pie(c(a=3, b=5))
    """
    values, names = _named_values(x, labels)
    if not (values >= 0).all() or not values.sum() > 0:
        raise RValueError("'x' values must be positive.")
    start = 90 * clockwise if init_angle is None else as_number(init_angle, "init.angle")
    turns = start / 360 + np.r_[0, values.cumsum()] / values.sum() * (-1 if clockwise else 1)
    arcs = as_number(radius, "radius") * np.exp(
        2j * np.pi * np.linspace(turns[:-1], turns[1:], 101)
    )
    slices = np.vstack([arcs, np.zeros(len(values))]).T
    panel = start_plot((-1, 1), (-1, 1), options | {"axes": False, "asp": 1, "xpd": True})
    panel.polygons(np.dstack([slices.real, slices.imag]), col, border)
    middles = arcs[len(arcs) // 2]
    panel.segments(middles.real, middles.imag, 1.05 * middles.real, 1.05 * middles.imag)
    sides, texts = np.where(middles.real < 0, 2, 4), names or as_texts(np.arange(len(values)) + 1)
    panel.text(1.1 * middles.real, 1.1 * middles.imag, texts, sides, 0)
