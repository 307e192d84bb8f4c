"""`survSplit`: cutting follow-up into episodes."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import Frame, column_names, frame_columns, frame_kind, new_frame
from rlike.base.language.matching import match_arguments
from rlike.base.registry import r_function
from rlike.base.signatures import parameters
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.formulas.formula import Formula, to_formula
from rlike.formulas.model_call import frame_of
from rlike.formulas.terms import called_name
from rlike.models.survival.surv import Surv, SurvivalTimes
from rlike.numerics.survival.risk_sets import merge_near_ties
from rlike.syntax.tree import Name, call


def _formula_of_names(data: Any, start: str | None, end: str | None, event: str | None) -> Formula:
    """The older use, which names the columns."""
    if end is None or event is None:
        raise RValueError("either a formula or the end and event arguments are required")
    names = [start, end, event] if start in column_names(data) else [end, event]
    return Formula(call("~", call("Surv", *(Name(str(name)) for name in names)), Name(".")))


def _response_names(response: Any, counting: bool) -> list[str | None]:
    """The variables that `Surv` was given as the start, the end and the event, if plain names."""
    if called_name(response) != "Surv":
        raise UnsupportedError("survSplit needs a call to Surv on the left of its formula")
    matched = match_arguments("Surv", parameters(Surv), [name for name, _ in response.arguments])
    given = {p: x.id if isinstance(x, Name) else None for p, x in zip(matched, response.operands)}
    if counting:
        return [given["time"], given["time2"], given["event"]]
    return [None, given["time"], given.get("event") or given.get("time2")]


def _intervals(y: Any, zero: float, cuts: np.ndarray, timefix: bool) -> tuple[np.ndarray, ...]:
    """Each row's start and stop, and the cuts. With `timefix`, those that nearly tie are tied."""
    if not isinstance(y, SurvivalTimes) or y.censoring not in ("right", "counting"):
        raise RValueError("the response must be right-censored or (start, stop] survival times")
    times = np.append(y.values[:, :-1].T, cuts)
    times, cuts = np.split(merge_near_ties(times) if timefix else times, [-len(cuts)])
    *starts, stops = times.reshape(-1, len(y))
    if not starts and (stops <= zero).any():
        raise RValueError("'zero' parameter must be less than any observed times")
    return starts[0] if starts else np.full(len(stops), zero), stops, np.unique(cuts)


def _episodes(
    start: np.ndarray, stop: np.ndarray, cuts: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Each piece's row and the cuts before it, and whether it is that row's first and last."""
    passed = cuts.searchsorted(np.nan_to_num(start, nan=-np.inf), "right")
    sizes = np.where(np.isnan(start + stop), 0, cuts.searchsorted(stop) - passed) + 1
    rows = np.arange(len(stop)).repeat(sizes)
    places = np.arange(len(rows)) - (sizes.cumsum() - sizes)[rows]
    return rows, passed[rows] + places, places == 0, places == sizes[rows] - 1


@r_function("survSplit", package="survival", quoted=("subset",))
def survSplit(
    formula: Any = None,
    data: Any = None,
    subset: Any = None,
    na_action: Any = "na.pass",
    id: str | None = None,
    cut: Any = None,
    zero: float = 0,
    episode: str | None = None,
    start: str | None = None,
    end: str | None = None,
    event: str | None = None,
    added: str | None = None,
    timefix: bool = True,
) -> Any:
    """R's `survSplit`: a row for each part of a subject's follow-up between the times in `cut`.

    >>> d = data_frame(time=c(5, 12), status=c(1, 1))
    >>> survSplit("Surv(time, status) ~ 1", d, cut=10, episode="part")
      tstart time status part
    1      0    5      1    1
    2      0   10      0    1
    3     10   12      1    2
    """
    if formula is None or isinstance(formula, pd.DataFrame):
        data = data if formula is None else formula
        formula = _formula_of_names(data, start, end, event)
    cuts = as_doubles(cut, "cut").ravel()
    if not len(cuts) or not np.isfinite(cuts).all():
        raise RValueError("cut must be a vector of finite numbers")
    frame = frame_of(formula := to_formula(formula), data, subset, na_action)
    starts, stops, cuts = _intervals(frame.response, as_number(zero, "zero"), cuts, timefix)
    own = _response_names(frame.terms.variables[0], frame.response.censoring == "counting")
    start, end, event = start or own[0] or "tstart", end or own[1] or "tstop", event or own[2]
    whole = formula.right == Name(".") and len(frame) == len(data)
    kept = dict(frame_columns(data) if whole else list(frame.columns.items())[1:])
    if id is not None and (data is None or id not in column_names(data)):
        kept[id] = Vector(np.arange(1, len(frame) + 1))
    rows, passed, first, last = _episodes(starts, stops, cuts)
    columns = {name: column.take(rows) for name, column in kept.items()}
    columns[start] = np.where(first, starts[rows], cuts.take(passed - 1))
    columns[end] = np.where(last, stops[rows], cuts.take(passed, mode="clip"))
    columns[event or "event"] = np.where(last, frame.response.values[rows, -1], 0)
    columns |= {name: x for name, x in ((episode, passed + 1.0), (added, ~last)) if name}
    return new_frame(columns, None, frame_kind(data) if whole else Frame)
