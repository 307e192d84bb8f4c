"""car's scatterplot."""

from typing import Any

import numpy as np

from rlike.base.functions.scripts.visibility import invisible, visible
from rlike.base.registry import RESULT, r_function
from rlike.base.values.conversion import as_texts
from rlike.base.values.factor import Factor
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.plots.basic.legend import legend as draw_legend
from rlike.plots.car.common import (
    PALETTE,
    complete_groups,
    draw_fits,
    id_settings,
    name_points,
    named_rows,
    smooth_settings,
    split_at_bar,
)
from rlike.plots.charts.boxplot import draw_boxplot, split_by
from rlike.plots.charts.scatter import labelled_pairs
from rlike.plots.engine.coordinates import Pairs, pairs_of
from rlike.plots.engine.margins import draw_grid
from rlike.plots.engine.panel import Panel
from rlike.plots.engine.point_labels import label_points
from rlike.plots.engine.session import current_panel, own_page
from rlike.plots.engine.settings_lists import settings_of
from rlike.plots.engine.start import Options, start_plot, with_defaults
from rlike.plots.engine.style import abbreviable

_MOST_OUTLIERS = 10  # that are named on each side of a box


def _formula_pairs(formula: Any, data: Any, subset: Any) -> tuple[Pairs, np.ndarray]:
    frame = frame_of(formula, data, subset, "na.pass")
    if not frame.terms.has_response or len(frame.terms.names) != 2:
        raise RValueError("invalid formula")
    ylab, xlab = frame.terms.names
    x = frame.columns[xlab] if frame.columns[xlab].type == "logical" else frame.predictor(xlab)
    return pairs_of(x, frame.response, xlab, ylab), frame.labels


def _named_boxes(pairs: Pairs, options: dict[str, Any]) -> Any:
    """Against a factor, car draws box plots and numbers their outliers."""
    low, *_, high = draw_boxplot(split_by(pairs.y, [pairs.x]), **options).stats.values
    (x, y), chosen = pairs.places(), []
    for level, (least, most) in enumerate(zip(low, high), 1):
        for sign, end in ((-1, least), (1, most)):
            rows = np.flatnonzero((x == level) & (sign * y > sign * end))
            farthest = rows[np.argsort(-sign * y[rows], kind="stable")]
            chosen += list(rows if len(rows) <= _MOST_OUTLIERS else farthest[:_MOST_OUTLIERS])
    labels = [str(row + 1) for row in chosen]
    label_points(current_panel({}), x[chosen], y[chosen], labels, [2] * len(chosen))
    return visible(Vector(labels, "character")) if chosen else invisible()


def _draw_marginal_boxes(panel: Panel, x: np.ndarray, y: np.ndarray, which: str) -> None:
    """Box plots beyond the axes' titles, on the scales of the plot."""
    for direction, (name, values) in enumerate((("x", x), ("y", y))):
        if name in which:
            line = panel.style.line_height / panel.size[1 - direction]
            start, size = -5.8 * line, 1.5 * line
            ax = panel.ax.inset_axes((start, 0, size, 1) if direction else (0, start, 1, size))
            frame: Options = {"axes": False, "ylim": panel.limits(direction), f"{name}axs": "i"}
            frame |= {"log": name * panel.is_log(direction), "horizontal": not direction}
            draw_boxplot([("", values)], col="transparent", boxwex=1.6, ax=ax, **frame)
    current_panel({"ax": panel.ax})


def _outlyingness(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Each point's squared Mahalanobis distance from the means."""
    centred = np.column_stack([x - x.mean(), y - y.mean()])
    return (centred @ np.linalg.pinv(centred.T @ centred) * centred).sum(axis=1)


@r_function("scatterplot", package="car", quoted=("subset",), formulas=("x",), invisible=RESULT)
@abbreviable()
def scatterplot(
    x: Any,
    y: Any = None,
    *,
    data: Any = None,
    subset: Any = None,
    boxplots: Any = None,
    regLine: Any = True,
    legend: Any = True,
    id: Any = False,
    grid: bool = True,
    smooth: Any = True,
    groups: Any = None,
    by_groups: bool = True,
    col: Any = PALETTE[1:],
    pch: Any = range(1, 26),
    **options: Any,
) -> Any:
    """car's `scatterplot` of x and y or of `"y ~ x | groups"`. Returns any points that it names.

    >>> scatterplot("dist ~ speed", data=data("cars"), id=dict(n=1))
    [1] 49
    """
    heading = "groups"
    if is_formula(x):
        data = y if data is None else data
        x, bar = split_at_bar(x, data, subset)
        pairs, names = _formula_pairs(x, data, subset)
        heading, groups = bar or (heading, groups)
    else:
        pairs = labelled_pairs(x, y)
        names = np.arange(1, len(pairs.x) + 1)
    options = with_defaults(options, xlab=pairs.xlab, ylab=pairs.ylab)
    if isinstance(pairs.x, Factor):
        return _named_boxes(pairs, options)
    naming, apart = id_settings(id, "mahal"), groups is not None and by_groups
    if naming is not None and groups is not None:
        raise UnsupportedError("scatterplot() does not name points within groups")
    rows, by = complete_groups(np.column_stack(pairs.places()), groups)
    across, up = (values[rows] for values in pairs.places())
    smooth = smooth_settings(smooth, lty_smooth=2, spread=not apart)
    line = settings_of(regLine, "regLine", col=None, lty=1, lwd=2)
    boxes = "xy" * (not apart) if boxplots is None else "".join(as_texts(boxplots))
    margins = (4.5 + 2 * ("x" in boxes), 4.1 + 2.4 * ("y" in boxes), 3.1, 1.6)
    with own_page(options.pop("ax", None), 1, 1, mar=margins) as (ax,):
        panel = start_plot(across, up, options | {"ax": ax, "col": col, "pch": pch})
        if grid:
            draw_grid(panel)
        members = [by.codes == code for code in range(len(by.levels))]
        for i, chosen in enumerate(members):
            panel.nth(i).points(across[chosen], up[chosen])
        for i, chosen in enumerate(members if apart else [slice(None)]):
            draw_fits(panel.nth(i), across[chosen], up[chosen], smooth, line)
        _draw_marginal_boxes(panel, across, up, boxes)
        key = settings_of(legend, "legend", coords="topright", title=heading, cex=1)
        if key is not None and groups is not None:
            draw_legend(key.pop("coords"), list(by.levels), col=col, pch=pch, ax=panel.ax, **key)
        found = np.sort(
            name_points(panel, across, up, names[rows], naming, _outlyingness(across, up))
        )
    return named_rows(found + 1, names[rows][found])
