"""The one family of exceptions and the one warning category."""

import difflib
import sys
import traceback
import warnings
from collections.abc import Iterable
from types import FrameType

from rlike.settings import settings

EXPORTS = ("RError", "RWarning")
_LIBRARIES = {"rlike", "numpy", "pandas", "scipy"}


class RError(Exception):
    """What rlike raises where R stops, or where it cannot do as R does."""

    def __str__(self) -> str:
        return str(self.args[0])  # KeyError would quote the message


class RValueError(RError, ValueError):
    """A value that R refuses."""


class RTypeError(RError, TypeError):
    """An argument of the wrong kind, or one that the function does not take."""


class RNameError(RError, AttributeError, KeyError):
    """An unknown variable, function, column or field."""


class RIndexError(RError, IndexError):
    """A subscript out of bounds."""


class RFileError(RError, OSError):
    """A file that cannot be read or written."""


class RSyntaxError(RError, ValueError):
    """R text that does not parse. `line` and `column` count from 1."""

    def __init__(self, problem: str, source: str, offset: int) -> None:
        super().__init__(problem, source, offset)
        self.problem = problem
        self.line = source.count("\n", 0, offset) + 1
        self.column = offset - source.rfind("\n", 0, offset)

    def __str__(self) -> str:
        text = self.args[1].split("\n")[self.line - 1]
        start = max(self.column - 70, 0)
        excerpt, caret = text[start : start + 100], " " * (self.column - 1 - start) + "^"
        return f"{self.problem} (line {self.line}, column {self.column})\n  {excerpt}\n  {caret}"


class UnsupportedError(RError, NotImplementedError):
    """Something R does that rlike does not."""


class LimitError(RError, ValueError):
    """Input past a documented limit of size or nesting."""


class RWarning(UserWarning):
    """The category of every warning that R would give."""


def is_internal(frame: FrameType) -> bool:
    """Whether a stack frame runs rlike's own code."""
    return str(frame.f_globals.get("__name__")).startswith("rlike.")


def is_from_users_code(error: Exception) -> bool:
    """Whether an error came out of one of the user's own functions, which rlike called."""
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    packages = {str(frame.f_globals.get("__name__")).partition(".")[0] for frame in frames}
    return not packages <= _LIBRARIES | sys.stdlib_module_names


def unforeseen(function: str, error: Exception) -> RError:
    """Python's or a library's error, as the refusal of a call that no check foresaw."""
    trace = error.__traceback__
    if isinstance(error, TypeError) and trace is not None and trace.tb_next is None:
        return RTypeError(str(error))  # too few or too many arguments
    return UnsupportedError(f"{function}() cannot work on these arguments: {error}")


def warn(message: str) -> None:
    """Give one of R's warnings, attributed to the user's line."""
    if settings.warn < 0:
        return
    if settings.warn > 1:
        raise RValueError(f"(converted from warning) {message}")
    frame, level = sys._getframe(), 1
    while frame.f_back and is_internal(frame):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, RWarning, stacklevel=level)


def did_you_mean(name: str, candidates: Iterable[str]) -> str:
    """A hint that names the nearest candidate, or an empty string."""
    by_lower_case = {candidate.lower(): candidate for candidate in candidates}
    nearest = difflib.get_close_matches(name.lower(), by_lower_case, n=1)
    return f". Did you mean '{by_lower_case[nearest[0]]}'?" if nearest else ""


def plural(noun: str, count: int) -> str:
    """A noun for a message about so many things."""
    return noun if count == 1 else f"{noun}s"
