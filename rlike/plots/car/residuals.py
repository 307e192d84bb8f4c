"""car's plots of residuals: against each term, the leverage and the fitted level."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import new_frame
from rlike.base.functions.scripts.visibility import invisible, visible
from rlike.base.language.calls import argument_label
from rlike.base.printing.cells import counted
from rlike.base.printing.console import write_lines
from rlike.base.protocol import render
from rlike.base.registry import RESULT, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.factor import Factor
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import warn
from rlike.formatting.numbers import format_number
from rlike.models.coefficient_table import coefficient_lines
from rlike.models.diagnostics.curvature import curvature_test, tukey_test
from rlike.models.diagnostics.influence import rstudent
from rlike.models.diagnostics.leverage import Deletion
from rlike.models.generics import residuals
from rlike.models.linear.checks import check_linear
from rlike.models.linear.prediction import term_contributions
from rlike.numerics.plot_smoothers import huber_line
from rlike.plots.car.common import (
    PALETTE,
    draw_smooth,
    id_settings,
    least_squares_line,
    name_points,
    smooth_settings,
)
from rlike.plots.car.pages import chosen_terms, pages
from rlike.plots.charts.boxplot import draw_boxplot, split_by
from rlike.plots.engine.colours import hex_codes, rgba
from rlike.plots.engine.coordinates import positions
from rlike.plots.engine.margins import draw_grid
from rlike.plots.engine.start import start_plot, with_defaults
from rlike.plots.engine.style import abbreviable

_HEADERS = ("Test stat", "Pr(>|Test stat|)")


def _draw_residuals(
    model: Any,
    x: Any,
    y: np.ndarray,
    *,
    quadratic: Any = None,
    smooth: Any = None,
    id: Any = False,
    col_quad: Any = PALETTE[1],
    grid: bool = True,
    **options: Any,
) -> None:
    """A linear model's residuals get a parabola, and a glm's a smooth."""
    if isinstance(x, Factor):
        draw_boxplot(split_by(y, [x]), **options)
        return
    across, is_glm = positions(x), Deletion(model, "residualPlots").is_glm
    panel = start_plot(across, y, options)
    if grid:
        draw_grid(panel)
    panel.points(across, y)
    panel.plain().but(lty=2).rules(h=0)
    if (not is_glm if quadratic is None else quadratic) and len(np.unique(across)) > 2:
        parabola = np.polynomial.Polynomial.fit(across, y, 2)
        panel.but(col=col_quad, lwd=2).line(*parabola.linspace())
    if settings := smooth_settings(is_glm if smooth is None else smooth, col_smooth=PALETTE[2]):
        draw_smooth(panel, across, y, settings)
    name_points(panel, across, y, model.frame.labels, id_settings(id), abs(y))


def _against_terms(model: Any, terms: Any) -> list[tuple[str, Any, Any]]:
    """Each main effect's name, values and test. A spline is shown by its part of the fit."""
    found = []
    for term in chosen_terms(model, terms):
        variable, *others = model.terms.keys[term]
        if others:
            continue
        values, test = model.frame.predictor(variable), (np.nan, np.nan)
        if variable.startswith("poly("):
            values = values.values[:, 0]
        elif values.values.size > len(values):
            values = term_contributions(model, model.design.matrix(model.frame)).values[:, term]
        elif not isinstance(values, Factor):
            test = curvature_test(model, positions(values), variable)
        found.append((variable, values, test))
    return found


@r_function("residualPlots", package="car", formulas=("terms",), invisible=True)
@abbreviable(_draw_residuals)
def residualPlots(
    model: Any,
    terms: Any = "~ .",
    layout: Any = None,
    ask: bool = True,
    main: Any = "",
    fitted: bool = True,
    *,
    plot: bool = True,
    tests: bool = True,
    type: str = "pearson",
    **options: Any,
) -> Array | None:
    """car's `residualPlots`: against each term and the fit. Prints and returns tests of curvature.

    >>> _ = residualPlots(lm("dist ~ speed", data=data("cars")), fitted=False)
          Test stat Pr(>|Test stat|)
    speed    1.5153           0.1364
    """
    is_glm, shown = Deletion(model, "residualPlots").is_glm, _against_terms(model, terms)
    plots, table = [part[:2] for part in shown], {name: test for name, _, test in shown}
    if fitted and is_glm:
        plots.append(("Linear Predictor", model.linear_predictors))
    elif fitted:
        plots.append(("Fitted values", model.fitted_values))
        table["Tukey test"] = tukey_test(model)
    errors = rstudent(model) if type == "rstudent" else residuals(model, type=type)
    y, ylab = _in_frame(model, errors), f"{type.capitalize()} residuals"
    axes = pages(len(plots) * plot, layout, ask, main, options.pop("ax", None))
    for ax, (name, values) in zip(axes, plots):
        _draw_residuals(model, values, y, **with_defaults(options, ax=ax, xlab=name, ylab=ylab))
    if np.isnan(list(table.values())).all():
        warn("No possible lack-of-fit tests")
        return None
    result = Array(np.nan_to_num(list(table.values()), nan=NA), "double", (list(table), _HEADERS))
    if tests:
        write_lines(coefficient_lines(result, has_p=True, na=""))
    return result


