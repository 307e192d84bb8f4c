"""ggfortify's `autoplot`: a fit's diagnostic plots, or survival curves, in ggplot2's look."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from rlike.base.registry import generic, r_method
from rlike.base.values.conversion import as_number, as_texts
from rlike.errors import UnsupportedError, warn
from rlike.models.generics import no_method
from rlike.models.linear.model import LinearModel
from rlike.models.survival.curves import SurvivalCurves
from rlike.plots.basic.legend import legend
from rlike.plots.basic.palettes import adjustcolor
from rlike.plots.engine.margins import BOTTOM, LEFT, TOP, default_ticks, draw_box, margin_text
from rlike.plots.engine.panel import Panel
from rlike.plots.engine.pictures import Picture
from rlike.plots.engine.session import grid_shape, own_page
from rlike.plots.engine.start import Options, Ticks, start_plot
from rlike.plots.engine.style import given
from rlike.plots.models.effects import COLOURS
from rlike.plots.models.linear import label_rows
from rlike.plots.models.residual_panels import Diagnostic, Diagnostics, smooth_through
from rlike.plots.models.survival import curves_of

_TITLES = (
    *("Residuals vs Fitted", "Normal Q-Q", "Scale-Location", "Cook's distance"),
    *("Residuals vs Leverage", "Cook's dist vs Leverage"),
)
_MARGINS = (3.6, 3.8, 2, 1)
_AXES = {"las": 1, "mgp": (2.3, 0.35, 0), "cex_axis": 0.8, "col_axis": "gray30"}
_POINT_SIZE = 1.5  # ggplot2's default, in its own units


class Theme(NamedTuple):
    """The colours of a panel's background and grid, and the shape of its frame."""

    background: str = "gray92"
    grid: str = "white"
    bty: str = "n"


_THEMES = {
    **dict.fromkeys(("theme_gray", "theme_grey"), Theme()),
    **dict.fromkeys(("theme_bw", "theme_light", "theme_linedraw"), Theme("white", "gray92", "o")),
    "theme_minimal": Theme("white", "gray92"),
    "theme_classic": Theme("white", "white", "l"),
}


class ThemedPicture(Picture):
    """The result of `autoplot`. Adding one of plotnine's themes or labels draws it afresh."""

    def __init__(self, draw: Callable[[Options], None], **look: Any) -> None:
        self.draw_in, self.look = draw, look
        super().__init__(lambda: draw(look))

    def __add__(self, part: Any) -> "ThemedPicture":
        changes = _changes(part)
        self.withdraw()
        return ThemedPicture(self.draw_in, **self.look | changes)


def _changes(part: Any) -> Options:
    kinds = [kind.__name__ for kind in type(part).__mro__]
    if "labs" in kinds:
        return given(main=part.title, xlab=part.x, ylab=part.y)
    if "theme" not in kinds:
        raise UnsupportedError(f"only themes and labels can be added to autoplot(), not {kinds[0]}")
    if kinds[0] not in _THEMES:
        warn(f"{kinds[0]}() has no effect on autoplot() in rlike")
    return given(theme=_THEMES.get(kinds[0]))


def _themed_panel(x: Any, y: Any, main: Any = "", theme: Any = None, **options: Any) -> Panel:
    """A panel with grid lines, and its title at the left."""
    theme, ticks = theme or Theme(), dict.fromkeys((BOTTOM, LEFT), Ticks(marks=False))
    panel = start_plot(x, y, _AXES | options | {"frame_plot": False}, ticks)
    (left, right), (bottom, top) = panel.limits(0), panel.limits(1)
    panel.rectangles(left, bottom, right, top, fill=theme.background, border="transparent")
    panel.but(col=theme.grid, lwd=1.4).rules(default_ticks(panel, 1), default_ticks(panel, 0))
    draw_box(panel.but(bty=theme.bty, col="gray20"))
    margin_text(panel.plain().but(adj=0, cex=1.15), main, TOP, 0.3, artist=panel.ax.title)
    return panel


def _draw_guides(panel: Panel, number: int, source: Diagnostics, shown: Diagnostic) -> None:
    if shown.line is not None:
        panel.straight_line(*shown.line)
    if number in (1, 5):
        panel.rules(h=0)
    for slope in source.residual_contours().values() if number == 6 else ():
        panel.straight_line(0, slope)


