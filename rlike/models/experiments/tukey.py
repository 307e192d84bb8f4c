"""Tukey's honest significant differences, with Kramer's adjustment for unequal groups."""

import itertools
from typing import Any

import numpy as np

from rlike.base.printing.lists import list_lines
from rlike.base.protocol import render
from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.lists import RList, list_attrs, list_names
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RValueError, warn
from rlike.formatting.numbers import format_number
from rlike.models.experiments.aov import Aov
from rlike.models.experiments.means import Cells, Projections, factor_terms, warn_of_covariates
from rlike.models.generics import no_method
from rlike.numerics.rounding import round_decimals
from rlike.settings import settings
from rlike.stats.distributions.sampling import ptukey, qtukey
from rlike.syntax.deparse import deparse

MAX_GROUPS = 1000


class TukeyComparisons(RList):
    """A matrix of comparisons for each term."""

    __slots__ = ()
    r_class = ("TukeyHSD", "multicomp")


def _comparisons(fit: Aov, cells: Cells, ordered: bool, level: float) -> Array:
    levels = [cells.values.names_along(axis) or [] for axis in range(cells.values.values.ndim)]
    names = [":".join(reversed(parts)) for parts in itertools.product(*levels[::-1])]
    means, counts = cells.values.flat, cells.counts.flat
    if len(means) > MAX_GROUPS:
        raise LimitError(f"TukeyHSD() compares at most {MAX_GROUPS:,} groups")
    order = np.argsort(means, kind="stable") if ordered else np.arange(len(means))
    first, second = (order[side] for side in np.triu_indices(len(means), 1))
    difference = means[second] - means[first]
    error = np.sqrt(fit.unweighted_variance / 2 * (1 / counts[first] + 1 / counts[second]))
    width = qtukey(level, len(means), fit.df_residual) * error
    p = ptukey(Vector(np.abs(difference) / error), len(means), fit.df_residual, lower_tail=False)
    values = np.column_stack([difference, difference - width, difference + width, p.values])
    values[np.isnan(difference)] = NA
    rows = [f"{names[j]}-{names[i]}" for i, j in zip(first, second)]
    return Array(values, None, (rows, ("diff", "lwr", "upr", "p adj")))


@r_function("TukeyHSD")
def TukeyHSD(x: Any, which: Any = None, ordered: bool = False, conf_level: float = 0.95) -> Any:
    """R's `TukeyHSD`: intervals for every pair of a factor's levels.

    >>> TukeyHSD(aov("weight ~ group", data=data("PlantGrowth"))).group.r[:, "diff"]
    trt1-ctrl trt2-ctrl trt2-trt1
       -0.371     0.494     0.865
    """
    if not isinstance(x, Aov):
        raise no_method("TukeyHSD", x)
    warn_of_covariates(x)
    by_label = {x.terms.labels[number]: number for number in factor_terms(x)}
    if not by_label:
        raise RValueError("no factors in the fitted model")
    asked = list(by_label) if which is None else as_texts(which)
    labels = [label for label in asked if label in by_label]
    if not labels:
        raise RValueError("'which' specified no factors")
    if len(labels) < len(asked):
        warn("'which' specified some non-factors which will be dropped")
    level, projections = as_number(conf_level, "conf.level"), Projections(x)
    means = (projections.cells(by_label[label], means=True) for label in labels)
    tables = [_comparisons(x, cells, ordered, level) for cells in means]
    attrs = {"orig.call": x.call, "conf.level": level, "ordered": ordered}
    return TukeyComparisons(tables, labels, attrs)


def _with_rounded_p(table: Array, decimals: int) -> Array:
    values = table.values.copy()
    values[:, -1] = round_decimals(values[:, -1], decimals)
    return table.with_values(values)


@render.register(TukeyComparisons)
def _lines(x: TukeyComparisons, digits: int | None = None) -> list[str]:
    call, level, ordered = list_attrs(x).values()
    decimals = settings.digits if digits is None else digits
    tables = [_with_rounded_p(table, decimals) for table in x]
    return [
        "  Tukey multiple comparisons of means",
        f"    {format_number(100 * level)}% family-wise confidence level",
        *(["    factor levels have been ordered"] if ordered else []),
        *("", f"Fit: {deparse(call)}", ""),
        *list_lines(RList(tables, list_names(x)), digits),
    ]
