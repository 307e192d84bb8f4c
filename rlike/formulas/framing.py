"""Making a model frame: from the data of a fit, or from new data to predict at."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from rlike.base.frames.frame import distinct_row_names, has_repeats
from rlike.base.language.evaluation import Quoted, evaluate
from rlike.base.language.scope import Scope
from rlike.base.printing.cells import counted
from rlike.base.protocol import class_of
from rlike.base.registry import as_r, match_arg
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_texts
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.series import TimeSeries
from rlike.base.values.subscripts import existing
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, plural, warn
from rlike.formulas.basis import prediction_node
from rlike.formulas.model_frame import FACTOR_LIKE, ModelFrame, variable_class
from rlike.formulas.omission import Omission
from rlike.formulas.snapshot import ModelData
from rlike.formulas.terms import Terms
from rlike.settings import settings
from rlike.syntax.tree import Name, Node

_NA_ACTIONS = ("na.omit", "na.exclude", "na.fail", "na.pass")


def _variable(name: str, value: Any) -> Atomic:
    value = as_r(value)
    if isinstance(value, Array) and value.values.ndim == 1:
        return value.to_vector()
    if not isinstance(value, Atomic) or value.values.ndim > 2:
        kind = "NULL" if value is None else "closure" if callable(value) else "list"
        held = class_of(value[0]) if isinstance(value, RList) and len(value) else None
        detail = f": it holds '{held}' objects" if held else ""
        raise RTypeError(f"invalid type ({kind}) for variable '{name}'{detail}")
    return value


def evaluated(argument: Any, scope: Scope) -> Any:
    """The value of an argument that takes R text or a value."""
    return evaluate(argument.node, scope) if isinstance(argument, Quoted) else argument


def _all_rows(
    terms: Terms,
    nodes: Mapping[str, Node],
    data: ModelData,
    scope: Scope,
    extras: Mapping[str, Any],
) -> ModelFrame:
    """The variables and the extras, evaluated, before any row is left out."""
    ready = data.recipes  # in a model frame, `log(x)` is a column
    columns = {
        name: _variable(name, evaluate(Name(name) if name in ready else node, scope))
        for name, node in nodes.items()
    }
    recipes = {
        name: ready.get(name) or prediction_node(node, columns[name])
        for name, node in nodes.items()
    }
    for name, argument in extras.items():
        if (value := evaluated(argument, scope)) is not None:
            columns[f"({name})"] = _variable(f"({name})", value)
    first = next(iter(columns.values()), data.labels)
    rows = 0 if first is None else len(first)
    for name, value in columns.items():
        if len(value) != rows:
            raise RValueError(f"variable lengths differ (found for '{name}')")
    response = columns.get(terms.names[0]) if terms.has_response else None
    return ModelFrame(terms, columns, _row_labels(data, response, rows), recipes)


def _row_labels(data: ModelData, response: Any, rows: int) -> np.ndarray:
    """The data's row names if they fit, or else the response's names, or else numbers."""
    if data.labels is not None and len(data.labels) == rows:
        return data.labels
    labels = None
    if response is not None:
        labels = response.labels if isinstance(response, Vector) else response.dimnames[0]
    return np.arange(1, rows + 1) if labels is None else labels


def build_frame(
    terms: Terms,
    data: ModelData,
    scope: Scope,
    extras: Mapping[str, Any],
    subset: Any = None,
    na_action: Any = None,
    drop_unused_levels: bool = True,
) -> ModelFrame:
    """R's `model.frame`. Variables are computed on all the rows, before any are left out."""
    nodes = {name: terms.recipes.get(name, v) for name, v in zip(terms.names, terms.variables)}
    frame = _all_rows(terms, nodes, data, scope, extras)
    if (chosen := evaluated(subset, scope)) is not None:
        rows = existing(chosen, len(frame), frame.labels)
        frame = frame.take(rows)
        if rows.min(initial=0) < 0 or has_repeats(rows):  # NA is negative
            frame.labels = distinct_row_names(frame.labels)
    frame = _without_missing(frame, na_action)
    if drop_unused_levels:
        _drop_unused_levels(frame.columns)
    return frame


