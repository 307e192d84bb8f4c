"""Putting an expression's value to its use: printed, dropped, assigned or returned."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from rlike.port.code import Untranslatable, written
from rlike.port.expressions.subscripts import allowing_null
from rlike.port.statements.assignments import assign
from rlike.port.statements.uses import DISCARD, RETURN, SHOW, Use
from rlike.port.statements.visibility import is_marked_by_callee
from rlike.syntax.tree import Call, Constant, Node, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator

NULL = Constant("NULL")


def deliver(t: Translator, node: Node, use: Use, visible: bool | None) -> None:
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


def needs_value(t: Translator, use: Use) -> bool:
    """Whether code that gives no value must be written as giving NULL."""
    return use.target is not None or (use == RETURN and t.scope.marks_visibility)


def deliver_nothing(t: Translator, use: Use) -> None:
    """The invisible NULL that a loop gives."""
    if needs_value(t, use):
        deliver(t, NULL, use, False)
