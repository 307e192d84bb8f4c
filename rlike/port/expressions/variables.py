"""What a name means: a variable, an attached column, a data set, a constant or a function."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from rlike.base.language.scope import CONSTANTS
from rlike.base.registry import Entry
from rlike.base.values.atomic import Atomic
from rlike.port import kinds, library
from rlike.port.analysis import text_of
from rlike.port.code import Code, Undefined, Untranslatable, constant, invocation
from rlike.port.names import is_identifier
from rlike.port.scopes import Callee
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Call, Function

if TYPE_CHECKING:
    from rlike.port.translator import Translator


def reference(t: Translator, name: str) -> ast.Name:
    """A variable under its Python name."""
    if t.echoing:
        t.names.echo(name)
    return ast.Name(t.names.variable(name))


def _forced(t: Translator, name: str) -> ast.expr:
    """A variable's value, where it may hold a promise."""
    owner = t.scope.owner(name)
    if owner is None or name not in owner.lazy:
        return reference(t, name)
    t.respelled = True
    return t.call("force", reference(t, name))


def variable(t: Translator, name: str, maskable: bool = True) -> Code:
    """The value of a name. `maskable` is off where no attached column could be meant."""
    if name == "..." or (name[:2] == ".." and name[2:].isdigit()):
        raise Untranslatable(f"{name} can only be passed on to a function")
    if is_bound(t, name):
        return Code(_forced(t, name), kind_of(t, name))
    # In a loop or a function, an assignment further down may come first.
    bound_later = name in t.top.own and (t.scope is not t.top or t.top.loops > 0)
    maybe_masked = maskable and (t.attached or t.has_unseen_variables)
    if package := library.find_dataset(name, t.packages):
        load_dataset(t, name, package)
        if maskable and t.attached:
            return Code(t.call("attached_or", constant(name), reference(t, name)))
        return variable(t, name)
    own = provided(t, name, import_it=not maybe_masked)
    if (own and maybe_masked) or (t.attached and (bound_later or t.has_unseen_variables)):
        return Code(t.call("get", constant(name)), kinds.Scalar)
    if own and bound_later:
        t.define_first(name, own.tree, own.kind)
        return Code(reference(t, name), kinds.Scalar)
    if own:
        return own
    if t.attached:
        return _attached(t, name)
    if bound_later or t.has_unseen_variables:
        return Code(reference(t, name), kinds.Scalar)
    raise Undefined(name)


def is_bound(t: Translator, name: str) -> bool:
    """Whether a name is one of the script's variables at this point."""
    owner = t.scope.owner(name)
    return owner is not None and (owner is not t.top or name in owner.bound)


def kind_of(t: Translator, name: str) -> type:
    """What is known of a variable. A function cannot know when it will be called."""
    owner = t.scope.owner(name)
    bindings = t.assignment_counts[name] + (1 if name in t.implicit else 0)
    settled = owner is t.scope or (owner is t.top and bindings <= 1)
    if owner is None or not settled or name in t.changed_from_inside:
        return kinds.Scalar
    return owner.bound.get(name, kinds.Scalar)


def provided(t: Translator, name: str, import_it: bool = True) -> Code | None:
    """One of R's own constants or functions."""
    entry = library.find_function(name, t.packages)
    if entry is None and name not in CONSTANTS:
        return None
    if not import_it:
        return Code(constant(None))
    if entry is not None:
        return Code(t.names.function(entry))
    value = CONSTANTS[name]
    if isinstance(value, bool):
        t.respelled = True
        return Code(constant(value), bool)
    kind = kinds.Positive if isinstance(value, float) else type(value)
    return Code(t.names.public(python_name(name).lstrip("_")), kind)


def _attached(t: Translator, name: str) -> Code:
    if is_identifier(name) and not name.startswith("_"):
        return Code(ast.Attribute(t.names.public("attached"), name), Atomic)
    return Code(ast.Subscript(t.names.public("attached"), constant(name)), Atomic)


def dataset(t: Translator, name: str, package: str) -> Code:
    """The call that loads a data set."""
    is_default = (
        package == "datasets" and library.find_dataset(name, library.PACKAGES[:1]) == package
    )
    where = {} if is_default else {"package": constant(package)}
    return Code(t.call("data", constant(name), **where), library.dataset_kind(name, package))


def load_dataset(t: Translator, name: str, package: str, variable_name: str | None = None) -> None:
    """Load a data set that the script uses without calling `data`."""
    if (variable_name or name) in t.top.bound:
        return
    tree, kind = dataset(t, name, package)
    if t.has_unseen_variables and variable_name is None:  # `load` may have brought its own
        tree, kind = global_or(t, name, tree), object
    t.define_first(variable_name or name, tree, kind)


def global_or(t: Translator, name: str, *otherwise: ast.expr) -> ast.expr:
    """A top-level variable that may not exist."""
    lookup = ast.Attribute(invocation(ast.Name("globals")), "get")
    return invocation(lookup, constant(t.names.variable(name)), *otherwise)


def qualified_name(node: Call) -> tuple[str, str]:
    """The two halves of `package::name`."""
    package, name = (text_of(operand) or "" for operand in node.operands)
    return package, name


def from_package(t: Translator, node: Call) -> Code:
    """`package::name` as a value."""
    package, name = qualified_name(node)
    if entry := library.package_function(package, name):
        return Code(t.names.function(entry))
    if library.find_dataset(name, [package]) != package:
        raise Untranslatable(f"rlike has no {package}::{name}")
    load_dataset(t, name, package, f"{package}::{name}")
    return variable(t, f"{package}::{name}")


def is_redefined(t: Translator, name: str) -> bool:
    """Whether the script has a function of its own by this name, at this point."""
    return _function_scope(t, name) is not None


def _function_scope(t: Translator, name: str) -> dict[str, Callee] | None:
    scope = t.scope
    while True:
        if name in scope.callables:
            return scope.callables
        if scope is not t.scope and isinstance(function := scope.values.get(name), Function):
            return {name: function}
        if scope.parent is None:
            return None
        scope = scope.parent


def callee_of(t: Translator, name: str) -> Callee:
    """What a call by this name runs. As in R, a value that is no function hides nothing."""
    known = _function_scope(t, name)
    return library.find_function(name, t.packages) if known is None else known[name]


def function_of(t: Translator, name: str, callee: Callee) -> ast.expr:
    """The Python expression for a function that is called by name."""
    entry = library.find_function(name, t.packages)
    if not is_redefined(t, name):
        if isinstance(callee, Entry):
            return t.names.function(callee)
        if t.scope.owner(name) is None and not t.has_unseen_functions:
            raise Untranslatable(f"rlike has no function {name}()")
    own = _forced(t, name)
    if callee is None and entry is not None and t.scope.function is not None:
        # An argument such as `df` or `t` hides R's function only if it is a function itself.
        return ast.IfExp(ast.Call(ast.Name("callable"), [own], []), own, t.names.function(entry))
    return own
