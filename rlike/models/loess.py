"""R's `loess`: local regression on up to four predictors."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import has_automatic_row_names
from rlike.base.functions.combine import list_of
from rlike.base.functions.matrices.construction import array
from rlike.base.protocol import render
from rlike.base.registry import as_r, match_arg, r_function, r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import Record, RList, list_pairs, named_list
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn
from rlike.formatting.numbers import format_number
from rlike.formulas.design import design_of
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame, variable_class
from rlike.formulas.omission import padded
from rlike.models.coefficient_table import model_digits
from rlike.models.generics import predict
from rlike.models.linear.rows import check_rows, response_matrix
from rlike.models.model import Model, call_lines
from rlike.numerics.loess.degrees import deltas
from rlike.numerics.loess.surface import (
    DirectSurface,
    InterpolatedSurface,
    pseudo_residuals,
    robustness,
)
from rlike.numerics.rounding import round_significant

_MAX_PREDICTORS = 4


def _predictors(frame: ModelFrame) -> np.ndarray:
    names = frame.terms.names[1:]
    if any(variable_class(frame.columns[name]) not in ("numeric", "nmatrix.1") for name in names):
        raise RTypeError("predictors must all be numeric")
    if not 1 <= len(names) <= _MAX_PREDICTORS:
        raise RValueError(f"only 1-{_MAX_PREDICTORS} predictors are allowed")
    return np.column_stack([as_doubles(frame.columns[name]) for name in names])


def _divisors(x: np.ndarray, normalize: bool) -> np.ndarray:
    """Several predictors share a scale: the standard deviation without the outer tenths."""
    if not normalize or x.shape[1] == 1:
        return np.ones(x.shape[1])
    trimmed = math.ceil(0.1 * len(x))
    return np.sort(x, axis=0)[trimmed:-trimmed].std(axis=0, ddof=1)


@dataclass(eq=False, repr=False)
class Loess(Model):
    """The result of `loess`. `surface` is over the predictors divided by `divisor`."""

    options: dict[str, Any]
    surface: DirectSurface
    divisor: Vector
    robust: Vector
    fitted: Vector
    trace_hat: float
    one_delta: float
    two_delta: float
    s: float
    r_class = ("loess",)
    r_fields = (
        *("n", "fitted", "residuals", "enp", "s", "one.delta", "two.delta", "trace.hat", "divisor"),
        *("robust", "pars", "call", "terms", "xnames", "x", "y", "weights", "na.action"),
    )

    @property
    def enp(self) -> float:
        return self.one_delta + 2 * self.trace_hat - len(self.frame)

    @property
    def n(self) -> Integer:
        return Integer(len(self.frame))

    @property
    def x(self) -> Array:
        return Array(_predictors(self.frame), None, (self.frame.labels, self.terms.names[1:]))

    @property
    def xnames(self) -> Vector:
        return Vector(self.terms.names[1:], "character", self.terms.names[1:])

    @property
    def y(self) -> Vector:
        return Vector(response_matrix(self.frame)[:, 0].copy(), None, self.frame.labels)

    @property
    def weights(self) -> Vector:
        return Vector(np.ones(self.n) if self.frame.weights is None else self.frame.weights)

    @property
    def pars(self) -> RList:
        return named_list({name.replace("_", "."): value for name, value in self.options.items()})

    @property
    def residuals(self) -> Vector:
        return self.y - self.fitted


def _surface(x: np.ndarray, options: dict[str, Any]) -> DirectSurface:
    span, degree = options["span"], options["degree"]
    if not np.isfinite(x).all():
        raise RValueError("a predictor hardly varies, so it cannot be scaled; use normalize=False")
    if not span * len(x) + 1e-5 >= math.comb(x.shape[1] + degree, degree):
        raise RValueError("span too small: fewer data values than degrees of freedom")
    if options["surface"] == "direct":
        return DirectSurface(x, span, degree)
    return InterpolatedSurface(x, span, degree, options["cell"])


def _fit(origin: ModelCall, frame: ModelFrame, options: dict[str, Any]) -> Loess:
    x, y = _predictors(frame), response_matrix(frame)[:, 0]
    if not (np.isfinite(x).all() and np.isfinite(y).all()):
        raise RValueError("NA/NaN/Inf in foreign function call")
    weights = np.ones(len(y)) if frame.weights is None else frame.weights
    divisors = _divisors(x, options["normalize"])
    surface = _surface(x / divisors, options)
    passes = options["iterations"]
    robust = robustness(surface, y, weights, passes)
    fitted = surface.heights(surface.x, y, weights * robust)
    errors = y - fitted
    if passes > 1:
        pseudovalues = fitted + pseudo_residuals(errors, weights, robust)
        errors = pseudovalues - surface.heights(surface.x, pseudovalues, weights)
    trace = surface.trace(weights)
    one_delta, two_delta = deltas(trace, len(x), x.shape[1], options["degree"]).tolist()
    if surface.singular is not None:
        place = " ".join(f"{value:.5g}" for value in surface.singular)
        warn(f"pseudoinverse used at {place}: too few distinct points are near; make span bigger")
    return Loess(
        origin,
        frame,
        design_of(frame),
        options,
        surface,
        divisor=Vector(divisors, None, frame.terms.names[1:] if (divisors != 1).any() else None),
        robust=Vector(robust),
        fitted=Vector(fitted),
        trace_hat=trace,
        one_delta=one_delta,
        two_delta=two_delta,
        s=float(np.sqrt(weights @ errors**2 / one_delta)),
    )


@r_function("loess.control")
def loess_control(surface: str = "interpolate", *, cell: float = 0.2, iterations: int = 4) -> RList:
    """R's `loess.control`.

    >>> loess_control(surface="direct").surface
    'direct'
    """
    surface = match_arg(surface, ("interpolate", "direct"), "surface")
    cell, iterations = as_number(cell, "cell"), int(as_number(iterations, "iterations"))
    if iterations < 1:
        raise RValueError("'iterations' must be at least 1")
    return named_list({"surface": surface, "cell": cell, "iterations": iterations})


@r_function("loess", quoted=("subset", "weights"))
def loess(
    formula: Any,
    data: Any = None,
    weights: Any = None,
    subset: Any = None,
    na_action: Any = None,
    *,
    span: float = 0.75,
    degree: int = 2,
    normalize: bool = True,
    family: str = "gaussian",
    control: Any = None,
    surface: str | None = None,
) -> Loess:
    """R's `loess`.

    >>> predict(loess("dist ~ speed", data=data("cars")), 10)
    [1] 21.86532
    """
    origin = ModelCall.capture(loess, **locals())
    span, family = as_number(span, "span"), match_arg(family, ("gaussian", "symmetric"), "family")
    if degree not in (0, 1, 2):
        raise RValueError("'degree' must be 0, 1 or 2")
    frame = origin.frame(["weights"])
    check_rows(frame)
    given: dict[str, Any] = dict(list_pairs(list_of(control)))
    given |= {"surface": surface} if surface else {}
    options = {"span": span, "degree": int(degree), "normalize": bool(normalize), "family": family}
    options |= dict(list_pairs(loess_control(**given)), trace_hat="exact")
    if family == "gaussian" or options["iterations"] == 1:
        options |= {"family": "gaussian", "iterations": 1}
    return _fit(origin, frame, options)


def _evaluated(fit: Loess, x: np.ndarray, se: bool) -> tuple[np.ndarray, np.ndarray]:
    """The values and standard errors. An interpolated surface has none outside the data."""
    surface, weights = fit.surface, fit.weights.values
    if x.shape[1] != len(fit.divisor):
        raise RValueError(f"'newdata' needs {len(fit.divisor)} predictors")
    if se and fit.options["surface"] == "direct" and fit.options["family"] == "symmetric":
        raise UnsupportedError("loess has no standard errors for a direct robust fit")
    x = x / fit.divisor.values
    usable = np.isfinite(x).all(axis=1)
    if isinstance(surface, InterpolatedSurface):
        usable &= ((x >= surface.x.min(axis=0)) & (x <= surface.x.max(axis=0))).all(axis=1)
    values, errors = np.full((2, len(x)), NA)
    values[usable] = surface.heights(x[usable], fit.y.values, weights * fit.robust.values)
    if se:
        errors[usable] = fit.s * np.sqrt(surface.variances(x[usable], weights))
    return values, errors


@r_method(predict, Loess)
def _predict(object: Loess, newdata: Any = None, se: bool = False) -> Any:
    if newdata is None and not se:
        return padded(object.frame.omitted, object.fitted)
    if isinstance(as_r(newdata), Atomic):
        given = as_r(newdata)
        x = np.column_stack([as_doubles(given)])
        names = given.dimnames[0] if isinstance(given, Array) else given.labels
    else:
        frame = object.frame if newdata is None else object.origin.new_frame(object.frame, newdata)
        x, names = _predictors(frame), frame.labels
        if isinstance(newdata, pd.DataFrame) and len(x) == 2 and has_automatic_row_names(newdata):
            names = None  # R names the values for any other number of rows
    values, errors = _evaluated(object, x, bool(se))
    fit: Any = Vector(values, None, names)
    if grid := getattr(newdata, "r_attrs", {}).get("out.attrs"):  # from `expand.grid`
        fit = array(values, grid.dim, grid.dimnames)
    if not se:
        return fit
    df = object.one_delta**2 / object.two_delta
    parts = {
        "fit": fit,
        "se.fit": fit.with_values(errors.reshape(fit.values.shape, order="F")),
        "residual.scale": object.s,
        "df": df,
    }
    return named_list(parts)


@render.register(Loess)
def _lines(x: Loess, digits: int | None = None) -> list[str]:
    scale = "Standard Error" if x.options["family"] == "gaussian" else "Scale Estimate"
    rounded = float(round_significant(np.array(x.s), model_digits(digits)))
    return [
        *call_lines(x.call),
        "",
        f"Number of Observations: {x.n} ",
        f"Equivalent Number of Parameters: {format_number(round(x.enp, 2))} ",
        f"Residual {scale}: {format_number(rounded)} ",
    ]


@dataclass(eq=False, repr=False)
class LoessSummary(Record):
    """The fit's own fields, printed with its settings."""

    fit: Loess
    r_class = ("summary.loess",)
    r_fields = Loess.r_fields

    def _field(self, field: str) -> Any:
        return self.fit[field]


@r_method(summary, Loess)
def _summary(object: Loess) -> LoessSummary:
    return LoessSummary(object)


@render.register(LoessSummary)
def _summary_lines(x: LoessSummary, digits: int | None = None) -> list[str]:
    options, switches = x.fit.options, " FALSE" * (len(x.fit.terms.names) - 1)
    family, surface = options["family"], options["surface"]
    if family == "symmetric":
        family += f"\t    iterations = {options['iterations']}"
    if surface == "interpolate":
        surface += f"\t  cell = {format_number(options['cell'])}"
    return [
        *_lines(x.fit, digits),
        f"Trace of smoother matrix: {format_number(round(x.trace_hat, 2))}  (exact)",
        *("", "Control settings:"),
        f"  span     :  {format_number(options['span'])} ",
        f"  degree   :  {options['degree']} ",
        f"  family   :  {family}",
        f"  surface  :  {surface}",
        f"  normalize:  {str(options['normalize']).upper()}",
        f" parametric: {switches}",
        f"drop.square: {switches} ",
    ]
