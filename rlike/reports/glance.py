"""broom's `glance`: a model's figures in one row."""

from typing import Any

from rlike.base.registry import generic, r_method
from rlike.base.values.scalars import Integer, NA_real_
from rlike.models.experiments.aov import Aov
from rlike.models.generics import deviance, no_method, nobs
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.likelihood import AIC, BIC, logLik
from rlike.models.linear.model import LinearModel
from rlike.models.linear.summary import LinearSummary, summary_lm
from rlike.models.ridge import RidgeModel
from rlike.reports.tidy import tibble_of


@generic("glance", package="broom")
def glance(x: Any) -> Any:
    """R's `broom::glance`.

    >>> glance(lm("dist ~ speed", data=data("cars"))).r.r_squared
    [1] 0.6510794
    """
    raise no_method("glance", x)


def criteria(x: Any) -> dict[str, Any]:
    """The log-likelihood, and the criteria that follow from it."""
    return {"logLik": float(logLik(x)), "AIC": AIC(x), "BIC": BIC(x)}


def _closing(x: LinearModel) -> dict[str, Any]:
    return criteria(x) | {"deviance": deviance(x), "df.residual": x.df_residual, "nobs": nobs(x)}


def _goodness(x: LinearSummary) -> dict[str, Any]:
    columns = {"r.squared": x.r_squared, "adj.r.squared": x.adj_r_squared, "sigma": x.sigma}
    test = [NA_real_] * 3 if x.fstatistic is None else [x.fstatistic[0], x.p_value, x.fstatistic[1]]
    return columns | dict(zip(("statistic", "p.value", "df"), test))


@r_method(glance, LinearModel)
def _linear(x: LinearModel) -> Any:
    return tibble_of(_goodness(summary_lm(x)) | _closing(x))


@r_method(glance, LinearSummary)
def _linear_summary(x: LinearSummary) -> Any:
    rank, residual_df, _ = x.df.values.tolist()
    sizes = {"df.residual": Integer(residual_df), "nobs": float(rank + residual_df)}
    return tibble_of(_goodness(x) | sizes)


@r_method(glance, Aov)
def _aov(x: Aov) -> Any:
    fit = {"deviance": deviance(x), "nobs": nobs(x), "r.squared": summary_lm(x).r_squared}
    return tibble_of(criteria(x) | fit)


@r_method(glance, GeneralizedModel)
def _generalized(x: GeneralizedModel) -> Any:
    return tibble_of({"null.deviance": x.null_deviance, "df.null": x.df_null} | _closing(x))


@r_method(glance, RidgeModel)
def _ridge(x: RidgeModel) -> Any:
    return tibble_of({"kHKB": x.kHKB, "kLW": x.kLW, "lambdaGCV": x.best_penalty})
