"""The readr package. `read_csv` by itself is base R's `read.csv`."""

import math
import re
from dataclasses import dataclass
from typing import Any

from rlike.base.frames.frame import as_frame, frame_columns, new_frame
from rlike.base.protocol import render
from rlike.base.registry import DOTS, dots, r_function
from rlike.base.signatures import passing_on_to
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.scalars import MAX_INTEGER, has_payload
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, warn
from rlike.files import readr_columns
from rlike.files.diagnosis import check_separator, check_title
from rlike.files.fields import Dialect, Fields, split_fields
from rlike.files.readr_cells import quoted_if_needed, written_cells
from rlike.files.source import read_text
from rlike.files.writing import write_all
from rlike.tidyverse.frames import repaired_names
from rlike.tidyverse.specification import (
    GUESS,
    SKIP,
    ColumnTypes,
    SpecifiedTibble,
    asked_letters,
    letter_of,
    report,
)


@dataclass(frozen=True)
class Locale:
    """The two parts of readr's locale that the readers take."""

    decimal_mark: str
    encoding: str


@render.register(Locale)
def _locale_lines(x: Locale) -> list[str]:
    raise UnsupportedError("a locale cannot be printed: it holds only a decimal mark and encoding")


@r_function("readr::locale", package="readr")
def locale(*, decimal_mark: str = ".", encoding: str = "UTF-8") -> Locale:
    """readr's `locale`, for a file's decimal mark and encoding.

    >>> readr.locale(encoding="GBK").encoding
    'GBK'
    """
    if decimal_mark not in (".", ","):
        raise RValueError('`decimal_mark` must be "." or ",".')
    return Locale(decimal_mark, encoding)


@r_function("readr::cols", package="readr", quoted=(DOTS, "_default"))
def cols(*types: Any, _default: Any = "col_guess()", **named: Any) -> Any:
    """readr's `cols`: the types of columns as R text, by name or else in order.

    >>> readr.cols("col_character()", "col_skip()")
    'c_'
    """
    pairs = [(name, letter_of(given)) for name, given in dots(types, named)]
    if pairs and not any(name for name, _ in pairs):
        return "".join(letter for _, letter in pairs)
    letters = {**dict(pairs), ".default": letter_of(_default)}
    return ColumnTypes(letters.values(), list(letters))


@r_function("readr::read_delim", package="readr", in_text=False)
def read_delim(
    file: Any,
    delim: str,
    quote: str = '"',
    *,
    escape_double: bool = True,
    col_names: Any = True,
    col_types: Any = None,
    locale: Locale | None = None,
    na: Any = ("", "NA"),
    comment: str = "",
    trim_ws: bool = False,
    skip: int = 0,
    n_max: float = math.inf,
    show_col_types: bool | None = None,
) -> Any:
    """readr's `read_delim`. `col_types` is a string such as "cd?", or a dict of such letters.

    >>> readr.read_delim("x;y\\n1;2", ";", col_types="id")
    # A tibble: 1 × 2
          x     y
      <int> <dbl>
    1     1     2
    """
    literal = isinstance(file, str) and "\n" in file
    dec, encoding = (".", "") if locale is None else (locale.decimal_mark, locale.encoding)
    text = file if literal else read_text(file, encoding, 'locale=readr.locale(encoding="{}")')
    if not delim:
        raise UnsupportedError("`delim` must be given: it is not guessed")
    if not escape_double and quote and _has_doubled_quotes(text, delim, quote):
        raise UnsupportedError("this file doubles its quotes, so use `escape_double=True`")
    dialect = Dialect(delim, quote, comment, quotes_anywhere=False)
    skip = max(int(as_number(skip, "skip")), 0)
    fields = split_fields(text, dialect, skip, trim_ws)
    if isinstance(col_names, bool):
        check_separator(text, fields, dialect, skip, dec, 'readr.read_delim(file, delim="{}")')
    if col_names is True:
        check_title(fields, dec)
    names, rows = _names_and_rows(fields.without_blank_lines(trim=True), col_names, n_max)
    kinds, columns = _columns(
        rows, names, asked_letters(col_types, names), as_texts(na), trim_ws, dec
    )
    if show_col_types or (show_col_types is None and col_types is None):
        report(kinds, len(rows.counts), delim)
    result = new_frame(columns, kind=SpecifiedTibble, rows=len(rows.counts))
    result.letters = kinds
    return result


def _has_doubled_quotes(text: str, delim: str, quote: str) -> bool:
    """Two quotes that are a whole field are only an empty string."""
    inside, pair = f"[^{re.escape(delim)}\r\n]", re.escape(quote * 2)
    return bool(re.search(f"{pair}(?:(?={inside})|(?<={inside}{pair}))", text))