def _drop_unused_levels(columns: dict[str, Any]) -> None:
    for name, value in columns.items():
        if isinstance(value, Factor) and (used := value.without_unused_levels()) is not value:
            if value.attrs:
                warn(f"contrasts dropped from factor {name} due to missing levels")
            columns[name] = used


def _without_missing(frame: ModelFrame, na_action: Any) -> ModelFrame:
    name = getattr(na_action, "__name__", None) or as_texts(na_action or settings.na_action)[0]
    action = match_arg(name.replace("_", "."), _NA_ACTIONS, "na.action")
    if action in ("na.omit", "na.exclude"):  # R takes rows even if all stay, which ends a series
        series = {name: x for name, x in frame.columns.items() if isinstance(x, TimeSeries)}
        frame.columns |= {name: x.like(x.values) for name, x in series.items()}
    holed = [value for value in frame.columns.values() if value.has_missing()]
    if action == "na.pass" or not holed:
        return frame
    if action == "na.fail":
        raise RValueError("missing values in object")
    incomplete = np.zeros(len(frame), bool)
    for value in holed:
        incomplete |= value.missing().reshape(len(frame), -1).any(axis=1)
    omitted = Omission(np.flatnonzero(incomplete), frame.labels, action == "na.exclude")
    return replace(frame.take(np.flatnonzero(~incomplete)), omitted=omitted)


def frame_for_new_data(
    fitted: ModelFrame,
    newdata: Any,
    parent: Scope,
    extras: Mapping[str, Any],
    na_action: Any = "na.pass",
    response: bool = False,
) -> ModelFrame:
    """The variables of a fitted frame in new data, with the same levels and learned constants."""
    data, terms = ModelData(newdata), fitted.terms
    nodes = {name: fitted.recipes[name] for name in (terms.names if response else terms.predictors)}
    frame = _all_rows(terms, nodes, data, data.scope(parent), extras)
    if data.labels is not None and (given := len(data.labels)) != len(frame):
        warn(f"'newdata' had {counted(given, 'row')} but variables found have {len(frame)} rows")
    frame = replace(_without_missing(frame, na_action), omitted=None)  # R pads no new rows
    levels = fitted.levels()
    for name in nodes:
        _check_class(name, fitted.columns[name], frame.columns[name])
        if name in levels:
            frame.columns[name] = _with_levels(name, frame.columns[name], levels[name])
    return frame


def with_levels(frame: ModelFrame, xlev: Any) -> ModelFrame:
    """The frame with the levels that a list such as a fit's `xlevels` gives its factors."""
    if xlev is None:
        return frame
    factors = {
        name: _with_levels(name, frame.columns[name], tuple(as_texts(levels)))
        for name, levels in list_pairs(as_r(xlev))
        if name in frame.columns
    }
    return replace(frame, columns=frame.columns | factors, _factors={})


def _check_class(name: str, old: Any, new: Any) -> None:
    was, now = variable_class(old), variable_class(new)
    if was != now and not (was in FACTOR_LIKE and now in FACTOR_LIKE):
        problem = f'was fitted with type "{was}" but type "{now}" was supplied'
        raise RTypeError(f"variable '{name}' {problem}")


def _with_levels(name: str, value: Vector, levels: tuple[Any, ...]) -> Factor:
    factor = to_factor(value).without_unused_levels()
    position = {level: i for i, level in enumerate(levels)}
    if new := [str(level) for level in factor.levels if level not in position]:
        raise RValueError(f"factor {name} has new {plural('level', len(new))} {', '.join(new)}")
    renumbered = np.array([*map(position.get, factor.levels), position.get(None, -1)])
    return Factor.from_codes(renumbered[factor.codes], levels, factor.ordered)
