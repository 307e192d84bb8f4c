"""What stands in for a statement that cannot be translated."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from rlike.port import analysis
from rlike.port.code import constant, written
from rlike.syntax.tree import Node, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator


def placeholder(t: Translator, reason: str) -> ast.expr:
    """A call that raises if it is reached."""
    return t.call("untranslated", constant(reason))


def write_refusal(t: Translator, node: Node, reason: str) -> None:
    """Keep the R text as a comment, above a call that raises but binds the same names."""
    t.out.comment(t.source[slice(*node.span)])
    t.out.skip_comments(*node.span)
    names = analysis.assigned(node)
    for name in names:
        if is_call(node, *analysis.ASSIGNMENTS) and name in analysis.sole_definitions([node]):
            t.scope.bind_function(name, None)
        else:
            t.scope.bind(name, object)
    targets = "".join(f"{t.names.variable(name)} = " for name in names)
    t.out.write(targets + written(placeholder(t, reason)))
