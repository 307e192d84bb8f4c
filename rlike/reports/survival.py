"""`tidy` and `glance` of survival models, curves and their comparisons."""

import re
from typing import Any

import numpy as np

from rlike.base.registry import r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.scalars import Integer, NA_real_
from rlike.errors import RValueError, UnsupportedError
from rlike.models.generics import coef, confint, nobs
from rlike.models.survival.cox_model import CoxModel
from rlike.models.survival.curve_statistics import curve_table, mean_limits
from rlike.models.survival.curves import SurvivalCurves
from rlike.models.survival.survdiff import CurveComparison
from rlike.models.survival.survreg_model import ParametricModel
from rlike.numerics.tails import chisq_tail
from rlike.reports.glance import criteria, glance
from rlike.reports.tidy import ESTIMATE_COLUMNS, estimates_tibble, tibble_of, tidy

_CURVE_FIGURES = (
    *("records", "n.max", "n.start", "events", "rmean", "rmean.std.error"),
    *("median", "conf.low", "conf.high"),
)


@r_method(tidy, CoxModel)
def _tidy_cox(
    x: CoxModel, exponentiate: bool = False, conf_int: bool = False, conf_level: float = 0.95
) -> Any:
    if coef(x) is None:
        raise RValueError("the model has no coefficients")
    table = summary(x).coefficients.r(drop=False)[:, -2]
    headers = [*ESTIMATE_COLUMNS[:2], *["robust.se"] * x.is_robust, *ESTIMATE_COLUMNS[2:]]
    limits = confint(x, level=conf_level) if conf_int else None
    return estimates_tibble(table.names_along(0), table, limits, exponentiate, headers)


@r_method(glance, CoxModel)
def _glance_cox(x: CoxModel) -> Any:
    fit = summary(x)
    columns = {"n": fit.n, "nevent": fit.nevent}
    tests = {"log": fit.logtest, "sc": fit.sctest, "wald": fit.waldtest, "robust": fit.robscore}
    for name, test in tests.items():
        for column, part in (("statistic", "test"), ("p.value", "pvalue")):
            columns[f"{column}.{name}"] = NA_real_ if test is None else test[part]
    columns |= zip(("r.squared", "r.squared.max"), fit.rsq)
    columns |= zip(("concordance", "std.error.concordance"), fit.concordance)
    return tibble_of(columns | criteria(x) | {"nobs": nobs(x)})


@r_method(tidy, ParametricModel)
def _tidy_parametric(x: ParametricModel, conf_level: float = 0.95, conf_int: bool = False) -> Any:
    table = summary(x).table.r(drop=False)[:, [1, 2, *([3, 4] if x.naive_var is None else [4, 5])]]
    limits = confint(x, level=conf_level) if conf_int else None
    return estimates_tibble(table.names_along(0), table, limits)


@r_method(glance, ParametricModel)
def _glance_parametric(x: ParametricModel) -> Any:
    statistic = summary(x).chi
    columns = {"iter": x.iter, "df": x.df, "statistic": statistic} | criteria(x)
    columns |= {"df.residual": x.df_residual, "nobs": nobs(x)}
    return tibble_of(columns | {"p.value": float(chisq_tail(statistic, x.df - x.idf))})


@r_method(tidy, SurvivalCurves)
def _tidy_curves(x: SurvivalCurves) -> Any:
    if isinstance(x.surv, Array):
        raise UnsupportedError("tidy() takes the curves of one subject at a time")
    columns = {name: x[name] for name in ("time", "n.risk", "n.event", "n.censor")}
    columns |= {"estimate": x.surv, "std.error": x.std_err}
    columns |= {"conf.high": x.upper, "conf.low": x.lower}
    if x.strata is not None:
        columns["strata"] = np.repeat(x.strata.names, x.strata.values).tolist()
    return tibble_of({name: values for name, values in columns.items() if values is not None})


@r_method(glance, SurvivalCurves)
def _glance_curve(x: SurvivalCurves) -> Any:
    if x.strata is not None or isinstance(x.surv, Array):
        raise RValueError("Cannot `glance` a multi-strata survfit object.")
    figures = curve_table(x, mean_limits(x, "common"), 1).values[0].tolist()
    return tibble_of([*zip(_CURVE_FIGURES, figures), ("nobs", Integer(x.n.item()))])


@r_method(tidy, CurveComparison)
def _tidy_comparison(x: CurveComparison) -> Any:
    labels = x.n.names_along(0) or []
    groups = [[part.partition("=") for part in re.split(", (?=[^,]*=)", text)] for text in labels]
    columns: dict[str, Any] = {
        parts[0][0]: [level.strip() for _, _, level in parts] for parts in zip(*groups)
    }
    observed, expected = (v.values.reshape(len(labels), -1).sum(axis=1) for v in (x.obs, x.exp))
    return tibble_of(columns | {"N": x.n.values.astype(float), "obs": observed, "exp": expected})


@r_method(glance, CurveComparison)
def _glance_comparison(x: CurveComparison) -> Any:
    return tibble_of({"statistic": x.chisq, "df": float(x.df), "p.value": x.pvalue})
