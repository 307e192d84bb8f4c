"""Local regression, on Cleveland, Grosse and Shyu's own program as scikit-misc ships it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from rlike.base.functions.combine import list_of
from rlike.base.protocol import render
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import Record, RList, list_pairs, named_list
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn
from rlike.extras import import_extra
from rlike.formatting.numbers import format_number
from rlike.formulas.design import design_of
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame, variable_class
from rlike.formulas.omission import padded
from rlike.models.coefficient_table import model_digits
from rlike.models.generics import predict
from rlike.models.linear.fit import check_rows, response_matrix
from rlike.models.model import Model, call_lines
from rlike.numerics.rounding import round_significant

_MAX_PREDICTORS = 4
# R's name for each of the program's outputs.
_STATISTICS = {
    "enp": "enp",
    "s": "residual_scale",
    "one.delta": "one_delta",
    "two.delta": "two_delta",
    "trace.hat": "trace_hat",
}


def _predictors(frame: ModelFrame) -> np.ndarray:
    names = frame.terms.names[1:]
    if any(variable_class(frame.columns[name]) not in ("numeric", "nmatrix.1") for name in names):
        raise RTypeError("predictors must all be numeric")
    if not 1 <= len(names) <= _MAX_PREDICTORS:
        raise RValueError(f"only 1-{_MAX_PREDICTORS} predictors are allowed")
    return np.column_stack([as_doubles(frame.columns[name]) for name in names])


def _by_columns(x: np.ndarray) -> np.ndarray:
    """scikit-misc hands an array's buffer to Fortran, which reads it a column at a time."""
    return x.ravel(order="F").reshape(x.shape)


def _complaint(error: ValueError) -> str:
    text = error.args[0]
    return text.decode() if isinstance(text, bytes) else str(text)


@dataclass(eq=False, repr=False)
class Loess(Model):
    """The result of `loess`."""

    options: dict[str, Any]
    r_class = ("loess",)
    r_fields = (
        *("n", "fitted", "residuals", *_STATISTICS, "robust", "pars"),
        *("call", "terms", "xnames", "x", "y", "weights", "na.action"),
    )

    @cached_property
    def smoother(self) -> Any:
        """The fitted program. It does not pickle, so a copy fits again."""
        x, y = _predictors(self.frame), response_matrix(self.frame)[:, 0]
        if not (np.isfinite(x).all() and np.isfinite(y).all()):
            raise RValueError("NA/NaN/Inf in foreign function call")
        program = import_extra("skmisc.loess", "loess").loess
        refits = {"iterations": self.options["iterations"] - 1}  # R counts the first fit too
        smoother = program(_by_columns(x), y.copy(), self.frame.weights, **self.options | refits)
        try:
            smoother.fit()
        except ValueError as error:
            if not (_is_warning(error) and math.isfinite(smoother.outputs.residual_scale)):
                problem = "loess() cannot fit these data; try a larger span"
                raise RValueError(f"{problem}: {_complaint(error)}") from None
            warn(_complaint(error))
        return smoother

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "smoother"}

    def _field(self, field: str) -> Any:
        if field in _STATISTICS:
            return float(getattr(self.smoother.outputs, _STATISTICS[field]))
        return super()._field(field)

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
    def robust(self) -> Vector:
        return Vector(np.array(self.smoother.outputs.robust))

    @property
    def pars(self) -> RList:
        return named_list({name.replace("_", "."): value for name, value in self.options.items()})

    @property
    def fitted(self) -> Vector:
        return Vector(np.array(self.smoother.outputs.fitted_values))

    @property
    def residuals(self) -> Vector:
        return self.y - self.fitted


def _is_warning(error: ValueError) -> bool:
    """The program goes on after these, with a pseudoinverse, and R only warns."""
    return _complaint(error).startswith(("There are other near sing", "reciprocal condition"))


