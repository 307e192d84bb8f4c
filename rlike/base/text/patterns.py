"""Finding, replacing and splitting by a pattern."""

import re
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.text.regex import Pattern, compile_pattern
from rlike.base.text.strings import each_text, map_texts
from rlike.base.values.conversion import as_atomic, as_texts, as_vector, like_inputs
from rlike.base.values.lists import RList
from rlike.base.values.vector import Positions, Vector
from rlike.errors import RTypeError, RValueError, warn

_ESCAPE = re.compile(r"\\(.?)", re.S)
_CASES: dict[str, Callable[[str], str]] = {"U": str.upper, "L": str.lower, "E": str}


def _first(x: Any, name: str) -> Any:
    texts = as_texts(x)
    if not texts:
        raise RValueError(f"invalid '{name}' argument")
    if len(texts) > 1:
        warn(f"argument '{name}' has length > 1 and only the first element will be used")
    return texts[0]


def _compiled(
    pattern: Any, texts: list[Any], ignore_case: bool, perl: bool, fixed: bool
) -> Pattern:
    pattern = _first(pattern, "pattern")
    if pattern is None:
        raise RValueError("the pattern is NA")
    for name, given in (("ignore.case", ignore_case), ("perl", perl)):
        if fixed and given:
            warn(f"argument '{name} = TRUE' will be ignored")
    ascii_only = all(map(str.isascii, filter(None, texts)))
    return compile_pattern(pattern, bool(ignore_case), bool(perl), bool(fixed), ascii_only)


@r_function("grepl")
def grepl(
    pattern: Any, x: Any, ignore_case: bool = False, perl: bool = False, fixed: bool = False
) -> Any:
    """R's `grepl`: whether each string holds a match.

    >>> grepl("^[[:upper:]]", c("Ab", "ab"))
    [1]  TRUE FALSE
    """
    search = _compiled(pattern, as_texts(x), ignore_case, perl, fixed).regex.search
    found = each_text(search, x, False, bool)
    return like_inputs(Vector(found, "logical"), x)


@r_function("grep")
def grep(
    pattern: Any,
    x: Any,
    ignore_case: bool = False,
    perl: bool = False,
    value: bool = False,
    fixed: bool = False,
    *,
    invert: bool = False,
) -> Vector:
    """R's `grep`: the positions, from 1, of the strings that match, or the strings.

    >>> grep("b", c("ab", "c", "bd"))
    [1] 1 3
    """
    x = as_vector(x)
    matched = grepl(pattern, x, ignore_case, perl, fixed).values
    found = np.flatnonzero(matched != bool(invert))
    return Vector(x.texts(), "character", x.labels).take(found) if value else Positions(found + 1)


def _expander(replacement: str, perl: bool, fixed: bool) -> Callable[[re.Match[str]], str]:
    """The function that writes a replacement, with its groups and Perl's changes of case."""
    if fixed or "\\" not in replacement:
        return lambda _: replacement
    pieces = _ESCAPE.split(replacement)

    def expand(found: re.Match[str]) -> str:
        texts, case = pieces[:1], _CASES["E"]
        for escaped, literal in zip(pieces[1::2], pieces[2::2]):
            if escaped.isdecimal() and escaped != "0":
                group = int(escaped)
                texts.append(case(found[group] or "") if group <= found.re.groups else "")
            elif perl and escaped in _CASES:
                case = _CASES[escaped]
            else:
                texts.append(escaped)
            texts.append(literal)
        return "".join(texts)

    return expand


def _substitute(pattern: Any, replacement: Any, x: Any, most: int | None, *flags: bool) -> Any:
    compiled = _compiled(pattern, as_texts(x), *flags)
    replacement = _first(replacement, "replacement")
    expand = _expander(replacement or "", *flags[1:])
    if compiled.is_plain and replacement is not None:
        literal = "\\" not in replacement
        return map_texts(
            partial(compiled.regex.sub, replacement if literal else expand, count=most or 0), x
        )

    def replaced(text: str) -> Any:
        pieces, done = [], 0
        for found in islice(compiled.matches(text), most):
            if replacement is None:
                return None
            pieces += [text[done : found.start()], expand(found)]
            done = found.end()
        return "".join(pieces) + text[done:]

    return map_texts(replaced, x)


@r_function("sub")
def sub(
    pattern: Any,
    replacement: Any,
    x: Any,
    ignore_case: bool = False,
    perl: bool = False,
    fixed: bool = False,
) -> Any:
    r"""R's `sub`: replace the first match in each string.

    >>> sub("(a)(b)", r"\2\1", "abab")
    'baab'
    """
    return _substitute(pattern, replacement, x, 1, ignore_case, perl, fixed)


@r_function("gsub")
def gsub(
    pattern: Any,
    replacement: Any,
    x: Any,
    ignore_case: bool = False,
    perl: bool = False,
    fixed: bool = False,
) -> Any:
    """R's `gsub`: replace every match.

    >>> gsub("[[:space:]]+", "_", "a b  c")
    'a_b_c'
    """
    return _substitute(pattern, replacement, x, None, ignore_case, perl, fixed)


def _splitter(pattern: Pattern) -> Callable[[str], list[str]]:
    if not pattern.is_plain or pattern.regex.groups:
        return partial(_split, pattern)

    def split(text: str) -> list[str]:
        pieces = pattern.regex.split(text)
        return pieces if pieces[-1] else pieces[:-1]

    return split


def _split(pattern: Pattern, text: str) -> list[str]:
    """R searches what is left as a new string, and an empty match splits off one character."""
    pieces: list[str] = []
    done = 0
    sees_start = re.search(r"(?<!\[)\^|\\[bBA]|\(\?<", pattern.regex.pattern)
    while done < len(text):
        if sees_start:
            text, done = text[done:], 0
        found = pattern.search(text, done)
        if found is None:
            return [*pieces, text[done:]]
        stop, resume = found.span() if found.end() > done else (done + 1, done + 1)
        pieces.append(text[done:stop])
        done = resume
    return pieces


@r_function("strsplit")
def strsplit(x: Any, split: Any, fixed: bool = False, perl: bool = False) -> RList:
    """R's `strsplit`: a list that holds the pieces of each string.

    >>> strsplit("a-b", "-")[0]
    [1] "a" "b"
    """
    if as_atomic(x).type != "character":
        raise RTypeError("non-character argument")
    texts = as_texts(x)
    patterns = [_compiled(each, texts, False, perl, fixed) for each in as_texts(split) or [""]]
    splitters = cycle(map(_splitter, patterns))
    pieces = ([None] if text is None else cut(text) for text, cut in zip(texts, splitters))
    return RList((Vector(each, "character") for each in pieces), as_vector(x).names)
