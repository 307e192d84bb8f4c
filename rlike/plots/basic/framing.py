"""Axes, boxes and titles added to the current plot."""

from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_doubles, as_number, as_texts, as_vector
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.plots.engine.coordinates import positions
from rlike.plots.engine.margins import (
    default_ticks,
    direction_of,
    draw_axis,
    draw_box,
    draw_titles,
    inner_region,
    margin_text,
)
from rlike.plots.engine.panel import Panel
from rlike.plots.engine.session import current_panel, session
from rlike.plots.engine.style import given
from rlike.plots.engine.ticks import tick_labels


def _line_through(panel: Panel, side: int, pos: float) -> float:
    """The line of the margin, negative inside the plot, on which a coordinate lies."""
    across = 1 - direction_of(side)
    edge = panel.limits(across)[side > 2]
    distance = np.diff(panel.along(across, [edge, pos]))[0]
    return float(distance / panel.style.line_height * (1 if side > 2 else -1))


@r_function("axis", invisible=True)
def axis(
    side: Any,
    at: Any = None,
    labels: Any = True,
    tick: bool = True,
    line: Any = NA,
    pos: Any = NA,
    *,
    font: Any = None,
    **graphical: Any,
) -> Vector:
    """R's `axis`: on side 1 (below), 2 (left), 3 or 4. Returns the places of the ticks.

    >>> plot(c(1, 3, 2), xaxt="n")
    >>> axis(1, at=c(1, 2, 3), labels=c("a", "b", "c"))
    [1] 1 2 3
    """
    panel, side = current_panel(graphical | given(font_axis=font)), as_number(side, "side")
    direction, wanted = direction_of(side), as_vector(True if labels is None else labels)
    numbered = wanted.type == "logical" and len(wanted) > 0
    if at is None and not numbered:
        raise RValueError("'labels' is supplied and not 'at'")
    places = default_ticks(panel, direction) if at is None else positions(at)
    texts = tick_labels(places) if numbered else as_texts(wanted)
    if numbered and not wanted.values[0] > 0:
        texts = [""] * len(places)
    through = as_number(pos, "pos")
    line = (
        as_number(line, "line") if np.isnan(through) else _line_through(panel, int(side), through)
    )
    draw_axis(panel, int(side), places, texts, ticks=tick, line=np.nan_to_num(line))
    return Vector(np.sort(places))


@r_function("box", invisible=True)
def box(which: str = "plot", lty: Any = "solid", **graphical: Any) -> None:
    """R's `box`: a frame around the "plot", its "figure", or the "inner" or "outer" page.

    >>> plot(c(1, 3, 2), axes=False)
    >>> box(bty="l")
    """
    from matplotlib.transforms import Bbox, BboxTransformTo

    panel = current_panel(graphical | {"lty": lty})
    regions = {"plot": None, "inner": inner_region(panel), "outer": panel.page.transFigure}
    share = Bbox.unit()
    if session.users_axes is None:
        share = Bbox.from_extents(*session.device.layout.share(session.device.position))
    regions["figure"] = BboxTransformTo(share) + regions["inner"]
    draw_box(panel, regions[match_arg(which, regions, "which")])


@r_function("title", invisible=True)
def title(
    main: Any = None,
    sub: Any = None,
    xlab: Any = None,
    ylab: Any = None,
    line: Any = NA,
    outer: bool = False,
    **graphical: Any,
) -> None:
    """R's `title`. With `outer`, the titles go in the page's outer margins.

    >>> plot(c(1, 3, 2))
    >>> title("Three values", sub="made up")
    """
    panel = current_panel(graphical)
    draw_titles(panel, main, sub, xlab, ylab, line=as_number(line, "line"), outer=outer)


@r_function("mtext", invisible=True)
def mtext(
    text: Any,
    side: Any = 3,
    line: Any = 0,
    outer: bool = False,
    at: Any = NA,
    adj: Any = NA,
    **graphical: Any,
) -> None:
    """R's `mtext`: text in a margin.

    >>> plot(c(1, 3, 2))
    >>> mtext("a note", side=4, line=0.5)
    """
    panel, texts = current_panel(graphical), as_texts(text)
    if not texts:
        raise RValueError("zero-length 'text' specified")
    style = panel.style
    settings = {
        name: as_doubles(value, name).ravel()
        for name, value in {"side": side, "line": line, "at": at, "adj": adj}.items()
    } | {name: style.values(name) for name in ("col", "cex", "font")}
    for i in range(max(len(texts), *map(len, settings.values()))):
        this = {name: values[i % len(values)] for name, values in settings.items()}
        look = panel.but(
            col=this["col"],
            font=this["font"],
            cex=this["cex"] / style.par["cex"],  # unlike other text, it ignores the layout's
            adj=0.5 if np.isnan(this["adj"]) else this["adj"],
        )
        label = texts[i % len(texts)] or ""
        margin_text(look, label, this["side"], this["line"], at=this["at"], outer=outer)
