"""Measuring and cutting strings."""

import itertools
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.text.elementwise import (
    as_option,
    as_string,
    each_text,
    map_texts,
    texts_like,
    values_like,
)
from rlike.base.text.patterns import sub
from rlike.base.values.conversion import as_atomic, as_doubles, as_texts, as_vector, like_inputs
from rlike.base.values.date import Moment
from rlike.base.values.factor import Factor
from rlike.base.values.labels import unique_names
from rlike.base.values.scalars import MAX_INTEGER, NA
from rlike.base.values.storage import convert, recycle, text_array
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RTypeError, RValueError
from rlike.formatting.width import display_width

_BLANKS = " \t\r\n"
_CONTROLS = re.compile(r"[\0-\x1f\x7f]")
_MEASURES: dict[str, Callable[[str], int]] = {
    "bytes": lambda text: len(text.encode()),
    "chars": len,
    "width": lambda text: display_width(_CONTROLS.sub("", text)),
}


@r_function("nchar")
def nchar(x: Any, type: str = "chars", *, keepNA: bool | None = None) -> Any:
    """R's `nchar`: characters, bytes or display width.

    >>> nchar(c("one", "three"))
    [1] 3 5
    """
    value, type = as_atomic(x), match_arg(type, _MEASURES, "type")
    if isinstance(value, Factor):
        raise RTypeError("'nchar()' requires a character vector")
    if keepNA is None or as_option(keepNA) is NA:
        keepNA = type != "width"
    value = Vector(value.values, "double", value.labels) if isinstance(value, Moment) else value
    absent = NA if keepNA else len("NA")
    sizes = each_text(_MEASURES[type], value, absent, float)
    return like_inputs(values_like(sizes, "integer", value), x)


@r_function("nzchar")
def nzchar(x: Any, keepNA: bool = False) -> Any:
    """R's `nzchar`: whether each string is not empty.

    >>> nzchar(c("a", ""))
    [1]  TRUE FALSE
    """
    for_missing = NA if as_option(keepNA) is True else True
    filled = [for_missing if text is None else text != "" for text in as_texts(x)]
    return like_inputs(Vector(filled, "logical"), x)


def _pieces(texts: list[Any], first: Any, last: Any) -> list[Any]:
    bounds = [convert(v.values, v.type, "integer") for v in map(as_vector, (first, last))]
    if texts and not all(map(len, bounds)):
        raise RValueError("invalid substring arguments")
    bounds = [np.maximum(bound, 0) for bound in bounds]
    if all(len(bound) == 1 and bound.dtype.kind == "i" for bound in bounds):
        span = slice(max(bounds[0].item(), 1) - 1, bounds[1].item())
        return [text and text[span] for text in texts]
    starts, stops = (recycle(bound, len(texts)).tolist() for bound in bounds)
    return [
        None if text is None or a != a or b != b else text[max(int(a), 1) - 1 : int(b)]
        for text, a, b in zip(texts, starts, stops)
    ]


def _shaped(texts: list[Any], x: Any) -> Any:
    value = as_atomic(x)
    same = value.type == "character" and value.values.size == len(texts)
    return texts_like(texts, value) if same else Vector(texts, "character")


@r_function("substr")
def substr(x: Any, start: Any, stop: Any) -> Any:
    """R's `substr`. Positions count from 1 and include both ends.

    >>> substr("abcdef", 2, 4)
    'bcd'
    """
    return like_inputs(_shaped(_pieces(as_texts(x), start, stop), x), x)


@r_function("substr<-")
def set_substr(x: Any, start: Any, stop: Any, value: Any) -> Any:
    """R's `substr(x, start, stop) <- value`, on a copy. No string changes its length.

    >>> set_substr("abc", 1, 1, "XY")
    'Xbc'
    """
    texts = as_texts(x)
    if as_atomic(x).type != "character" or not as_texts(value):
        raise RTypeError("replacing substrings needs strings, and a value")
    heads, spans = _pieces(texts, 1, as_doubles(start) - 1), _pieces(texts, start, stop)
    replaced = list(map(_overwritten, texts, heads, spans, itertools.cycle(as_texts(value))))
    return like_inputs(_shaped(replaced, x), x)


def _overwritten(text: str, head: str, span: str | None, new: str | None) -> str | None:
    """`text` with as much of `new` as fits in the span that follows `head`."""
    if span is None or new is None:
        return None
    start = head + new[: len(span)]
    return start + text[len(start) :]


@r_function("substring")
def substring(text: Any, first: Any, last: Any = 1_000_000) -> Any:
    """R's `substring`, which also recycles the text.

    >>> substring("abc", seq(1, 3))
    [1] "abc" "bc"  "c"
    """
    texts = text_array(as_texts(text))
    length = len(texts) and max(len(texts), as_atomic(first).size, as_atomic(last).size)
    pieces = _pieces(recycle(texts, length).tolist(), first, last)
    return like_inputs(_shaped(pieces, text), text, first, last)


