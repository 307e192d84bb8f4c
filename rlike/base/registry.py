"""The one table of functions by R name. It serves Python callers, R text and the translator."""

import inspect
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, wraps
from types import FunctionType
from typing import Any, NamedTuple, TypedDict, TypeVar, Unpack, cast

import numpy as np

from rlike.base.dispatch import singledispatch
from rlike.base.signatures import check_arguments, with_switches_read
from rlike.errors import RError, RTypeError, is_from_users_code, unforeseen

EXPORTS = ("Named", "as_r")
DOTS = "..."
IN_ORDER = "... in order"
RESULT = "as its result says"

F = TypeVar("F", bound=Callable[..., Any])


class Named(NamedTuple):
    """A named argument among positional ones: `cbind(OR = x, y)` is `cbind(Named("OR", x), y)`."""

    name: str
    value: Any


def dots(args: tuple[Any, ...], named: dict[str, Any]) -> list[tuple[str, Any]]:
    """R's `...` as (name, value) pairs. An unnamed argument has the name ""."""
    return [a if isinstance(a, Named) else ("", a) for a in args] + list(named.items())


class Traits(TypedDict, total=False):
    """What the evaluator and the translator need to know of a function, beside its signature."""

    package: str  # matters only outside R's default set
    # The parameters (or DOTS) that take R text to be evaluated inside the data. IN_ORDER says that
    # `...` are values, and that one which mentions an earlier one's name must arrive as `Quoted`.
    quoted: Collection[str]
    formulas: Collection[str]  # the parameters whose text is a formula
    in_text: bool  # whether R text may call it: not if it touches files
    # Whether R leaves the result unprinted at top level: always, or if the parameter named here is
    # true, or, for DOTS, if any argument is named. With RESULT, the function returns through
    # `visible` or `invisible`.
    invisible: bool | str


@dataclass(frozen=True, slots=True)
class Entry:
    """A registered function, with its `Traits`.

    `select` gives the function that serves a call's arguments, with those arguments.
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


def r_function(name: str, **traits: Unpack[Traits]) -> Callable[[F], F]:
    """Make a function public under its R name."""

    def decorate(function: F) -> F:
        def select(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
            return function, args, kwargs

        return cast(F, _publish(_public(function, select, name, **traits)))

    return decorate


@singledispatch
def as_r(x: Any) -> Any:
    """A Python object as the R value that it stands for. Anything else stays as it is."""
    return x


def generic(name: str, **traits: Unpack[Traits]) -> Callable[[F], F]:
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

        return cast(F, _publish(_public(default, select, name, methods, **traits)))

    return decorate


def r_method(generic: Callable[..., Any], kind: Any) -> Callable[[F], F]:
    """Make a function a generic's method for a class."""
    return cast(Callable[[F], F], vars(generic)["r_entry"].methods.register(kind))


def method_for(generic: Callable[..., Any], kind: type) -> Callable[..., Any]:
    """The method of a generic that serves a class."""
    return cast(Callable[..., Any], vars(generic)["r_entry"].methods.dispatch(kind))


def _publish(public: Any) -> Any:
    FUNCTIONS[public.r_entry.name] = public.r_entry
    return public


def _public(
    function: Callable[..., Any],
    select: Callable[..., Any],
    name: str,
    methods: Any = None,
    *,
    package: str = "base",
    quoted: Collection[str] = (),
    formulas: Collection[str] = ("formula",),
    in_text: bool = True,
    invisible: bool | str = False,
) -> Any:
    """The function as users call it: it checks arguments, and raises only rlike's errors."""

    # `language.calls` finds this frame on the stack, and reads `entry`, `args` and `kwargs`.
    @wraps(function)
    def public(*args: Any, **kwargs: Any) -> Any:
        if name in OWN_METHODS and (method := OWN_METHODS[name](args, kwargs)):
            return method(*args, **kwargs)
        target, given, named = entry.select(args, kwargs)
        if named:
            check_arguments(name, target, named)
        if str in map(type, given) or (named and str in map(type, named.values())):
            given, named = with_switches_read(target, given, named)
        with np.errstate(all="ignore"):  # R has its own warnings
            try:
                return target(*given, **named)
            except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError) as error:
                if isinstance(error, RError) or is_from_users_code(error):
                    raise
                raise unforeseen(name, error) from error

    entry = Entry(
        name=name,
        package=package,
        function=public,
        select=select,
        quoted=_shared(*quoted),
        formulas=_shared(*formulas),
        in_text=in_text,
        invisible=invisible,
        methods=methods,
    )
    public.__dict__["r_entry"] = entry
    return public


@cache
def _shared(*names: str) -> frozenset[str]:
    """One set for the many entries that name the same parameters, which lightens the import."""
    return frozenset(names)


def with_method(entry: Entry, name: str, select: Callable[..., Any]) -> Callable[..., Any]:
    """A generic that picks its method in another way. It stays out of the table."""
    traits = {trait: getattr(entry, trait) for trait in Traits.__annotations__}
    return _public(inspect.unwrap(entry.function), select, name, **traits)


def returns_invisibly(method: F) -> F:
    """Mark one method of a generic as printing for itself, so that R does not print its result."""
    method.__dict__["r_invisible"] = True
    return method


def match_arg(value: Any, choices: Collection[str], name: str = "arg") -> str:
    """R's `match.arg`: the choice that `value` names or abbreviates. All of them give the first."""
    texts = [value] if isinstance(value, str) else np.ravel(value).tolist()
    text = texts[0] if len(texts) == 1 or texts == list(choices) else None
    if isinstance(text, str) and text:
        found = [text] if text in choices else [c for c in choices if c.startswith(text)]
        if len(found) == 1:
            return found[0]
    raise RTypeError(f"'{name}' should be one of " + ", ".join(f"‘{c}’" for c in choices))
