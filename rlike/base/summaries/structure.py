"""The lines by which `str` describes a value."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import singledispatch
from itertools import accumulate
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import Frame, Tibble, frame_as_list, frame_kind
from rlike.base.functions.combine import source_node
from rlike.base.functions.types.attributes import attribute_table
from rlike.base.printing.cells import counted
from rlike.base.protocol import class_of
from rlike.base.registry import as_r
from rlike.base.text.elementwise import character_values
from rlike.base.text.format import aligned
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_texts
from rlike.base.values.date import Moment
from rlike.base.values.factor import Factor
from rlike.base.values.lists import Record, RList, list_names, list_pairs
from rlike.base.values.series import TimeMatrix, TimeSeries
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError
from rlike.formatting.marks import Marks
from rlike.formatting.numbers import format_number, format_numbers
from rlike.formatting.width import display_width, escape
from rlike.numerics.rounding import round_significant
from rlike.settings import settings
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Name, Node, Verbatim

_TYPES = {"logical": "logi", "integer": "int", "double": "num", "character": "chr"}
_DEFAULT_LENGTH = 4
_TRUNCATED = "| __truncated__"
_LEVELS_WIDTH = 13
_CALL_LINES = 2
# The insides of these fits are not all R's.
_KEPT_OTHERWISE = {"coxph", "survreg", "loess"}
_IN_TITLE = ("class", "dim", "levels", "tsp", "tzone")


@dataclass(frozen=True)
class Style:
    """The arguments of `str`, and where in a nested value it has got to."""

    max_level: int | None
    vec_len: float | None
    digits: int
    nchar_max: int
    give_attr: bool
    give_length: bool
    list_len: int
    depth: int = 0
    indent: str = " "

    def nested(self, **changes: Any) -> "Style":
        deeper = {"depth": self.depth + 1, "indent": self.indent + " .."}
        return replace(self, **{**deeper, "vec_len": self.length, **changes})

    @property
    def length(self) -> float:
        return _DEFAULT_LENGTH if self.vec_len is None else self.vec_len


@singledispatch
def structure_lines(x: Any, style: Style) -> list[str]:
    """Describe any value. The first line continues its parent's."""
    x = as_r(x)
    if isinstance(x, Atomic):
        return [_atomic_line(x, style), *_attribute_lines(_attributes(x, *_IN_TITLE), style)]
    if isinstance(x, pd.DataFrame):
        attrs = x.r_attrs if isinstance(x, Frame) else {}
        attributes = _attribute_lines(attrs, replace(style, give_length=True))
        return [_frame_title(x), *_element_lines(frame_as_list(x), style), *attributes]
    if isinstance(x, RList | Record) and _KEPT_OTHERWISE.isdisjoint(x.r_class):
        items = x if isinstance(x, RList) else x.to_list()
        title = f"List of {len(items)}"
        if not len(items):
            title = " list()" if list_names(items) is None else " Named list()"
        attributes = _attribute_lines(_attributes(x, "names"), style)
        return [title, *_element_lines(items, style), *attributes]
    if (node := source_node(x)) is not None:
        return [_language_line(node, style)] if x is node else _formula_lines(x, node, style)
    if x is None:
        return [" NULL"]
    raise UnsupportedError(f"str() of a '{class_of(x)}' object is not supported")


def _frame_title(x: Any) -> str:
    rows, columns = x.shape
    if isinstance(x, Tibble):
        if "grouped_df" in x.r_class:
            raise UnsupportedError("str() of a grouped tibble is not supported; ungroup() it first")
        return f"tibble [{rows:,} × {columns:,}] (S3: tbl_df/tbl/data.frame)"
    own = ", ".join(f"‘{name}’" for name in frame_kind(x).r_class[:-1])
    lead = f"Classes {own} and " if own else ""
    return (
        f"{lead}'data.frame':\t{rows} obs. of  {counted(columns, 'variable')}{':' * bool(columns)}"
    )


def _led(lead: str, lines: list[str]) -> list[str]:
    return [lead + lines[0], *lines[1:]]


def _element_lines(x: RList, style: Style) -> list[str]:
    if style.max_level is not None and style.depth >= style.max_level:
        return []
    pairs = list_pairs(x)
    names = aligned([name for name, _ in pairs], "left")
    lines = []
    for name, (_, item) in zip(names[: style.list_len], pairs):
        lines += _led(f"{style.indent}$ {name}:", structure_lines(item, style.nested()))
    if len(pairs) > style.list_len:
        lines.append(f"{style.indent} [list output truncated]")
    return lines


