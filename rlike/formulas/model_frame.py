"""The model frame: a formula's variables, evaluated, on the rows that a model uses."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from rlike.base.frames.frame import distinct_row_names, new_frame
from rlike.base.language.evaluation import Quoted, evaluate
from rlike.base.language.scope import Scope
from rlike.base.printing.cells import column_texts
from rlike.base.protocol import class_of
from rlike.base.registry import as_r, match_arg
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_texts
from rlike.base.values.date import Moment
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.labels import pick_labels
from rlike.base.values.lists import RList, list_pairs, named_list
from rlike.base.values.subscripts import existing
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.formulas.basis import prediction_node
from rlike.formulas.contrasts import as_coded_factor
from rlike.formulas.omission import Omission
from rlike.formulas.snapshot import ModelData
from rlike.formulas.terms import Terms
from rlike.settings import settings
from rlike.syntax.tree import Name, Node

_NA_ACTIONS = ("na.omit", "na.exclude", "na.fail", "na.pass")
_FACTOR_LIKE = ("factor", "ordered", "character")
_AS_IS_WIDTH = 12


@dataclass(eq=False)
class ModelFrame:
    """Each variable under its name, then extras such as "(weights)".

    `recipes` holds the expression that gives each variable for new data (R's `predvars`).
    """

    terms: Terms
    columns: dict[str, Any]
    labels: np.ndarray
    recipes: dict[str, Node]
    omitted: Omission | None = None
    _factors: dict[str, Factor] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def response(self) -> Any:
        """The left side's value, or None."""
        return self.columns[self.terms.names[0]] if self.terms.has_response else None

    def extra(self, name: str) -> Any:
        """The value of an argument such as `weights`, or None."""
        return self.columns.get(f"({name})")

    @cached_property
    def weights(self) -> np.ndarray | None:
        """The prior weights."""
        given = self.extra("weights")
        if given is not None and given.type == "logical":
            raise RTypeError("'weights' must be a numeric vector")
        return None if given is None else self._one_per_row(given, "weights").copy()

    def _one_per_row(self, value: Any, name: str) -> np.ndarray:
        values = as_doubles(value, name).ravel()
        if len(values) != len(self):
            raise RValueError(f"'{name}' has {len(values)} values, for {len(self)} observations")
        return values

    @cached_property
    def offset(self) -> np.ndarray | None:
        """The sum of the `offset` argument and the offsets in the formula."""
        parts = [
            self.extra("offset"),
            *(self.columns[self.terms.names[i]] for i in self.terms.offsets),
        ]
        values = [self._one_per_row(part, "offset") for part in parts if part is not None]
        return sum(values[1:], values[0].copy()) if values else None

    def predictor(self, name: str) -> Any:
        """A variable as a design sees it: logicals and text are factors."""
        value = self.columns[name]
        if isinstance(value, Array) and value.type == "logical" and value.values.shape[1] == 1:
            value = value.to_vector()
        if isinstance(value, Array) or value.type not in ("logical", "character"):
            return value
        if name not in self._factors:
            self._factors[name] = as_coded_factor(value)
        return self._factors[name]

    def levels(self) -> dict[str, tuple[Any, ...]]:
        """The levels of each factor or text variable on the right side."""
        names = self.terms.predictors
        factors = [name for name in names if variable_class(self.columns[name]) in _FACTOR_LIKE]
        return {name: self.predictor(name).levels for name in factors}

    def xlevels(self) -> RList | None:
        """R's `xlevels`."""
        if not self.terms.predictors:
            return None
        return named_list({name: Vector(v, "character") for name, v in self.levels().items()})

    def take(self, rows: np.ndarray) -> "ModelFrame":
        """Some rows, by position from 0."""
        columns = {name: _rows_of(value, rows) for name, value in self.columns.items()}
        labels: Any = pick_labels(self.labels, rows)
        return ModelFrame(self.terms, columns, labels, self.recipes, self.omitted)

    def to_frame(self) -> Any:
        """The data frame that R's `model.frame` returns."""
        columns = dict(self.columns)
        for name in [self.terms.names[i] for i in self.terms.calling("I")]:
            if type(value := columns.get(name)) is Vector and value.type == "double":
                columns[name] = _AsIs(value.values)
        frame = new_frame(columns, self.labels)
        frame.r_attrs = {"terms": self.fitted_terms}
        if self.omitted is not None:
            frame.r_attrs["na.action"] = self.omitted.to_vector()
        return frame

    @cached_property
    def fitted_terms(self) -> Terms:
        """The terms, with what the data taught: R's `predvars` and `dataClasses`."""
        classes = {
            name: "other" if isinstance(value, Moment) else variable_class(value)
            for name, value in self.columns.items()
        }
        return replace(self.terms, recipes=self.recipes, classes=classes)


class _AsIs(Vector):
    """The numbers of an `I()` column, which R prints one by one and cuts short."""

    __slots__ = ()


@column_texts.register(_AsIs)
def _as_is_texts(x: _AsIs, digits: int | None = None) -> list[str | None]:
    texts = [text or "NA" for text in x.texts()]
    return [
        text if len(text) <= _AS_IS_WIDTH else text[: _AS_IS_WIDTH - 4] + "...." for text in texts
    ]


def variable_class(x: Any) -> str:
    """R's `.MFclass`."""
    if isinstance(x, Factor):
        return "ordered" if x.ordered else "factor"
    if isinstance(x, Array):
        return f"nmatrix.{x.values.shape[1]}"
    return x.type if x.type in ("logical", "character") else "numeric"


def _rows_of(x: Any, rows: np.ndarray) -> Any:
    part = x.take(rows)
    part.attrs = x.attrs
    return part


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
    first: Any = next(iter(columns.values()), data.labels)
    rows = 0 if first is None else len(first)
    for name, value in columns.items():
        if len(value) != rows:
            raise RValueError(f"variable lengths differ (found for '{name}')")
    labels = data.labels if data.labels is not None and len(data.labels) == rows else None
    if labels is None and terms.has_response and terms.names[0] in nodes:
        labels = first.labels if isinstance(first, Vector) else first.dimnames[0]
    return ModelFrame(terms, columns, np.arange(1, rows + 1) if labels is None else labels, recipes)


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
        if rows.min(initial=0) < 0 or np.bincount(rows).max(initial=0) > 1:  # NA or repeated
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
        plural = "s" * (given != 1)
        warn(f"'newdata' had {given} row{plural} but variables found have {len(frame)} rows")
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
    if was != now and not (was in _FACTOR_LIKE and now in _FACTOR_LIKE):
        problem = f'was fitted with type "{was}" but type "{now}" was supplied'
        raise RTypeError(f"variable '{name}' {problem}")


def _with_levels(name: str, value: Vector, levels: tuple[Any, ...]) -> Factor:
    factor = to_factor(value).without_unused_levels()
    position = {level: i for i, level in enumerate(levels)}
    if new := [str(level) for level in factor.levels if level not in position]:
        raise RValueError(f"factor {name} has new level{'s' * (len(new) > 1)} {', '.join(new)}")
    renumbered = np.array([*map(position.get, factor.levels), position.get(None, -1)])
    return Factor.from_codes(renumbered[factor.codes], levels, factor.ordered)
