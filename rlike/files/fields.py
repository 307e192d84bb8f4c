"""Splitting delimited text into lines and fields, with whole-array operations."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rlike.errors import RValueError
from rlike.files.cells import PADDING, Cells, is_blank

_NEWLINE = ord("\n")


@dataclass(frozen=True)
class Dialect:
    """How a file is written. An empty `sep` is any run of white space.

    R's own readers open a quote anywhere in a field; readr only at its start.
    """

    sep: str
    quote: str
    comment: str = ""
    quotes_anywhere: bool = True

    def __post_init__(self) -> None:
        if len(self.sep.encode()) > 1:
            raise RValueError("invalid 'sep' value: must be one byte")
        if not self.quote.isascii():
            raise RValueError("invalid quote symbol set")

    def quoted_pattern(self) -> bytes:
        """Matches one quoted stretch. One that is never closed runs to the end."""
        inside = r"(?:[^{0}]++|{0}{0})*+" if self.sep else r"(?:[^{0}\\]++|\\[\s\S])*+"
        stretch = rf"{{0}}{inside}(?:{{0}}|\Z)"
        pattern = "|".join(stretch.format(re.escape(mark)) for mark in self.quote) or "(?!)"
        if not self.sep:
            return rf"(?<!\S)(?:{pattern})".encode()
        if self.quotes_anywhere:
            return pattern.encode()
        return rf"(?<![^{re.escape(self.sep)}\n]) *+(?:{pattern})".encode()


class Fields(NamedTuple):
    """A file's fields, then one empty cell to pad short lines with.

    Line i has `counts[i]` fields from position `firsts[i]`, and is line `numbers[i]` of the file.
    With `unclosed`, the last field begins a quote that never ends.
    """

    cells: Cells
    firsts: np.ndarray
    counts: np.ndarray
    numbers: np.ndarray
    sep: str
    unclosed: bool

    def lines(self, where: slice | np.ndarray) -> "Fields":
        """Some of the lines."""
        firsts, counts, numbers = self.firsts[where], self.counts[where], self.numbers[where]
        return self._replace(firsts=firsts, counts=counts, numbers=numbers)

    def without_blank_lines(self, trim: bool = False) -> "Fields":
        """The lines that hold something; with `trim`, something besides white space."""
        single = np.flatnonzero(self.counts == 1)
        cells = self.cells.take(self.firsts[single])
        blank = single[(cells.trimmed() if trim else cells).lengths == 0]
        return self.lines(np.delete(np.arange(len(self.counts)), blank)) if len(blank) else self

    def line_texts(self, line: int) -> list[str]:
        """One line's fields."""
        first = self.firsts[line]
        return self.cells.take(slice(first, first + self.counts[line])).texts().tolist()

    def header_texts(self, quote: str) -> list[str]:
        """The first line's fields, without white space at their ends unless they are quoted."""
        before = self.cells.buffer[self.cells.starts[self.firsts[0] :][: self.counts[0]] - 1]
        texts = zip(self.line_texts(0), before.tolist())
        return [text if chr(byte) in quote else text.strip(" \t") for text, byte in texts]

    def column(self, position: int) -> Cells:
        """One field of every line, which is empty where a line is too short."""
        return self.cells.take(np.where(position < self.counts, self.firsts + position, -1))

    def rest(self, position: int) -> Cells:
        """As `column`, but a line's further fields stay with it, separators and all."""
        cells, long = self.column(position), np.flatnonzero(self.counts > position + 1)
        if not len(long):
            return cells
        return cells.replaced(
            long, (self.sep.join(self.line_texts(i)[position:]) for i in long.tolist())
        )

    def check_quotes(self) -> None:
        """Refuse a quote that is never closed: R would lose the rest of the file in one cell."""
        if self.unclosed and (self.firsts + self.counts)[-1:].sum() == self.cells.size - 1:
            raise RValueError(
                f"EOF within quoted string: a quote in the row from line {self.numbers[-1]} is "
                'never closed. If quotes are ordinary characters here, pass quote=""'
            )


class _Quoted(NamedTuple):
    """Where each quoted stretch starts, the position after it, and whether it has no escapes."""

    opens: np.ndarray
    closes: np.ndarray
    plain: np.ndarray


