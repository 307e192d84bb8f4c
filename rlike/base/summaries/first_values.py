"""The one line by which `str` describes a vector or an array."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

import numpy as np

from rlike.base.printing.cells import counted
from rlike.base.text.elementwise import character_values
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_texts
from rlike.base.values.date import Moment
from rlike.base.values.factor import Factor
from rlike.base.values.series import TimeMatrix, TimeSeries
from rlike.base.values.storage import without_missing
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.marks import Marks
from rlike.formatting.numbers import format_number, format_numbers
from rlike.formatting.width import display_width, escape, justified
from rlike.numerics.rounding import round_significant
from rlike.settings import settings

_TYPES = {"logical": "logi", "integer": "int", "double": "num", "character": "chr"}
_DEFAULT_LENGTH = 4
_TRUNCATED = "| __truncated__"
_LEVELS_WIDTH = 13


@dataclass(frozen=True)
class Style:
    """The arguments of `str`, and where in a nested value it has got to."""

    max_level: int | None = None
    vec_len: float | None = None
    digits: int = 3
    nchar_max: int = 128
    give_attr: bool = True
    give_length: bool = True
    list_len: int = 99
    depth: int = 0
    indent: str = " "

    def nested(self, **changes: Any) -> "Style":
        deeper = {"depth": self.depth + 1, "indent": self.indent + " .."}
        return replace(self, **{**deeper, "vec_len": self.length, **changes})

    @property
    def length(self) -> float:
        return _DEFAULT_LENGTH if self.vec_len is None else self.vec_len


def atomic_line(x: Atomic, style: Style) -> str:
    """A vector's or an array's type, its extent and its first values."""
    if isinstance(x, Moment) and len(x):
        return _date_line(x, style)
    title = _title(x, style)
    if isinstance(x, Array) and x.rows_are_elements:
        cells = character_values(x)[: round(2.5 * style.length)]
        return f" {title} {_listed(justified(cells, left=True), len(x))}"
    count = _shown_count(x, style, len(title))
    first = x.values.T.flat[: x.size if x.size < count + 1 else int(count)]
    text = " ".join(_value_texts(first, x.type, style))
    if x.type != "character":  # strings are cut one by one
        text = truncated(text, style.nchar_max)
    return f" {title} {text} ..." if len(first) < x.size else f" {title} {text}"


def _title(x: Atomic, style: Style) -> str:
    if isinstance(x, Factor):
        return f"{'Ord.factor' if x.ordered else 'Factor'} w/ {_levels_text(x)}:"
    if isinstance(x, TimeSeries | TimeMatrix):
        start, end = (format_number(time, style.digits) for time in x.tsp[:2])
        return f"Time-Series{_extent(x, style)} from {start} to {end}:"
    words = [f"'{name}'" for name in (x.r_class or as_texts(x.attrs.get("class")))[:1]]
    if isinstance(x, Vector) and x.labels is not None:
        words.append("Named")
    return " ".join([*words, _TYPES[x.type]]) + _extent(x, style)


def _extent(x: Atomic, style: Style) -> str:
    if isinstance(x, Array):
        ranges = ", ".join({0: "0 ", 1: "1"}.get(n, f"1:{n}") for n in x.values.shape)
        extent = f"[{ranges}(1d)]" if x.values.ndim == 1 else f"[{ranges}]"
        return f" {extent}" if x.size else extent
    if len(x) > 1:
        return f" [1:{len(x)}]" if style.give_length else " "
    return "(0)" if style.give_length and not len(x) else ""


def _listed(texts: list[str], total: int) -> str:
    """The first values, with dots if there are more."""
    return " ".join(texts) + (" ..." if len(texts) < total else "")


def _shown_count(x: Atomic, style: Style, head_width: int) -> float:
    """How many values fit: more of short ones, and at top level a line's worth of strings."""
    if x.type == "character":
        if style.vec_len is not None:
            return style.vec_len
        first = x.values.T.flat[: settings.width]
        ends = accumulate(3 + display_width(text or "NA") for text in first)
        return max(sum(end < settings.width - (5 + head_width) for end in ends), 1)
    if x.type == "logical":
        return 1.5 * style.length
    many = round(2.5 * style.length)
    first = x.values.T.flat[:many]
    if x.type == "integer" or _are_short(first, style.digits):
        return many
    return round(1.25 * style.length)


def _are_short(numbers: np.ndarray, digits: int) -> bool:
    """Whether all are of a moderate size, and lose nothing but noise to rounding."""
    sizes = np.abs(without_missing(numbers[numbers != 0]))
    if not ((sizes > 1e-10) & (sizes < 1e10)).all():
        return False
    return bool((np.abs(sizes - round_significant(sizes, digits)) <= 9e-16 * sizes).all())


def _value_texts(values: np.ndarray, type: str, style: Style) -> list[str]:
    if type == "double":
        texts = Marks(drop0trailing=True).apply(format_numbers(values.tolist(), style.digits))
        return [text.strip() for text in texts]
    texts = Vector(values, type).texts().tolist()
    if type == "character":
        return ["NA" if text is None else _quoted(text, style.nchar_max) for text in texts]
    return [text or "NA" for text in texts]


def truncated(text: str, most: int) -> str:
    """Text that is too long, cut so that it fits with R's mark of that."""
    if len(text) <= most:
        return text
    if most <= len(_TRUNCATED):
        raise RValueError(f"'nchar.max = {most}' is too small")
    return text[: most - len(_TRUNCATED)] + _TRUNCATED


def _quoted(text: str, most: int) -> str:
    quoted = escape(text, '"')
    if display_width(quoted) <= most:
        return quoted
    return f'{quoted[: most - len(_TRUNCATED) - 1]}"{_TRUNCATED}'


def _levels_text(x: Factor) -> str:
    count = len(x.levels)
    texts = ["NA" if level is None else escape(level, '"') for level in x.levels[:_LEVELS_WIDTH]]
    ends = list(accumulate(1 + display_width(text) for text in texts))
    shown = next((i for i, end in enumerate(ends, 1) if end > _LEVELS_WIDTH), count)
    separator = "<" if x.ordered else ","
    listed = separator.join([*texts[:shown], ".."] if shown < count else texts)
    return f"{counted(count, 'level')} {listed}".rstrip()


def _date_line(x: Moment, style: Style) -> str:
    extent = f"[1:{len(x)}]" if style.give_length else ""
    count = 2 if style.depth else 5
    texts = _value_texts(x[:count].printed_texts(), "character", style)
    return f" {x.r_class[0]}{extent}, format: {_listed(texts, len(x))}"
