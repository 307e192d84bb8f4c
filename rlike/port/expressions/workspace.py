"""Calls that change which names a script can see."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from rlike.base.values.vector import Vector
from rlike.errors import RError
from rlike.port import analysis, library
from rlike.port.code import Code, Untranslatable, constant, invocation
from rlike.port.expressions import calls, variables
from rlike.port.reading import read_text
from rlike.syntax.deparse import label
from rlike.syntax.parser import parse_script
from rlike.syntax.tree import Call, Constant, Name, Node, String, call, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator


def _only_argument(node: Call, *harmless: str) -> Node | None:
    given = [value for name, value in node.arguments if name not in harmless]
    if len(given) > 1:
        raise Untranslatable(f"{node.name}() is translated with one argument only")
    return given[0] if given else None


def package_named(node: Call) -> str:
    """The package in a call to `library` or `require`."""
    package = analysis.text_of(_only_argument(node, "quietly", "warn.conflicts", "verbose"))
    if package is None:
        raise Untranslatable(f"{node.name}() needs the name of a package")
    return package


def attach_package(t: Translator, package: str) -> None:
    """Note that a package is attached, and any that come with it."""
    t.packages += [name for name in library.attached_by(package) if name not in t.packages]


def _require(t: Translator, node: Call) -> Code:
    attach_package(t, package := package_named(node))
    return Code(constant(library.is_provided(package)), bool)


def _attach(t: Translator, node: Call) -> Code:
    what = _only_argument(node, "warn.conflicts")
    if what is None:
        raise Untranslatable("attach() needs a data frame or a list")
    with t.echoed(True):
        code = (
            variables.variable(t, what.id, False) if isinstance(what, Name) else t.expression(what)
        )
    t.attached += 1
    return Code(t.call("attach", code.tree))


def _detach(t: Translator, node: Call) -> Code:
    what = _only_argument(node)
    t.attached = max(t.attached - 1, 0)
    if what is None:
        return Code(t.call("detach"))
    name = analysis.text_of(what)
    if name is not None:
        t.names.echo(name)
    return Code(t.call("detach", constant(name or label(what))))


def detached_package(node: Call) -> str | None:
    """The package in `detach("package:name")` or `detach(package:name)`."""
    what = node.operands[0] if node.operands else None
    name = label(what) if is_call(what, ":") and what else analysis.text_of(what) or ""
    return name.removeprefix("package:") if name.startswith("package:") else None


def _list_variables(t: Translator, node: Call) -> Code:
    if t.scope is not t.top or any(name is None for name, _ in node.arguments):
        raise Untranslatable("ls() is translated for the top level only")
    tree = calls.any_call(t, node).tree
    for name in t.top.bound:
        t.names.echo(name)
    if isinstance(tree, ast.Call) and (hidden := sorted(t.implicit & set(t.top.bound))):
        tree.keywords.append(ast.keyword("besides", ast.List(list(map(constant, hidden)))))
    return Code(tree, Vector)


def _remove(t: Translator, node: Call) -> Code:
    """`rm(list = names)`. Named variables become `del`, which is a statement."""
    if t.scope is not t.top or [name for name, _ in node.arguments] != ["list"]:
        raise Untranslatable("this form of rm() is translated at top level only")
    for name in t.top.bound:
        t.names.echo(name)
    return Code(t.call("rm", list=t.tree(node.operands[0])))


def _load(t: Translator, node: Call) -> Code:
    code = calls.any_call(t, node)
    t.has_unseen_variables = True
    t.top.bound = dict.fromkeys(t.top.bound, object)
    return code


def _assign(t: Translator, node: Call) -> Code:
    """`assign` of a name that is worked out. With a literal name it is a plain assignment."""
    given = [a for a in node.arguments if not analysis.is_global_environment(a.value)]
    if analysis.as_assignment(node):
        raise Untranslatable("Python has no such assignment inside an expression")
    if t.scope is not t.top and len(given) == len(node.arguments):
        raise Untranslatable("Python cannot give a function a variable whose name is worked out")
    for name in t.top.own:
        t.names.echo(name)
    return _load(t, Call(node.function, tuple(given)))


def _save_image(t: Translator, node: Call) -> Code:
    everything = call("ls", **{"all.names": Constant("TRUE")})
    return t.expression(
        call("save", list=everything, file=_only_argument(node) or String(".RData"))
    )


def _source(t: Translator, node: Call) -> Code:
    quiet = [name for name, value in node.arguments if value in (Constant("FALSE"), Name("F"))]
    file = _only_argument(node, *filter(None, quiet))
    if file is None:
        raise Untranslatable("source() needs a file")
    tree = invocation(t.names.public("source", "rlike.port"), t.tree(file))
    t.has_unseen_variables = t.has_unseen_functions = True
    t.top.bound = dict.fromkeys(t.top.bound, object)
    if isinstance(file, String):
        _learn_from(t, file.value)
    return Code(tree)


def _learn_from(t: Translator, file: str) -> None:
    """Note the functions and packages of a sourced script, if it can be read now."""
    try:
        statements = parse_script(read_text(t.folder / file)).statements
    except (RError, OSError, ValueError):
        return
    t.dispatch.learn(statements)
    for statement in statements:
        for name in analysis.assigned(statement):
            t.top.bind(name, object)
        if isinstance(statement, Call) and statement.name in ("library", "require"):
            attach_package(t, package_named(statement))
    for name, function in analysis.sole_definitions(statements).items():
        t.top.bind_function(name, function)


FORMS = {
    "require": _require,
    "attach": _attach,
    "detach": _detach,
    "ls": _list_variables,
    "rm": _remove,
    "load": _load,
    "assign": _assign,
    "save.image": _save_image,
    "source": _source,
}
