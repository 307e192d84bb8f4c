"""R's regular expressions, POSIX extended and Perl's, on Python's engine."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rlike.base.text.classes import class_members
from rlike.errors import RValueError, UnsupportedError

_BRACKETS = r"\[\^?\]?(?:\[:\w+:\]|{}[^\]])*+\]"
_ESCAPED = r"\\x\{[0-9a-fA-F]+\}|\\[pP]\{\w+\}|\\."
_QUOTED = r"\\Q.*?(?:\\E|$)"
_POSIX_TOKEN = re.compile("|".join([_BRACKETS.format(""), _QUOTED, _ESCAPED, "."]), re.S)
_PERL_TOKEN = re.compile(
    "|".join([_BRACKETS.format(r"\\.|"), _QUOTED, _ESCAPED, r"\(\?<(?=\w)", "."]), re.S
)
_POSIX_TOKENS = {r"\<": r"\b(?=\w)", r"\>": r"\b(?<=\w)", "$": r"\Z", r"\e": r"\x1b"}
_POSIX_TOKENS |= {f"\\{letter}": letter for letter in "cghijklmopquvyzACFGHIJKLMNOPRTUVXYZ"}
_PERL_TOKENS = {r"\z": r"\Z", r"\Z": r"(?=\n?\Z)", r"\e": r"\x1b", "(?<": "(?P<"}
_PERL_TOKENS |= {r"\b": r"(?a:\b)", r"\B": r"(?a:\B)"}
_LOOKING_BACK = {"^", r"\A", r"\b", r"\B", r"\<", r"\>"}
_LOOKING_AHEAD = {"$", r"\z", r"\Z"}
_IN_BRACKETS = re.compile(rf"\[:\w+:\]|{_ESCAPED}|[\\\[&~|]", re.S)
_NAMES_A_CLASS = re.compile(r"\[:|\\[dswhvp]", re.I)


class Pattern(NamedTuple):
    """A compiled pattern. With `longest`, the longest alternative wins, as POSIX requires."""

    regex: re.Pattern[str]
    longest: bool = False
    looks_back: bool = False
    looks_ahead: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether Python's `sub` and `split` find R's matches: none is empty or looks around."""
        return not (self.longest or self.looks_back or self.looks_ahead or self.regex.match(""))

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        """The first match from a position on."""
        found = self.regex.search(text, start)
        while self.longest and found and found.end() < len(text):
            longer = _leaving_less(self.regex, len(text) - found.end()).match(text, found.start())
            if longer is None:
                break
            found = longer
        return found

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        """Successive matches. As in R, an empty one cannot follow another match directly."""
        position, last_end = 0, -1
        while position <= len(text) and (found := self.search(text, position)):
            if found.end() > last_end:
                yield found
            last_end = found.end()
            position = last_end + (not found[0])


@lru_cache(1024)
def _leaving_less(regex: re.Pattern[str], rest: int) -> re.Pattern[str]:
    """The same pattern, held to matches that leave fewer than `rest` characters."""
    return re.compile(f"(?:{regex.pattern})(?!.{{{rest}}})", regex.flags)


def compile_pattern(
    pattern: str,
    texts: Iterable[str | None],
    ignore_case: bool = False,
    perl: bool = False,
    fixed: bool = False,
) -> Pattern:
    """Compile one of R's patterns, for these texts: a class lists only characters that occur."""
    if fixed:
        return Pattern(re.compile(re.escape(pattern)))
    joined = "".join(filter(None, texts)) if _NAMES_A_CLASS.search(pattern) else ""
    found = frozenset() if joined.isascii() else frozenset(joined)
    return _compiled(pattern, found, bool(ignore_case), bool(perl))


@lru_cache(256)
def _compiled(pattern: str, found: frozenset[str], ignore_case: bool, perl: bool) -> Pattern:
    alphabet = set(map(chr, range(128))).union(found, *map(str.swapcase, found))
    tokens = _PERL_TOKEN.findall(pattern) if perl else _posix_tokens(pattern)
    translated = "".join(_translated(token, perl, alphabet) for token in tokens)
    try:
        regex = re.compile(translated, (0 if perl else re.S) | (re.I if ignore_case else 0))
    except re.error as error:
        kind = UnsupportedError if "bad escape" in error.msg else RValueError
        raise kind(f"invalid regular expression '{pattern}', reason '{error.msg}'") from None
    has_choices = "|" in tokens or ")?" in pattern
    is_lazy_or_flagged = re.search(r"[*+?}(]\?", pattern)
    return Pattern(
        regex,
        longest=has_choices and not perl and not is_lazy_or_flagged,
        looks_back="(?<" in pattern or not _LOOKING_BACK.isdisjoint(tokens),
        looks_ahead="(?" in pattern or not _LOOKING_AHEAD.isdisjoint(tokens),
    )


def _posix_tokens(pattern: str) -> list[str]:
    """R passes over an operator that has nothing to repeat, as in `*.csv`."""
    tokens = _POSIX_TOKEN.findall(pattern)
    return [
        token
        for before, token in zip(["|", *tokens], tokens)
        if before + token not in ("|*", "|+", "|?", "(*", "(+")
    ]


def _translated(token: str, perl: bool, alphabet: set[str]) -> str:
    if token.startswith("[") and len(token) > 1:
        return f"[{_IN_BRACKETS.sub(lambda part: _member(part[0], perl, alphabet), token[1:-1])}]"
    if token.startswith(r"\Q"):
        return re.escape(token[2:].removesuffix(r"\E"))
    if (listed := class_members(token, perl, alphabet)) is not None:
        return f"[{listed}]"
    return (_PERL_TOKENS if perl else _POSIX_TOKENS).get(token) or _character(token)


def _member(token: str, perl: bool, alphabet: set[str]) -> str:
    """Part of a bracket expression. There a backslash escapes only in Perl's dialect."""
    if len(token) == 1 or (token[0] == "\\" and not perl):
        return "".join(c if c == "-" else re.escape(c) for c in token)
    return class_members(token, perl, alphabet) or _character(token)


def _character(token: str) -> str:
    return rf"\U{token[3:-1]:0>8}" if token.startswith(r"\x{") else token
