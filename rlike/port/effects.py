"""What R code may do besides giving its value: draw, print, or change an outer variable."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rlike.base.registry import FUNCTIONS
from rlike.port import analysis
from rlike.syntax.tree import Call, Function, Name, Node, is_call, walk

DRAWS, PRINTS, RETURNS = "draws", "prints", "returns"
_ALSO_DRAWING = ("jitter", "simulate", "slice_sample", "sample_n", "sample_frac")
_PRINTING = ("cat", "print", "writeLines", "str", "glimpse", "step", "stepAIC", "sink")
_EFFECTS = {
    **{n: DRAWS for n, e in FUNCTIONS.items() if ".stats.random" in e.function.__module__},
    **dict.fromkeys(_ALSO_DRAWING, DRAWS),
    **dict.fromkeys(_PRINTING, PRINTS),
}
_RUNNING_FUNCTIONS = {"apply", "lapply", "sapply", "vapply", "mapply", "tapply", "Map", "Reduce"}
_RUNNING_FUNCTIONS |= {"Filter", "outer", "by", "aggregate", "ave", "do.call", "%>%"}
# These always evaluate their first operand, and the others only sometimes.
_CHOOSING = ("if", "switch", "&&", "||", "ifelse", "while")


def changing(variable: str) -> str:
    """The effect of `variable <<- value`."""
    return f"changes {variable}"


class Event(NamedTuple):
    """A variable that is sure to be read, or else effects that may happen."""

    read: str | None
    effects: frozenset[str] = frozenset()


class Effects:
    """The effects of R's functions, and of those that a script defines."""

    def __init__(self, statements: Sequence[Node]) -> None:
        definitions = analysis.definitions(statements)
        self._own = {name for name, _ in definitions}
        self._variables = set(analysis.all_variables(statements)) - self._own
        # There is no telling what a function that is held in a variable does.
        self._held = self._variables - FUNCTIONS.keys()
        known = dict.fromkeys(self._held, DRAWS) | _EFFECTS
        self._of_name = defaultdict(set, {name: {effect} for name, effect in known.items()})
        callers = defaultdict(set)
        for name, function in definitions:
            for node in analysis.all_calls([function]):
                self._of_name[name] |= _changes(node)
                for callee in self._functions_run_by(node):
                    callers[callee].add(name)
        self._spread(callers)

    def _spread(self, callers: dict[str, set[str]]) -> None:
        """Give each function the effects of those that it calls."""
        pending = [(name, effect) for name, own in self._of_name.items() for effect in own]
        while pending:
            callee, effect = pending.pop()
            for caller in callers[callee]:
                if effect not in self._of_name[caller]:
                    self._of_name[caller].add(effect)
                    pending.append((caller, effect))

    def _functions_run_by(self, node: Call) -> Iterator[str]:
        """The function that is called, and any that it is handed, as in `sapply(n, rnorm)`."""
        function = node.function
        if isinstance(function, Call) and function.name == "::":
            function = function.operands[-1]
        if isinstance(function, Name):
            yield function.id
        if node.name in _RUNNING_FUNCTIONS:
            handed = filter(None, map(analysis.text_of, node.operands))
            yield from (name for name in handed if name not in self._variables)

    def _of_call(self, node: Call) -> frozenset[str]:
        effects = (self._of_name.get(name, ()) for name in self._functions_run_by(node))
        return frozenset(_changes(node).union(*effects))

    def of(self, node: Node) -> frozenset[str]:
        """What evaluating an expression may do. To define a function does nothing."""
        if isinstance(node, Function):
            return frozenset()
        return frozenset().union(*(self._of_call(c) for c in walk(node) if isinstance(c, Call)))

    def events(self, body: Node) -> Iterator[Event]:
        """What a function's body does, in the order that R does it."""
        pending: list[Node | Event] = [body]
        while pending:
            match node := pending.pop():
                case Event():
                    yield node
                case Name(name):
                    yield Event(name)
                case Function():
                    yield Event(None, self.of(node.body))
                case Call():
                    pending += reversed(self._steps(node))

    def _steps(self, node: Call) -> list[Node | Event]:
        operands, own = node.operands, Event(None, self._of_call(node))
        if node.name == "for" and len(operands) == 3:
            _, sequence, body = operands
            return [sequence, body if is_call(sequence, ":") else self._if_reached(body)]
        if node.name in _CHOOSING:
            return [*operands[:1], *map(self._if_reached, operands[1:])]
        if node.name in analysis.ASSIGNMENTS:
            return [*operands[1:], *(part for part in operands[:1] if isinstance(part, Call))]
        if node.name in ("$", "missing", "substitute"):
            return [*operands[:1]] if node.name == "$" else []
        # One of the script's functions may act before it reads its arguments.
        is_scripts = node.name in self._own or node.name in self._held
        return [own, *operands] if is_scripts else [*operands, own]

    def _if_reached(self, node: Node) -> Event:
        returns = any(part.name == "return" for part in analysis.own_calls(node))
        return Event(None, self.of(node) | ({RETURNS} if returns else set()))


def _changes(node: Call) -> set[str]:
    return set(map(changing, analysis.bound_by(node, ["<<-"])))
