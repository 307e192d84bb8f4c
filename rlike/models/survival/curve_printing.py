"""The printed forms of survival curves and of their summary."""

from typing import Any

import numpy as np

from rlike.base.printing.arrays import array_lines
from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import render
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.formatting.numbers import format_number, number_as_text
from rlike.formulas.omission import omission_note
from rlike.models.coefficient_table import model_digits
from rlike.models.survival.curve_statistics import curve_table, mean_limits
from rlike.models.survival.curve_summary import CurveSummary
from rlike.models.survival.curves import SurvivalCurves
from rlike.models.survival.wording import inline_call


def _without_repeated_sizes(table: Array) -> Array:
    """Of the three measures of a curve's size, only those that differ are shown."""
    columns = dict(zip(table.names_along(1) or (), table.values.T))
    records, most, first, *rest = columns.items()
    if most[0] == "n.id" or (most[1] == first[1]).all():
        sizes = [("n", most[1])] if (records[1] == most[1]).all() else [records, ("n", most[1])]
    else:
        sizes = [records, most, first]
    names, values = zip(*sizes, *rest)
    headers = ["rmean*" if name == "rmean" else name for name in names]
    return Array(np.transpose(values), "double", (table.dimnames[0], headers))


@render.register(SurvivalCurves)
@np.errstate(all="ignore")
def _curve_lines(
    x: SurvivalCurves,
    scale: float = 1,
    digits: int | None = None,
    print_rmean: bool = False,
    rmean: Any = None,
) -> list[str]:
    digits, scale = model_digits(digits, 4), as_number(scale, "scale")
    omission = omission_note(x.omitted)
    limits = mean_limits(x, ("common" if print_rmean else "none") if rmean is None else rmean)
    lines = [*inline_call("Call: ", x.call), "", *([f"   {omission} "] if omission else [])]
    lines += array_lines(_without_repeated_sizes(curve_table(x, limits, scale)), digits)
    if limits is None:
        return lines
    if isinstance(rmean, str) and rmean.startswith("i"):
        return [*lines, "   * restricted mean with variable upper limit"]
    return [
        *lines,
        f"    * restricted mean with upper limit =  {format_number(limits[0] / scale, digits)} ",
    ]


def _summary_columns(x: CurveSummary) -> dict[str, np.ndarray]:
    columns = {"time": x.time.values, "n.risk": x.n_risk.values, "n.event": x.n_event.values}
    if isinstance(x.surv, Array):
        return columns | {f"survival{j}": values for j, values in enumerate(x.surv.values.T, 1)}
    level = number_as_text(100 * (x.conf_int or 0))
    headers = ("survival", "std.err", f"lower {level}% CI", f"upper {level}% CI")
    estimates = zip(headers, (x.surv, x.std_err, x.lower, x.upper))
    return columns | {header: value.values for header, value in estimates if value is not None}


@render.register(CurveSummary)
def _summary_lines(x: CurveSummary, digits: int | None = None) -> list[str]:
    digits, omission = model_digits(digits, 4), omission_note(x.omitted)
    columns = _summary_columns(x)
    lines = [*inline_call("Call: ", x.call), "", *([f"{omission} "] if omission else [])]
    values = np.transpose(list(columns.values()))
    if not len(values):
        columns, values = dict(list(columns.items())[:4]), values[:, :4]
    table = Array(values, "double", ([""] * len(values), columns))
    if x.strata is None:
        return lines + array_lines(table, digits)
    ends = np.searchsorted(x.strata.codes, np.arange(len(x.strata.levels) + 1))
    for level, start, end in zip(x.strata.levels, ends, ends[1:]):
        part = table.take(np.arange(start, end))
        body = vector_lines(part[0], digits) if len(part) == 1 else array_lines(part, digits)
        lines += [f"                {level} ", *body, ""]
    return lines
