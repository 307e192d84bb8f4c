"""The test of proportional hazards of Grambsch and Therneau (1994), as an exact score test."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rlike.base.language.calls import argument_label, current_call
from rlike.base.protocol import extract, render
from rlike.base.registry import match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles
from rlike.base.values.factor import Factor
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA
from rlike.base.values.subscripts import existing, only
from rlike.base.values.vector import Vector
from rlike.errors import RIndexError, RTypeError, RValueError
from rlike.models.coefficient_table import coefficient_lines, model_digits
from rlike.models.survival.cox_model import CoxModel
from rlike.numerics.information import unit_diagonal
from rlike.numerics.survival.log_rank import survival_before
from rlike.numerics.survival.risk_sets import FollowUp, RiskSets, sums_by
from rlike.numerics.tails import chisq_tail
from rlike.syntax.tree import Call

_SINGULAR = 1e-13


@dataclass(eq=False, repr=False)
class ProportionalityTest(Record):
    """The result of `cox.zph`. `y` holds scaled Schoenfeld residuals, at transformed times `x`."""

    table: Array
    x: Vector
    time: Vector
    strata: Factor | None
    y: Array
    var: Array
    transform: str
    call: Call
    r_class = ("cox.zph",)
    r_fields = ("table", "x", "time", "strata", "y", "var", "transform", "call")


def _transformed_times(rows: FollowUp, transform: Any) -> np.ndarray:
    if callable(transform):
        return as_doubles(transform(Vector(rows.stop)), "transform")
    if transform == "km":
        pooled = RiskSets(rows._replace(strata=None), every_time=True)
        at_risk = pooled.at_risk(np.ones(len(rows.stop)))
        return 1 - survival_before(pooled, at_risk, pooled.deaths)[pooled.last]
    if transform == "rank":
        ordered = np.sort(rows.stop)
        return (ordered.searchsorted(rows.stop) + ordered.searchsorted(rows.stop, "right") + 1) / 2
    return np.log(rows.stop) if transform == "log" else rows.stop


def _inverse(matrix: np.ndarray) -> np.ndarray:
    """With strata that lack a term, the mean information need not be positive definite."""
    scaled, units = unit_diagonal(matrix)
    if not np.isfinite(scaled).all() or (np.abs(np.linalg.eigvalsh(scaled)) < _SINGULAR).any():
        raise RValueError("system is computationally singular: too few events to test every term")
    return np.linalg.inv(scaled) / units


def _varying_events(fit: CoxModel, kept: np.ndarray, terms: list[np.ndarray]) -> np.ndarray:
    """By column and stratum, the events that inform a term: none where the term is constant."""
    sets, x = fit.sets, fit.covariates[kept]
    codes = np.zeros(x.shape[1], np.intp) if sets.rows.strata is None else sets.rows.strata
    firsts = np.unique(codes, return_index=True)[1]
    varies = sums_by(codes, x != x[:, firsts[codes]], len(firsts)) > 0
    for columns in terms:
        varies[columns] = varies[columns].any(axis=0)
    return varies * np.bincount(codes[sets.events], minlength=len(firsts))


def _scaled_residuals(
    residuals: np.ndarray, information: np.ndarray, used: np.ndarray, strata: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Schoenfeld residuals over the mean variance of a risk set, and that variance's inverse."""
    shared = (used > 0) @ used.T.astype(float)
    mean = information / np.maximum(shared, 1)
    patterns, of_stratum = np.unique(used.T > 0, axis=0, return_inverse=True)
    scaled = np.full(residuals.shape, np.nan)
    for number, pattern in enumerate(patterns):
        cells = np.ix_(pattern, of_stratum.ravel()[strata] == number)
        scaled[cells] = _inverse(mean[np.ix_(pattern, pattern)]) @ residuals[cells]
    return scaled, _inverse(mean)