def _recased(text: str, change: Callable[[str], str]) -> str:
    """One letter for one, as in C: ß has no capital."""
    if text.isascii():
        return change(text)
    return "".join(new if len(new := change(letter)) == 1 else letter for letter in text)


@r_function("toupper")
def toupper(x: Any) -> Any:
    """R's `toupper`.

    >>> toupper("abc")
    'ABC'
    """
    return map_texts(lambda text: _recased(text, str.upper), x)


@r_function("tolower")
def tolower(x: Any) -> Any:
    """R's `tolower`.

    >>> tolower("ABC")
    'abc'
    """
    return map_texts(lambda text: _recased(text.replace("İ", "i"), str.lower), x)


@r_function("trimws")
def trimws(x: Any, which: str = "both", whitespace: str = "[ \t\r\n]") -> Any:
    """R's `trimws`.

    >>> trimws("  a b ")
    'a b'
    """
    which = match_arg(which, ("both", "left", "right"), "which")
    if as_string(whitespace, "whitespace") == f"[{_BLANKS}]":
        strip = {"both": str.strip, "left": str.lstrip, "right": str.rstrip}[which]
        return map_texts(lambda text: strip(text, _BLANKS), x)
    if which != "right":
        x = sub(f"^{whitespace}+", "", x, perl=True)
    return x if which == "left" else sub(f"{whitespace}+$", "", x, perl=True)


def _paired(x: Any, y: Any) -> list[tuple[Any, Any]]:
    """Two lists, recycled against each other."""
    length = max(len(x), len(y)) if x and y else 0
    return [(x[i % len(x)], y[i % len(y)]) for i in range(length)]


def _affix_test(test: Callable[[str, str], bool], x: Any, affix: Any) -> Any:
    if as_atomic(x).type != "character" or as_atomic(affix).type != "character":
        raise RTypeError("non-character object(s)")
    found = [NA if None in pair else test(*pair) for pair in _paired(as_texts(x), as_texts(affix))]
    return like_inputs(Vector(np.array(found, float), "logical"), x, affix)


@r_function("startsWith")
def startsWith(x: Any, prefix: Any) -> Any:
    """R's `startsWith`.

    >>> startsWith(c("ab", "ba"), "a")
    [1]  TRUE FALSE
    """
    return _affix_test(str.startswith, x, prefix)


@r_function("endsWith")
def endsWith(x: Any, suffix: Any) -> Any:
    """R's `endsWith`.

    >>> endsWith(c("ab", "ba"), "a")
    [1] FALSE  TRUE
    """
    return _affix_test(str.endswith, x, suffix)


@r_function("strrep")
def strrep(x: Any, times: Any) -> Any:
    """R's `strrep`.

    >>> strrep("-", 3)
    '---'
    """
    counts = as_doubles(as_vector(times), "times")
    if (counts < 0).any():
        raise RValueError("invalid 'times' value")
    pairs = _paired(as_texts(x), counts.tolist())
    if any(len(text or "") * n > MAX_INTEGER for text, n in pairs):
        raise LimitError(f"a string is limited to {MAX_INTEGER} characters")
    texts = [None if text is None or n != n else text * int(n) for text, n in pairs]
    return like_inputs(_shaped(texts, x), x, times)


@r_function("chartr")
def chartr(old: Any, new: Any, x: Any) -> Any:
    """R's `chartr`: replace each character of `old` by its match in `new`. `a-c` is a range.

    >>> chartr("a-c", "XYZ", "cabin")
    'ZXYin'
    """
    sources, targets = (_spelled_out(as_string(*given)) for given in ((old, "old"), (new, "new")))
    if len(sources) > len(targets):
        raise RValueError("'old' is longer than 'new'")
    table = str.maketrans(sources, targets[: len(sources)])
    return map_texts(lambda text: text.translate(table), x)


def _spelled_out(characters: str) -> str:
    def between(ends: re.Match[str]) -> str:
        if ends[1] > ends[2]:
            raise RValueError(f"decreasing range specification ('{ends[0]}')")
        return "".join(map(chr, range(ord(ends[1]), ord(ends[2]) + 1)))

    return re.sub("(.)-(.)", between, characters, flags=re.S)


@r_function("make.unique")
def make_unique(names: Any, sep: str = ".") -> Vector:
    """R's `make.unique`: number the repeats.

    >>> make_unique(c("a", "a"))
    [1] "a"   "a.1"
    """
    if as_atomic(names).type != "character" or as_atomic(names).has_missing():
        raise RTypeError("'names' must be a character vector without NA")
    return Vector(unique_names(as_texts(names), as_string(sep, "sep")), "character")
