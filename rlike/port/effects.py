"""What R code may do besides giving its value: draw random numbers, or print."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rlike.base.registry import FUNCTIONS
from rlike.port import analysis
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


class Event(NamedTuple):
    """A variable that is sure to be read, or else effects that may happen."""

    read: str | None
    effects: frozenset[str] = frozenset()


class Effects:
    """The effects of R's functions, and of those that a script defines."""

    def __init__(self, definitions: list[tuple[str, Function]]) -> None:
        self._own = {name for name, _ in definitions}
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

    def _of_call(self, node: Call) -> frozenset[str]:
        return frozenset(self._of_name.get(node.name or "", ()))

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
        if node.name in _CHOOSING:
            return [*operands[:1], *(Event(None, self.of(part)) for part in operands[1:])]
        if node.name in analysis.ASSIGNMENTS:
            return [*operands[1:], *(part for part in operands[:1] if isinstance(part, Call))]
        if node.name in ("$", "missing", "substitute"):
            return [*operands[:1]] if node.name == "$" else []
        return [own, *operands] if node.name in self._own else [*operands, own]