def _coefficients_over_time(
    fit: CoxModel,
    kept: np.ndarray,
    groups: list[np.ndarray],
    residuals: np.ndarray,
    information: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Each event's estimate of each coefficient, and the covariance of such estimates.

    A term of several columns is followed through its part in the linear predictor, whose own
    coefficient is 1.
    """
    coefficients, merged = fit.solution.coefficients[kept], np.zeros((len(groups), len(kept)))
    for row, at in zip(merged, groups):
        row[at] = coefficients[at] if len(at) > 1 else 1
    used = _varying_events(fit, kept, groups)[[at[0] for at in groups]]
    strata = fit.sets.strata[fit.sets.last[fit.sets.events_in_order]]
    scaled, variance = _scaled_residuals(
        merged @ residuals, merged @ information @ merged.T, used, strata
    )
    scaled += [[coefficients[at[0]] if len(at) == 1 else 1] for at in groups]
    return np.where(np.isnan(scaled), NA, scaled), variance


def _column_groups(fit: CoxModel, kept: np.ndarray, by_term: bool) -> dict[str, np.ndarray]:
    """The places, among the `kept` columns, of each term or of each column."""
    if not by_term:
        return {fit.design.names[j + 1]: np.array([i]) for i, j in enumerate(kept)}
    places = {name: np.flatnonzero(np.isin(kept, at)) for name, at in fit.term_columns.items()}
    return {name: at for name, at in places.items() if len(at)}


def _tests(
    score: np.ndarray,
    variance: np.ndarray,
    groups: dict[str, np.ndarray],
    directions: np.ndarray | None,
    overall: bool,
) -> Array:
    """With `directions`, a group gets R's one-degree test along its part of them."""
    rows = {}
    for name, at in groups.items():
        inverse = _inverse(variance[np.ix_(at, at)])
        if directions is None or len(at) == 1:
            rows[name] = score[at] @ inverse @ score[at], len(at)
        else:
            along = directions[at]
            rows[name] = (along @ score[at]) ** 2 * (along @ inverse @ along), 1
    if overall:
        rows["GLOBAL"] = score @ _inverse(variance) @ score, len(score)
    chisq, df = np.transpose(list(rows.values()))
    return Array(
        np.transpose([chisq, df, chisq_tail(chisq, df)]), None, (rows, ("chisq", "df", "p"))
    )


@r_function("cox.zph", package="survival")
def cox_zph(
    fit: Any,
    transform: Any = "km",
    terms: bool = True,
    singledf: bool = False,
    global_: bool = True,
) -> ProportionalityTest:
    """R's `cox.zph`: does each coefficient stay the same over (transformed) time?

    >>> cox_zph(coxph("Surv(time, status) ~ age + sex", data=data("lung", package="survival")))
           chisq df    p
    age    0.209  1 0.65
    sex    2.608  1 0.11
    GLOBAL 2.771  2 0.25
    """
    if not isinstance(fit, CoxModel):
        raise RTypeError("argument must be the result of a coxph fit")
    fit.require_own_rows("cox.zph")
    if not fit.rank:
        raise RValueError("there are no score residuals for a Null model")
    if not callable(transform):
        transform = match_arg(transform, ("km", "rank", "identity", "log"), "transform")
    sets, kept = fit.sets, np.flatnonzero(fit.estimable)
    events, likelihood = sets.events_in_order, fit.likelihood_at(fit.predictor)
    times, trend = _transformed_times(sets.rows, transform)[events], np.zeros(sets.count)
    trend[sets.last[events]] = times - times.mean()
    residuals = likelihood.schoenfeld_residuals(events)[kept]
    score = residuals @ (sets.rows.weights[events] * trend[sets.last[events]])
    plain, mixed, timed = (
        likelihood.information(w)[np.ix_(kept, kept)] for w in (None, trend, trend**2)
    )
    groups = _column_groups(fit, kept, terms or singledf)
    directions = fit.solution.coefficients[kept] if singledf else None
    table = _tests(score, timed - mixed @ _inverse(plain) @ mixed, groups, directions, global_)
    scaled, variance = _coefficients_over_time(fit, kept, list(groups.values()), residuals, plain)
    stops = Vector(sets.rows.stop[events])
    return ProportionalityTest(
        table=table,
        x=Vector(times),
        time=stops,
        strata=None if fit.groups is None else fit.groups.take(events),
        y=Array(scaled.T, "double", (stops.texts(), groups)),
        var=Array(variance),
        transform=argument_label("transform") if callable(transform) else transform,
        call=current_call(),
    )


@render.register(ProportionalityTest)
def _lines(
    x: ProportionalityTest, digits: int | None = None, signif_stars: bool = False
) -> list[str]:
    digits = model_digits(digits, 4)
    return coefficient_lines(x.table, digits, signif_stars, has_p=True)


@extract.register(ProportionalityTest)
def _extract(x: ProportionalityTest, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    """R's `x[i]` takes terms."""
    at = existing(only(subscripts), len(x.var), x.y.dimnames[1])
    if (at < 0).any():
        raise RIndexError("invalid variable requested")
    y, variance = x.y.T.take(at).T, Array(x.var.values[np.ix_(at, at)])
    return replace(x, table=x.table.take(at), y=y, var=variance)
