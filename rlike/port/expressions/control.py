"""Control flow and assignment where a value is wanted."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from rlike.base.functions.scripts.control import match_arg
from rlike.base.registry import parameters
from rlike.port import kinds
from rlike.port.analysis import ASSIGNMENTS, LOOPS, is_literal, text_of
from rlike.port.code import Code, Untranslatable, constant, invocation
from rlike.port.expressions import arguments
from rlike.port.expressions.operators import condition, operands_of
from rlike.port.expressions.variables import reference
from rlike.port.statements.functions import delayed
from rlike.syntax.tree import Call, Function, Node

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_MATCH_ARG = parameters(match_arg)


def _inner(t: Translator, node: Call) -> Code:
    if node.name == "{" and len(node.operands) > 1:
        return Code(invocation(delayed(t, node)), kinds.Scalar)
    operands_of(node, 0, 1)
    return t.expression(node.operands[0]) if node.operands else Code(constant(None), kinds.Scalar)


def _choice(t: Translator, node: Call) -> Code:
    test, *branches = operands_of(node, 2, 3)
    tree = condition(t, test)
    yes, no = [*map(t.expression, branches), Code(constant(None), kinds.Scalar)][:2]
    return Code(ast.IfExp(tree, yes.tree, no.tree), kinds.either(yes.kind, no.kind))


def _assignment(t: Translator, node: Call) -> Code:
    target, value = operands_of(node, 2)
    name = text_of(target)
    if name is None or isinstance(value, Function):
        raise Untranslatable("Python has no such assignment inside an expression")
    code = t.expression(value)
    t.scope.bind(name, kinds.either(code.kind, t.scope.bound.get(name, code.kind)))
    return Code(ast.NamedExpr(reference(t, name), code.tree), code.kind)


def _statement_only(t: Translator, node: Call) -> Code:
    raise Untranslatable(f"Python has no `{node.name}` inside an expression")


def switch_subject(node: Call) -> Node:
    """The value that `switch` chooses by."""
    if (
        not node.arguments
        or node.arguments[0].name not in (None, "EXPR")
        or not node.arguments[0].value
    ):
        raise Untranslatable("switch() needs its value first")
    return node.arguments[0].value


def _switch(t: Translator, node: Call) -> Code:
    alternatives = [t.tree(switch_subject(node))]
    for name, value in node.arguments[1:]:
        tree = (
            constant(...)
            if value is None
            else t.tree(value)
            if is_literal(value)
            else delayed(t, value)
        )
        alternatives.append(t.call("Named", constant(name), tree) if name else tree)
    return Code(t.call("switch", *alternatives), kinds.Scalar)


def _default_of(t: Translator, node: Call, name: str | None) -> Node | None:
    defaults = dict(t.scope.function.parameters) if t.scope.function else {}
    if name is None or name not in defaults:
        raise Untranslatable(f"{node.name}() needs an argument of the function that it is in")
    return defaults[name]


def _missing(t: Translator, node: Call) -> Code:
    name = text_of(operands_of(node, 1)[0])
    if _default_of(t, node, name) is not None or name == "...":
        raise Untranslatable("missing() of an argument that has a default")
    return Code(ast.Compare(reference(t, name or ""), [ast.Is()], [constant(...)]), bool)


def _match_arg(t: Translator, node: Call) -> Code:
    given = {a.parameter: a.value for a in arguments.match("match.arg", _MATCH_ARG, node.arguments)}
    choices = given.get("choices") or _default_of(t, node, text_of(given.get("arg")))
    if choices is None or "arg" not in given:
        raise Untranslatable("match.arg() has no choices")
    several = {"several_ok": t.tree(given["several_ok"])} if "several_ok" in given else {}
    tree = t.call("match_arg", t.tree(given["arg"]), t.tree(choices), **several)
    return Code(tree, kinds.Scalar if several else str)


FORMS = {
    **dict.fromkeys(("(", "{", "invisible"), _inner),
    **dict.fromkeys(ASSIGNMENTS, _assignment),
    **dict.fromkeys((*LOOPS, "<<-", "%<>%", "return", "break", "next"), _statement_only),
    "if": _choice,
    "switch": _switch,
    "missing": _missing,
    "match.arg": _match_arg,
}
