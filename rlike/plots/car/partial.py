"""car's plots of one term at a time: added-variable, and component plus residual."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_texts
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, named_list
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.formula import Formula, tilde, to_formula
from rlike.formulas.terms import updated_terms
from rlike.models.diagnostics.leverage import Deletion
from rlike.models.linear.prediction import term_contributions
from rlike.plots.car.common import (
    PALETTE,
    draw_grid,
    draw_smooth,
    id_settings,
    identify,
    least_squares_line,
    smooth_settings,
)
from rlike.plots.charts.boxplot import draw_boxplot, split_by
from rlike.plots.engine.margins import margin_text
from rlike.plots.engine.session import current_panel, grid_shape, own_page, places, session
from rlike.plots.engine.start import start_plot, with_defaults

_PER_PAGE = 9


def _chosen_terms(model: Any, terms: Any) -> list[int]:
    """The positions of the terms that a formula such as `~ . - x` selects."""
    wanted = updated_terms(Formula(tilde(None, model.terms.node.operands[-1])), to_formula(terms))
    if not wanted.keys or not set(wanted.keys) <= set(model.terms.keys):
        raise RValueError("Only terms in the model can be plotted")
    return [model.terms.keys.index(key) for key in wanted.keys]


def _pages(count: int, layout: Any, ask: bool, main: Any, ax: Any) -> Iterator[Any]:
    """A place for each plot, on pages that carry a heading."""
    if ax is not None or not count:
        yield from places(ax, count)
        return
    shape = grid_shape(min(count, _PER_PAGE)) if layout is None else as_doubles(layout, "layout")
    rows, columns = map(int, shape)
    for done in range(0, count, rows * columns):
        if done and ask:
            session.device.pause()
        with own_page(None, rows, columns, oma=(0, 0, 1.8, 0), mar=(4.6, 4.1, 1.1, 1.6)) as axes:
            yield from axes[: count - done]
            panel = current_panel({})
            heading = panel.but(cex=1.2 / panel.style.par["cex"])
            margin_text(heading, "".join(as_texts(main)), outer=True)


@r_function("avPlots", package="car", formulas=("terms",), invisible=True)
def avPlots(
    model: Any,
    terms: Any = "~ .",
    intercept: bool = False,
    layout: Any = None,
    ask: bool = True,
    main: Any = None,
    *,
    id: Any = True,
    col_lines: Any = PALETTE[1],
    lwd: Any = 2,
    grid: bool = True,
    **options: Any,
) -> RList:
    """car's `avPlots`: the response against each column, both adjusted for the other columns.

    >>> avPlots(lm("mpg ~ wt + hp", data=data("mtcars"))).wt.r[1, :]
            wt        mpg
    -0.2523523 -1.5937500
    """
    rows, design = Deletion(model, "avPlots"), model.design
    wanted = {0} if intercept else set()
    wanted |= {number + 1 for number in _chosen_terms(model, terms)}
    kept = list(model.solution.kept)
    columns = [at for at, column in enumerate(kept) if design.assign[column] in wanted]
    # A column's residuals on the others are its row of the pseudo-inverse, rescaled.
    covariance = model.solution.unscaled_covariance()
    x, coefficients = (
        design.matrix(model.frame)[rows.rows][:, kept],
        model.coefficients.values[kept],
    )
    response, id, drawn = model.terms.names[0], id_settings(id), {}
    residuals, labels = model.residuals.values[rows.rows], model.frame.labels[rows.rows]
    names = [rows.names[at] for at in columns]
    heading = f"Added-Variable Plot: {names[0]}" if len(names) == 1 else "Added-Variable Plots"
    pages = _pages(
        len(names), layout, ask, heading if main is None else main, options.pop("ax", None)
    )
    for ax, at, name in zip(pages, columns, names):
        across = x @ covariance[:, at] / covariance[at, at]
        up = residuals + coefficients[at] * across
        titles = {"xlab": f"{name} | others", "ylab": f"{response}  | others"}
        panel = start_plot(across, up, with_defaults(options, ax=ax, **titles))
        if grid:
            draw_grid(panel)
        panel.points(across, up)
        panel.but(col=col_lines, lwd=lwd).straight_line(0, coefficients[at])
        identify(panel, across, up, labels, id, abs(residuals), abs(across - across.mean()))
        drawn[name] = Array(np.column_stack([across, up]), "double", (labels, (name, response)))
    return named_list(drawn)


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
    Deletion(model, "crPlots")  # refuses other kinds of model
    if any(len(key) > 1 for key in model.terms.keys):
        raise RValueError("C+R plots not available for models with interactions.")
    frame, chosen, colours = model.frame, _chosen_terms(model, terms), as_texts(col_lines)
    parts = term_contributions(model, model.design.matrix(frame)).values
    smooth = smooth_settings(smooth, col_smooth=colours[-1], lwd_smooth=lwd)
    response, id, drawn = frame.terms.names[0], id_settings(id), {}
    heading = "Component + Residual Plot" + "s" * (len(chosen) > 1) if main is None else main
    for ax, term in zip(_pages(len(chosen), layout, ask, heading, options.pop("ax", None)), chosen):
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
            identify(panel, across, up, frame.labels, id, *prominences)
        drawn[name] = new_frame([(name, values), (response, Vector(up))], frame.labels)
    return named_list(drawn)
