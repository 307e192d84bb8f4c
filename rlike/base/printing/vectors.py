"""The printed form of vectors and factors."""

from typing import Any

import numpy as np

from rlike.base.printing.cells import cell_texts, counted, name_texts, omitted
from rlike.base.printing.lists import attribute_lines
from rlike.base.protocol import render
from rlike.base.values.date import DateTime, Moment
from rlike.base.values.factor import Factor
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Vector
from rlike.formatting.grid import indexed_lines, named_lines
from rlike.formatting.width import display_width
from rlike.settings import settings


@render.register(type(None))
def _null_lines(x: None, **options: Any) -> list[str]:
    return ["NULL"]


def _shown(x: Vector, limit: int | None) -> tuple[Any, list[str]]:
    """The elements that `max.print` lets through, and the line about the rest."""
    limit = settings.max_print if limit is None else int(limit)
    if len(x) <= limit + 1:
        return x, []
    return x.take(np.arange(limit)), [omitted(counted(len(x) - limit, "entry", "entries"))]


@render.register(Vector)
def vector_lines(
    x: Vector,
    digits: int | None = None,
    quote: bool = True,
    na_print: str | None = None,
    print_gap: int = 1,
    right: bool = False,
    max: int | None = None,
) -> list[str]:
    """R's `print.default` of a vector."""
    shown, rest = _shown(x, max)
    cells = cell_texts(shown.values, x.type, digits, quote, na_print)
    if not len(x):
        mode = "numeric" if x.type == "double" else x.type
        lines = [f"{'' if x.labels is None else 'named '}{mode}(0)"]
    elif x.labels is None:
        lines = indexed_lines(cells, print_gap, left=x.type == "character" and not right)
    else:
        lines = named_lines(name_texts(shown.labels, na_print), cells, print_gap)
    return lines + rest + attribute_lines(x.attrs, digits=digits, quote=quote)


@render.register(Factor)
def _factor_lines(
    x: Factor, quote: bool = False, max_levels: int | None = None, max: int | None = None
) -> list[str]:
    if len(x):
        shown, rest = _shown(x, max)
        texts = Vector(shown.texts(), "character", shown.labels)
        lines = vector_lines(texts, quote=quote, max=max) + rest + attribute_lines(x.attrs)
    else:
        lines = ["ordered()" if x.ordered else "factor()"]
    return lines if max_levels == 0 else [*lines, _levels_line(x, quote, max_levels)]


def _levels_line(x: Factor, quote: bool, limit: int | None) -> str:
    levels = cell_texts(text_array(x.levels), "character", quote=quote)
    separator = " < " if x.ordered else " "
    if limit is None:
        room = settings.width - len("Levels: ") - 7  # R keeps room for the count and "..."
        ends = np.cumsum([display_width(level) + len(separator) for level in levels])
        fits = len(levels) <= 1 or ends[-1] <= room
        limit = len(levels) if fits else max(int((ends <= room).sum()), 1)
    if len(levels) <= limit:
        return "Levels: " + separator.join(levels)
    kept = [*levels[: limit - 1], "...", levels[-1]] if limit > 1 else [levels[0], "..."]
    return f"{len(levels)} Levels: " + separator.join(kept)


@render.register(Moment)
def _date_lines(x: Moment, max: int | None = None) -> list[str]:
    if not len(x):
        return [f"{x.r_class[0]} of length 0"]
    shown, rest = _shown(x, max)
    zone = " UTC" if isinstance(x, DateTime) else ""
    texts = [text and text + zone for text in shown.printed_texts()]
    return vector_lines(Vector(texts, "character", shown.labels), max=max) + rest
