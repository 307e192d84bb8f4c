"""The summary of a Cox model: hazard ratios, their intervals, and the three tests."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.registry import r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.formatting.numbers import number_as_text
from rlike.formulas.omission import omission_note
from rlike.models.survival.cox_model import CoxModel, NullCoxModel
from rlike.numerics.tails import chisq_tail, normal_quantile, normal_tail
from rlike.syntax.tree import Call

_TEST_FIELDS = ("test", "df", "pvalue")


@dataclass(eq=False, repr=False)
class CoxSummary(Record):
    """The result of `summary` on a Cox model."""

    call: Call
    na_action: Vector | None
    omission: str
    n: Integer
    loglik: Vector
    nevent: float
    coefficients: Array
    conf_int: Array | None
    logtest: Vector
    sctest: Vector
    rsq: Vector
    waldtest: Vector
    robscore: Vector | None
    used_robust: bool
    concordance: Vector
    fail = None
    r_class = ("summary.coxph",)
    r_null_fields = ("fail", "na.action")
    r_fields = (
        *("call", "fail", "na.action", "n", "loglik", "nevent", "coefficients", "conf.int"),
        *("logtest", "sctest", "rsq", "waldtest", "robscore", "used.robust", "concordance"),
    )


def _by_coefficient(fit: CoxModel, headers: Iterable[str], columns: np.ndarray) -> Array:
    if fit.rank < len(fit.centres):
        columns[np.isnan(columns) & ~fit.estimable] = NA
    return Array(columns.T, "double", (fit.design.names[1:], headers))


def coefficient_table(fit: CoxModel, p_header: str, scale: float = 1) -> Array:
    """Estimates, hazard ratios, standard errors and Wald tests."""
    estimates, errors = fit.estimates * scale, np.sqrt(fit.covariance.diagonal()) * scale
    columns = {"coef": estimates, "exp(coef)": np.exp(estimates), "se(coef)": errors}
    if fit.is_robust:
        columns |= {"se(coef)": np.sqrt(fit.solution.variance.diagonal()), "robust se": errors}
    z = estimates / errors
    columns |= {"z": z, p_header: 2 * normal_tail(np.abs(z))}
    return _by_coefficient(fit, columns, np.array(list(columns.values())))


def _ratio_table(fit: CoxModel, level: float, scale: float) -> Array:
    estimates = fit.estimates * scale
    margins = normal_quantile((1 + level) / 2) * np.sqrt(fit.covariance.diagonal()) * scale
    percent = number_as_text(round(100 * level, 2))
    headers = "exp(coef)", "exp(-coef)", f"lower .{percent}", f"upper .{percent}"
    logs = np.array([estimates, -estimates, estimates - margins, estimates + margins])
    return _by_coefficient(fit, headers, np.exp(logs))


def _tests(df: int, *statistics: float) -> list[Vector]:
    """Each statistic, with its degrees of freedom and its p-value."""
    tails = chisq_tail(statistics, df).tolist() if df else [1.0] * len(statistics)
    rows = np.array([(x, df, p if x == x else NA) for x, p in zip(statistics, tails)])
    return [Vector(row, "double", _TEST_FIELDS) for row in rows]


def likelihood_ratio_test(fit: CoxModel) -> Vector:
    """The fit against its starting values."""
    return _tests(fit.rank, fit.solution.likelihood_ratio)[0]


@r_method(summary, CoxModel)
def _summary(object: CoxModel, conf_int: Any = 0.95, scale: float = 1) -> Any:
    if isinstance(object, NullCoxModel):
        return object
    level, scale = as_number(conf_int, "conf.int"), as_number(scale, "scale")
    solution, wald, rscore = object.solution, float(object.wald_test), object.rscore
    statistics = solution.likelihood_ratio, solution.score_test, wald
    logtest, sctest, waldtest = _tests(object.rank, *statistics)
    waldtest.values[0] = wald if wald != wald else round(wald, 2)
    explained = 1 - np.exp(np.array([-statistics[0], 2 * solution.logliks[0]]) / int(object.n))
    return CoxSummary(
        call=object.call,
        na_action=object.na_action,
        omission=omission_note(object.frame.omitted),
        n=object.n,
        loglik=object.loglik,
        nevent=object.nevent,
        coefficients=coefficient_table(object, "Pr(>|z|)", scale),
        conf_int=_ratio_table(object, level, scale) if level else None,
        logtest=logtest,
        sctest=sctest,
        rsq=Vector(explained, "double", ("rsq", "maxrsq")),
        waldtest=waldtest,
        robscore=None if rscore is None else _tests(object.rank, rscore)[0],
        used_robust=object.is_robust,
        concordance=Vector(object.concordance.values[-2:], "double", ("C", "se(C)")),
    )
