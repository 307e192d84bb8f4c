"""car's quantile-comparison plot, with its confidence envelope."""

from typing import Any, NamedTuple

import numpy as np

from rlike.base.language.calls import argument_label
from rlike.base.registry import FUNCTIONS, RESULT, as_r, match_arg, r_function
from rlike.base.signatures import parameters
from rlike.base.values.conversion import as_doubles, as_number, as_vector
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.models.diagnostics.leverage import Deletion, finite
from rlike.models.linear.model import LinearModel
from rlike.numerics.normal import normal_quantile
from rlike.numerics.plot_smoothers import huber_line
from rlike.plots.basic.numbers import plotting_positions
from rlike.plots.car.common import (
    PALETTE,
    draw_envelope,
    id_settings,
    name_points,
    named_rows,
)
from rlike.plots.charts.quantiles import in_order_of, quartile_line
from rlike.plots.engine.margins import draw_grid
from rlike.plots.engine.settings_lists import settings_of
from rlike.plots.engine.start import start_plot, with_defaults
from rlike.stats.random.continuous import rnorm


class _Reference:
    """The distribution to compare with. It takes its parameters out of the plot's options."""

    def __init__(self, name: str, options: dict[str, Any]) -> None:
        if not {f"q{name}", f"d{name}"} <= FUNCTIONS.keys():
            raise RValueError(f"unknown distribution '{name}'")
        self.functions = {kind: FUNCTIONS[kind + name].function for kind in "qd"}
        taken = parameters(self.functions["q"]).names & options.keys()
        self.parameters = {parameter: options.pop(parameter) for parameter in taken}

    def __call__(self, kind: str, at: np.ndarray) -> np.ndarray:
        return as_doubles(self.functions[kind](Vector(at), **self.parameters))


def _studentized(residuals: np.ndarray, rows: Deletion) -> np.ndarray:
    """Each column of residuals, in units of the error estimated without their own row."""
    rest = (1 - rows.hat)[:, None]
    squares = (residuals**2).sum(axis=0) - residuals**2 / rest
    return finite(residuals / np.sqrt(squares / (rows.fit.df_residual - 1) * rest))


def _simulated_envelope(rows: Deletion, known: np.ndarray, reps: int, level: float) -> np.ndarray:
    """Atkinson's (1985) limits: the ordered residuals of fits to simulated normal responses."""
    errors = rnorm(len(rows.hat) * reps).values.reshape(-1, reps, order="F")
    simulated = _studentized(errors - rows.q @ (rows.q.T @ errors), rows)[known]
    return np.quantile(np.sort(simulated, axis=0), ((1 - level) / 2, (1 + level) / 2), axis=1)


def _order_statistic_envelope(
    reference: _Reference, count: int, line: tuple[float, float], level: float
) -> np.ndarray:
    """Limits from the large-sample standard errors of the ordered values."""
    (intercept, slope), shares = line, plotting_positions(count)
    expected = reference("q", shares)
    errors = slope / reference("d", expected) * np.sqrt(shares * (1 - shares) / count)
    margins = errors * normal_quantile(np.array((1 + level) / 2))
    return intercept + slope * expected + np.outer((-1, 1), margins)


class _Sample(NamedTuple):
    """The values to plot, each with its row's number and name, and the usual axis titles."""

    y: np.ndarray
    numbers: np.ndarray
    names: np.ndarray
    titles: dict[str, str]


def _variable(x: Any, data: Any) -> tuple[str, Vector]:
    """The name and the values of a vector, or of the variable in `~ x`."""
    if not is_formula(x):
        return argument_label("x"), as_vector(x)
    frame = frame_of(x, data, None, "na.pass")
    if len(frame.terms.names) != 1:
        raise UnsupportedError("qqPlot() does not draw by groups")
    ((name, values),) = frame.columns.items()
    return name, as_vector(values).with_names(frame.labels)


