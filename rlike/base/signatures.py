"""A function's parameters in R's terms, and the checks that every call gets from them."""

import inspect
from collections.abc import Callable, Collection, Sequence
from functools import cache
from types import EllipsisType
from typing import Any, NamedTuple, TypeVar

from rlike.errors import RTypeError, did_you_mean

TRUE_WORDS = ("T", "TRUE", "true", "True")
FALSE_WORDS = ("F", "FALSE", "false", "False")
LOGICAL_TEXTS = dict.fromkeys(TRUE_WORDS, True) | dict.fromkeys(FALSE_WORDS, False)
_SWITCH_TYPES = (bool, bool | None, bool | EllipsisType)

F = TypeVar("F", bound=Callable[..., Any])


class Parameters(NamedTuple):
    """A signature in R's terms: the names before `...`, and those after it."""

    positional: tuple[str, ...]
    keyword_only: tuple[str, ...]
    takes_dots: bool
    takes_named_dots: bool
    names: frozenset[str]


@cache
def parameters(function: Callable[..., Any]) -> Parameters:
    """The signature of one of rlike's functions or methods."""
    spec = inspect.getfullargspec(inspect.unwrap(function))
    names = frozenset(spec.args + spec.kwonlyargs)
    positional, keyword_only = tuple(spec.args), tuple(spec.kwonlyargs)
    return Parameters(positional, keyword_only, bool(spec.varargs), bool(spec.varkw), names)


def passing_on_to(target: Callable[..., Any]) -> Callable[[F], F]:
    """Show a function's `**options` as the further arguments of `target`, which it calls."""

    def decorate(function: F) -> F:
        own, further = inspect.signature(function), inspect.signature(target).parameters
        *kept, _ = own.parameters.values()
        options = [
            parameter.replace(kind=parameter.KEYWORD_ONLY)
            for name, parameter in further.items()
            if name not in own.parameters and parameter.default is not parameter.empty
        ]
        function.__dict__["__signature__"] = own.replace(parameters=kept + options)
        return function

    return decorate


def check_arguments(name: str, function: Callable[..., Any], named: Collection[str]) -> None:
    """Refuse an argument that a function does not take."""
    taken = parameters(function)
    if not taken.takes_named_dots and not taken.names.issuperset(named):
        unknown = next(argument for argument in named if argument not in taken.names)
        hint = did_you_mean(unknown, taken.names)
        raise RTypeError(f"{name}(): unused or unsupported argument '{unknown}'{hint}")


def with_switches_read(
    function: Callable[..., Any], args: Sequence[Any], named: dict[str, Any]
) -> tuple[Any, dict[str, Any]]:
    """The arguments, with any text for a parameter annotated `bool` read as R's `if` reads it."""
    args, named = list(args), dict(named)
    for name, position in _switches(function):
        if isinstance(named.get(name), str):
            named[name] = read_switch(named[name], f"argument '{name}'")
        elif position is not None and position < len(args) and isinstance(args[position], str):
            args[position] = read_switch(args[position], f"argument '{name}'")
    return args, named


@cache
def _switches(function: Callable[..., Any]) -> list[tuple[str, int | None]]:
    """The logical parameters, each with its position if it has one."""
    positions = {name: i for i, name in enumerate(parameters(function).positional)}
    listed = inspect.signature(function).parameters.values()
    return [(p.name, positions.get(p.name)) for p in listed if p.annotation in _SWITCH_TYPES]


def read_switch(text: str, subject: str = "argument") -> bool:
    """R's `if` reads "FALSE" and "F" as off, though to Python any text is true."""
    if text not in LOGICAL_TEXTS:
        raise RTypeError(f"{subject} is not interpretable as logical")
    return LOGICAL_TEXTS[text]