def _names_and_rows(lines: Fields, col_names: Any, n_max: Any) -> tuple[list[str], Fields]:
    width = int(lines.counts[:1].sum())
    given = [] if isinstance(col_names, bool) else as_texts(col_names)
    if col_names is True and width:
        given, lines = lines.line_texts(0), lines.lines(slice(1, None))
    limit = as_number(n_max, "n_max")
    rows = lines.lines(slice(int(limit) if 0 <= limit < MAX_INTEGER else None))
    rows.check_quotes()
    return repaired_names([*given, *(f"X{i + 1}" for i in range(len(given), width))][:width]), rows


def _columns(
    rows: Fields, names: list[str], kinds: list[str], na: list[str], trim: bool, dec: str
) -> tuple[dict[str, str], list[tuple[str, Any]]]:
    """Each column's type, and the columns. One warning covers all that did not parse."""
    found, columns, problems = {}, [], rows.counts != len(names)
    for i, (name, kind) in enumerate(zip(names, kinds)):
        if kind == SKIP:
            found[name] = kind
            continue
        cells = rows.column(i) if i < len(names) - 1 else rows.rest(i)
        cells = cells.trimmed() if trim else cells
        absent = cells.among(na) | (rows.counts <= i)
        if kind == GUESS:
            kind, column = readr_columns.guess(cells, absent, name, dec)
        else:
            column = readr_columns.parse(cells, absent, kind, dec)
        if column.values.dtype.kind == "f":
            problems |= has_payload(column.values) & ~absent & (cells.lengths > 0)
        found[name] = kind
        columns.append((name, column))
    if problems.any():
        warn(
            "One or more parsing issues: a value of the wrong type, or a wrong number of fields, "
            f"first in line {rows.numbers[problems.argmax()]}"
        )
    return found, columns


@r_function("readr::read_csv", package="readr", in_text=False)
@passing_on_to(read_delim)
def read_csv(file: Any, col_names: Any = True, col_types: Any = None, **options: Any) -> Any:
    """readr's `read_csv`: a tibble with the names as written.

    >>> readr.read_csv("body mass,n\\n1.5,2", show_col_types=False)
    # A tibble: 1 × 2
      `body mass`     n
            <dbl> <dbl>
    1         1.5     2
    """
    options = {"trim_ws": True} | options
    return read_delim(file, ",", col_names=col_names, col_types=col_types, **options)


@r_function("readr::read_tsv", package="readr", in_text=False)
@passing_on_to(read_delim)
def read_tsv(file: Any, col_names: Any = True, col_types: Any = None, **options: Any) -> Any:
    """readr's `read_tsv`: as `read_csv`, with tabs between the fields.

    >>> nrow(readr.read_tsv("x\\ty\\n1\\t2", show_col_types=False))
    1
    """
    options = {"trim_ws": True} | options
    return read_delim(file, "\t", col_names=col_names, col_types=col_types, **options)


@r_function("readr::read_csv2", package="readr", in_text=False)
@passing_on_to(read_delim)
def read_csv2(file: Any, col_names: Any = True, col_types: Any = None, **options: Any) -> Any:
    """readr's `read_csv2`: semicolons between the fields, and decimal commas.

    >>> pull(readr.read_csv2("x;y\\na;1.234,5", show_col_types=False))
    [1] 1234.5
    """
    encoding = (options.get("locale") or locale()).encoding
    options = {"trim_ws": True, **options, "locale": locale(decimal_mark=",", encoding=encoding)}
    return read_delim(file, ";", col_names=col_names, col_types=col_types, **options)


@r_function("readr::write_csv", package="readr", in_text=False, invisible=True)
def write_csv(
    x: Any, file: Any, na: str = "NA", append: bool = False, col_names: bool | None = None
) -> Any:
    """readr's `write_csv`: no row names, quotes only where needed, and every digit. Returns `x`.

    >>> _ = readr.write_csv(tibble(site="a, b", depth=1 / 3), "")
    site,depth
    "a, b",0.3333333333333333
    """
    columns = frame_columns(as_frame(x, "x"))
    if not all(isinstance(column, Vector) for _, column in columns):
        raise RValueError("`x` must not contain list or matrix columns.")
    header = [quoted_if_needed(name) for name, _ in columns]
    has_header = not append if col_names is None else col_names
    rows = [header] if has_header else []
    rows += map(list, zip(*(written_cells(column, na) for _, column in columns)))
    write_all("".join(",".join(row) + "\n" for row in rows), file, append, "UTF-8")
    return x
