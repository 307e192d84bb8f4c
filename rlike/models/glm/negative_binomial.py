"""Negative binomial regression (Venables and Ripley 2002, section 7.4)."""

import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.printing.console import write_message
from rlike.base.protocol import render
from rlike.base.registry import match_arg, r_function, r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.conversion import as_number
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError, warn
from rlike.formatting.numbers import format_number
from rlike.formulas.design import design_of
from rlike.formulas.model_call import ModelCall
from rlike.models.anova_table import HeadedFrame, differences
from rlike.models.generics import anova
from rlike.models.glm.anova import anova_glm
from rlike.models.glm.families import negative_binomial, poisson
from rlike.models.glm.fit import ITERATION_FIELDS, GeneralizedModel
from rlike.models.glm.setup import (
    EXTRAS,
    checked_frame,
    control_list,
    problem_of,
    starting_point,
    warn_of_fractions,
)
from rlike.models.glm.summary import GeneralizedSummary, summary_glm, summary_lines
from rlike.models.likelihood import LogLik, extractAIC, log_likelihood, logLik
from rlike.models.linear.anova import comparable_models
from rlike.numerics.exponential_families import NegativeBinomial, Response
from rlike.numerics.irls import Fit, Problem
from rlike.numerics.links import EPS
from rlike.numerics.rounding import round_significant
from rlike.numerics.summation import sum_of
from rlike.numerics.tails import chisq_tail, special
from rlike.syntax.deparse import deparse
from rlike.syntax.tree import Argument, Call, Name, Number

_OWN_FIELDS = ("theta", "SE.theta", "twologlik")


@dataclass(eq=False, repr=False)
class NegativeBinomialModel(GeneralizedModel):
    """The result of `glm_nb`."""

    theta: float
    SE_theta: float
    twologlik: float
    th_warn: str | None
    r_class = ("negbin", "glm", "lm")
    r_fields = (
        *ITERATION_FIELDS,
        *("th.warn", "terms", "call", "model", "x", "na.action", *_OWN_FIELDS, "contrasts"),
        *("xlevels", "method", "control", "offset", "keep", "anova"),
    )
    r_null_fields = ("xlevels",)

    @property
    def aic(self) -> float:
        return -self.twologlik + 2 * self.rank + 2

    @property
    def has_fixed_dispersion(self) -> bool:
        return True


class NegativeBinomialSummary(GeneralizedSummary):
    """The result of `summary` on it."""

    r_class = ("summary.negbin", "summary.glm")
    r_fields = (*GeneralizedSummary.r_fields, *_OWN_FIELDS, "th.warn")

    def _field(self, field: str) -> Any:
        return self.fit[field] if field in (*_OWN_FIELDS, "th.warn") else super()._field(field)


def _theta_by_newton(data: Response, mu: np.ndarray, limit: int) -> tuple[float, float, str | None]:
    """The maximum likelihood estimate at given means, from the moment estimate.

    With it come its standard error and any warning.
    """
    (y, weights, _), warning = data, None
    theta = sum_of(weights) / sum_of(weights * (y / mu - 1) ** 2)
    for _step in range(1, limit):
        theta = abs(theta)
        digammas = special().psi(theta + y) - special().psi(theta)
        trigammas = special().polygamma(1, theta) - special().polygamma(1, theta + y)
        spread, ratio = mu + theta, (y + theta) / (mu + theta)
        score = sum_of(weights * (digammas + np.log(theta / spread) + 1 - ratio))
        information = sum_of(weights * (trigammas - 1 / theta + (2 - ratio) / spread))
        theta += score / information
        if abs(score / information) <= EPS**0.25:
            break
    else:
        warn(warning := "iteration limit reached")
    if theta < 0:
        warn(warning := "estimate truncated at zero")
    return max(theta, 0), float(np.sqrt(1 / information)), warning


class _Estimate(NamedTuple):
    theta: float
    standard_error: float
    twice_log_lik: float
    warning: str | None


def _report_round(number: int, problem: Problem, theta: float, mu: np.ndarray) -> None:
    deviance = replace(problem, errors=NegativeBinomial(theta)).deviance(mu)
    theta, deviance = round_significant(np.array([theta, deviance]), 6)
    write_message(f"Theta({number}) = {theta:f}, 2(Ls - Lm) = {deviance:f}")


def _alternated(
    problem: Problem, x: np.ndarray, result: Fit, trace: bool
) -> tuple[Fit, float, _Estimate]:
    """The last fit, the theta that it used, and the next estimate of theta."""
    epsilon, limit = problem.control.epsilon, problem.control.maxit
    spread = math.sqrt(2 * max(1, len(x) - result.solution.rank))

    def estimated(means: np.ndarray, latest: Fit) -> _Estimate:
        theta, error, warning = _theta_by_newton(problem.data, means, limit)
        twice = -NegativeBinomial(theta).criterion(problem.data, latest.state.mu, 0)
        return _Estimate(theta, error, twice, warning)

    estimate = estimated(result.state.mu, result)
    for number in range(1, limit + 1):
        before, means = estimate, result.state.mu  # as in MASS, theta lags a round behind the fit
        at_theta = replace(problem, errors=NegativeBinomial(before.theta))
        result = at_theta.fit(x, eta=problem.link.forward(means))
        estimate = estimated(means, result)
        if trace:
            _report_round(number, problem, estimate.theta, result.state.mu)
        rise = abs(before.twice_log_lik - estimate.twice_log_lik) / 2
        if rise / spread + abs(before.theta - estimate.theta) <= epsilon:
            break
    else:
        estimate = estimate._replace(warning="alternation limit reached")
        warn("alternation limit reached")
    return result, before.theta, estimate


