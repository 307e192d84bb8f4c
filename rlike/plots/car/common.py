"""What car's plots share: its palette, groups, smoother and named points."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from rlike.base.functions.scripts.visibility import invisible, visible
from rlike.base.values.conversion import as_number, as_texts, as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.labels import label_texts
from rlike.base.values.vector import Positions
from rlike.errors import RValueError, UnsupportedError
from rlike.formulas.formula import Formula, tilde, to_formula
from rlike.numerics.plot_smoothers import loess_curve
from rlike.plots.basic.pointing import check_no_mouse
from rlike.plots.engine.panel import Panel
from rlike.plots.engine.point_labels import inward_sides, label_points, largest
from rlike.plots.engine.settings_lists import settings_of
from rlike.plots.engine.variables import formula_variables
from rlike.syntax.tree import Call

PALETTE = ("black", "blue", "magenta", "cyan", "orange", "gray", "green3", "red")
_SMOOTH_POINTS = 50
_LEAST_DISTINCT = 5  # with fewer values of x, a local line is not determined


def id_settings(id: Any, method: str | None = None) -> dict[str, Any] | None:
    """The `id` argument: how many points to name, and in what look. `method` is the plot's own."""
    usual = {"n": 2, "cex": 1, "col": PALETTE[0], "labels": None, "method": method}
    if (chosen := settings_of(id, "id", **usual)) is None:
        return None
    if as_texts(chosen["method"]) == ["identify"]:
        check_no_mouse("identify")
        return None
    if as_texts(chosen["method"]) != as_texts(method):
        raise UnsupportedError("points can be named only by this plot's default 'method'")
    return chosen


def name_points(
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


def named_rows(numbers: np.ndarray, names: np.ndarray) -> Any:
    """Row numbers, under their names if those say anything more."""
    labels = label_texts(names)
    informative = labels.tolist() != list(map(str, numbers))
    rows = Positions(numbers, "integer", labels if informative else None)
    return visible(rows) if len(rows) else invisible()


def split_at_bar(x: Any, data: Any, subset: Any) -> tuple[Formula, tuple[str, Any] | None]:
    """`y ~ x | g` as `y ~ x`, with the name and the values of the groups."""
    formula = to_formula(x)
    if not (isinstance(formula.right, Call) and formula.right.name == "|"):
        return formula, None
    variables, by = formula.right.operands
    groups = formula_variables(Formula(tilde(None, by), formula.scope), data, subset, {})[0][0]
    return Formula(tilde(formula.response, variables), formula.scope), groups


def complete_groups(table: np.ndarray, groups: Any) -> tuple[np.ndarray, Factor]:
    """The rows in which nothing is missing, and their groups."""
    by = to_factor(as_vector(np.ones(len(table)) if groups is None else groups))
    if len(by) != len(table):
        raise RValueError("'groups' must have a value for each row")
    complete = np.flatnonzero(~np.isnan(table).any(axis=1) & ~by.missing())
    return complete, by.take(complete).without_unused_levels()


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


def _on_axes(panel: Panel, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The points that show, as the axes space them: car fits to the logarithms on a log axis."""
    points = np.array([panel.linearised(0, x), panel.linearised(1, y)])
    return points[:, np.isfinite(points).all(axis=0)]


def draw_smooth(panel: Panel, x: np.ndarray, y: np.ndarray, smooth: Mapping[str, Any]) -> None:
    """A loess curve and, for `spread`, the root mean squares of the residuals either side."""
    x, y = _on_axes(panel, x, y)
    if len(np.unique(x)) < _LEAST_DISTINCT:
        return
    span, grid = as_number(smooth["span"], "span"), np.linspace(x.min(), x.max(), _SMOOTH_POINTS)
    curve = loess_curve(x, y, span, 1)
    panel = panel.but(**{name: smooth[f"{name}_smooth"] for name in ("col", "lty", "lwd")})
    across = panel.delinearised(0, grid)
    panel.line(across, panel.delinearised(1, curve(grid)))
    residuals = y - curve(x)
    sides = residuals <= 0, residuals > 0
    if smooth["spread"] and all(len(np.unique(x[side])) > 1 for side in sides):
        below, above = (
            loess_curve(x[s], residuals[s] ** 2, span, 0, passes=1)(grid) for s in sides
        )
        limits = curve(grid) - np.sqrt(below), curve(grid) + np.sqrt(above)
        draw_envelope(panel, across, *panel.delinearised(1, limits))


def draw_fits(panel: Panel, x: np.ndarray, y: np.ndarray, smooth: Any, line: Any) -> None:
    """The smooth and the regression line, each unless its settings are None."""
    if smooth is not None:
        draw_smooth(panel, x, y, smooth)
    x, y = _on_axes(panel, x, y)
    if line is not None and len(x) and np.ptp(x) > 0:
        (intercept, slope), ends = least_squares_line(x, y), np.array([x.min(), x.max()])
        heights = panel.delinearised(1, intercept + slope * ends)
        panel.but(**line).line(panel.delinearised(0, ends), heights)


def least_squares_line(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The intercept and slope of the simple regression."""
    centred = x - x.mean()
    slope = centred @ y / (centred @ centred)
    return y.mean() - slope * x.mean(), slope
