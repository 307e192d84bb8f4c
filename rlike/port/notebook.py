"""R Markdown and Quarto documents as Jupyter notebooks."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from rlike.errors import RValueError
from rlike.port.layout import laid_out
from rlike.port.script import Port
from rlike.port.statements.uses import SHOW
from rlike.port.translator import Problem, Translator
from rlike.syntax.parser import parse_script

_FENCE = re.compile(r"[ \t]*(`{3,})[ \t]*(?:\{(\w+)(.*)\}|([^`]*))[ \t]*")
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_TITLE = re.compile(r"""^title:[ \t]*(["']?)(.+)\1[ \t]*$""", re.MULTILINE)
_INLINE_CODE = re.compile(r"(?<!`)`(?:r|\{r\}) [^`\n]+`")
_QUOTED_CHUNK = re.compile(r"[ \t]*>[ \t>]*`{3,}[ \t]*\{[rR]\b")
_OPTION = re.compile(r"""([\w.-]+)[ \t]*[=:][ \t]*("(?:\\.|[^"\\])*"|'[^']*'|[^\s,}]+)""")
_YAML_OPTION = re.compile(r"^[ \t]*(?:#\|[ \t]*)?([\w.-]+):[ \t]+([^#\n]*)", re.MULTILINE)
_FOR_ALL_CHUNKS = re.compile(r"^(?:execute|knitr):[ \t]*((?:\n[ \t]+.*)+)", re.MULTILINE)
_YES = ("TRUE", "T", "true")
_NO = ("FALSE", "F", "false", "hide")
_CODE_FROM_ELSEWHERE = ("child", "code", "file", "ref.label")
# Jupyter Book's and Quarto's tags for what knitr's options hide.
_TAGS = {"echo": "remove-input", "include": "remove-cell", "results": "remove-output"}
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class Piece(NamedTuple):
    """A stretch of the document. An R chunk has options; prose has None."""

    start: int
    stop: int
    options: dict[str, str] | None


def _options(text: str, pattern: re.Pattern[str] = _OPTION) -> dict[str, str]:
    return {name: value.strip("\"' \t") for name, value in pattern.findall(text)}


def _chunk_options(header: str, code: str) -> dict[str, str]:
    """Those in the braces, and those on `#|` lines, in YAML or in R."""
    options = _options(header)
    for line in re.findall(r"^[ \t]*#\|.*", code, re.MULTILINE):
        options |= _options(line, _YAML_OPTION) or _options(line)
    return options


def _pieces(text: str, start: int) -> Iterator[Piece]:
    fence, header, prose_start, code_start = "", None, start, start
    for line in re.compile(r".*\n|.+").finditer(text, start):
        match = _FENCE.fullmatch(line[0].rstrip("\n"))
        if match and not fence:
            fence, header = match[1], match[3] if (match[2] or "").lower() == "r" else None
            if header is not None:
                yield Piece(prose_start, line.start(), None)
                code_start = line.end()
        elif match and match[0].strip().strip("`") == "" and len(match[1]) >= len(fence):
            if header is not None:
                options = _chunk_options(header, text[code_start : line.start()])
                yield Piece(code_start, line.start(), options)
                prose_start = line.end()
            fence, header = "", None
    if header is not None:
        raise RValueError(
            f"the chunk that starts at line {text.count(chr(10), 0, code_start)} is never closed"
        )
    yield Piece(prose_start, len(text), None)


def _with_defaults(text: str, pieces: list[Piece], front_matter: str) -> Iterator[Piece]:
    """Chunks under the options of the front matter, and of any `opts_chunk$set` before them."""
    defaults = _options("\n".join(_FOR_ALL_CHUNKS.findall(front_matter)), _YAML_OPTION)
    for piece in pieces:
        if piece.options is not None:
            piece = piece._replace(options=defaults | piece.options)
        yield piece
        if _runs(piece):
            for setting in re.findall(
                r"^[^#\n]*opts_chunk\$set\(([^()]*)", text[piece.start : piece.stop], re.MULTILINE
            ):
                defaults |= _options(setting)


def _runs(piece: Piece) -> bool:
    options = piece.options
    return options is not None and options.get("eval") not in _NO and not _obstacle(options)


def _obstacle(options: dict[str, str]) -> str | None:
    """Why a chunk that knitr might run cannot become a code cell."""
    if (evaluated := options.get("eval", "TRUE")) in _NO:
        return None
    if evaluated not in _YES:
        return "only knitting tells whether this chunk runs, so it stays as text"
    found = next((name for name in _CODE_FROM_ELSEWHERE if name in options), None)
    return found and f"the code that the chunk option '{found}' brings in is not translated"


def _tags(options: dict[str, str]) -> list[str]:
    hiding = [tag for option, tag in _TAGS.items() if options.get(option) in _NO]
    return [*hiding, "raises-exception"] if options.get("error") in _YES else hiding


def _only_code(text: str, pieces: list[Piece]) -> str:
    """The document with all but its running R blanked out, so that lines keep their numbers."""
    parts, position = [], 0
    for piece in filter(_runs, pieces):
        parts += [
            re.sub(r"[^\n]", " ", text[position : piece.start]),
            text[piece.start : piece.stop],
        ]
        position = piece.stop
    return "".join(parts)


def port_document(text: str, name: str = "R", folder: Path = Path()) -> Port:
    """Translate a document: prose becomes Markdown cells, and each R chunk a code cell."""
    import nbformat
    from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

    front = _FRONT_MATTER.match(text)
    found = list(_pieces(text, front.end() if front else 0))
    pieces = list(_with_defaults(text, found, front[1] if front else ""))
    code = _only_code(text, pieces)
    script = parse_script(code)
    t, pending = Translator(code, script, folder), list(reversed(script.statements))
    title = _TITLE.search(front[1]) if front else None
    cells: list[Any] = [new_markdown_cell(f"# {title[2]}")] if title else []
    translated, left_out = 0, []
    for piece in pieces:
        content = text[piece.start : piece.stop].strip("\n")
        if _runs(piece):
            first_line = len(t.out.lines)
            while pending and pending[-1].span[0] < piece.stop:
                translated += t.top_level(pending.pop(), SHOW)
            t.out.comments_before(piece.stop)
            tags = _tags(piece.options or {})
            source = "\n".join(line.text for line in t.out.lines[first_line:])
            cells.append(new_code_cell(source, metadata={"tags": tags} if tags else {}))
        elif piece.options is not None:
            fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", content)))
            cells.append(new_markdown_cell(f"{fence}r\n{content}\n{fence}"))
            if reason := _obstacle(piece.options):
                left_out.append(Problem(text.count("\n", 0, piece.start), reason))
        elif content.strip():
            cells.append(new_markdown_cell(content))
            left_out += _code_in_prose(text, piece)
    first_code = next((i for i, cell in enumerate(cells) if cell.cell_type == "code"), None)
    if first_code is not None and (header := t.names.header()):
        cells.insert(first_code, new_code_cell("\n".join(header)))
    for number, cell in enumerate(cells, 1):
        cell.id = f"cell-{number}"
    notebook = nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": _KERNEL}))
    total = len(script.statements) + len(left_out)
    return Port(laid_out(notebook, ".ipynb"), total, translated, sorted(t.problems + left_out))


def _code_in_prose(text: str, prose: Piece) -> Iterator[Problem]:
    first_line = text.count("\n", 0, prose.start) + 1
    reason = "a notebook cannot run code inside prose, so {} stays as it is"
    for number, line in enumerate(text[prose.start : prose.stop].split("\n"), first_line):
        if _QUOTED_CHUNK.match(line):
            yield Problem(number, reason.format("a chunk in a block quote"))
        for found in _INLINE_CODE.findall(line):
            yield Problem(number, reason.format(found))
