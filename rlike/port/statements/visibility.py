"""Whether R prints a value at top level: True, False, or None where only running can tell."""

from __future__ import annotations

import inspect
from collections.abc import Iterable
from typing import TYPE_CHECKING

from rlike.base.registry import DOTS, RESULT, Entry
from rlike.port import analysis, kinds, library
from rlike.port.expressions import calls
from rlike.port.expressions.arguments import match_method
from rlike.port.expressions.variables import is_redefined
from rlike.port.laziness import parameters_taking
from rlike.port.scopes import Scope
from rlike.syntax.tree import Call, Constant, Function, Name, Node, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_INVISIBLE = {*analysis.ASSIGNMENTS, *analysis.LOOPS, "<<-", "%<>%", "invisible"}
_INVISIBLE |= {"library", "require", "data", "source", "ggsave", "install.packages", "View"}
_INVISIBLE |= {"theme_set", "save.image"}
_NO_VALUE = {"stop", "return", "break", "next", "quit", "q"}
_QUIETING = ("suppressWarnings", "suppressMessages")
# These give the value of an argument, as visible as it was.
_PASS_THROUGH = {**dict.fromkeys(_QUIETING, 0), "try": 0, "tryCatch": 0, "with": 1}


def visibility(t: Translator, node: Node) -> bool | None:
    """Whether the value of an expression is printed."""
    return _agreed(_outcomes(t, node, frozenset()))


def function_visibility(t: Translator, function: Function) -> bool | None:
    """Whether the value of a call to one of the script's functions is printed."""
    return _agreed(_of_function(t, function, frozenset()))


def is_marked_by_callee(t: Translator, node: Node) -> bool:
    """Whether a value comes straight from a function that says, as it returns, if it is visible."""
    if is_call(node, *_QUIETING, "try", "tryCatch", "local", "NextMethod"):
        return True
    if isinstance(node, Call) and node.name == "%>%":
        node = analysis.step_of(node.operands[-1])
    if not isinstance(node, Call):
        return False
    function = node.operands[0] if node.name == "do.call" and node.operands else node.function
    callee = calls.resolve(t, function)
    if isinstance(callee, Entry):
        return callee.invisible == RESULT or bool(t.dispatch.methods_of(callee.name))
    if not isinstance(callee, Function) or isinstance(analysis.bare(function), Function):
        return False
    return _code_run_last(callee, node) is None


def _agreed(outcomes: Iterable[bool]) -> bool | None:
    distinct = set(outcomes)
    return None if len(distinct) > 1 else True in distinct


def _of_function(t: Translator, function: Function, entered: frozenset[int]) -> set[bool]:
    if id(function) in entered:
        return set()
    if id(function) not in t.function_outcomes:
        returns = [call for call in analysis.own_calls(function.body) if call.name == "return"]
        exits = [function.body, *((call.operands or [Constant("NULL")])[0] for call in returns)]
        scope = Scope(set(), t.scope)
        scope.callables = dict(analysis.sole_definitions([function.body]))
        with t.inside(scope):
            found = _of_any(t, exits, entered | {id(function)})
        t.function_outcomes[id(function)] = function, found
    return t.function_outcomes[id(function)][1]


def _of_any(t: Translator, nodes: list[Node], entered: frozenset[int]) -> set[bool]:
    return set().union(*[_outcomes(t, node, entered) for node in nodes])


def _outcomes(t: Translator, node: Node, entered: frozenset[int]) -> set[bool]:
    if not isinstance(node, Call):
        return {True}
    name, operands = node.name, node.operands
    if (name in _INVISIBLE or name in _NO_VALUE) and not is_redefined(t, name or ""):
        return set() if name in _NO_VALUE else {False}
    if name in ("if", "switch"):
        unnamed = sum(not tag for tag, _ in node.arguments[1:])
        falls_through = len(operands) == 2 if name == "if" else unnamed != 1
        found = _of_any(t, operands[1:], entered)
        return found | {False} if falls_through else found
    if name == "{" and operands:
        return _outcomes(t, operands[-1], entered)
    if name == "local" and operands:
        return _of_function(t, Function((), operands[0]), entered)
    if name == "NextMethod":
        return {True, False}
    if name == "UseMethod" and operands:
        methods = t.dispatch.methods_of(analysis.text_of(operands[0]) or "")
        return _of_methods(t, methods, entered) if methods else {True, False}
    if name == "%>%" and len(operands) == 2:
        return _outcomes(t, analysis.step_of(operands[1]), entered)
    if name in _PASS_THROUGH and len(operands) > _PASS_THROUGH[name]:
        handlers = [Call(v, ()) for tag, v in node.arguments if v and tag in ("error", "warning")]
        found = _of_any(t, [operands[_PASS_THROUGH[name]], *handlers], entered)
        return found | {False} if name == "try" else found
    callee = calls.resolve(t, operands[0] if name == "do.call" and operands else node.function)
    if isinstance(callee, Function):
        code = None if name == "do.call" else _code_run_last(callee, node)
        return _outcomes(t, code, entered) if code else _of_function(t, callee, entered)
    if callee is None or callee.invisible == RESULT:
        return {True} if callee is None else {True, False}
    own = _of_methods(t, t.dispatch.methods_of(callee.name), entered)
    return own | {not _is_invisible(t, callee, node)}


def _code_run_last(function: Function, node: Call) -> Node | None:
    """The argument that a function ends by evaluating. The call is as visible as that is."""
    *earlier, last = analysis.statements_of(function)
    while isinstance(last, Call) and last.name in _QUIETING and len(last.operands) == 1:
        last = last.operands[0]
    if not isinstance(last, Name):
        return None
    if any(analysis.mentioned(statement) & {last.id, "return"} for statement in earlier):
        return None
    parameters = parameters_taking(function, [name for name, _ in node.arguments]) or ()
    given = dict(zip(parameters, node.arguments)).get(last.id)
    return given.value if given else None


def _of_methods(t: Translator, methods: list[Function], entered: frozenset[int]) -> set[bool]:
    return set().union(*[_of_function(t, method, entered) for method in methods])


def _is_invisible(t: Translator, entry: Entry, node: Call) -> bool:
    if all(hasattr(method, "r_invisible") for method in calls.likely_methods(t, entry, node)):
        return True
    if entry.invisible == DOTS:
        # `par(saved)` sets, and `par("mfrow")` asks.
        return any(name or isinstance(value, Name) for name, value in node.arguments)
    if isinstance(entry.invisible, str):
        return _is_true(entry, entry.invisible, node)
    return entry.invisible or all(
        kinds.result_annotation(m) is None for m in library.methods_of(entry)
    )


def _is_true(entry: Entry, parameter: str, node: Call) -> bool:
    """Whether an argument is given as anything but FALSE or NULL, or else is true by default."""
    _, matched = match_method(entry, library.methods_of(entry), node.arguments)
    given = next((a.value for a in matched if parameter in (a.parameter, a.name)), None)
    if given is not None:
        return given not in (Constant("FALSE"), Constant("NULL"), Name("F"))
    default = inspect.signature(entry.function).parameters.get(parameter)
    return default is None or bool(default.default)
