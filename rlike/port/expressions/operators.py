"""Arithmetic, comparison and logic.

rlike's vectors follow R's rules by themselves. Python's scalars do not: they refuse to divide by
zero, `~True` is -2, and nothing compared is NA. So where both operands may be scalars, and it
matters, one of them goes through `as_r`.
"""

from __future__ import annotations

import ast
import math
import sys
from typing import TYPE_CHECKING

from rlike.base.values.atomic import Atomic
from rlike.base.values.vector import Vector
from rlike.port import kinds
from rlike.port.analysis import bare
from rlike.port.code import Code, Untranslatable, lambda_of
from rlike.syntax.tree import Call, Node, Number, is_call, walk

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_ARITHMETIC: dict[str, ast.operator] = {
    "+": ast.Add(),
    "-": ast.Sub(),
    "*": ast.Mult(),
    "/": ast.Div(),
    "^": ast.Pow(),
    "%%": ast.Mod(),
    "%/%": ast.FloorDiv(),
    "%*%": ast.MatMult(),
}
_COMPARISONS: dict[str, ast.cmpop] = {
    "==": ast.Eq(),
    "!=": ast.NotEq(),
    "<": ast.Lt(),
    "<=": ast.LtE(),
    ">": ast.Gt(),
    ">=": ast.GtE(),
}
_LOGIC: dict[str, ast.operator] = {"&": ast.BitAnd(), "|": ast.BitOr()}
_SMALL_POWER = 4


def as_r(t: Translator, code: Code) -> Code:
    """A value that is sure to follow R's rules."""
    if kinds.is_r_object(code.kind):
        return code
    return Code(
        t.call("as_r", code.tree), Atomic if kinds.is_atomic(code.kind) else kinds.Container
    )


def operands_of(node: Call, *counts: int) -> list[Node]:
    """The operands of an operator, which R also lets one call by name."""
    if len(node.operands) not in counts or any(name for name, _ in node.arguments):
        raise Untranslatable(f"`{node.name}` has the wrong arguments")
    return node.operands


def _arithmetic(t: Translator, node: Call) -> Code:
    operator = node.name or ""
    operands = operands_of(node, *((1, 2) if operator in "+-" else (2,)))
    if len(operands) == 1:
        return _signed(t, operator, t.expression(operands[0]))
    left, right = map(t.expression, operands)
    if _may_be_two_frames(left.kind, right.kind):
        return Code(_by_rs_rules(t, left, operator, right), kinds.Container)
    if not (kinds.is_r_object(left.kind) or _python_agrees(node, left.kind, right.kind)):
        right = as_r(t, right)
    tree = ast.BinOp(left.tree, _ARITHMETIC[operator], right.tree)
    kind = _arithmetic_kind(operator, left.kind, right.kind)
    if id(node) in t.growing and not kinds.is_r_object(kind):
        return Code(t.call("as_float", tree), kinds.Scalar)
    return Code(tree, kind)


def _may_be_two_frames(left: type, right: type) -> bool:
    is_settled = (kinds.is_atomic(kind) for kind in (left, right))
    return (kinds.may_be_frame(left) or kinds.may_be_frame(right)) and not any(is_settled)


def _by_rs_rules(t: Translator, left: Code, operator: str, right: Code) -> ast.expr:
    """pandas would pair the cells of two frames by label, where R goes by position."""
    return t.call("operate", left.tree, ast.Constant(operator), right.tree)


def _python_agrees(node: Call, left: type, right: type) -> bool:
    """Whether Python's operator on two such scalars gives what R's does."""
    base, exponent = (bare(operand) for operand in node.operands)
    literal = exponent.value if isinstance(exponent, Number) and not exponent.suffix else None
    if {left, right} & {str, kinds.Null}:
        return False
    match node.name:
        case "+" | "-" | "*":
            return not {left, right} & {bool, kinds.Condition}
        case "/":
            return right is kinds.Positive
        case "%%" | "%/%":
            return literal is not None and literal > 0 and literal.is_integer()
        case "^" if literal is not None and isinstance(base, Number):
            return literal * math.log2(max(base.value, 1)) < sys.float_info.mant_dig
        case "^":
            return literal in range(_SMALL_POWER + 1)
    return not (kinds.may_be_scalar(left) and kinds.may_be_scalar(right))


def _arithmetic_kind(operator: str, left: type, right: type) -> type:
    both = (left, right)
    if any(map(kinds.may_be_frame, both)) and operator != "%*%":
        return kinds.FramePart
    if any(issubclass(kind, kinds.Container) for kind in both) and operator != "%*%":
        return kinds.Container
    if any(issubclass(kind, Atomic) for kind in both) or operator == "%*%":
        return Atomic
    if left is right is kinds.Positive and operator in ("+", "*", "/", "^"):
        return kinds.Positive
    if all(issubclass(kind, kinds.Number) for kind in both):
        return kinds.Number
    return kinds.Scalar if all(map(kinds.may_be_scalar, both)) else object


def _signed(t: Translator, sign: str, operand: Code) -> Code:
    if operand.kind in (bool, str):
        operand = as_r(t, operand)
    tree = ast.UnaryOp(ast.USub() if sign == "-" else ast.UAdd(), operand.tree)
    return Code(tree, kinds.Number if operand.kind is kinds.Positive else operand.kind)


