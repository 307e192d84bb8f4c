"""R's control flow where it is a function: `switch`, `&&`, pipes, and what is printed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from typing import Any

from rlike.base import registry
from rlike.base.functions.combine import list_of
from rlike.base.functions.scripts.conditions import forced
from rlike.base.functions.types.coercion import as_logical
from rlike.base.functions.vectors.logic import ifelse
from rlike.base.registry import as_r, dots, r_function
from rlike.base.values.atomic import Atomic, apply_operator
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError


def _subject(value: Any) -> Vector:
    vector = as_vector(value)
    if len(vector) != 1:
        raise RValueError("EXPR must be a length 1 vector")
    return vector


@r_function("switch", quoted=("...",))
def switch(EXPR: Any, *alternatives: Any, **named: Any) -> Any:
    """R's `switch`. A function without parameters is called only if chosen; `...` falls through.

    >>> switch("b", a=1, b=..., c=lambda: 3)
    3
    """
    subject, choices = _subject(EXPR), dots(alternatives, named)
    if subject.type != "character":
        position = 0 if subject.missing().any() else int(subject.values[0])
        return forced(choices[position - 1][1]) if 0 < position <= len(choices) else None
    names = [name for name, _ in choices]
    wanted = next((name for name in (subject.values[0] or "NA", "") if name in names), None)
    rest = [] if wanted is None else choices[names.index(wanted) :]
    return forced(next((value for _, value in rest if value is not ...), None))


@r_function("switch_name", in_text=False)
def switch_name(EXPR: Any) -> str:
    """The string that R's `switch` would choose a named alternative by, for a `match` statement.

    >>> switch_name(c("a"))
    'a'
    """
    if isinstance(EXPR, str):
        return EXPR
    subject = _subject(EXPR)
    if subject.type != "character":
        raise UnsupportedError("a ported switch() with named alternatives chooses by a string")
    return str(subject.values[0] or "NA")


@r_function("delayed_ifelse", in_text=False)
def delayed_ifelse(test: Any, yes: Callable[[], Any], no: Callable[[], Any]) -> Any:
    """R's `ifelse`, of functions without parameters: each is called only if an element takes it.

    >>> delayed_ifelse(c(True, NA), lambda: 1, lambda: stop("not needed"))
    [1]  1 NA
    """
    truths = as_vector(as_logical(test)).values
    branches = [branch() if (truths == way).any() else NA for way, branch in ((1, yes), (0, no))]
    return ifelse(test, *branches)


def _several(given: list[Any], choices: list[Any]) -> Vector:
    """What abbreviates no choice is dropped, unless nothing is left."""
    found = []
    for text in given:
        with suppress(RTypeError):
            found.append(registry.match_arg(text, [c for c in choices if c is not None]))
    return Vector(found or [registry.match_arg(None, choices)], "character")


@r_function("match.arg", in_text=False)
def match_arg(arg: Any, choices: Any, several_ok: bool = False) -> Any:
    """R's `match.arg`, with the choices given: the one that `arg` abbreviates, or else the first.

    >>> match_arg("med", c("mean", "median"))
    'median'
    """
    texts = as_texts(choices)
    if several_ok and arg is not None:
        return _several(as_texts(arg), texts)
    return texts[0] if arg is None or as_texts(arg) == texts else registry.match_arg(arg, texts)


def _short_circuit(operator: str, x: Any, y: Any) -> Any:
    decisive = operator == "|"
    if (first := _truth(x)) is decisive or (second := _truth(forced(y))) is decisive:
        return decisive
    return NA if first is NA else second


def _truth(x: Any) -> Any:
    """True, False or NA."""
    value = x.item() if isinstance(x, Atomic) and x.type == "logical" else x
    return value if type(value) is bool else apply_operator("&", True, x).item()


@r_function("and_then", in_text=False)
def and_then(x: Any, y: Callable[[], Any]) -> Any:
    """R's `x && y`, which unlike Python's `and` may be NA.

    >>> and_then(NA, lambda: False)
    False
    """
    return _short_circuit("&", x, y)


@r_function("or_else", in_text=False)
def or_else(x: Any, y: Callable[[], Any]) -> Any:
    """R's `x || y`, which unlike Python's `or` may be NA.

    >>> or_else(NA, lambda: False)
    NA
    """
    return _short_circuit("|", x, y)


@r_function("each", in_text=False)
def each(x: Any) -> Iterator[Any]:
    """The values that R's `for` takes: a frame's columns, a matrix's cells, a factor's labels.

    >>> list(each("whole"))
    ['whole']
    """
    x = as_r(x)
    if isinstance(x, Factor):
        return iter(Vector(x.texts(), "character"))
    return iter(Vector(x.flat, x.type) if isinstance(x, Atomic) else list_of(x))


@r_function("pipe", in_text=False)
def pipe(x: Any, *steps: Callable[[Any], Any]) -> Any:
    """R's `x %>% f() %>% g()`: each step is a function of what the one before gave.

    >>> pipe(c(1, 4), sqrt, lambda dot: dot.r[2])
    [1] 2
    """
    return reduce(lambda value, step: step(value), steps, x)
