"""Accessors, predictions, residuals and the analysis of deviance of a parametric survival model."""

from typing import Any

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.registry import match_arg, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import named_list
from rlike.base.values.scalars import Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.formulas.formula import Formula
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.terms import Terms, terms_of
from rlike.models import generics
from rlike.models.anova_table import anova_table, comparison_tests, differences
from rlike.models.likelihood import LogLik, extractAIC, log_likelihood, logLik
from rlike.models.linear.companions import labels
from rlike.models.survival.cox_prediction import stratum_codes, variances_along
from rlike.models.survival.frames import growing_terms, offset_of
from rlike.models.survival.per_row import per_row
from rlike.models.survival.survreg_fit import fit_parametric
from rlike.models.survival.survreg_model import FAMILIES, ParametricModel
from rlike.models.survival.wording import warn_unlike_r
from rlike.numerics.survival.location_scale import RowTerms
from rlike.syntax.deparse import label

_PREDICTIONS = ("response", "link", "lp", "linear", "quantile", "uquantile")
_DISPLACEMENTS = ("ldcase", "ldresp", "ldshape")
_RESIDUALS = ("response", "deviance", "dfbeta", "dfbetas", "working", *_DISPLACEMENTS, "matrix")


@r_method(generics.vcov, ParametricModel)
def _vcov(object: ParametricModel, complete: bool = True) -> Array:
    kept = np.flatnonzero((object.covariance.diagonal() != 0) | bool(complete))
    return Array(object.covariance, "double", [object.parameter_names] * 2).take(kept).T.take(kept)


@r_method(generics.nobs, ParametricModel)
def _nobs(object: ParametricModel) -> Integer:
    return Integer(len(object.frame))


@r_method(labels, ParametricModel)
def _labels(object: ParametricModel) -> Vector:
    return Vector(object.terms.labels, "character")


@r_method(logLik, ParametricModel)
def _log_lik(object: ParametricModel) -> LogLik:
    return log_likelihood(object.loglik[1], object.df, len(object.frame))


@r_method(extractAIC, ParametricModel)
def _extract_aic(fit: ParametricModel, scale: float = 0, k: float = 2) -> Vector:
    return Vector([fit.df, as_number(k, "k") * fit.df - 2 * fit.loglik[1]], "double")


@r_method(generics.fitted, ParametricModel)
def _fitted(object: ParametricModel) -> Any:
    return _predict(object)


def _quantile_shifts(fit: ParametricModel, frame: ModelFrame, x: np.ndarray, p: Any) -> Any:
    """For each probability and row: the quantile less the location, and the quantile's variance."""
    strata, width = stratum_codes(fit, frame), fit.design.width
    scales = np.append(as_doubles(fit.scale), np.nan)[strata]
    shifts = np.outer(fit.regression.y.law.quantile(as_doubles(p, "p").ravel()), scales)
    own = strata == np.arange(fit.df - width)[:, None]
    variances = [variances_along(np.vstack([x, own * shift]), fit.covariance) for shift in shifts]
    return shifts, np.array(variances)


@r_method(generics.predict, ParametricModel)
def _predict(
    object: ParametricModel,
    newdata: Any = None,
    type: str = "response",
    se_fit: bool = False,
    *,
    p: Any = (0.1, 0.9),
    na_action: Any = "na.pass",
) -> Any:
    type, frame, width = match_arg(type, _PREDICTIONS, "type"), object.frame, object.design.width
    if newdata is not None:
        frame = object.origin.new_frame(frame, newdata, na_action)
        if object.coefficients.has_missing():
            warn_unlike_r("an aliased coefficient makes all of its predictions NA")
    x = object.design.matrix(frame).T
    values = object.slopes @ x + offset_of(frame)
    if type.endswith("quantile"):
        shifts, variances = _quantile_shifts(object, frame, x, p)
        values = values + shifts
    else:
        variances = variances_along(x, object.covariance[:width, :width])
    errors = np.sqrt(variances)
    if FAMILIES[object.dist].logged and type in ("response", "quantile"):
        values = np.exp(values)
        errors = errors * values

    def laid_out(numbers: np.ndarray, named: bool) -> Any:
        if numbers.ndim == 1 or len(numbers) == 1:
            return per_row(frame, numbers.ravel(), named=named)
        return Vector(numbers[:, 0]) if len(frame) == 1 else per_row(frame, numbers, named=False)

    fit = laid_out(values, newdata is not None)
    return named_list({"fit": fit, "se.fit": laid_out(errors, True)}) if se_fit else fit


