"""What is read off survival curves: medians, restricted means and quantiles."""

from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_method
from rlike.base.statistics.order import median, quantile
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import named_list
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.numbers import format_numbers, number_as_text
from rlike.models.survival.curves import SurvivalCurves, survfit
from rlike.models.survival.surv import SurvivalTimes
from rlike.numerics.survival.curves import median_time, quantile_times, restricted_mean
from rlike.numerics.survival.risk_sets import NEAR_TIE


def mean_limits(x: SurvivalCurves, rmean: Any) -> list[float] | None:
    """The time up to which each stratum's mean is taken, or None for no mean."""
    lasts = [x.time.values[rows].max(initial=x.start_time) for rows in x.stretches()]
    if isinstance(rmean, str):
        rule = match_arg(rmean, ("none", "common", "individual"), "rmean")
        return {"common": [max(lasts)] * len(lasts), "individual": lasts}.get(rule)
    if as_number(rmean, "rmean") < x.start_time:
        raise RValueError("Truncation point for the mean time in state is < smallest survival")
    return [as_number(rmean, "rmean")] * len(lasts)


def _dimnames(x: SurvivalCurves) -> list[Any]:
    """The names of the strata and of the subjects, where there are several."""
    strata = [] if x.strata is None else [x.strata.names]
    return strata + ([x.surv.names_along(1)] if isinstance(x.surv, Array) else [])


def curve_table(x: SurvivalCurves, limits: list[float] | None, scale: float) -> Array:
    """A row for each curve: its size, events, restricted mean, and median with its limits."""
    times, at_risk, deaths = x.time.values / scale, x.n_risk.values, x.n_event.values
    stretches, copies = x.stretches(), x.surv.values.size // max(len(times), 1)
    largest = [at_risk[rows].max(initial=0) for rows in stretches]
    sizes: dict[str, Any] = {
        "records": x.n.values,
        **({"n.max": largest} if x.n_id is None else {"n.id": x.n_id.values}),
        "n.start": [at_risk[rows][:1].sum() for rows in stretches],
        "events": [deaths[rows].sum() for rows in stretches],
    }
    columns: dict[str, Any] = {name: np.tile(values, copies) for name, values in sizes.items()}
    if limits is not None:
        means = [
            restricted_mean(
                (x.start_time / scale, end / scale), times[at], curve, at_risk[at], deaths[at]
            )
            for end, (at, curve) in zip(limits * copies, x.each_curve(x.surv))
        ]
        columns["rmean"], columns["se(rmean)"] = np.transpose(means)
    level = number_as_text(x.conf_int or 0)
    for name, estimate in {
        "median": x.surv,
        f"{level}LCL": x.lower,
        f"{level}UCL": x.upper,
    }.items():
        if estimate is not None:
            columns[name] = [median_time(times[at], curve) for at, curve in x.each_curve(estimate)]
    values, names = np.array(list(columns.values()), float).T, _dimnames(x)
    if len(names) == 2:
        names = [[f"{stratum}, {subject}" for subject in names[1] for stratum in names[0]]]
    return Array(
        np.where(np.isnan(values), NA, values),
        "double",
        (names[0] if len(values) > 1 else None, columns),
    )


@r_method(quantile, SurvivalCurves)
def _quantile(
    x: SurvivalCurves,
    probs: Any = (0.25, 0.5, 0.75),
    conf_int: bool = True,
    scale: float = 1,
    tolerance: float = NEAR_TIE,
) -> Any:
    probabilities = as_doubles(probs, "probs").ravel()
    if not len(probabilities) or not ((probabilities >= 0) & (probabilities <= 1)).all():
        raise RValueError("Invalid probability")
    dimnames = [*_dimnames(x), format_numbers((100 * probabilities).tolist())]

    def read_off(estimate: Any) -> Any:
        found = [
            quantile_times(x.time.values[at], curve, probabilities, tolerance) / scale
            for at, curve in x.each_curve(estimate)
        ]
        values = np.where(np.isnan(found), NA, found).reshape(list(map(len, dimnames)), order="F")
        return (
            Vector(values, None, dimnames[0]) if values.ndim == 1 else Array(values, None, dimnames)
        )

    if not conf_int or x.lower is None:
        return read_off(x.surv)
    return named_list(
        {"quantile": read_off(x.surv), "lower": read_off(x.lower), "upper": read_off(x.upper)}
    )


@r_method(median, SurvivalCurves)
def _median(x: SurvivalCurves, na_rm: bool = False) -> Any:
    return _quantile(x, 0.5, False)


@r_method(quantile, SurvivalTimes)
def _quantile_of_times(
    x: SurvivalTimes, probs: Any = (0.25, 0.5, 0.75), na_rm: bool = False, conf_int: bool = True
) -> Any:
    curve = survfit("x ~ 1", {"x": x}, na_action="na.omit" if na_rm else "na.fail")
    return _quantile(curve, probs, conf_int)


@r_method(median, SurvivalTimes)
def _median_of_times(x: SurvivalTimes, na_rm: bool = False) -> Any:
    return _quantile_of_times(x, 0.5, na_rm)
