"""Choosing how to translate a statement."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rlike.port import analysis
from rlike.port.code import Untranslatable, constant, written
from rlike.port.expressions.operators import operands_of
from rlike.port.expressions.variables import is_bound, is_redefined
from rlike.port.statements import workspace
from rlike.port.statements.assignments import assign, through_variable
from rlike.port.statements.choices import write_if, write_switch
from rlike.port.statements.delivery import NULL, deliver, deliver_nothing
from rlike.port.statements.loops import write_for, write_jump, write_while
from rlike.port.statements.uses import DISCARD, RETURN, SHOW, Use
from rlike.port.statements.visibility import visibility
from rlike.syntax.deparse import function_lines
from rlike.syntax.tree import Call, Function, Name, Node, call, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator


def translate_statement(t: Translator, node: Node, use: Use) -> None:
    """Write any R code as statements that put its value to a use."""
    if use in (SHOW, DISCARD) and workspace.write_as_comment(t, node):
        return
    if use == SHOW and (function := _function_named(t, node)):
        t.out.write(written(t.call("writeLines", constant("\n".join(function_lines(function))))))
    elif isinstance(node, Call) and node.name in _STATEMENTS and not is_redefined(t, node.name):
        _STATEMENTS[node.name](t, node, use)
    else:
        deliver(t, node, use, visibility(t, node))


def _function_named(t: Translator, node: Node) -> Function | None:
    """The script's function that a name stands for, if it never stands for anything else."""
    value = t.top.values.get(node.id) if isinstance(node, Name) and is_bound(t, node.id) else None
    return value if isinstance(value, Function) else None


def _assignment(t: Translator, node: Call, use: Use, visible: bool = False) -> None:
    target, value = operands_of(node, 2)
    arrow = "<<-" if node.name == "<<-" else "<-"
    if node.name == "%<>%":
        value = call("%>%", target, value)
    passes_on = visible or use not in (SHOW, DISCARD)
    result = Name(name) if (name := analysis.text_of(target)) else value
    if passes_on and not name:
        value, result = _with_value_kept(t, value)
    needs_statements = is_call(value, "if", "{") and not analysis.is_expression(value)
    if needs_statements or is_call(value, "switch", "<<-", *analysis.ASSIGNMENTS):
        translate_statement(t, value, Use(arrow, target))
    else:
        assign(t, arrow, target, value)
    if passes_on:
        deliver(t, result, use, visible)


def _assign_call(t: Translator, node: Call, use: Use) -> None:
    assignment = analysis.as_assignment(node)
    if assignment is None:
        deliver(t, node, use, False)
        return
    name = analysis.target_name(assignment) or ""
    if assignment.name == "<<-" and t.scope.owner(name) is not t.top:
        raise Untranslatable(f"'{name}' is assigned both inside the function and outside it")
    _assignment(t, assignment, use)


def _with_value_kept(t: Translator, value: Node) -> tuple[Node, Node]:
    """A value, or a chain of assignments, with its last part evaluated once; and that part."""
    if isinstance(value, Call) and value.name in (*analysis.ASSIGNMENTS, "<<-"):
        target, inner = operands_of(value, 2)
        inner, kept = _with_value_kept(t, inner)
        return call(value.name, target, inner), kept
    kept = through_variable(t, value)
    return kept, kept


def _parentheses(t: Translator, node: Call, use: Use) -> None:
    inner = analysis.bare(node)
    if isinstance(inner, Call) and inner.name in (*analysis.ASSIGNMENTS, "<<-"):
        _assignment(t, inner, use, visible=True)
    else:
        deliver(t, inner, use, True)


def _invisible(t: Translator, node: Call, use: Use) -> None:
    value = (operands_of(node, 0, 1) or [NULL])[0]
    if use in (SHOW, DISCARD):
        translate_statement(t, value, DISCARD)
    else:
        deliver(t, value, use, False)


def _block(t: Translator, node: Call, use: Use) -> None:
    statements = node.operands
    if not statements:
        deliver(t, NULL, use, True)
    for statement in statements:
        t.statement(statement, use if statement is statements[-1] else DISCARD)
    t.out.comments_before(node.span[1])


def _return(t: Translator, node: Call, use: Use) -> None:
    if t.scope.function is None:
        raise Untranslatable("no function to return from")
    value = (operands_of(node, 0, 1) or [NULL])[0]
    translate_statement(t, value, RETURN)
    if use != RETURN and is_call(value, "if", "switch", "{", *analysis.LOOPS):
        t.out.write("return None")


def _without_value(
    write: Callable[[Translator, Call], None],
) -> Callable[[Translator, Call, Use], None]:
    def statement(t: Translator, node: Call, use: Use) -> None:
        if use.target is not None:
            raise Untranslatable(f"the value of {node.name}() is not translated")
        write(t, node)
        deliver_nothing(t, use)

    return statement


_STATEMENTS: dict[str, Callable[[Translator, Call, Use], None]] = {
    **dict.fromkeys((*analysis.ASSIGNMENTS, "<<-", "%<>%"), _assignment),
    "assign": _assign_call,
    "(": _parentheses,
    "{": _block,
    "invisible": _invisible,
    "return": _return,
    "if": write_if,
    "switch": write_switch,
    "for": write_for,
    "while": write_while,
    "repeat": write_while,
    "break": write_jump,
    "next": write_jump,
    "rm": _without_value(workspace.remove),
    "data": _without_value(workspace.load_data),
}
