"""Plots that help to choose a model: the Box-Cox profile, the best subsets, the ridge trace."""

from typing import Any

import numpy as np

from rlike.base.drawing import plot
from rlike.base.registry import match_arg, r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.conversion import as_texts
from rlike.formatting.numbers import number_as_text
from rlike.models.diagnostics.box_cox import BoxCoxProfile
from rlike.models.ridge import RidgeModel
from rlike.models.selection.best_subsets import Subsets
from rlike.numerics.rounding import round_significant
from rlike.numerics.tails import chisq_quantile
from rlike.plots.basic.palettes import gray
from rlike.plots.charts.scatter import plot_type
from rlike.plots.charts.traces import matplot
from rlike.plots.engine.margins import BOTTOM, LEFT
from rlike.plots.engine.start import Ticks, start_plot, with_defaults

_CRITERIA = {"bic": "bic", "Cp": "cp", "adjr2": "adjr2", "r2": "rsq"}


def _crossings(x: np.ndarray, y: np.ndarray, height: float) -> np.ndarray:
    """Where the line through the points passes a height."""
    i = np.flatnonzero(np.diff(y > height))
    return x[i] + (height - y[i]) * (x[i + 1] - x[i]) / (y[i + 1] - y[i])


@r_method(plot, BoxCoxProfile)
def _plot_profile(x: BoxCoxProfile, type: Any = "l", **options: Any) -> None:
    """The log-likelihood, with its maximum and the 95% interval marked."""
    powers, heights = x.x.values, x.y.values
    best = int(np.nanargmax(heights))
    limit = heights[best] - chisq_quantile(0.95, 1) / 2
    options = with_defaults(options, xlab="λ", ylab="log-Likelihood")
    panel = start_plot(powers, np.r_[heights, limit], options)
    panel.series(powers, heights, plot_type(type))
    dotted, floor = panel.plain().but(lty=3), panel.limits(1)[0]
    dotted.rules(h=limit)
    dotted.but(adj=(0, 0)).text(powers.min(), limit, ["95%"], nudge=(0, 3))
    if 0 < best < len(powers) - 1:
        dotted.segments(powers[best], floor, powers[best], heights[best])
    ends = _crossings(powers, heights, limit)
    dotted.segments(ends, floor, ends, limit)


@r_method(plot, Subsets)
def _plot_subsets(
    x: Subsets, labels: Any = None, main: Any = None, scale: str = "bic", **options: Any
) -> None:
    """A row for each model, the best on top and darkest, with a tile for each of its columns."""
    scale, models = match_arg(scale, _CRITERIA, "scale"), summary(x)
    scores = models[_CRITERIA[scale]].values
    order = np.argsort(scores if scale in ("adjr2", "r2") else -scores, kind="stable")
    names = as_texts(x.xnames if labels is None else labels)
    across, up = np.arange(1, len(x.xnames) + 1), np.arange(1, len(scores) + 1)
    rounded = [*map(number_as_text, round_significant(scores[order], 2))]
    usual = {"main": main, "ylab": scale, "las": 2, "xaxs": "i", "yaxs": "i"}
    xlim, ylim = ((0.5, len(places) + 0.5) for places in (across, up))
    ticks = {BOTTOM: Ticks(across, names), LEFT: Ticks(up, rounded)}
    panel = start_plot(xlim, ylim, with_defaults(options, **usual), ticks)
    shades = 0.9 * np.abs(scores[order] - scores[order[-1]]) / (np.ptp(scores) or 1)
    rows, columns = np.nonzero(models.which.values[order])
    sides = columns + 0.5, rows + 0.5, columns + 1.5, rows + 1.5
    panel.rectangles(*sides, fill=gray(shades[rows]), border="transparent")


@r_method(plot, RidgeModel)
def _plot_ridge(x: RidgeModel, **options: Any) -> None:
    titled = with_defaults(options, type="l", xlab="x$lambda", ylab="t(x$coef)")
    matplot(x.lambda_, x.path.values.T, **titled)
