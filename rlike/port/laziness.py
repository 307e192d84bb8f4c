"""Which arguments of a script's functions must wait, as R's do, until they are used.

Python computes an argument at the call. That shows only if the argument has an effect that the
function would skip or put after one of its own, if it reads a variable that the function changes
first, if it is code for the function to run, or if the function asks for its text.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

from rlike.base.language.matching import match_arguments
from rlike.base.registry import DOTS
from rlike.base.signatures import Parameters
from rlike.errors import RTypeError
from rlike.port import analysis
from rlike.port.effects import RETURNS, Effects, Event, changing
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Call, Function, Name, Node, call, is_call

_GUARDS = ("try", "tryCatch", "suppressWarnings", "suppressMessages")
_NOTHING: frozenset[str] = frozenset()


class _Given(NamedTuple):
    """All that matters of an argument here. `upset_by` holds the effects that change its value."""

    effects: frozenset[str] = _NOTHING
    upset_by: frozenset[str] = _NOTHING
    is_call: bool = False
    stops: bool = False


# A call's arguments with their names. Calls of one shape need the same, so each is judged once.
_Shape = tuple[tuple[str | None, _Given | None], ...]


def parameters_taking(function: Function, names: list[str | None]) -> list[str] | None:
    """The parameter that takes each argument, given the arguments' names; None if they misfit."""
    order = [name for name, _ in function.parameters]
    r_names = {python_name(name): name for name in order if name and name != DOTS}
    has_dots, spelled = DOTS in order, tuple(r_names)
    split = order.index(DOTS) if has_dots else len(order)
    taken = Parameters(spelled[:split], spelled[split:], has_dots, has_dots, frozenset(spelled))
    try:
        return [r_names.get(found, DOTS) for found in match_arguments("", taken, names)]
    except RTypeError:
        return None


class Passing:
    """How one function takes its arguments.

    `lazy` holds the parameters that take promises, each with the effects that those may have.
    `omitted` holds those that some call leaves out, and `substituted` those whose text it asks for.
    """

    def __init__(self, function: Function, effects: Effects) -> None:
        self.function, self._effects = function, effects
        self._defaults = {name: v for name, v in function.parameters if name and name != DOTS}
        asked = (c.operands for c in analysis.all_calls([function]) if c.name == "substitute")
        texts = [operands[0] for operands in asked if len(operands) == 1]
        self.substituted = {name for name in self._defaults if Name(name) in texts}
        overtaken = filter(self._is_overtaken, self._defaults)
        self.lazy = dict.fromkeys((*self.substituted, *overtaken), _NOTHING)
        self.lazy |= self.waiting(())  # the likes of `sapply` leave the defaults in place
        self.omitted: set[str] = set()

    def admit(self, shape: _Shape) -> None:
        """Provide for a call. `...` cannot hold promises."""
        if (given := self._matched(shape)) is not None:
            self.omitted |= self._defaults.keys() - given.keys()
            for name, effects in self.waiting(shape).items():
                if name != DOTS:
                    self.lazy[name] = self.lazy.get(name, _NOTHING) | effects

    def waiting(self, shape: _Shape) -> dict[str, frozenset[str]]:
        """The parameters that must wait in a call, each with its argument's effects."""
        given = self._matched(shape) or {}
        for name, default in self._defaults.items():
            if default is not None and name not in given:
                given[name] = _Given(self._effects.of(default), stops=is_call(default, "stop"))
        waiting = {name for name, value in given.items() if self._waits_alone(name, value)}
        acting = {name: value.effects for name, value in given.items() if value.effects}
        if acting.keys() & {*waiting, *self.lazy} or not self._reads_in_order(acting):
            waiting |= acting.keys()
        return {name: given[name].effects for name in waiting}

    def _matched(self, shape: _Shape) -> dict[str, _Given] | None:
        """What a call gives each parameter; None if the call does not fit."""
        found = parameters_taking(self.function, [name for name, _ in shape])
        if found is None:
            return None
        pairs = [(parameter, value) for parameter, (_, value) in zip(found, shape) if value]
        in_dots = _NOTHING.union(*(value.effects for name, value in pairs if name == DOTS))
        return {name: _Given(in_dots) if name == DOTS else value for name, value in pairs}

    @cached_property
    def _events(self) -> list[Event]:
        return list(self._effects.events(self.function.body))

    @cached_property
    def _run_as_code(self) -> set[str]:
        """The parameters in `try(code)`, and those that are first used as a later statement."""
        calls = analysis.own_calls(self.function.body)
        run = [analysis.bare(c.operands[0]) for c in calls if c.name in _GUARDS and c.operands]
        first, *later = analysis.statements_of(self.function)
        seen = analysis.mentioned(first)
        for statement in later:
            names = analysis.mentioned(statement)
            run += [Name(n) for n in names - seen if statement in (Name(n), call("force", Name(n)))]
            seen |= names
        return {node.id for node in run if isinstance(node, Name)}

    def _waits_alone(self, name: str, given: _Given) -> bool:
        """Whether an argument must wait, whatever the others are."""
        if given.stops or (given.is_call and name in self._run_as_code):
            return True
        for read, effects in self._events if given.upset_by else ():
            if read == name or effects & given.upset_by:
                return read != name
        return False

    def _reads_in_order(self, acting: dict[str, frozenset[str]]) -> bool:
        """Whether arguments with effects are sure to be read as Python would, and in time."""
        unread, used = dict(acting), []
        for read, effects in self._events if acting else ():
            if read in unread:
                used.append(read)
                del unread[read]
            elif RETURNS in effects or any(effects & own for own in unread.values()):
                break
        # Python may take the arguments in the order written, or in that of the parameters.
        by_parameter = [name for name, _ in self.function.parameters if name in acting]
        return used == list(acting) == by_parameter

    def _is_overtaken(self, name: str) -> bool:
        """Whether what a default reads may change between its first mention and its first use."""
        default = self._defaults[name]
        if default is None or analysis.is_literal(default):
            return False
        read, statements = analysis.mentioned(default), analysis.statements_of(self.function)
        for statement in dropwhile(lambda s: name not in analysis.mentioned(s), statements):
            is_used = Event(name) in self._effects.events(statement)
            if is_used and isinstance(statement, Call) and statement.name in analysis.ASSIGNMENTS:
                statement = statement.operands[-1]
            is_changed = not read.isdisjoint(analysis.assigned(statement))
            if is_used or is_changed:
                return is_changed
        return False


