"""A verb's arguments as named expressions, with `across`, `if_any` and `if_all` spelled out."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from rlike.base.language.evaluation import Quoted, evaluate, special_form
from rlike.base.language.matching import match_arguments
from rlike.base.language.scope import Scope
from rlike.base.registry import DOTS, dots, r_function
from rlike.base.signatures import Parameters
from rlike.base.values.conversion import as_texts
from rlike.errors import UnsupportedError
from rlike.syntax.deparse import label
from rlike.syntax.tree import Argument, Call, Constant, Name, Node, call
from rlike.tidyverse.mask import current_group
from rlike.tidyverse.quoting import bare, function_node
from rlike.tidyverse.selection import select_columns
from rlike.tidyverse.tibbles import new_tibble

_PARAMETERS = ("_cols", "_fns", "_names")
_SIGNATURE = Parameters(_PARAMETERS[:2], _PARAMETERS[2:], True, True, frozenset(_PARAMETERS))
_JOINED_BY = {"if_any": ("|", "FALSE"), "if_all": ("&", "TRUE")}


@special_form("across", *_JOINED_BY)
def _inside_an_expression(node: Call, scope: Scope) -> Any:
    """As in `rowSums(across(a:c))`, where the columns make a tibble."""
    columns = current_group(node.name or "", scope).free_columns
    parts = expressions("", Quoted(node, scope), columns)
    values = [(name, evaluate(part.node, scope)) for name, part in parts]
    return values[0][1] if node.name in _JOINED_BY else new_tibble(values)


@r_function("pick", package="dplyr", quoted=(DOTS,))
def pick(*columns: Any, **renamed: Any) -> Any:
    """dplyr's `pick`: some of the current group's columns as a tibble, in a verb's R text.

    >>> pull(mutate(head(data("cars"), 2), total="rowSums(pick(speed, dist))"))
    [1]  6 14
    """
    group = current_group("pick")
    picked = select_columns(group.free_columns(), dots(columns, renamed))
    return new_tibble([(new, group.own(old)) for old, new in picked.items()])


def expressions(name: str, expression: Any, candidates: Callable[[], Any]) -> list[tuple[str, Any]]:
    """The columns that one argument defines. `across` picks from the frame `candidates()`."""
    if not isinstance(expression, Quoted):
        return [(name, expression)]
    node, scope = bare(expression.node), expression.scope
    if isinstance(node, Call) and node.name in _JOINED_BY:
        operator, empty = _JOINED_BY[node.name]
        tests = [test for _, test in _spelled_out(node, scope, candidates())]
        joined: Node = Constant(empty)
        for test in tests:
            joined = call(operator, joined, test)
        return [(name or label(node), Quoted(joined, scope))]
    if isinstance(node, Call) and node.name == "pick" and not name:
        node = call("across", Call(Name("c"), node.arguments))
    if isinstance(node, Call) and node.name == "across" and not name:
        return [(new, Quoted(x, scope)) for new, x in _spelled_out(node, scope, candidates())]
    return [(name or (node.id if isinstance(node, Name) else label(expression.node)), expression)]


def _spelled_out(node: Call, scope: Scope, frame: Any) -> list[tuple[str, Node]]:
    matched = match_arguments(node.name or "", _SIGNATURE, [n for n, _ in node.arguments], False)
    given = {parameter: x for parameter, (_, x) in zip(matched, node.arguments) if x is not None}
    extra = [a for parameter, a in zip(matched, node.arguments) if parameter not in _PARAMETERS]
    columns = select_columns(frame, [("", Quoted(given.get("_cols", call("everything")), scope))])
    functions = given.get("_fns")
    if functions is None:
        return [(new, Name(column)) for column, new in columns.items()]
    listed: Sequence[Argument] = [Argument(None, functions)]
    pattern = "{.col}"
    if isinstance(functions, Call) and functions.name in ("list", "c"):
        listed, pattern = functions.arguments, "{.col}_{.fn}"
    pattern = as_texts(evaluate(given["_names"], scope))[0] if "_names" in given else pattern
    return [
        (
            _filled(pattern, new, tag or str(i)),
            Call(function_node(function), (Argument(None, Name(column)), *extra)),
        )
        for column, new in columns.items()
        for i, (tag, function) in enumerate(listed, 1)
        if function is not None
    ]


def _filled(pattern: str, column: str, function: str) -> str:
    def field(match: re.Match[str]) -> str:
        if match[1].removeprefix(".") not in ("col", "fn"):
            raise UnsupportedError(f"`.names` may use {{.col}} and {{.fn}}, but not {match[0]}")
        return column if match[1].endswith("col") else function

    return re.sub(r"\{(.*?)\}", field, pattern)
