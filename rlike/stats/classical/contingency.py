"""Chi-squared tests of counts: `chisq.test` and `mcnemar.test`."""

import math
import sys
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import column_names, has_automatic_row_names, row_labels
from rlike.base.registry import as_r, r_function
from rlike.base.statistics.tables import cross_tabulate
from rlike.base.values.array import Array, Table
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, as_doubles, as_number, as_vector
from rlike.base.values.factor import to_factor
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.formatting.numbers import number_as_text
from rlike.numerics.random import sampling
from rlike.numerics.random.stream import stream
from rlike.numerics.random.tables import random_table
from rlike.numerics.summation import sum_of
from rlike.numerics.tails import chisq_tail
from rlike.stats.classical.inference import with_correction
from rlike.stats.classical.samples import data_names, group_factor, numbers
from rlike.stats.htest import HTest, labelled

SMALL_COUNTS = "Chi-squared approximation may be incorrect"
_LONGEST_TITLE = 30
_DRAWS_AT_ONCE = 1 << 20


def as_counts(x: Any) -> Atomic:
    """A vector, a matrix or a table. A frame becomes a matrix."""
    x = as_r(x)
    if not isinstance(x, pd.DataFrame):
        return as_atomic(x)
    rows = None if has_automatic_row_names(x) else row_labels(x)
    return Array(numbers(x, "x").reshape(x.shape, order="F"), "double", (rows, column_names(x)))


def is_matrix(x: Atomic) -> bool:
    """Whether counts have exactly two dimensions."""
    return x.values.ndim == 2


def check_counts(x: Atomic) -> np.ndarray:
    """The counts as doubles."""
    counts = None if x.type == "character" or "factor" in x.r_class else as_doubles(x)
    if counts is None or not (np.isfinite(counts) & (counts >= 0)).all():
        raise RValueError("all entries of 'x' must be nonnegative and finite")
    return counts


def crossed(x: Any, y: Any, drop_unused: bool) -> tuple[Table, str]:
    """The table of the complete pairs in two vectors, and its name."""
    if y is None:
        raise RValueError("if 'x' is not a matrix, 'y' must be given")
    x, y = as_vector(x), as_vector(y)
    if len(x) != len(y):
        raise RValueError("'x' and 'y' must have the same length")
    complete = np.flatnonzero(~(x.missing() | y.missing()))
    factors = [(group_factor if drop_unused else to_factor)(v.take(complete)) for v in (x, y)]
    names = data_names("x", "y")
    titles = [name if len(name) <= _LONGEST_TITLE else "" for name in names]
    levels = [factor.levels for factor in factors]
    return Table(cross_tabulate(factors), "integer", levels, titles), " and ".join(names)


def check_two_levels(table: Table) -> None:
    """R's error for a variable that does not vary."""
    if min(table.shape) < 2:
        raise RValueError("'x' and 'y' must have at least 2 levels")


@r_function("chisq.test")
def chisq_test(
    x: Any,
    y: Any = None,
    correct: bool = True,
    p: Any = ...,
    rescale_p: bool = False,
    simulate_p_value: bool = False,
    B: Any = 2000,
) -> HTest:
    """R's `chisq.test`: of independence in a table or two factors, or of fit to probabilities.

    >>> chisq_test(c(14, 22, 24)).statistic
    X-squared
          2.8
    """
    x = as_counts(x)
    if is_matrix(x) and 1 in x.shape:
        x = as_vector(x)
    if is_matrix(x) or y is None:
        name = data_names("x")[0]
    else:
        x, name = crossed(x, y, drop_unused=True)
        check_two_levels(x)
    counts = check_counts(x)
    if not counts.any():
        raise RValueError("at least one entry of 'x' must be positive")
    if is_matrix(x) and (p is not ... or (y is not None and name == data_names("x")[0])):
        raise RTypeError("a test of a two-way table takes neither 'p' nor 'y'")
    fit = _Independence(x, counts) if is_matrix(x) else _GivenChances(x, counts, p, rescale_p)
    gaps, method = np.abs(counts - fit.expected), fit.method
    if correct and counts.shape == (2, 2) and not simulate_p_value:
        yates = np.minimum(gaps.min(), 0.5)
        if yates > 0:
            gaps, method = gaps - yates, f"{method} with Yates' continuity correction"
    statistic = sum_of((gaps**2 / fit.expected).ravel(order="F"))
    df: float
    if simulate_p_value and fit.can_simulate():
        df, p_value = NA, _simulated_p(fit, statistic, replicates := as_number(B, "B"))
        method += f" with simulated p-value\n\t (based on {number_as_text(replicates)} replicates)"
    else:
        df, p_value = fit.df, float(chisq_tail(statistic, fit.df))
        if (fit.expected < 5).any():
            warn(SMALL_COUNTS)
    return HTest(
        statistic=labelled({"X-squared": statistic}),
        parameter=labelled({"df": df}, "logical" if df is NA else fit.df_type),
        p_value=p_value,
        method=method,
        data_name=name,
        observed=x,
        expected=fit.labelled_expected,
        residuals=x.with_values((counts - fit.expected) / np.sqrt(fit.expected), "double"),
        stdres=x.with_values((counts - fit.expected) / np.sqrt(fit.variances), "double"),
    )


