"""Function definitions, and arguments whose evaluation R delays."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rlike.base.registry import DOTS
from rlike.port import analysis, kinds, library
from rlike.port.code import Untranslatable, constant, lambda_of, written
from rlike.port.expressions import variables
from rlike.port.expressions.arguments import dots_name
from rlike.port.expressions.text import source_of
from rlike.port.s3 import Method
from rlike.port.scopes import Scope
from rlike.port.statements.uses import DISCARD, RETURN
from rlike.syntax.tree import Call, Function, Node, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator


def anonymous_function(t: Translator, node: Function, marks: bool = False) -> ast.expr:
    """A lambda or, if the body needs statements, the name of a function defined just before.

    With `marks`, the function says as it returns whether R would print its value.
    """
    if not analysis.is_expression(node) or (marks and t.visibility(node.body) is None):
        name = t.names.fresh("_function")
        define(t, name, node, marks)
        return ast.Name(name)
    signature = _signature(t, node)
    with t.inside(_scope_of(t, node)):
        return ast.Lambda(signature, _lambda_body(t, node.body, marks))


def _lambda_body(t: Translator, body: Node, marks: bool) -> ast.expr:
    tree = t.tree(body)
    return t.call("visible" if t.visibility(body) else "invisible", tree) if marks else tree


def delayed(t: Translator, node: Node, marks: bool = False) -> ast.expr:
    """An expression as a function of nothing. Its assignments still reach the scope around it."""
    if analysis.is_expression(node) and not (marks and t.visibility(node) is None):
        return lambda_of(_lambda_body(t, node, marks))
    if any(call.name in ("return", "break", "next") for call in analysis.own_calls(node)):
        raise Untranslatable("Python cannot leave a function or a loop from inside an argument")
    name, scope, names = t.names.fresh("_expression"), t.scope, analysis.assigned(node)
    for unbound in [n for n in names if n not in scope.bound and scope is not t.top]:
        t.out.write(f"{t.names.variable(unbound)}: object")  # for `nonlocal` to refer to
        scope.bind(unbound, kinds.Scalar)
    outer, scope.marks_visibility = scope.marks_visibility, marks
    with t.out.block(f"def {name}()"):
        _declare(t, "global" if scope is t.top else "nonlocal", names)
        t.statement(node, RETURN)
    scope.marks_visibility = outer
    return ast.Name(name)


def promised(t: Translator, function: Function, parameter: str, value: Node) -> ast.expr:
    """An argument that waits until it is used, with its text if the function asks for that."""
    is_asked = parameter in t.laziness.of(function).substituted
    text = [constant(source_of(t, value))] if is_asked else []
    return t.call("promise", delayed(t, value), *text)


def define(
    t: Translator,
    python_name: str,
    node: Function,
    marks_visibility: bool = False,
    method: Method | None = None,
) -> None:
    """Write a `def`."""
    header = f"def {python_name}({written(_signature(t, node, is_method=method is not None))})"
    scope, offset = _scope_of(t, node), t.out.offset
    scope.marks_visibility, scope.method = marks_visibility, method
    with t.out.block(header), t.inside(scope):
        _declare_outer_variables(t, node)
        _note_missing_arguments(t, node)
        _inherit_variables(t, node)
        _write_body(t, node)
    t.out.offset = offset


def _scope_of(t: Translator, node: Function) -> Scope:
    parameters = [name or "" for name, _ in node.parameters]
    scope = Scope({*parameters, *analysis.assigned(node.body)}, t.scope, function=node)
    scope.bound = dict.fromkeys(parameters, kinds.Scalar)
    scope.callables = dict.fromkeys(parameters)
    scope.values, scope.statements = analysis.sole_values([node.body]), analysis.statements_of(node)
    scope.lazy = frozenset(t.laziness.of(node).lazy)
    return scope


def _asked_if_missing(node: Function) -> set[str | None]:
    calls = (call for call in analysis.all_calls([node]) if call.name == "missing")
    return {analysis.text_of(operand) for call in calls for operand in call.operands}


def _worked_out_defaults(node: Function) -> dict[str, Node]:
    """The defaults that cannot stand in the signature."""
    asked = _asked_if_missing(node)
    return {
        name: value
        for name, value in node.parameters
        if name and value and (name in asked or not analysis.is_literal(value))
    }


def missing_flag(t: Translator, name: str) -> str:
    """The variable that says whether an argument with a default was left out."""
    return t.names.variable(f"{name} is missing...", f"{name}_is_missing")


def _note_missing_arguments(t: Translator, node: Function) -> None:
    asked = _asked_if_missing(node)
    for name in _worked_out_defaults(node):
        if name in asked:
            t.out.write(f"{missing_flag(t, name)} = {t.names.variable(name)} is ...")


def _signature(t: Translator, node: Function, is_method: bool = False) -> ast.arguments:
    """`...` as a default stands for a missing argument, whose own default is worked out later."""
    signature = ast.arguments([], [], None, [], [], None, [])
    later = _worked_out_defaults(node)
    may_be_absent = {*later, *_asked_if_missing(node), *t.laziness.of(node).omitted}
    if is_method:  # there is no telling what a call to the generic will give
        may_be_absent.update(name for name, _ in node.parameters[1:])
    for name, value in node.parameters:
        if name == DOTS:
            signature.vararg, signature.kwarg = (
                ast.arg(dots_name(t, part)) for part in ("args", "kwargs")
            )
            continue
        default = constant(...) if name in may_be_absent or signature.defaults else None
        if value is not None and name not in later:
            default = t.tree(value)
        parameter = ast.arg(t.names.variable(name or ""))
        if signature.vararg:
            signature.kwonlyargs.append(parameter)
            signature.kw_defaults.append(default)
        else:
            signature.args.append(parameter)
            signature.defaults += [default] if default else []
    return signature


def _declare(t: Translator, keyword: str, names: list[str]) -> None:
    if names:
        t.out.write(f"{keyword} {', '.join(map(t.names.variable, names))}")


def _declare_outer_variables(t: Translator, node: Function) -> None:
    """The variables that `<<-` changes."""
    outer = analysis.assigned(node.body, ["<<-"])
    if both := [name for name in outer if name in t.scope.own]:
        raise Untranslatable(f"'{both[0]}' is assigned both inside the function and outside it")
    enclosing = [name for name in outer if t.scope.owner(name) not in (t.top, None)]
    _declare(t, "global", [name for name in outer if name not in enclosing])
    _declare(t, "nonlocal", enclosing)


def _inherit_variables(t: Translator, node: Function) -> None:
    """R reads an outer variable until the function assigns its own; Python would find none."""
    scope = t.scope
    assert scope.parent is not None
    for name in sorted(analysis.read_before_assigned(node.body, set(scope.bound)) & scope.own):
        owner = scope.parent.owner(name)
        if owner is t.top:
            if package := library.find_dataset(name, t.packages):
                variables.load_dataset(t, name, package)
            value = variables.global_or(t, name)
        elif owner is not None:
            raise Untranslatable(f"'{name}' is read from the enclosing function, then assigned")
        elif _is_read_as_a_value(node, name) and (found := _outside_the_script(t, name)):
            value = found
        else:
            continue
        t.out.write(f"{t.names.variable(name)} = {written(value)}")
        scope.bind(name, kinds.Scalar)


def _is_read_as_a_value(node: Function, name: str) -> bool:
    return name in analysis.read_before_assigned(node.body, set(), functions=False)


def _outside_the_script(t: Translator, name: str) -> ast.expr | None:
    try:
        with t.inside(Scope(set(), t.top)):
            tree = variables.variable(t, name).tree
    except Untranslatable:
        return None
    return t.call("get", constant(name)) if isinstance(tree, ast.Name) else tree


def _write_body(t: Translator, node: Function) -> None:
    """Each default is worked out when R would first need it, so it may use what came before."""
    _write_statements(t, t.scope.statements, _worked_out_defaults(node))
    if is_call(node.body, "{"):
        t.out.comments_before(node.body.span[1])


def _write_statements(t: Translator, statements: Sequence[Node], pending: dict[str, Node]) -> None:
    """What follows a function's one `on.exit` goes in a `try`."""
    exits = [x for x in statements if isinstance(x, Call) and x.name == "on.exit" and x.operands]
    for position, statement in enumerate(statements, 1):
        _write_defaults(t, statement, pending)
        if exits == [statement] and position < len(statements):
            with t.out.block("try"):
                _write_statements(t, statements[position:], pending)
            with t.out.block("finally"):
                t.statement(exits[0].operands[0], DISCARD)
            return
        t.statement(statement, RETURN if position == len(statements) else DISCARD)


def _write_defaults(t: Translator, needed_by: Node, pending: dict[str, Node]) -> None:
    for name in sorted(analysis.mentioned(needed_by) & set(pending)) if pending else ():
        if (default := pending.pop(name, None)) is not None:
            _write_defaults(t, default, pending)
            with t.out.block(f"if {t.names.variable(name)} is ..."):
                function = t.scope.function
                tree = (
                    promised(t, function, name, default)
                    if function and name in t.scope.lazy
                    else t.tree(default)
                )
                t.out.write(f"{t.names.variable(name)} = {written(tree)}")
