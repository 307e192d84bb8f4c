"""Calls to rlike's functions and to the script's own."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rlike.base.registry import DOTS, Entry
from rlike.base.signatures import Parameters, parameters
from rlike.base.values.atomic import Atomic
from rlike.base.values.lists import Record
from rlike.formulas.formula import Formula
from rlike.port import kinds, library
from rlike.port.analysis import bare, is_literal
from rlike.port.code import Code, Untranslatable, constant
from rlike.port.expressions import arguments, ggplot, rewrites, variables
from rlike.port.expressions.arguments import Matched
from rlike.port.expressions.values import fits_model, library_values
from rlike.port.scopes import Callee
from rlike.port.statements.functions import promised
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Call, Function, Name, Node, String, is_call, walk

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_UNKNOWN = Parameters((), (), True, True, frozenset())
_RUNS_TEXT = frozenset({"system", "system2", "shell", "eval", "evalq", "eval.parent", "parse"})


def resolve(t: Translator, function: Node) -> Callee:
    """What the function position of a call stands for, if that can be told."""
    function = bare(function)
    if isinstance(function, Call) and function.name in ("::", ":::"):
        return library.package_function(*variables.qualified_name(function))
    if isinstance(function, Name | String):
        name = function.id if isinstance(function, Name) else function.value
        return variables.callee_of(t, name) or _generic_of_method(t, name)
    return function if isinstance(function, Function) else None


def _generic_of_method(t: Translator, name: str) -> Entry | None:
    if t.scope.owner(name) is not None and name not in t.implicit:
        return None
    return found[0] if (found := library.split_method(name)) else None


def any_call(t: Translator, node: Call) -> Code:
    """A call that evaluates its arguments."""
    if node.name in _RUNS_TEXT and not variables.is_redefined(t, node.name):
        raise Untranslatable(f"{node.name}() is never translated: what it runs cannot be read here")
    callee = resolve(t, node.function)
    if callee is None and (layer := ggplot.plotnine_call(t, node)):
        return layer
    if isinstance(callee, Entry) and (rewritten := rewrites.equivalent(callee, node)):
        t.respelled = True
        return t.expression(rewritten)
    if isinstance(callee, Entry) and not _is_for_own_method(t, callee, node):
        return _library_call(t, callee, node)
    if isinstance(callee, Function):
        return _own_call(t, callee, node)
    matched = arguments.match(node.name or "", _UNKNOWN, node.arguments)
    function = _function(t, node, callee)
    values = [_value(t, argument) for argument in matched]
    return Code(_plain_call(t, function, _UNKNOWN, matched, values), kinds.Scalar)


def _is_for_own_method(t: Translator, entry: Entry, node: Call) -> bool:
    """Whether a generic gets arguments that only one of the script's methods would read aright."""
    if not (methods := t.dispatch.methods_of(entry.name)):
        return False
    try:
        _, matched = arguments.match_method(entry, library.methods_of(entry), node.arguments)
    except Untranslatable:
        return True
    own = {python_name(name or "") for method in methods for name, _ in method.parameters}
    has_text = any(a.parameter in entry.quoted and not is_literal(a.value) for a in matched)
    if has_text and t.dispatch.serves_own_class(entry.name):
        raise Untranslatable(f"your own method of {entry.name}() would be given R text")
    return any(
        name and parameter not in (DOTS, *own) and any(p.startswith(python_name(name)) for p in own)
        for parameter, name, _ in matched
    )


def _function(t: Translator, node: Call, callee: Callee) -> ast.expr:
    name, function = node.name, bare(node.function)
    if (
        isinstance(callee, Entry)
        and isinstance(function, Call)
        and (t.echoing or fits_model(callee))
    ):
        return t.names.aliased(callee, "::".join(variables.qualified_name(function)))
    if name is None:
        return t.tree(function)
    if isinstance(callee, Entry) and variables.callee_of(t, name) is None:
        if name not in t.top.bound:
            method = t.call(
                "getS3method", constant(callee.name), constant(name[len(callee.name) + 1 :])
            )
            t.define_first(name, method, object)
        return variables.reference(t, name)
    return variables.function_of(t, name, callee)


def _own_call(t: Translator, function: Function, node: Call) -> Code:
    taken = arguments.own_parameters(t, function)
    r_names = {name for name, _ in function.parameters}
    spelled = [
        argument._replace(name=t.names.variable(argument.name or ""))
        if argument.name in r_names
        else argument
        for argument in node.arguments
    ]
    matched = arguments.match(node.name or "function", taken, spelled)
    keyword_for = str if _collects_dots(t, function, matched) else arguments.forwarded_name
    callee = _function(t, node, function)
    if late := t.laziness.unprovided(function, node):
        raise Untranslatable(f"R evaluates '{min(late)}' later than Python can; assign it first")
    lazy = {t.names.variable(name): name for name in t.laziness.of(function).lazy}
    values = [
        promised(t, function, lazy[a.parameter], a.value) if a.parameter in lazy else _value(t, a)
        for a in matched
    ]
    return Code(_plain_call(t, callee, taken, matched, values, keyword_for), kinds.Scalar)


