"""`if` and `switch` as statements."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING

from rlike.port import analysis
from rlike.port.code import Untranslatable, constant, written
from rlike.port.expressions.control import switch_subject
from rlike.port.expressions.operators import condition, operands_of
from rlike.port.statements.delivery import deliver_nothing, needs_value
from rlike.port.statements.uses import Use
from rlike.syntax.tree import Argument, Call, Node

if TYPE_CHECKING:
    from rlike.port.translator import Translator


def _branches(t: Translator, cases: list[tuple[Callable[[], str], Node | None]], use: Use) -> None:
    """Write alternatives, each under its header. None stands for an invisible NULL."""
    before, after = t.scope.bound, []
    for header, body in cases:
        t.scope.bound = dict(before)
        text = header()
        before = dict(t.scope.bound)
        with t.out.block(text):
            if body is None:
                deliver_nothing(t, use)
            else:
                t.statement(body, use)
        after.append(t.scope.bound)
    for bound in [before, *after]:
        t.scope.merge(bound)


def write_if(t: Translator, node: Call, use: Use) -> None:
    """`if`, with any `else if` as `elif`."""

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
    if rest is not None or needs_value(t, use):
        cases.append((lambda: "else", rest))
    _branches(t, cases, use)


def write_switch(t: Translator, node: Call, use: Use) -> None:
    """`switch` as a `match` statement."""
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
    if not any(pattern == "_" for pattern, _ in patterns) and (needs_value(t, use) or not patterns):
        patterns.append(("_", None))
    with t.out.block(f"match {written(subject)}"):
        _branches(t, [(f"case {pattern}".__str__, body) for pattern, body in patterns], use)


def _named_cases(alternatives: tuple[Argument, ...]) -> list[tuple[str, Node | None]]:
    """An alternative with no value falls through to the next. The unnamed one is the default."""
    cases: list[tuple[str, Node | None]] = []
    defaults: list[tuple[str, Node | None]] = []
    waiting: list[str] = []
    for name, value in alternatives:
        if name:
            waiting.append(written(constant(name)))
        if value is not None and waiting:
            cases.append((" | ".join(waiting), value))
            waiting = []
        if not name:
            defaults.append(("_", value))
    if len(defaults) > 1:
        raise Untranslatable("duplicate switch() defaults")
    if waiting:
        cases.append((" | ".join(waiting), None))
    return cases + defaults
