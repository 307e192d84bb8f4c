"""`summary` of a contingency table: the test that its factors are independent."""

import math
from dataclasses import dataclass
from functools import reduce

import numpy as np

from rlike.base.protocol import render
from rlike.base.registry import r_method
from rlike.base.statistics.margins import summed_to
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Table
from rlike.base.values.conversion import as_doubles
from rlike.base.values.lists import Record
from rlike.formatting.numbers import format_number
from rlike.formatting.pvalues import format_p_values
from rlike.numerics.summation import sum_of
from rlike.numerics.tails import chisq_tail
from rlike.settings import settings
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Node

_LEAST_EXPECTED_COUNT = 5


@dataclass(eq=False, repr=False)
class TableSummary(Record):
    """A one-way table has no test."""

    n_vars: int
    n_cases: float
    call: Node | None
    statistic: float | None = None
    parameter: float | None = None
    approx_ok: bool | None = None
    p_value: float | None = None
    r_class = ("summary.table",)
    r_fields = ("n.vars", "n.cases", "statistic", "parameter", "approx.ok", "p.value", "call")


@r_method(summary, Table)
def _table_summary(object: Table) -> TableSummary:
    counts = as_doubles(object, "object")
    cases = sum_of(counts.ravel(order="F"))
    result = TableSummary(counts.ndim, cases, getattr(object, "call", None))
    if counts.ndim > 1:
        shares = [summed_to(object, [axis]).values / cases for axis in range(counts.ndim)]
        expected = reduce(np.multiply.outer, shares) * cases
        result.statistic = sum_of(((counts - expected) ** 2 / expected).ravel(order="F"))
        result.parameter = math.prod(counts.shape) - 1 - sum(n - 1 for n in counts.shape)
        result.approx_ok = bool((expected >= _LEAST_EXPECTED_COUNT).all())
        result.p_value = float(chisq_tail(result.statistic, result.parameter))
    return result


@render.register(TableSummary)
def _summary_lines(x: TableSummary, digits: int | None = None) -> list[str]:
    digits = digits or max(1, settings.digits - 3)
    lines = [] if x.call is None else ("Call: " + "\n".join(deparse_lines(x.call))).split("\n")
    lines += [f"Number of cases in table: {format_number(x.n_cases)} "]
    lines += [f"Number of factors: {x.n_vars} "]
    if x.statistic is None or x.p_value is None:
        return lines
    statistic = x.statistic
    if 0 < statistic < math.inf:
        statistic = round(statistic, max(0, math.floor(digits + 0.5 - math.log10(statistic))))
    p_value = format_p_values([x.p_value], digits, eps=0)[0]
    lines += ["Test for independence of all factors:"]
    lines += [f"\tChisq = {format_number(statistic)}, df = {x.parameter}, p-value = {p_value}"]
    return lines if x.approx_ok else [*lines, "\tChi-squared approximation may be incorrect"]