def _collects_dots(t: Translator, function: Function, matched: list[Matched]) -> bool:
    """Whether `...` holds only labelled values, for such as `list` or `c`, where order shows."""
    if all(argument.parameter != DOTS for argument in matched):
        return False
    calls = (node for node in walk(function.body) if isinstance(node, Call))
    takers = [
        library.find_function(call.name or "", t.packages)
        for call in calls
        if arguments.PASSED_ON in call.operands
    ]
    names = {python_name(a.name) for a in matched if a.name and a.parameter == DOTS}
    return bool(takers) and all(
        entry is not None
        and arguments.names_are_labels(entry.function)
        and names.isdisjoint(parameters(entry.function).names)
        for entry in takers
    )


def _plain_call(
    t: Translator,
    function: ast.expr,
    taken: Parameters,
    matched: list[Matched],
    values: list[ast.expr],
    keyword_for: Callable[[str], str] = arguments.forwarded_name,
) -> ast.expr:
    return arguments.python_arguments(t, function, taken, list(zip(matched, values)), keyword_for)


def _value(t: Translator, argument: Matched) -> ast.expr:
    return constant(None) if argument.value == arguments.PASSED_ON else t.tree(argument.value)


def _library_call(t: Translator, entry: Entry, node: Call) -> Code:
    methods = likely_methods(t, entry, node)
    method, matched = arguments.match_method(entry, methods, node.arguments)
    function = _function(t, node, entry)
    taken = parameters(method)
    matched = _in_order_of_use(t, taken, matched)
    codes = library_values(t, entry, matched, marked=node is t.marked)
    keyword_for = str if arguments.names_are_labels(method) else python_name
    values = [(argument, code.tree) for argument, code in zip(matched, codes)]
    tree = arguments.python_arguments(t, function, taken, values, keyword_for)
    leads = bool(matched) and matched[0].parameter in (*taken.positional[:1], DOTS)
    return Code(_as_pipeline(t, entry, tree), _result_kind(t, entry, codes if leads else []))


def _in_order_of_use(t: Translator, taken: Parameters, matched: list[Matched]) -> list[Matched]:
    """`rnorm(1, sd = runif(1), mean = runif(1))` draws its mean first, however it is written."""
    if any(argument.parameter not in taken.positional for argument in matched):
        return matched
    ordered = sorted(matched, key=lambda argument: taken.positional.index(argument.parameter))
    if ordered == matched or sum(bool(t.effects.of(argument.value)) for argument in matched) < 2:
        return matched
    t.respelled = True
    return ordered


def likely_methods(t: Translator, entry: Entry, node: Call) -> list[Callable[..., Any]]:
    """A generic's methods, narrowed to one if the class of the first argument is plain to see."""
    first = next((value for name, value in node.arguments if not name), None)
    kind: type = Formula if is_call(first, "~") else object
    if isinstance(first, Name) and variables.is_bound(t, first.id):
        kind = variables.kind_of(t, first.id)
    elif isinstance(first, Call) and isinstance(inner := resolve(t, first.function), Entry):
        kind = _result_kind(t, inner, [])
    dispatch = entry.methods and entry.methods.dispatch
    if dispatch and issubclass(kind, Record | Formula) and dispatch(kind) is not dispatch(object):
        return [dispatch(kind)]
    return library.methods_of(entry)


def _result_kind(t: Translator, entry: Entry, codes: list[Code]) -> type:
    if t.dispatch.methods_of(entry.name):
        return kinds.Scalar
    function, first = entry.function, codes[0].kind if codes else object
    if entry.name == "c" and codes and all(kinds.is_atomic(code.kind) for code in codes):
        return Atomic
    if kinds.gives_vector(entry.name, first):
        return Atomic
    if entry.methods:
        if not issubclass(first, Record):
            return object
        function = entry.methods.dispatch(first)
    kind = kinds.of_annotation(kinds.result_annotation(function))
    return (
        kinds.of_each_element(first)
        if kind is object and library.is_elementwise(function)
        else kind
    )


def _as_pipeline(t: Translator, entry: Entry, tree: ast.Call) -> ast.expr:
    """Write the later steps of a chain of dplyr verbs with `.pipe`, so that it reads in order."""
    if not tree.args or t.echoing:
        return tree
    source, is_verb = tree.args[0], library.is_verb(entry)
    steps = t.verb_calls.get(source, 0)
    # A verb starts a chain. Any other function only joins one that is written with `.pipe` already.
    if steps >= (1 if is_verb else 2) and not library.echoes(entry.function):
        tree = ast.Call(ast.Attribute(source, "pipe"), [tree.func, *tree.args[1:]], tree.keywords)
    if is_verb:
        t.verb_calls[tree] = steps + 1
    return tree
