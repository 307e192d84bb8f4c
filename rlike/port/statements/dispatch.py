"""Choosing how to translate a statement, and control flow."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rlike.base.values.vector import Vector
from rlike.port import analysis, kinds
from rlike.port.code import Untranslatable, constant, written
from rlike.port.expressions.control import switch_subject
from rlike.port.expressions.operators import condition, operands_of
from rlike.port.expressions.subscripts import allowing_null
from rlike.port.expressions.variables import is_bound, is_redefined
from rlike.port.statements import workspace
from rlike.port.statements.assignments import assign, through_variable
from rlike.port.statements.uses import DISCARD, RETURN, SHOW, Use
from rlike.port.statements.visibility import is_marked_by_callee, visibility
from rlike.syntax.deparse import function_lines
from rlike.syntax.tree import Argument, Call, Constant, Function, Name, Node, call, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_NULL = Constant("NULL")


def translate_statement(t: Translator, node: Node, use: Use) -> None:
    """Write any R code as statements that put its value to a use."""
    if use in (SHOW, DISCARD) and workspace.write_as_comment(t, node):
        return
    if use == SHOW and (function := _function_named(t, node)):
        t.out.write(written(t.call("writeLines", constant("\n".join(function_lines(function))))))
    elif isinstance(node, Call) and node.name in _STATEMENTS and not is_redefined(t, node.name):
        _STATEMENTS[node.name](t, node, use)
    else:
        _deliver(t, node, use, visibility(t, node))


def _function_named(t: Translator, node: Node) -> Function | None:
    """The script's function that a name stands for, if it never stands for anything else."""
    value = t.top.values.get(node.id) if isinstance(node, Name) and is_bound(t, node.id) else None
    return value if isinstance(value, Function) else None


def _deliver(t: Translator, node: Node, use: Use, visible: bool | None) -> None:
    """Write one expression."""
    if use.target is not None:
        assign(t, use.action, use.target, node)
        return
    if use == DISCARD or (use == SHOW and visible is False):
        if isinstance(node, Call):
            tree = t.tree(node)
            t.out.write(written(tree) if isinstance(tree, ast.Call) else f"_ = {written(tree)}")
        return
    is_marked = visible is None and is_marked_by_callee(t, node)
    t.marked = node if is_marked and (use == SHOW or t.scope.marks_visibility) else None
    if visible is None and not is_marked and use == SHOW:
        raise Untranslatable("whether R prints this value depends on how it runs")
    tree = allowing_null(t, node).tree if use == SHOW else t.tree(node)
    if use == SHOW:
        t.out.write(written(t.call("show_if_visible" if is_marked else "show", tree)))
    elif is_call(node, "stop"):
        t.out.write(written(tree))
    elif t.scope.marks_visibility and not is_marked:
        t.out.write(
            f"return {written(t.call('invisible' if visible is False else 'visible', tree))}"
        )
    else:
        t.out.write(f"return {written(tree)}")


def _nothing(t: Translator, use: Use) -> None:
    """The invisible NULL that a loop gives."""
    if use.target is not None or (use == RETURN and t.scope.marks_visibility):
        _deliver(t, _NULL, use, False)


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
        _deliver(t, result, use, visible)


def _assign_call(t: Translator, node: Call, use: Use) -> None:
    assignment = analysis.as_assignment(node)
    if assignment is None:
        _deliver(t, node, use, False)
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
        _deliver(t, inner, use, True)


def _invisible(t: Translator, node: Call, use: Use) -> None:
    value = (operands_of(node, 0, 1) or [_NULL])[0]
    if use in (SHOW, DISCARD):
        translate_statement(t, value, DISCARD)
    else:
        _deliver(t, value, use, False)


def _block(t: Translator, node: Call, use: Use) -> None:
    statements = node.operands
    if not statements:
        _deliver(t, _NULL, use, True)
    for statement in statements:
        t.statement(statement, use if statement is statements[-1] else DISCARD)
    t.out.comments_before(node.span[1])


def _return(t: Translator, node: Call, use: Use) -> None:
    if t.scope.function is None:
        raise Untranslatable("no function to return from")
    value = (operands_of(node, 0, 1) or [_NULL])[0]
    translate_statement(t, value, RETURN)
    if use != RETURN and is_call(value, "if", "switch", "{", *analysis.LOOPS):
        t.out.write("return None")


def _branches(t: Translator, cases: list[tuple[Callable[[], str], Node | None]], use: Use) -> None:
    """Write alternatives, each under its header. None stands for an invisible NULL."""
    before, after = t.scope.bound, []
    for header, body in cases:
        t.scope.bound = dict(before)
        text = header()
        before = dict(t.scope.bound)
        with t.out.block(text):
            if body is None:
                _nothing(t, use)
            else:
                t.statement(body, use)
        after.append(t.scope.bound)
    for bound in [before, *after]:
        t.scope.merge(bound)


def _needs_default(t: Translator, use: Use) -> bool:
    return use.target is not None or (use == RETURN and t.scope.marks_visibility)


