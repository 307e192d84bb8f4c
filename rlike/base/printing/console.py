"""Writing to the console."""

import codecs
import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from rlike.base.protocol import render
from rlike.base.registry import as_r, r_function
from rlike.base.signatures import check_arguments, parameters
from rlike.base.values.conversion import as_number
from rlike.base.values.vector import scalar
from rlike.errors import RValueError
from rlike.settings import settings
from rlike.syntax.grammar import python_name

MAX_DIGITS = 22
_STAND_INS = "rlike.stand_ins"
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")
muffled_messages = ContextVar("muffled_messages", default=False)


def _stand_ins(error: Any) -> tuple[str, int]:
    """For characters that a console lacks: plain quotes, as in R, and otherwise escapes."""
    text = error.object[error.start : error.end].translate(_PLAIN_QUOTES)
    return text.encode("ascii", "backslashreplace").decode(), error.end


codecs.register_error(_STAND_INS, _stand_ins)
# Python's own `print(summary(fit))` must not fail on such a console either.
if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.encoding.lower().startswith("utf"):
    sys.stdout.reconfigure(errors=_STAND_INS)


def write_text(text: str, stream: Any = None) -> None:
    """Write to standard output, whatever characters it lacks."""
    stream = stream or sys.stdout
    encoding = getattr(stream, "encoding", None) or "utf-8"
    stream.write(text.encode(encoding, _STAND_INS).decode(encoding))


def write_lines(lines: Iterable[str]) -> None:
    """Write lines to standard output."""
    write_text("\n".join([*lines, ""]))


def write_message(text: str, end: str = "\n") -> None:
    """Write one of R's messages, which go to standard error."""
    if not muffled_messages.get():
        write_text(text + end, sys.stderr)


def as_digits(digits: Any) -> int:
    """A `digits` argument."""
    number = as_number(digits, "digits")
    if not 1 <= number <= MAX_DIGITS:
        raise RValueError(f"invalid digits {number:g}")
    return int(number)


@r_function("print", invisible=True)
def print(x: Any, digits: int | None = None, **options: Any) -> Any:
    """R's `print`, with the arguments of the method for `x`. Returns `x`.

    >>> _ = rlike.print(c(1.2345, 10), digits=2)
    [1]  1.2 10.0
    """
    value = as_r(x)
    options = {python_name(name): scalar(as_r(option)) for name, option in options.items()}
    if digits is not None:
        options["digits"] = as_digits(digits)
    if "print_gap" in options:
        options["print_gap"] = int(as_number(options["print_gap"], "print.gap"))
        if options["print_gap"] < 0:
            raise RValueError("'gap' must be non-negative integer")
    method = render.dispatch(type(value))
    width = None if "width" in parameters(method).names else options.pop("width", None)
    check_arguments("print", method, options)
    with _console_width(width):
        write_lines(render(value, **options))
    return x


@contextmanager
def _console_width(width: Any) -> Iterator[None]:
    usual = settings.width
    settings.width = usual if width is None else int(as_number(width, "width"))
    try:
        yield
    finally:
        settings.width = usual


@r_function("show")
def show(object: Any) -> None:
    """R's `show`: print anything as R does at top level.

    >>> show(1e5)
    [1] 1e+05
    """
    write_lines(render(as_r(object)))
