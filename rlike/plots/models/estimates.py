"""Plots of a density, an empirical distribution and autocorrelations."""

from typing import Any

import numpy as np

from rlike.base.drawing import lines, plot
from rlike.base.registry import match_arg, r_method
from rlike.base.statistics.autocorrelation import Autocorrelations
from rlike.base.statistics.curves import EmpiricalDistribution
from rlike.base.statistics.density import Density
from rlike.base.values.conversion import as_number
from rlike.numerics.normal import normal_quantile
from rlike.plots.charts.scatter import draw_pairs, plot_type
from rlike.plots.engine.coordinates import Pairs
from rlike.plots.engine.start import start_or_add, start_plot, with_defaults
from rlike.syntax.deparse import deparse
from rlike.syntax.tree import Call, Name

_ESTIMATES = {"correlation": "ACF", "covariance": "ACF (cov)", "partial": "Partial ACF"}


@r_method(plot, Density)
def _plot_density(x: Density, *, type: Any = "l", zero_line: bool = True, **options: Any) -> None:
    pairs = Pairs(x.x, x.y, f"N = {x.n}   Bandwidth = {x.bw:.4g}", "Density")
    title = deparse(Call(Name("density"), x.call.arguments))
    panel = draw_pairs(pairs, type, **with_defaults(options, main=title))
    if zero_line:
        panel.plain().but(col="gray", lwd=0.25).rules(h=0)


@r_method(plot, EmpiricalDistribution)
def _plot_ecdf(
    x: EmpiricalDistribution,
    *,
    verticals: bool = False,
    do_points: Any = None,
    col_01line: Any = "gray70",
    add: bool = False,
    **options: Any,
) -> None:
    knots, counts = np.unique(x.values, return_counts=True)
    heights = np.r_[0, counts.cumsum() / len(x.values)]
    reach = max(0.08 * np.ptp(knots), np.median(np.diff(knots))) if len(knots) > 1 else 1
    options = with_defaults(options, main=deparse(x.call), xlab="x", ylab="Fn(x)", pch=19)
    panel = start_or_add(add, (knots[0] - reach, knots[-1] + reach), (0, 1), options)
    left, right = sorted(panel.limits(0))
    edges = np.r_[min(left, knots[0]), knots, max(right, knots[-1])]
    panel.segments(edges[:-1], heights, edges[1:], heights)
    if verticals:
        panel.segments(knots, heights[:-1], knots, heights[1:])
    if len(knots) < 1000 if do_points is None else do_points:
        panel.points(knots, heights[1:])
    panel.plain().but(col=col_01line, lty=2).rules(h=(0, 1))


@r_method(lines, EmpiricalDistribution)
def _add_ecdf(x: EmpiricalDistribution, **options: Any) -> None:
    _plot_ecdf(x, add=True, **options)


@r_method(plot, Autocorrelations)
def _plot_acf(
    x: Autocorrelations,
    ci: Any = 0.95,
    type: Any = "h",
    *,
    ci_col: Any = "blue",
    ci_type: str = "white",
    **options: Any,
) -> None:
    """The limits are those of white noise or, by Bartlett's formula, of a moving average."""
    lags, values, level = x.lag.flat, x.acf.flat, as_number(ci, "ci")
    limits = np.empty(0)
    if level > 0 and x.type != "covariance":
        limits = normal_quantile(np.array([(1 + level) / 2])) / np.sqrt(x.n_used)
    growing = match_arg(ci_type, ("white", "ma"), "ci.type") == "ma" and x.type == "correlation"
    if growing and len(limits):
        limits = limits * np.sqrt(np.cumsum(np.r_[1, 2 * values[1:-1] ** 2]))
    titles = {"main": f"Series  {x.series}", "xlab": "Lag", "ylab": _ESTIMATES[x.type]}
    panel = start_plot(lags, np.r_[values, limits, -limits], with_defaults(options, **titles))
    panel.series(lags, values, plot_type(type))
    panel.plain().rules(h=0)
    dashed = panel.plain().but(col=ci_col, lty=2)
    if len(limits) > 1:
        dashed.line(lags[1:], limits)
        dashed.line(lags[1:], -limits)
    else:
        dashed.rules(h=np.r_[limits, -limits])
