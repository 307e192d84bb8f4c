"""Joining strings: `paste`, `toString` and quotation marks."""

from itertools import cycle, islice
from typing import Any

import numpy as np

from rlike.base.registry import dots, r_function
from rlike.base.text.elementwise import as_string, character_values
from rlike.base.values.conversion import like_inputs
from rlike.base.values.vector import Vector
from rlike.formatting.width import display_width, double_quoted, single_quoted


def pasted_texts(x: Any) -> list[str]:
    """A value's strings, with NA spelled out."""
    return ["NA" if text is None else text for text in character_values(x)]


@r_function("paste")
def paste(
    *values: Any, sep: str = " ", collapse: str | None = None, recycle0: bool = False, **named: Any
) -> Any:
    """R's `paste`.

    >>> paste("x", seq(1, 2), sep="_")
    [1] "x_1" "x_2"
    """
    return _pasted(dots(values, named), as_string(sep, "sep"), collapse, recycle0)


def _pasted(pairs: list[tuple[str, Any]], sep: str, collapse: str | None, recycle0: bool) -> Any:
    items = [value for _, value in pairs]
    parts = [pasted_texts(item) for item in items]
    length = 0 if recycle0 and not all(parts) else max(map(len, parts), default=0)
    columns = [
        part if len(part) == length else islice(cycle(part or [""]), length) for part in parts
    ]
    texts = map(sep.join, zip(*columns))
    if collapse is not None:
        return as_string(collapse, "collapse").join(texts)
    return like_inputs(Vector(np.fromiter(texts, object, length), "character"), *items)


@r_function("paste0")
def paste0(*values: Any, collapse: str | None = None, recycle0: bool = False, **named: Any) -> Any:
    """R's `paste0`.

    >>> paste0("x", 1)
    'x1'
    """
    return _pasted(dots(values, named), "", collapse, recycle0)


@r_function("toString")
def toString(x: Any, width: int | None = None, collapse: str = ", ") -> str:
    """R's `toString`.

    >>> toString(c(1, 2.5))
    '1, 2.5'
    """
    text = as_string(collapse, "collapse").join(pasted_texts(x))
    if width and display_width(text) > (width := max(int(width), 6)):
        return text[: width - 4] + "...."
    return text


@r_function("sQuote")
def sQuote(x: Any, q: bool = True) -> Any:
    """R's `sQuote`.

    >>> sQuote("a")
    '‘a’'
    """
    texts = [single_quoted(text) if q else f"'{text}'" for text in pasted_texts(x)]
    return like_inputs(Vector(texts, "character"), x)


@r_function("dQuote")
def dQuote(x: Any, q: bool = True) -> Any:
    """R's `dQuote`.

    >>> dQuote("a")
    '“a”'
    """
    texts = [double_quoted(text) if q else f'"{text}"' for text in pasted_texts(x)]
    return like_inputs(Vector(texts, "character"), x)
