"""Fitting a generalized linear model: `glm`, and the fields of its result."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.lists import RList
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.design import design_of
from rlike.formulas.model_call import ModelCall
from rlike.models.glm import families
from rlike.models.glm.families import Family, gaussian
from rlike.models.glm.setup import (
    EXTRAS,
    checked_frame,
    control_list,
    problem_of,
    response_of,
    starting_point,
    warn_of_fractions,
)
from rlike.models.linear.model import LinearModel
from rlike.numerics.exponential_families import Response
from rlike.numerics.irls import Fit, Problem
from rlike.numerics.summation import sum_of

# What R's `glm.fit` returns.
ITERATION_FIELDS = (
    *("coefficients", "residuals", "fitted.values", "effects", "R", "rank", "qr", "family"),
    *("linear.predictors", "deviance", "aic", "null.deviance", "iter", "weights"),
    *("prior.weights", "df.residual", "df.null", "y", "converged", "boundary"),
)


@dataclass(eq=False, repr=False)
class GeneralizedModel(LinearModel):
    """The result of `glm`. As a linear model, it is the last step of the iteration."""

    family: Family
    result: Fit
    r_class: ClassVar[tuple[str, ...]] = ("glm", "lm")
    r_fields: ClassVar[tuple[str, ...]] = (
        *ITERATION_FIELDS,
        *("model", "na.action", "x", "call", "formula", "terms", "data", "offset", "control"),
        *("method", "contrasts", "xlevels", "keep", "anova"),
    )
    r_null_fields: ClassVar[tuple[str, ...]] = ("offset", "contrasts", "xlevels")
    method = "glm.fit"

    @property
    def problem(self) -> Problem:
        """The response and its distribution, to fit on other columns.

        As in R, refits see proportions and weights, not trials, so they start a little elsewhere.
        """
        proportions = self.response._replace(trials=None)
        return problem_of(self.frame, self.family, self.origin.arguments, proportions)

    @cached_property
    def response(self) -> Response:
        """The response as the family sees it."""
        return response_of(self.frame, self.family)

    @property
    def tolerance(self) -> float:
        return self.problem.control.tolerance

    @property
    def row_weights(self) -> np.ndarray:
        return self.result.weights

    @property
    def errors(self) -> np.ndarray:
        return self.result.residuals[:, None]

    def working_response(self) -> np.ndarray:
        return self.result.working_response[:, None]

    def _per_row(self, values: np.ndarray) -> Vector:
        return Vector(values, "double", self.frame.labels)

    @property
    def coefficients(self) -> Vector:
        values = np.array(self.result.state.coefficients)[:, None]  # after any step halving
        values[np.isnan(self.solution.coefficients)] = NA
        return self.by_response(values, self.design.names)

    @property
    def fitted_values(self) -> Vector:
        return self._per_row(self.result.state.mu)

    @property
    def linear_predictors(self) -> Vector:
        return self._per_row(self.result.state.eta)

    @property
    def weights(self) -> Vector:
        return self._per_row(self.result.weights)

    @property
    def prior_weights(self) -> Vector:
        return self._per_row(self.response.weights)

    @property
    def y(self) -> Vector | None:
        return self._per_row(self.response.y) if self.origin.arguments.get("y", True) else None

    @property
    def R(self) -> Array:
        names = [self.design.names[j] for j in self.solution.pivot]
        return Array(np.triu(self.full_qr.compact[: len(names)]), None, (names, names))

    @property
    def deviance(self) -> float:
        return self.result.state.deviance

    @cached_property
    def aic(self) -> float:
        if not self.family.has_likelihood:
            return NA
        with np.errstate(all="ignore"):
            value = self.family.errors.criterion(self.response, self.result.state.mu, self.deviance)
        return float(value + 2 * self.rank)

    @cached_property
    def null_deviance(self) -> float:
        with np.errstate(all="ignore"):
            return self.problem.null_deviance(self.terms.intercept, self.result.state.mu)

    @property
    def iter(self) -> Integer:
        return Integer(self.result.iterations)

    @cached_property
    def count(self) -> int:
        return int(np.count_nonzero(self.response.weights))

    @property
    def df_null(self) -> Integer:
        return Integer(self.count - self.terms.intercept)

    @property
    def converged(self) -> bool:
        return self.result.converged

    @property
    def boundary(self) -> bool:
        return self.result.boundary

    @property
    def formula(self) -> Any:
        return self.origin.formula

    @property
    def data(self) -> Any:
        return self.origin.data.frame

    @property
    def control(self) -> RList:
        return control_list(self.origin.arguments)

    @property
    def has_fixed_dispersion(self) -> bool:
        """Whether the dispersion is known, so that tests are z and chi-squared, not t and F."""
        return self.family.has_fixed_dispersion

    @property
    def dispersion(self) -> float:
        """One, or else Pearson's estimate."""
        if self.has_fixed_dispersion:
            return 1.0
        used = self.result.weights > 0
        pearson = sum_of((self.result.weights * self.result.residuals**2)[used])
        return pearson / self.df_residual if self.df_residual else np.nan


@r_function("glm", quoted=("subset", *EXTRAS))
def glm(
    formula: Any,
    family: Any = gaussian,
    data: Any = None,
    weights: Any = None,
    subset: Any = None,
    na_action: Any = None,
    start: Any = None,
    etastart: Any = None,
    mustart: Any = None,
    offset: Any = None,
    control: Any = None,
    model: bool = True,
    method: str = "glm.fit",
    x: bool = False,
    y: bool = True,
    singular_ok: bool = True,
    contrasts: Any = None,
    *,
    epsilon: float | None = None,
    maxit: int | None = None,
    trace: bool | None = None,
) -> GeneralizedModel:
    """R's `glm`: fit a generalized linear model.

    >>> coef(glm("am ~ wt", family=binomial, data=data("mtcars")))
    (Intercept)          wt
       12.04037    -4.02397
    """
    origin = ModelCall.capture(glm, **locals())
    chosen, frame = families.family(family), checked_frame(origin)
    if match_arg(method, ("glm.fit", "model.frame"), "method") == "model.frame":
        return frame.to_frame()
    design, problem = design_of(frame, contrasts), problem_of(frame, chosen, origin.arguments)
    result = problem.fit(design.matrix(frame), *starting_point(frame, problem, start, design.names))
    warn_of_fractions(problem.data, chosen)
    if not singular_ok and result.solution.rank < design.width:
        raise RValueError("singular fit encountered")
    return GeneralizedModel(origin, frame, design, result.solution, chosen, result)