def _in_frame(model: Any, values: Vector) -> np.ndarray:
    """Values for each fitted row, whatever their function pads or leaves out."""
    return pd.Series(values.values, values.labels).reindex(model.frame.labels).to_numpy()


@r_function("influencePlot", package="car", invisible=RESULT)
@abbreviable()
def influencePlot(
    model: Any,
    scale: Any = 10,
    xlab: Any = "Hat-Values",
    ylab: Any = "Studentized Residuals",
    id: Any = True,
    fill: bool = True,
    fill_col: Any = PALETTE[1],
    fill_alpha: Any = 0.5,
    **options: Any,
) -> Any:
    """car's `influencePlot`: circles with Cook's distances for areas. Returns the named rows.

    >>> influencePlot(lm("dist ~ speed", data=data("cars")), id=dict(n=1))
        StudRes       Hat       CookD
    1  0.263450 0.1148613 0.004592312
    49 3.184993 0.0739854 0.340395934
    """
    rows = Deletion(model, "influencePlot")
    hat, cook, names = rows.hat, rows.cooks_distance(), model.frame.labels[rows.rows]
    studentized, shares = _in_frame(model, rstudent(model))[rows.rows], cook / np.nanmax(cook)
    panel = start_plot(hat, studentized, options | {"xlab": xlab, "ylab": ylab})
    panel.plain().but(lty=2).rules((-2, 0, 2), np.array([2, 3]) * rows.rank / len(hat))
    colours = np.tile(rgba(fill_col)[0], (len(hat), 1))
    colours[:, 3] = np.nan_to_num(shares) * as_number(fill_alpha, "fill.alpha") * fill
    sizes = as_number(scale, "scale") * np.sqrt(shares)
    panel.but(pch=21, bg=hex_codes(colours), cex=sizes).points(hat, studentized)
    naming = id_settings(id, "noteworthy")
    found = np.sort(
        name_points(panel, hat, studentized, names, naming, abs(studentized), hat, cook)
    )
    columns = {"StudRes": studentized, "Hat": hat, "CookD": cook}
    table = new_frame([(name, Vector(v[found])) for name, v in columns.items()], names[found])
    return visible(table) if len(found) else invisible()


@dataclass(eq=False, repr=False)
class SpreadLevel(Record):
    """The result of `spreadLevelPlot`."""

    PowerTransformation: float
    r_class = ("spreadLevelPlot",)
    r_fields = ("PowerTransformation",)


@render.register(SpreadLevel)
def _suggestion_lines(x: SpreadLevel) -> list[str]:
    return ["", f"Suggested power transformation:  {format_number(x.PowerTransformation)} "]


@r_function("spreadLevelPlot", package="car")
def spreadLevelPlot(
    x: Any, robust_line: bool = True, *, smooth: Any = True, grid: bool = True, **options: Any
) -> SpreadLevel:
    """car's `spreadLevelPlot` of a fit, which suggests a power that would even out the spread.

    >>> round(spreadLevelPlot(lm("mpg ~ wt", data=data("mtcars"))).PowerTransformation, 2)
    1.35
    """
    check_linear(x, "spreadLevelPlot")
    level, spread = x.fitted_values.values, abs(_in_frame(x, rstudent(x)))
    if lost := int((level <= 0).sum()):
        warn(f"{counted(lost, 'negative fitted value')} removed")
    shown = (level > 0) & ~np.isnan(spread)
    level, spread = level[shown], spread[shown]
    titles = {"xlab": "Fitted Values", "ylab": "Absolute Studentized Residuals"}
    titles["main"] = f"Spread-Level Plot for\n {argument_label('x')}"
    panel = start_plot(level, spread, with_defaults(options, log="xy", las=1, **titles))
    if grid:
        draw_grid(panel)
    panel.points(level, spread)
    fit = huber_line if robust_line else least_squares_line
    intercept, slope = fit(np.log(level), np.log(spread))
    ends = np.array([level.min(), level.max()])
    panel.but(col=PALETTE[1], lty=2, lwd=2).line(ends, np.exp(intercept) * ends**slope)
    if settings := smooth_settings(smooth, col_smooth=PALETTE[2]):
        draw_smooth(panel, level, spread, settings)
    return SpreadLevel(float(1 - slope))
