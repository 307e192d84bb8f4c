"""Which arguments of a script's functions must wait, as R's do, until they are used.

Python computes an argument at the call. That shows only if both it and the function draw random
numbers, or both print; or if the function asks for its text.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rlike.base.language.matching import match_arguments
from rlike.base.registry import DOTS, FUNCTIONS, Parameters
from rlike.errors import RTypeError
from rlike.port import analysis
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Call, Function, Name, Node, walk

DRAWS, PRINTS = "draws", "prints"
_ALSO_DRAWING = ("jitter", "simulate", "slice_sample", "sample_n", "sample_frac")
_EFFECTS = {
    **{n: DRAWS for n, e in FUNCTIONS.items() if ".stats.random" in e.function.__module__},
    **dict.fromkeys(_ALSO_DRAWING, DRAWS),
    **dict.fromkeys(("cat", "print", "writeLines", "str", "glimpse", "step", "stepAIC"), PRINTS),
}
# These always evaluate their first operand, and the others only sometimes.
_CHOOSING = ("if", "switch", "&&", "||", "ifelse", "while")


class Passing(NamedTuple):
    """The parameters of a function that take promises, and those that some call leaves out."""

    lazy: frozenset[str] = frozenset()
    omitted: frozenset[str] = frozenset()


class _Event(NamedTuple):
    """A variable that is sure to be read, or else effects that may happen."""

    read: str | None
    effects: frozenset[str] = frozenset()


def substituted(function: Function) -> set[str]:
    """The parameters whose text a function asks for."""
    asked = (c.operands for c in analysis.all_calls([function]) if c.name == "substitute")
    names = {found[0].id for found in asked if len(found) == 1 and isinstance(found[0], Name)}
    return names & {name for name, _ in function.parameters if name and name != DOTS}


def how_arguments_pass(statements: Sequence[Node]) -> dict[int, Passing]:
    """For each function that a script names, by its `id`."""
    definitions, calls = analysis.definitions(statements), defaultdict(list)
    for node in analysis.all_calls(statements) if definitions else ():
        calls[node.name].append(node)
    effects = _Effects(definitions)
    return {id(f): _passing(f, calls[name], effects) for name, f in definitions}


class _Effects:
    """What code may do besides giving its value."""

    def __init__(self, definitions: list[tuple[str, Function]]) -> None:
        self.own = {name for name, _ in definitions}
        self._of_name = {name: {effect} for name, effect in _EFFECTS.items()}
        callers = defaultdict(set)
        for name, function in definitions:
            for node in analysis.all_calls([function]):
                callers[node.name].add(name)
        pending = list(_EFFECTS.items())
        while pending:
            callee, effect = pending.pop()
            for caller in callers[callee]:
                if effect not in self._of_name.setdefault(caller, set()):
                    self._of_name[caller].add(effect)
                    pending.append((caller, effect))

    def of_call(self, node: Call) -> frozenset[str]:
        return frozenset(self._of_name.get(node.name or "", ()))

    def of(self, node: Node) -> frozenset[str]:
        if isinstance(node, Function):
            return frozenset()
        return frozenset().union(*(self.of_call(c) for c in walk(node) if isinstance(c, Call)))

    def events(self, body: Node) -> Iterator[_Event]:
        """What a function's body does, in the order that R does it."""
        pending: list[Node | _Event] = [body]
        while pending:
            match node := pending.pop():
                case _Event():
                    yield node
                case Name(name):
                    yield _Event(name)
                case Function():
                    yield _Event(None, self.of(node.body))
                case Call():
                    pending += reversed(self._steps(node))

    def _steps(self, node: Call) -> list[Node | _Event]:
        operands, own = node.operands, _Event(None, self.of_call(node))
        if node.name in _CHOOSING:
            return [*operands[:1], *(_Event(None, self.of(part)) for part in operands[1:])]
        if node.name in analysis.ASSIGNMENTS:
            return [*operands[1:], *(part for part in operands[:1] if isinstance(part, Call))]
        if node.name in ("$", "missing", "substitute"):
            return [*operands[:1]] if node.name == "$" else []
        return [own, *operands] if node.name in self.own else [*operands, own]


def _passing(function: Function, calls: list[Call], effects: _Effects) -> Passing:
    defaults = {name: value for name, value in function.parameters if name and name != DOTS}
    lazy, omitted = substituted(function), set()
    for node in calls:
        if (given := _matched(function, node)) is None:
            continue
        omitted |= defaults.keys() - given.keys()
        values = given | {name: value for name, value in defaults.items() if name not in given}
        acting = {
            name: own for name, value in values.items() if value and (own := effects.of(value))
        }
        # Python may take the arguments in the order written, or in that of the parameters.
        orders = (list(acting), [name for name in defaults if name in acting])
        if acting and any(_first_uses(function, acting, effects) != order for order in orders):
            lazy |= acting.keys()
    return Passing(frozenset(lazy), frozenset(omitted))


def _first_uses(
    function: Function, acting: dict[str, frozenset[str]], effects: _Effects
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
