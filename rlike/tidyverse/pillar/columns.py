"""One printed column of a tibble: its title, type and cells, at any width."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from rlike.base.frames.frame import Tibble
from rlike.base.printing.cells import column_texts
from rlike.base.protocol import class_of
from rlike.base.registry import as_r
from rlike.base.text.elementwise import character_values
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.date import DateTime, Difftime
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_names
from rlike.base.values.vector import Vector
from rlike.formatting.width import display_width, escape, pad_left, pad_right, widest
from rlike.syntax.grammar import is_syntactic
from rlike.tidyverse.pillar.numbers import number_forms

_TYPES = {"logical": "lgl", "integer": "int", "double": "dbl", "character": "chr"}
_CLASSES = {"Date": "date", "POSIXct": "dttm", "difftime": "drtn"}
_LEAST_TITLE = 22  # twenty characters, an ellipsis and a footnote's mark
_LEAST_TYPE = 5
_LEAST_TEXT = 3


def shown_name(name: str) -> str:
    """A column's name, in backticks if R's code would need them."""
    return name if is_syntactic(name) or name.startswith("...") else escape(name, "`")


def cut_to(text: str, width: int) -> str:
    """Text that is too wide loses its end. As in pillar, the cut counts characters, not columns."""
    return text if display_width(text) <= width else text[: max(width - 1, 0)] + "…"


def type_label(x: Any) -> str:
    """The short name of a value's type, such as dbl or fct."""
    if isinstance(x, pd.DataFrame):
        return "tibble" if isinstance(x, Tibble) else "df"
    if isinstance(x, Factor):
        return "ord" if x.ordered else "fct"
    if isinstance(x, RList):
        return "list" if list_names(x) is None else "named list"
    if isinstance(x, Atomic) and not x.r_class:
        return _TYPES[x.type]
    return "NULL" if x is None else "fn" if callable(x) else _CLASSES.get(class_of(x), class_of(x))


def column_type(x: Any) -> str:
    """A column's type, with a matrix's number of columns."""
    is_matrix = isinstance(x, Array) and not x.rows_are_elements
    return type_label(x) + (f"[,{x.values.shape[1]}]" if is_matrix else "")


def _described(x: Any) -> str:
    if isinstance(x, pd.DataFrame | Atomic | RList):
        shape = (len(x),) if isinstance(x, RList) else x.shape
        return f"<{type_label(x)} [{' × '.join(f'{n:,}' for n in shape)}]>"
    return f"<{type_label(x)}>"


def _text_cells(texts: list[str | None]) -> list[str]:
    """All are quoted if one is empty, has a space at an end, or needs an escape."""
    unclear = any(
        not text or text.strip(" ") != text or '"' in text or escape(text) != text
        for text in texts
        if text is not None
    )
    cells = [text if text is None else escape(text, '"' * unclear) for text in texts]
    indent = " " if unclear and widest(filter(None, cells)) > len("<NA>") else ""
    return [f"{indent}<NA>" if cell is None else cell for cell in cells]


@dataclass(frozen=True)
class Column:
    """`forms` are the ways to write the cells, best first. Text may also be cut short."""

    title: str
    type: str
    forms: list[list[str]]
    right: bool = False
    is_text: bool = False

    @property
    def most(self) -> int:
        """The width at which nothing is lost."""
        return max(display_width(self.title), len(self.type) + 2, widest(self.forms[0]))

    @property
    def least(self) -> int:
        """The width below which the column is better left out."""
        cells = _LEAST_TEXT if self.is_text else min(map(widest, self.forms))
        return max(min(display_width(self.title), _LEAST_TITLE), _LEAST_TYPE, cells)

    def lines(self, width: int, mark: str = "") -> list[str]:
        """The title, the type and the cells. A title that was cut carries `mark`."""
        title = self.title
        if mark:
            title = title.replace("`", "")[: width - len(mark) - 1] + "…" + mark
        cells = next((form for form in self.forms if widest(form) <= width), self.forms[-1])
        pad = pad_left if self.right else pad_right
        texts = [title, f"<{self.type[: width - 2]}>", *(cut_to(cell, width) for cell in cells)]
        return [pad(cut_to(text, width), width) for text in texts]  # wide characters are cut twice


def printed_count(x: Any) -> int:
    """How many printed columns a frame's column has."""
    return x.values.shape[1] if isinstance(x, Array) and not x.rows_are_elements else 1


def printed_columns(name: str, x: Any) -> list[Column]:
    """A frame's column for printing. A matrix gives one for each of its own."""
    if not isinstance(x, Array):
        return [_column(shown_name(name), x)]
    if x.rows_are_elements:
        cells = character_values(x)
        width = widest(cells)
        return [Column(shown_name(name), type_label(x), [[c.ljust(width) for c in cells]], True)]
    if not printed_count(x):
        return [Column(shown_name(name), column_type(x), [[""] * len(x)])]
    inner = [escape(text or "", '"') for text in x.names_along(1) or ()]
    return [
        _column(f"{'' if j else shown_name(name)}[,{label}]", Vector(x.values[:, j], x.type))
        for j, label in enumerate(inner or range(1, x.values.shape[1] + 1))
    ]


def _column(title: str, x: Any) -> Column:
    type = type_label(x)
    if isinstance(x, RList):
        items = list(map(as_r, x))
        return Column(
            title, type, [[*map(_described, items)], [f"<{type_label(i)}>" for i in items]]
        )
    if x.type == "character" or isinstance(x, Factor):
        return Column(title, type, [_text_cells(x.texts().tolist())], is_text=True)
    if isinstance(x, Difftime):
        return Column(title, type, [[text or "NA" for text in column_texts(x)]])
    if isinstance(x, DateTime):
        return Column(title, type, [[text or "NA" for text in x.printed_texts(with_time=True)]])
    if x.type == "logical" or x.r_class:
        return Column(title, type, [[text or "NA" for text in x.texts()]])
    return Column(title, type, number_forms(x.values.astype(float).tolist()), right=True)
