"""`x[i]`, `x[[i]]` and `x$name`."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

import pandas as pd

from rlike.base.values.atomic import Atomic
from rlike.base.values.lists import Record
from rlike.port import kinds
from rlike.port.analysis import bare, target_name, text_of
from rlike.port.code import Code, Untranslatable, constant, invocation
from rlike.port.expressions.operators import as_r, operands_of
from rlike.port.expressions.variables import is_bound, kind_of, variable
from rlike.port.names import is_identifier
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Argument, Call, Name, Node, Number, String, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator


def subscript(t: Translator, arguments: Sequence[Argument]) -> ast.expr:
    """What stands between the brackets of `.r[...]`."""
    parts: list[ast.expr] = []
    for name, value in arguments:
        if name:
            raise Untranslatable(f"a subscript takes no argument '{name}'")
        if isinstance(value, Call) and value.name == ":":
            parts.append(ast.Slice(*map(t.tree, operands_of(value, 2))))
        else:
            parts.append(ast.Slice() if value is None else t.tree(value))
    return parts[0] if len(parts) == 1 else ast.Tuple(parts)


def _container(t: Translator, node: Call) -> Code:
    if len(node.arguments) < 2 or (owner := node.arguments[0].value) is None:
        raise Untranslatable(f"`{node.name}` has the wrong arguments")
    is_frame_like = node.name == "$" or len(node.arguments) > 2
    return (
        variable(t, owner.id, not is_frame_like) if isinstance(owner, Name) else t.expression(owner)
    )


def cell_in_loop(t: Translator, node: Call) -> list[ast.expr] | None:
    """`d`, "x" and `i`, if this is `d$x[i]` with a loop's counter, so no column is copied."""
    match node.arguments if node.name == "[" and t.scope.loops and not t.echoing else ():
        case (None, Call(Name("$"), ((_, Name(owner)), _)) as column), (None, Node() as row):
            kind = kind_of(t, owner)
            if is_bound(t, owner) and not issubclass(kind, Record) and _is_counter(t, row):
                return [variable(t, owner).tree, constant(_field_name(column)), t.tree(row)]
    return None


def _is_counter(t: Translator, node: Node) -> bool:
    if isinstance(node, Call) and node.name in ("+", "-") and len(node.operands) == 2:
        return all(isinstance(part, Number) or _is_counter(t, part) for part in node.operands)
    return isinstance(node, Name) and issubclass(kind_of(t, node.id), kinds.Number)


def _subset(t: Translator, node: Call) -> Code:
    if cell := cell_in_loop(t, node):
        is_frame = kinds.may_be_frame(kind_of(t, target_name(node) or ""))
        return Code(t.call("get_cell", *cell), Atomic if is_frame else kinds.Container)
    x = _container(t, node)
    indices = [argument for argument in node.arguments[1:] if argument.name != "drop"]
    if len(indices) == 1 and (kinds.may_be_scalar(x.kind) or indices[0].value == Number(1)):
        x = as_r(t, x)
    indexer: ast.expr = ast.Attribute(x.tree, "r")
    for name, value in node.arguments:
        if name == "drop" and value is not None:
            indexer = invocation(indexer, drop=t.tree(value))
    kind: type = Atomic if issubclass(x.kind, Atomic) else kinds.Container
    is_one_column = len(indices) == 2 and isinstance(indices[1].value, Number | String)
    if kinds.may_be_frame(x.kind) and not is_one_column:
        kind = kinds.FramePart
    return Code(ast.Subscript(indexer, subscript(t, indices)), kind)


def element_key(t: Translator, node: Call) -> ast.expr:
    """The subscript of `[[` or the name after `$`, as an argument."""
    if node.name == "$":
        return constant(_field_name(node))
    if any(name or value is None for name, value in node.arguments[1:]):
        raise Untranslatable("`[[` takes only plain subscripts")
    keys = [t.tree(operand) for operand in node.operands[1:]]
    return keys[0] if len(keys) == 1 else ast.Tuple(keys)


def _element(t: Translator, node: Call) -> Code:
    x = _container(t, node)
    is_column = issubclass(x.kind, pd.DataFrame) and len(node.arguments) == 2
    return Code(
        t.call("getElement", x.tree, element_key(t, node)), Atomic if is_column else kinds.Scalar
    )


def _field_name(node: Call) -> str:
    name = text_of(operands_of(node, 2)[1])
    if name is None:
        raise Untranslatable("`$` needs a name")
    return name


def _field(t: Translator, node: Call, may_be_absent: bool = False) -> Code:
    x, name = _container(t, node), _field_name(node)
    spelled = python_name(name)
    if kinds.has_field(x.kind, name):
        annotation = getattr(x.kind, "__annotations__", {}).get(spelled)
        return Code(ast.Attribute(x.tree, spelled), kinds.of_annotation(annotation))
    kind = Atomic if kinds.may_be_frame(x.kind) else object
    # Python's spelling must lead back to this name alone, in the data and in an echo.
    ambiguous = spelled != name and (
        spelled in t.source or (t.echoing and not isinstance(x.tree, ast.Name))
    )
    if may_be_absent or ambiguous or not is_identifier(spelled) or spelled.startswith("_"):
        return Code(t.call("dollar", x.tree, constant(name)), kind)
    return Code(ast.Attribute(ast.Attribute(x.tree, "r"), spelled), kind)


def allowing_null(t: Translator, node: Node) -> Code:
    """An expression whose being NULL is of use, as under `is.null`.

    `x.r.name` raises for an unknown name, where R's `$` gives NULL.
    """
    inner = bare(node)
    if isinstance(inner, Call) and inner.name == "$" and not is_call(inner.operands[0], "summary"):
        return _field(t, inner, may_be_absent=True)
    return t.expression(node)


FORMS = {"[": _subset, "[[": _element, "$": _field}
