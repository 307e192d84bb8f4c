"""The lines written so far, with the R script's comments and blank lines between them."""

import bisect
import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rlike.syntax.tree import Comment

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n[^\S\n]*\Z")
# Comments that would be orders to Python's tools.
_DIRECTIVE = re.compile(r"#\s*(?=(?:fmt|yapf|isort|ruff|flake8|type|pyright)\s*:|noqa)", re.I)
_LOOK_BACK = 200


class Line(NamedTuple):
    """A line of Python, and the line of R that it comes from."""

    text: str
    r_line: int


def as_comment(text: str) -> str:
    """Any text as a comment that stays on its line and means nothing to any tool."""
    safe = "".join(
        c if c.isprintable() or c in "\t\u3000" else ascii(c)[1:-1] for c in text.rstrip()
    )
    return _DIRECTIVE.sub("# R: ", safe if safe.startswith("#") else f"# {safe}".rstrip())


class Output:
    """Collects lines. `offset` is the place in the source that the next line comes from."""

    def __init__(self, source: str, comments: Iterable[Comment]) -> None:
        self.source, self.offset = source, 0
        self.lines: list[Line] = []
        self._comments, self._taken = list(comments), 0
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", source))]
        self._depth = 0
        self._spaced_until = -1

    def line_number(self, offset: int) -> int:
        """The line of R, from 1, that an offset lies in."""
        return bisect.bisect_right(self._line_starts, offset)

    def write(self, text: str) -> None:
        """Add a line."""
        self.lines.append(Line("    " * self._depth + text, self.line_number(self.offset)))

    def comment(self, text: str) -> None:
        """Add any text as comments."""
        for line in text.split("\n"):
            self.write(as_comment(line))

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        """Add a header such as `else`, and indent what is added under it."""
        self.write(f"{header}:")
        start = len(self.lines)
        self._depth += 1
        try:
            yield
            if not any(line.text.strip()[:1] not in "#" for line in self.lines[start:]):
                self.write("pass")
        finally:
            self._depth -= 1

    def reach(self, offset: int) -> None:
        """Move on to a statement, past the comments and the blank line that lead up to it."""
        self.comments_before(offset)
        self._keep_blank_line(offset)
        self.offset = offset

    def comments_before(self, offset: int) -> None:
        """Add the comments that start before an offset. One that follows code still does."""
        while self._next_comment_start() < offset:
            text, (start, _) = self._comments[self._taken]
            self._taken += 1
            before = self.source[self._line_starts[self.line_number(start) - 1] : start]
            if before.strip() and self.lines and self.lines[-1].text.strip():
                last = self.lines[-1]
                self.lines[-1] = last._replace(text=f"{last.text}  {as_comment(text)}")
            else:
                self._keep_blank_line(start)
                self.write(as_comment(text))

    def skip_comments(self, start: int, stop: int) -> None:
        """Drop the comments in a stretch of source that has been copied whole."""
        while start <= self._next_comment_start() < stop:
            self._taken += 1

    def mark(self) -> tuple[int, int, int]:
        """The present state, for `rewind`."""
        return len(self.lines), self._taken, self._spaced_until

    def rewind(self, mark: tuple[int, int, int]) -> None:
        """Take back the lines written since a mark. Their comments wait to be written again."""
        lines, self._taken, self._spaced_until = mark
        del self.lines[lines:]

    def _next_comment_start(self) -> float:
        return (
            self._comments[self._taken].span[0] if self._taken < len(self._comments) else math.inf
        )

    def _keep_blank_line(self, offset: int) -> None:
        before = self.source[max(offset - _LOOK_BACK, 0) : offset]
        if offset > self._spaced_until and _BLANK_LINE.search(before):
            self.lines.append(Line("", self.line_number(offset)))
            self._spaced_until = offset