def split_fields(text: str, dialect: Dialect, skip: int = 0, strip: bool = False) -> Fields:
    """Split text, less its first `skip` lines. `strip` trims white space outside quotes."""
    data = _prepared(text, dialect, skip)
    buffer = np.frombuffer(data + bytes(PADDING), np.uint8)
    body = buffer[: len(data)]
    quoted = _quoted_stretches(data, body, dialect)
    unclosed = bool((quoted.closes[-1:] == len(data)).any())
    quoted.closes[-1:] -= unclosed
    is_break = body == ord(dialect.sep) if dialect.sep else is_blank(body)
    is_break |= body == _NEWLINE
    breaks = np.flatnonzero(is_break)
    ends, owners = _outside_quotes(breaks, quoted)
    cells = Cells(buffer, np.concatenate([[0], ends + 1]), np.append(ends, len(data)))
    lasts = np.flatnonzero(body[ends] == _NEWLINE)
    firsts = np.append(0, lasts + 1)[:-1]
    lines_above = np.arange(len(firsts))
    if len(ends) < len(breaks):
        lines_above = np.searchsorted(breaks[body[breaks] == _NEWLINE], cells.starts[firsts])
    written = None if dialect.sep else cells.lengths > 0
    cells = _unquoted(cells.trimmed() if strip else cells, owners, quoted, dialect)
    numbers = lines_above + skip + 1
    fields = Fields(cells, firsts, lasts + 1 - firsts, numbers, dialect.sep, unclosed)
    return fields if written is None else _without_gaps(fields, written)


def _outside_quotes(breaks: np.ndarray, quoted: _Quoted) -> tuple[np.ndarray, np.ndarray]:
    """The separators and newlines that end a field, and the field that each stretch lies in."""
    owners = np.searchsorted(breaks, quoted.opens)
    holders = breaks[owners] < quoted.closes
    if not holders.any():
        return breaks, owners
    depth = np.bincount(owners[holders], minlength=len(breaks))
    depth -= np.bincount(np.searchsorted(breaks, quoted.closes[holders]), minlength=len(breaks))
    ends = breaks[np.cumsum(depth) == 0]
    return ends, np.searchsorted(ends, quoted.opens)


def _prepared(text: str, dialect: Dialect, skip: int) -> bytes:
    """UTF-8 in which every line ends with a newline, without skipped lines and comments."""
    data = text.removeprefix("\ufeff").encode()
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if skip > 0:
        data = b"".join(data.split(b"\n", skip)[skip:])
    if dialect.comment and (comment := dialect.comment.encode()) in data:
        data = re.sub(b"(%s)|%s.*" % (dialect.quoted_pattern(), re.escape(comment)), rb"\1", data)
    return data if data.endswith(b"\n") else data + b"\n"


def _quoted_stretches(data: bytes, body: np.ndarray, dialect: Dialect) -> _Quoted:
    used = [mark for mark in dialect.quote.encode() if mark in data]
    if len(used) == 1 and (dialect.sep or b"\\" not in data):
        # With one kind of mark, they simply take turns to open and to close.
        marks = np.flatnonzero(body == used[0])
        opens, closes = marks[::2], np.append(marks[1::2] + 1, len(data))[: (len(marks) + 1) // 2]
        may_precede = [ord(dialect.sep), _NEWLINE, used[0]] if dialect.sep else list(b" \t\n")
        if (dialect.sep and dialect.quotes_anywhere) or np.isin(body[opens - 1], may_precede).all():
            return _Quoted(opens, closes, np.ones(len(opens), bool))
    found = re.finditer(dialect.quoted_pattern(), data) if used else ()
    spans = [(*m.span(), m[0][0] in used and m[0].count(m[0][0]) == 2) for m in found]
    opens, closes, plain = np.array(spans, np.int64).reshape(-1, 3).T
    return _Quoted(opens, closes, plain == 1)


def _unquoted(cells: Cells, owners: np.ndarray, quoted: _Quoted, dialect: Dialect) -> Cells:
    """Take the marks off, in place where a cell is one plain stretch."""
    _, starts, ends = cells
    whole = (starts[owners] == quoted.opens) & (ends[owners] == quoted.closes) & quoted.plain
    starts[owners[whole]] += 1
    ends[owners[whole]] -= 1
    irregular = np.unique(owners[~whole])
    if not len(irregular):
        return cells
    pattern = re.compile(dialect.quoted_pattern().decode())
    inner = _inner_text if dialect.sep else _inner_escaped_text
    texts = cells.take(irregular).texts()
    return cells.replaced(irregular, (pattern.sub(inner, text) for text in texts))


def _inner_text(match: re.Match[str]) -> str:
    mark, inner = (text := match[0].lstrip(" "))[0], text[1:-1]
    return inner.replace(mark * 2, mark)


def _inner_escaped_text(match: re.Match[str]) -> str:
    mark, inner = match[0][0], match[0][1:-1]
    return inner.replace("\\" + mark, mark)


def _without_gaps(fields: Fields, written: np.ndarray) -> Fields:
    """Between white space there are no empty fields, except the one of a blank line."""
    counts = np.add.reduceat(written[:-1], fields.firsts, dtype=np.int64)
    written[fields.firsts[counts == 0]] = written[-1] = True
    counts = np.maximum(counts, 1)
    cells = fields.cells.take(written)
    return fields._replace(cells=cells, firsts=np.cumsum(counts) - counts, counts=counts)
