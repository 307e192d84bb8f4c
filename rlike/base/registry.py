"""The one table of functions by R name. It serves Python callers, R text and the translator."""

import inspect
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache, wraps
from types import EllipsisType, FunctionType
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np

from rlike.base.dispatch import singledispatch
from rlike.errors import RError, RTypeError, did_you_mean, is_from_users_code, unforeseen

EXPORTS = ("Named", "as_r")
DOTS = "..."
IN_ORDER = "... in order"
RESULT = "as its result says"
_SWITCH_TYPES = (bool, bool | None, bool | EllipsisType)
LOGICAL_TEXTS = dict.fromkeys(("TRUE", "True", "true", "T"), True)
LOGICAL_TEXTS |= dict.fromkeys(("FALSE", "False", "false", "F"), False)

F = TypeVar("F", bound=Callable[..., Any])


class Named(NamedTuple):
    """A named argument among positional ones: `cbind(OR = x, y)` is `cbind(Named("OR", x), y)`."""

    name: str
    value: Any


def dots(args: tuple[Any, ...], named: dict[str, Any]) -> list[tuple[str, Any]]:
    """R's `...` as (name, value) pairs. An unnamed argument has the name ""."""
    return [a if isinstance(a, Named) else ("", a) for a in args] + list(named.items())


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


@dataclass(frozen=True, slots=True)
class Entry:
    """A registered function.

    `quoted` names the parameters (or DOTS) that take R text to be evaluated inside the data, and
    `formulas` those whose text is a formula. `select` gives the function that serves a call's
    arguments, with those arguments. IN_ORDER among `quoted` says that `...` are values, and that
    one which mentions an earlier one's name must arrive as `Quoted`.
    With `in_text` off, R text may not call it: it touches files.
    `invisible` says that R does not print the result at top level: always, or if the parameter
    that it names is true, or, for DOTS, if any argument is named. With RESULT, the function
    returns through `visible` or `invisible`.
    """

    name: str
    package: str
    function: Callable[..., Any]
    select: Callable[[tuple[Any, ...], dict[str, Any]], tuple[Any, tuple[Any, ...], dict[str, Any]]]
    quoted: frozenset[str]
    formulas: frozenset[str]
    in_text: bool
    invisible: bool | str
    methods: Any  # a generic's table of methods, from `singledispatch`; otherwise None


FUNCTIONS: dict[str, Entry] = {}
# For each generic that a script has S3 methods of its own for: what picks one for a call, if any.
OWN_METHODS: dict[str, Callable[[tuple[Any, ...], dict[str, Any]], Callable[..., Any] | None]] = {}


def entry_of(function: Any) -> Entry | None:
    """The entry of one of rlike's public functions; None for anything else."""
    entry = function.__dict__.get("r_entry") if type(function) is FunctionType else None
    return entry if entry is not None and entry.function is function else None


