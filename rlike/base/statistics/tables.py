"""Contingency tables: counting, and R's `table` and `as.table`."""

import math
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.combine import list_of
from rlike.base.language.calls import dots_nodes
from rlike.base.registry import as_r, dots, match_arg, r_function
from rlike.base.values.array import Array, Table
from rlike.base.values.conversion import as_atomic, as_texts, as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.scalars import MAX_INTEGER, has_payload
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RValueError
from rlike.syntax.deparse import label
from rlike.syntax.tree import Name


def cross_tabulate(factors: Sequence[Factor], weights: np.ndarray | None = None) -> np.ndarray:
    """The count, or the summed weight, of each combination of levels. Rows with NA are left out."""
    shape = [len(factor.levels) for factor in factors]
    if math.prod(shape) > MAX_INTEGER:
        raise LimitError("attempt to make a table with >= 2^31 elements")
    cells, known = np.zeros(len(factors[0]), np.int64), np.ones(len(factors[0]), bool)
    for factor, extent in zip(factors, shape):
        codes = factor.codes
        cells = cells * extent + codes
        known &= codes >= 0
    if not known.all():
        cells, weights = cells[known], None if weights is None else weights[known]
    return np.bincount(cells, weights, math.prod(shape)).reshape(shape)


def _na_precedes_nan(x: Vector, levels: list[Any]) -> bool:
    """NA and NaN both sort last, in the order in which they first occur."""
    if x.type != "double" or "NaN" not in levels:
        return False
    return bool(has_payload(x.values[x.missing()][:1]).all())


def classifier(x: Any, excluded: list[Any], use_na: str) -> Factor:
    """A variable as a factor without the excluded levels, and with a level for NA if asked."""
    x = as_vector(x)
    factor = to_factor(x)
    if use_na == "no" and x.type == "double" and not excluded:
        excluded = ["NaN"]
    dropped = set(excluded)
    levels = [level for level in factor.levels if level not in dropped]
    adds_na = use_na == "always" or (use_na == "ifany" and factor.missing().any())
    if adds_na and None not in levels and (None not in dropped or use_na == "always"):
        levels.insert(len(levels) - _na_precedes_nan(x, levels), None)
    if tuple(levels) == factor.levels and not (adds_na and None in levels):
        return factor
    position = {level: i for i, level in enumerate(levels)}
    renumbered = np.array([position.get(level, -1) for level in (*factor.levels, None)])
    return Factor.from_codes(renumbered[factor.codes], levels)


def _variables(pairs: list[tuple[str, Any]], deparse_level: int) -> list[tuple[str, Any]]:
    """Each variable with its title: its argument's name, or else the variable's own."""
    if len(pairs) == 1 and isinstance(only := as_r(pairs[0][1]), RList | pd.DataFrame):
        listed = list_pairs(list_of(only))
        source = dots_nodes()[0]
        title = pairs[0][0] or (source.id if isinstance(source, Name) else "")
        return [(name or f"{title}.{i}", x) for i, (name, x) in enumerate(listed, 1)]
    if not deparse_level or all(name for name, _ in pairs):
        return pairs
    return [
        (name or (label(node) if deparse_level > 1 or isinstance(node, Name) else ""), x)
        for (name, x), node in zip(pairs, dots_nodes())
    ]


@r_function("table")
def table(
    *values: Any,
    exclude: Any = ...,
    useNA: str | None = None,
    dnn: Any = ...,
    deparse_level: int = 1,
    **named: Any,
) -> Table:
    """R's `table`: how often each combination of values occurs.

    >>> table(size=c("s", "l", "s"))
    size
    l s
    1 2
    """
    variables = _variables(dots(values, named), deparse_level if dnn is ... else 0)
    if not variables:
        raise RValueError("nothing to tabulate")
    excluded = [] if exclude is ... else as_texts(exclude)
    if useNA is None:
        useNA = "no" if exclude is ... or None in excluded else "ifany"
    useNA = match_arg(useNA, ("no", "ifany", "always"), "useNA")
    factors = [classifier(x, excluded, useNA) for _, x in variables]
    if len(set(map(len, factors))) > 1:
        raise RValueError("all arguments must have the same length")
    titles = [title for title, _ in variables] if dnn is ... else as_texts(dnn) or None
    if titles is not None and len(titles) != len(factors):
        raise RValueError("'dnn' must have one name for each variable")
    return Table(cross_tabulate(factors), "integer", [f.levels for f in factors], titles)


def _lettered(count: int) -> list[str]:
    return [ascii_uppercase[i % 26] + str(i // 26 or "") for i in range(count)]


@r_function("as.table")
def as_table(x: Any) -> Table:
    """R's `as.table`. An axis without names gets letters.

    >>> as_table(c(3, 4))
    A B
    3 4
    """
    x = as_atomic(x)
    array = x if isinstance(x, Array) else Array(x.values, x.type, [as_vector(x).labels])
    dimnames = [
        _lettered(extent) if labels is None else labels
        for labels, extent in zip(array.dimnames, array.values.shape)
    ]
    return Table(array.values, array.type, dimnames, array.axis_names)


@r_function("is.table")
def is_table(x: Any) -> bool:
    """R's `is.table`.

    >>> is_table(table(c(1, 1)))
    True
    """
    return isinstance(x, Table)