def _if(t: Translator, node: Call, use: Use) -> None:
    def header(keyword: str, test: Node) -> Callable[[], str]:
        return lambda: f"{keyword} {written(condition(t, test))}"

    cases: list[tuple[Callable[[], str], Node | None]] = []
    rest: Node | None = node
    while (
        isinstance(rest, Call)
        and rest.name == "if"
        and (not cases or analysis.is_expression(rest.operands[0]))
    ):
        test, body, *others = operands_of(rest, 2, 3)
        cases.append((header("elif" if cases else "if", test), body))
        rest = others[0] if others else None
    if rest is not None or _needs_default(t, use):
        cases.append((lambda: "else", rest))
    _branches(t, cases, use)


def _switch(t: Translator, node: Call, use: Use) -> None:
    alternatives = node.arguments[1:]
    by_name = any(name for name, _ in alternatives)
    subject = t.tree(switch_subject(node))
    subject = (
        t.call("switch_name", subject) if by_name else ast.Call(ast.Name("int"), [subject], [])
    )
    patterns = (
        _named_cases(alternatives)
        if by_name
        else [(str(i), v) for i, (_, v) in enumerate(alternatives, 1)]
    )
    if not any(pattern == "_" for pattern, _ in patterns) and (
        _needs_default(t, use) or not patterns
    ):
        patterns.append(("_", None))
    with t.out.block(f"match {written(subject)}"):
        _branches(t, [(f"case {pattern}".__str__, body) for pattern, body in patterns], use)


def _named_cases(alternatives: tuple[Argument, ...]) -> list[tuple[str, Node | None]]:
    """An alternative with no value falls through to the next. The unnamed one is the default."""
    cases: list[tuple[str, Node | None]] = []
    defaults: list[tuple[str, Node | None]] = []
    waiting: list[str] = []
    for name, value in alternatives:
        waiting += [written(constant(name))] if name else []
        if value is not None and waiting:
            cases.append((" | ".join(waiting), value))
            waiting = []
        if not name:
            defaults.append(("_", value))
    if len(defaults) > 1:
        raise Untranslatable("duplicate switch() defaults")
    return cases + ([(" | ".join(waiting), None)] if waiting else []) + defaults


@contextmanager
def _looping(t: Translator, node: Call) -> Iterator[None]:
    """A later round sees what an earlier one assigned, so less is known of those variables."""
    scope = t.scope
    for name in analysis.rebound(node) & set(scope.bound):
        scope.bound[name] = kinds.Scalar
    before = dict(scope.bound)
    scope.loops += 1
    try:
        yield
    finally:
        scope.loops -= 1
    scope.merge(before)
    if any(part.name in ("break", "next") for part in analysis.own_calls(node)):
        scope.bound |= dict.fromkeys(analysis.rebound(node), kinds.Scalar)


def _for(t: Translator, node: Call, use: Use) -> None:
    target, sequence, body = operands_of(node, 3)
    name, values = analysis.text_of(target) or "", t.expression(sequence)
    counts = is_call(analysis.bare(sequence), ":", "seq_len", "seq_along")
    tree = values.tree if values.kind is Vector and counts else t.call("each", values.tree)
    if _shows_when_empty(t, node, name):
        t.out.write(f"{t.names.variable(name)} = None")
    with _looping(t, node), t.out.block(f"for {t.names.variable(name)} in {written(tree)}"):
        t.scope.bind(name, kinds.Number if counts else kinds.Scalar)
        t.statement(body, DISCARD)
    _nothing(t, use)


def _shows_when_empty(t: Translator, loop: Call, name: str) -> bool:
    """A loop that never runs leaves its variable NULL in R, and as it was in Python."""
    sequence = analysis.bare(loop.operands[1])
    return (
        name in t.scope.bound
        and not is_call(sequence, ":", "c")
        and name not in analysis.mentioned(sequence)
        and analysis.is_read_later(name, t.scope.statements, loop.span[1])
    )


def _while(t: Translator, node: Call, use: Use) -> None:
    *test, body = operands_of(node, 2 if node.name == "while" else 1)
    with (
        _looping(t, node),
        t.out.block(f"while {written(condition(t, test[0])) if test else True}"),
    ):
        t.statement(body, DISCARD)
    _nothing(t, use)


def _jump(t: Translator, node: Call, use: Use) -> None:
    if not t.scope.loops:
        raise Untranslatable("no loop for break or next")
    t.out.write("break" if node.name == "break" else "continue")


def _without_value(
    write: Callable[[Translator, Call], None],
) -> Callable[[Translator, Call, Use], None]:
    def statement(t: Translator, node: Call, use: Use) -> None:
        if use.target is not None:
            raise Untranslatable(f"the value of {node.name}() is not translated")
        write(t, node)
        _nothing(t, use)

    return statement


_STATEMENTS: dict[str, Callable[[Translator, Call, Use], None]] = {
    **dict.fromkeys((*analysis.ASSIGNMENTS, "<<-", "%<>%"), _assignment),
    "assign": _assign_call,
    "(": _parentheses,
    "{": _block,
    "invisible": _invisible,
    "return": _return,
    "if": _if,
    "switch": _switch,
    "for": _for,
    "while": _while,
    "repeat": _while,
    "break": _jump,
    "next": _jump,
    "rm": _without_value(workspace.remove),
    "data": _without_value(workspace.load_data),
}
