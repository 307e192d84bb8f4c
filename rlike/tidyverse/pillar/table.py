"""A tibble's header, body and footer, fitted to the console."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

import numpy as np

from rlike.base.frames.frame import Tibble, frame_columns, take_frame
from rlike.base.protocol import render
from rlike.base.values.conversion import as_number
from rlike.formatting.width import display_width
from rlike.settings import settings
from rlike.tidyverse.frames import group_names
from rlike.tidyverse.groups import Groups
from rlike.tidyverse.pillar.columns import Column, column_type, printed_columns, shown_name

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
    rows = -1 if n is None else as_number(n, "n")
    rows = (
        int(min(height, rows)) if rows >= 0 else height if height <= _MOST_ROWS else _ROWS_OF_MORE
    )
    room = settings.width if width is None else as_number(width, "width")
    line_width = int(min(room, settings.width))
    own = frame_columns(take_frame(x, np.arange(rows)))
    body, cut, shown = _body(own, rows, line_width, room / line_width) if rows else ([], [], 0)
    groups = groups_label(x)
    header = _wrapped(f"A tibble: {height:,} × {x.shape[1]:,}".split(), room)
    header += _wrapped(["Groups:  ", *groups.split()], room) if groups else []
    return header + body + _footer(height - rows if own else 0, cut, own[shown:], shown, room)


def _tiers(widths: Sequence[int], room: int) -> list[int]:
    """The tier that each column lands in, when they are laid out left to right."""
    tiers, tier, used = [], 0, 0
    for width in widths:
        if used and used + width > room:
            tier, used = tier + 1, 0
        tiers.append(tier)
        used += width + 1
    return tiers


def _fitted_widths(columns: list[Column], room: int, tiers: float) -> list[int]:
    """As many columns as fit at their narrowest. Spare room then goes to the leftmost first."""
    if tiers >= len(columns):
        return [min(column.most, room) for column in columns]
    widths = [min(column.least, room) for column in columns]
    widths = widths[: sum(tier < tiers for tier in _tiers(widths, room))]
    for i, column in enumerate(columns[: len(widths)]):
        widths[i] = min(column.most, room)
        while _tiers(widths, room)[-1] >= tiers:
            widths[i] -= 1
    return widths


def _body(
    own: list[tuple[str, Any]], rows: int, line_width: int, tiers: float
) -> tuple[list[str], list[str], int]:
    """The lines, the notes on titles that were cut, and how many of the columns they show."""
    digits = len(str(rows))
    room = line_width - digits - 1
    columns: list[Column] = []
    owners: list[int] = []
    for position, (name, column) in enumerate(own):
        if len(columns) > line_width * tiers:
            break
        columns += printed_columns(name, column)
        owners += [position] * (len(columns) - len(owners))
    widths = _fitted_widths(columns, room, tiers)
    marks = (str(i).translate(_SUPERSCRIPTS) for i in count(1))
    blocks: dict[int, list[list[str]]] = {}
    labels, notes = [" " * digits] * 2 + [f"{i + 1:{digits}}" for i in range(rows)], []
    for column, width, tier in zip(columns, widths, _tiers(widths, room)):
        mark = next(marks) if display_width(column.title) > width else ""
        notes += [f"{mark}{_ZERO_WIDTH_SPACE}{column.title}"] * bool(mark)
        blocks.setdefault(tier, [labels]).append(column.lines(width, mark))
    lines = [" ".join(cells) for block in blocks.values() for cells in zip(*block)]
    return lines, notes, owners[len(widths) - 1] + 1 if widths else 0


def _listed(items: list[str]) -> list[str]:
    return [f"{item}," for item in items[:-1]] + items[-1:]


def _bullets(
    more_rows: int, cut: list[str], hidden: list[tuple[str, Any]], shown: int
) -> Iterator[list[str]]:
    if more_rows:
        yield f"ℹ {more_rows:,} more row{'s' * (more_rows > 1)}".split()
    if cut:
        yield ["ℹ", "abbreviated", f"name{'s' * (len(cut) > 1)}:", *_listed(cut)]
    if hidden:
        lead = f"ℹ {len(hidden):,} {'more ' * bool(shown)}variable{'s' * (len(hidden) > 1)}:"
        yield lead.split() + _listed([f"{shown_name(n)} <{column_type(x)}>" for n, x in hidden])


def _footer(
    more_rows: int, cut: list[str], hidden: list[tuple[str, Any]], shown: int, width: float
) -> list[str]:
    lines = [
        line for words in _bullets(more_rows, cut, hidden, shown) for line in _wrapped(words, width)
    ]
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