def _attributes(x: Any, *shown: str) -> dict[str, Any]:
    """The attributes, less those that are `shown` in another way."""
    found = {name: value for name, value in attribute_table(x).items() if name not in shown}
    return found | ({"call": x.call} if "xtabs" in x.r_class else {})


def _language_line(node: Node, style: Style) -> str:
    if isinstance(node, Verbatim) and node.text.startswith("<environment"):
        return f"{node.text} "
    lines = deparse_lines(node, settings.width - 10)
    text = " ".join(lines[:_CALL_LINES])
    if len(text) > style.nchar_max:
        text = text[: style.nchar_max - len(_TRUNCATED)] + _TRUNCATED
    kind = "symbol" if isinstance(node, Name) else "language"
    return f" {kind} {text}{' ...' * (len(lines) > _CALL_LINES)}"


def _formula_lines(x: Any, node: Node, style: Style) -> list[str]:
    classes = ", ".join(f"'{name}'" for name in x.r_class)
    title = f"Class{'es' * (len(x.r_class) > 1)} {classes} {_language_line(node, style)}"
    attrs = _attributes(x, "class")
    attrs.setdefault(".Environment", Verbatim("<environment: R_GlobalEnv>"))
    return [title, *_attribute_lines(attrs, style.nested())]


def _attribute_lines(attrs: Mapping[str, Any], style: Style) -> list[str]:
    lines = []
    for name, value in attrs.items() if style.give_attr else ():
        inner = style.nested(give_length=style.give_length or style.depth > 0 or name == "dimnames")
        lines += _led(f'{style.indent}- attr(*, "{name}")=', structure_lines(value, inner))
    return lines


def _extent(x: Atomic, style: Style) -> str:
    if isinstance(x, Array):
        ranges = ", ".join({0: "0 ", 1: "1"}.get(n, f"1:{n}") for n in x.values.shape)
        return f"{' ' * bool(x.size)}[{ranges}{'(1d)' * (x.values.ndim == 1)}]"
    if not len(x):
        return "(0)" * style.give_length
    return "" if len(x) == 1 else f" [1:{len(x)}]" if style.give_length else " "


def _atomic_line(x: Atomic, style: Style) -> str:
    size = x.values.size
    if isinstance(x, Moment):
        return _date_line(x, style)
    if isinstance(x, Factor):
        head = f"{'Ord.factor' if x.ordered else 'Factor'} w/ {_levels_text(x)}:"
    elif isinstance(x, TimeSeries | TimeMatrix):
        start, end = (format_number(time, style.digits) for time in x.tsp[:2])
        head = f"Time-Series{_extent(x, style)} from {start} to {end}:"
    else:
        named = "Named " * (isinstance(x, Vector) and x.labels is not None)
        head = "".join(f"'{name}' " for name in (x.r_class or as_texts(x.attrs.get("class")))[:1])
        head += named + _TYPES[x.type] + _extent(x, style)
    count = _shown_count(x, style, len(head))
    if isinstance(x, Array) and x.rows_are_elements:
        cells = character_values(x)[: round(2.5 * style.length)]
        width = max(map(len, cells), default=0)
        return f" {head} {' '.join(c.ljust(width) for c in cells)}{' ...' * (len(cells) < len(x))}"
    texts = _value_texts(x.values.T.flat[: size if size < count + 1 else int(count)], x.type, style)
    return f" {head} {' '.join(texts)}{' ...' * (len(texts) < size)}"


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
    sizes = np.abs(first[(first == first) & (first != 0)]).astype(float)
    moderate = ((sizes > 1e-10) & (sizes < 1e10)).all()
    short = (
        moderate and (np.abs(sizes - round_significant(sizes, style.digits)) <= 9e-16 * sizes).all()
    )
    return many if short or x.type == "integer" else round(1.25 * style.length)


def _value_texts(values: np.ndarray, type: str, style: Style) -> list[str]:
    if type == "double":
        texts = Marks(drop0trailing=True).apply(format_numbers(values.tolist(), style.digits))
        return [text.strip() for text in texts]
    texts = Vector(values, type).texts().tolist()
    if type == "character":
        return ["NA" if text is None else _quoted(text, style.nchar_max) for text in texts]
    return [text or "NA" for text in texts]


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
    listed = separator.join(texts[:shown] + [".."] * (shown < count))
    return f"{counted(count, 'level')} {listed}".rstrip()


def _date_line(x: Moment, style: Style) -> str:
    extent = (f"[1:{len(x)}]" if len(x) else "(0)") * style.give_length
    count = 2 if style.depth else 5
    texts = _value_texts(x[:count].printed_texts(), "character", style)
    return f" {x.r_class[0]}{extent}, format: {' '.join(texts)}{' ...' * (len(x) > count)}"
