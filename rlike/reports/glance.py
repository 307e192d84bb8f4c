"""broom's `glance`: a model's figures in one row."""

from typing import Any

from rlike.base.registry import generic
from rlike.base.summaries.generic import summary
from rlike.base.values.scalars import NA_real_
from rlike.models.generics import deviance, no_method, nobs
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.likelihood import AIC, BIC, logLik
from rlike.models.linear.fit import LinearModel
from rlike.models.linear.summary import summary_lm
from rlike.models.survival.cox_model import CoxModel
from rlike.reports.tidy import tibble_of, tidy_test
from rlike.stats.htest import HTest


@generic("glance", package="broom")
def glance(x: Any) -> Any:
    """R's `broom::glance`.

    >>> glance(lm("dist ~ speed", data=data("cars"))).r.r_squared
    [1] 0.6510794
    """
    raise no_method("glance", x)


glance.register(HTest)(tidy_test)


def _criteria(x: Any) -> dict[str, Any]:
    return {"logLik": float(logLik(x)), "AIC": AIC(x), "BIC": BIC(x)}


def _closing(x: LinearModel) -> dict[str, Any]:
    return _criteria(x) | {"deviance": deviance(x), "df.residual": x.df_residual, "nobs": nobs(x)}


@glance.register(LinearModel)
def _linear(x: LinearModel) -> Any:
    fit = summary_lm(x)
    columns = {"r.squared": fit.r_squared, "adj.r.squared": fit.adj_r_squared, "sigma": fit.sigma}
    test = (
        [NA_real_] * 3
        if fit.fstatistic is None
        else [fit.fstatistic[0], fit.p_value, fit.fstatistic[1]]
    )
    return tibble_of(columns | dict(zip(("statistic", "p.value", "df"), test)) | _closing(x))


@glance.register(GeneralizedModel)
def _generalized(x: GeneralizedModel) -> Any:
    return tibble_of({"null.deviance": x.null_deviance, "df.null": x.df_null} | _closing(x))


@glance.register(CoxModel)
def _cox(x: CoxModel) -> Any:
    fit = summary(x)
    columns = {"n": fit.n, "nevent": fit.nevent}
    tests = {"log": fit.logtest, "sc": fit.sctest, "wald": fit.waldtest, "robust": fit.robscore}
    for name, test in tests.items():
        for column, part in (("statistic", "test"), ("p.value", "pvalue")):
            columns[f"{column}.{name}"] = NA_real_ if test is None else test[part]
    columns |= zip(("r.squared", "r.squared.max"), fit.rsq)
    columns |= zip(("concordance", "std.error.concordance"), fit.concordance)
    return tibble_of(columns | _criteria(x) | {"nobs": nobs(x)})
