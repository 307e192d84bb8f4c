"""R's regular expressions, POSIX extended and Perl's, on Python's engine."""

import re
import string
import sys
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from rlike.errors import RValueError, UnsupportedError

_CLASSES: dict[str, Callable[[str], bool]] = {
    "alpha": str.isalpha,
    "alnum": str.isalnum,
    "blank": lambda c: c == "\t" or unicodedata.category(c) == "Zs",
    "cntrl": lambda c: unicodedata.category(c) == "Cc",
    "digit": string.digits.__contains__,
    "graph": lambda c: c.isprintable() and c != " ",
    "lower": str.islower,
    "print": str.isprintable,
    "punct": lambda c: unicodedata.category(c)[0] in "PS",
    "space": lambda c: c in string.whitespace or (c.isspace() and c > "\xa0"),
    "upper": str.isupper,
    "xdigit": string.hexdigits.__contains__,
}
_BRACKETS = r"\[\^?\]?(?:\[:\w+:\]|{}[^\]])*+\]"
_POSIX_TOKEN = re.compile(_BRACKETS.format("") + r"|\\Q.*?(?:\\E|$)|\\.|.", re.S)
_PERL_TOKEN = re.compile(
    _BRACKETS.format(r"\\.|") + r"|\\Q.*?(?:\\E|$)|\\[pP]\{\w+\}|\\.|\(\?<(?=\w)|.", re.S
)
_POSIX_TOKENS = {r"\<": r"\b(?=\w)", r"\>": r"\b(?<=\w)", "$": r"\Z", r"\d": "[0-9]"}
_PERL_TOKENS = {r"\z": r"\Z", r"\Z": r"(?=\n?\Z)", r"\h": r"[ \t]", "(?<": "(?P<"}
_LOOKS_AROUND = re.compile(r"(?<!\[)\^|\\\[\^|\\[bBAZ]|\$|\(\?[<=!(]")
_IN_BRACKETS = re.compile(r"\[:(\w+):\]|\\[pP]\{\w+\}|\\.|[\\\[&~|]", re.S)


class Pattern(NamedTuple):
    """A compiled pattern. With `longest`, the longest alternative wins, as POSIX requires."""

    regex: re.Pattern[str]
    longest: bool

    @property
    def is_plain(self) -> bool:
        """Whether Python's `sub` and `split` find R's matches: none is empty or looks around."""
        return not (
            self.longest or _LOOKS_AROUND.search(self.regex.pattern) or self.regex.match("")
        )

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


@lru_cache(256)
def compile_pattern(
    pattern: str,
    ignore_case: bool = False,
    perl: bool = False,
    fixed: bool = False,
    ascii_only: bool = False,
) -> Pattern:
    """Compile one of R's patterns. For text that is `ascii_only`, classes are quick to build."""
    if fixed:
        return Pattern(re.compile(re.escape(pattern)), False)
    tokens = (_PERL_TOKEN if perl else _POSIX_TOKEN).findall(pattern)
    limit = 128 if ascii_only or perl else sys.maxunicode + 1
    translated = "".join(_translated(token, perl, limit) for token in tokens)
    flags = (re.ASCII if perl else re.DOTALL) | (re.IGNORECASE if ignore_case else 0)
    try:
        regex = re.compile(translated, flags)
    except re.error as error:
        kind = UnsupportedError if "bad escape" in error.msg else RValueError
        raise kind(f"invalid regular expression '{pattern}', reason '{error.msg}'") from None
    lazy_or_flagged = re.search(r"[*+?}(]\?", pattern)
    return Pattern(regex, "|" in tokens and not perl and not lazy_or_flagged)


def _translated(token: str, perl: bool, limit: int) -> str:
    if token.startswith("[") and len(token) > 1:
        inside = _IN_BRACKETS.sub(lambda found: _member(found, perl, limit), token[1:-1])
        return f"[{inside}]"
    if token.startswith(r"\Q"):
        return re.escape(token[2:].removesuffix(r"\E"))
    if token[:3] in (r"\p{", r"\P{"):
        return f"[{_property_ranges(token)}]"
    return (_PERL_TOKENS if perl else _POSIX_TOKENS).get(token, token)


def _member(found: re.Match[str], perl: bool, limit: int) -> str:
    """Part of a bracket expression. There a backslash escapes only in Perl's dialect."""
    if found[1]:
        if found[1] not in _CLASSES:
            raise RValueError(f"invalid regular expression: unknown character class '{found[0]}'")
        return _ranges(_CLASSES[found[1]], limit)
    if not perl or len(found[0]) == 1:
        return "".join(c if c == "-" else re.escape(c) for c in found[0])
    return _property_ranges(found[0]) if len(found[0]) > 2 else found[0]


@cache
def _property_ranges(token: str) -> str:
    category, wanted = token[3:-1], token[1] == "p"
    if not re.fullmatch("[LMNPSZC][a-z]?", category):
        raise UnsupportedError(f"{token} is not supported: only Unicode's general categories are")
    return _ranges(
        lambda c: unicodedata.category(c).startswith(category) == wanted, sys.maxunicode + 1
    )


@cache
def _ranges(belongs: Callable[[str], bool], limit: int) -> str:
    runs = (list(run) for inside, run in groupby(map(chr, range(limit)), belongs) if inside)
    return "".join(f"{re.escape(run[0])}-{re.escape(run[-1])}" for run in runs)
