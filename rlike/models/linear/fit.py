"""Fitting a linear model: `lm`, and the fields of its result."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.factor import Factor
from rlike.base.values.labels import pick_labels
from rlike.base.values.lists import RList
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.storage import convert
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.formulas.design import Design, design_of
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame
from rlike.models.model import Model
from rlike.numerics.least_squares import RowWriter, Solution, solve_rows
from rlike.numerics.products import matrix_product
from rlike.numerics.qr import QR, TOLERANCE, factorise
from rlike.numerics.summation import mean_of, sum_of

_PERFECT = 1e-10
_LAST_FIELDS = (
    *("assign", "qr", "df.residual", "na.action", "offset", "contrasts", "xlevels", "call"),
    *("terms", "model", "x", "y", "formula", "keep", "anova"),
)


@dataclass(eq=False, repr=False)
class LinearModel(Model):
    """The result of `lm`."""

    solution: Solution
    r_class: ClassVar[tuple[str, ...]] = ("lm",)

    @property
    def r_fields(self) -> tuple[str, ...]:  # type: ignore[override]
        if self.frame.weights is None and self.design.width:
            own = ("effects", "rank", "fitted.values", "weights")
        else:
            own = ("fitted.values", "effects", "weights", "rank")
        return ("coefficients", "residuals", *own, *_LAST_FIELDS)

    @property
    def formula(self) -> Any:
        return None  # only a stepwise search that makes no move sets it

    def by_response(self, values: np.ndarray, names: Any) -> Any:
        """Values with a column for each response, as R gives them: a vector if there is one."""
        return Vector(values[:, 0], "double", names if len(values) else None)

    @property
    def coefficients(self) -> Any:
        values = self.solution.coefficients
        return self.by_response(np.where(np.isnan(values), NA, values), self.design.names)

    @property
    def residuals(self) -> Any:
        return self.by_response(self.errors, self.frame.labels)

    @property
    def fitted_values(self) -> Any:
        offset = self.frame.offset
        if offset is not None and not self.design.width:
            return self.offset
        values = adjusted_response(self.frame) - self.errors
        if offset is not None:
            values += offset[:, None]
        return self.by_response(values, self.frame.labels)

    @property
    def effects(self) -> Any:
        if not self.design.width:
            return None
        values = self.full_qr.qty(weighted_rows(self.working_response(), self.row_weights))
        kept = [self.design.names[j] for j in self.solution.kept]
        return self.by_response(values, kept + [""] * (len(values) - len(kept)))

    @property
    def rank(self) -> Integer:
        return Integer(self.solution.rank)

    @property
    def df_residual(self) -> Integer:
        return Integer(self.count - self.solution.rank)

    @property
    def assign(self) -> Vector | None:
        return Vector(self.design.assign) if self.design.width else None

    @property
    def weights(self) -> Vector | None:
        given = self.frame.extra("weights")
        return None if given is None else Vector(self.frame.weights, given.type)

    @property
    def offset(self) -> Vector | None:
        return None if self.frame.offset is None else Vector(self.frame.offset)

    @property
    def qr(self) -> RList | None:
        if not (self.design.width and self.origin.arguments.get("qr", True)):
            return None
        empty = self.design.model_matrix(self.frame.take(np.arange(0)))
        names = (self.frame.labels[counted_rows(self.row_weights)], self.design.names)
        design = Array(self.full_qr.compact, None, names, None, empty.attrs)
        return qr_fields(self.full_qr, design, self.tolerance)

    @property
    def x(self) -> Any:
        # R's `fit$x` falls through to `xlevels` by partial matching; None is less of a trap.
        return self.design.model_matrix(self.frame) if self.origin.arguments.get("x") else None

    @property
    def y(self) -> Any:
        if not self.origin.arguments.get("y"):
            return None
        return self.by_response(response_matrix(self.frame).copy(), self.frame.labels)

    @cached_property
    def errors(self) -> np.ndarray:
        """The residuals, with a column for each response."""
        scaled, weights = self.solution.residuals, self.frame.weights
        if scaled is not None and weights is None:
            return scaled
        y, known = adjusted_response(self.frame), np.nan_to_num(self.solution.coefficients)
        if scaled is None or weights is None:
            return y - self.design.times(self.frame, known)
        used = counted_rows(weights)
        errors = y.copy()
        if not weights.all():  # rows of zero weight were not in the problem
            errors -= matrix_product(self.design.matrix(self.frame), known)
        errors[used] = scaled / np.sqrt(weights[used])[:, None]
        return errors

    @property
    def row_weights(self) -> np.ndarray | None:
        """The weights of the least squares problem."""
        return self.frame.weights

    def working_response(self) -> np.ndarray:
        """The right side of the least squares problem."""
        return adjusted_response(self.frame)

    @property
    def column_names(self) -> Any:
        """The coefficients' names, which a script may have changed."""
        estimates = self.coefficients
        return estimates.labels if isinstance(estimates, Vector) else estimates.dimnames[0]

    def aliased(self) -> Vector:
        """Which coefficients could not be estimated."""
        return Vector(np.isnan(self.solution.coefficients[:, 0]), None, self.column_names)

    def unscaled_covariance(self) -> Array:
        """The inverse of X'WX, for the coefficients that are not aliased."""
        names = pick_labels(self.column_names, self.solution.kept)
        return Array(self.solution.unscaled_covariance(), None, (names, names))

    @cached_property
    def count(self) -> int:
        """The number of rows whose weight is not zero."""
        weights = self.frame.weights
        return len(self.frame) if weights is None else int(np.count_nonzero(weights))

    @property
    def tolerance(self) -> float:
        """That by which columns were judged aliased."""
        return tolerance_of(self.origin)

    @cached_property
    def full_qr(self) -> QR:
        """The factorisation of the whole weighted design, which a large fit does not keep."""
        if self.solution.qr is not None:
            return self.solution.qr
        matrix = weighted_rows(self.design.matrix(self.frame), self.row_weights)
        return factorise(matrix, self.tolerance)

    @cached_property
    def centres(self) -> np.ndarray:
        """The point that each term's part is measured from: the columns' means, or else zero."""
        if not self.terms.intercept:
            return np.zeros(self.design.width)
        return np.array([mean_of(column) for column in self.design.matrix(self.frame).T])

    @cached_property
    def residual_squares(self) -> list[float]:
        """The weighted residual sum of squares of each response."""
        return [weighted_squares(column, self.frame.weights) for column in self.errors.T]

    @property
    def rss(self) -> float:
        """The weighted residual sum of squares."""
        return self.residual_squares[0]

    @cached_property
    def scaled_rss(self) -> float:
        """`rss` with the last bits of R's `deviance`, which weights a residual, then squares it."""
        if self.frame.weights is None or self.errors.shape[1] > 1:
            return self.rss
        return weighted_squares(weighted_rows(self.errors, self.frame.weights)[:, 0], None)

    def is_essentially_perfect(self, weights: np.ndarray | None) -> bool:
        """Whether the residuals are but noise beside the fitted values, so weighted."""
        return self.rss < _PERFECT * weighted_squares(self.fitted_values.values, weights)


