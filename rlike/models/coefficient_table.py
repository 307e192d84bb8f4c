"""The one printer of tables of estimates and tests: R's `printCoefmat`."""

import math
import sys
import textwrap
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.printing.arrays import array_lines
from rlike.base.printing.console import write_lines
from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles
from rlike.base.values.vector import Vector
from rlike.formatting.numbers import format_number, format_numbers, is_na_double
from rlike.formatting.pvalues import format_p_values
from rlike.formatting.width import single_quoted
from rlike.numerics.rounding import round_decimals, zap_small
from rlike.numerics.tails import normal_tail, t_tail
from rlike.settings import settings

_STARS = ((0.001, "***"), (0.01, "**"), (0.05, "*"), (0.1, "."), (1, " "))


def model_digits(digits: int | None, fewer: int = 3) -> int:
    """The digits that a model prints with: by default, somewhat fewer than the option."""
    return max(3, settings.digits - fewer) if digits is None else digits


def estimate_table(estimates: Vector, errors: np.ndarray, df: float | None) -> Array:
    """Estimates, standard errors and two-sided tests: t with `df`, and z without."""
    statistic = estimates.values / errors
    tail = normal_tail(np.abs(statistic)) if df is None else t_tail(np.abs(statistic), df)
    letter = "z" if df is None else "t"
    headers = ("Estimate", "Std. Error", f"{letter} value", f"Pr(>|{letter}|)")
    values = np.array([estimates.values, errors, statistic, 2 * tail]).T
    return Array(values, None, (estimates.labels, headers))


def coefficient_lines(
    table: Array,
    digits: int | None = None,
    signif_stars: bool | None = None,
    *,
    signif_legend: bool = True,
    dig_tst: int | None = None,
    estimates: Sequence[int] | None = None,
    statistics: Sequence[int] | None = None,
    zapped: Collection[int] = (),
    has_p: bool | None = None,
    p_values: bool = True,
    eps: float = sys.float_info.epsilon,
    na: str = "NA",
) -> list[str]:
    """Lay out a table whose columns, counted from 0, play these parts.

    `estimates` (with their standard errors) share one layout, as do the test `statistics`;
    `zapped` columns lose what is noise beside their largest value. A last column of p-values
    gets stars, unless `p_values` is off. By default the statistic is the last column before it.
    """
    digits = model_digits(digits, 2)
    test_digits = max(1, min(5, digits - 1)) if dig_tst is None else dig_tst
    values = np.array(table.values, float)
    headers = table.names_along(1)
    if has_p is None:
        has_p = values.shape[1] >= 4 and bool(headers and headers[-1].startswith(("Pr(", "p-v")))
    last = values.shape[1] - has_p
    statistics = [last - 1] if statistics is None else list(statistics)
    estimates = list(range(last - len(statistics)) if estimates is None else estimates)
    for j in zapped:
        values[:, j] = zap_small(values[:, j], digits)
    cells = np.empty(values.shape, object)
    _fill(cells, estimates, _rounded_together(values[:, estimates], digits), digits)
    _fill(cells, statistics, round_decimals(values[:, statistics], test_digits), digits)
    shows_p = has_p and p_values
    for j in set(range(values.shape[1] - shows_p)).difference(estimates, statistics):
        _fill(cells, [j], values[:, [j]], digits)
    _restore_small(cells, values, [j for j in range(last) if j not in statistics], digits)
    absent = np.isnan(values)
    cells[absent] = [na if is_na_double(x) else "NaN" for x in values[absent].tolist()]
    legend = []
    if shows_p:
        p, known = values[:, -1], ~absent[:, -1]
        cells[known, -1] = format_p_values(p[known].tolist(), test_digits, eps)
        stars = settings.show_signif_stars if signif_stars is None else signif_stars
        if stars and (p < 0.1).any():
            cells = np.column_stack([cells, significance_stars(p)])
            headers = headers and [*headers, ""]
            legend = legend_lines() if signif_legend else []
    texts = Array(cells, "character", (table.dimnames[0], headers))
    return array_lines(texts, quote=False, right=True) + legend


