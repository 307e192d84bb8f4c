"""The operators of a formula's right side (Wilkinson and Rogers 1973, as ?formula extends them).

A term is a set of variables, held as the bits of an integer.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from rlike.errors import RValueError
from rlike.formulas.limits import check_terms
from rlike.syntax.deparse import deparse
from rlike.syntax.tree import Call, Constant, Name, Node, Number, String

BINARY_OPERATORS = ("+", "-", "*", ":", "/", "^", "%in%")
OPERATORS = (*BINARY_OPERATORS, "(")
_INTERCEPT_SWITCHES = {Number(1): True, Number(1, "L"): True, Constant("TRUE"): True}
_INTERCEPT_SWITCHES |= {Number(0): False, Number(0, "L"): False, Constant("FALSE"): False}

TermSet = dict[int, None]  # in order of first appearance


class Expansion:
    """Expands a right side, noting its variables in order and whether it keeps the intercept."""

    def __init__(self) -> None:
        self.variables: list[Node] = []
        self.positions: dict[str, int] = {}
        self.intercept = True

    def variable(self, node: Node) -> int:
        """The term of one variable."""
        position = self.positions.setdefault(deparse(node, integer_suffix=""), len(self.variables))
        if position == len(self.variables):
            self.variables.append(node)
        return 1 << position

    def terms(self, node: Node, adding: bool = True) -> TermSet:
        """The terms of an expression. Under a minus sign, 1 removes the intercept."""
        # A long sum nests to the left, so that side is unwound by a loop.
        chain: list[Call] = []
        while isinstance(node, Call) and node.name in BINARY_OPERATORS and len(node.arguments) == 2:
            chain.append(node)
            node = node.operands[0]
        terms = self._operand(node, adding)
        for link in reversed(chain):
            terms = self._joined(link.name, terms, link.operands[1], adding)
            check_terms(len(terms))
        return terms

    def _operand(self, node: Node, adding: bool) -> TermSet:
        if isinstance(node, Call) and node.name in ("(", "+", "-"):
            terms = self.terms(node.operands[0], adding != (node.name == "-"))
            return {} if node.name == "-" else terms
        if isinstance(node, Name | Call):
            return {self.variable(node): None}
        if node in _INTERCEPT_SWITCHES:
            self.intercept = _INTERCEPT_SWITCHES[node] == adding
        elif node != Constant("NULL"):
            hint = "write a name in backticks" if isinstance(node, String) else "put it in I()"
            raise RValueError(f"invalid model formula: {deparse(node)} is not a term; {hint}")
        return {}

    def _joined(self, operator: str | None, left: TermSet, node: Node, adding: bool) -> TermSet:
        if operator == "^":
            return _power(left, node)
        right = self.terms(node, adding != (operator == "-"))
        if operator == "+":
            left.update(right)
            return left
        if operator == "-":
            return dict.fromkeys(term for term in left if term not in right)
        if operator == "%in%":
            return _products(left, [reduce(or_, right, 0)])
        if operator == ":" or not left:
            return _products(left, right)
        if operator == "*":
            return left | right | _products(left, right)
        return left | _products([reduce(or_, left)], right)


def _products(left: Iterable[int], right: Iterable[int]) -> TermSet:
    products: TermSet = {}
    for first in left:
        products.update(dict.fromkeys(first | second for second in right))
        check_terms(len(products))
    return products


def _power(terms: TermSet, exponent: Node) -> TermSet:
    if not isinstance(exponent, Number) or exponent.value < 2:
        raise RValueError("invalid power in formula")
    result = terms
    for _ in range(min(int(exponent.value) - 1, len(terms))):
        result = _products(terms, result)
    return result


def members(term: int) -> tuple[int, ...]:
    """The positions of a term's variables."""
    found = []
    while term:
        lowest = term & -term
        found.append(lowest.bit_length() - 1)
        term ^= lowest
    return tuple(found)
