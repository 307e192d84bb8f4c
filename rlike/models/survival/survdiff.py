"""Tests of whether survival curves differ."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.language.calls import current_call
from rlike.base.printing.arrays import array_lines
from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import render
from rlike.base.registry import r_function
from rlike.base.values.array import Array, Table
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import Integer
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.model_call import frame_of
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.omission import Omission, omission_note
from rlike.models.coefficient_table import model_digits
from rlike.models.model import call_lines
from rlike.models.survival.frames import RowsOmitted, follow_up, groups_of, strata_of
from rlike.models.survival.wording import p_text, rounded, warn_of_random_data
from rlike.numerics.information import quadratic_form
from rlike.numerics.rounding import round_significant
from rlike.numerics.survival.log_rank import log_rank
from rlike.numerics.survival.risk_sets import RiskSets
from rlike.numerics.tails import chisq_tail
from rlike.syntax.tree import Call


@dataclass(eq=False, repr=False)
class CurveComparison(RowsOmitted):
    """The result of `survdiff`. With strata, `obs` and `exp` have a column for each."""

    n: Any
    obs: Any
    exp: Any
    var: Any
    chisq: float
    df: int
    strata: Table | None
    omitted: Omission | None
    call: Call
    r_class = ("survdiff",)
    r_fields = ("n", "obs", "exp", "var", "chisq", "pvalue", "strata", "na.action", "call")

    @property
    def pvalue(self) -> float:
        return float(chisq_tail(self.chisq, self.df)) if self.df else 1.0


class OneSampleComparison(CurveComparison):
    """Here the fields are single numbers."""


def _against_expected(
    frame: ModelFrame, chances: np.ndarray, dead: np.ndarray, rho: float
) -> OneSampleComparison:
    if not ((chances >= 0) & (chances <= 1)).all():
        raise RValueError("The offset must be a survival probability")
    observed, expected = float(dead.sum()), -math.fsum(np.log(chances))
    shortfall, variance = expected - observed, expected
    if rho:
        shortfall = float(np.sum(1 / rho - (1 / rho + dead) * chances**rho))
        variance = float(np.sum(1 - chances ** (2 * rho)) / (2 * rho))
    chisq = float(np.divide(shortfall**2, variance))
    counts = Integer(len(frame)), observed, expected, variance
    return OneSampleComparison(*counts, chisq, 1, None, frame.omitted, current_call())


def _by_stratum(events: np.ndarray) -> Any:
    return Vector(events[:, 0]) if events.shape[1] == 1 else Array(events)


def _sizes(groups: Factor, name: str) -> Table:
    return Table(np.bincount(groups.codes), "integer", [groups.levels], [name])


@r_function("survdiff", package="survival", quoted=("subset",))
def survdiff(
    formula: Any,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
    rho: float = 0,
    timefix: bool = True,
) -> CurveComparison:
    """R's `survdiff`: the log-rank test or, with `rho=1`, Peto and Peto's.

    With `~ offset(p)`, it tests one sample against each row's expected chance of survival.

    >>> show(survdiff("Surv(time, status) ~ sex", data=data("lung", package="survival")).chisq)
    [1] 10.32674
    """
    warn_of_random_data(call := current_call())
    frame = frame_of(formula, data, subset, na_action)
    strata, groups = strata_of(frame), groups_of(frame, frame.terms.calling("strata"))
    rows = follow_up(frame, strata, timefix, "survdiff")
    if rows.start is not None:
        raise RValueError("survdiff not defined for counting process data")
    if frame.offset is not None:
        if frame.terms.terms:
            raise RValueError("Cannot have both an offset and groups")
        return _against_expected(frame, frame.offset, rows.dead, as_number(rho, "rho"))
    if groups is None or len(groups.levels) < 2:
        raise RValueError("No groups to test" if groups is None else "There is only 1 group")
    layers = 1 if strata is None else len(strata.levels)
    observed, expected, variance = log_rank(
        RiskSets(rows), groups.codes, layers, as_number(rho, "rho")
    )
    tested = np.flatnonzero(expected.sum(axis=1) > 0)[1:]
    excess = (observed - expected).sum(axis=1)[tested]
    return CurveComparison(
        _sizes(groups, "groups"),
        _by_stratum(observed),
        _by_stratum(expected),
        Array(variance),
        quadratic_form(variance[np.ix_(tested, tested)], excess, 1e-14),
        len(tested),
        None if strata is None else _sizes(strata, "strata.keep"),
        frame.omitted,
        call,
    )


def _heading(x: CurveComparison) -> list[str]:
    omission = omission_note(x.omitted)
    size = [f"n={as_doubles(x.n).sum():.0f}, {omission}.", ""] if omission else []
    return [*call_lines(x.call), "", *size]


@render.register(OneSampleComparison)
def _one_sample_lines(x: OneSampleComparison, digits: int | None = None) -> list[str]:
    digits = model_digits(digits, 4)
    z = math.copysign(math.sqrt(x.chisq), x.exp - x.obs)
    values = [x.obs, x.exp, z, *round_significant(np.array([x.pvalue]), np.array([digits]))]
    row = Vector(values, "double", ("Observed", "Expected", "Z", "p"))
    return _heading(x) + vector_lines(row, digits)


@render.register(CurveComparison)
@np.errstate(all="ignore")
def _lines(x: CurveComparison, digits: int | None = None) -> list[str]:
    digits = model_digits(digits, 4)
    observed, expected = (each.values.reshape(len(x.n), -1).sum(axis=1) for each in (x.obs, x.exp))
    squares = (observed - expected) ** 2
    columns = [
        x.n.values,
        observed,
        expected,
        squares / expected,
        squares / x.var.values.diagonal(),
    ]
    headers = ("N", "Observed", "Expected", "(O-E)^2/E", "(O-E)^2/V")
    statistic, p = rounded(x.chisq, 1, digits), p_text(x.pvalue, max(1, digits - 4))
    return [
        *_heading(x),
        *array_lines(Array(np.transpose(columns), "double", (x.n.dimnames[0], headers)), digits),
        "",
        f" Chisq= {statistic}  on {x.df} degrees of freedom, p= {p} ",
    ]
