"""Local regression, on Cleveland, Grosse and Shyu's own program as scikit-misc ships it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from rlike.base.protocol import render
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.summaries.generic import summary
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import Record, named_list
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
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


def _predictors(frame: ModelFrame) -> np.ndarray:
    names = frame.terms.names[1:]
    if any(variable_class(frame.columns[name]) not in ("numeric", "nmatrix.1") for name in names):
        raise RTypeError("predictors must all be numeric")
    if not 1 <= len(names) <= _MAX_PREDICTORS:
        raise RValueError(f"only 1-{_MAX_PREDICTORS} predictors are allowed")
    return np.column_stack([as_doubles(frame.columns[name]) for name in names])


@dataclass(eq=False, repr=False)
class Loess(Model):
    """The result of `loess`."""

    options: dict[str, Any]
    r_class = ("loess",)
    r_fields = (
        *("n", "fitted", "residuals", "enp", "s", "one.delta", "two.delta", "trace.hat"),
        *("call", "terms", "x", "y"),
    )

    @cached_property
    def smoother(self) -> Any:
        """The fitted program. It does not pickle, so a copy fits again."""
        x, y = _predictors(self.frame), response_matrix(self.frame)[:, 0]
        if not (np.isfinite(x).all() and np.isfinite(y).all()):
            raise RValueError("NA/NaN/Inf in foreign function call")
        program = import_extra("skmisc.loess", "loess").loess
        try:
            smoother = program(x, y.copy(), self.frame.weights, **self.options)
            smoother.fit()
        except ValueError as error:
            raise RValueError(
                f"loess() cannot fit these data; try a larger span: {error}"
            ) from None
        return smoother

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "smoother"}

    def _field(self, field: str) -> Any:
        output = {"s": "residual_scale"}.get(field, field.replace(".", "_"))
        if field in self.r_fields[3:8]:
            return float(getattr(self.smoother.outputs, output))
        return super()._field(field)

    @property
    def n(self) -> Integer:
        return Integer(len(self.frame))

    @property
    def x(self) -> Any:
        return self.design.model_matrix(self.frame).r(drop=False)[:, -1]

    @property
    def y(self) -> Vector:
        return Vector(response_matrix(self.frame)[:, 0].copy(), None, self.frame.labels)

    @property
    def fitted(self) -> Vector:
        return Vector(
            np.array(self.smoother.outputs.fitted_values), None, self.point_names(self.frame)
        )

    @property
    def residuals(self) -> Vector:
        return self.y - self.fitted

    def point_names(self, frame: ModelFrame) -> Any:
        """Row names. R has none to give where they are just 1, 2, 3 from the fitted data."""
        counting = (
            frame.labels.dtype.kind == "i" and (frame.labels == np.arange(len(frame)) + 1).all()
        )
        return None if counting and frame is self.frame else frame.labels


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
    surface: str = "interpolate",
) -> Loess:
    """R's `loess`. It needs the `loess` extra.

    >>> predict(loess("dist ~ speed", data=data("cars")), 10)
    [1] 21.86532
    """
    origin = ModelCall.capture(loess, **locals())
    if degree not in (0, 1, 2):
        raise RValueError("'degree' must be 0, 1 or 2")
    frame = origin.frame(["weights"])
    check_rows(frame)
    options: dict[str, Any] = {
        "span": as_number(span, "span"),
        "degree": int(degree),
        "normalize": bool(normalize),
    }
    options |= {"family": match_arg(family, ("gaussian", "symmetric"), "family")}
    options |= {"surface": match_arg(surface, ("interpolate", "direct"), "surface")}
    fit = Loess(origin, frame, design_of(frame), options)
    fit.smoother  # noqa: B018  fit now, so that errors come now
    return fit


@predict.register(Loess)
def _predict(object: Loess, newdata: Any = None, se: bool = False) -> Any:
    if isinstance(as_r(newdata), Atomic):
        x, names, omitted = as_doubles(newdata), None, None
        x = x.reshape(len(x), -1)
    else:
        frame = object.frame if newdata is None else object.origin.new_frame(object.frame, newdata)
        x, names, omitted = _predictors(frame), object.point_names(frame), frame.omitted
    known = _predictors(object.frame)
    usable = np.isfinite(x).all(axis=1)
    if object.options["surface"] == "interpolate":
        usable &= ((x >= known.min(axis=0)) & (x <= known.max(axis=0))).all(axis=1)
    result = object.smoother.predict(x[usable] if usable.any() else known[:1], stderror=bool(se))

    def per_row(values: np.ndarray) -> Vector:
        full = np.full(len(x), NA)
        full[usable] = values[: usable.sum()]
        return padded(omitted, Vector(full, None, names))

    if not se:
        return per_row(result.values)
    parts = {"fit": per_row(result.values), "se.fit": per_row(result.stderr)}
    return named_list(parts | {"residual.scale": object.s, "df": float(result.df)})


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
    return [
        *_lines(x.fit, digits),
        f"Trace of smoother matrix: {format_number(round(x.trace_hat, 2))}  (exact)",
        *("", "Control settings:"),
        f"  span     :  {format_number(options['span'])} ",
        f"  degree   :  {options['degree']} ",
        f"  family   :  {options['family']}"
        + "\t    iterations = 4" * (options["family"] != "gaussian"),
        f"  surface  :  {options['surface']}" + "\t  cell = 0.2" * (options["surface"] != "direct"),
        f"  normalize:  {str(options['normalize']).upper()}",
        f" parametric: {switches}",
        f"drop.square: {switches} ",
    ]
