"""The syntax tree. As in R, an operator, a bracket or a keyword form is a call."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Span = tuple[int, int]


@dataclass(frozen=True, slots=True, repr=False)
class Node:
    """An expression. `span` holds its offsets in the source and takes no part in equality."""

    span: Span = field(default=(0, 0), compare=False, repr=False, kw_only=True)

    def __repr__(self) -> str:
        from rlike.syntax.deparse import deparse_lines  # which imports this module

        return "\n".join(deparse_lines(self))


@dataclass(frozen=True, slots=True, repr=False)
class Name(Node):
    """A symbol."""

    id: str


@dataclass(frozen=True, slots=True, repr=False)
class Number(Node):
    """A numeric literal: `suffix` is "L" for an integer and "i" for an imaginary number."""

    value: float
    suffix: str = ""


@dataclass(frozen=True, slots=True, repr=False)
class String(Node):
    """A string literal."""

    value: str


@dataclass(frozen=True, slots=True, repr=False)
class Constant(Node):
    """A reserved word that stands for a value: TRUE, NULL, NA, Inf and their like."""

    word: str


@dataclass(frozen=True, slots=True, repr=False)
class Verbatim(Node):
    """Text that is echoed as it stands and never evaluated, such as Python in a `Call:` line."""

    text: str


class Argument(NamedTuple):
    """An argument or a parameter. `value` is None where it is left empty, as in `x[, 1]`."""

    name: str | None
    value: Node | None


@dataclass(frozen=True, slots=True, repr=False)
class Function(Node):
    """A function definition."""

    parameters: tuple[Argument, ...]
    body: Node


@dataclass(frozen=True, slots=True, repr=False)
class Call(Node):
    """A call. With `is_value` it spells a vector already computed, which R lays out otherwise."""

    function: Node
    arguments: tuple[Argument, ...]
    is_value: bool = field(default=False, compare=False, kw_only=True)

    @property
    def name(self) -> str | None:
        """The name of the function or operator, if it is called by name."""
        return self.function.id if isinstance(self.function, Name) else None

    @property
    def operands(self) -> list[Node]:
        """The values of the arguments that are not empty."""
        return [value for _, value in self.arguments if value is not None]

    def __reduce__(self) -> tuple[Any, ...]:
        # A long sum nests to the left, deeper than pickle can recurse.
        first, calls = left_chain(self)
        return _from_chain, (first, [(c.function, c.arguments[1:]) for c in calls])


class Comment(NamedTuple):
    """A comment, from its `#` to the end of the line."""

    text: str
    span: Span


class Script(NamedTuple):
    """A parsed file."""

    statements: tuple[Node, ...]
    comments: tuple[Comment, ...]


def call(function: str, *operands: Node, **named: Node) -> Call:
    """Build a call to a function or operator."""
    arguments = [Argument(None, operand) for operand in operands]
    arguments += [Argument(name, value) for name, value in named.items()]
    return Call(Name(function), tuple(arguments))


def is_call(node: Node | None, *names: str) -> bool:
    """Whether a node calls one of these functions or operators."""
    return isinstance(node, Call) and node.name in names


def left_chain(node: Call) -> tuple[Any, list[Call]]:
    """Unwind first arguments: `a + b - c` gives `a`'s argument tuple, then each call outward."""
    calls = [node]
    while node.arguments and node.arguments[0].name is None:
        inner = node.arguments[0].value
        if not isinstance(inner, Call):
            break
        calls.append(node := inner)
    return node.arguments[:1], calls[::-1]


def _from_chain(first: tuple[Argument, ...], links: list[tuple[Node, Any]]) -> Node | None:
    for function, rest in links:
        first = (Argument(None, Call(function, first + rest)),)
    return first[0].value


def walk(node: Node, functions: bool = True) -> Iterator[Node]:
    """Every node in source order; with `functions=False`, less the names of called functions."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, Call):
            pending += reversed(node.operands)
            if functions or not isinstance(node.function, Name):
                pending.append(node.function)
        elif isinstance(node, Function):
            pending.append(node.body)
            pending += [value for _, value in reversed(node.parameters) if value is not None]
