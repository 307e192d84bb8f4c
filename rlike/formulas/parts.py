"""Calls and formulas as values: their parts, and their text."""

from typing import Any

from rlike.base.functions.combine import call_parts, source_node
from rlike.base.protocol import class_of, dollar, element, extract, operate
from rlike.base.registry import r_function
from rlike.base.values.atomic import apply_operator
from rlike.base.values.conversion import as_number
from rlike.base.values.lists import list_pairs
from rlike.base.values.vector import Vector
from rlike.errors import RIndexError, RTypeError, UnsupportedError
from rlike.formulas.formula import Formula, is_formula, to_formula
from rlike.formulas.terms import Terms
from rlike.syntax.deparse import deparse_lines, label
from rlike.syntax.tree import Argument, Call, Name, Node, Number, String, is_call


def _as_value(node: Any) -> Any:
    """A literal in a call is that number or string."""
    return node.value if isinstance(node, Number | String) else node


@element.register(Call)
@element.register(Formula)
@element.register(Terms)
def _part(x: Any, subscripts: tuple[Any, ...]) -> Any:
    return _as_value(element(call_parts(x), subscripts))


@dollar.register(Call)
def _argument(x: Call, name: str) -> Any:
    return _as_value(dollar(call_parts(x), name))


@extract.register(Call)
@extract.register(Formula)
def _parts(x: Any, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    pairs = list_pairs(extract(call_parts(x), subscripts))
    if not pairs or any(value is None for _, value in pairs):
        raise RIndexError("subscript out of bounds")
    node = Call(pairs[0][1], tuple(Argument(name or None, value) for name, value in pairs[1:]))
    stays = isinstance(x, Formula) and is_call(node, "~") and node.arguments
    return Formula(node, x.scope) if stays else node


@operate.register(Node)
@operate.register(Formula)
def _compare(x: Any, operator: str, operands: tuple[Any, ...]) -> Any:
    """R compares a name, a call or a formula by its text."""
    if operator not in ("==", "!="):
        raise RTypeError("non-numeric argument to binary operator")
    nodes = map(source_node, operands)
    return apply_operator(operator, *(label(n) if n else x for n, x in zip(nodes, operands)))


@r_function("deparse", formulas=("expr",))
def deparse(expr: Any, width_cutoff: int = 60) -> Vector:
    """R's `deparse`, of a formula, a call or a part of one: its lines of text.

    >>> deparse(as_formula("y~a+b"))
    [1] "y ~ a + b"
    """
    node = source_node(to_formula(expr) if is_formula(expr) else expr)
    if node is None:
        raise UnsupportedError(f"deparse() takes a formula or a call, not a '{class_of(expr)}'")
    cutoff = int(as_number(width_cutoff, "width.cutoff"))
    return Vector([node.id] if isinstance(node, Name) else deparse_lines(node, cutoff), "character")
