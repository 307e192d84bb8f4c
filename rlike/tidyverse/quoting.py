"""The tidyverse's own ways of writing R text: `~ f(.x)`, `!!x`, `.env$x` and `quo`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rlike.base.frames.frame import column_names
from rlike.base.functions.apply.calling import as_function
from rlike.base.language.evaluation import OPERATORS, Quoted, as_quoted, evaluate
from rlike.base.language.scope import Scope
from rlike.base.registry import r_function
from rlike.errors import RSyntaxError, RTypeError, UnsupportedError
from rlike.formulas.formula import Formula, is_formula, to_formula
from rlike.syntax.deparse import deparse
from rlike.syntax.tree import Argument, Call, Function, Name, Node, String, is_call, walk


@r_function("quo", package="dplyr", quoted=("expr",))
def quo(expr: Any) -> Any:
    """dplyr's `quo`: R text to be evaluated later, where a plain string would be a value.

    >>> pull(tibble(x=c(1, 2), y=quo("x * 10")))
    [1] 10 20
    """
    return as_quoted(expr)


def quoted_about(frame: Any, x: Any) -> Any:
    """`as_quoted`, where a column's name such as "body mass" may go without its backticks."""
    try:
        x = as_quoted(x)
    except RSyntaxError:
        if x not in column_names(frame):
            raise
        return Quoted(Name(x), Scope())
    if not isinstance(x, Quoted) or not any(map(_outer_part, walk(x.node))):
        return x
    scope = Scope({}, x.scope)
    return Quoted(_injected(x.node, scope), scope)


def _outer_part(node: Node) -> Node | None:
    """The `x` of `!!x` or `.env$x`, which no column can hide."""
    match node:
        case Call(Name("!"), [(_, Call(Name("!"), [(_, part)]))]):
            return part
        case Call(Name("$"), [(_, Name(".env")), (_, part)]):
            return part
        case Call(Name("{"), [(_, Call(Name("{"), [(_, Name())]))]):
            raise UnsupportedError("`{{ }}` is not supported: write .data[[name]] for a column")
    return None


def _injected(node: Node, scope: Scope) -> Node:
    """An expression whose outer parts have become variables of `scope`."""
    if (part := _outer_part(node)) is not None:
        if is_call(part, *OPERATORS, ":", "%in%"):
            raise UnsupportedError(f"in {deparse(node)}, write `!!` in parentheses, as in (!!x)")
        scope.variables[deparse(node)] = evaluate(part, scope)
        return Name(deparse(node))
    if isinstance(node, Function):
        return Function(node.parameters, _injected(node.body, scope))
    if not isinstance(node, Call):
        return node
    arguments = (Argument(name, x and _injected(x, scope)) for name, x in node.arguments)
    return Call(node.function, tuple(arguments))


def new_name(x: Any, parameter: str) -> str:
    """The name for a new column, which tidyr takes with or without quotes."""
    with suppress(RSyntaxError):
        quoted = as_quoted(x)
        if isinstance(quoted, Quoted) and isinstance(node := quoted.node, Name | String):
            return node.id if isinstance(node, Name) else node.value
    if not isinstance(x, str):
        raise RTypeError(f"`{parameter}` must be a name or a string.")
    return x


def bare(node: Node) -> Node:
    """A call without the package in front of its function."""
    if isinstance(node, Call) and isinstance(node.function, Call) and node.function.name == "::":
        return Call(node.function.operands[1], node.arguments)
    return node


def function_node(node: Node) -> Node:
    """The tidyverse writes `function(.x) f(.x)` as `~ f(.x)` or `~ f(.)`."""
    if isinstance(node, Call) and node.name == "~":
        return Function((Argument(".x", None), Argument(".", Name(".x"))), node.operands[-1])
    return node


def tidy_function(function: Any) -> Callable[..., Any]:
    """A function, from itself, its name, R text or a formula such as `~ mean(.x)`."""
    if is_formula(function):
        function = to_formula(function)
    if isinstance(function, Quoted | Formula):
        function = evaluate(function_node(function.node), function.scope or Scope())
    return as_function(function)
