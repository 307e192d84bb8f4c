"""Strings as a terminal shows them: display width, padding, escapes and quotes."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Any

from rlike.settings import settings

_ESCAPES = dict(zip("\a\b\f\n\r\t\v\\", (r"\a", r"\b", r"\f", r"\n", r"\r", r"\t", r"\v", r"\\")))
_ZERO_WIDTH = {"Mn", "Me", "Cf", "Cc"}
_UNPRINTABLE = {"Cc", "Cn", "Cs", "Zl", "Zp"}


def display_width(text: str) -> int:
    """The number of columns that a string takes."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


def _character_width(character: str) -> int:
    if unicodedata.category(character) in _ZERO_WIDTH and character != "\N{SOFT HYPHEN}":
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def widest(texts: Iterable[str]) -> int:
    """The largest display width, or zero."""
    return max(map(display_width, texts), default=0)


def pad_left(text: str, width: int) -> str:
    """Right-justify."""
    return " " * (width - display_width(text)) + text


def pad_right(text: str, width: int) -> str:
    """Left-justify."""
    return text + " " * (width - display_width(text))


def justified(texts: Sequence[str], left: bool = False, width: int = 0) -> list[str]:
    """Pad strings to their common width, which is at least `width`."""
    if "".join(texts).isascii():
        pad = str.ljust if left else str.rjust
        return list(map(pad, texts, repeat(max([width, *map(len, texts)]))))
    return list(map(pad_right if left else pad_left, texts, repeat(max(widest(texts), width))))


def pad_both(text: str, width: int) -> str:
    """Centre, with any odd space on the right."""
    return pad_right(" " * ((width - display_width(text)) // 2) + text, width)


def escape(text: str, quote: str = "") -> str:
    """Write control characters as R's escapes, between `quote` characters if given."""
    if "\\" in text or not text.isprintable():
        text = "".join(map(_escape_character, text))
    return quote + text.replace(quote, "\\" + quote) + quote if quote else text


def escape_all(texts: list[Any], quote: str, na: str) -> list[str]:
    """Like `escape`, for many strings, of which None is written as `na`."""
    if not quote and None not in texts and escape(joined := "".join(texts)) is joined:
        return texts
    return [na if text is None else escape(text, quote) for text in texts]


def _escape_character(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if unicodedata.category(character) not in _UNPRINTABLE:
        return character
    code = ord(character)
    if code < 0x80:
        return f"\\{code:03o}"
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{{{code:06x}}}"


def single_quoted(text: str) -> str:
    """R's `sQuote`."""
    return f"‘{text}’" if settings.useFancyQuotes else f"'{text}'"


def double_quoted(text: str) -> str:
    """R's `dQuote`."""
    return f"“{text}”" if settings.useFancyQuotes else f'"{text}"'
