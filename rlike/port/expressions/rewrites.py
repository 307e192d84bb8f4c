"""Calls that rlike has another way to make, rewritten as the R for that way."""

from rlike.base.registry import Entry
from rlike.syntax.tree import Call, Name, Node, call

_OPERATOR_FUNCTIONS = {"%o%": "outer", "%x%": "kronecker"}


def equivalent(entry: Entry, node: Call) -> Node | None:
    """R code that means the same and translates plainly, or None if the call itself does."""
    if entry.name in _OPERATOR_FUNCTIONS:
        return Call(Name(_OPERATOR_FUNCTIONS[entry.name]), node.arguments)
    if entry.name == "stopifnot" and [name for name, _ in node.arguments] == ["exprs"]:
        block = node.operands[0]
        is_block = isinstance(block, Call) and block.name == "{"
        return call(
            "stopifnot", *(block.operands if isinstance(block, Call) and is_block else [block])
        )
    return None