def _comparison(t: Translator, node: Call, in_condition: bool = False) -> Code:
    operator = node.name or ""
    left, right = map(t.expression, operands_of(node, 2))
    both = (left.kind, right.kind)
    kind: type = Atomic
    if all(issubclass(kind, kinds.Number) for kind in both):
        kind = bool
    elif any(issubclass(kind, Atomic) for kind in both):
        pass
    elif in_condition and _same_in_python(operator, *both):
        left, right, kind = _known(t, left), _known(t, right), kinds.Condition
    elif not kinds.is_r_object(right.kind):
        right = as_r(t, right)
    elif not kinds.is_r_object(left.kind):
        left = as_r(t, left)
    else:
        return Code(_by_rs_rules(t, left, operator, right), Atomic)
    return Code(ast.Compare(left.tree, [_COMPARISONS[operator]], [right.tree]), kind)


def _known(t: Translator, operand: Code) -> Code:
    """Python compares NaN and None without complaint, where R's `if` stops."""
    is_literal = isinstance(operand.tree, ast.Constant) and operand.tree.value is not None
    if is_literal or issubclass(operand.kind, kinds.Number | bool):
        return operand
    return operand._replace(tree=t.call("known", operand.tree))


def _same_in_python(operator: str, left: type, right: type) -> bool:
    """R orders text by its own collation, and compares a number with text as text."""
    if str not in (left, right):
        return True
    return operator in ("==", "!=") and not any(
        issubclass(k, kinds.Number | bool) for k in (left, right)
    )


def _logic(t: Translator, node: Call) -> Code:
    left, right = map(t.expression, operands_of(node, 2))
    logical = all(issubclass(code.kind, bool | kinds.Condition) for code in (left, right))
    if not logical and not kinds.is_r_object(left.kind):
        right = as_r(t, right)
    tree = ast.BinOp(left.tree, _LOGIC[node.name or ""], right.tree)
    return Code(tree, kinds.Condition if logical else Atomic)


def _negation(t: Translator, node: Call) -> Code:
    operand = t.expression(operands_of(node, 1)[0])
    if operand.kind is bool:
        return Code(ast.UnaryOp(ast.Not(), operand.tree), bool)
    return Code(ast.UnaryOp(ast.Invert(), as_r(t, operand).tree), Atomic)


def _short_circuit(t: Translator, node: Call) -> Code:
    left, right = map(t.expression, operands_of(node, 2))
    if left.kind is right.kind is bool:
        return Code(_boolean(node, left.tree, right.tree), bool)
    function = "and_then" if node.name == "&&" else "or_else"
    return Code(t.call(function, left.tree, lambda_of(right.tree)), kinds.Scalar)


def _boolean(node: Call, left: ast.expr, right: ast.expr) -> ast.expr:
    operator = ast.And() if node.name == "&&" else ast.Or()
    if isinstance(left, ast.BoolOp) and type(left.op) is type(operator):
        return ast.BoolOp(operator, [*left.values, right])
    return ast.BoolOp(operator, [left, right])


def condition(t: Translator, node: Node) -> ast.expr:
    """The test of an `if` or a `while`, where R too wants one value that is not missing."""
    node = bare(node)
    if isinstance(node, Call) and node.name in ("&&", "||") and not _asks_about_na_last(node):
        return _boolean(node, *(condition(t, operand) for operand in operands_of(node, 2)))
    if isinstance(node, Call) and node.name == "!":
        return ast.UnaryOp(ast.Not(), condition(t, operands_of(node, 1)[0]))
    if isinstance(node, Call) and node.name in _COMPARISONS:
        return _comparison(t, node, in_condition=True).tree
    return t.tree(node)


def _asks_about_na_last(node: Call) -> bool:
    """In `x > 0 && !is.na(x)` the first test is meant to be NA at times, which Python refuses."""
    first, last = operands_of(node, 2)
    asks = [any(is_call(part, "is.na", "is.finite") for part in walk(x)) for x in (first, last)]
    return asks == [False, True]


def _range(t: Translator, node: Call) -> Code:
    """`seq` of two dates would give dates, and of two factors would not cross them."""
    first, last = map(t.expression, operands_of(node, 2))
    if issubclass(first.kind, kinds.Number) or issubclass(last.kind, kinds.Number):
        return Code(t.call("seq", first.tree, last.tree), Vector)
    return Code(t.call("colon", first.tree, last.tree), Atomic)


def _membership(t: Translator, node: Call) -> Code:
    sought, table = map(t.expression, operands_of(node, 2))
    kind = Atomic if kinds.is_r_object(sought.kind) else kinds.Condition
    return Code(t.call("is_element", sought.tree, table.tree), kind)


FORMS = {
    **dict.fromkeys(_ARITHMETIC, _arithmetic),
    **dict.fromkeys(_COMPARISONS, _comparison),
    **dict.fromkeys(_LOGIC, _logic),
    "!": _negation,
    "&&": _short_circuit,
    "||": _short_circuit,
    ":": _range,
    "%in%": _membership,
}
