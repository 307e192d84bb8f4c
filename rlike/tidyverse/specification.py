"""readr's column specification: the types that are asked for, and the report of those found."""

from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from rlike.base.frames.frame import Tibble
from rlike.base.language.evaluation import Quoted, as_quoted, special_form
from rlike.base.language.scope import Scope
from rlike.base.printing.console import write_message
from rlike.base.protocol import dollar, render
from rlike.base.registry import as_r
from rlike.base.summaries.first_values import Style
from rlike.base.summaries.structure import structure_lines
from rlike.base.values.lists import RList, list_pairs
from rlike.errors import UnsupportedError, warn
from rlike.formatting.width import escape, widest
from rlike.settings import settings
from rlike.syntax.tree import Call, Name, String
from rlike.tidyverse.pillar.columns import cut_to, shown_name
from rlike.tidyverse.quoting import bare


class _Type(NamedTuple):
    label: str
    collector: str
    defaults: str = ""


GUESS, SKIP = "?", "_"
_TYPES = {
    "c": _Type("chr", "col_character"),
    "f": _Type("fct", "col_factor", "levels = NULL, ordered = FALSE, include_na = FALSE"),
    "i": _Type("int", "col_integer"),
    "d": _Type("dbl", "col_double"),
    "n": _Type("num", "col_number"),
    "l": _Type("lgl", "col_logical"),
    "D": _Type("date", "col_date", 'format = ""'),
    "T": _Type("dttm", "col_datetime", 'format = ""'),
    GUESS: _Type("", "col_guess"),
    SKIP: _Type("", "col_skip"),
}
_LETTERS = {type.collector: letter for letter, type in _TYPES.items()}


class SpecifiedTibble(Tibble):
    """A tibble as it was read, with each column's letter. What derives from it is a plain one."""

    r_class = ("spec_tbl_df", *Tibble.r_class)
    letters: Mapping[str, str] = {}
    _metadata: ClassVar[list[str]] = [*Tibble._metadata, "letters"]

    @property
    def _constructor(self) -> type[Tibble]:
        return Tibble


@structure_lines.register(SpecifiedTibble)
def _structure_lines(x: Any, style: Style) -> list[str]:
    _, *columns = structure_lines.dispatch(Tibble)(x, style)
    title = f"spc_tbl_ [{len(x):,} × {x.shape[1]:,}] (S3: {'/'.join(x.r_class)})"
    attributes = [
        '- attr(*, "spec")=',
        *(f" .. {line}" for line in _specification_lines(x.letters)),
        '- attr(*, "problems")=<externalptr> ',
    ]
    return [title, *columns, *(style.indent + line for line in attributes if style.give_attr)]


class ColumnTypes(RList):
    """What `cols` makes: each column's letter by name, and the letter of ".default"."""

    r_class = ("col_spec",)


def _specification_lines(letters: Mapping[str, str]) -> list[str]:
    types = {shown_name(name): _TYPES[_checked(letter)] for name, letter in letters.items()}
    calls = ",\n".join(f"  {name} = {t.collector}({t.defaults})" for name, t in types.items())
    return ["cols(", *calls.split("\n"), ")"] if types else ["cols()"]


@render.register(ColumnTypes)
def _column_types_lines(x: ColumnTypes) -> list[str]:
    letters = dict(list_pairs(x))
    default = letters.pop(".default", GUESS)
    return _specification_lines(letters if default == GUESS else {".default": default} | letters)


@dollar.register(ColumnTypes)
def _field(x: ColumnTypes, name: str) -> Any:
    raise UnsupportedError("taking a column specification apart is not supported")


def _checked(letter: str) -> str:
    if letter not in (*_TYPES, "-"):
        raise UnsupportedError(f"col_types: use one of {' '.join(_TYPES)}, not '{letter}'")
    return SKIP if letter == "-" else letter


def letter_of(collector: Any) -> str:
    """The letter for R text such as `col_double()`."""
    match bare(as_quoted(collector).node):
        case String(letter) | Name(letter):
            return letter
        case Call(Name(name), ()) if name in _LETTERS:
            return _LETTERS[name]
    raise UnsupportedError(f"cols() takes letters, or {', '.join(_LETTERS)} without arguments")


@special_form(*_LETTERS)
def _collector(node: Call, scope: Scope) -> str:
    return letter_of(Quoted(node, scope))


def asked_letters(col_types: Any, names: list[str]) -> list[str]:
    """Each column's letter, from a string of them or from a list by name."""
    if isinstance(col_types, Mapping | RList):
        given: Any = dict(list_pairs(as_r(col_types)))
        default = given.pop(".default", given.pop("_default", GUESS))
        if unknown := [name for name in given if name not in names]:
            warn(f"The following named parsers don't match the column names: {', '.join(unknown)}")
        letters = [given.get(name, default) for name in names]
    else:
        letters = list((col_types or "").ljust(len(names), GUESS))[: len(names)]
    return list(map(_checked, letters))


def report(letters: Mapping[str, str], rows: int, delim: str) -> None:
    """Write readr's message about the columns that it has read."""
    by_type = {
        type.label: names
        for letter, type in _TYPES.items()
        if type.label and (names := [name for name, own in letters.items() if own == letter])
    }
    count = sum(map(len, by_type.values()))
    lines = [
        f"Rows: {rows} Columns: {count}",
        "── Column specification ".ljust(settings.width, "─"),
        f"Delimiter: {escape(delim, chr(34))}",
    ]
    for label, names in by_type.items():
        lead = f"{label:{widest(by_type)}} {f'({len(names)})':>{len(str(count)) + 2}}: "
        lines.append(cut_to(lead + ", ".join(names), settings.width))
    advice = "ℹ Specify the column types or set `show_col_types = FALSE` to quiet this message."
    write_message("\n".join([*lines, "", advice]))
