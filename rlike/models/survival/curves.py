"""The result of `survfit`: curves laid end to end, one stretch of rows for each stratum."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from rlike.base.functions.shape import dim
from rlike.base.protocol import ALL, extract
from rlike.base.registry import generic, match_arg, r_method
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.scalars import NA
from rlike.base.values.subscripts import existing
from rlike.base.values.vector import Vector
from rlike.errors import RIndexError, RValueError
from rlike.formulas.omission import Omission
from rlike.models.generics import coef
from rlike.models.survival.frames import RowsOmitted
from rlike.numerics.survival.curves import confidence_limits
from rlike.numerics.tails import normal_quantile
from rlike.syntax.tree import Call

COUNTS = ("time", "n_risk", "n_event", "n_censor")
ESTIMATES = ("surv", "std_err", "cumhaz", "std_chaz", "lower", "upper")
_CONF_TYPES = ("log", "log-log", "plain", "none", "logit", "arcsin")


@dataclass(eq=False, repr=False, kw_only=True)
class CurveRows(RowsOmitted):
    """What curves and their summary share. Estimates for several new subjects are matrices."""

    call: Call
    n: Vector
    time: Vector
    n_risk: Vector
    n_event: Vector
    n_censor: Vector
    surv: Any
    cumhaz: Any
    strata: Any = None
    std_err: Any = None
    std_chaz: Any = None
    lower: Any = None
    upper: Any = None
    logse: bool | None = None
    conf_int: float | None = None
    conf_type: str | None = None
    conf_lower: str | None = None
    counts: Array | None = None
    type: str | None = None
    t0: float | None = None
    n_id: Vector | None = None
    omitted: Omission | None = None
    newdata: Any = None
    r_fields: ClassVar[tuple[str, ...]] = (
        *("n", "time", "n.risk", "n.event", "n.censor", "surv", "std.err", "cumhaz", "std.chaz"),
        *("strata", "counts", "n.id", "type", "logse", "conf.int", "conf.type", "conf.lower"),
        *("lower", "upper", "t0", "na.action", "call"),
    )

    def columns(self, names: tuple[str, ...] = COUNTS + ESTIMATES) -> dict[str, Any]:
        """Those of the fields with a row for each time that are present."""
        return {name: value for name in names if (value := getattr(self, name)) is not None}


@dataclass(eq=False, repr=False, kw_only=True)
class SurvivalCurves(CurveRows):
    """`strata` gives the number of rows of each curve, under its name."""

    r_class: ClassVar[tuple[str, ...]] = ("survfit",)

    @property
    def start_time(self) -> float:
        """When the curves begin."""
        return min(0.0, self.time.values.min(initial=0)) if self.t0 is None else self.t0

    def stretches(self) -> list[slice]:
        """The rows of each stratum."""
        ends = [len(self.time)] if self.strata is None else self.strata.values.cumsum().tolist()
        return list(map(slice, [0, *ends], ends))

    def each_curve(self, estimate: Any) -> Iterator[tuple[slice, np.ndarray]]:
        """Every curve's rows and its values of one estimate. The strata run fastest."""
        for column in estimate.values.reshape(len(self.time), -1).T:
            yield from ((rows, column[rows]) for rows in self.stretches())


class CoxCurves(SurvivalCurves):
    """Curves predicted by a Cox model."""

    r_class = ("survfitcox", "survfit")
    r_fields = (
        *("n", "time", "n.risk", "n.event", "n.censor", "strata", "surv", "cumhaz", "std.err"),
        *("logse", "std.chaz", "lower", "upper", "conf.type", "conf.int", "newdata", "call"),
    )


def estimate_column(values: np.ndarray, subjects: Any = None) -> Any:
    """A vector, or a matrix with a column for each subject."""
    return Vector(values) if values.ndim == 1 else Array(values, "double", (None, subjects))


