"""The call that is running, as R would echo it in `Call:`, `data:` and axis labels."""

import ast
import sys
from collections.abc import Collection
from types import FrameType
from typing import Any

import numpy as np

from rlike.base.language.evaluation import invoke
from rlike.base.language.matching import match_arguments, r_parameter
from rlike.base.language.scope import CallerScope, is_users
from rlike.base.language.source import (
    Translator,
    call_source,
    literal,
    spread_keywords,
    takes_text,
    unquoted,
)
from rlike.base.protocol import class_of
from rlike.base.registry import DOTS, Entry, Named, entry_of, parameters
from rlike.syntax.deparse import label
from rlike.syntax.tree import Argument, Call, Name, Node, Verbatim, is_call

# Every public function runs inside this one piece of code.
LOOPED = Name("FUN")  # how a function is called inside `lapply` and its kin
_PUBLIC = "_public.<locals>.public"


def current_call(in_dots: Collection[str] = ()) -> Call:
    """R's `match.call()` for the innermost public function: arguments named, in R's order.

    `in_dots` names the parameters that R takes through `...`: they keep the order they came in.
    """
    entry, written = _written_arguments(in_dots)
    arguments = [Argument(n if p == DOTS else r_parameter(p), value) for p, n, value in written]
    return Call(_written_name(entry), tuple(arguments))


def _written_name(entry: Entry) -> Node:
    """The function's name, with its package if the call was `package::name(...)`."""
    caller = _public_frame().f_back
    if caller.f_code is invoke.__code__:
        written = caller.f_locals["node"].function
    elif "__r_names__" in caller.f_globals:
        source = call_source(caller.f_code, caller.f_lasti, caller.f_globals)
        written = source and Translator(CallerScope(caller)).qualified(source)
    else:
        written = None
    is_qualified = is_call(written, "::") and written.operands[1] == Name(entry.name)
    return written if is_qualified or written is LOOPED else Name(entry.name)


def _public_frame() -> Any:
    frame: Any = sys._getframe(1)
    while frame.f_code.co_qualname != _PUBLIC:
        frame = frame.f_back
    return frame


def written_call() -> Call:
    """R's `sys.call()`: the arguments in the order given, named only if they were."""
    entry, written = _written_arguments(as_given=True)
    arguments = [Argument(name and r_parameter(name), value) for _, name, value in written]
    return Call(_written_name(entry), tuple(arguments))


def argument_nodes() -> dict[str, Node]:
    """R's `substitute` of each argument of the innermost public function, by Python parameter."""
    return {
        parameter: value for parameter, _, value in _written_arguments()[1] if parameter != DOTS
    }


def argument_label(parameter: str) -> str:
    """R's `deparse1(substitute(x))` in the innermost public function."""
    return label(argument_nodes()[parameter])


def dots_nodes() -> list[Node]:
    """R's `substitute(list(...))`, in the order of `registry.dots`."""
    return [value for parameter, _, value in _written_arguments()[1] if parameter == DOTS]


def _written_arguments(
    in_dots: Collection[str] = (), as_given: bool = False
) -> tuple[Entry, list[tuple[str, str | None, Node]]]:
    """Each argument's parameter, its name as given, and its expression."""
    frame = _public_frame()
    running = frame.f_locals
    entry, args, kwargs = running["entry"], running["args"], running["kwargs"]
    taken, caller = parameters(running["target"]), frame.f_back
    if caller.f_code is invoke.__code__:
        given = [a for a in caller.f_locals["node"].arguments if a.value is not None]
        names, nodes = [name for name, _ in given], [value for _, value in given]
        matched = match_arguments(entry.name, taken, _as_in_method(entry, taken, names))
    else:
        names = [None] * len(args) + list(kwargs)
        matched = match_arguments(entry.name, taken, _as_in_method(entry, taken, names), False)
        values = [*args, *kwargs.values()]
        nodes = _expressions(entry, caller, matched, values, list(kwargs))
        names = [value.name if isinstance(value, Named) else n for n, value in zip(names, values)]
    if as_given:
        return entry, list(zip(matched, names, nodes))
    order = {p: i for i, p in enumerate((*taken.positional, DOTS, *taken.keyword_only))}
    order |= dict.fromkeys(in_dots, order[DOTS])
    return entry, sorted(zip(matched, names, nodes), key=lambda argument: order[argument[0]])


def _as_in_method(entry: Entry, taken: Any, names: list[str | None]) -> list[str | None]:
    """A method may call its first parameter by another name than its generic does."""
    first = parameters(entry.function).positional[:1]
    return [
        taken.positional[0] if name in first and name not in taken.names else name for name in names
    ]


def _expressions(
    entry: Entry, caller: FrameType, matched: list[str], values: list[Any], keywords: list[str]
) -> list[Node]:
    direct = is_users(caller)
    while caller.f_back and not is_users(caller):
        caller = caller.f_back
    translator = Translator(CallerScope(caller))
    source = call_source(caller.f_code, caller.f_lasti, caller.f_globals) if direct else None
    written: list[ast.expr | None] = [None] * len(values)
    # Under `map` or `partial` the running instruction is another call.
    if source is not None and translator.value(source.func) is entry.function:
        positional = len(values) - len(keywords)
        if len(source.args) == positional and not any(
            isinstance(a, ast.Starred) for a in source.args
        ):
            written[:positional] = source.args
        by_keyword = {word.arg: word.value for word in spread_keywords(source)}
        written[positional:] = map(by_keyword.get, keywords)
    nodes = []
    for parameter, value, expression in zip(matched, values, written):
        is_text = isinstance(value, str) and takes_text(entry, parameter)
        is_rs_own = isinstance(expression, ast.Name) or (
            isinstance(expression, ast.Call) and entry_of(translator.value(expression.func))
        )
        if is_text and not (is_rs_own and parameter in entry.formulas):
            nodes.append(unquoted(value))
        elif expression is not None:
            nodes.append(translator.argument(expression).value or Name(""))
        else:
            nodes.append(
                _without_source(value.value if isinstance(value, Named) else value, translator)
            )
    return nodes


def _without_source(value: Any, translator: Translator) -> Node:
    """A constant, or the one variable that holds the value, or else just its class."""
    node = literal(value.item() if isinstance(value, np.generic) else value)
    if node is not None:
        return node
    scope = translator.scope
    names = {name for name in scope.names() if scope.python_value(name) is value}
    if len(names) == 1:
        return translator.name(names.pop())
    own = getattr(value, "node", None)
    return own if isinstance(own, Node) else Verbatim(f"<{class_of(value)}>")
