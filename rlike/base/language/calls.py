"""The call that is running, as R would echo it in `Call:`, `data:` and axis labels."""

import ast
import sys
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.language.evaluation import invoke
from rlike.base.language.matching import match_arguments, r_parameter
from rlike.base.language.scope import CallerScope, is_users, users_frame
from rlike.base.language.source import (
    Translator,
    call_source,
    literal,
    spread_keywords,
    takes_text,
    unquoted,
)
from rlike.base.protocol import class_of
from rlike.base.registry import DOTS, Entry, Named, entry_of
from rlike.base.signatures import Parameters, parameters
from rlike.syntax.deparse import label
from rlike.syntax.tree import Argument, Call, Name, Node, Verbatim, call, is_call

LOOPED = Name("FUN")  # how a function is called inside `lapply` and its kin
_PUBLIC = "_public.<locals>.public"  # every public function runs inside this one piece of code


class _Written(NamedTuple):
    """An argument: the parameter that it goes to, its name as given, and its expression."""

    parameter: str
    name: str | None
    value: Node


def current_call(in_dots: Collection[str] = ()) -> Call:
    """R's `match.call()` for the innermost public function: arguments named, in R's order.

    `in_dots` names the parameters that R takes through `...`: they keep the order they came in.
    """
    running = _Running()
    places = _places(running.taken, tuple(in_dots))
    written = sorted(running.arguments(), key=lambda argument: places[argument.parameter])
    arguments = [
        Argument(name if parameter == DOTS else r_parameter(parameter), value)
        for parameter, name, value in written
    ]
    return Call(running.function_name(), tuple(arguments))


def written_call() -> Call:
    """R's `sys.call()`: the arguments in the order given, named only if they were."""
    running = _Running()
    given = running.arguments()
    arguments = [Argument(name and r_parameter(name), value) for _, name, value in given]
    return Call(running.function_name(), tuple(arguments))


def argument_nodes() -> dict[str, Node]:
    """R's `substitute` of each argument of the innermost public function, by Python parameter."""
    return {parameter: value for parameter, _, value in _Running().arguments() if parameter != DOTS}


def argument_label(parameter: str) -> str:
    """R's `deparse1(substitute(x))` in the innermost public function."""
    return label(argument_nodes()[parameter])


def dots_nodes() -> list[Node]:
    """R's `substitute(list(...))`, in the order of `registry.dots`."""
    return [value for parameter, _, value in _Running().arguments() if parameter == DOTS]


@cache
def _places(taken: Parameters, in_dots: tuple[str, ...]) -> dict[str, int]:
    """Where each parameter stands in a matched call."""
    places = {p: i for i, p in enumerate((*taken.positional, DOTS, *taken.keyword_only))}
    return places | dict.fromkeys(in_dots, places[DOTS])


class _Running:
    """The call of the innermost public function, read from the stack."""

    def __init__(self) -> None:
        frame: Any = sys._getframe(1)
        while frame.f_code.co_qualname != _PUBLIC:
            frame = frame.f_back
        held, self.caller = frame.f_locals, frame.f_back
        self.entry: Entry = held["entry"]
        self.args, self.kwargs = held["args"], held["kwargs"]
        self.taken = parameters(held["target"])
        # R text calls through `invoke`, which has the call's tree.
        self.node = self.caller.f_locals["node"] if self.caller.f_code is invoke.__code__ else None

    def function_name(self) -> Node:
        """The function's name, with its package if the call was `package::name(...)`."""
        own = Name(self.entry.name)
        written: Any = self.node and self.node.function
        if written is None and "__r_names__" in self.caller.f_globals:
            source = call_source(self.caller)
            written = source and Translator(CallerScope(self.caller)).qualified(source)
        if written is LOOPED or (is_call(written, "::") and written.operands[1] == own):
            return written
        return own

    def arguments(self) -> list[_Written]:
        """The arguments, in the order given."""
        return self._from_python() if self.node is None else self._from_r_text(self.node)

    def _from_r_text(self, node: Call) -> list[_Written]:
        given = [(name, value) for name, value in node.arguments if value is not None]
        matched = self._matched([name for name, _ in given], abbreviations=True)
        return [_Written(parameter, *argument) for parameter, argument in zip(matched, given)]

    def _from_python(self) -> list[_Written]:
        names = [None] * len(self.args) + list(self.kwargs)
        values = [*self.args, *self.kwargs.values()]
        translator = Translator(CallerScope(users_frame(self.caller)))
        matched, sources = self._matched(names, abbreviations=False), self._sources(translator)
        written = []
        for parameter, name, value, source in zip(matched, names, values, sources):
            node = self._expression(parameter, value, source, translator)
            written.append(_Written(parameter, value.name if type(value) is Named else name, node))
        return written

    def _matched(self, names: list[str | None], abbreviations: bool) -> tuple[str, ...]:
        # A method may call its first parameter by another name than its generic does.
        first = parameters(self.entry.function).positional[:1]
        if first and first[0] not in self.taken.names:
            names = [self.taken.positional[0] if name in first else name for name in names]
        return match_arguments(self.entry.name, self.taken, names, abbreviations)

    def _sources(self, translator: Translator) -> list[ast.expr | None]:
        """Each argument's Python source, where that can be told for sure."""
        source = call_source(self.caller) if is_users(self.caller) else None
        # Under `map` or `partial` the running instruction is another call.
        if source is None or translator.value(source.func) is not self.entry.function:
            return [None] * (len(self.args) + len(self.kwargs))
        positional: Sequence[ast.expr | None] = source.args
        if len(positional) != len(self.args) or ast.Starred in map(type, positional):
            positional = [None] * len(self.args)
        by_keyword = {word.arg: word.value for word in spread_keywords(source)}
        return [*positional, *map(by_keyword.get, self.kwargs)]

    def _expression(
        self, parameter: str, value: Any, source: ast.expr | None, translator: Translator
    ) -> Node:
        if isinstance(value, str) and takes_text(self.entry, parameter):
            # R echoes a formula's variable, or the call that made it, and not the formula.
            is_rs_own = isinstance(source, ast.Name) or (
                isinstance(source, ast.Call) and entry_of(translator.value(source.func))
            )
            if not (is_rs_own and parameter in self.entry.formulas):
                return unquoted(value)
        if source is None:
            return _without_source(value.value if isinstance(value, Named) else value, translator)
        return translator.argument(source).value or Name("")


def _without_source(value: Any, translator: Translator) -> Node:
    """A constant, or the one variable or column that holds the value, or else just its class."""
    node = literal(value.item() if isinstance(value, np.generic) else value)
    if node is not None:
        return node
    scope = translator.scope
    names = {name for name in scope.names() if scope.python_value(name) is value}
    if len(names) == 1:
        return translator.name(names.pop())
    if isinstance(value, pd.Series) and not names:
        frames = {name for name in scope.names() if _is_column(value, scope.python_value(name))}
        if len(frames) == 1:
            return call("$", translator.name(frames.pop()), Name(str(value.name)))
    own = getattr(value, "node", None)
    return own if isinstance(own, Node) else Verbatim(f"<{class_of(value)}>")


def _is_column(series: Any, frame: Any) -> bool:
    """pandas makes a new Series at each `d["x"]`, so identity cannot tell."""
    return isinstance(frame, pd.DataFrame) and series.equals(frame.get(series.name))
