"""Fitting a generalized linear model: `glm`, and the fields of its result."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from rlike.base.printing.console import write_lines
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_pairs, named_list
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.formatting.numbers import format_number
from rlike.formulas.design import design_of
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame
from rlike.models.glm import families
from rlike.models.glm.families import Family, gaussian
from rlike.models.linear.fit import LinearModel, check_rows, response_matrix
from rlike.numerics.exponential_families import Binomial, Response
from rlike.numerics.irls import Control, Fit, Problem
from rlike.numerics.links import LINKS
from rlike.numerics.summation import sum_of

EXTRAS = ("weights", "etastart", "mustart", "offset")


@dataclass(eq=False, repr=False)
class GeneralizedModel(LinearModel):
    """The result of `glm`. As a linear model, it is the last step of the iteration."""

    family: Family
    result: Fit
    r_class = ("glm", "lm")  # type: ignore[assignment]
    r_fields = (
        *("coefficients", "residuals", "fitted.values", "effects", "R", "rank", "qr", "family"),
        *("linear.predictors", "deviance", "aic", "null.deviance", "iter", "weights"),
        *("prior.weights", "df.residual", "df.null", "y", "converged", "boundary", "model"),
        *("na.action", "x", "call", "formula", "terms", "data", "offset", "control", "method"),
        *("contrasts", "xlevels", "keep", "anova"),
    )
    r_null_fields = ("offset", "contrasts", "xlevels")
    method = "glm.fit"

    @property
    def problem(self) -> Problem:
        """The response and its distribution, to fit on other columns."""
        return problem_of(self.frame, self.family, self.origin.arguments, self.response)

    @cached_property
    def response(self) -> Response:
        """The response as the family sees it."""
        return response_of(self.frame, self.family)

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
        values = np.where(np.isnan(self.solution.coefficients), NA, 1)
        return self.by_response(values * np.c_[self.result.state.coefficients], self.design.names)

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
        frame = self.origin.data.frame
        return None if frame is None else frame.copy()

    @property
    def control(self) -> RList:
        return _control_list(self.origin.arguments)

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


def response_of(frame: ModelFrame, family: Family) -> Response:
    """A frame's response and weights. Binomial counts become proportions."""
    weights = np.ones(len(frame)) if frame.weights is None else frame.weights
    is_binomial = isinstance(family.errors, Binomial)
    if is_binomial and isinstance(frame.response, Factor):
        return Response((frame.response.values != 1).astype(float), weights)
    if is_binomial and getattr(frame.response, "type", None) == "character":
        raise RValueError("y values must be 0 <= y <= 1: make a response of text a factor")
    y = response_matrix(frame)
    if not np.isfinite(y).all():
        raise RValueError("NA/NaN/Inf in 'y'")
    if y.shape[1] == 1:
        return Response(
            np.where(weights == 0, 0, y[:, 0]) if is_binomial else y[:, 0].copy(), weights
        )
    if not is_binomial or y.shape[1] != 2:
        raise RValueError("only the binomial families take a matrix: successes and failures")
    trials = y.sum(axis=1)
    return Response(y[:, 0] / np.where(trials == 0, 1, trials), weights * trials, trials)


def _warn_of_fractions(data: Response) -> None:
    counts = data.y * (data.weights if data.trials is None else data.trials)
    counts = counts if data.trials is None else np.append(counts, data.trials)
    if (np.abs(counts - np.rint(counts)) > 1e-3).any():
        warn(f"non-integer {'#successes' if data.trials is None else 'counts'} in a binomial glm!")


@r_function("glm.control")
def glm_control(epsilon: float = 1e-8, maxit: int = 25, trace: bool = False) -> RList:
    """R's `glm.control`.

    >>> glm_control(maxit=50).maxit
    50
    """
    if not as_number(epsilon, "epsilon") > 0:
        raise RValueError("value of 'epsilon' must be > 0")
    if not as_number(maxit, "maxit") > 0:
        raise RValueError("maximum number of iterations must be > 0")
    return named_list({"epsilon": epsilon, "maxit": maxit, "trace": trace})


def _control_list(arguments: dict[str, Any]) -> RList:
    given = {n: arguments[n] for n in ("epsilon", "maxit", "trace") if arguments.get(n) is not None}
    if arguments.get("control") is not None and given:
        raise RTypeError(f"give '{next(iter(given))}' inside 'control', or leave 'control' out")
    return glm_control(**dict(list_pairs(as_r(arguments.get("control") or given))))


def _report(deviance: float, iteration: int) -> None:
    write_lines([f"Deviance = {format_number(deviance)} Iterations - {iteration}"])


def problem_of(
    frame: ModelFrame, family: Family, arguments: dict[str, Any], data: Response | None = None
) -> Problem:
    """What the iteration needs, apart from the columns."""
    epsilon, maxit, trace = _control_list(arguments)
    control = Control(float(epsilon), int(maxit), _report if trace else None)
    offset = np.zeros(len(frame)) if frame.offset is None else frame.offset
    data = data or response_of(frame, family)
    return Problem(data, family.errors, LINKS[family.link], offset, control)


def starting_point(
    frame: ModelFrame, problem: Problem, start: Any, names: list[str]
) -> tuple[Any, Any]:
    """The coefficients or the linear predictor that the user gave to start from."""
    coefficients = None if start is None else as_doubles(start, "start")
    if coefficients is not None and len(coefficients) != len(names):
        problem_text = (
            f"length of 'start' should equal {len(names)} and correspond to initial coefs"
        )
        raise RValueError(f"{problem_text} for {', '.join(names)}")
    eta, mu = frame.extra("etastart"), frame.extra("mustart")
    if eta is None and mu is not None and start is None:
        return None, problem.link.forward(as_doubles(mu))
    return coefficients, None if eta is None else as_doubles(eta)


def checked_frame(origin: ModelCall) -> ModelFrame:
    """A call's model frame, with usable rows and weights."""
    frame = origin.frame(EXTRAS)
    if frame.weights is not None and (frame.weights < 0).any():
        raise RValueError("negative weights not allowed")
    check_rows(frame)
    return frame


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
    if chosen.family == "binomial":
        _warn_of_fractions(problem.data)
    if not singular_ok and result.solution.rank < design.width:
        raise RValueError("singular fit encountered")
    fit = GeneralizedModel(origin, frame, design, result.solution, chosen, result)
    fit.aic  # noqa: B018  R warns now of counts that are not whole
    return fit
