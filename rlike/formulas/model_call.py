"""A call to a modelling function, kept whole: to echo it, to evaluate it, and to run it again."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.language.calls import current_call
from rlike.base.language.evaluation import Quoted, as_quoted, caller_scope, evaluate, invoke
from rlike.base.language.matching import r_parameter
from rlike.base.language.scope import ABSENT, Scope
from rlike.base.registry import entry_of
from rlike.base.values.subscripts import existing
from rlike.base.values.vector import Vector
from rlike.formulas.formula import Formula, to_formula
from rlike.formulas.model_frame import ModelFrame, build_frame, frame_for_new_data
from rlike.formulas.snapshot import ModelData, Remembered, frozen
from rlike.formulas.terms import Terms, terms_of
from rlike.syntax.tree import Argument, Call, Name, Node

ROW_ARGUMENTS = ("weights", "offset")  # those with a value for each row, which join the frame


def _model_data(formula: Any, data: Any, kept: bool) -> ModelData:
    if data is None and isinstance(formula, pd.DataFrame):  # it is then the data too
        return ModelData(formula, kept, evaluated=True)
    return data if isinstance(data, ModelData) else ModelData(data, kept)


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

    @classmethod
    def capture(
        cls, function: Callable[..., Any], formula: Any, data: Any, **arguments: Any
    ) -> Any:
        """Record the running call of `function`. Pass every argument, by its parameter's name."""
        entry, earlier = entry_of(function), getattr(formula, "__dict__", {}).get("origin")
        if earlier is not None:  # `aov(fit)` takes the fit's rows, but not its contrasts
            data = earlier.data if data is None else data
            for name in arguments.keys() & {"subset", "na_action", *ROW_ARGUMENTS}:
                if arguments[name] is None:
                    arguments[name] = earlier.arguments.get(name)
        source, caller = _model_data(formula, data, kept=True), caller_scope()
        formula = to_formula(formula, caller)
        for name in entry.quoted if entry else ():
            if (given := as_quoted(arguments.get(name))) is not None:
                is_text = isinstance(given, Quoted)
                arguments[name] = Quoted(given.node, Scope()) if is_text else frozen(given)
        scope = earlier.scope if earlier else Remembered(formula.scope or caller, caller)
        return cls(function, current_call(), formula, source, arguments, scope)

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
        return build_frame(
            terms or self.terms(),
            self.data,
            self.data.scope(self.scope),
            {name: given.get(name) for name in extras},
            given.get("subset"),
            given.get("na_action"),
            drop_unused_levels,
        )

    def new_frame(
        self, fitted: ModelFrame, newdata: Any, na_action: Any = "na.pass", response: bool = False
    ) -> ModelFrame:
        """A fitted frame's variables, and the `offset` argument, in new data."""
        parent = Remembered(self.scope, caller_scope())
        extras = {"offset": self.arguments.get("offset")}
        return frame_for_new_data(fitted, newdata, parent, extras, na_action, response)

    def current_data(self) -> Any:
        """What the `data` argument's variable holds now, as R would find it; else what it held."""
        written = next((value for name, value in self.node.arguments if name == "data"), None)
        for source in self.scope.sources if isinstance(written, Name) else ():
            found = source.find(getattr(written, "id", ""))
            if found is not ABSENT and not callable(found):
                return found
        return self.data

    def widened(self) -> "ModelCall":
        """This call, with any columns that its data have gained since."""
        current = self.current_data()
        return (
            self
            if current is self.data
            else replace(self, data=self.data.with_new_columns(current))
        )

    def refit(self, formula: Call, rows_of: ModelFrame | None = None) -> Any:
        """Fit another formula to the data as they were, and if asked to a frame's rows alone."""
        changes = {}
        if rows_of is not None and rows_of.omitted is not None:
            chosen = self.arguments.get("subset")
            if isinstance(chosen, Quoted):
                chosen = evaluate(chosen.node, self.data.scope(self.scope))
            rows = np.arange(len(rows_of.omitted.labels))
            if chosen is not None:
                everything = replace(self, arguments={"na_action": "na.pass"}).frame(
                    (), rows_of.terms
                )
                rows = existing(chosen, len(everything), everything.labels)
            changes["subset"] = Vector(np.delete(rows, rows_of.omitted.rows) + 1)
        return self.run(Formula(formula, self.scope), self.data, changes, {"formula": formula})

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
        given = {
            name: value for name, value in given.items() if written.get(name, name) is not None
        }
        return invoke(self.function, (), given, Call(self.node.function, kept), caller_scope())
