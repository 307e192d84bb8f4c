"""The layouts of R's console: a run of values, named values, and the grid of every table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rlike.formatting.width import display_width, pad_left, pad_right, widest
from rlike.settings import settings


class Column(NamedTuple):
    """One column of a grid. `width` is a least width."""

    header: str
    cells: Sequence[str]
    left: bool = False
    width: int = 0


def indexed_lines(cells: Sequence[str], gap: int = 1, left: bool = False) -> list[str]:
    """Wrap values of a common width, each line led by its first position: `[1] 4 5 6`."""
    width, label_width = widest(cells), len(str(len(cells))) + 2
    per_line = max((settings.width - label_width) // max(width + gap, 1), 1)
    padded = [pad_right(cell, width) if left else pad_left(cell, width) for cell in cells]
    return [
        (" " * gap).join([f"[{start + 1}]".rjust(label_width), *padded[start : start + per_line]])
        for start in range(0, len(cells), per_line)
    ]


def named_lines(names: Sequence[str], cells: Sequence[str], gap: int = 1) -> list[str]:
    """Wrap values of a common width, each under its name."""
    width = max(widest(names), widest(cells))
    per_line = max(settings.width // max(width + gap, 1), 1)
    return [
        "".join(pad_left(text, width) + " " * gap for text in row[start : start + per_line])
        for start in range(0, len(cells), per_line)
        for row in (names, cells)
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
    label_width = max(label_width, widest(row_labels))
    indent = 0 if row_title is None else max(display_width(row_title) - label_width, 2)
    label_width += indent
    title = row_title or ""
    margin = [title + " " * (label_width - len(title.encode()))]  # R pads this one by its bytes
    margin += [pad_right(" " * indent + label, label_width) for label in row_labels]
    padded = [_padded(column) for column in columns]
    lines = []
    for block in _blocks(padded, gap, settings.width - label_width):
        if column_title is not None:
            lines.append(" " * label_width + column_title)
        lines += map((" " * gap).join, zip(margin, *block))
    return lines


def _padded(column: Column) -> list[str]:
    texts = [column.header, *column.cells]
    width = max(widest(texts), column.width)
    pad = pad_right if column.left else pad_left
    return [pad(text, width) for text in texts]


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
