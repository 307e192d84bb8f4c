"""Calls that rlike has another way to make, rewritten as the R for that way."""

from rlike.base.registry import Entry
from rlike.syntax.tree import Argument, Call, Name, Node, call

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


def as_bquote(node: Call) -> Node | None:
    """`substitute(R^2 == r, list(r = 0.9))`, with which scripts label plots, as `bquote`."""
    if len(node.operands) != 2:
        return None
    template, values = node.operands
    if not (isinstance(values, Call) and values.name == "list"):
        return None
    given = {name: value for name, value in values.arguments if name and value}

    def filled(part: Node) -> Node:
        if isinstance(part, Call):
            arguments = (Argument(name, value and filled(value)) for name, value in part.arguments)
            return Call(part.function, tuple(arguments))
        return call(".", given[part.id]) if isinstance(part, Name) and part.id in given else part

    return call("bquote", filled(template))
