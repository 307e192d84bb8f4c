"""magrittr's `%>%`. The parser has already turned R's own `|>` into plain calls."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from rlike.base.registry import Entry
from rlike.port import library
from rlike.port.analysis import DOT, mentioned, step_of
from rlike.port.code import Code, Untranslatable
from rlike.port.expressions.calls import resolve
from rlike.port.expressions.operators import operands_of
from rlike.port.statements.functions import anonymous_function
from rlike.syntax.tree import Argument, Call, Function, Node, is_call, walk

if TYPE_CHECKING:
    from rlike.port.translator import Translator


def _uses_dot(right: Node) -> bool:
    """Whether a step reads `.`, which in a formula means something else."""
    in_formulas = {id(n) for part in walk(right) if is_call(part, "~") for n in walk(part)}
    return any(part == DOT and id(part) not in in_formulas for part in walk(right))


def _pipe(t: Translator, node: Call) -> Code:
    left, right = operands_of(node, 2)
    if left == DOT and t.scope.owner(".") is None:
        raise Untranslatable("a pipe that starts with a dot defines a function")
    callee = resolve(t, step_of(right).function)
    echoes = (
        isinstance(callee, Entry)
        and library.echoes(callee.function)
        and not library.is_verb(callee)
    )
    if not (
        t.echoing or echoes or is_call(right, "{") or ("." in mentioned(right) and _uses_dot(right))
    ):
        return t.expression(step_of(right, left))
    # R's input is called `.` inside the step, and that is what `Call:` and `data:` lines show.
    source = t.tree(left)
    t.names.echo(".")
    step = anonymous_function(t, Function((Argument(".", None),), step_of(right)))
    if is_call(left, "%>%") and isinstance(source, ast.Call) and source in t.pipe_calls:
        source.args.append(step)
        return Code(source)
    t.pipe_calls.add(tree := t.call("pipe", source, step))
    return Code(tree)


FORMS = {"%>%": _pipe}
