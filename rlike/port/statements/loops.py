"""`for`, `while` and `repeat`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rlike.base.values.vector import Vector
from rlike.port import analysis, kinds
from rlike.port.code import Untranslatable, written
from rlike.port.expressions.operators import condition, operands_of
from rlike.port.statements.delivery import deliver_nothing
from rlike.port.statements.uses import DISCARD, Use
from rlike.syntax.tree import Call, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator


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


def write_for(t: Translator, node: Call, use: Use) -> None:
    """`for`."""
    target, sequence, body = operands_of(node, 3)
    name, values = analysis.text_of(target) or "", t.expression(sequence)
    counts = values.kind is Vector and is_call(analysis.bare(sequence), ":", "seq_len", "seq_along")
    tree = values.tree if counts else t.call("each", values.tree)
    if _shows_when_empty(t, node, name):
        t.out.write(f"{t.names.variable(name)} = None")
    with _looping(t, node), t.out.block(f"for {t.names.variable(name)} in {written(tree)}"):
        t.scope.bind(name, kinds.Number if counts else kinds.Scalar)
        t.statement(body, DISCARD)
    deliver_nothing(t, use)


def _shows_when_empty(t: Translator, loop: Call, name: str) -> bool:
    """A loop that never runs leaves its variable NULL in R, and as it was in Python."""
    sequence = analysis.bare(loop.operands[1])
    return (
        name in t.scope.bound
        and not is_call(sequence, ":", "c")
        and name not in analysis.mentioned(sequence)
        and analysis.is_read_later(name, t.scope.statements, loop.span[1])
    )


def write_while(t: Translator, node: Call, use: Use) -> None:
    """`while` and `repeat`."""
    *test, body = operands_of(node, 2 if node.name == "while" else 1)
    with (
        _looping(t, node),
        t.out.block(f"while {written(condition(t, test[0])) if test else True}"),
    ):
        t.statement(body, DISCARD)
    deliver_nothing(t, use)


def write_jump(t: Translator, node: Call, use: Use) -> None:
    """`break` and `next`."""
    if not t.scope.loops:
        raise Untranslatable("no loop for break or next")
    t.out.write("break" if node.name == "break" else "continue")
