"""Survival curves, and the plots that check proportional hazards."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from rlike.base.drawing import lines, plot
from rlike.base.registry import match_arg, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_texts
from rlike.base.values.lists import RList, named_list
from rlike.base.values.subscripts import existing
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.formatting.numbers import number_as_text
from rlike.formulas.splines import ns
from rlike.models.survival.cox_zph import ProportionalityTest
from rlike.models.survival.curves import SurvivalCurves, with_limits
from rlike.numerics.normal import normal_quantile
from rlike.numerics.rounding import round_significant
from rlike.plots.engine.margins import BOTTOM, LEFT
from rlike.plots.engine.panel import Panel, recycled
from rlike.plots.engine.session import in_turn
from rlike.plots.engine.start import Ticks, as_limits, start_or_add, start_plot, with_defaults
from rlike.plots.engine.style import abbreviable

_SCALES: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    **dict.fromkeys(("S", "surv", "identity", "log"), lambda s: s),
    **dict.fromkeys(("pct", "logpct"), lambda s: 100 * s),
    **dict.fromkeys(("event", "F"), lambda s: 1 - s),
    "cloglog": lambda s: np.log(-np.log(s)),
    "cumhaz": lambda s: s,
}
_LOG_AXES = {"log": "y", "logpct": "y", "cloglog": "x"}


class Curve(NamedTuple):
    """One curve from its start. `heights` holds the estimate, then any two limits."""

    times: np.ndarray
    heights: list[np.ndarray]
    censored: np.ndarray
    died: np.ndarray


def _estimates(x: SurvivalCurves, of_hazard: bool, limits: bool) -> list[Any]:
    estimate = x.cumhaz if of_hazard else x.surv
    if not limits or x.lower is None:
        return [estimate]
    if not of_hazard:
        return [estimate, x.lower, x.upper]
    hazard, z = estimate.values, normal_quantile(np.array(0.5 + (x.conf_int or 0.95) / 2))
    error = (x.std_err if x.std_chaz is None else x.std_chaz).values
    factor = np.exp(z * np.where(hazard > 0, error / hazard, 0))
    return [estimate, estimate.with_values(hazard / factor), estimate.with_values(hazard * factor)]


def _at_level(x: SurvivalCurves, level: Any) -> SurvivalCurves:
    """A copy with other confidence limits."""
    if x.std_err is None:
        raise RValueError("object does not have standard errors, CI not possible")
    log_error = x.std_err.values / (1 if x.logse else x.surv.values)
    return with_limits(replace(x), log_error, level, x.conf_type or "log")


def curves_of(x: SurvivalCurves, fun: Any, limits: bool) -> list[Curve]:
    """Each curve on the scale that `fun` names or computes."""
    scale = (lambda s: as_doubles(fun(Vector(s)))) if callable(fun) else _SCALES[fun]
    start = 0.0 if fun == "cumhaz" else 1.0
    curves = []
    for parts in zip(*map(x.each_curve, _estimates(x, fun == "cumhaz", limits))):
        rows = parts[0][0]
        heights = [scale(np.r_[start, values]) for _, values in parts]
        flags = (np.r_[False, counts.values[rows] > 0] for counts in (x.n_censor, x.n_event))
        curves.append(Curve(np.r_[x.start_time, x.time.values[rows]], heights, *flags))
    return curves


def _cut(curve: Curve, last: float) -> Curve:
    """The curve up to a time, level from its last step until then."""
    kept = int(np.searchsorted(curve.times, last, "right"))
    if kept in (0, len(curve.times)):
        return curve
    heights = [np.r_[values[:kept], values[kept - 1]] for values in curve.heights]
    flags = (np.r_[values[:kept], False] for values in (curve.censored, curve.died))
    return Curve(np.r_[curve.times[:kept], last], heights, *flags)


def _line_looks(panel: Panel, count: int, per_curve: int) -> dict[str, np.ndarray]:
    """A row for each curve. Its limits share its look, unless a value is given for each line."""
    looks = {}
    for name in ("col", "lty", "lwd"):
        values = panel.style.values(name)
        if name == "lty" and len(values) == 1 and per_curve > 1:
            other = 2 if isinstance(values[0], str) else values[0] + 1
            values = np.array([values[0], other, other], object)
        elif len(values) == count:
            values = np.repeat(values, per_curve)
        looks[name] = recycled(values, count * per_curve).reshape(count, per_curve)
    return looks


def _marks(curve: Curve, mark_time: Any) -> tuple[np.ndarray, np.ndarray]:
    """A censoring at the time of a death is marked halfway down the step."""
    heights = curve.heights[0]
    if not isinstance(mark_time, bool):
        times = as_doubles(mark_time, "mark.time").ravel()
        times = times[times <= curve.times[-1]]
        return times, heights[np.searchsorted(curve.times, times, "right") - 1]
    middles = np.where(curve.died, (heights + np.roll(heights, 1)) / 2, heights)
    return curve.times[curve.censored], middles[curve.censored]


def _draw_curves(panel: Panel, curves: list[Curve], mark_time: Any) -> None:
    looks = _line_looks(panel, len(curves), len(curves[0].heights))
    symbols = recycled(panel.style.values("pch"), len(curves))
    for i, curve in enumerate(curves):
        for j, values in enumerate(curve.heights):
            shown = np.isfinite(values) & ((values > 0) | (not panel.is_log(1)))
            line = panel.but(**{name: table[i, j] for name, table in looks.items()})
            line.line(curve.times[shown], values[shown], "steps-post")
        if mark_time is not False:
            marks = panel.but(col=looks["col"][i, 0], pch=symbols[i], lwd=1)
            marks.points(*_marks(curve, mark_time))


@r_method(plot, SurvivalCurves)
@abbreviable()
def _plot_curves(
    x: SurvivalCurves,
    conf_int: Any = None,
    mark_time: Any = None,
    *,
    fun: Any = "S",
    cumhaz: bool = False,
    log: Any = False,
    xscale: Any = 1,
    yscale: Any = 1,
    xmax: Any = None,
    mark: Any = None,
    ymin: Any = 0,
    add: bool = False,
    **options: Any,
) -> RList:
    """R's `plot.survfit`. Returns where each curve ends."""
    fun = "cumhaz" if cumhaz else fun if callable(fun) else match_arg(fun, _SCALES, "fun")
    if conf_int is None:
        conf_int = not add and x.strata is None and not isinstance(x.surv, Array)
    elif as_texts(conf_int) == ["none"]:
        conf_int = False
    elif as_number(conf_int, "conf.int") not in (0, 1, x.conf_int):
        x = _at_level(x, conf_int)
    if mark_time is None:
        mark_time = mark is not None or "pch" in options
    if options.get("xlim") is not None:
        xmax = max(as_limits(options["xlim"], "xlim"))
    last, per_unit = (
        np.inf if xmax is None else as_number(xmax, "xmax"),
        as_number(xscale, "xscale"),
    )
    curves = [_cut(curve, last) for curve in curves_of(x, fun, bool(conf_int))]
    log = ("y" * log if isinstance(log, bool) else as_texts(log)[0]) + _LOG_AXES.get(fun, "")
    times = np.concatenate([curve.times for curve in curves])
    heights = np.concatenate(
        [[as_number(ymin, "ymin")], *(part for curve in curves for part in curve.heights)]
    )
    across, up = [v[v > 0] if name in log else v for name, v in zip("xy", (times, heights))]
    up = np.maximum(up, heights[0]) if heights[0] else up
    options = with_defaults(options, pch=3 if mark is None else mark, lty=1, col=1, log=log)
    # As in R, the scales change the numbers on the axes but not the coordinates.
    ticks = {BOTTOM: Ticks(scale=1 / per_unit), LEFT: Ticks(scale=as_number(yscale, "yscale"))}
    panel = start_or_add(add, across, up, options, ticks)
    _draw_curves(panel, curves, mark_time)
    ends = zip(*((curve.times[-1], curve.heights[0][-1]) for curve in curves))
    return named_list({name: Vector(values) for name, values in zip("xy", ends)})


