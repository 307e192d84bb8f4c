"""Effect plots: fitted values against one predictor, with a panel or a line for the others."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.drawing import plot
from rlike.base.registry import match_arg, r_method
from rlike.base.values.conversion import as_doubles, as_texts, as_vector
from rlike.base.values.subscripts import existing
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.formatting.numbers import number_as_text
from rlike.models.effects.effect import EffectList, EffectTable
from rlike.numerics.interpolation import cubic_spline
from rlike.plots.basic.legend import legend
from rlike.plots.basic.numbers import jitter, pretty
from rlike.plots.engine.coordinates import finite_range, positions
from rlike.plots.engine.margins import BOTTOM, LEFT, draw_grid, draw_rug, draw_titles, margin_text
from rlike.plots.engine.panel import Panel, recycled
from rlike.plots.engine.pictures import Picture
from rlike.plots.engine.session import current_panel, grid_shape, own_page
from rlike.plots.engine.settings_lists import settings_of
from rlike.plots.engine.start import Ticks, start_plot, with_defaults

# lattice's colours, which are Okabe and Ito's.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#D55E00", "#56B4E9", "#F0E442", "#CC79A7")
_CURVE_POINTS = 100
_DODGE = 0.06  # between the bars of different lines, in units of the gap between levels
_FEW_TIES = 0.8  # the share of values that are distinct
_STYLES = ("auto", "bands", "bars", "lines", "none")


def _is_numeric(levels: Vector) -> bool:
    return type(levels) is Vector and levels.type in ("integer", "double")


def _chosen(variable: Any, names: list[str], usual: str) -> str:
    if variable is None:
        return usual
    (position,) = existing(variable, len(names), np.array(names, object))
    if position < 0:
        raise RValueError(f"'{as_texts(variable)[0]}' is not a predictor of this effect")
    return names[position]


@dataclass
class Display:
    """An effect arranged for drawing. `values` has an axis each for panel, line, limit and x."""

    source: EffectTable
    x_var: str
    z_var: str | None
    strips: list[str]
    values: np.ndarray
    y_ticks: Ticks

    @property
    def levels(self) -> Vector:
        """The values of the horizontal predictor."""
        return self.source.levels[self.x_var]

    @property
    def at(self) -> np.ndarray:
        """Their places along the axis."""
        levels = self.levels
        return as_doubles(levels) if _is_numeric(levels) else np.arange(1.0, len(levels) + 1)


def _display(x: EffectTable, x_var: Any, multiline: bool, z_var: Any, type: str) -> Display:
    """By default the numeric predictor with most values runs across, and lines are the fewest."""
    names, levels = list(x.levels), x.levels
    across = _chosen(
        x_var, names, max(names, key=lambda n: (_is_numeric(levels[n]), len(levels[n])))
    )
    others, traced = [name for name in names if name != across], []
    if multiline and others:
        traced = [_chosen(z_var, names, min(others, key=lambda name: len(levels[name])))]
        if traced == [across]:
            raise RValueError("x.var and z.var must be different")
    panelled = [name for name in others if name not in traced]
    values = np.stack([part.flat for part in (x.fit, x.lower, x.upper)], axis=-1)
    scale, ticks = match_arg(type, ("rescale", "response", "link"), "type"), Ticks()
    means = as_doubles(x.link.linkinv(Vector(values.ravel()))).reshape(values.shape)
    if scale == "rescale" and not np.array_equal(means, values, equal_nan=True):
        round_means = pretty(means)
        ticks = Ticks(as_doubles(x.link.linkfun(round_means)), [*map(number_as_text, round_means)])
    shape = [len(levels[name]) for name in names]
    cells = (means if scale == "response" else values).reshape(*shape, 3, order="F")
    order = [*map(names.index, [*panelled[::-1], *traced]), len(names), names.index(across)]
    line_count = len(levels[traced[0]]) if traced else 1
    cells = cells.transpose(order).reshape(-1, line_count, 3, len(levels[across]))
    strips = [""]
    for name in panelled:
        strips = [f"{rest}, {name} = {text}" for text in levels[name].texts() for rest in strips]
    return Display(x, across, next(iter(traced), None), [s[2:] for s in strips], cells, ticks)


def _smoothed(at: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Splines through a numeric predictor's few fitted values and their limits."""
    if len(at) < 3 or not np.isfinite(rows).all():
        return at, rows
    grid, order = np.linspace(at.min(), at.max(), _CURVE_POINTS), at.argsort()
    return grid, np.array([cubic_spline(at[order], row[order], grid) for row in rows])


def _draw_line(panel: Panel, at: np.ndarray, rows: np.ndarray, numeric: bool, style: str) -> None:
    x, (fit, lower, upper) = _smoothed(at, rows) if numeric else (at, rows)
    if style == "bands":
        panel.band(x, lower, upper)
    elif style == "lines":
        for limit in (lower, upper):
            panel.but(lty=2, lwd=1).line(x, limit)
    elif style == "bars":
        thin, cap = panel.but(lty=1, lwd=1), 0.012 * np.ptp(panel.limits(0))
        thin.segments(at, rows[1], at, rows[2])
        thin.segments(at - cap, rows[1:], at + cap, rows[1:])
    panel.line(x, fit)
    if not numeric:
        panel.points(at, rows[0])


