"""Assignment. R's values never change, so a replacement makes a new value and rebinds the name."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

import pandas as pd

from rlike.base.functions.scripts.r_classes import GENERICS, INTERNAL_GENERICS
from rlike.base.registry import Entry
from rlike.base.values.atomic import Atomic
from rlike.port import analysis, kinds
from rlike.port.code import Code, Translated, Untranslatable, constant, written
from rlike.port.expressions import calls, subscripts, variables
from rlike.port.s3 import generic_of
from rlike.port.scopes import Scope
from rlike.port.statements.functions import define
from rlike.port.statements.visibility import function_visibility
from rlike.syntax.tree import Argument, Call, Function, Name, Node, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator


_SETTERS = {"names": "setNames", "row.names": "rownames<-"}


def assign(t: Translator, arrow: str, target: Node, value: Node) -> None:
    """Write `target <- value`."""
    name = analysis.target_name(target)
    if name is None:
        raise Untranslatable("invalid left-hand side to assignment")
    scope = (t.scope.owner(name) or t.top) if arrow == "<<-" else t.scope
    if isinstance(target, Call) and t.effects.of(target):
        value = _evaluated_first(t, target, value)
    if isinstance(target, Call) and (cell := subscripts.cell_in_loop(t, target)):
        is_frame = issubclass(kind := variables.kind_of(t, name), pd.DataFrame)
        tree = t.call("overwrite_cell", *cell, t.tree(value))
        _bind(t, scope, name, Code(tree, kind if is_frame else kinds.Container))
    elif isinstance(target, Call):
        _bind(t, scope, name, _replaced(t, target, value))
    elif isinstance(function := analysis.bare(value), Function):
        scope.bind_function(name, function)
        _define(t, name, function)
    else:
        is_alias = isinstance(value, Name | Call) and _names_a_function(t, value)
        callee = calls.resolve(t, value) if is_alias else None
        if is_alias and t.dispatch.method_named(name):
            raise Untranslatable("an S3 method is translated only where it is written out")
        _bind(t, scope, name, t.expression(value))
        if is_alias:
            scope.bind_function(name, callee)


def _evaluated_first(t: Translator, target: Call, value: Node) -> Node:
    """In `y[sample(n, 2)] <- rnorm(2)`, R draws the values before the places."""
    if t.effects.of(target.operands[0]):
        raise Untranslatable("R evaluates this subscript twice, and it draws or prints each time")
    return through_variable(t, value) if t.effects.of(value) else value


def _names_a_function(t: Translator, value: Node) -> bool:
    if isinstance(value, Name) and variables.is_bound(t, value.id):
        return variables.is_redefined(t, value.id)
    return (isinstance(value, Name) or is_call(value, "::")) and calls.resolve(t, value) is not None


def _define(t: Translator, name: str, function: Function) -> None:
    """Write a plain function, an S3 generic or a method."""
    python_name = t.names.variable(name)
    if generic := generic_of(function):
        if generic in GENERICS | INTERNAL_GENERICS:
            raise Untranslatable(f"{generic}() is a generic already, and cannot be defined again")
        first = constant(t.names.variable(function.parameters[0].name or ""))
        t.out.write(f"{python_name} = {written(t.call('UseMethod', constant(generic), on=first))}")
    elif method := t.dispatch.method_named(name):
        t.out.write(f"@{written(t.call('s3_method', *map(constant, method)))}")
        define(t, python_name, function, marks_visibility=True, method=method)
    else:
        define(t, python_name, function, function_visibility(t, function) is None)


def _bind(t: Translator, scope: Scope, name: str, code: Code) -> None:
    t.out.write(f"{t.names.variable(name)} = {written(code.tree)}")
    scope.bind(name, code.kind)
    t.implicit.discard(name)


def _replaced(t: Translator, target: Node, value: Node | Code) -> Code:
    """The new value of the variable at the root of `target`, built from the inside out."""
    if not isinstance(target, Call):
        return value if isinstance(value, Code) else t.expression(value)
    (_, whole), *rest = target.arguments
    if whole is None:
        raise Untranslatable("invalid left-hand side to assignment")
    if target.name not in ("[", "[[", "$"):
        return _replaced(t, whole, _replacement_function(t, target, value))
    old = subscripts.allowing_null(t, whole)
    new = value.tree if isinstance(value, Code) else t.tree(value)
    # A loop that fills a variable must not copy it in every round.
    is_own = isinstance(whole, Name) and written(old.tree) == t.names.variable(whole.id)
    fills = t.scope.loops and is_own
    if target.name == "[":
        tree = t.call("overwrite" if fills else "replace", old.tree, _positions(t, rest), new)
    else:
        setter = "overwrite_element" if fills and target.name == "[[" else "set_element"
        tree = t.call(setter, old.tree, subscripts.element_key(t, target), new)
    keeps_kind = issubclass(old.kind, pd.DataFrame | Atomic) and not (
        isinstance(value, Node) and is_call(value, "list")
    )
    return _replaced(t, whole, Code(tree, old.kind if keeps_kind else kinds.Container))


def _positions(t: Translator, subscript: list[Argument]) -> ast.expr:
    if len(subscript) == 1 and (only := subscript[0]).value is not None and not only.name:
        return t.tree(only.value)
    return ast.Subscript(t.names.public("at"), subscripts.subscript(t, subscript))


def _replacement_function(t: Translator, target: Call, value: Node | Code) -> Code:
    """`names(x) <- value` calls `names<-`."""
    name = _SETTERS.get(target.name or "", f"{target.name}<-")
    if not isinstance(calls.resolve(t, Name(name)), Entry | Function):
        raise Untranslatable(f"rlike has no replacement function `{name}`")
    last = Translated(value) if isinstance(value, Code) else value
    named = "value" if len(target.arguments) > 1 else None
    return t.expression(Call(Name(name), (*target.arguments, Argument(named, last))))


def through_variable(t: Translator, value: Node) -> Node:
    """Evaluate something once, so that it can be both assigned and passed on."""
    if isinstance(value, Name) or analysis.is_literal(value):
        return value
    code, name = t.expression(value), t.names.fresh("_value")
    t.out.write(f"{name} = {written(code.tree)}")
    return Translated(Code(ast.Name(name), code.kind))