def with_limits(curves: Any, log_error: np.ndarray, conf_int: Any, conf_type: str) -> Any:
    """Add confidence limits to curves."""
    scale, level = match_arg(conf_type, _CONF_TYPES, "conf.type"), as_number(conf_int, "conf.int")
    if isinstance(conf_int, bool):
        scale, level = scale if conf_int else "none", 0.95
    if not 0 < level < 1:
        raise RValueError("confidence intervals must be between 0 and 1")
    curves.conf_int, curves.conf_type = level, scale
    if scale != "none":
        survival, z = curves.surv.values, normal_quantile(1 - (1 - level) / 2)
        undefined = (survival == 0) & ((log_error != 0) | (scale == "arcsin")) & (scale != "plain")
        limits = confidence_limits(survival, log_error, z, scale)
        curves.lower, curves.upper = (estimate_column(np.where(undefined, NA, x)) for x in limits)
    return curves


def _chosen(subscript: Any, extent: int, labels: Any) -> np.ndarray:
    found = existing(subscript, extent, labels)
    if (found < 0).any() or not len(found):
        raise RIndexError("subscript out of bounds")
    return found


def chosen_strata(x: SurvivalCurves, chosen: np.ndarray) -> Any:
    """The curves of some strata, by position from 0."""
    stretches = x.stretches()
    rows = np.concatenate([np.arange(stretches[i].start, stretches[i].stop) for i in chosen])
    columns = {name: value.take(rows) for name, value in x.columns().items()}
    strata = x.strata.take(chosen) if len(chosen) > 1 and x.strata is not None else None
    subjects = None if x.n_id is None else x.n_id.take(chosen)
    columns["counts"] = None if x.counts is None else x.counts.take(rows)
    return replace(x, **columns, n=x.n.take(chosen), n_id=subjects, strata=strata)


@extract.register(SurvivalCurves)
def _extract(x: SurvivalCurves, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    """R's `x[i]` takes curves: by stratum, then by subject."""
    stratified, several = x.strata is not None, isinstance(x.surv, Array)
    if len(subscripts) != max(stratified + several, 1):
        raise RIndexError("incorrect number of dimensions")
    x = replace(x, omitted=None)
    if stratified or not several:
        labels = x.strata.labels if stratified else None
        x = chosen_strata(x, _chosen(subscripts[0], len(x.n), labels))
    if several:
        at = _chosen(subscripts[-1], x.surv.values.shape[1], x.surv.dimnames[1]) + 1
        x = replace(x, **{n: extract(v, (ALL, at), drop) for n, v in x.columns(ESTIMATES).items()})
        x.newdata = extract(x.newdata, (at, ALL)) if isinstance(x.newdata, pd.DataFrame) else None
    return x


@r_method(coef, SurvivalCurves)
def _coef(object: SurvivalCurves) -> Any:
    raise RValueError("coef method not applicable for survfit objects")


@r_method(dim, SurvivalCurves)
def _dim(x: SurvivalCurves) -> Vector | None:
    extents = {} if x.strata is None else {"strata": len(x.strata)}
    extents |= {"data": x.surv.values.shape[1]} if isinstance(x.surv, Array) else {}
    return Vector(list(extents.values()), "integer", extents) if extents else None


@generic("survfit", package="survival", quoted=("subset", "weights", "id", "cluster"))
def survfit(formula: Any, *args: Any, **options: Any) -> Any:
    """R's `survfit`: Kaplan-Meier curves from a formula, or the curves that a Cox model predicts.

    >>> aml = data("aml", package="survival")
    >>> survfit("Surv(time, status) ~ x", data=aml)
    Call: survfit(formula = Surv(time, status) ~ x, data = aml)
    <BLANKLINE>
                     n events median 0.95LCL 0.95UCL
    x=Maintained    11      7     31      18      NA
    x=Nonmaintained 12     11     23       8      NA
    """
    raise RValueError("the survfit function requires a formula as its first argument")
