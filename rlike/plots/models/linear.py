"""`plot` of a linear or generalized linear model."""

from typing import Any

import numpy as np

from rlike.base.drawing import plot
from rlike.base.printing.console import write_message
from rlike.base.registry import r_function, r_method
from rlike.base.values.conversion import as_doubles, as_number, as_texts
from rlike.base.values.labels import label_texts
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.numbers import format_number, number_as_text
from rlike.models.linear.model import LinearModel
from rlike.plots.basic.legend import legend
from rlike.plots.basic.numbers import pretty
from rlike.plots.engine.coordinates import pairs_of
from rlike.plots.engine.margins import BOTTOM, RIGHT, TOP, draw_axis, draw_titles, margin_text
from rlike.plots.engine.panel import Panel
from rlike.plots.engine.point_labels import inward_sides, label_points, largest
from rlike.plots.engine.session import current_panel, in_turn, new_panel, session
from rlike.plots.engine.start import Ticks, graphical_only, start_plot, with_defaults
from rlike.plots.engine.style import abbreviable
from rlike.plots.engine.ticks import tick_labels
from rlike.plots.models.residual_panels import CAPTIONS, Diagnostic, Diagnostics, smooth_through
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Argument, Call

_CAPTION_WIDTH = 75


@r_function("panel.smooth", invisible=True)
def panel_smooth(
    x: Any, y: Any, *, col_smooth: Any = 2, span: float = 2 / 3, iter: int = 3, **graphical: Any
) -> None:
    """R's `panel.smooth`: points with a lowess curve, as a panel function for `pairs`.

    >>> pairs(data("trees"), panel=panel_smooth)
    """
    panel, (across, up) = current_panel(graphical), pairs_of(x, y).places()
    panel.points(across, up)
    panel.but(col=col_smooth).line(*smooth_through(across, up, int(iter), span))


def _short_call(call: Call) -> str:
    """The function and its formula, cut to one line."""
    formula = (Argument(None, value) for name, value in call.arguments if name == "formula")
    first, *rest = deparse_lines(Call(call.function, tuple(formula)), 80)
    return first[:_CAPTION_WIDTH] + " ..." if rest or len(first) > _CAPTION_WIDTH else first


def _leverage_ticks(number: int, source: Diagnostics) -> Ticks:
    if number == 6:
        hat = as_doubles(pretty(source.hat))
        return Ticks(hat / (1 - hat), tick_labels(hat))
    if number == 5 and source.has_constant_leverage:
        first, *others = source.factors().values()
        within = np.prod([len(factor.levels) for factor in others])
        return Ticks(within * np.arange(len(first.levels)) + (within - 1) / 2, list(first.levels))
    return Ticks()


def _draw_factor_groups(panel: Panel, source: Diagnostics) -> None:
    name, first = next(iter(source.factors().items()))
    cells = np.prod([len(factor.levels) for factor in source.factors().values()])
    margin_text(panel.but(adj=0), f"{name} :", BOTTOM, 0.25, at=panel.limits(0)[0])
    edges = np.linspace(-0.5, cells - 0.5, len(first.levels) + 1)
    panel.but(col="gray", lty="F4").rules(v=edges)


def _draw_cook_contours(panel: Panel, source: Diagnostics, levels: np.ndarray) -> None:
    low, high = np.min(source.rows.hat), np.max(source.rows.hat)
    hat = np.linspace(min(low, high / 100), min(panel.limits(0)[1], 1), 101)
    for level in levels:
        for sign in (1, -1):
            panel.line(hat, sign * source.cook_contour(level, hat))
    look = {name: panel.style[name] for name in ("col", "lty")}
    compact: dict[str, Any] = {"bty": "n", "x_intersp": 0.25, "y_intersp": 0.125}
    legend("bottomleft", "Cook's distance", text_col=look["col"], ax=panel.ax, **look, **compact)
    ends = np.array([source.cook_contour(level, np.minimum(hat[-1], 0.99)) for level in levels])
    small = panel.but(mgp=(0, 0.25, 0), las=2, cex_axis=0.75, col_axis=look["col"])
    draw_axis(small, RIGHT, np.r_[ends, -ends], [*map(number_as_text, levels)] * 2, ticks=False)


def _draw_residual_contours(panel: Panel, source: Diagnostics) -> None:
    right, top = panel.limits(0)[1], panel.limits(1)[1]
    for size, slope in source.residual_contours().items():
        leaves_at_side = slope * right < top
        # A line that would run into the caption stops short, to leave room for its label.
        x = right if leaves_at_side else 0.92 * top / slope
        panel.but(lty=2).line((0, x), (0, slope * x))
        side = (4,) if leaves_at_side else (3,)
        panel.but(xpd=True, cex=0.75).text(x, slope * x, [number_as_text(size)], side, 0.15)


def label_rows(panel: Panel, shown: Diagnostic, names: Any, count: int, sides: Any) -> None:
    """Name the rows that stand out most."""
    chosen = largest(np.where(np.isnan(shown.x + shown.y), np.nan, shown.prominence), count)
    if len(chosen):
        labels = ["NA" if text is None else text for text in label_texts(names[chosen])]
        where = inward_sides(shown.x, chosen, sides)
        label_points(panel, shown.x[chosen], shown.y[chosen], labels, where)


