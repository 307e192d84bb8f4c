"""The lines by which `str` describes a value."""

from collections.abc import Mapping
from dataclasses import replace
from functools import singledispatch
from typing import Any

import pandas as pd

from rlike.base.frames.frame import Frame, Tibble, frame_as_list, frame_kind
from rlike.base.functions.combine import source_node
from rlike.base.functions.types.attributes import attribute_table
from rlike.base.printing.cells import counted
from rlike.base.protocol import class_of
from rlike.base.registry import as_r
from rlike.base.summaries.first_values import Style, atomic_line, truncated
from rlike.base.text.format import aligned
from rlike.base.values.atomic import Atomic
from rlike.base.values.lists import Record, RList, list_names, list_pairs
from rlike.errors import UnsupportedError
from rlike.settings import settings
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Name, Node, Verbatim

_CALL_LINES = 2
# The insides of these fits are not all R's.
_KEPT_OTHERWISE = {"coxph", "survreg", "loess"}
_IN_TITLE = ("class", "dim", "levels", "tsp")


@singledispatch
def structure_lines(x: Any, style: Style) -> list[str]:
    """Describe any value. The first line continues its parent's."""
    x = as_r(x)
    if isinstance(x, Atomic):
        others = _attributes(x, *_IN_TITLE, "tzone") if x.size else _attributes(x, *_IN_TITLE)
        return [atomic_line(x, style), *_attribute_lines(others, style)]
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
    title = f"{lead}'data.frame':\t{rows} obs. of  {counted(columns, 'variable')}"
    return f"{title}:" if columns else title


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
    text = truncated(" ".join(lines[:_CALL_LINES]), style.nchar_max)
    kind = "symbol" if isinstance(node, Name) else "language"
    return f" {kind} {text} ..." if len(lines) > _CALL_LINES else f" {kind} {text}"


def _formula_lines(x: Any, node: Node, style: Style) -> list[str]:
    classes = ", ".join(f"'{name}'" for name in x.r_class)
    noun = "Classes" if len(x.r_class) > 1 else "Class"
    title = f"{noun} {classes} {_language_line(node, style)}"
    attrs = _attributes(x, "class")
    attrs.setdefault(".Environment", Verbatim("<environment: R_GlobalEnv>"))
    return [title, *_attribute_lines(attrs, style.nested())]


def _attribute_lines(attrs: Mapping[str, Any], style: Style) -> list[str]:
    lines = []
    for name, value in attrs.items() if style.give_attr else ():
        inner = style.nested(give_length=style.give_length or style.depth > 0 or name == "dimnames")
        lines += _led(f'{style.indent}- attr(*, "{name}")=', structure_lines(value, inner))
    return lines