class MultivariateModel(LinearModel):
    """The result of `lm` with a matrix response."""

    r_class = ("mlm", "lm")

    def by_response(self, values: np.ndarray, names: Any) -> Any:
        return Array(values, "double", (names, self.frame.response.dimnames[1]))

    @property
    def rss(self) -> float:
        raise RTypeError("this is not available for a model with several responses")


def tolerance_of(origin: ModelCall) -> float:
    """The tolerance by which a call's columns are judged aliased."""
    return as_number(origin.arguments.get("tol", TOLERANCE), "tol")


def qr_fields(qr: QR, design: Array, tolerance: float) -> RList:
    """A fit's `qr` field, under the names and attributes of its design matrix."""
    names = (design.dimnames[0], pick_labels(design.dimnames[1], qr.pivot))
    compact = Array(qr.compact, None, names, None, design.attrs)
    fields = (compact, Vector(qr.qraux), Vector(qr.pivot + 1), tolerance, Integer(qr.rank))
    return RList(fields, ("qr", "qraux", "pivot", "tol", "rank"), {"class": "qr"})


def weighted_squares(values: np.ndarray, weights: np.ndarray | None) -> float:
    """`sum(w * x^2)`."""
    return float(sum_of(values * values if weights is None else weights * (values * values)))


def counted_rows(weights: np.ndarray | None) -> Any:
    """A subscript for the rows whose weight is not zero."""
    return slice(None) if weights is None or weights.all() else weights != 0


