"""The result of `survreg`, and the censored regression that its arguments describe."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from rlike.base.registry import match_arg
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.factor import Factor
from rlike.base.values.lists import named_list
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame
from rlike.models.model import Model
from rlike.models.survival.frames import offset_of, row_clusters, survival_response
from rlike.models.survival.surv import EXACT, INTERVAL, LEFT, RIGHT
from rlike.models.survival.wording import warn_unlike_r
from rlike.numerics.survival.error_laws import EXTREME, GAUSSIAN, LOGISTIC, ErrorLaw, student
from rlike.numerics.survival.location_scale import Censored, Maximum, Regression
from rlike.numerics.survival.risk_sets import cluster_sums


class Family(NamedTuple):
    """A choice of `dist`. With `logged`, the law is that of the time's logarithm."""

    title: str
    law: ErrorLaw | None
    logged: bool
    scale: float = 0


FAMILIES = {
    "extreme": Family("Extreme value", EXTREME, False),
    "logistic": Family("Logistic", LOGISTIC, False),
    "gaussian": Family("Gaussian", GAUSSIAN, False),
    "weibull": Family("Weibull", EXTREME, True),
    "exponential": Family("Exponential", EXTREME, True, 1),
    "rayleigh": Family("Rayleigh", EXTREME, True, 0.5),
    "loggaussian": Family("Log Normal", GAUSSIAN, True),
    "lognormal": Family("Log Normal", GAUSSIAN, True),
    "loglogistic": Family("Log logistic", LOGISTIC, True),
    "t": Family("Student-t", None, False),
}


@dataclass(eq=False, repr=False)
class ParametricModel(Model):
    """The result of `survreg`. `null` is the fit of an intercept alone."""

    dist: str
    groups: Factor | None
    maximum: Maximum
    null: Maximum
    r_class = ("survreg",)
    r_fields = (
        *("coefficients", "icoef", "var", "loglik", "iter", "linear.predictors", "df", "scale"),
        *("idf", "df.residual", "terms", "contrasts", "xlevels", "means", "weights", "call"),
        *("dist", "model", "x", "y", "parms", "naive.var", "na.action", "keep", "anova"),
    )

    @property
    def regression(self) -> Regression:
        """The arrays that were fitted."""
        return regression_of(self.origin, self.frame, self.design.matrix(self.frame).T, self.groups)

    @property
    def is_robust(self) -> bool:
        """Whether the variance is the sandwich."""
        robust = self.origin.arguments["robust"]
        return self.frame.extra("cluster") is not None if robust is None else bool(robust)

    @cached_property
    def covariance(self) -> np.ndarray:
        """The covariance of the coefficients and the log scales."""
        if not self.is_robust:
            return self.maximum.variance
        self.warn_of_interval_scores()
        model = self.regression
        scores = model.row_scores(model.terms(self.maximum.parameters)) * model.weights
        influence = self.maximum.variance @ cluster_sums(scores, row_clusters(self.frame))
        return influence @ influence.T

    def warn_of_interval_scores(self) -> None:
        """For results that rest on each row's derivative in the scale."""
        if self.df > self.design.width and (self.frame.response.values[:, -1] == INTERVAL).any():
            warn_unlike_r("its derivative in the scale is wrong for times known to an interval")

    @property
    def parameter_names(self) -> list[str]:
        """The coefficients' names, then the log scales'."""
        return self.design.names + ["Log(scale)"] * (self.df - self.design.width)

    @property
    def slopes(self) -> np.ndarray:
        """The coefficients, with zero where one is aliased."""
        return self.maximum.parameters[: self.design.width]

    @property
    def coefficients(self) -> Vector:
        aliased = self.maximum.variance.diagonal()[: self.design.width] == 0
        return Vector(np.where(aliased, NA, self.slopes), "double", self.design.names)

    @property
    def icoef(self) -> Vector:
        values, first = self.null.parameters, "(Intercept)"
        if self.design.names != [first]:  # R then fits it apart, and lists a fixed scale too
            first = "Intercept"
            values = values if len(values) > 1 else np.append(values, np.log(self.scale))
        return Vector(values, "double", [first] + ["Log(scale)"] * (len(values) - 1))

    @property
    def var(self) -> Array:
        """R loses the names whenever it standardises a covariate for the fit."""
        standardised = self.terms.intercept and self.origin.arguments["init"] is None
        if standardised and not np.isin(self.design.matrix(self.frame), (0, 1)).all():
            return Array(self.covariance)
        return Array(self.covariance, "double", [self.parameter_names] * 2)

    @property
    def naive_var(self) -> Array | None:
        return self.var.with_values(self.maximum.variance) if self.is_robust else None

    @property
    def loglik(self) -> Vector:
        """Likelihoods are those of the times, not of their logarithms."""
        values = np.array([self.null.loglik, self.maximum.loglik])
        response = self.frame.response.values
        if FAMILIES[self.dist].logged:
            exact = response[:, -1] == EXACT
            values -= _weights(self.frame)[exact] @ np.log(response[exact, 0])
        return Vector(values)

    @property
    def iter(self) -> Integer:
        return Integer(self.maximum.iterations)

    @property
    def linear_predictors(self) -> Vector:
        return Vector(self.design.matrix(self.frame) @ self.slopes + offset_of(self.frame))

    @property
    def df(self) -> Integer:
        return Integer(len(self.maximum.parameters))

    @property
    def idf(self) -> float:
        return float(len(self.null.parameters))

    @property
    def df_residual(self) -> Integer:
        return Integer(len(self.frame) - self.df)

    @property
    def scale(self) -> Any:
        scales = np.exp(self.maximum.parameters[self.design.width :])
        if self.groups is not None and len(scales) > 1:
            return Vector(scales, "double", self.groups.levels)
        return float(scales[0]) if len(scales) else _fixed_scale(self.origin)

    @property
    def xlevels(self) -> Any:
        strata = [self.terms.names[i] for i in self.terms.calling("strata")]
        own = {
            name: Vector(x, "character")
            for name, x in self.frame.levels().items()
            if name not in strata
        }
        return named_list(own) if own else None

    @property
    def means(self) -> Vector:
        return Vector(self.design.matrix(self.frame).mean(axis=0), "double", self.design.names)

    @property
    def x(self) -> Any:
        return self.design.model_matrix(self.frame) if self.origin.arguments["x"] else None

    @property
    def y(self) -> Any:
        if not self.origin.arguments["y"]:
            return None
        y = self.frame.response
        return y.with_dimnames((self.frame.labels, y.dimnames[1]))

    @property
    def parms(self) -> Vector | None:
        return Vector([_t_df(self.origin)], "double", ["df"]) if self.dist == "t" else None

    @property
    def weights(self) -> Vector | None:
        return None if self.frame.weights is None else Vector(self.frame.weights)


