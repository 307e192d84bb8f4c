"""What car's plots share: its palette, grid, smoother and named points."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from rlike.base.values.conversion import as_number, as_vector
from rlike.base.values.labels import label_texts
from rlike.numerics.plot_smoothers import loess_curve
from rlike.plots.engine.margins import default_ticks
from rlike.plots.engine.panel import Panel
from rlike.plots.engine.point_labels import inward_sides, label_points, largest
from rlike.plots.engine.settings_lists import settings_of

PALETTE = ("black", "blue", "magenta", "cyan", "orange", "gray", "green3", "red")
_SMOOTH_POINTS = 50
_LEAST_DISTINCT = 5  # with fewer values of x, a local line is not determined


def id_settings(id: Any) -> dict[str, Any] | None:
    """The `id` argument: how many points to name, and in what look."""
    return settings_of(id, "id", n=2, cex=1, col=PALETTE[0], labels=None)


def identify(
    panel: Panel, x: np.ndarray, y: np.ndarray, names: Any, id: Any, *prominences: np.ndarray
) -> np.ndarray:
    """Name the points that stand out by each measure. Returns their positions."""
    if id is None:
        return np.empty(0, int)
    count = int(as_number(id["n"], "n"))
    found = [position for sizes in prominences for position in largest(sizes, count)]
    chosen = np.array(list(dict.fromkeys(found)), int)
    names = names if id["labels"] is None else as_vector(id["labels"]).texts()
    labels = list(map(str, label_texts(names[chosen])))
    look = panel.plain().but(cex=id["cex"], col=id["col"])
    label_points(look, x[chosen], y[chosen], labels, inward_sides(x, chosen))
    return chosen


def draw_grid(panel: Panel) -> None:
    """Pale lines at the ticks."""
    panel.plain().but(col="lightgray").rules(default_ticks(panel, 1), default_ticks(panel, 0))


def draw_envelope(panel: Panel, x: np.ndarray, lower: np.ndarray, upper: np.ndarray) -> None:
    """A shaded band with thin edges."""
    known = np.isfinite(lower + upper)
    panel.band(x[known], lower[known], upper[known])
    for edge in (lower, upper):
        panel.but(lty=1, lwd=1).line(x[known], edge[known])


def smooth_settings(smooth: Any, **defaults: Any) -> dict[str, Any] | None:
    """The `smooth` argument."""
    usual = {"span": 2 / 3, "col_smooth": None, "lty_smooth": 1, "lwd_smooth": 2, "spread": False}
    return settings_of(smooth, "smooth", **usual | defaults)


def draw_smooth(panel: Panel, x: np.ndarray, y: np.ndarray, smooth: Mapping[str, Any]) -> None:
    """A loess curve and, for `spread`, the root mean squares of the residuals either side."""
    if len(np.unique(x)) < _LEAST_DISTINCT:
        return
    span, grid = as_number(smooth["span"], "span"), np.linspace(x.min(), x.max(), _SMOOTH_POINTS)
    curve = loess_curve(x, y, span, 1)
    panel = panel.but(**{name: smooth[f"{name}_smooth"] for name in ("col", "lty", "lwd")})
    panel.line(grid, curve(grid))
    residuals = y - curve(x)
    sides = residuals <= 0, residuals > 0
    if smooth["spread"] and all(len(np.unique(x[side])) > 1 for side in sides):
        below, above = (
            loess_curve(x[s], residuals[s] ** 2, span, 0, passes=1)(grid) for s in sides
        )
        draw_envelope(panel, grid, curve(grid) - np.sqrt(below), curve(grid) + np.sqrt(above))


def least_squares_line(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The intercept and slope of the simple regression."""
    centred = x - x.mean()
    slope = centred @ y / (centred @ centred)
    return y.mean() - slope * x.mean(), slope
