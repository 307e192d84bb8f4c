"""The accessors of a generalized linear model, and prediction."""

import math
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, method_for, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.lists import named_list
from rlike.base.values.vector import Vector
from rlike.formulas.omission import padded
from rlike.models import generics
from rlike.models.glm.families import Family, family, gaussian
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.glm.summary import GeneralizedSummary, summary_glm
from rlike.models.likelihood import LogLik, extractAIC, log_likelihood, logLik
from rlike.models.linear.methods import with_aliased
from rlike.models.linear.model import LinearModel
from rlike.models.linear.prediction import predict_lm

_RESIDUAL_TYPES = ("deviance", "pearson", "working", "response", "partial")


def residual_values(fit: GeneralizedModel, type: str) -> np.ndarray:
    """Deviance, Pearson or response residuals."""
    (y, weights, _), mu, errors = fit.response, fit.result.state.mu, fit.family.errors
    if type == "pearson":
        return (y - mu) * np.sqrt(weights) / np.sqrt(errors.variance(mu))
    if type == "response":
        return y - mu
    if not fit.df_residual:
        return np.zeros_like(mu)
    size = np.sqrt(np.maximum(weights * errors.unit_deviances(y)(mu), 0))
    return np.where(y > mu, size, -size)


@r_method(generics.residuals, GeneralizedModel)
def _residuals(object: GeneralizedModel, type: str = "deviance") -> Any:
    type = match_arg(type, _RESIDUAL_TYPES, "type")
    if type in ("working", "partial"):
        return method_for(generics.residuals, LinearModel)(object, type)
    return padded(
        object.frame.omitted, Vector(residual_values(object, type), None, object.frame.labels)
    )


@r_method(generics.weights, GeneralizedModel)
def _weights(object: GeneralizedModel, type: str = "prior") -> Vector:
    prior = match_arg(type, ("prior", "working"), "type") == "prior"
    return padded(object.frame.omitted, object.prior_weights if prior else object.weights)


@r_method(generics.deviance, GeneralizedModel)
def _deviance(object: GeneralizedModel) -> float:
    return object.deviance


@r_method(generics.sigma, GeneralizedModel)
def _sigma(object: GeneralizedModel) -> float:
    return math.sqrt(object.dispersion)


@r_method(family, LinearModel)
def _family(object: LinearModel) -> Family:
    return object.family if isinstance(object, GeneralizedModel) else gaussian()


@r_method(generics.vcov, GeneralizedSummary)
def _vcov_of_summary(object: GeneralizedSummary, complete: bool = True) -> Array:
    return with_aliased(object.cov_scaled, object.aliased, complete)


@r_method(generics.vcov, GeneralizedModel)
def _vcov(
    object: GeneralizedModel, complete: bool = True, dispersion: float | None = None
) -> Array:
    return _vcov_of_summary(summary_glm(object, dispersion), complete)


@r_method(logLik, GeneralizedModel)
def _log_lik(object: GeneralizedModel) -> LogLik:
    df = object.rank + 1 if object.family.counts_dispersion else object.rank
    return log_likelihood(df - object.aic / 2, df, len(object.frame))


@r_method(extractAIC, GeneralizedModel)
def _extract_aic(fit: GeneralizedModel, scale: float = 0, k: float = 2) -> Vector:
    # R's criterion for a glm is its AIC whatever the scale, which only weighs candidates.
    edf = len(fit.frame) - fit.df_residual
    return Vector([edf, fit.aic + (as_number(k, "k") - 2) * edf], "double")


@r_method(generics.predict, GeneralizedModel)
def _predict(
    object: GeneralizedModel,
    newdata: Any = None,
    type: str = "link",
    se_fit: bool = False,
    dispersion: float | None = None,
    terms: Any = None,
    na_action: Any = "na.pass",
) -> Any:
    type = match_arg(type, ("link", "response", "terms"), "type")
    scale = math.sqrt(
        object.dispersion if dispersion is None else as_number(dispersion, "dispersion")
    )
    kind = "terms" if type == "terms" else "response"
    result = predict_lm(object, newdata, se_fit, scale, type=kind, terms=terms, na_action=na_action)
    if not se_fit:
        return object.family.linkinv(result) if type == "response" else result
    fit, errors = result["fit"], result["se.fit"]
    if type == "response":
        fit, errors = object.family.linkinv(fit), errors * abs(object.family.mu_eta(fit))
    return named_list({"fit": fit, "se.fit": errors, "residual.scale": scale})
