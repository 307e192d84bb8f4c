"""A tibble's header, body and footer, fitted to the console."""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import Any

import numpy as np

from rlike.base.frames.frame import Tibble, frame_columns, take_frame
from rlike.base.protocol import render
from rlike.base.values.conversion import as_number
from rlike.formatting.width import display_width
from rlike.settings import settings
from rlike.tidyverse.frames import group_names
from rlike.tidyverse.groups import Groups
from rlike.tidyverse.pillar.columns import (
    Column,
    column_type,
    printed_columns,
    printed_count,
    shown_name,
    type_label,
)

_MOST_ROWS, _ROWS_OF_MORE = 20, 10
_FOOTER_LINES = 7
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_ZERO_WIDTH_SPACE = "\u200b"


def groups_label(x: Any) -> str:
    """The grouping variables and the number of groups, or "" if there are none."""
    names = group_names(x)
    return f"{', '.join(names)} [{Groups.by(x, names).count:,}]" if names else ""


@render.register(Tibble)
def tibble_lines(x: Any, digits: int | None = None, n: Any = None, width: Any = None) -> list[str]:
    """pillar's `print` of a tibble. As there, `digits` has no bearing on it."""
    height = len(x)
    rows = _rows_shown(height, n)
    room = settings.width if width is None else as_number(width, "width")
    line_width = int(min(room, settings.width))
    own = frame_columns(take_frame(x, np.arange(rows)))
    body, cut, shown = _body(own, rows, line_width, room / line_width) if rows else ([], [], [])
    groups = groups_label(x)
    header = _wrapped(f"A tibble: {height:,} × {x.shape[1]:,}".split(), room)
    header += _wrapped(["Groups:  ", *groups.split()], room) if groups else []
    bullets = _bullets(height - rows if own else 0, cut, _hidden(own, shown), bool(shown))
    return header + body + _footer(bullets, room)


def _rows_shown(height: int, n: Any) -> int:
    if n is not None and (asked := as_number(n, "n")) >= 0:
        return int(min(height, asked))
    return height if height <= _MOST_ROWS else _ROWS_OF_MORE


def _tiers(widths: Iterable[int], room: int) -> list[int]:
    """The tier that each column lands in, when they are laid out left to right."""
    tiers, tier, used = [], 0, 0
    for width in widths:
        if used and used + width > room:
            tier, used = tier + 1, 0
        tiers.append(tier)
        used += width + 1
    return tiers


def _fitted_widths(groups: list[list[Column]], room: int, tiers: float) -> list[list[int]]:
    """As many groups as fit with one column at its narrowest. Spare room goes to the leftmost."""
    if tiers >= sum(map(len, groups)):
        return [[min(column.most, room) for column in group] for group in groups]
    firsts = [min(group[0].least, room) for group in groups]
    fitted = [[width] for width, tier in zip(firsts, _tiers(firsts, room)) if tier < tiers]

    def overflows() -> bool:
        return _tiers(chain(*fitted), room)[-1] >= tiers

    for group, widths in zip(groups, fitted):
        for column in group[1:]:
            widths.append(min(column.least, room))
            if overflows():
                widths.pop()
                break
        for i, column in enumerate(group[: len(widths)]):
            widths[i] = min(column.most, room)
            while overflows():
                widths[i] -= 1
    return fitted


def _body(
    own: list[tuple[str, Any]], rows: int, line_width: int, tiers: float
) -> tuple[list[str], list[str], list[int]]:
    """The lines, the notes on titles that were cut, and how many columns each variable shows."""
    digits = len(str(rows))
    room = line_width - digits - 1
    groups = [printed_columns(*pair) for pair in own[: int(min(len(own), line_width * tiers))]]
    fitted = _fitted_widths(groups, room, tiers)
    columns = [column for group, shown in zip(groups, fitted) for column in group[: len(shown)]]
    widths = list(chain(*fitted))
    marks = (str(i).translate(_SUPERSCRIPTS) for i in count(1))
    blocks: dict[int, list[list[str]]] = {}
    labels, notes = [" " * digits] * 2 + [f"{i + 1:{digits}}" for i in range(rows)], []
    for column, width, tier in zip(columns, widths, _tiers(widths, room)):
        mark = next(marks) if display_width(column.title) > width else ""
        if mark:
            notes.append(f"{mark}{_ZERO_WIDTH_SPACE}{column.title}")
        blocks.setdefault(tier, [labels]).append(column.lines(width, mark))
    lines = [" ".join(cells) for block in blocks.values() for cells in zip(*block)]
    return lines, notes, list(map(len, fitted))


def _listed(items: list[str]) -> list[str]:
    return [f"{item}," for item in items[:-1]] + items[-1:]


def _hidden(own: list[tuple[str, Any]], shown: list[int]) -> list[str]:
    """The names and types of what is left out. Without a body, names get no backticks."""
    hidden = []
    for (name, x), first in zip(own, shown):
        if first < (last := printed_count(x)):
            span = f"{first + 1}:{last}" if first + 1 < last else last
            hidden.append(f"{shown_name(name)}[{span}] <{type_label(x)}>")
    rest = own[len(shown) :]
    return hidden + [f"{shown_name(n) if shown else n} <{column_type(x)}>" for n, x in rest]


def _bullets(
    more_rows: int, cut: list[str], hidden: list[str], has_body: bool
) -> Iterator[list[str]]:
    if more_rows:
        yield f"ℹ {more_rows:,} more row{'s' * (more_rows > 1)}".split()
    if cut:
        yield ["ℹ", "abbreviated", f"name{'s' * (len(cut) > 1)}:", *_listed(cut)]
    if hidden:
        lead = f"ℹ {len(hidden):,} {'more ' * has_body}variable{'s' * (len(hidden) > 1)}:"
        yield lead.split() + _listed(hidden)


def _footer(bullets: Iterable[list[str]], width: float) -> list[str]:
    lines = [line for words in bullets for line in _wrapped(words, width)]
    if len(lines) <= _FOOTER_LINES:
        return lines
    *kept, last = lines[:_FOOTER_LINES]
    if display_width(last) + 2 >= width:
        last = last[: last.rstrip(",").rfind(",") + 1] or last
    return [*kept, last + " …"]


def _wrapped(words: list[str], width: float) -> list[str]:
    lines = [f"# {words[0]}"]
    for word in words[1:]:
        if display_width(lines[-1]) + 1 + display_width(word) < width:
            lines[-1] += f" {word}"
        else:
            lines.append(f"#   {word}")
    return lines