class _Independence:
    method, df_type = "Pearson's Chi-squared test", "integer"

    def __init__(self, x: Any, counts: np.ndarray) -> None:
        self.rows, self.columns, n = counts.sum(axis=1), counts.sum(axis=0), counts.sum()
        self.expected = np.outer(self.rows, self.columns) / n
        self.variances = self.expected * np.outer(n - self.rows, n - self.columns) / n**2
        self.labelled_expected = Array(self.expected, "double", x.dimnames, x.axis_names)
        self.df = (len(self.rows) - 1) * (len(self.columns) - 1)

    def can_simulate(self) -> bool:
        if not self.expected.all():
            warn("cannot compute simulated p-value with zero marginals")
        return bool(self.expected.all())

    def simulate(self, replicates: int) -> np.ndarray:
        if (self.rows % 1).any() or (self.columns % 1).any():
            raise RValueError("a simulated p-value needs whole counts")
        margins = self.rows.astype(int).tolist(), self.columns.astype(int).tolist()
        return np.array([random_table(*margins) for _ in range(replicates)])


class _GivenChances:
    method, df_type = "Chi-squared test for given probabilities", "double"

    def __init__(self, x: Atomic, counts: np.ndarray, p: Any, rescale: bool) -> None:
        if counts.ndim > 2:
            raise RValueError("invalid 'x'")
        if len(counts) == 1:
            raise RValueError("'x' must at least have 2 elements")
        chances = np.full(len(counts), 1 / len(counts)) if p is ... else numbers(p, "p")
        if len(chances) != len(counts):
            raise RValueError("'x' and 'p' must have the same number of elements")
        if not (chances >= 0).all():
            raise RValueError("probabilities must be non-negative.")
        if abs(sum_of(chances) - 1) > math.sqrt(sys.float_info.epsilon):
            if not rescale:
                raise RValueError("probabilities must sum to 1.")
            chances = chances / sum_of(chances)
        self.chances, self.n, self.df = chances, sum_of(counts), len(counts) - 1
        self.expected = self.n * chances
        self.variances = self.expected * (1 - chances)
        self.labelled_expected = Vector(self.expected, "double", as_vector(x).labels)

    def can_simulate(self) -> bool:
        return True

    def simulate(self, replicates: int) -> np.ndarray:
        if self.n % 1:
            raise RValueError("a simulated p-value needs whole counts")
        n, cells = int(self.n), len(self.chances)
        drawn = sampling.weighted(self.chances, replicates * n, replace=True).reshape(-1, n)
        drawn += cells * np.arange(replicates)[:, None]
        return np.bincount(drawn.ravel(), minlength=replicates * cells).reshape(-1, cells)


def _simulated_p(fit: _Independence | _GivenChances, statistic: float, replicates: float) -> float:
    if not (replicates >= 1 and replicates.is_integer()):
        raise RValueError("'B' must be a positive whole number")
    step = max(int(_DRAWS_AT_ONCE / max(fit.expected.sum(), fit.expected.size)), 1)
    as_large = 0
    for done in range(0, int(replicates), step):
        with stream.lock:
            tables = fit.simulate(min(step, int(replicates) - done))
        statistics = ((tables - fit.expected) ** 2 / fit.expected).reshape(len(tables), -1).sum(1)
        as_large += int((statistics >= statistic * (1 - 64 * sys.float_info.epsilon)).sum())
    return float(1 + as_large) / (replicates + 1)


@r_function("mcnemar.test")
def mcnemar_test(x: Any, y: Any = None, correct: bool = True) -> HTest:
    """R's `mcnemar.test` of symmetry, in a square table or two factors.

    >>> mcnemar_test(c(1, 1, 1, 1, 0), c(0, 0, 0, 1, 0), correct=False).statistic
    McNemar's chi-squared
                        3
    """
    table = as_counts(x)
    if is_matrix(table):
        name, problem = data_names("x")[0], "'x' must be square with at least two rows and columns"
    else:
        table, name = crossed(table, y, drop_unused=False)
        problem = "'x' and 'y' must have the same number of levels (minimum 2)"
    if (size := table.shape[0]) < 2 or size != table.shape[1]:
        raise RValueError(problem)
    counts, upper = check_counts(table), np.triu_indices(size, 1)
    gaps = np.abs(counts - counts.T)[upper]
    corrected = bool(correct and size == 2 and gaps.any())
    gaps = gaps - 1 if corrected else gaps
    statistic, df = sum_of(gaps**2 / (counts + counts.T)[upper]), len(gaps)
    return HTest(
        statistic=labelled({"McNemar's chi-squared": statistic}),
        parameter=labelled({"df": df}),
        p_value=float(chisq_tail(statistic, df)),
        method=with_correction("McNemar's Chi-squared test", corrected),
        data_name=name,
    )
