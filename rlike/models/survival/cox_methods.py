"""The accessors of a Cox model, and its analysis of deviance."""

from dataclasses import replace
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.formulas.functions import model_matrix
from rlike.models import generics
from rlike.models.anova_table import AnovaTable, anova_table, differences
from rlike.models.likelihood import LogLik, extractAIC, log_likelihood, logLik
from rlike.models.linear.companions import labels
from rlike.models.survival.cox_fit import fit_cox
from rlike.models.survival.cox_model import CoxModel
from rlike.models.survival.frames import growing_terms
from rlike.models.survival.wording import warn_unlike_r
from rlike.numerics.tails import chisq_tail
from rlike.syntax.deparse import label


@r_method(generics.vcov, CoxModel)
def _vcov(object: CoxModel, complete: bool = True) -> Array:
    kept = np.flatnonzero(object.estimable | bool(complete))
    names = [object.design.names[j + 1] for j in kept]
    return Array(object.covariance[np.ix_(kept, kept)], "double", (names, names))


@r_method(generics.nobs, CoxModel)
def _nobs(object: CoxModel) -> float:
    return object.nevent


@r_method(generics.fitted, CoxModel)
def _fitted(object: CoxModel) -> Vector:
    return object.linear_predictors


@r_method(labels, CoxModel)
def _labels(object: CoxModel) -> Vector:
    return Vector(object.terms.labels, "character")


@r_method(logLik, CoxModel)
def _log_lik(object: CoxModel) -> LogLik:
    return log_likelihood(object.solution.logliks[1], object.rank, int(object.nevent))


@r_method(extractAIC, CoxModel)
def _extract_aic(fit: CoxModel, scale: float = 0, k: float = 2) -> Vector:
    return Vector([fit.rank, as_number(k, "k") * fit.rank - 2 * fit.solution.logliks[1]], "double")


@r_method(model_matrix, CoxModel)
def _model_matrix(object: CoxModel, data: Any = None) -> Array:
    frame = object.frame
    return object.design_matrix(
        frame if data is None else object.origin.new_frame(frame, data, None)
    )


def _deviance_table(
    logliks: Any, ranks: Any, rows: Any, heading: list[str], test: Any
) -> AnovaTable:
    gains, df = np.abs(2 * differences(logliks)), np.abs(differences(ranks))
    columns = {"loglik": np.array(logliks), "Chisq": gains, "Df": df}
    if test is not None:
        match_arg(test, ("Chisq", "chisq", "LRT"), "test")  # names of the one test there is
        columns["Pr(>|Chi|)"] = np.append(NA, np.where(df, chisq_tail(gains, df), gains == 0)[1:])
    return anova_table(columns, rows, ["Analysis of Deviance Table", *heading])


def _sequential(fit: CoxModel, test: Any) -> AnovaTable:
    fit.require_own_rows("anova of one fit")
    terms, names = fit.terms, fit.design.terms.labels
    origin = replace(fit.origin, arguments=fit.origin.arguments | {"init": None})
    parts = growing_terms(terms)[1:]
    if parts and (fit.weights is not None or terms.offsets):
        warn_unlike_r("its anova leaves the weights and the offset out of the smaller models")
    fits = [*(fit_cox(origin, fit.frame, part) for part in parts), fit][: len(names)]
    ranks, logliks = [0], [fit.solution.logliks[0]]
    for each in fits:  # an aliased term adds nothing, not even rounding
        logliks.append(each.solution.logliks[1] if each.rank > ranks[-1] else logliks[-1])
        ranks.append(each.rank)
    heading = [
        f" Cox model: response is {terms.texts[0]}",
        "Terms added sequentially (first to last)",
        "",
    ]
    return _deviance_table(logliks, ranks, ["NULL", *names], heading, test)


@r_method(generics.anova, CoxModel)
def _anova(object: CoxModel, *others: Any, test: Any = "Chisq") -> AnovaTable:
    fits = [object, *others]
    if not all(isinstance(fit, CoxModel) for fit in fits):
        raise RTypeError("All arguments must be Cox models")
    if any(fit.is_robust for fit in fits):
        raise RValueError("Can't do anova tables with robust variances")
    if not others:
        return _sequential(object, test)
    must_agree: dict[str, list[Any]] = {
        "all models must have the same ties option": [fit.method for fit in fits],
        "all models must have the same response": [fit.terms.texts[0] for fit in fits],
        "models were not all fit to the same size of dataset": [fit.n for fit in fits],
        "models do not have the same strata": [
            frozenset(fit.terms.texts[i] for i in fit.terms.calling("strata")) for fit in fits
        ],
    }
    for problem, values in must_agree.items():
        if len(set(values)) > 1:
            raise RValueError(problem)
    width = len(str(len(fits)))
    heading = [f" Cox model: response is  {object.terms.texts[0]}"]
    heading += [
        f" Model {i:{width}}: ~ {label(fit.formula.right)}" for i, fit in enumerate(fits, 1)
    ]
    logliks, ranks = [fit.solution.logliks[1] for fit in fits], [fit.rank for fit in fits]
    return _deviance_table(logliks, ranks, np.arange(1, len(fits) + 1), heading, test)