@r_method(lines, SurvivalCurves)
def _add_curves(x: SurvivalCurves, **options: Any) -> RList:
    return _plot_curves(x, add=True, **options)


def _smooth(x: np.ndarray, y: np.ndarray, variance: float, df: Any, count: int) -> Any:
    """A natural spline on a grid, with two standard errors either side. None if singular."""
    grid = np.linspace(x.min(), x.max(), count)
    basis = ns(Vector(np.r_[grid, x]), df=df, intercept=True).values
    on_grid, at_data = basis[:count], basis[count:]
    if np.linalg.matrix_rank(at_data) < at_data.shape[1]:
        return None
    q, r = np.linalg.qr(at_data)
    weights = np.linalg.solve(r.T, on_grid.T).T
    fit, margin = weights @ (q.T @ y), 2 * np.sqrt(variance * (weights**2).sum(axis=1))
    return grid, np.column_stack([fit, fit + margin, fit - margin])


def _time_ticks(x: np.ndarray, times: np.ndarray) -> Ticks:
    """Eight round times, placed on the transformed scale."""
    x, first = np.unique(x, return_index=True)
    spread = np.interp(np.linspace(x[0], x[-1], 17)[1::2], x, times[first])
    chosen = round_significant(spread, 2)
    return Ticks(np.interp(chosen, times[first], x, np.nan, np.nan), [*map(number_as_text, chosen)])


