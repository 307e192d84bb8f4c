"""What becomes of a statement's value. In R every statement has one."""

from typing import NamedTuple

from rlike.syntax.tree import Node


class Use(NamedTuple):
    """`action` is "show", "discard", "return", or the arrow that assigns the value to `target`."""

    action: str
    target: Node | None = None


SHOW, DISCARD, RETURN = Use("show"), Use("discard"), Use("return")
