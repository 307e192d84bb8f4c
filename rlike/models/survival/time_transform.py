"""Covariates that change with time: `tt()` terms, computed afresh in every risk set."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.base.language.evaluation import Closure, Quoted, evaluate
from rlike.base.registry import as_r, r_function
from rlike.base.signatures import parameters
from rlike.base.values.conversion import as_atomic
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RTypeError, RValueError, UnsupportedError
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame
from rlike.models.survival.surv import Surv
from rlike.numerics.survival.risk_sets import FollowUp, RiskSets

MAX_ROWS_AT_RISK = 30_000_000


@r_function("tt", package="survival")
def tt(x: Any) -> Any:
    """R's `tt`: in a formula, a covariate that the `tt` function of `coxph` changes over time.

    >>> lung, by_time = data("lung", package="survival"), lambda x, t: x * log(t)
    >>> coef(coxph("Surv(time, status) ~ sex + tt(sex)", data=lung, tt=by_time))
           sex    tt(sex)
    -2.1844260  0.3074056
    """
    return as_r(x)


def _functions(origin: ModelCall, count: int) -> list[Callable[..., Any]]:
    """One function for each `tt()` term."""
    given = origin.arguments["tt"]
    given = evaluate(given.node, origin.scope) if isinstance(given, Quoted) else given
    if given is None:
        raise UnsupportedError("a tt() term needs a function, as in tt=lambda x, t: x * log(t)")
    functions = list(given) if isinstance(given, RList) else [given]
    if not all(map(callable, functions)):
        raise RTypeError("The tt argument must contain a function or list of functions")
    if len(functions) not in (1, count):
        raise RValueError("Wrong length for tt argument")
    return functions * (count // len(functions))


def _arity(function: Callable[..., Any]) -> int:
    """How many of R's four arguments a function names: x, the time, the risk set, the weights."""
    if isinstance(function, Closure):
        return sum(name != "..." for name, _ in function.node.parameters)
    return len(parameters.__wrapped__(function).positional)  # the cache would keep it alive


def _members(sets: RiskSets) -> tuple[np.ndarray, np.ndarray]:
    """Each pair of an event time and a row at risk then. As in R, the latest of both come first."""
    rows = np.lexsort((sets.rows.dead, -sets.rows.stop))
    rows = rows[sets.last[rows] < sets.count]
    last = sets.last[rows]
    first = sets.strata.searchsorted(sets.strata[last])
    if sets.entry is not None:
        first = np.where(sets.entry[rows] < sets.count, sets.entry[rows] + 1, first)
    sizes = last - first + 1
    if sizes.sum() > MAX_ROWS_AT_RISK:
        problem = f"tt() takes at most {MAX_ROWS_AT_RISK} rows, summed over the risk sets"
        raise LimitError(f"{problem}; use survSplit, or coarser times")
    times = np.arange(sizes.sum()) + (last + 1 - sizes.cumsum()).repeat(sizes)
    order = np.lexsort((-times, sets.strata[times]))
    return times[order], rows.repeat(sizes)[order]


def in_risk_sets(frame: ModelFrame, rows: FollowUp, origin: ModelCall) -> tuple[ModelFrame, Factor]:
    """The frame with a row for each member of each risk set, and those sets as strata."""
    names = [frame.terms.names[i] for i in frame.terms.calling("tt")]
    functions, sets = _functions(origin, len(names)), RiskSets(rows)
    if not sets.count:
        raise RValueError("a tt() term needs at least one event")
    times, members = _members(sets)
    codes = np.append(0, np.cumsum(times[1:] != times[:-1]))
    result, now = frame.take(members), Vector(sets.times[times])
    events = rows.dead[members] & (sets.last[members] == times)
    result.columns[frame.terms.names[0]] = Surv(now, events)
    for name, function in zip(names, functions):
        arguments = result.columns[name], now, Vector(codes + 1), result.extra("weights")
        value = as_atomic(function(*arguments[: _arity(function)]))
        if len(value) != len(result) or value.has_missing():
            raise RValueError(f"the function for {name} must give a value for every row, and no NA")
        result.columns[name] = value
    return result, Factor.from_codes(codes, list(map(str, range(1, sets.count + 1))))
