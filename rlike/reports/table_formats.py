"""A table of text as Markdown, HTML or LaTeX, laid out as knitr does."""

import html
from typing import NamedTuple

from rlike.formatting.width import pad_both, pad_left, pad_right, widest

_PADDERS = {"l": pad_right, "r": pad_left, "c": pad_both}
_HTML_SIDES = {"l": "left", "r": "right", "c": "center"}
_LATEX_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
)
_ROWS_PER_GROUP = 5  # booktabs tables have a gap after each group


class TextTable(NamedTuple):
    """Each column starts with its header. `sides` holds an "l", "r" or "c" for each."""

    columns: list[list[str]]
    has_header: bool
    sides: list[str]
    caption: str | None
    escape: bool
    booktabs: bool


def _markdown_column(cells: list[str], side: str, pipe: bool) -> list[str]:
    """A column's header, rule and cells, with a space of padding; two when centred."""
    cells = [cell.replace("|", "&#124;") for cell in cells]
    width = max(widest(cells) + 1 + (side == "c"), 3)
    ends = {"l": ":-", "r": "-:", "c": "::"}[side] if pipe else "--"
    header, *body = (_PADDERS[side](cell, width) for cell in cells)
    return [header, ends[0] + "-" * (width - 2) + ends[1], *body]


def _markdown(table: TextTable, pipe: bool) -> list[str]:
    columns = zip(table.columns, table.sides)
    rows = list(zip(*(_markdown_column(cells, side, pipe) for cells, side in columns)))
    if not pipe and not any(cells[0] for cells in table.columns):  # rules close it at both ends
        rows = [*rows[not table.has_header :], rows[1]]
    lines = [f"|{'|'.join(row)}|" if pipe else "  ".join(row) for row in rows]
    return lines if table.caption is None else [f"Table: {table.caption}", "", *lines]


def pipe_lines(table: TextTable) -> list[str]:
    """Markdown with bars between the columns."""
    return _markdown(table, pipe=True)


def simple_lines(table: TextTable) -> list[str]:
    """Pandoc's simple Markdown table."""
    return _markdown(table, pipe=False)


def html_lines(table: TextTable) -> list[str]:
    """An HTML table."""

    def row(tag: str, cells: tuple[str, ...]) -> list[str]:
        texts = [html.escape(cell, quote=False) if table.escape else cell for cell in cells]
        styles = [f'style="text-align:{_HTML_SIDES[side]};"' for side in table.sides]
        items = (f"   <{tag} {style}> {text} </{tag}>" for style, text in zip(styles, texts))
        return ["  <tr>", *items, "  </tr>"]

    header, *body = zip(*table.columns)
    head = [" <thead>", *row("th", tuple(name or " " for name in header)), " </thead>"]
    return [
        "<table>",
        *([] if table.caption is None else [f"<caption>{table.caption}</caption>"]),
        *(head if table.has_header else []),
        *("<tbody>", *(line for cells in body for line in row("td", cells)), "</tbody>"),
        "</table>",
    ]


def _latex_rows(table: TextTable) -> list[str]:
    def row(cells: tuple[str, ...]) -> str:
        texts = [cell.translate(_LATEX_ESCAPES) if table.escape else cell for cell in cells]
        return " & ".join(texts) + r"\\"

    names, *cells = zip(*table.columns)
    head = [row(tuple(name or " " for name in names))] if table.has_header else []
    body = list(map(row, cells))
    if not table.booktabs:
        return [r"\hline", *(line for text in (*head, *body) for line in (text, r"\hline"))]
    for gap in reversed(range(_ROWS_PER_GROUP, len(body), _ROWS_PER_GROUP)):
        body.insert(gap, r"\addlinespace")
    return [r"\toprule", *head, *[r"\midrule"] * len(head), *body, r"\bottomrule"]


def latex_lines(table: TextTable) -> list[str]:
    """A LaTeX tabular, which floats if it has a caption."""
    sides = "{" + ("" if table.booktabs else "|").join(table.sides) + "}"
    rows = [*_latex_rows(table), r"\end{tabular}"]
    if table.caption is None:
        return ["", r"\begin{tabular}" + sides, *rows]
    head = [r"\begin{table}", "", rf"\caption{{{table.caption}}}", r"\centering"]
    return [*head, r"\begin{tabular}[t]" + sides, *rows, r"\end{table}"]
