"""Functions as arguments."""

import inspect
from collections.abc import Callable
from typing import Any

from rlike.base.functions.combine import list_of
from rlike.base.language.calls import LOOPED
from rlike.base.language.evaluation import OPERATORS, call_matched, call_users, caller_scope, invoke
from rlike.base.language.source import literal
from rlike.base.protocol import class_of, element, extract
from rlike.base.registry import FUNCTIONS, Named, as_r, dots, entry_of, r_function
from rlike.base.values.atomic import apply_operator
from rlike.base.values.conversion import as_texts, like_inputs
from rlike.base.values.from_python import list_of_arguments
from rlike.base.values.lists import list_pairs
from rlike.errors import RTypeError
from rlike.syntax.tree import Argument, Call, Name, Verbatim

# Python's builtins that share a name with R's, but not its rules for NA, types and names.
_BUILTINS = set(map(id, (abs, all, any, max, min, range, round, sum)))


def as_function(function: Any) -> Callable[..., Any]:
    """R's `match.fun`: a function, or the name of one or of an operator."""
    if id(function) in _BUILTINS:
        return FUNCTIONS[function.__name__].function
    if callable(function):
        return function
    if getattr(as_r(function), "type", None) != "character" or len(as_texts(function)) != 1:
        raise RTypeError("'FUN' is not a function, character or symbol")
    name = as_texts(function)[0]
    if name in OPERATORS:
        return lambda *operands: like_inputs(apply_operator(name, *operands), *operands)
    if name in ("[", "[["):
        return lambda x, *subscripts: (extract if name == "[" else element)(as_r(x), subscripts)
    return caller_scope().function(name)


def _needs_matching(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """Whether Python would bind a part and these further arguments otherwise than R does.

    R text passes them under R's names (na.rm) and in any order. And a name may take the first
    place, as in `sapply(1:3, rnorm, n = 2)`, so that the part goes to the next.
    """
    if any(isinstance(x, Named) for x in args) or any("." in name for name in kwargs):
        return True
    if not (kwargs and inspect.isfunction(function := inspect.unwrap(function))):
        return False
    code = function.__code__
    return not kwargs.keys().isdisjoint(code.co_varnames[: min(len(args) + 1, code.co_argcount)])


def looped_function(
    FUN: Any, written: str, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Callable[[Any], Any]:
    """`FUN` of one part, with the other arguments filled in.

    A test or a fit echoes the call inside R's own loop, where the part is `written`.
    """
    function = as_function(FUN)
    entry, further = entry_of(function), dots(args, kwargs)
    as_in_r = _needs_matching(function, args, kwargs)
    if entry is None:
        if as_in_r:
            return lambda part: call_users(function, [("", part), *further])
        return (lambda part: function(part, *args, **kwargs)) if further else function
    given = [(name or None, value) for name, value in further]
    passed_on = (Argument(name, Verbatim(f"..{i}")) for i, (name, _) in enumerate(given, 1))
    node, scope = Call(LOOPED, (Argument(None, Verbatim(written)), *passed_on)), caller_scope()
    if as_in_r:
        return lambda part: call_matched(entry, [(None, part), *given], node, scope)
    return lambda part: invoke(function, (part, *args), kwargs, node, scope)


def call_with(function: Callable[..., Any], pairs: list[tuple[str, Any]]) -> Any:
    """Call with (name, value) pairs, matched by R's rules if the function is one of R's."""
    if (entry := entry_of(function)) is None:
        return call_users(function, pairs)
    given = [(name or None, value) for name, value in pairs]
    echoed = [Argument(name, literal(x) or Verbatim(f"<{class_of(x)}>")) for name, x in given]
    return call_matched(entry, given, Call(Name(entry.name), tuple(echoed)), caller_scope())


@r_function("do.call")
def do_call(what: Any, args: Any) -> Any:
    """R's `do.call`: call a function with the elements of a list as its arguments.

    >>> do_call(rbind, dict(a=c(1, 2), b=c(3, 4)))
      [,1] [,2]
    a    1    2
    b    3    4
    """
    items = list_of_arguments(args, {}) if isinstance(args, list | tuple) else list_of(args)
    return call_with(as_function(what), list_pairs(items))
