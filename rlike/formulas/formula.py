"""The formula as a value: R text, with the scope that it was written in."""

from typing import Any

import pandas as pd

from rlike.base.frames.frame import column_names
from rlike.base.language.evaluation import Quoted, caller_scope, evaluate, special_form
from rlike.base.language.scope import Scope
from rlike.base.protocol import RObject, class_of, render
from rlike.base.registry import as_r
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.formulas.snapshot import terms_behind
from rlike.syntax.deparse import deparse, deparse_lines, quote_name
from rlike.syntax.parser import parse
from rlike.syntax.tree import Call, Name, Node, call, is_call, walk


class Formula(RObject):
    """`response ~ right`. `source` is the text it was parsed from, if any.

    A formula that stands for a terms object keeps it, with what it has learned, in `terms`.
    """

    __slots__ = ("node", "scope", "source", "terms")
    r_class = ("formula",)

    def __init__(
        self, node: Call, scope: Scope | None = None, source: str | None = None, terms: Any = None
    ) -> None:
        self.node, self.scope, self.source, self.terms = node, scope, source, terms

    @property
    def response(self) -> Node | None:
        """The left side, if there is one."""
        return self.node.operands[0] if len(self.node.arguments) == 2 else None

    @property
    def right(self) -> Node:
        """The right side."""
        return self.node.operands[-1]

    def __reduce__(self) -> tuple[Any, ...]:
        return Formula, (self.node, None, self.source, self.terms)  # a scope holds a whole module

    def within(self, scope: Scope) -> "Formula":
        """This formula, given a scope if it has none yet."""
        return self if self.scope else Formula(self.node, scope, self.source, self.terms)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Formula) and deparse(self.node) == deparse(other.node)

    def __hash__(self) -> int:
        return hash(deparse(self.node))


def tilde(response: Node | None, right: Node) -> Call:
    """The tree of a formula."""
    return call("~", right) if response is None else call("~", response, right)


def to_formula(x: Any, scope: Scope | None = None) -> Formula:
    """R text, a formula, or anything that has one (terms, a fit), as a formula.

    One that has no scope yet gets `scope`, or else the caller's.
    """
    if isinstance(x, Quoted):
        x = evaluate(*x)
    x = as_r(x) if isinstance(x, list) else x
    if isinstance(x, Vector) and x.type == "character":
        x = " ".join(x)
    if isinstance(x, str):
        node = parse(x)
        while isinstance(node, Call) and node.name == "(":
            node = node.operands[0]
        if not (isinstance(node, Call) and node.name == "~"):
            raise RValueError(f'invalid formula "{x}": write it as "response ~ terms"')
        return Formula(node, scope or caller_scope(), x)
    if isinstance(x, Call) and x.name == "~":
        return Formula(x, scope or caller_scope())
    if isinstance(x, Formula):
        return x.within(scope or caller_scope())
    if isinstance(x, pd.DataFrame) and x.shape[1]:
        return to_formula(terms_behind(x) or _first_on_the_rest(x), scope)
    if hasattr(type(x), "to_formula"):
        return to_formula(x.to_formula(), scope)
    raise RTypeError(f"invalid formula: expected R text such as \"y ~ x\", not a '{class_of(x)}'")


def _first_on_the_rest(frame: Any) -> str:
    first, *others = map(quote_name, column_names(frame))
    return f"{first} ~ {' + '.join(others)}" if others else f"~{first}"


def is_formula(x: Any) -> bool:
    """Whether an argument that takes either values or a formula was given a formula."""
    if isinstance(x, str) and "~" in x:
        return is_call(parse(x), "~")
    return isinstance(x, Formula)


def variable_names(node: Node) -> list[str]:
    """R's `all.vars`: each name that is not called as a function, once."""
    return list(dict.fromkeys(n.id for n in walk(node, functions=False) if isinstance(n, Name)))


@special_form("~")
def _evaluate_tilde(node: Call, scope: Scope) -> Formula:
    return Formula(node, scope)


@render.register(Formula)
def _formula_lines(x: Formula, showEnv: bool = False) -> list[str]:
    return deparse_lines(x.node)
