"""Formulas, and whatever else stays R text because rlike evaluates it inside the data."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from rlike.base.language.evaluation import OPERATORS, SPECIAL_FORMS
from rlike.base.registry import Entry
from rlike.errors import RSyntaxError
from rlike.formulas.formula import Formula
from rlike.port import library
from rlike.port.analysis import all_variables, text_of
from rlike.port.code import Code, Untranslatable, constant
from rlike.port.expressions import variables
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.grammar import python_name
from rlike.syntax.parser import parse
from rlike.syntax.tree import Argument, Call, Name, Node, walk

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_HAVE_FORMS = ("dplyr", "tidyr", "tidyselect", "readr")


def source_of(t: Translator, node: Node) -> str:
    """An expression's text: as its author wrote it, if that is on one line."""
    written = t.source[slice(*node.span)]
    try:
        if "\n" not in written and parse(written) == node:
            return written
    except (RSyntaxError, RecursionError):
        pass
    return "\n".join(deparse_lines(node, 2**31))


def r_text(t: Translator, node: Node, has_data: bool = False) -> ast.expr:
    """An expression as a string, once it is clear that rlike will find what it names."""
    if any(map(_qualified_form, walk(node))):
        node = _unqualified(node)
    own = set(all_variables([node]))
    for part in walk(node, functions=False):
        if isinstance(part, Call):
            _check_call(t, part, own)
        elif isinstance(part, Name):
            _make_reachable(t, part.id, load=not has_data)
    return constant(source_of(t, node))


def _qualified_form(node: Node) -> Name | None:
    """The name in `dplyr::starts_with`, which R text knows only as a part of its language."""
    if not (isinstance(node, Call) and node.name == "::"):
        return None
    package, name = variables.qualified_name(node)
    return Name(name) if package in _HAVE_FORMS and name in SPECIAL_FORMS else None


def _unqualified(node: Node) -> Node:
    if not isinstance(node, Call):
        return node
    given = (Argument(name, value and _unqualified(value)) for name, value in node.arguments)
    return Call(_qualified_form(node.function) or node.function, tuple(given))


def _check_call(t: Translator, node: Call, own: set[str]) -> None:
    name = node.name
    if name in ("$", "[", "[[") and (owner := text_of(node.arguments[0].value)):
        _make_reachable(t, owner, load=True)
    if name in ("::", ":::") and not library.package_function(*variables.qualified_name(node)):
        raise Untranslatable("R text cannot reach " + "::".join(variables.qualified_name(node)))
    if name is None or name in OPERATORS or name in SPECIAL_FORMS or name in own:
        return
    callee = variables.callee_of(t, name)
    if variables.is_redefined(t, name) or (callee is None and t.has_unseen_functions):
        _make_reachable(t, name, load=False)
    elif callee is None and t.scope.owner(name) is None:
        raise Untranslatable(f"rlike has no function {name}()")
    elif isinstance(callee, Entry) and not callee.in_text:
        raise Untranslatable(f"{name}() cannot be called from R text")


def _make_reachable(t: Translator, name: str, load: bool) -> None:
    if name == "...":
        raise Untranslatable("... cannot be passed on inside R text")
    if t.scope.owner(name) is not None and t.names.variable(name) != python_name(name):
        t.names.echo(name)
    package = library.find_dataset(name, t.packages) if load else None
    if package and not variables.is_bound(t, name):
        variables.load_dataset(t, name, package)


def formula_value(t: Translator, node: Call) -> Code:
    """A formula that is kept or passed on. It remembers the variables around it, as R's does."""
    return Code(t.call("formula", r_text(t, node, has_data=True)), Formula)
