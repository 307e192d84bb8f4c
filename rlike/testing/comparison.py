"""Lining two outputs up, and finding where they differ."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from rlike.errors import RValueError
from rlike.testing.tokens import Kind, judge
from rlike.testing.transcripts import Line, comparable_lines, numbered

# Searching for the best alignment is quadratic, so longer stretches are paired line by line.
MAX_ALIGNED_LINES = 5000

_P_VALUES = re.compile(r"Pr\(|\bp[-. ]val|\bp ?=|\bp( adj)? *$", re.I)


@dataclass(frozen=True)
class Difference:
    """Lines that differ, the kind of difference, and the least `rtol` that accepts it."""

    actual: list[Line]
    expected: list[Line]
    kind: Kind
    rtol: float


@dataclass(frozen=True)
class Comparison:
    """Every difference between two outputs, and the tolerance that they were compared at."""

    differences: list[Difference]
    rtol: float | None

    @property
    def rejected(self) -> list[Difference]:
        """The differences that the tolerance does not accept."""
        return [d for d in self.differences if self.rtol is None or d.rtol > self.rtol]

    @property
    def worst(self) -> Kind | None:
        """The most serious kind of difference, or None if the outputs are the same."""
        return max((difference.kind for difference in self.differences), default=None)


def check_tolerance(value: float, name: str = "rtol") -> None:
    """Refuse a tolerance that would accept everything or nothing."""
    if not 0 <= value < 1:
        raise RValueError(f"'{name}' must be at least 0 and less than 1, not {value:g}")


def compare_text(
    actual: str, expected: str, *, rtol: float | None = None, exact: bool = False
) -> Comparison:
    """Compare some output with R's.

    `expected` may be a console or knitr transcript, unless `exact` asks for the same bytes.
    Any `rtol` accepts differences of layout and rounding noise, and numbers that close.

    >>> print(compare_text("[1] 3.141593", "> pi\\n[1] 3.141592").worst)
    last digit
    """
    if rtol is not None:
        check_tolerance(rtol)
        if exact:
            raise RValueError("give either 'exact' or 'rtol', not both")
    if exact or actual == expected:
        ours, theirs = numbered(actual), numbered(expected)
    else:
        ours, theirs = comparable_lines(actual, expected)
    with_p_values = _lines_with_p_values(theirs)
    differences = []
    for left, right in _changes(ours, theirs):
        has_p_values = any(line.number in with_p_values for line in right)
        verdict = judge(_texts(left), _texts(right), has_p_values)
        differences.append(Difference(left, right, *verdict))
    return Comparison(differences, rtol)


def _texts(lines: list[Line]) -> list[str]:
    return [line.text for line in lines]


def _lines_with_p_values(lines: list[Line]) -> set[int]:
    """The numbers of the lines from each mention of a p-value to the end of its table."""
    found: set[int] = set()
    for number, text in lines:
        if _P_VALUES.search(text) or (number - 1 in found and text and text[0] != "["):
            found.add(number)
    return found


def _changes(ours: list[Line], theirs: list[Line]) -> Iterator[tuple[list[Line], list[Line]]]:
    """Each changed line by itself, but lines that were wrapped differently as one."""
    for left, right in _changed_runs(ours, theirs):
        pairs = [([a], [b]) for a, b in zip(left, right) if a.text != b.text]
        rewrapped = _same_words(left, right) and not all(_same_words(a, b) for a, b in pairs)
        yield from [(left, right)] if rewrapped or len(left) != len(right) else pairs


def _same_words(ours: list[Line], theirs: list[Line]) -> bool:
    return judge(_texts(ours), _texts(theirs)).rtol < math.inf


def _changed_runs(ours: list[Line], theirs: list[Line]) -> Iterator[tuple[list[Line], list[Line]]]:
    start = _shared_length(ours, theirs)
    ours, theirs = ours[start:], theirs[start:]
    end = _shared_length(ours[::-1], theirs[::-1])
    ours, theirs = ours[: len(ours) - end], theirs[: len(theirs) - end]
    if min(len(ours), len(theirs)) > MAX_ALIGNED_LINES:
        for a, b in zip_longest(ours, theirs):
            if a is None or b is None or a.text != b.text:
                yield [a] if a else [], [b] if b else []
        return
    matcher = SequenceMatcher(None, _texts(ours), _texts(theirs))
    for change, our_start, our_end, their_start, their_end in matcher.get_opcodes():
        if change != "equal":
            yield ours[our_start:our_end], theirs[their_start:their_end]


def _shared_length(ours: list[Line], theirs: list[Line]) -> int:
    unequal = (i for i, (a, b) in enumerate(zip(ours, theirs)) if a.text != b.text)
    return next(unequal, min(len(ours), len(theirs)))