def _rug_places(values: Any) -> np.ndarray:
    """Values with many ties are jittered, which draws on R's random stream."""
    at = positions(values)
    return jitter(Vector(at)).values if len(np.unique(at)) < _FEW_TIES * len(at) else at


def _draw_panel(
    shown: Display, number: int, style: str, rug: bool, looks: dict[str, Any], **options: Any
) -> Panel:
    numeric, at, lines = _is_numeric(shown.levels), shown.at, shown.values[number]
    if style == "auto":
        style = "none" if shown.z_var else "bands" if numeric else "bars"
    ticks = {LEFT: shown.y_ticks, BOTTOM: Ticks() if numeric else Ticks(at, as_texts(shown.levels))}
    low, high = finite_range(shown.values[:, :, : 1 if style == "none" else 3])
    headroom = 0.06 * (len(lines) + 1) if shown.z_var and len(lines) < 6 else 0  # for the legend
    spans = at if numeric else (0.5, len(at) + 0.5), (low, high + headroom * (high - low))
    options = with_defaults(options, xlab=shown.x_var, ylab=shown.source.response, las=1)
    panel = start_plot(*spans, options, ticks)
    each: dict[str, Any] = {
        name: recycled(as_vector(values).values, len(lines)) for name, values in looks.items()
    }
    for i, rows in enumerate(lines):
        shift = _DODGE * (i - (len(lines) - 1) / 2) if style == "bars" and not numeric else 0
        line = panel.but(**{name: values[i] for name, values in each.items()})
        _draw_line(line, at + shift, rows, numeric, style)
    if rug and numeric:
        draw_rug(panel.plain(), _rug_places(shown.source.data[shown.x_var]), size=0.02)
    if shown.strips[number]:
        margin_text(panel.plain().but(las=0), shown.strips[number], line=0.15)
    if shown.z_var and number == 0:
        labels = as_texts(shown.source.levels[shown.z_var])
        legend("topright", labels, title=shown.z_var, bty="n", ax=panel.ax, **each)
    return panel


def _draw_effects(
    effects: list[EffectTable],
    x_var: Any = None,
    main: Any = ...,
    *,
    lines: Any = True,
    confint: Any = True,
    multiline: bool = False,
    z_var: Any = None,
    rug: bool = True,
    colors: Any = COLOURS,
    lty: Any = 1,
    lwd: Any = 2,
    ci_style: str = "auto",
    type: str = "rescale",
    rescale_axis: bool = True,
    axes: Any = True,
    grid: bool = False,
    rows: Any = None,
    cols: Any = None,
    ax: Any = None,
    **options: Any,
) -> None:
    """As in R, `lines`, `confint` and `axes` are lists that stand in for older, flat arguments."""
    parts = settings_of(axes, "axes", x=True, y=True, grid=grid) or {}
    type = type if rescale_axis else "response"
    across = settings_of(parts.get("x", True), "axes$x", rug=rug) or {"rug": False}
    up = settings_of(parts.get("y", True), "axes$y", type=type, lab=None, lim=None) or {}
    rug, type = across["rug"], up.get("type", type)
    gridded = (lambda: draw_grid(current_panel({}))) if parts.get("grid") else None
    options = with_defaults(options, ylab=up.get("lab"), ylim=up.get("lim"), panel_first=gridded)
    looks = {"col": colors, "lty": lty, "lwd": lwd, "multiline": multiline, "z_var": z_var}
    looks = settings_of(lines, "lines", **looks) or looks | {"lty": 0}
    limits = settings_of(confint, "confint", style=ci_style) or {"style": "none"}
    style = match_arg(limits["style"], _STYLES, "style")
    multiline, z_var = looks.pop("multiline"), looks.pop("z_var")
    displays = [_display(effect, x_var, multiline, z_var, type) for effect in effects]
    panels = [(shown, number) for shown in displays for number in range(len(shown.strips))]
    one_heading = len(displays) == 1 and len(panels) > 1 and ax is None
    margins: dict[str, Any] = {
        "mar": (4.3, 4.3, 1.6 if one_heading else 3.8, 1),
        "oma": (0, 0, 2.5 * one_heading, 0),
    }
    shape = grid_shape(len(panels), rows, cols) if ax is None else (1, len(panels))
    with own_page(ax, *shape, **margins) as places:
        for place, (shown, number) in zip(places, panels):
            title = f"{shown.source.term} effect plot" if main is ... else main
            panel = _draw_panel(shown, number, style, rug, looks, ax=place, **options)
            if not one_heading or number == 0:
                draw_titles(panel.plain(), title, outer=one_heading)


@r_method(plot, EffectTable)
def _plot_effect(x: EffectTable, x_var: Any = None, main: Any = ..., **options: Any) -> Picture:
    return Picture(lambda: _draw_effects([x], x_var, main, **options))


@r_method(plot, EffectList)
def _plot_effects(
    x: EffectList, selection: Any = None, *, ask: bool = False, **options: Any
) -> None:
    if ask:
        raise UnsupportedError("there is no menu of effects: choose them by 'selection'")
    _draw_effects(list(x if selection is None else x.r[selection]), **options)
