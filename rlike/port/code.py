"""Building Python. It is built as a tree, so no R string or name can turn into code."""

import ast
from dataclasses import dataclass
from typing import Any, NamedTuple

from rlike.syntax.tree import Node


class Untranslatable(Exception):
    """The reason why a statement has no Python form that means the same."""


class Undefined(Untranslatable):
    """A variable that must come from elsewhere, such as another package's data set."""

    def __init__(self, name: str) -> None:
        super().__init__(f"object '{name}' is not defined in the script, and rlike has none")
        self.name = name


class Code(NamedTuple):
    """A Python expression, and what is known of its value (see `kinds`)."""

    tree: ast.expr
    kind: type = object


@dataclass(frozen=True, slots=True)
class Translated(Node):
    """Python that stands inside R code which the translator has put together."""

    code: Code


def constant(value: Any) -> ast.expr:
    """A literal."""
    return ast.Constant(value)


def invocation(function: ast.expr, *args: ast.expr, **kwargs: ast.expr) -> ast.Call:
    """`function(*args, **kwargs)`."""
    return ast.Call(function, list(args), [ast.keyword(*pair) for pair in kwargs.items()])


def lambda_of(body: ast.expr, *parameters: str) -> ast.expr:
    """`lambda parameters: body`."""
    return ast.Lambda(
        ast.arguments([], [ast.arg(p) for p in parameters], None, [], [], None, []), body
    )


def written(tree: ast.AST) -> str:
    """A tree as text. A string stays on one line, whatever it holds."""
    return ast.unparse(tree)
