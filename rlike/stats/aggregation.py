"""R's `aggregate`."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import missing_rows, take_rows
from rlike.base.frames.construction import Columns, as_data_frame
from rlike.base.frames.frame import (
    as_frame,
    column_names,
    frame_columns,
    new_frame,
)
from rlike.base.frames.keys import Ranks, combined_ranks, first_rows, rows_by_rank
from rlike.base.functions.apply.calling import as_function, call_with
from rlike.base.functions.combine import combine, list_of
from rlike.base.registry import as_r, dots, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_vector
from rlike.base.values.factor import to_factor
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.series import TimeMatrix, TimeSeries
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.formulas.formula import Formula, is_formula, tilde, to_formula
from rlike.formulas.model_call import frame_of
from rlike.syntax.tree import Name, call, walk


@r_function("aggregate", formulas=("x", "by"), quoted=("subset",))
def aggregate(
    x: Any,
    by: Any = ...,
    FUN: Any = ...,
    *args: Any,
    data: Any = None,
    subset: Any = None,
    na_action: Any = "na.omit",
    simplify: bool = True,
    **kwargs: Any,
) -> Any:
    """R's `aggregate`: a function of each column within groups, given by a formula or a list.

    >>> aggregate("len ~ supp", data=data("ToothGrowth"), FUN=mean)
      supp      len
    1   OJ 20.66333
    2   VC 16.96333
    """
    if is_formula(x) and data is not None and by is not ...:
        by, FUN, args = ..., by, args if FUN is ... else (FUN, *args)  # `data` was given by name
    if FUN is ...:
        raise RTypeError('argument "FUN" is missing, with no default')
    if "drop" in kwargs or isinstance(x, TimeSeries | TimeMatrix):
        raise UnsupportedError("aggregate() supports neither 'drop' nor time series")
    if is_formula(x) or is_formula(by):
        formula, data = (x, data if by is ... else by) if is_formula(x) else (by, x)
        values, keys = _from_formula(to_formula(formula), data, subset, na_action)
    elif data is None and subset is None and na_action == "na.omit":
        values, keys = _from_values(x, by)
    else:
        raise RTypeError("'data', 'subset' and 'na.action' go with a formula")
    function, extra = as_function(FUN), dots(args, kwargs)

    def with_extra(part: Any) -> Any:
        return call_with(function, [("", part), *extra])

    return _aggregated(values, keys, with_extra if extra else function, simplify)


def _from_values(x: Any, by: Any) -> tuple[Columns, Columns]:
    x, by = as_r(x), as_r(by)
    if not isinstance(by, RList | pd.DataFrame):
        raise RTypeError("'by' must be a list")
    is_table = isinstance(x, pd.DataFrame | RList) or np.ndim(x) == 2
    values = frame_columns(as_data_frame(x)) if is_table else [("x", as_vector(x))]
    pairs = enumerate(list_pairs(list_of(by)), 1)
    return values, [(name or f"Group.{i}", as_vector(key)) for i, (name, key) in pairs]


def _from_formula(
    formula: Formula, data: Any, subset: Any, na_action: Any
) -> tuple[Columns, Columns]:
    if formula.response is None:
        raise RValueError("argument 'x' must have both left and right hand sides")
    if formula.response == Name("."):
        used = {node.id for node in walk(formula.right) if isinstance(node, Name)}
        rest = [Name(name) for name in column_names(as_frame(data)) if name not in used]
        formula = Formula(tilde(call("cbind", *rest), formula.right), formula.scope)
    (name, response), *keys = frame_columns(frame_of(formula, data, subset, na_action).to_frame())
    values = frame_columns(as_data_frame(response)) if response.ndim == 2 else [(name, response)]
    return values, keys


def _aggregated(
    values: Columns, keys: Columns, function: Callable[[Any], Any], simplify: bool
) -> Any:
    height = len(values[0][1]) if values else 0
    if not height:
        raise RValueError("no rows to aggregate")
    if any(len(key) != height for _, key in keys):
        raise RValueError("arguments must have same length")
    known = np.flatnonzero(
        ~np.any([np.zeros(height), *(missing_rows(key) for _, key in keys)], axis=0)
    )
    factors = [to_factor(key) for _, key in reversed(keys)]  # the first key changes fastest
    groups = combined_ranks([Ranks(f.codes[known], len(f.levels)) for f in factors], len(known))
    members = [known[rows] for rows in rows_by_rank(groups)]
    columns = [(name, take_rows(key, known[first_rows(groups)])) for name, key in keys]
    for name, column in values:
        results = [as_r(function(take_rows(column, rows))) for rows in members]
        columns.append((name, _simplified(results) if simplify else RList(results)))
    return new_frame(columns)


def _simplified(results: list[Any]) -> Any:
    """Single values make a vector, and vectors of one length a matrix with a row for each."""
    sizes = {x.values.size if isinstance(x, Atomic) else 0 for x in results}
    if len(sizes) != 1 or 0 in sizes:
        return RList(results)
    joined = combine([("", x) for x in results], use_names=False)
    if sizes == {1}:
        return joined
    names = as_vector(results[0]).labels
    return Array(joined.values.reshape(len(results), -1), joined.type, (None, names))
