"""Which arguments of a script's functions must wait, as R's do, until they are used.

Python computes an argument at the call. That shows only if both it and the function draw random
numbers, or both print; if it stops; or if the function asks for its text.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rlike.base.language.matching import match_arguments
from rlike.base.registry import DOTS
from rlike.base.signatures import Parameters
from rlike.errors import RTypeError
from rlike.port import analysis
from rlike.port.effects import Effects
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Call, Function, Name, Node, is_call


class Passing(NamedTuple):
    """The parameters of a function that take promises, and those that some call leaves out."""

    lazy: frozenset[str] = frozenset()
    omitted: frozenset[str] = frozenset()


def substituted(function: Function) -> set[str]:
    """The parameters whose text a function asks for."""
    asked = (c.operands for c in analysis.all_calls([function]) if c.name == "substitute")
    names = {found[0].id for found in asked if len(found) == 1 and isinstance(found[0], Name)}
    return names & {name for name, _ in function.parameters if name and name != DOTS}


def how_arguments_pass(statements: Sequence[Node], effects: Effects) -> dict[int, Passing]:
    """For each function that a script names, by its `id`."""
    definitions, calls = analysis.definitions(statements), defaultdict(list)
    for node in analysis.all_calls(statements) if definitions else ():
        calls[node.name].append(node)
    return {id(f): _passing(f, calls[name], effects) for name, f in definitions}


def _passing(function: Function, calls: list[Call], effects: Effects) -> Passing:
    defaults = {name: value for name, value in function.parameters if name and name != DOTS}
    lazy, omitted = substituted(function), set()
    lazy |= {name for name, value in defaults.items() if _is_overtaken(function, name, value)}
    for node in calls:
        if (given := _matched(function, node)) is None:
            continue
        omitted |= defaults.keys() - given.keys()
        values = given | {name: value for name, value in defaults.items() if name not in given}
        acting = {
            name: own for name, value in values.items() if value and (own := effects.of(value))
        }
        lazy |= {name for name, value in values.items() if is_call(value, "stop")}
        # Python may take the arguments in the order written, or in that of the parameters.
        orders = (list(acting), [name for name in defaults if name in acting])
        if acting and any(_first_uses(function, acting, effects) != order for order in orders):
            lazy |= acting.keys()
    return Passing(frozenset(lazy), frozenset(omitted))


def _is_overtaken(function: Function, name: str, default: Node | None) -> bool:
    """Whether the statement that first needs a default may change what that reads, on its way."""
    if default is None or analysis.is_literal(default):
        return False
    using = (s for s in analysis.statements_of(function) if name in analysis.mentioned(s))
    first = next(using, default)
    if isinstance(first, Call) and first.name in analysis.ASSIGNMENTS:
        first = first.operands[-1]
    return not analysis.mentioned(default).isdisjoint(analysis.assigned(first))


def _first_uses(
    function: Function, acting: dict[str, frozenset[str]], effects: Effects
) -> list[str]:
    """The arguments with effects that are sure to be read before the body has a like effect."""
    waiting, used = dict(acting), []
    for read, happening in effects.events(function.body):
        if read in waiting:
            used.append(read)
            del waiting[read]
        elif any(happening & own for own in waiting.values()):
            break
    return used


def _matched(function: Function, node: Call) -> dict[str, Node] | None:
    """The value that a call gives each parameter; None if the call does not fit."""
    r_names = {python_name(name): name for name, _ in function.parameters if name and name != DOTS}
    order = [name for name, _ in function.parameters]
    split, spelled = order.index(DOTS) if DOTS in order else len(order), tuple(r_names)
    has_dots = DOTS in order
    taken = Parameters(spelled[:split], spelled[split:], has_dots, has_dots, frozenset(spelled))
    try:
        found = match_arguments("", taken, [name for name, _ in node.arguments])
    except RTypeError:
        return None
    return {
        r_names[p]: value for p, (_, value) in zip(found, node.arguments) if value and p != DOTS
    }
