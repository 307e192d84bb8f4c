"""A call to a modelling function, kept whole: to echo it, to evaluate it, and to run it again."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.language.calls import current_call
from rlike.base.language.evaluation import Quoted, as_quoted, caller_scope, invoke
from rlike.base.language.matching import r_parameter
from rlike.base.language.scope import ABSENT, Scope
from rlike.base.registry import entry_of
from rlike.base.values.lists import Record
from rlike.base.values.subscripts import existing
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError
from rlike.formulas.formula import Formula, to_formula
from rlike.formulas.framing import build_frame, evaluated, frame_for_new_data, with_levels
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.snapshot import ModelData, Remembered, frozen
from rlike.formulas.terms import Terms, terms_of
from rlike.syntax.tree import Argument, Call, Name, Node

ROW_ARGUMENTS = ("weights", "offset")  # those with a value for each row, which join the frame


def _model_data(formula: Any, data: Any, kept: bool) -> ModelData:
    if data is None and isinstance(formula, pd.DataFrame):  # it is then the data too
        return ModelData(formula, kept, evaluated=True)
    return data if isinstance(data, ModelData) else ModelData(data, kept)


def _kept_arguments(function: Callable[..., Any], arguments: dict[str, Any]) -> dict[str, Any]:
    """The arguments, with R text parsed, and values that the user could change copied."""
    entry = entry_of(function)
    for name in entry.quoted if entry else ():
        if (given := as_quoted(arguments.get(name))) is not None:
            is_text = isinstance(given, Quoted)
            arguments[name] = Quoted(given.node, Scope()) if is_text else frozen(given)
    if arguments.get("contrasts") is not None:
        arguments["contrasts"] = frozen(arguments["contrasts"])
    return arguments


def frame_of(
    formula: Any,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
    drop_unused_levels: bool = False,
    **extras: Any,
) -> ModelFrame:
    """The model frame for a function that keeps no fit, such as a test or a plot."""
    source, caller = _model_data(formula, data, kept=False), caller_scope()
    formula = to_formula(formula, caller)
    scope = source.scope(Remembered(formula.scope or caller, caller))
    terms = terms_of(formula, source.names())
    extras = {name: as_quoted(value) for name, value in extras.items()}
    return build_frame(
        terms, source, scope, extras, as_quoted(subset), na_action, drop_unused_levels
    )


@dataclass(eq=False, repr=False)
class ModelCall:
    """`node` is R's `fit$call`. `arguments` holds the others than the formula and the data."""

    function: Callable[..., Any]
    node: Call
    formula: Formula
    data: ModelData
    arguments: dict[str, Any]
    scope: Remembered
    xlevels: Any = None  # the levels that factors keep, whatever the rows

    @classmethod
    def capture(
        cls, function: Callable[..., Any], formula: Any, data: Any, **arguments: Any
    ) -> "ModelCall":
        """Record the running call of `function`. Pass every argument, by its parameter's name."""
        arguments = _kept_arguments(function, arguments)
        if isinstance(formula, Fitted):
            return cls._from_fit(function, formula, data, arguments)
        source, caller = _model_data(formula, data, kept=True), caller_scope()
        formula = to_formula(formula, caller)
        scope = Remembered(formula.scope or caller, caller)
        return cls(function, current_call(), formula, source, arguments, scope)

    @classmethod
    def _from_fit(
        cls, function: Callable[..., Any], fit: "Fitted", data: Any, arguments: dict[str, Any]
    ) -> "ModelCall":
        """`aov(fit)` takes the fit's terms, rows, weights and levels, but not its contrasts."""
        earlier = fit.origin
        given = {name for name, value in arguments.items() if value is not None}
        if ignored := given.intersection(ROW_ARGUMENTS):
            raise UnsupportedError(f"with a fit as the formula, R ignores '{min(ignored)}'")
        for name in arguments.keys() & {"subset", "na_action", *ROW_ARGUMENTS} - given:
            arguments[name] = earlier.arguments.get(name)
        formula = fit.frame.fitted_terms.to_formula().within(earlier.scope)
        source = earlier.data if data is None else ModelData(data, kept=True)
        xlevels = None if data is None and "subset" not in given else fit.frame.xlevels()
        return cls(function, current_call(), formula, source, arguments, earlier.scope, xlevels)

    def terms(self) -> Terms:
        """The formula's terms, with a dot standing for the data's other columns."""
        return terms_of(self.formula, self.data.names())

    def frame(
        self,
        extras: Collection[str] = ROW_ARGUMENTS,
        terms: Terms | None = None,
        drop_unused_levels: bool = True,
    ) -> ModelFrame:
        """The model frame, with the arguments named in `extras` evaluated in the data."""
        given = self.arguments
        frame = build_frame(
            terms or self.terms(),
            self.data,
            self.data.scope(self.scope),
            {name: given.get(name) for name in extras},
            given.get("subset"),
            given.get("na_action"),
            drop_unused_levels,
        )
        return with_levels(frame, self.xlevels)

    def new_frame(
        self, fitted: ModelFrame, newdata: Any, na_action: Any = "na.pass", response: bool = False
    ) -> ModelFrame:
        """A fitted frame's variables, and the `offset` argument, in new data."""
        parent = Remembered(self.scope, caller_scope())
        extras = {"offset": self.arguments.get("offset")}
        return frame_for_new_data(fitted, newdata, parent, extras, na_action, response)

    def current_data(self) -> Any:
        """What the `data` argument's variable holds now, as R would find it; else what it held."""
        written = dict(self.node.arguments).get("data")
        if isinstance(written, Name):
            for source in self.scope.sources:
                found = source.find(written.id)
                if found is not ABSENT and not callable(found):
                    return found
        return self.data

    def widened(self) -> "ModelCall":
        """This call, with any columns that its data have gained since."""
        data = self.data.with_new_columns(self.current_data())
        return self if data is self.data else replace(self, data=data)

    def refit(self, formula: Call, rows_of: ModelFrame | None = None) -> Any:
        """Fit another formula to the data as they were, and if asked to a frame's rows alone."""
        changes = {}
        if rows_of is not None and rows_of.omitted is not None:
            complete = np.delete(self._subset_rows(rows_of.terms), rows_of.omitted.rows)
            changes["subset"] = Vector(complete + 1)
        return self.run(Formula(formula, self.scope), self.data, changes, {"formula": formula})

    def _subset_rows(self, terms: Terms) -> np.ndarray:
        """The positions in the data of the rows that `subset` picks, complete or not."""
        everything = replace(self, arguments={"na_action": "na.pass"}).frame((), terms)
        chosen = evaluated(self.arguments.get("subset"), self.data.scope(self.scope))
        if chosen is None:
            return np.arange(len(everything))
        return existing(chosen, len(everything), everything.labels)

    def run(
        self,
        formula: Formula,
        data: Any,
        changes: Mapping[str, Any],
        written: Mapping[str, Node | None],
    ) -> Any:
        """Call the function again. `written` holds each change's source; None drops it."""
        arguments = {name: value for name, value in self.node.arguments if name}
        arguments |= {r_parameter(name): node for name, node in written.items()}
        kept = tuple(Argument(name, node) for name, node in arguments.items() if node is not None)
        given = {"formula": formula, "data": data, **self.arguments, **changes}
        dropped = {name for name, node in written.items() if node is None}
        given = {name: value for name, value in given.items() if name not in dropped}
        return invoke(self.function, (), given, Call(self.node.function, kept), caller_scope())


@dataclass(eq=False, repr=False)
class Fitted(Record):
    """A result that keeps the call that made it, and that call's model frame."""

    origin: ModelCall
    frame: ModelFrame
