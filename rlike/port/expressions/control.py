"""Control flow and assignment where a value is wanted."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from rlike.base.functions.scripts.control import delayed_ifelse, match_arg
from rlike.base.signatures import parameters
from rlike.port import kinds
from rlike.port.analysis import (
    ASSIGNMENTS,
    LOOPS,
    assigned,
    is_expression,
    is_literal,
    own_calls,
    text_of,
)
from rlike.port.code import Code, Untranslatable, constant, invocation
from rlike.port.expressions import arguments, calls
from rlike.port.expressions.operators import condition, operands_of
from rlike.port.expressions.rewrites import as_bquote
from rlike.port.expressions.variables import reference
from rlike.port.statements.functions import anonymous_function, delayed, missing_flag
from rlike.syntax.tree import Call, Function, Name, Node, String

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_MATCH_ARG, _IFELSE = parameters(match_arg), parameters(delayed_ifelse)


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
        if value is None:
            tree: ast.expr = constant(...)
        else:
            tree = t.tree(value) if is_literal(value) else delayed(t, value)
        alternatives.append(t.call("Named", constant(name), tree) if name else tree)
    return Code(t.call("switch", *alternatives), kinds.Scalar)


def _ifelse(t: Translator, node: Call) -> Code:
    """R evaluates a branch only if some element takes it."""
    given = {a.parameter: a.value for a in arguments.match("ifelse", _IFELSE, node.arguments)}
    branches = [given[name] for name in ("yes", "no") if name in given]
    if len(given) < 3 or not any(_must_wait(t, branch) for branch in branches):
        return calls.any_call(t, node)
    t.respelled = True
    tree = t.call("delayed_ifelse", t.tree(given["test"]), *(delayed(t, b) for b in branches))
    return Code(tree, kinds.Scalar)


def _must_wait(t: Translator, node: Node) -> bool:
    """Whether code draws, prints, assigns, stops or recurses."""
    callees = [calls.resolve(t, part.function) for part in own_calls(node)]
    recurses = any(callee is not None and callee is t.scope.function for callee in callees)
    stops = any(part.name == "stop" for part in own_calls(node))
    return bool(t.effects.of(node)) or not is_expression(node) or recurses or stops


def _default_of(t: Translator, node: Call, name: str | None) -> Node | None:
    defaults = dict(t.scope.function.parameters) if t.scope.function else {}
    if name is None or name not in defaults:
        raise Untranslatable(f"{node.name}() needs an argument of the function that it is in")
    return defaults[name]


def _missing(t: Translator, node: Call) -> Code:
    name = text_of(operands_of(node, 1)[0])
    default = _default_of(t, node, name)
    if name is None or name == "...":
        raise Untranslatable("missing() of ... is not translated")
    if default is None:
        return Code(ast.Compare(reference(t, name), [ast.Is()], [constant(...)]), bool)
    earlier = (part for part in t.scope.statements if part.span[1] <= node.span[0])
    if any(name in assigned(statement) for statement in earlier):
        raise Untranslatable(f"missing() is asked after '{name}' may have been assigned")
    return Code(ast.Name(missing_flag(t, name)), bool)


def _substitute(t: Translator, node: Call) -> Code:
    if label := as_bquote(node):
        return t.expression(label)
    name = text_of(node.operands[0]) if len(node.arguments) == len(node.operands) == 1 else None
    if name is None or name not in t.scope.lazy:
        raise Untranslatable("substitute() is translated only for a label, or an argument's text")
    return Code(t.call("substitute", reference(t, name)))


def _local(t: Translator, node: Call) -> Code:
    body = Function((), operands_of(node, 1)[0])
    return Code(invocation(anonymous_function(t, body, node is t.marked)), kinds.Scalar)


def _use_method(t: Translator, node: Call) -> Code:
    raise Untranslatable("UseMethod() is translated only as the whole body of a generic")


def _next_method(t: Translator, node: Call) -> Code:
    function, method = t.scope.function, t.scope.method
    if function is None or method is None or node.operands not in ([], [String(method.generic)]):
        raise Untranslatable("NextMethod() is translated in a method, and with no new arguments")
    first, *others = [name or "" for name, _ in function.parameters] or ["..."]
    if first == "..." or others not in ([], ["..."]) or first in assigned(function.body):
        raise Untranslatable("NextMethod() passes on only `...` and an unchanged first argument")
    tree = t.call("NextMethod", *map(constant, method), t.tree(Name(first)))
    if others:
        tree.args.append(ast.Starred(arguments.dots_variable(t, "args")))
        tree.keywords.append(ast.keyword(None, arguments.dots_variable(t, "kwargs")))
    return Code(tree, kinds.Scalar)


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
    "ifelse": _ifelse,
    "switch": _switch,
    "missing": _missing,
    "substitute": _substitute,
    "local": _local,
    "UseMethod": _use_method,
    "NextMethod": _next_method,
    "match.arg": _match_arg,
}