def dist_of(origin: ModelCall) -> str:
    """The full name of a call's distribution."""
    return match_arg(origin.arguments["dist"], FAMILIES, "dist")


def _fixed_scale(origin: ModelCall) -> float:
    return float(FAMILIES[dist_of(origin)].scale or as_number(origin.arguments["scale"], "scale"))


def _t_df(origin: ModelCall) -> float:
    given = origin.arguments["parms"]
    if (df := 4 if given is None else as_number(given, "parms")) <= 2:
        raise RValueError("Degrees of freedom must be >=3")
    return df


def _weights(frame: ModelFrame) -> np.ndarray:
    return np.ones(len(frame)) if frame.weights is None else frame.weights


def _bounds(frame: ModelFrame, logged: bool) -> tuple[np.ndarray, np.ndarray]:
    response = survival_response(frame)
    if response.censoring == "counting":
        raise RValueError("start-stop type Surv objects are not supported")
    first, second, status = response.values[:, [0, -2, -1]].T
    second = np.where(status == INTERVAL, second, first)
    if logged:
        first, second = np.log(first), np.log(second)
    if not np.isfinite(first + second).all():
        raise RValueError("Invalid survival times for this distribution")
    if response.censoring == "left":
        status = np.where(status == EXACT, EXACT, LEFT)
    return np.where(status == LEFT, -np.inf, first), np.where(status == RIGHT, np.inf, second)


def regression_of(
    origin: ModelCall, frame: ModelFrame, x: np.ndarray, groups: Factor | None
) -> Regression:
    """The arrays of a call's model, checked."""
    family = FAMILIES[dist_of(origin)]
    y = Censored(*_bounds(frame, family.logged), family.law or student(_t_df(origin)))
    strata = np.zeros(len(frame), np.intp) if groups is None else groups.codes
    model = Regression(
        y, x, _weights(frame), offset_of(frame), strata, _fixed_scale(origin), not family.logged
    )
    _check(model)
    if family.law and origin.arguments["parms"] is not None:
        raise RValueError(f"{family.title} distribution has no optional parameters")
    return model


def _check(model: Regression) -> None:
    if not np.isfinite(model.x.sum() + model.offset.sum()):
        raise RValueError("data contains an infinite predictor")
    if not (model.weights > 0).all():
        raise RValueError("Invalid weights, must be >0")
    if len(model.y.above) == len(model.weights):
        raise RValueError("every time is censored, so there is no estimate")
    if model.fixed_scale < 0:
        raise RValueError("Invalid scale value")
    if model.fixed_scale and model.strata.any():
        raise RValueError("The scale argument is not valid with multiple strata")