def _fill(cells: np.ndarray, columns: list[int], values: np.ndarray, digits: int) -> None:
    texts = format_numbers(values.ravel().tolist(), digits)
    cells[:, columns] = np.array(texts, object).reshape(values.shape)


def _rounded_together(values: np.ndarray, digits: int) -> np.ndarray:
    """To the decimals that show `digits` digits of the smallest."""
    smallest = min((x for x in np.abs(values).ravel().tolist() if 0 < x < math.inf), default=1)
    return round_decimals(values, max(1, digits - 1 - math.floor(math.log10(smallest))))


def _restore_small(cells: np.ndarray, values: np.ndarray, columns: list[int], digits: int) -> None:
    """A number that is not zero must not look it."""
    lost = [
        (i, j)
        for j in columns
        for i, (text, x) in enumerate(zip(cells[:, j], values[:, j].tolist()))
        if x != 0 and not text.strip(" -0.")
    ]
    for place, text in zip(lost, format_numbers([values[at] for at in lost], max(1, digits - 1))):
        cells[place] = text


def significance_stars(p_values: np.ndarray) -> list[str]:
    """Each p-value's stars, left-justified to a common width."""
    marks = [next((mark for bound, mark in _STARS if p <= bound), "") for p in p_values.tolist()]
    width = max(map(len, marks), default=0)
    return [mark.ljust(width) for mark in marks]


def legend_lines() -> list[str]:
    """The key to the stars."""
    key = " ".join(
        ["0", *(f"{single_quoted(mark)} {format_number(bound)}" for bound, mark in _STARS)]
    )
    if len(key) + len("Signif. codes:  ") <= settings.width + 4:
        return ["---", f"Signif. codes:  {key}"]
    fits = len(key) <= settings.width
    wrapped = [key] if fits else ["  " + line for line in textwrap.wrap(key, settings.width - 5)]
    return ["---", "Signif. codes:  ", *wrapped]


@r_function("printCoefmat", invisible=True)
def printCoefmat(
    x: Any,
    digits: int | None = None,
    signif_stars: bool | None = None,
    signif_legend: bool = True,
    dig_tst: int | None = None,
    cs_ind: Any = ...,
    tst_ind: Any = ...,
    zap_ind: Any = None,
    P_values: bool | None = None,
    has_Pvalue: bool | None = None,
    eps_Pvalue: float = sys.float_info.epsilon,
    na_print: str = "NA",
) -> Any:
    """R's `printCoefmat`. Returns `x`.

    >>> _ = printCoefmat(coef(summary(lm("dist ~ 1", data=data("cars")))), signif_stars=False)
                Estimate Std. Error t value  Pr(>|t|)
    (Intercept)  42.9800     3.6443  11.794 6.384e-16
    """

    def columns(given: Any) -> Any:
        return None if given is ... else (as_doubles(given).astype(int) - 1).tolist()

    lines = coefficient_lines(
        as_matrix(x),
        digits,
        signif_stars,
        signif_legend=signif_legend,
        dig_tst=dig_tst,
        estimates=columns(cs_ind),
        statistics=columns(tst_ind),
        zapped=columns(zap_ind),
        has_p=True if P_values and has_Pvalue is None else has_Pvalue,
        p_values=P_values is not False,
        eps=eps_Pvalue,
        na=na_print,
    )
    write_lines(lines)
    return x


def correlation_table(texts: np.ndarray, names: Sequence[str | None]) -> list[str]:
    """The coefficients' correlations, from a square of texts that is filled below its diagonal."""
    lower = Array(texts[1:, :-1], "character", (names[1:], names[:-1]))
    return ["", "Correlation of Coefficients:", *array_lines(lower, quote=False)]
