"""R's output alone, out of a transcript as people save it: from a console, a batch run or knitr."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rlike.errors import RError
from rlike.syntax.parser import parse_script

_PROMPT = re.compile(r">( |$)")
_CONTINUATION = re.compile(r"\+( |$)")
_KNITR_PREFIX = re.compile(r"(##|#>)( |$)")
_CODE_FENCE = re.compile(r"```\s*\{?\.?[rR]\b")
_LOADS_PACKAGE = re.compile(r"\s*(library|require)\([^()]*\)\s*(#.*)?$")
_CONSOLE_WARNING = re.compile(r"Warning messages?:|There were \d+ (or more )?warnings")
_KNITR_MESSAGE = re.compile(
    r"Warning( in |: )|Loading required package: |Attaching package: |The following .* masked "
)
_BANNER = re.compile(r"R version \d|R Under development")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


class Line(NamedTuple):
    """A line of text, and its number in the file that it came from."""

    number: int
    text: str


def numbered(text: str) -> list[Line]:
    """The lines of a text. After a final newline comes an empty line."""
    return [Line(number, line) for number, line in enumerate(text.split("\n"), 1)]


def comparable_lines(actual: str, saved: str) -> tuple[list[Line], list[Line]]:
    """Both texts, less what saving or pasting R's output adds to it or takes from it."""
    if saved == saved.translate(_STRAIGHT_QUOTES):
        actual = actual.translate(_STRAIGHT_QUOTES)
    ours, theirs = (numbered(text.replace("\r\n", "\n").rstrip("\n")) for text in (actual, saved))
    for marker, read in _READERS:
        # A script may print lines that start with "> " or "## " itself.
        if _count(marker, theirs) > _count(marker, ours):
            return _visible(ours), _visible(list(read(theirs)))
    return ours, theirs


def _count(marker: re.Pattern[str], lines: list[Line]) -> int:
    return sum(bool(marker.match(line.text)) for line in lines)


def _visible(lines: list[Line]) -> list[Line]:
    """Pasting loses spaces at the ends of lines, and knitr drops blank lines."""
    return [Line(number, text.rstrip()) for number, text in lines if text.strip()]


def _console_output(lines: list[Line]) -> Iterator[Line]:
    is_batch_run = any(_BANNER.match(line.text) for line in lines[:3])
    command, hidden = "", is_batch_run
    for line in lines:
        if _PROMPT.match(line.text):
            command = line.text[2:]
            closing_time = is_batch_run and command == "proc.time()"
            hidden = closing_time or bool(_LOADS_PACKAGE.match(command))
        elif _CONTINUATION.match(line.text) and _is_incomplete(command):
            command += "\n" + line.text[2:]  # whereas step() prints lines that start with "+ "
        elif _CONSOLE_WARNING.match(line.text):
            hidden = True  # warnings come last, and go to standard error
        elif not hidden:
            yield line


def _is_incomplete(command: str) -> bool:
    try:
        parse_script(command)
    except RError:
        return True
    return False


def _knitr_output(lines: list[Line]) -> Iterator[Line]:
    in_code = hidden = False
    for number, text in lines:
        if text.startswith("```"):
            in_code = bool(_CODE_FENCE.match(text))
        if in_code or not _KNITR_PREFIX.match(text):
            hidden = False
            continue
        hidden = hidden or bool(_KNITR_MESSAGE.match(text[3:]))
        if not hidden:
            yield Line(number, text[3:])


_READERS: tuple[tuple[re.Pattern[str], Callable[[list[Line]], Iterator[Line]]], ...] = (
    (_PROMPT, _console_output),
    (_KNITR_PREFIX, _knitr_output),
)
