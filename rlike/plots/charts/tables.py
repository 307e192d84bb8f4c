"""Plots of counts: spikes for a one-way table, mosaics for more ways, and spine plots."""

from typing import Any

import numpy as np

from rlike.base.drawing import lines, plot, points
from rlike.base.language.calls import argument_label
from rlike.base.registry import as_r, r_function, r_method
from rlike.base.values.array import Array, Table
from rlike.base.values.conversion import as_doubles, as_texts
from rlike.base.values.factor import Factor
from rlike.errors import RTypeError, RValueError
from rlike.formulas.formula import is_formula
from rlike.plots.charts.histogram import count_cells, histogram_of
from rlike.plots.charts.scatter import plot_default, plot_type
from rlike.plots.engine.colours import grey_ramp
from rlike.plots.engine.coordinates import positions
from rlike.plots.engine.layout import Box
from rlike.plots.engine.margins import BOTTOM, LEFT, RIGHT, TOP, annotate, margin_text
from rlike.plots.engine.panel import Panel, recycled
from rlike.plots.engine.start import Ticks, start_plot, with_defaults
from rlike.plots.engine.ticks import tick_labels
from rlike.stats.xtabs import xtabs

_GAP = 0.02
_FILLED = {"xaxs": "i", "yaxs": "i", "frame_plot": False}


def _level_names(x: Array, axis: int) -> list[str]:
    names = x.names_along(axis) or range(1, x.values.shape[axis] + 1)
    return ["NA" if name is None else str(name) for name in names]


def _spike_places(x: Table) -> tuple[np.ndarray, bool]:
    """Where a table's cells lie, and whether their names are numbers that say so."""
    try:
        return np.array(_level_names(x, 0), float), True
    except ValueError:
        return np.arange(1.0, len(x) + 1), False


@r_method(lines, Table)
@r_method(points, Table)
def _add_spikes(x: Table, y: Any = None, type: Any = "h", lwd: Any = 2, **graphical: Any) -> None:
    if y is None and x.values.ndim != 1:
        raise RValueError("only for 1-D table")
    across, up = (_spike_places(x)[0], x) if y is None else (x, y)
    lines(positions(across), positions(up), type, lwd=lwd, **graphical)


def _draw_spikes(x: Table, label: str, type: Any = "h", **options: Any) -> np.ndarray:
    names, counts, (at, numeric) = _level_names(x, 0), as_doubles(x), _spike_places(x)
    xlab = x.axis_names[0] if x.axis_names else None
    options = with_defaults(options, lwd=2, xlab=xlab, ylab=label, frame_plot=numeric)
    panel = start_plot(at, np.r_[0, counts], options, {BOTTOM: Ticks(at, names)})
    panel.series(at, counts, plot_type(type))
    return at


