"""The result of `lm`, and its fields."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.labels import pick_labels
from rlike.base.values.lists import RList
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError
from rlike.formulas.model_call import ModelCall
from rlike.models.linear.rows import (
    adjusted_response,
    counted_rows,
    response_matrix,
    weighted_rows,
    weighted_squares,
)
from rlike.models.model import Model
from rlike.numerics.least_squares import Solution
from rlike.numerics.products import matrix_product
from rlike.numerics.qr import QR, TOLERANCE, factorise
from rlike.numerics.summation import mean_of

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
        return self.by_response(np.where(np.isnan(values), NA, values), self.design.labels)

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
