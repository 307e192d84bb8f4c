"""A whole R script as Python."""

from dataclasses import dataclass
from pathlib import Path

from rlike.port.code import constant, written
from rlike.port.layout import laid_out
from rlike.port.output import Line
from rlike.port.statements.uses import DISCARD, SHOW
from rlike.port.translator import Problem, Translator
from rlike.syntax.parser import parse_script


@dataclass(frozen=True)
class Port:
    """A translation, with how many of the top-level statements it covers in full."""

    text: str
    statements: int
    translated: int
    problems: list[Problem]


@dataclass(frozen=True)
class Draft:
    """A translation that is yet to be laid out. Each line knows its line in the R source."""

    lines: list[Line]
    statements: int
    translated: int
    problems: list[Problem]

    @property
    def text(self) -> str:
        """The code."""
        return "".join(f"{line.text}\n" for line in self.lines)


def draft_script(source: str, folder: Path, sourced: bool = False) -> Draft:
    """Translate a script. A sourced one prints nothing by itself, and sees its caller's names."""
    script = parse_script(source)
    t = Translator(source, script, folder, sourced)
    translated = sum(t.top_level(node, DISCARD if sourced else SHOW) for node in script.statements)
    t.out.comments_before(len(source))
    header = [Line(text, 1) for text in [*t.names.header(), ""]]
    return Draft(header + t.out.lines, len(script.statements), translated, t.problems)


def port_script(source: str, name: str = "R", folder: Path = Path()) -> Port:
    """Translate the text of an R script. `folder` is where its `source` calls find their files.

    >>> print(port_script("mean(c(1, 2))").text.splitlines()[-1])
    show(mean(c(1, 2)))
    """
    draft = draft_script(source, folder)
    # Two lines at the top keep the script's comments from being read as an encoding.
    title = written(constant(f"Ported from {name}."))
    text = laid_out(f"{_docstring(title)}\n\n{draft.text}")
    return Port(text, draft.statements, draft.translated, draft.problems)


def _docstring(literal: str) -> str:
    return f"''{literal}''" if literal[0] == "'" else f'""{literal}""'