class Laziness:
    """How each of a script's functions takes its arguments, given all the calls to it."""

    def __init__(self, statements: Sequence[Node], effects: Effects) -> None:
        self._effects = effects
        self._changed = analysis.assigned_from_inside(statements)
        self._passing: dict[int, Passing] = {}
        self._unprovided: dict[tuple[Passing, _Shape], set[str]] = {}
        self._functions: dict[Hashable, list[Function]] = defaultdict(list)
        for name, function in analysis.definitions(statements):
            self._functions[name].append(function)
        self._shapes: dict[Hashable, set[_Shape]] = defaultdict(set)
        pending = set(self._note_calls(statements, {}))
        while pending:
            pending.update(self._settle(pending.pop()))

    def of(self, function: Function) -> Passing:
        """How a function takes its arguments."""
        if id(function) not in self._passing:
            self._passing[id(function)] = Passing(function, self._effects)
        return self._passing[id(function)]

    def unprovided(self, function: Function, node: Call) -> set[str]:
        """What must wait in a call and cannot: it is in `...`, or the call was not foreseen."""
        passing, shape = self.of(function), self._shape(node, {})
        if (passing, shape) not in self._unprovided:
            self._unprovided[passing, shape] = passing.waiting(shape).keys() - passing.lazy.keys()
        return self._unprovided[passing, shape]

    def _settle(self, callee: Hashable) -> Iterator[Hashable]:
        """Provide for the calls to a function. Yield the functions that need another look."""
        for function in self._functions[callee]:
            passing = self.of(function)
            before = dict(passing.lazy)
            for shape in self._shapes[callee]:
                passing.admit(shape)
            if passing.lazy != before:
                yield callee
                yield from self._note_calls([function], passing.lazy)

    def _note_calls(
        self, code: Sequence[Node], promises: Mapping[str, frozenset[str]]
    ) -> Iterator[Hashable]:
        """Yield each function that is called in a new way. `promises` has variables' effects."""
        for node in analysis.piped_calls(code):
            callee: Hashable = node.name
            if isinstance(function := analysis.bare(node.function), Function):
                callee = id(function)
                self._functions[callee] = [function]
            if callee not in self._functions:
                continue
            if (shape := self._shape(node, promises)) not in self._shapes[callee]:
                self._shapes[callee].add(shape)
                yield callee

    def _shape(self, node: Call, promises: Mapping[str, frozenset[str]]) -> _Shape:
        return tuple(
            (name, None if value is None else self._given(value, promises))
            for name, value in node.arguments
        )

    def _given(self, value: Node, promises: Mapping[str, frozenset[str]]) -> _Given:
        names = set() if isinstance(value, Function) else analysis.mentioned(value)
        return _Given(
            effects=self._effects.of(value).union(*(promises.get(name, ()) for name in names)),
            upset_by=frozenset(map(changing, names & self._changed)),
            is_call=isinstance(value, Call) and not analysis.is_literal(value),
            stops=is_call(value, "stop"),
        )
