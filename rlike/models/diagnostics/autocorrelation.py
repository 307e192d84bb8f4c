"""car's `durbinWatsonTest`, whose p-values are simulated from R's random stream."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.protocol import render
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import Record
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.models.generics import residuals, sigma
from rlike.models.linear.checks import check_linear
from rlike.models.linear.model import LinearModel
from rlike.stats.random.continuous import rnorm
from rlike.stats.random.sample import sample_int

_RELATIONS = {"two.sided": " != ", "positive": " > ", "negative": " < "}


@dataclass(eq=False, repr=False)
class LagTests(Record):
    """The result of `durbinWatsonTest`."""

    autocorrelations: Vector
    dw: Vector
    p: Vector | None
    alternative: str
    r_class = ("durbinWatsonTest",)
    r_fields = ("r", "dw", "p", "alternative")

    def _field(self, field: str) -> Any:
        return super()._field("autocorrelations" if field == "r" else field)  # `.r` is indexing


def _statistics(errors: np.ndarray, lags: range) -> np.ndarray:
    gaps = [np.sum((errors[lag:] - errors[:-lag]) ** 2) for lag in lags]
    return np.array(gaps) / (errors @ errors)


def _complete(errors: Any) -> np.ndarray:
    values = as_doubles(errors)
    if np.isnan(values).any():
        raise RValueError("residuals include missing values")
    return values


def _simulated(model: LinearModel, lags: range, count: int, method: str) -> np.ndarray:
    """The statistics of `count` refits, each to the fitted values plus independent errors."""
    errors, means = _complete(residuals(model)), model.fitted_values.values
    basis = np.linalg.qr(model.design.matrix(model.frame)[:, model.solution.kept])[0]
    rows, spread = len(errors), sigma(model)

    def refitted() -> np.ndarray:
        if method == "normal":
            y = means + as_doubles(rnorm(rows, 0, spread))
        else:
            y = means + errors[sample_int(rows, replace=True).values - 1]
        return y - basis @ (y @ basis)

    return np.array([_statistics(refitted(), lags) for _ in range(count)])


@r_function("durbinWatsonTest", package="car")
def durbinWatsonTest(
    model: Any,
    max_lag: int = 1,
    simulate: bool = True,
    reps: int = 1000,
    method: str = "resample",
    alternative: str = "two.sided",
) -> Any:
    """R's `car::durbinWatsonTest`, of a fit or of residuals.

    >>> durbinWatsonTest(lm("mpg ~ wt + hp", data=data("mtcars")), simulate=False).dw
    [1] 1.362399
    """
    lags = range(1, int(as_number(max_lag, "max.lag")) + 1)
    if isinstance(as_r(model), Vector):
        return Vector(_statistics(_complete(model), lags))
    check_linear(model, "durbinWatsonTest")
    method = match_arg(method, ("resample", "normal"), "method")
    alternative = match_arg(alternative, _RELATIONS, "alternative")
    alternative = alternative if len(lags) == 1 else "two.sided"
    errors, p = _complete(residuals(model)), None
    observed = _statistics(errors, lags)
    if simulate:
        count = int(as_number(reps, "reps"))
        above = (observed < _simulated(model, lags, count, method)).mean(axis=0)
        tails = {"positive": 1 - above, "negative": above}
        p = Vector(tails.get(alternative, 2 * np.minimum(above, 1 - above)))
    correlations = [errors[lag:] @ errors[:-lag] / (errors @ errors) for lag in lags]
    return LagTests(Vector(correlations), Vector(observed), p, alternative)


@render.register(LagTests)
def _lines(x: LagTests) -> list[str]:
    lags = np.arange(len(x.dw)) + 1
    columns = {"lag": lags, "Autocorrelation": x.autocorrelations, "D-W Statistic": x.dw}
    table = new_frame(columns if x.p is None else columns | {"p-value": x.p})
    rho = "rho" if len(lags) == 1 else "rho[lag]"
    relation = "" if x.p is None else _RELATIONS[x.alternative]
    return [*render(table, row_names=False), f" Alternative hypothesis: {rho}{relation}0"]
