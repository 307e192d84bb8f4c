"""R's arguments, which may be abbreviated and come in any order, as Python's."""

from __future__ import annotations

import ast
import inspect
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from rlike.base.language.matching import match_arguments
from rlike.base.registry import DOTS, Entry
from rlike.base.signatures import Parameters, parameters
from rlike.errors import RTypeError
from rlike.port import library
from rlike.port.code import Untranslatable, constant
from rlike.port.names import is_identifier
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Argument, Function, Name, Node

if TYPE_CHECKING:
    from rlike.port.translator import Translator

PASSED_ON = Name("...")


class Matched(NamedTuple):
    """An argument: the Python parameter that takes it (or DOTS), its name as written, its value."""

    parameter: str
    name: str | None
    value: Node


def match(function: str, taken: Parameters, arguments: Sequence[Argument]) -> list[Matched]:
    """Match as R does. An empty argument holds its place, and then counts as not given."""
    while arguments and arguments[-1] == Argument(None, None):
        arguments = arguments[:-1]
    given = [argument for argument in arguments if argument.value != PASSED_ON]
    try:
        found = iter(match_arguments(function, taken, [name for name, _ in given]))
    except RTypeError as error:
        raise Untranslatable(str(error)) from None
    matched = [
        (DOTS if value == PASSED_ON else next(found), name, value) for name, value in arguments
    ]
    return [Matched(p, name, value) for p, name, value in matched if value is not None]


def match_method(
    entry: Entry, methods: list[Callable[..., Any]], arguments: Sequence[Argument]
) -> tuple[Callable[..., Any], list[Matched]]:
    """Match against a generic's methods, and go by the reading that most of them share.

    If the method that runs reads an abbreviation otherwise, it refuses the argument.
    """
    outcomes, refusals = [], []
    for method in methods:
        try:
            outcomes.append((method, match(entry.name, _with_first_of(entry, method), arguments)))
        except Untranslatable as refusal:
            refusals.append(refusal)
    if not outcomes:
        raise refusals[0]
    votes = Counter(_destinations(*outcome) for outcome in outcomes)
    return max(reversed(outcomes), key=lambda outcome: votes[_destinations(*outcome)])


def _destinations(method: Callable[..., Any], matched: list[Matched]) -> tuple[str | int, ...]:
    """How each named argument would be passed: its keyword or, before unnamed ones, its place."""
    positional = parameters(method).positional
    places = {parameter: place for place, parameter in enumerate(positional)}
    unnamed = (a for a in matched if not a.name and a.value != PASSED_ON)
    last = max((places.get(a.parameter, len(positional)) for a in unnamed), default=0)
    named = (python_name(a.name) if a.parameter == DOTS else a.parameter for a in matched if a.name)
    return tuple(places[name] if places.get(name, last) < last else name for name in named)


def _with_first_of(entry: Entry, method: Callable[..., Any]) -> Parameters:
    """A call may name a method's first parameter as the generic does."""
    taken, first = parameters(method), parameters(entry.function).positional[:1]
    return taken if method is entry.function else taken._replace(names=taken.names | set(first))


def own_parameters(t: Translator, function: Function) -> Parameters:
    """The signature of one of the script's functions."""
    r_names = [name or "" for name, _ in function.parameters]
    has_dots = DOTS in r_names
    split = r_names.index(DOTS) if has_dots else len(r_names)
    before, after = (
        tuple(map(t.names.variable, part)) for part in (r_names[:split], r_names[split + 1 :])
    )
    return Parameters(before, after, has_dots, has_dots, frozenset(before + after))


@cache
def names_are_labels(method: Callable[..., Any]) -> bool:
    """Whether the names in `...` label values, as in `c`, rather than go on to another function."""
    return inspect.getfullargspec(inspect.unwrap(method)).varkw in ("named", "renamed")


def forwarded_name(name: str) -> str:
    """The keyword for an argument whose destination is unknown: `na.rm`, but a label `a.b`."""
    return python_name(name) if library.is_parameter_anywhere(python_name(name)) else name


def python_arguments(
    t: Translator,
    function: ast.expr,
    taken: Parameters,
    arguments: list[tuple[Matched, ast.expr]],
    keyword_for: Callable[[str], str],
) -> ast.Call:
    """A call in which each value reaches its parameter, spelled as R's was if Python allows."""
    rest = [(a, tree) for a, tree in arguments if a.parameter == DOTS]
    labels = [a.name for a, _ in rest if a.name]
    # Keywords cannot repeat, nor come before a positional argument; `Named` can.
    last = max(
        (i for i, (a, _) in enumerate(rest) if not a.name or labels.count(a.name) > 1), default=-1
    )
    in_order = keyword_for is str or any(labels.count(label) > 1 for label in labels)
    by_position = [
        pair for i, pair in enumerate(rest) if not pair[0].name or (in_order and i <= last)
    ]
    leading = _leading(
        taken, arguments, needs_all=any(a.value != PASSED_ON for a, _ in by_position)
    )
    args = [tree for _, tree in leading]
    keywords: list[ast.keyword] = []
    for argument, tree in by_position:
        if argument.value == PASSED_ON:
            args.append(ast.Starred(dots_variable(t, "args")))
        else:
            args.append(t.call("Named", constant(argument.name), tree) if argument.name else tree)
    placed = {id(argument) for argument, _ in leading + by_position}
    for argument, tree in arguments:
        if argument.value == PASSED_ON:
            keywords.append(ast.keyword(None, dots_variable(t, "kwargs")))
        elif id(argument) not in placed:
            is_extra = argument.parameter == DOTS
            add_keyword(
                keywords, keyword_for(argument.name or "") if is_extra else argument.parameter, tree
            )
    return ast.Call(function, args, keywords)


def _leading(
    taken: Parameters, arguments: list[tuple[Matched, ast.expr]], needs_all: bool
) -> list[tuple[Matched, ast.expr]]:
    """The arguments that go by position: those that R's call gave so, or all that precede `...`."""
    by_parameter = {argument.parameter: (argument, tree) for argument, tree in arguments}
    leading = []
    for parameter in taken.positional:
        if parameter not in by_parameter:
            if needs_all:
                raise Untranslatable(f"argument '{parameter}' is left out before others")
            break
        leading.append(by_parameter[parameter])
    while leading and leading[-1][0].name and not needs_all:
        leading.pop()
    return leading


def add_keyword(keywords: list[ast.keyword], name: str, value: ast.expr) -> None:
    """Add a keyword, through `**` if its name is not one of Python's."""
    if is_identifier(name):
        keywords.append(ast.keyword(name, value))
    elif (
        keywords and keywords[-1].arg is None and isinstance(spread := keywords[-1].value, ast.Dict)
    ):
        spread.keys.append(constant(name))
        spread.values.append(value)
    else:
        keywords.append(ast.keyword(None, ast.Dict([constant(name)], [value])))


def dots_variable(t: Translator, part: str) -> ast.Name:
    """One of the two variables, "args" and "kwargs", that hold a function's `...`."""
    if t.scope.owner(DOTS) is None:
        raise Untranslatable("'...' used in an incorrect context")
    return ast.Name(dots_name(t, part))


def dots_name(t: Translator, part: str) -> str:
    """The Python name of such a variable. No R variable has its key, for that ends in `...`."""
    return t.names.variable(part + DOTS, spelling=part)