@generic("autoplot", package="ggfortify")
def autoplot(object: Any, *args: Any, **kwargs: Any) -> Any:
    """ggfortify's `autoplot` of an `lm`, a `glm` or a `survfit`, on a page of its own.

    >>> _ = autoplot(lm("dist ~ speed", data=data("cars")), which=4)
    """
    raise no_method("autoplot", object)


@r_method(autoplot, LinearModel)
def _autoplot_fit(
    object: LinearModel,
    which: Any = (1, 2, 3, 5),
    *,
    colour: Any = "#444444",
    size: Any = _POINT_SIZE,
    alpha: Any = 1,
    shape: Any = 19,
    label: bool = True,
    label_colour: Any = "#000000",
    label_size: Any = None,
    label_n: Any = 3,
    smooth_colour: Any = "#0000FF",
    smooth_linetype: Any = "solid",
    ad_colour: Any = "#888888",
    ad_linetype: Any = "dashed",
    nrow: Any = None,
    ncol: Any = None,
    ax: Any = None,
) -> ThemedPicture:
    source = Diagnostics(object, of_deviance=True)
    plots, count = source.numbered(which), int(as_number(label_n, "label.n")) if label else 0
    ncol = min(len(plots), 2) if nrow is None and ncol is None else ncol
    shape_of_page = grid_shape(len(plots), nrow, ncol) if ax is None else (1, len(plots))
    dots = {"col": adjustcolor(colour, alpha), "pch": shape}
    dots["cex"] = 0.7 * as_number(size, "size") / _POINT_SIZE
    lettering = 0.85 if label_size is None else as_number(label_size, "label.size") / 4

    def draw_panel(number: int, shown: Diagnostic, look: Options) -> None:
        titles = {"main": _TITLES[number - 1], "xlab": shown.xlab, "ylab": shown.ylab}
        panel = _themed_panel(shown.xlim or shown.x, shown.ylim, **titles | look)
        _draw_guides(panel.but(col=ad_colour, lty=ad_linetype), number, source, shown)
        panel.but(**dots).series(shown.x, shown.y, "h" if number == 4 else "p")
        if number not in (2, 4):
            smooth = panel.but(col=smooth_colour, lty=smooth_linetype, lwd=1.4)
            smooth.line(*smooth_through(shown.x, shown.y))
        sides = (3,) if number == 4 else (4, 2)
        label_rows(panel.but(col=label_colour, cex=lettering), shown, source.labels, count, sides)

    def draw(look: Options) -> None:
        with own_page(ax, *shape_of_page, mar=_MARGINS) as axes:
            for place, (number, compute) in zip(axes, plots.items()):
                draw_panel(number, compute(), look | {"ax": place})

    return ThemedPicture(draw)


@r_method(autoplot, SurvivalCurves)
def _autoplot_curves(
    object: SurvivalCurves,
    *,
    conf_int: bool = True,
    censor: bool = True,
    main: Any = "",
    xlab: Any = "time",
    ylab: Any = "surv",
    ax: Any = None,
) -> ThemedPicture:
    curves = curves_of(object, "S", conf_int)
    times = np.concatenate([curve.times for curve in curves])
    heights = np.concatenate([values for curve in curves for values in curve.heights])
    colours = ["black"] if len(curves) == 1 else COLOURS

    def draw(look: Options) -> None:
        with own_page(ax, 1, 1, mar=_MARGINS) as (place,):
            panel = _themed_panel(times, heights, ax=place, col=colours, **look)
            for i, curve in enumerate(curves):
                steps = [np.repeat(values, 2)[:-1] for values in curve.heights]
                if len(steps) > 1:
                    panel.nth(i).band(np.repeat(curve.times, 2)[1:], steps[1], steps[2], 0.25)
                panel.nth(i).line(curve.times, curve.heights[0], "steps-post")
                marked = curve.censored & bool(censor)
                panel.plain().but(pch=3).points(curve.times[marked], curve.heights[0][marked])
            if object.strata is not None and len(object.strata) == len(curves):
                legend("topright", object.strata.names, col=colours, lty=1, bty="n", ax=panel.ax)

    return ThemedPicture(draw, main="".join(as_texts(main)), xlab=xlab, ylab=ylab)
