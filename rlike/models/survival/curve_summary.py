"""The summary of survival curves: their values at the event times, or at chosen times."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.registry import r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.factor import Factor
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.models.survival.curve_statistics import curve_table, mean_limits
from rlike.models.survival.curves import COUNTS, ESTIMATES, CoxCurves, CurveRows, SurvivalCurves

_AT_THE_START = {"surv": 1, "lower": 1, "upper": 1, "std_err": 0, "cumhaz": 0, "std_chaz": 0}
_FRAME_COLUMNS = (*COUNTS, "surv", "cumhaz", "std_err", "std_chaz", "lower", "upper", "strata")


@dataclass(eq=False, repr=False, kw_only=True)
class CurveSummary(CurveRows):
    """Here `strata` is a factor, and `std_err` is that of the survival itself."""

    table: Any
    rmean_endtime: Vector | None
    r_class = ("summary.survfit",)
    r_fields = (*CurveRows.r_fields, "table", "rmean.endtime")


class CoxCurveSummary(CurveSummary):
    """R lists its fields in the order of the curves' own."""

    r_fields = (*CoxCurves.r_fields, "table", "rmean.endtime")


class _Reading(NamedTuple):
    """One stratum's counts at some times, and the rows with its estimates (-1 before any)."""

    time: np.ndarray
    n_risk: np.ndarray
    n_event: np.ndarray
    n_censor: np.ndarray
    rows: np.ndarray


def _since_previous(counts: np.ndarray, reached: np.ndarray) -> np.ndarray:
    return np.diff(np.append(0, counts.cumsum())[reached], prepend=0)


def _at_own_times(x: SurvivalCurves, stretch: slice, censored: bool) -> _Reading:
    time, at_risk, deaths, lost = (value.values[stretch] for value in x.columns(COUNTS).values())
    at = np.flatnonzero((deaths > 0) | censored)
    return _Reading(
        time[at], at_risk[at], deaths[at], _since_previous(lost, at + 1), at + stretch.start
    )


def _at_times(
    x: SurvivalCurves, stretch: slice, times: np.ndarray, extend: bool, dosum: bool
) -> _Reading:
    time, at_risk, *leaving = (value.values[stretch] for value in x.columns(COUNTS).values())
    times = times if extend else times[times <= time.max(initial=-np.inf)]
    reached = np.searchsorted(time, times, "right")
    deaths, lost = (
        _since_previous(n, reached) if dosum else np.append(0, n)[reached] for n in leaving
    )
    rows = np.where(reached > 0, reached - 1 + stretch.start, -1)
    return _Reading(times, np.append(at_risk, 0)[np.searchsorted(time, times)], deaths, lost, rows)


def _readings(
    x: SurvivalCurves, times: Any, censored: bool, extend: bool, dosum: Any
) -> list[_Reading]:
    if times is None:
        return [_at_own_times(x, stretch, censored) for stretch in x.stretches()]
    times = as_doubles(times, "times").ravel()
    if not len(times) or not np.isfinite(times).all():
        raise RValueError("times must be finite numbers")
    increasing = bool((np.diff(times) > 0).all())
    if dosum and not increasing:
        raise RValueError("dosum=TRUE requires the times to be increasing")
    dosum = increasing if dosum is None else dosum
    return [_at_times(x, stretch, times, extend, dosum) for stretch in x.stretches()]


@r_method(summary, SurvivalCurves)
def _summary(
    object: SurvivalCurves,
    times: Any = None,
    censored: bool = False,
    scale: float = 1,
    extend: bool = False,
    rmean: Any = "common",
    data_frame: bool = False,
    dosum: bool | None = None,
) -> Any:
    readings, scale = _readings(object, times, censored, extend, dosum), as_number(scale, "scale")
    joined = _Reading(*map(np.concatenate, zip(*readings)))
    fields: dict[str, Any] = dict(vars(object))
    fields.update(zip(COUNTS, map(Vector, (joined.time / scale, *joined[1:4]))))
    for name, estimate in object.columns(ESTIMATES).items():
        values = estimate.values[joined.rows]
        values[joined.rows < 0] = _AT_THE_START[name]
        if name == "std_err" and object.logse:
            values *= fields["surv"].values
        fields[name] = estimate.with_values(values)
    if object.strata is not None:
        codes = np.arange(len(readings)).repeat([len(reading.time) for reading in readings])
        fields["strata"] = Factor.from_codes(codes, object.strata.names)
    if data_frame:
        if isinstance(object.surv, Array):
            raise UnsupportedError("data_frame=True is not supported for several subjects' curves")
        return new_frame(
            {n.replace("_", "."): fields[n] for n in _FRAME_COLUMNS if fields[n] is not None}
        )
    limits = mean_limits(object, rmean)
    table = curve_table(object, limits, scale)
    ends = None if limits is None else Vector(np.divide(limits, scale))
    kind = CoxCurveSummary if isinstance(object, CoxCurves) else CurveSummary
    return kind(**fields, table=table[0] if len(table) == 1 else table, rmean_endtime=ends)
