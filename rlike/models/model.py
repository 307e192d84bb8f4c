"""What every model fitted from a formula has."""

from dataclasses import dataclass, field
from typing import Any

from rlike.base.language.calls import dots_nodes
from rlike.base.language.source import takes_text, unquoted
from rlike.base.registry import entry_of, r_method
from rlike.base.signatures import check_arguments
from rlike.base.values.lists import RList
from rlike.base.values.vector import Vector
from rlike.formulas.design import Design
from rlike.formulas.formula import Formula, to_formula
from rlike.formulas.functions import model_frame, model_matrix, terms, update
from rlike.formulas.model_call import Fitted
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.terms import Terms, updated_terms
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Call


@dataclass(eq=False, repr=False)
class Model(Fitted):
    """A fit, with the call, the rows and the design that it came from."""

    design: Design
    anova: Any = field(default=None, init=False)  # the path of a stepwise search
    keep: Any = field(default=None, init=False)

    @property
    def call(self) -> Call:
        return self.origin.node

    @property
    def terms(self) -> Terms:
        return self.frame.fitted_terms

    @property
    def model(self) -> Any:
        return self.frame.to_frame() if self.origin.arguments.get("model", True) else None

    @property
    def na_action(self) -> Vector | None:
        return None if self.frame.omitted is None else self.frame.omitted.to_vector()

    @property
    def contrasts(self) -> RList | None:
        return self.design.contrasts()

    @property
    def xlevels(self) -> RList | None:
        return self.frame.xlevels()

    def frame_for(self, data: Any) -> ModelFrame:
        """The model's own frame, or its variables on the complete rows of other data."""
        if data is None:
            return self.frame
        return self.origin.new_frame(self.frame, data, na_action=None, response=True)

    def to_formula(self) -> Formula:
        """The formula, with any dot expanded."""
        return Formula(self.terms.node, self.origin.formula.scope or self.origin.scope)


def call_lines(call: Call) -> list[str]:
    """The `Call:` block of a printed model."""
    return ["Call:", *deparse_lines(call)]


@r_method(terms, Model)
def _terms(x: Model) -> Terms:
    return x.terms


@r_method(model_frame, Model)
def _model_frame(formula: Model, data: Any = None) -> Any:
    return formula.frame_for(data).to_frame()


@r_method(model_matrix, Model)
def _model_matrix(object: Model, data: Any = None) -> Any:
    return object.design.model_matrix(object.frame_for(data))


@r_method(update, Model)
def _update(object: Model, formula_: Any = None, **changes: Any) -> Any:
    origin = object.origin
    entry = entry_of(origin.function)
    assert entry is not None
    check_arguments(entry.name, origin.function, changes)
    written: dict[str, Any] = dict(zip(changes, dots_nodes()))
    for name, value in changes.items():
        if value is None or (isinstance(value, str) and takes_text(entry, name)):
            written[name] = value and unquoted(value)
    new, formula = changes.pop("formula", formula_), origin.formula.within(origin.scope)
    if new is not None:
        node = updated_terms(object.to_formula(), to_formula(new)).node
        formula, written["formula"] = Formula(node, formula.scope), node
    data = changes.pop("data") if "data" in changes else origin.current_data()
    return origin.run(formula, data, changes, written)
