"""car's plots of one term at a time: added-variable, and component plus residual."""

from typing import Any

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_texts
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, named_list
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, plural
from rlike.models.diagnostics.leverage import Deletion
from rlike.models.linear.checks import check_linear
from rlike.models.linear.prediction import term_contributions
from rlike.plots.basic.framing import title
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
from rlike.plots.engine.margins import draw_grid
from rlike.plots.engine.start import start_plot, with_defaults

_HEADING = "Added-Variable Plot"


def _added_variable(
    model: Any,
    name: str,
    *,
    id: Any = True,
    col_lines: Any = PALETTE[1],
    lwd: Any = 2,
    grid: bool = True,
    **options: Any,
) -> Array:
    """Draw the response against one column of the design, both adjusted for the others."""
    rows = Deletion(model, "avPlot")
    if name not in rows.names:
        raise RValueError(f"{name} is not a column of the model matrix.")
    at, kept, response = rows.names.index(name), model.solution.kept, model.terms.names[0]
    # A column's residuals on the others are its row of the pseudo-inverse, rescaled.
    covariance, slope = model.solution.unscaled_covariance(), model.coefficients.values[kept[at]]
    x = model.design.matrix(model.frame)[rows.rows][:, kept]
    residuals, labels = model.residuals.values[rows.rows], model.frame.labels[rows.rows]
    across = x @ covariance[:, at] / covariance[at, at]
    up = residuals + slope * across
    titles = {"xlab": f"{name} | others", "ylab": f"{response}  | others"}
    panel = start_plot(across, up, with_defaults(options, **titles))
    if grid:
        draw_grid(panel)
    panel.points(across, up)
    panel.but(col=col_lines, lwd=lwd).straight_line(0, slope)
    prominences = abs(residuals), abs(across - across.mean())
    name_points(panel, across, up, labels, id_settings(id), *prominences)
    return Array(np.column_stack([across, up]), "double", (labels, (name, response)))


@r_function("avPlot", package="car", invisible=True)
def avPlot(model: Any, variable: Any, **options: Any) -> Array:
    """car's `avPlot`: one of the plots of `avPlots`, by the name of its coefficient.

    >>> dim(avPlot(lm("mpg ~ wt + hp", data=data("mtcars")), "wt"))
    [1] 32  2
    """
    name = "".join(as_texts(variable))
    return _added_variable(model, name, **with_defaults(options, main=_HEADING + f": {name}"))


@r_function("avPlots", package="car", formulas=("terms",), invisible=True)
def avPlots(
    model: Any,
    terms: Any = "~ .",
    intercept: bool = False,
    layout: Any = None,
    ask: bool = True,
    main: Any = None,
    **options: Any,
) -> RList:
    """car's `avPlots`: the response against each column, both adjusted for the other columns.

    It also takes `id`, `col_lines` and `grid`.

    >>> avPlots(lm("mpg ~ wt + hp", data=data("mtcars"))).wt.r[1, :]
            wt        mpg
    -0.2523523 -1.5937500
    """
    columns = zip(Deletion(model, "avPlots").names, model.design.assign[model.solution.kept])
    wanted = {number + 1 for number in chosen_terms(model, terms)} | ({0} if intercept else set())
    if not (names := [name for name, term in columns if term in wanted]):
        raise RValueError("No plots specified")
    heading = _HEADING + (f": {names[0]}" if len(names) == 1 else "s") if main is None else main
    axes = pages(len(names), layout, ask, heading, options.pop("ax", None))
    return named_list(
        {n: _added_variable(model, n, ax=ax, **options) for ax, n in zip(axes, names)}
    )


@r_function("crPlots", package="car", formulas=("terms",), invisible=True)
def crPlots(
    model: Any,
    terms: Any = "~ .",
    layout: Any = None,
    ask: bool = True,
    main: Any = None,
    *,
    id: Any = False,
    line: bool = True,
    smooth: Any = True,
    col_lines: Any = PALETTE[1:3],
    lwd: Any = 2,
    grid: bool = True,
    **options: Any,
) -> RList:
    """car's `crPlots`: each term's part of the fit, plus the residuals, against its variable.

    >>> nrow(crPlots(lm("mpg ~ wt + hp", data=data("mtcars"))).wt)
    32
    """
    check_linear(model, "crPlots")
    if any(len(key) > 1 for key in model.terms.keys):
        raise RValueError("C+R plots not available for models with interactions.")
    frame, chosen, colours = model.frame, chosen_terms(model, terms), as_texts(col_lines)
    parts = term_contributions(model, model.design.matrix(frame)).values
    smooth = smooth_settings(smooth, col_smooth=colours[-1], lwd_smooth=lwd)
    response, id, drawn = frame.terms.names[0], id_settings(id), {}
    heading = plural("Component + Residual Plot", len(chosen)) if main is None else main
    for ax, term in zip(pages(len(chosen), layout, ask, heading, options.pop("ax", None)), chosen):
        name, up = model.terms.labels[term], parts[:, term] + model.residuals.values
        (variable,) = model.terms.keys[term]
        values = frame.predictor(variable)
        titled = with_defaults(options, ax=ax, xlab=name, ylab=f"Component+Residual({response})")
        if isinstance(values, Factor):
            draw_boxplot(split_by(up, [values]), **titled)
        else:
            # A polynomial or a spline is shown against its part of the fit.
            is_basis = values.values.size > len(values)
            values = Vector(parts[:, term] if is_basis else as_doubles(values).ravel())
            across = values.values
            panel = start_plot(across, up, titled)
            if grid:
                draw_grid(panel)
            panel.points(across, up)
            fitted = least_squares_line(across, up)
            if line:
                panel.but(col=colours[0], lty=2, lwd=lwd).straight_line(*fitted)
            if smooth is not None:
                draw_smooth(panel, across, up, smooth)
            prominences = abs(model.residuals.values), abs(across - across.mean())
            name_points(panel, across, up, frame.labels, id, *prominences)
        drawn[name] = new_frame([(name, values), (response, Vector(up))], frame.labels)
    return named_list(drawn)


@r_function("crPlot", package="car", invisible=True)
def crPlot(model: Any, variable: Any, main: Any = None, **options: Any) -> Any:
    """car's `crPlot`: one of the plots of `crPlots`.

    >>> dim(crPlot(lm("mpg ~ wt + hp", data=data("mtcars")), "wt"))
    [1] 32  2
    """
    (drawn,) = crPlots(model, "~" + as_texts(variable)[0], layout=NA, **options)
    title(main)
    return drawn
