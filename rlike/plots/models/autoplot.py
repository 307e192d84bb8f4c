"""ggfortify's `autoplot` of a linear model: the diagnostic plots, in ggplot2's look."""

from typing import Any

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_number
from rlike.errors import RValueError
from rlike.plots.basic.palettes import adjustcolor
from rlike.plots.engine.margins import BOTTOM, LEFT, TOP, default_ticks, margin_text
from rlike.plots.engine.panel import Panel
from rlike.plots.engine.session import own_page
from rlike.plots.engine.start import Ticks, start_plot
from rlike.plots.models.linear import label_rows
from rlike.plots.models.residual_panels import Diagnostic, Diagnostics, smooth_through

_TITLES = (
    *("Residuals vs Fitted", "Normal Q-Q", "Scale-Location", "Cook's distance"),
    *("Residuals vs Leverage", "Cook's dist vs Leverage"),
)
_THEME = {"las": 1, "mgp": (2.3, 0.35, 0), "cex_axis": 0.8, "col_axis": "gray30"}
_POINT_SIZE = 1.5  # ggplot2's default, in its own units


def _themed_panel(ax: Any, shown: Diagnostic, title: str) -> Panel:
    """A grey panel with white grid lines, and its title at the left."""
    options = {"ax": ax, "xlab": shown.xlab, "ylab": shown.ylab, "frame_plot": False, **_THEME}
    ticks = dict.fromkeys((BOTTOM, LEFT), Ticks(marks=False))
    panel = start_plot(shown.xlim or shown.x, shown.ylim, options, ticks)
    (left, right), (bottom, top) = panel.limits(0), panel.limits(1)
    panel.rectangles(left, bottom, right, top, fill="gray92", border="transparent")
    panel.but(col="white", lwd=1.4).rules(default_ticks(panel, 1), default_ticks(panel, 0))
    margin_text(panel.but(adj=0, cex=1.15), title, TOP, 0.3, artist=panel.ax.title)
    return panel


def _draw_guides(panel: Panel, number: int, source: Diagnostics, shown: Diagnostic) -> None:
    if shown.line is not None:
        panel.straight_line(*shown.line)
    if number in (1, 5):
        panel.rules(h=0)
    for slope in source.residual_contours().values() if number == 6 else ():
        panel.straight_line(0, slope)


def _grid_shape(count: int, nrow: Any, ncol: Any) -> tuple[int, int]:
    rows = None if nrow is None else int(as_number(nrow, "nrow"))
    usual = min(count, 2) if rows is None else -(-count // max(rows, 1))
    columns = usual if ncol is None else int(as_number(ncol, "ncol"))
    rows = -(-count // max(columns, 1)) if rows is None else rows
    if rows * columns < count:
        raise RValueError("nrow * ncol must be larger than number of plots")
    return rows, columns


@r_function("autoplot", package="ggfortify", invisible=True)
def autoplot(
    object: Any,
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
) -> None:
    """ggfortify's `autoplot` of an `lm` or a `glm`. It draws at once, on a page of its own.

    >>> autoplot(lm("dist ~ speed", data=data("cars")), which=4)
    """
    source = Diagnostics(object, of_deviance=True)
    plots, count = source.numbered(which), int(as_number(label_n, "label.n")) * bool(label)
    shape_of_page = _grid_shape(len(plots), nrow, ncol) if ax is None else (1, len(plots))
    dots = {"col": adjustcolor(colour, alpha), "pch": shape}
    dots["cex"] = 0.7 * as_number(size, "size") / _POINT_SIZE
    lettering = 0.85 if label_size is None else as_number(label_size, "label.size") / 4
    with own_page(ax, *shape_of_page, mar=(3.6, 3.8, 2, 1)) as axes:
        for place, (number, compute) in zip(axes, plots.items()):
            shown = compute()
            panel = _themed_panel(place, shown, _TITLES[number - 1])
            _draw_guides(panel.but(col=ad_colour, lty=ad_linetype), number, source, shown)
            panel.but(**dots).series(shown.x, shown.y, "h" if number == 4 else "p")
            if number not in (2, 4):
                smooth = panel.but(col=smooth_colour, lty=smooth_linetype, lwd=1.4)
                smooth.line(*smooth_through(shown.x, shown.y))
            sides = (3,) if number == 4 else (4, 2)
            label_rows(
                panel.but(col=label_colour, cex=lettering), shown, source.labels, count, sides
            )