@r_method(generics.residuals, ParametricModel)
def _residuals(
    object: ParametricModel, type: str = "response", *, collapse: Any = None, weighted: bool = False
) -> Any:
    type, model = match_arg(type, _RESIDUALS, "type"), object.regression
    terms, variance = model.terms(object.maximum.parameters), object.maximum.variance
    scales = model.scales(object.maximum.parameters[len(model.x) :])
    if type in ("response", "deviance") and len(model.y.between):
        raise UnsupportedError(f"{type} residuals are not supported for times known to an interval")
    if type in ("dfbeta", "dfbetas", *_DISPLACEMENTS, "matrix"):
        object.warn_of_interval_scores()
    if type == "response":
        ends = np.array([model.y.typical, object.linear_predictors.values])
        values = np.subtract(*(np.exp(ends) if FAMILIES[object.dist].logged else ends))
    elif type == "deviance":
        best = np.where(model.y.low == model.y.high, model.y.terms(model.y.typical, scales).g, 0)
        values = np.sign(-terms.dg / terms.ddg) * np.sqrt(2 * (best - terms.g))
    elif type in ("working", "matrix"):
        values = -terms.dg / terms.ddg if type == "working" else np.array(terms)
    elif type in _DISPLACEMENTS:  # Escobar and Meeker (1992)
        changes = {
            "ldcase": (terms.dg, terms.ds),
            "ldresp": (terms.ddg * scales, terms.dsg * scales),
            "ldshape": (terms.dsg, terms.dds),
        }
        values = variances_along(model.by_parameter(*changes[type]), variance)
    else:
        values = variance @ model.row_scores(terms)
        values /= np.sqrt(variance.diagonal())[:, None] if type == "dfbetas" else 1
    names = RowTerms._fields if type == "matrix" else object.var.names_along(1)
    return per_row(object.frame, values * model.weights if weighted else values, collapse, names)


def _changes(fits: list[ParametricModel]) -> tuple[np.ndarray, ...]:
    """The residual degrees of freedom, minus twice the log-likelihood, and their differences."""
    residual, deviance = np.array([(fit.df_residual, -2 * fit.loglik[1]) for fit in fits]).T
    return residual, deviance, differences(residual), differences(deviance)


def _tests(test: str, df: np.ndarray, gains: np.ndarray) -> dict[str, np.ndarray]:
    wanted = match_arg(test, ("Chisq", "none"), "test") == "Chisq"
    return comparison_tests("Chisq", df, gains, 1, np.inf) if wanted else {}


def _has_more_rows(fit: ParametricModel, part: Terms) -> bool:
    """Whether a smaller model, fitted afresh, would regain rows with missing values."""
    if fit.frame.omitted is None:
        return False
    terms = terms_of(Formula(part.node))
    return len(fit.origin.frame(("weights", "cluster"), terms)) > len(fit.frame)


def _sequential(fit: ParametricModel, test: str) -> Any:
    parts = growing_terms(fit.terms)
    if parts and _has_more_rows(fit, parts[0]):
        warn_unlike_r("its anova fits the smaller models to rows that the full model leaves out")
    fits = [*(fit_parametric(fit.origin, fit.frame, part) for part in parts), fit]
    residual, deviance, df, gains = _changes(fits)
    columns = {"Df": df, "Deviance": gains, "Resid. Df": residual, "-2*LL": deviance}
    scale = "estimated" if fit.df > fit.design.width else f"fixed at {fit.scale:g}"
    heading = ["Analysis of Deviance Table", " distribution with  link"]
    heading += [f"Response: {fit.terms.texts[0]}", f"Scale {scale}"]
    text = "\n\n".join([*heading, "Terms added sequentially (first to last)"])
    return anova_table(
        columns | _tests(test, df, gains), ["NULL", *fit.design.terms.labels], [text]
    )


def _term_change(old: tuple[str, ...], new: tuple[str, ...], number: int) -> str:
    if bool(old) != bool(new):
        return ""
    lost, gained = ([name for name in a if name not in b] for a, b in ((old, new), (new, old)))
    if lost and gained:
        return f"{number} vs. {number + 1}"
    return "".join([*("-" + name for name in lost), *("+" + name for name in gained)]) or "="


@r_method(generics.anova, ParametricModel)
def _anova(object: ParametricModel, *others: Any, test: str = "Chisq") -> Any:
    if not others:
        return _sequential(object, test)
    fits = [object, *others]
    if not all(isinstance(fit, ParametricModel) for fit in fits):
        raise RTypeError("all the models must be survreg fits")
    if len({(len(fit.frame), fit.terms.texts[0]) for fit in fits}) > 1:
        raise RValueError("models were not all fit to the same response and size of dataset")
    names, (residual, deviance, df, gains) = [fit.terms.labels for fit in fits], _changes(fits)
    changes = ["", *map(_term_change, names, names[1:], range(1, len(fits)))]
    columns = {"Terms": [label(fit.to_formula().right) for fit in fits], "Resid. Df": residual}
    columns |= {"-2*LL": deviance, "Test": changes, "Df": df, "Deviance": gains}
    return new_frame(columns | _tests(test, df, gains))