def _sample_of_variable(x: Any, data: Any, distribution: str) -> _Sample:
    written, values = _variable(x, data)
    numbers = np.arange(1, len(values) + 1)
    titles = {"xlab": f"{distribution} quantiles", "ylab": written}
    names = numbers if values.labels is None else values.labels
    return _Sample(as_doubles(values), numbers, names, titles)


def _sample_of_fit(rows: Deletion, distribution: str) -> _Sample:
    if rows.is_glm:
        raise RValueError("QQ plot for studentized residuals not available for glm")
    written = f"Studentized Residuals({argument_label('x')})"
    return _Sample(
        y=_studentized(rows.raw[:, None], rows)[:, 0],
        numbers=_row_numbers(rows.fit)[rows.rows],
        names=rows.fit.frame.labels[rows.rows],
        titles={"xlab": f"{distribution} Quantiles", "ylab": written},
    )


def _row_numbers(fit: LinearModel) -> np.ndarray:
    """The place of each of a fit's rows among the data's, those with missing values included."""
    omitted = () if fit.na_action is None else fit.na_action.values - 1
    return np.delete(np.arange(1, len(fit.frame) + len(omitted) + 1), omitted)


@r_function("qqPlot", package="car", formulas=("x",), invisible=RESULT)
def qqPlot(
    x: Any,
    distribution: str | None = None,
    *,
    data: Any = None,
    envelope: Any = True,
    col_lines: Any = PALETTE[1],
    lwd: Any = 2,
    line: str | None = None,
    simulate: bool = True,
    reps: Any = 100,
    id: Any = True,
    grid: bool = True,
    **options: Any,
) -> Any:
    """car's `qqPlot`, of a vector or of a fit's studentized residuals. Returns the named points.

    Parameters of the distribution, such as `df`, go by name.

    >>> qqPlot(data("mtcars")["mpg"])
    [1] 20 18
    """
    rows = Deletion(x, "qqPlot") if isinstance(x, LinearModel) else None
    if rows is None:
        distribution = distribution or "norm"
        y, numbers, names, titles = _sample_of_variable(x, data, distribution)
    else:
        distribution = match_arg(distribution or "t", ("t", "norm"), "distribution")
        options |= {"df": x.df_residual - 1} if distribution == "t" else {}
        y, numbers, names, titles = _sample_of_fit(rows, distribution)
    reference, known = _Reference(distribution, options), ~np.isnan(y)
    if not known.any():
        raise RValueError("there are no finite values to plot")
    expected = reference("q", plotting_positions(known.sum()))
    usual_line = "quartiles" if rows is None else "robust"
    kind = match_arg(line or usual_line, ("quartiles", "robust", "none"), "line")
    panel = start_plot(expected, y, with_defaults(options, **titles))
    if kind == "robust":
        intercept, slope = huber_line(expected, np.sort(y[known]))
    else:
        intercept, slope = quartile_line(y, reference("q", np.array([0.25, 0.75])))
    if grid:
        draw_grid(panel)
    panel.points(across := in_order_of(y, expected), y)
    fitted = panel.but(col=col_lines, lwd=lwd)
    if kind != "none":
        fitted.straight_line(intercept, slope)
    is_level = getattr(as_r(envelope), "type", "") == "double"
    limits = settings_of({"level": envelope} if is_level else envelope, "envelope", level=0.95)
    if limits is not None:
        level = as_number(limits["level"], "level")
        if rows is not None and simulate:
            lower, upper = _simulated_envelope(rows, known, int(as_number(reps, "reps")), level)
        else:
            lower, upper = _order_statistic_envelope(
                reference, len(expected), (intercept, slope), level
            )
        draw_envelope(fitted, expected, lower, upper)
    chosen = name_points(panel, across, y, names, id_settings(id, "y"), abs(y - y[known].mean()))
    chosen = chosen if rows is None else np.sort(chosen)
    return named_rows(numbers[chosen], names[chosen])