def _draw_guides(panel: Panel, number: int, source: Diagnostics) -> None:
    dotted = panel.but(col="gray", lty=3)
    if number in (1, 5):
        dotted.rules(h=0)
    if number == 5 and source.has_constant_leverage:
        _draw_factor_groups(panel, source)
    elif number == 5:
        dotted.rules(v=0)
    elif number == 6:
        _draw_residual_contours(panel, source)


def _skip_leverage_plot(source: Diagnostics, ax: Any) -> None:
    problem = "and there are no factor predictors; no plot no. 5"
    hat = format_number(source.rows.hat.mean())
    write_message(f"hat values (leverages) are all = {hat}\n {problem}")
    new_panel({"ax": ax})


def _row_names(source: Diagnostics, labels_id: Any) -> np.ndarray:
    if labels_id is ...:
        return source.labels
    if labels_id is None:
        return np.arange(1, len(source.labels) + 1)
    given = np.array(as_texts(labels_id), object)
    return np.resize(given, len(source.fit.frame))[source.rows.rows]


def _add_caption(panel: Panel, text: str, size: float) -> None:
    """The caption is the Axes' title, unless `main` has taken that."""
    artist = None if panel.ax.title.get_text() else panel.ax.title
    margin_text(panel.but(cex=size / panel.style.par["cex"], las=0), text, TOP, 0.25, artist=artist)


def _add_sub_caption(panel: Panel, text: Any, is_last: bool) -> None:
    """Under each plot that has a page to itself, or else once in any outer margin."""
    if session.users_axes is not None:
        return
    if session.device.layout.count == 1:
        draw_titles(panel, sub=text)
    elif is_last and panel.style.numbers("oma")[2] >= 1:
        large = panel.but(cex=1.25 / panel.style.par["cex"])
        margin_text(large, "".join(as_texts(text)), outer=True)


@r_method(plot, LinearModel)
@abbreviable()
def _plot_fit(
    x: LinearModel,
    which: Any = (1, 2, 3, 5),
    caption: Any = CAPTIONS,
    panel: Any = None,
    *,
    sub_caption: Any = None,
    ask: bool = True,
    id_n: Any = 3,
    labels_id: Any = ...,
    cex_id: Any = 0.75,
    qqline: bool = True,
    cook_levels: Any = (0.5, 1),
    cook_col: Any = 8,
    cook_lty: Any = 2,
    add_smooth: bool = True,
    iter_smooth: Any = None,
    label_pos: Any = (4, 2),
    cex_caption: Any = 1,
    **options: Any,
) -> None:
    """R's `plot.lm`."""
    draw_points, source = panel, Diagnostics(x)
    captions = [*as_texts(caption), *[None] * 6]
    plots, count = source.numbered(which), 0 if id_n is None else int(as_number(id_n, "id.n"))
    if not 0 <= count <= len(source.labels):
        raise RValueError(f"'id.n' must be in {{1,..,{len(source.labels)}}}")
    names = _row_names(source, labels_id)
    iterations = int(3 * (not source.is_glm) if iter_smooth is None else iter_smooth)
    levels = np.sort(as_doubles(cook_levels, "cook.levels").ravel())
    axes = in_turn(options.pop("ax", None), len(plots), ask)
    for ax, (number, compute) in zip(axes, plots.items()):
        if number == 5 and source.has_constant_leverage:
            captions[4] = captions[4] and "Constant Leverage:\n Residuals vs Factor Levels"
            if not source.factors():
                _skip_leverage_plot(source, ax)
                continue
        shown = compute()
        framing = {"xlab": shown.xlab, "ylab": shown.ylab, "xlim": shown.xlim, "ylim": shown.ylim}
        ticks = {BOTTOM: _leverage_ticks(number, source)}
        panel = start_plot(shown.x, shown.y, with_defaults(options, ax=ax, **framing), ticks)
        if draw_points is None or number in (2, 4):
            panel.series(shown.x, shown.y, "h" if number == 4 else "p")
        else:
            draw_points(Vector(shown.x), Vector(shown.y), **graphical_only(options))
        if draw_points is None and add_smooth and number not in (2, 4):
            panel.but(col=2).line(*smooth_through(shown.x, shown.y, iterations))
        plain = panel.plain()
        if shown.line is not None and qqline:
            plain.but(col="gray50", lty=3).straight_line(*shown.line)
        _draw_guides(plain, number, source)
        if number == 5 and len(levels) and not source.has_constant_leverage:
            _draw_cook_contours(plain.but(col=cook_col, lty=cook_lty), source, levels)
        _add_caption(plain, captions[number - 1] or "", as_number(cex_caption, "cex.caption"))
        sides = (3,) if number == 4 else as_doubles(label_pos, "label.pos").ravel()
        label_rows(plain.but(cex=cex_id), shown, names, count, sides)
        written = _short_call(x.call) if sub_caption is None else sub_caption
        _add_sub_caption(plain, written, number == max(plots))