@r_method(plot, ProportionalityTest)
def _plot_proportionality(
    x: ProportionalityTest,
    resid: bool = True,
    se: bool = True,
    df: Any = 4,
    nsmo: Any = 40,
    var: Any = None,
    *,
    hr: bool = False,
    **options: Any,
) -> None:
    """R's `plot.cox.zph`: each term's coefficient against time."""
    names = x.y.names_along(1) or []
    terms = np.arange(len(names)) if var is None else existing(var, len(names), x.y.dimnames[1])
    if (terms < 0).any():
        raise RValueError("Invalid variable requested")
    on_time = np.exp if x.transform == "log" else np.asarray
    on_effect = np.exp if hr else np.asarray
    for ax, term in zip(in_turn(options.pop("ax", None), len(terms)), terms):
        known = ~np.isnan(x.y.values[:, term])
        at, y = x.x.values[known], x.y.values[known, term]
        smooth = _smooth(at, y, x.var.values[term, term], df, int(as_number(nsmo, "nsmo")))
        if smooth is None:
            warn("spline fit is singular, variable skipped")
            continue
        grid, fits = on_time(smooth[0]), on_effect(smooth[1][:, : 3 if se else 1])
        usual = {"xlab": "Time", "ylab": f"{'HR' if hr else 'Beta'}(t) for {names[term]}"}
        usual["log"] = ("x" if x.transform == "log" else "") + ("y" if hr else "")
        labelled = x.transform not in ("identity", "log")
        panel = start_plot(
            on_time(at),
            np.r_[fits.ravel(), on_effect(y) if resid else ()],
            with_defaults(options, ax=ax, lty=(1, 2), **usual),
            {BOTTOM: _time_ticks(at, x.time.values[known])} if labelled else None,
        )
        if resid:
            panel.but(col=panel.style["fg"], lwd=1).points(on_time(at), on_effect(y))
        looks = {name: recycled(panel.style.values(name), 2) for name in ("col", "lty", "lwd")}
        for i, values in enumerate(fits.T):
            panel.but(**{name: pair[min(i, 1)] for name, pair in looks.items()}).line(grid, values)