def _tiles(counts: np.ndarray, box: Box, depth: int = 0) -> list[Box]:
    """Split a rectangle by the first margin, across and down by turns, and so on for the rest."""
    if counts.ndim == 0:
        return [box]
    left, bottom, right, top = box
    totals = counts.reshape(len(counts), -1).sum(axis=1)
    gap = min(_GAP, 0.2 / len(totals)) / (1 + depth // 2)
    shares = totals / totals.sum() if totals.sum() else np.full(len(totals), 1 / len(totals))
    length = top - bottom if depth % 2 else right - left
    sizes = shares * max(length - gap * (len(totals) - 1), 0)
    starts = np.cumsum(sizes + gap) - sizes - gap
    parts = [
        (left, top - start - size, right, top - start)
        if depth % 2
        else (left + start, bottom, left + start + size, top)
        for start, size in zip(starts, sizes)
    ]
    return [tile for part, inner in zip(parts, counts) for tile in _tiles(inner, part, depth + 1)]


def _label_tiles(panel: Panel, x: Array, tiles: np.ndarray) -> None:
    """Name each margin's levels along the top or the left, where its first tiles lie."""
    ways = x.values.ndim
    small = panel.plain().but(cex=panel.style["cex_axis"], col=panel.style["col_axis"])
    for way in range(ways):
        # Outer splits of the same direction repeat the labels; those of the other do not.
        part = tiles[tuple(slice(None) if w % 2 == way % 2 else slice(1) for w in range(ways))]
        ends = part[..., way % 2 :: 2].reshape(int(np.prod(part.shape[: way + 1])), -1)
        names = recycled(_level_names(x, way), len(ends))
        line = (ways - 1 - way) // 2 * 0.8
        for name, middle in zip(names, (ends.min(axis=1) + ends.max(axis=1)) / 2):
            margin_text(small, str(name), LEFT if way % 2 else TOP, line, at=middle)


def _draw_mosaic(x: Any, label: str, color: Any = None, border: Any = None, **options: Any) -> None:
    if not isinstance(x, Array) or not x.values.size:
        raise RTypeError("'x' must be a table or a matrix of counts")
    counts = as_doubles(x)
    if not (counts >= 0).all():
        raise RValueError("missing or negative values in contingency table")
    color = options.pop("col", color)
    fill = grey_ramp(counts.shape[-1]) if color is True else "grey" if color is None else color
    xlab, ylab = [*(x.axis_names or ()), None, None][:2]
    usual = {"main": label, "xlab": xlab, "ylab": ylab, "cex_axis": 0.66, "mgp": (1.6, 1, 0)}
    options = with_defaults(options, axes=False, **usual, **_FILLED)
    panel = start_plot((0, 1), (0, 1), options | {"main": None})
    annotate(panel, options["main"], line=2.2)  # above the names of the levels
    tiles = np.array(_tiles(counts, (0, 0, 1, 1)))
    fills = recycled(as_texts(fill), counts.shape[-1])
    panel.but(xpd=True).rectangles(*tiles.T, fill=fills, border=border)
    _label_tiles(panel, x, tiles.reshape(*counts.shape, 4))


@r_function("mosaicplot", formulas=("x",), invisible=True)
def mosaicplot(
    x: Any, data: Any = None, *, color: Any = None, border: Any = None, **options: Any
) -> None:
    """R's `mosaicplot` of a table or of `"~ a + b"`: tiles with the counts for areas.

    >>> mosaicplot(data("HairEyeColor"), color=True)
    """
    label = argument_label("data" if is_formula(x) and data is not None else "x")
    _draw_mosaic(xtabs(x, data) if is_formula(x) else as_r(x), label, color, border, **options)


@r_method(plot, Table)
def _plot_table(x: Table, y: Any = None, **options: Any) -> Any:
    if y is not None:
        return plot_default(x, y, **options)
    if x.values.ndim == 1:
        return as_r(_draw_spikes(x, argument_label("x"), **options))
    return _draw_mosaic(x, argument_label("x"), **options)


def draw_spine(x: Any, y: Factor, breaks: Any = "Sturges", col: Any = None, **options: Any) -> None:
    """R's `spineplot`: the shares of a factor's levels within groups or intervals of `x`."""
    known = np.flatnonzero(~np.isnan(positions(x)) & ~y.missing())
    x, y = x.take(known), y.take(known)
    if isinstance(x, Factor):
        cells, count, gap = x.codes, len(x.levels), _GAP
    else:
        edges = as_doubles(histogram_of(x, "", breaks).breaks)
        cells, count, gap = count_cells(positions(x), edges, True, True), len(edges) - 1, 0
    counts = np.zeros((count, len(y.levels)))
    np.add.at(counts, (cells, y.codes), 1)
    totals = counts.sum(axis=1, keepdims=True)
    shares = counts[:, ::-1] / np.maximum(totals, 1)  # the first level is on top
    tops, widths = shares.cumsum(axis=1), totals / totals.sum()
    right = np.cumsum(widths + gap)[:, None] - gap
    if isinstance(x, Factor):
        below = Ticks((right - widths / 2).ravel(), list(x.levels), marks=False)
    else:
        below = Ticks(np.r_[0, right.ravel()], tick_labels(edges))
    middles = tops[0] - shares[0] / 2
    if len(y.levels) > 2:  # a level may well be missing from the first column
        middles = (np.arange(len(y.levels)) + 0.5) / len(y.levels)
    beside = Ticks(middles, list(y.levels[::-1]), marks=False)
    ticks = {BOTTOM: below, LEFT: beside, RIGHT: Ticks()}
    panel = start_plot((0, right.max()), (0, 1), with_defaults(options, **_FILLED), ticks)
    sides = np.broadcast_arrays(right - widths, tops - shares, right, tops)
    fills = recycled(grey_ramp(len(y.levels)) if col is None else as_texts(col), len(y.levels))
    panel.but(xpd=True).rectangles(*sides, fill=fills)
