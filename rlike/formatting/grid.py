"""The layouts of R's console: a run of values, named values, and the grid of every table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rlike.formatting.width import display_width, justified, widest
from rlike.settings import settings


class Column(NamedTuple):
    """One column of a grid. `width` is a least width."""

    header: str
    cells: Sequence[str]
    left: bool = False
    width: int = 0


def indexed_lines(cells: Sequence[str], gap: int = 1, left: bool = False) -> list[str]:
    """Wrap values of a common width, each line led by its first position: `[1] 4 5 6`."""
    padded, label_width = justified(cells, left), len(str(len(cells))) + 2
    per_line = max((settings.width - label_width) // max(widest(padded[:1]) + gap, 1), 1)
    return [
        (" " * gap).join([f"[{start + 1}]".rjust(label_width), *padded[start : start + per_line]])
        for start in range(0, len(cells), per_line)
    ]


def named_lines(names: Sequence[str], cells: Sequence[str], gap: int = 1) -> list[str]:
    """Wrap values of a common width, each under its name."""
    padded, space = justified([*names, *cells]), " " * gap
    per_line = max(settings.width // max(widest(padded[:1]) + gap, 1), 1)
    return [
        space.join(row[start : start + per_line]) + space
        for start in range(0, len(cells), per_line)
        for row in (padded[: len(names)], padded[len(names) :])
    ]


def grid_lines(
    row_labels: Sequence[str],
    columns: Sequence[Column],
    gap: int = 1,
    row_title: str | None = None,
    column_title: str | None = None,
    label_width: int = 0,
) -> list[str]:
    """Lay out a table. Columns that do not fit go below, with the row labels again."""
    margin = justified(["", *row_labels], True, label_width)
    label_width = len(margin[0])
    if row_title is not None:
        indent = " " * max(display_width(row_title) - label_width, 2)
        label_width += len(indent)
        margin = [indent + label for label in margin]
        margin[0] = row_title + " " * (label_width - len(row_title.encode()))  # R counts bytes here
    padded = [justified([header, *cells], left, width) for header, cells, left, width in columns]
    lines = []
    for block in _blocks(padded, gap, settings.width - label_width):
        if column_title is not None:
            lines.append(" " * label_width + column_title)
        lines += map((" " * gap).join, zip(margin, *block))
    return lines


def _blocks(columns: list[list[str]], gap: int, room: int) -> Iterator[list[list[str]]]:
    """Group the columns. R leaves the console's last position empty."""
    block: list[list[str]] = []
    used = 0
    for column in columns:
        width = display_width(column[0]) + gap
        if block and used + width >= room:
            yield block
            block, used = [], 0
        block.append(column)
        used += width
    yield block