@r_function("glm.nb", package="MASS", quoted=("subset", *EXTRAS))
def glm_nb(
    formula: Any,
    data: Any = None,
    weights: Any = None,
    subset: Any = None,
    na_action: Any = None,
    start: Any = None,
    etastart: Any = None,
    mustart: Any = None,
    control: Any = None,
    method: str = "glm.fit",
    model: bool = True,
    x: bool = False,
    y: bool = True,
    contrasts: Any = None,
    *,
    epsilon: float | None = None,
    maxit: int | None = None,
    trace: bool | None = None,
    init_theta: float | None = None,
    link: Any = "log",
) -> NegativeBinomialModel:
    """R's `MASS::glm.nb`: it alternates between the coefficients and `theta`.

    >>> show(glm_nb("Days ~ Sex + Age", data=data("quine", package="MASS")).theta)
    [1] 1.147356
    """
    origin = ModelCall.capture(glm_nb, **locals())
    match_arg(method, ("glm.fit",), "method")
    frame = checked_frame(origin)
    family = poisson(link) if init_theta is None else negative_binomial(init_theta, link)
    design, problem = design_of(frame, contrasts), problem_of(frame, family, origin.arguments)
    warn_of_fractions(problem.data, family)
    columns, traced = design.matrix(frame), problem.control.report is not None
    if traced and control_list(origin.arguments).trace > 1:
        raise UnsupportedError("glm.nb() traces only the rounds of theta: use trace=True")
    problem.control = problem.control._replace(report=None)
    first = problem.fit(columns, *starting_point(frame, problem, start, design.names))
    result, fitted_theta, estimate = _alternated(problem, columns, first, traced)
    rounded = float(f"{estimate.theta:.10g}")  # as R writes it into the call
    origin.node = _with_estimates(origin.node, rounded, family.link)
    origin.arguments["init_theta"] = rounded
    family = negative_binomial(fitted_theta, family.link)
    return NegativeBinomialModel(origin, frame, design, result.solution, family, result, *estimate)


def _with_estimates(node: Call, theta: float, link: str) -> Call:
    arguments = dict(node.arguments)
    arguments |= {
        "init.theta": Number(theta),
        "link": arguments.get("link", Name(link)),
    }
    return Call(node.function, tuple(map(Argument._make, arguments.items())))


@r_method(summary, NegativeBinomialModel)
def _summary(
    object: NegativeBinomialModel, dispersion: float = 1, correlation: bool = False
) -> Any:
    return NegativeBinomialSummary(
        **vars(summary_glm(object, as_number(dispersion, "dispersion"), correlation))
    )


@render.register(NegativeBinomialSummary)
def _summary_lines(
    x: Any, digits: int | None = None, signif_stars: bool | None = None
) -> list[str]:
    decimals = max(2 - math.floor(math.log10(x.SE_theta)), 0)

    def shown(value: float, places: int) -> str:
        return format_number(round(value, places), nsmall=decimals)

    return [
        *summary_lines(x, digits, signif_stars),
        "",
        f"              Theta:  {shown(x.theta, decimals)} ",
        f"          Std. Err.:  {shown(x.SE_theta, decimals)} ",
        *([f"Warning while fitting theta: {x.th_warn} "] if x.th_warn else []),
        "",
        f" 2 x log-likelihood:  {shown(x.twologlik, 3)} ",
    ]


@r_method(logLik, NegativeBinomialModel)
def _log_lik(object: NegativeBinomialModel) -> LogLik:
    return log_likelihood(object.twologlik / 2, object.rank + 1, len(object.frame))


@r_method(extractAIC, NegativeBinomialModel)
def _extract_aic(fit: NegativeBinomialModel, scale: float = 0, k: float = 2) -> Vector:
    edf = len(fit.frame) - fit.df_residual  # unlike `AIC`, this does not count theta
    return Vector([edf, as_number(k, "k") * edf - fit.twologlik], "double")


@r_method(anova, NegativeBinomialModel)
def _anova(object: NegativeBinomialModel, *others: Any, test: str = "Chisq") -> Any:
    if not others:
        warn("tests made without re-estimating 'theta'")
        return anova_glm(object, test=test)
    match_arg(test, ("Chisq",), "test")
    fits = comparable_models((object, *others), NegativeBinomialModel)
    fits.sort(key=lambda fit: -fit.df_residual)
    degrees, twice = np.array([(fit.df_residual, fit.twologlik) for fit in fits]).T
    df, statistic = differences(degrees), 0 - differences(twice)
    columns = {
        "Model": [deparse(fit.to_formula().right) for fit in fits],
        "theta": [fit.theta for fit in fits],
        "Resid. df": degrees,
        "   2 x log-lik.": twice,
        "Test": Vector(["", *(f"{i} vs {i + 1}" for i in range(1, len(fits)))], "character"),
        "   df": df,
        "LR stat.": statistic,
        "Pr(Chi)": 1 - (1 - chisq_tail(statistic, df)),  # R loses a small p-value this way
    }
    table = new_frame(columns, None, HeadedFrame)
    title = "Likelihood ratio tests of Negative Binomial Models"
    table.heading = (title, "", f"Response: {object.terms.names[0]}")
    return table