def weighted_rows(matrix: np.ndarray, weights: np.ndarray | None) -> np.ndarray:
    """The rows that count, each times the root of its weight."""
    if weights is None:
        return matrix
    return (matrix * np.sqrt(weights)[:, None])[counted_rows(weights)]


def response_matrix(frame: ModelFrame) -> np.ndarray:
    """The response, with a column for each of its parts."""
    y = frame.response
    if y is None:
        raise RValueError('the formula has no response: write it as "y ~ x"')
    if isinstance(y, Factor):
        raise RTypeError(f"the response '{frame.terms.names[0]}' is a factor; it must be numeric")
    return convert(y.values, y.type, "double").reshape(len(frame), -1)


def adjusted_response(frame: ModelFrame) -> np.ndarray:
    """The response less the offset."""
    y = response_matrix(frame)
    return y if frame.offset is None else y - frame.offset[:, None]


def weighted_writer(frame: ModelFrame, design: Design) -> tuple[RowWriter, int]:
    """A writer of the weighted rows of [X y] that count, and their number."""
    if frame.weights is not None and not frame.weights.all():
        frame = frame.take(np.flatnonzero(frame.weights))
    write_design, y = design.writer(frame), adjusted_response(frame)
    roots = None if frame.weights is None else np.sqrt(frame.weights)[:, None]

    def write(out: np.ndarray, rows: slice) -> None:
        write_design(out, rows)
        out[:, design.width :] = y[rows]
        if roots is not None:
            out *= roots[rows]

    return write, len(frame)


def check_rows(frame: ModelFrame) -> None:
    """Refuse a frame with no usable rows, or with weights that make no sense."""
    if not len(frame):
        raise RValueError("0 (non-NA) cases")
    if frame.weights is not None and not (frame.weights >= 0).all():
        raise RValueError("missing or negative weights not allowed")
    if frame.weights is not None and not frame.weights.any():
        raise RValueError("no observations have a positive weight")


def fit_frame(
    origin: ModelCall, frame: ModelFrame, design: Design, kind: type[LinearModel] = LinearModel
) -> LinearModel:
    """Least squares on a model frame. The design matrix of a large one is never held whole."""
    responses = response_matrix(frame).shape[1]
    write, rows = weighted_writer(frame, design)
    solution = solve_rows(write, rows, design.width, responses, tolerance_of(origin))
    return (kind if responses == 1 else MultivariateModel)(origin, frame, design, solution)


@r_function("lm", quoted=("subset", "weights", "offset"))
def lm(
    formula: Any,
    data: Any = None,
    subset: Any = None,
    weights: Any = None,
    na_action: Any = None,
    method: str = "qr",
    model: bool = True,
    x: bool = False,
    y: bool = False,
    qr: bool = True,
    singular_ok: bool = True,
    contrasts: Any = None,
    offset: Any = None,
    *,
    tol: float = TOLERANCE,
) -> LinearModel:
    """R's `lm`: fit a linear model. `subset`, `weights` and `offset` take R text or values.

    >>> cars = data("cars")
    >>> fit = lm("dist ~ speed", data=cars, subset="speed > 4")
    >>> fit.call
    lm(formula = dist ~ speed, data = cars, subset = speed > 4)
    >>> coef(fit)
    (Intercept)       speed
     -20.598438    4.102001
    """
    origin = ModelCall.capture(lm, **locals())
    frame = origin.frame()
    if match_arg(method, ("qr", "model.frame"), "method") == "model.frame":
        return frame.to_frame()
    check_rows(frame)
    fit = fit_frame(origin, frame, design_of(frame, contrasts))
    if not singular_ok and fit.rank < fit.design.width:
        raise RValueError("singular fit encountered")
    return fit
