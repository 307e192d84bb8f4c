"""Raising errors and warnings, and catching or silencing them."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from rlike.base.functions.scripts.visibility import invisible
from rlike.base.language.calls import dots_nodes
from rlike.base.language.evaluation import Quoted, evaluate
from rlike.base.printing.console import muffled_messages, write_message
from rlike.base.protocol import render
from rlike.base.registry import as_r, dots, r_function
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_texts
from rlike.base.values.lists import Record
from rlike.errors import LimitError, RError, RValueError, RWarning, UnsupportedError, warn
from rlike.syntax.deparse import deparse

# Where rlike falls short, R would have gone on. A handler must not take that for R's error.
_NOT_RS = (UnsupportedError, LimitError)


def forced(expr: Any) -> Any:
    """The value of a delayed argument: a function without parameters, R text, or a plain value."""
    return evaluate(*expr) if isinstance(expr, Quoted) else expr() if callable(expr) else expr


def _joined(parts: tuple[Any, ...]) -> str:
    if len(parts) == 1 and isinstance(parts[0], Condition):
        return parts[0].message
    return "".join("NA" if text is None else text for part in parts for text in as_texts(part))


@r_function("stop")
def stop(*parts: Any, call_: bool = True) -> Any:
    """R's `stop`. No call is ever shown, so `call_` makes no difference.

    >>> stop("only ", 3, " rows")
    Traceback (most recent call last):
    rlike.errors.RValueError: only 3 rows
    """
    raise RValueError(_joined(parts))


@r_function("warning", invisible=True)
def warning(*parts: Any, call_: bool = True) -> str:
    """R's `warning`, as an `RWarning`. No call is ever shown, so `call_` makes no difference.

    >>> suppressWarnings(lambda: warning("few ", "rows"))
    'few rows'
    """
    warn(message := _joined(parts))
    return message


@r_function("stopifnot")
def stopifnot(*conditions: Any, **named: Any) -> None:
    """R's `stopifnot`: stop unless every value is TRUE. A name gives the message.

    >>> stopifnot(c(1, 2) > 0)
    """
    for position, (name, condition) in enumerate(dots(conditions, named)):
        value = as_r(condition)
        logical = isinstance(value, Atomic) and value.type == "logical"
        if not (logical and (value.values == 1).all()):
            problem = "are not all TRUE" if logical and value.values.size > 1 else "is not TRUE"
            raise RValueError(name or f"{deparse(dots_nodes()[position])} {problem}")


@r_function("suppressWarnings", quoted=("expr",))
def suppressWarnings(expr: Any) -> Any:
    """R's `suppressWarnings`, of a function without parameters.

    >>> suppressWarnings(lambda: as_numeric("n/a"))
    NA
    """
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", RWarning)
        return forced(expr)


@r_function("suppressMessages", quoted=("expr",))
def suppressMessages(expr: Any) -> Any:
    """R's `suppressMessages`, of a function without parameters.

    >>> suppressMessages(lambda: message("unseen"))
    """
    token = muffled_messages.set(True)
    try:
        return forced(expr)
    finally:
        muffled_messages.reset(token)


@dataclass(eq=False, repr=False)
class Condition(Record):
    """A caught error or warning."""

    r_class: ClassVar[tuple[str, ...]] = ("simpleError", "error", "condition")
    r_fields = ("message",)
    message: str


class CaughtWarning(Condition):
    """A caught warning."""

    r_class = ("simpleWarning", "warning", "condition")


class FailedTry(Condition):
    """What `try_` returns in place of a value."""

    r_class = ("try-error",)


@render.register(Condition)
def _condition_lines(x: Condition) -> list[str]:
    raise UnsupportedError("R prints a condition with its call; print conditionMessage() instead")


@r_function("conditionMessage")
def conditionMessage(c: Condition) -> str:
    """R's `conditionMessage`.

    >>> tryCatch(lambda: stop("no"), error=conditionMessage)
    'no'
    """
    return c.message


@r_function("tryCatch", quoted=("expr", "finally_"))
def tryCatch(
    expr: Any,
    *,
    error: Callable[[Condition], Any] | None = None,
    warning: Callable[[Condition], Any] | None = None,
    finally_: Any = None,
) -> Any:
    """R's `tryCatch`, of a function without parameters.

    >>> tryCatch(lambda: sqrt(-1), warning=lambda w: "warned")
    'warned'
    """
    try:
        with warnings.catch_warnings():
            if warning is not None:
                warnings.simplefilter("error", RWarning)
            return forced(expr)
    except RWarning as caught:
        if warning is None:
            raise
        return warning(CaughtWarning(str(caught)))
    except RError as caught:
        if error is None or isinstance(caught, _NOT_RS):
            raise
        return error(Condition(str(caught)))
    finally:
        forced(finally_)


@r_function("try", quoted=("expr",))
def try_(expr: Any, silent: bool = False) -> Any:
    """R's `try`, of a function without parameters.

    >>> inherits(try_(lambda: stop("no"), silent=True), "try-error")
    True
    """

    def report(condition: Condition) -> FailedTry:
        if not silent:
            write_message(f"Error : {condition.message}")
        return invisible(FailedTry(condition.message))

    return tryCatch(expr, error=report)


@r_function("untranslated", in_text=False)
def untranslated(reason: str) -> Any:
    """Stands where `rlike port` could not translate a statement of R's, and raises if reached.

    >>> untranslated("line 3: rlike has no function gam()")
    Traceback (most recent call last):
    rlike.errors.UnsupportedError: not translated from R, line 3: rlike has no function gam()
    """
    raise UnsupportedError(f"not translated from R, {reason}")