def r_function(
    name: str,
    *,
    package: str = "base",
    quoted: Collection[str] = (),
    formulas: Collection[str] = ("formula",),
    in_text: bool = True,
    invisible: bool | str = False,
) -> Callable[[F], F]:
    """Make a function public under its R name. `package` matters only outside R's default set."""

    def decorate(function: F) -> F:
        def select(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
            return function, args, kwargs

        traits = package, quoted, formulas, in_text, invisible
        return cast(F, _publish(function, select, name, *traits))

    return decorate


@singledispatch
def as_r(x: Any) -> Any:
    """A Python object as the R value that it stands for. Anything else stays as it is."""
    return x


def generic(
    name: str,
    *,
    package: str = "base",
    quoted: Collection[str] = (),
    formulas: Collection[str] = ("formula",),
    in_text: bool = True,
    invisible: bool | str = False,
) -> Callable[[F], F]:
    """Like `r_function`, for an R generic. The decorated function is the default method.

    The first argument goes through `as_r`, unless its own Python class has a method.
    """

    def decorate(default: F) -> F:
        methods = singledispatch(default)
        first = default.__code__.co_varnames[0]

        def select(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
            if not args:
                leading = first if first in kwargs else "formula"  # as formula methods call it
                if leading not in kwargs:
                    raise RTypeError(f'argument "{first}" is missing, with no default')
                kwargs = dict(kwargs)
                args = (kwargs.pop(leading),)
            method = methods.dispatch(type(args[0]))
            if method is default:
                args = (as_r(args[0]), *args[1:])
                method = methods.dispatch(type(args[0]))
            return method, args, kwargs

        traits = package, quoted, formulas, in_text, invisible
        return cast(F, _publish(default, select, name, *traits, methods))

    return decorate


def r_method(generic: Callable[..., Any], kind: Any) -> Callable[[F], F]:
    """Make a function a generic's method for a class."""
    return cast(Callable[[F], F], vars(generic)["r_entry"].methods.register(kind))


def method_for(generic: Callable[..., Any], kind: type) -> Callable[..., Any]:
    """The method of a generic that serves a class."""
    return cast(Callable[..., Any], vars(generic)["r_entry"].methods.dispatch(kind))


def _publish(
    function: Callable[..., Any], select: Callable[..., Any], name: str, *rest: Any
) -> Any:
    public = _public(function, select, name, *rest)
    FUNCTIONS[name] = public.r_entry
    return public


def _public(
    function: Callable[..., Any],
    select: Callable[..., Any],
    name: str,
    package: str,
    quoted: Collection[str],
    formulas: Collection[str],
    in_text: bool,
    invisible: bool | str,
    methods: Any = None,
) -> Any:
    # `language.calls` finds this frame on the stack, and reads `entry`, `args` and `kwargs`.
    @wraps(function)
    def public(*args: Any, **kwargs: Any) -> Any:
        if name in OWN_METHODS and (method := OWN_METHODS[name](args, kwargs)):
            return method(*args, **kwargs)
        target, given, named = entry.select(args, kwargs)
        if named:
            check_arguments(name, target, named)
        if str in map(type, given) or (named and str in map(type, named.values())):
            given, named = _with_switches_read(target, given, named)
        with np.errstate(all="ignore"):  # R has its own warnings
            try:
                return target(*given, **named)
            except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError) as error:
                if isinstance(error, RError) or is_from_users_code(error):
                    raise
                raise unforeseen(name, error) from error

    texts = _shared(*quoted), _shared(*formulas)
    entry = Entry(name, package, public, select, *texts, in_text, invisible, methods)
    public.__dict__["r_entry"] = entry
    return public


@cache
def _shared(*names: str) -> frozenset[str]:
    """One set for the many entries that name the same parameters, which lightens the import."""
    return frozenset(names)


def with_method(entry: Entry, name: str, select: Callable[..., Any]) -> Callable[..., Any]:
    """A generic that picks its method in another way. It stays out of the table."""
    default = inspect.unwrap(entry.function)
    rest = entry.package, entry.quoted, entry.formulas, entry.in_text, entry.invisible
    return _public(default, select, name, *rest)


def returns_invisibly(method: F) -> F:
    """Mark one method of a generic as printing for itself, so that R does not print its result."""
    method.__dict__["r_invisible"] = True
    return method


def check_arguments(name: str, function: Callable[..., Any], named: Collection[str]) -> None:
    """Refuse an argument that a function does not take."""
    taken = parameters(function)
    if not taken.takes_named_dots and not taken.names.issuperset(named):
        unknown = next(argument for argument in named if argument not in taken.names)
        hint = did_you_mean(unknown, taken.names)
        raise RTypeError(f"{name}(): unused or unsupported argument '{unknown}'{hint}")


def _with_switches_read(
    function: Callable[..., Any], args: Sequence[Any], named: dict[str, Any]
) -> tuple[Any, dict[str, Any]]:
    """R's `if` reads "FALSE" and "F" as off, though to Python any text is true."""
    args, named = list(args), dict(named)
    for name, position in _switches(function):
        if type(named.get(name)) is str:
            named[name] = _as_switch(named[name], name)
        elif position is not None and position < len(args) and type(args[position]) is str:
            args[position] = _as_switch(args[position], name)
    return args, named


@cache
def _switches(function: Callable[..., Any]) -> list[tuple[str, int | None]]:
    """The logical parameters, each with its position if it has one."""
    positions = {name: i for i, name in enumerate(parameters(function).positional)}
    listed = inspect.signature(function).parameters.values()
    return [(p.name, positions.get(p.name)) for p in listed if p.annotation in _SWITCH_TYPES]


def _as_switch(text: str, name: str) -> bool:
    if text not in LOGICAL_TEXTS:
        raise RTypeError(f"argument '{name}' is not interpretable as logical")
    return LOGICAL_TEXTS[text]


def match_arg(value: Any, choices: Collection[str], name: str = "arg") -> str:
    """R's `match.arg`: the choice that `value` names or abbreviates. All of them give the first."""
    texts = [value] if isinstance(value, str) else np.ravel(value).tolist()
    text = texts[0] if len(texts) == 1 or texts == list(choices) else None
    if isinstance(text, str) and text:
        found = [text] if text in choices else [c for c in choices if c.startswith(text)]
        if len(found) == 1:
            return found[0]
    raise RTypeError(f"'{name}' should be one of " + ", ".join(f"‘{c}’" for c in choices))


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
