"""Functions as arguments."""

from collections.abc import Callable
from typing import Any

from rlike.base.language.evaluation import OPERATORS, caller_scope
from rlike.base.protocol import element, extract
from rlike.base.registry import FUNCTIONS, as_r
from rlike.base.values.atomic import apply_operator
from rlike.base.values.conversion import as_texts, like_inputs
from rlike.errors import RTypeError

# Python's builtins that share a name with R's, but not its rules for NA, types and names.
_BUILTINS = (abs, all, any, max, min, range, round, sum)


def as_function(function: Any) -> Callable[..., Any]:
    """R's `match.fun`: a function, or the name of one or of an operator."""
    if any(function is builtin for builtin in _BUILTINS):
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
