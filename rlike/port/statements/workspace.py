"""Statements about packages, data sets and the workspace."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rlike.port import analysis, library
from rlike.port.code import Untranslatable, written
from rlike.port.expressions import variables
from rlike.port.expressions.workspace import attach_package, detached_package, package_named
from rlike.syntax.deparse import deparse
from rlike.syntax.tree import Call, Name, Node, String, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_LOADING = ("library", "require")
# Calls that only set up R's own session, and print nothing that a script's output depends on.
_SESSION_ONLY = {"install.packages", "update.packages", "install_github", "View", "help", "?"}
_SESSION_ONLY |= {"opts_chunk$set", "opts_knit$set"}
_QUIETING = ("suppressWarnings", "suppressMessages", "suppressPackageStartupMessages", "{")
_ASKS_FOR_PACKAGES = ("require", "requireNamespace", "installed.packages")


def _plain_name(node: Call) -> str:
    return node.name or (
        deparse(node.function).rpartition("::")[2] if is_call(node.function, "$", "::") else ""
    )


def _only_sets_up(t: Translator, node: Node) -> bool:
    if not isinstance(node, Call) or variables.is_redefined(t, name := _plain_name(node)):
        return False
    if name == "if":
        asks = any(
            _plain_name(c) in _ASKS_FOR_PACKAGES for c in analysis.own_calls(node.operands[0])
        )
        return asks and all(_only_sets_up(t, branch) for branch in node.operands[1:])
    if name == "for":
        return _only_sets_up(t, node.operands[-1]) and bool(_listed_packages(t, node))
    if name in ("lapply", "sapply"):
        loads = any(Name(loader) in node.operands for loader in _LOADING)
        return loads and bool(_listed_packages(t, node))
    if name in _QUIETING:
        return bool(node.operands) and all(_only_sets_up(t, part) for part in node.operands)
    return (
        name in _SESSION_ONLY
        or name in (*_LOADING, "p_load")
        or (name == "detach" and bool(detached_package(node)))
    )


def _listed_packages(t: Translator, node: Call) -> list[str]:
    """The names that a loop goes through, if they are written out there or in a variable."""
    listed = node.operands[1 if node.name == "for" else 0]
    if isinstance(listed, Name):
        listed = t.top.values.get(listed.id, listed)
    parts = listed.operands if isinstance(listed, Call) and listed.name == "c" else [listed]
    names = [part.value for part in parts if isinstance(part, String)]
    return names if len(names) == len(parts) else []


def _loaded_packages(t: Translator, calls: list[Call]) -> list[str]:
    """The packages that a statement which only sets up attaches."""
    if loops := [node for node in calls if node.name in ("for", "lapply", "sapply")]:
        loading = (node for node in loops if analysis.mentioned(node).intersection(_LOADING))
        return [package for node in loading for package in _listed_packages(t, node)]
    bundles = (node for node in calls if _plain_name(node) == "p_load")
    bundled = [package for node in bundles for package in analysis.names_given(node)]
    return [package_named(node) for node in calls if node.name in _LOADING] + bundled


def write_as_comment(t: Translator, node: Node) -> bool:
    """Keep a statement that Python has no need of as a comment. Say whether it was one."""
    clears_nothing = (
        is_call(node, "rm")
        and _clears_all(node)
        and not (t.top.bound or t.scope.parent or t.has_unseen_variables)
    )
    if not (clears_nothing or _only_sets_up(t, node)):
        return False
    calls = list(analysis.own_calls(node))
    for package in (packages := _loaded_packages(t, calls)):
        attach_package(t, package)
    detached = [detached_package(part) for part in calls if part.name == "detach"]
    t.packages = [package for package in t.packages if package not in detached]
    lacking = [package for package in packages if not library.is_provided(package)]
    t.out.comment(
        t.source[slice(*node.span)] + (f"  # rlike lacks {', '.join(lacking)}" if lacking else "")
    )
    t.out.skip_comments(*node.span)
    return True


def _clears_all(node: Node) -> bool:
    return (
        isinstance(node, Call)
        and len(node.operands) == 1
        and node.arguments[0].name == "list"
        and is_call(node.operands[0], "ls")
    )


def remove(t: Translator, node: Call) -> None:
    """`rm`."""
    names = [analysis.text_of(value) for tag, value in node.arguments if not tag]
    if _clears_all(node) and t.scope is t.top:
        for name in t.top.bound:
            t.names.echo(name)
        t.out.write(written(t.call("rm", list=t.call("ls"))))
        names = [name for name in t.top.bound if name[0] != "."]
    elif len(names) == len(node.arguments) and all(names):
        if known := [t.names.variable(name) for name in names if name and name in t.scope.bound]:
            t.out.write(f"del {', '.join(known)}")
        else:
            t.out.comment(t.source[slice(*node.span)])
    else:
        t.out.write(written(t.tree(node)))
    for name in filter(None, names):
        t.scope.bound.pop(name, None)
        t.scope.callables.pop(name, None)
        t.implicit.discard(name)


def load_data(t: Translator, node: Call) -> None:
    """`data(name)` binds each data set's name."""
    options = {name: analysis.text_of(value) for name, value in node.arguments if name}
    names = analysis.names_given(node)
    if set(options) - {"package"} or not names or len(names) + len(options) < len(node.arguments):
        raise Untranslatable("data() is translated with names and a package only")
    package = options.get("package")
    for name in names:
        members = library.datasets_in(name, [package] if package else t.packages)
        if not members or (package and members[0][1] != package):
            raise Untranslatable(f"rlike has no data set '{name}'")
        for member, home in members:
            code = variables.dataset(t, member, home)
            t.out.write(f"{t.names.variable(member)} = {written(code.tree)}")
            t.scope.bind(member, code.kind)
            t.implicit.discard(member)
