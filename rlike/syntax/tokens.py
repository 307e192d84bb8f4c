"""R text to tokens."""

import re
from typing import NamedTuple

from rlike.errors import RSyntaxError
from rlike.syntax.grammar import CONSTANTS, KEYWORDS, NAME_PATTERN
from rlike.syntax.tree import Comment

_TOKEN = re.compile(
    rf"""
    (?P<space>[^\S\n]+) | (?P<newline>\n) | (?P<comment>\#[^\r\n]*)
    | (?P<raw>[rR](?P<quote>["'])(?P<dashes>-*)(?P<bracket>[(\[{{]))
    | (?P<number>(?:0[xX][0-9a-fA-F]+(?:\.[0-9a-fA-F]*)?(?:[pP][+-]?[0-9]+)?
        | (?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)[Li]?)
    | (?P<name>{NAME_PATTERN})
    | (?P<string>"(?:[^"\\]++|\\.)*+" | '(?:[^'\\]++|\\.)*+')
    | (?P<backticks>`(?:[^`\\]++|\\.)++`)
    | (?P<symbol>%[^%\n]*% | <<- | ->> | :::? | := | <- | -> | [<>=!]= | && | \|[|>] | \*\* | \[\[
        | [-+*/^~?:=<>!&|$@()\[\]{{}},;\\_])
    """,
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(
    r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)"
    r"|\\(?:[uU]\{([0-9a-fA-F]{1,8})\}|u([0-9a-fA-F]{1,4})|U([0-9a-fA-F]{1,8})|(.))",
    re.DOTALL,
)
_LETTER_ESCAPES = dict(zip("abfnrtv\\\"'` \n", "\a\b\f\n\r\t\v\\\"'` \n"))
_CLOSING = dict(zip("([{", ")]}"))


class Token(NamedTuple):
    """`kind` is number, string, name, constant, symbol (keywords too), newline or end."""

    kind: str
    text: str
    start: int
    end: int


def tokenize(source: str) -> tuple[list[Token], list[Comment]]:
    """Split R text into its tokens, closed by an end token, and its comments."""
    tokens, comments = [], []
    start = 0
    while start < len(source):
        match = _TOKEN.match(source, start)
        if match is None:
            problem = "unclosed quote" if source[start] in "\"'`" else "unexpected input"
            raise RSyntaxError(problem, source, start)
        kind, text, end = match.lastgroup or "", match[0], match.end()
        if kind == "name":
            kind = "constant" if text in CONSTANTS else "symbol" if text in KEYWORDS else "name"
        elif kind in ("string", "backticks"):
            kind, text = kind.replace("backticks", "name"), _unescape(text[1:-1], source, start)
        elif kind == "raw":
            closing = _CLOSING[match["bracket"]] + match["dashes"] + match["quote"]
            stop = source.find(closing, end)
            if stop < 0:
                raise RSyntaxError("unclosed raw string", source, start)
            kind, text, end = "string", source[end:stop], stop + len(closing)
        if kind == "comment":
            comments.append(Comment(text, (start, end)))
        elif kind != "space":
            tokens.append(
                Token(kind, "^" if (kind, text) == ("symbol", "**") else text, start, end)
            )
        start = end
    tokens.append(Token("end", "", start, start))
    return tokens, comments


def _unescape(body: str, source: str, start: int) -> str:
    def character(match: re.Match[str]) -> str:
        try:
            if match[1]:
                codes = match[1].split("\\")[1:]
                octets = bytes(int(c[1:], 16) if c[0] == "x" else int(c, 8) for c in codes)
                return octets.decode(errors="surrogateescape")
            if match[5]:
                return _LETTER_ESCAPES[match[5]]
            return chr(int(match[2] or match[3] or match[4], 16))
        except (KeyError, ValueError, OverflowError):
            problem = f"'{match[0]}' is an unrecognized escape in character string"
            raise RSyntaxError(problem, source, start + 1 + match.start()) from None

    return _ESCAPE.sub(character, body) if "\\" in body else body
