"""Why two pieces of printed output differ, judged word by word and number by number."""

import math
import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

NOISE_CEILING = 1e-12
# Rounding leaves nothing smaller from values near 1: two smaller numbers are tail probabilities.
NOISE_FLOOR = 1e-18
LAST_DIGIT_RTOL = 0.01  # one unit in a third significant digit

_NUMBER = r"-?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,3})?"
_TOKEN = re.compile(rf"(?P<number>{_NUMBER})|\w[\w.]*|\S")
_LINE_INDEX = re.compile(r"^ *\[\d+\]")


class Kind(IntEnum):
    """The kinds of difference, from the least serious to the most."""

    LAYOUT = 1
    NOISE = 2
    LAST_DIGIT = 3
    REAL = 4

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class Verdict(NamedTuple):
    """A kind of difference, and the least relative tolerance that accepts it."""

    kind: Kind
    rtol: float = 0.0


class _Token(NamedTuple):
    text: str
    is_number: bool


def judge(actual: Sequence[str], expected: Sequence[str], has_p_values: bool = False) -> Verdict:
    """The most serious difference between two runs of lines.

    With `has_p_values`, the last number is a probability, which matters however small it is.
    """
    ours, theirs = _tokens(actual), _tokens(expected)
    if len(ours) != len(theirs):
        return Verdict(Kind.REAL, math.inf)
    last = max((i for i, token in enumerate(theirs) if token.is_number), default=None)
    verdicts = [Verdict(Kind.LAYOUT)]
    for position, (our, their) in enumerate(zip(ours, theirs)):
        if our == their:
            continue
        if not (our.is_number and their.is_number):
            return Verdict(Kind.REAL, math.inf)
        verdicts.append(_judge_numbers(our.text, their.text, has_p_values and position == last))
    return Verdict(max(v.kind for v in verdicts), max(v.rtol for v in verdicts))


def _tokens(lines: Sequence[str]) -> list[_Token]:
    # A vector's "[13]" only says where the line was wrapped.
    matches = (match for line in lines for match in _TOKEN.finditer(_LINE_INDEX.sub("", line)))
    return [_Token(match[0], match["number"] is not None) for match in matches]


def _judge_numbers(actual: str, expected: str, is_p_value: bool) -> Verdict:
    ours, theirs = float(actual), float(expected)
    if actual.lstrip("-").isdigit() and expected.lstrip("-").isdigit():
        return Verdict(Kind.REAL, math.inf)  # counts, degrees of freedom and labels
    if ours == theirs:
        return Verdict(Kind.LAYOUT)
    size, gap = max(abs(ours), abs(theirs)), abs(ours - theirs)
    if not is_p_value and size < NOISE_CEILING and (size > NOISE_FLOOR or min(ours, theirs) <= 0):
        return Verdict(Kind.NOISE)
    units = gap / max(_last_place(actual), _last_place(expected))
    last_digit = round(units, 3) <= 1 and gap / size <= LAST_DIGIT_RTOL
    return Verdict(Kind.LAST_DIGIT if last_digit else Kind.REAL, gap / size)


def _last_place(number: str) -> float:
    """The value of one unit in the last printed digit."""
    mantissa, _, exponent = number.partition("e")
    place = int(exponent or 0) - len(mantissa.partition(".")[2])
    return max(float(f"1e{place}"), math.ulp(0.0))
