"""car's scatterplot matrix."""

from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.statistics.density import bw_nrd0, density
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.factor import to_factor
from rlike.formulas.formula import is_formula
from rlike.numerics.plot_smoothers import adaptive_density
from rlike.plots.basic.legend import legend as draw_legend
from rlike.plots.car.common import (
    PALETTE,
    complete_groups,
    draw_fits,
    smooth_settings,
    split_at_bar,
)
from rlike.plots.charts.boxplot import boxplot_stats
from rlike.plots.charts.histogram import histogram_of
from rlike.plots.charts.pairs import label_diagonal, matrix_panels, matrix_variables
from rlike.plots.engine.coordinates import positions
from rlike.plots.engine.margins import draw_rug
from rlike.plots.engine.panel import Panel, recycled
from rlike.plots.engine.settings_lists import settings_of

_DENSITY_POINTS = 500
_DIAGONALS = ("adaptiveDensity", "boxplot", "density", "histogram")


def _outline(x: np.ndarray, method: str) -> tuple[np.ndarray, np.ndarray]:
    """The curve that shows how one variable is distributed."""
    if method == "histogram":
        cells = histogram_of(x, "")
        heights = np.column_stack([0 * cells.density.values, *[cells.density.values] * 2])
        return np.repeat(cells.breaks.values, 3)[1:-1], np.r_[heights.ravel(), 0]
    if method == "boxplot":  # the whiskers, the box and the median
        low, first, median, third, high = boxplot_stats(x).stats.values
        across = [low, high, np.nan, first, first, third, third, first, np.nan, median, median]
        return np.array(across), np.array([0.6, 0.6, 0, 0.2, 1, 1, 0.2, 0.2, 0, 0.2, 1])
    if method == "density":
        estimate = density(x)
        return estimate.x.values, estimate.y.values
    bandwidth = bw_nrd0(x)
    grid = np.linspace(x.min() - 3 * bandwidth, x.max() + 3 * bandwidth, _DENSITY_POINTS)
    return grid, adaptive_density(x, bandwidth, grid)


def _draw_distributions(parts: list[tuple[Panel, np.ndarray]], method: str) -> None:
    """Each group's distribution, on one scale that leaves the top of the cell to the name."""
    outlines = [(panel, *_outline(x, method)) for panel, x in parts if len(x) > 1]
    tallest = max((heights.max() for *_, heights in outlines), default=1)
    for panel, x, heights in outlines:
        bottom, top = panel.limits(1)
        panel.but(lty=1, lwd=1).line(x, bottom + (top - bottom) * (0.04 + 0.68 * heights / tallest))
    for panel, x in parts:
        draw_rug(panel.but(lwd=0.5, lty=1), x)


@r_function("scatterplotMatrix", package="car", quoted=("subset",), formulas=("x",), invisible=True)
def scatterplotMatrix(
    x: Any,
    data: Any = None,
    subset: Any = None,
    *,
    smooth: Any = True,
    legend: Any = True,
    regLine: Any = True,
    var_labels: Any = None,
    diagonal: Any = True,
    plot_points: bool = True,
    groups: Any = None,
    by_groups: bool = True,
    col: Any = PALETTE[1:],
    pch: Any = range(1, 26),
    cex_labels: Any = None,
    **options: Any,
) -> None:
    """car's `scatterplotMatrix`: of the complete rows, with lines, smooths and densities.

    >>> scatterplotMatrix("~ mpg + wt | am", data=data("mtcars"), smooth=False)
    """
    if is_formula(x):
        x, bar = split_at_bar(x, data, subset)
        groups = groups if bar is None else bar[1]
    variables = matrix_variables(x, data, subset, {})[0]
    vectors = [as_vector(values) for _, values in variables]
    table = np.column_stack(
        [positions(to_factor(v) if v.type == "character" else v) for v in vectors]
    )
    complete, by = complete_groups(table, groups)
    columns = list(table[complete].T)
    members = [by.codes == code for code in range(len(by.levels))]
    colours, symbols = (recycled(as_vector(v).values, len(members)) for v in (col, pch))
    names = [name for name, _ in variables] if var_labels is None else as_texts(var_labels)
    smooth = smooth_settings(smooth, lty_smooth=2, spread=groups is None or not by_groups)
    line = settings_of(regLine, "regLine", col=None, lty=1, lwd=2)
    shape = settings_of(diagonal, "diagonal", method="adaptiveDensity")
    key = settings_of(legend, "legend", coords="right")
    for i, j, cell in matrix_panels(columns, options):
        across, up = columns[j], columns[i]
        looks = [cell.but(col=colour, pch=symbol) for colour, symbol in zip(colours, symbols)]
        fitted = list(zip(looks, members)) if by_groups else [(looks[0], slice(None))]
        if i != j:
            for look, rows in zip(looks, members) if plot_points else ():
                look.points(across[rows], up[rows])
            for look, rows in fitted:
                draw_fits(look, across[rows], up[rows], smooth, line)
            continue
        if shape is not None:
            method = match_arg(shape["method"], _DIAGONALS, "method")
            _draw_distributions([(look, across[rows]) for look, rows in fitted], method)
        label_diagonal(cell, names[i], names, 0.5 if shape is None else 0.86, cex_labels)
        if key is not None and groups is not None and i == 0:
            draw_legend(
                key["coords"], list(by.levels), col=colours, pch=symbols, bty="n", ax=cell.ax
            )
