"""Finding, replacing and splitting by a pattern."""

import re
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice, pairwise
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.text.elementwise import each_text, map_texts
from rlike.base.text.regex import Pattern, compile_pattern
from rlike.base.values.conversion import as_texts, as_vector, like_inputs
from rlike.base.values.lists import RList
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Positions, Vector, bare_vector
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


def _compiled(pattern: Any, x: Vector, ignore_case: bool, perl: bool, fixed: bool) -> Pattern:
    pattern = _first(pattern, "pattern")
    if pattern is None:
        raise RValueError("the pattern is NA")
    for name, given in (("ignore.case", ignore_case), ("perl", perl)):
        if fixed and given:
            warn(f"argument '{name} = TRUE' will be ignored")
    return compile_pattern(pattern, x.texts(), ignore_case, perl, fixed)


@r_function("grepl")
def grepl(
    pattern: Any, x: Any, ignore_case: bool = False, perl: bool = False, fixed: bool = False
) -> Any:
    """R's `grepl`: whether each string holds a match.

    >>> grepl("^[[:upper:]]", c("Ab", "ab"))
    [1]  TRUE FALSE
    """
    texts = Vector(as_vector(x).texts(), "character")
    search = _compiled(pattern, texts, ignore_case, perl, fixed).regex.search
    found = each_text(search, texts, False, bool)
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


def _substitute(
    pattern: Any,
    replacement: Any,
    x: Any,
    most: int | None,
    ignore_case: bool,
    perl: bool,
    fixed: bool,
) -> Any:
    compiled = _compiled(pattern, as_vector(x), ignore_case, perl, fixed)
    if fixed and not compiled.regex.pattern:
        raise RValueError("zero-length pattern")
    replacement = _first(replacement, "replacement")
    expand = _expander(replacement or "", perl, fixed)
    if compiled.is_plain and replacement is not None:
        substitute, new = compiled.regex.sub, expand if "\\" in replacement else replacement
        return map_texts(lambda text: substitute(new, text, most or 0), x)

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
    while done < len(text):
        if pattern.looks_back:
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
    x = as_vector(x)
    if x.type != "character":
        raise RTypeError("non-character argument")
    splitters = [
        _splitter(_compiled(each, x, False, perl, fixed)) for each in as_texts(split) or [""]
    ]
    pieces: list[str | None] = []
    ends = [0]
    for text, cut in zip(x.values.tolist(), cycle(splitters)):
        pieces += [None] if text is None else cut(text)
        ends.append(len(pieces))
    shared = text_array(pieces)
    return RList([bare_vector(shared[a:b], "character") for a, b in pairwise(ends)], x.names)