@r_function("loess.control")
def loess_control(surface: str = "interpolate", *, cell: float = 0.2, iterations: int = 4) -> RList:
    """R's `loess.control`.

    >>> loess_control(surface="direct").surface
    'direct'
    """
    surface = match_arg(surface, ("interpolate", "direct"), "surface")
    cell, iterations = as_number(cell, "cell"), int(as_number(iterations, "iterations"))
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
    """R's `loess`, for a span of at most 1. It needs the `loess` extra.

    >>> predict(loess("dist ~ speed", data=data("cars")), 10)
    [1] 21.86532
    """
    origin = ModelCall.capture(loess, **locals())
    span, family = as_number(span, "span"), match_arg(family, ("gaussian", "symmetric"), "family")
    if degree not in (0, 1, 2):
        raise RValueError("'degree' must be 0, 1 or 2")
    if not 0 < span <= 1:
        raise UnsupportedError("loess(): 'span' must be above 0 and at most 1")
    if family == "symmetric" and weights is not None:  # the program weighs differently from R
        raise UnsupportedError('loess(): family = "symmetric" is not supported with weights')
    frame = origin.frame(["weights"])
    check_rows(frame)
    given: dict[str, Any] = dict(list_pairs(list_of(control)))
    given |= {"surface": surface} if surface else {}
    options = {"span": span, "degree": int(degree), "normalize": bool(normalize), "family": family}
    options |= dict(list_pairs(loess_control(**given)), trace_hat="exact")
    fit = Loess(origin, frame, design_of(frame), options)
    fit.smoother  # noqa: B018  fit now, so that errors come now
    return fit


def _evaluated(fit: Loess, x: np.ndarray, se: bool) -> tuple[np.ndarray, np.ndarray, float]:
    """The values, standard errors and degrees of freedom. Outside the data they are NA."""
    known, usable = _predictors(fit.frame), np.isfinite(x).all(axis=1)
    direct_and_robust = fit.options["surface"] == "direct" and fit.options["family"] == "symmetric"
    if se and (direct_and_robust or fit.frame.weights is not None):  # the program's are not R's
        raise UnsupportedError("loess has no standard errors for a weighted or direct robust fit")
    if x.shape[1] != known.shape[1]:
        raise RValueError(f"'newdata' needs {known.shape[1]} predictors")
    if fit.options["surface"] == "interpolate":
        usable &= ((x >= known.min(axis=0)) & (x <= known.max(axis=0))).all(axis=1)
    try:
        result = fit.smoother.predict(_by_columns(x[usable] if usable.any() else known[:1]), se)
    except ValueError as error:
        raise RValueError(f"loess cannot predict; try a larger span: {_complaint(error)}") from None
    values, errors = np.full((2, len(x)), NA)
    values[usable] = result.values[: usable.sum()]
    if se:
        errors[usable] = result.stderr[: usable.sum()]
    return values, errors, float(result.df) if se else NA


@predict.register(Loess)
def _predict(object: Loess, newdata: Any = None, se: bool = False) -> Any:
    if newdata is None and not se:
        return padded(object.frame.omitted, object.fitted)
    if isinstance(as_r(newdata), Atomic):
        x, names = as_doubles(newdata).reshape(len(as_r(newdata)), -1), None
    else:
        frame = object.frame if newdata is None else object.origin.new_frame(object.frame, newdata)
        x, names = _predictors(frame), frame.labels
    values, errors, df = _evaluated(object, x, bool(se))
    fit = Vector(values, None, names)
    if not se:
        return fit
    parts = {"fit": fit, "se.fit": fit.with_values(errors), "residual.scale": object.s, "df": df}
    return named_list(parts)


@render.register(Loess)
def _lines(x: Loess, digits: int | None = None) -> list[str]:
    scale = "Standard Error" if x.options["family"] == "gaussian" else "Scale Estimate"
    return [
        *call_lines(x.call),
        "",
        f"Number of Observations: {x.n} ",
        f"Equivalent Number of Parameters: {format_number(round(x.enp, 2))} ",
        f"Residual {scale}: {format_number(float(round_significant(x.s, model_digits(digits))))} ",
    ]


@dataclass(eq=False, repr=False)
class LoessSummary(Record):
    """The fit's own fields, printed with its settings."""

    fit: Loess
    r_class = ("summary.loess",)
    r_fields = Loess.r_fields

    def _field(self, field: str) -> Any:
        return self.fit[field]


@summary.register(Loess)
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
