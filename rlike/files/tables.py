"""R's `read.table` and its variants."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.construction import syntactic_names
from rlike.base.frames.frame import new_frame
from rlike.base.functions.shape import frame_index
from rlike.base.registry import FUNCTIONS, r_function
from rlike.base.signatures import FALSE_WORDS, TRUE_WORDS, passing_on_to
from rlike.base.values.conversion import as_number, as_texts, as_vector
from rlike.base.values.factor import to_factor
from rlike.base.values.scalars import MAX_INTEGER
from rlike.base.values.storage import text_array
from rlike.base.values.subscripts import bounded, single
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn
from rlike.files.cells import Cells
from rlike.files.diagnosis import check_separator, check_title
from rlike.files.fields import Dialect, Fields, split_fields
from rlike.files.guessing import (
    as_logicals,
    as_numbers,
    as_text,
    guess_column,
)
from rlike.files.source import read_text

_LINES_THAT_SET_THE_WIDTH = 5


@r_function("read.table", in_text=False)
def read_table(
    file: Any = ...,
    header: Any = ...,
    sep: str = "",
    quote: str | None = "\"'",
    dec: str = ".",
    *,
    row_names: Any = ...,
    col_names: Any = ...,
    as_is: Any = ...,
    na_strings: Any = "NA",
    colClasses: Any = None,
    nrows: float = -1,
    skip: int = 0,
    check_names: bool = True,
    fill: Any = ...,
    strip_white: bool = False,
    blank_lines_skip: bool = True,
    comment_char: str = "#",
    stringsAsFactors: bool = False,
    fileEncoding: str = "",
    encoding: str = "unknown",
    text: Any = ...,
) -> pd.DataFrame:
    """R's `read.table`: a frame from a text file, with the type of each column guessed.

    >>> read_table(text="dose arm\\n0.5 a\\n2 None", header=True)
      dose  arm
    1  0.5    a
    2  2.0 None
    """
    if (file is ...) == (text is ...):
        raise RTypeError("give either 'file' or 'text'")
    if isinstance(header, str):
        raise RTypeError("'header' must be True or False")
    if len(dec.encode()) != 1 or len(comment_char) > 1:
        raise RValueError("'dec' and 'comment.char' must each be one character")
    if text is ...:
        text = read_text(file, fileEncoding or encoding, 'fileEncoding="{}"')
    else:
        text = "\n".join(line or "" for line in as_texts(text))
    dialect, skip = Dialect(sep, quote or "", comment_char), max(int(as_number(skip, "skip")), 0)
    fields = split_fields(text, dialect, skip, strip_white)
    if col_names is ...:
        check_separator(text, fields, dialect, skip, dec, 'sep="{}"')
    if header and header is not ...:
        check_title(fields, dec)
    fields = fields.without_blank_lines() if blank_lines_skip else fields
    fill = not blank_lines_skip if fill is ... else fill
    names, has_labels, rows = _layout(
        fields, dialect.quote, header, col_names, as_number(nrows, "nrows"), fill
    )
    names = syntactic_names(names, unique=True) if check_names else names
    names = ["row.names", *names] if has_labels else names
    classes = _classes(colClasses, names, has_labels)
    as_factor = _factor_columns(not stringsAsFactors if as_is is ... else as_is, names)
    absent = [word for word in as_texts(na_strings) if word is not None]
    columns = [
        (name, _converted(rows.column(i), classes[i], absent, dec, i in as_factor))
        for i, name in enumerate(names)
        if classes[i] != "NULL"
    ]
    row_names = (1 if has_labels else None) if row_names is ... else row_names
    return _with_row_names(columns, row_names, len(rows.counts))


def _layout(
    fields: Fields, quote: str, header: Any, col_names: Any, nrows: float, fill: bool
) -> tuple[list[str], bool, Fields]:
    """The column names, whether each row begins with a label, and the rows."""
    limit = int(min(nrows, MAX_INTEGER)) if nrows > 0 else MAX_INTEGER
    top = fields.counts[: min(_LINES_THAT_SET_THE_WIDTH, limit + (header is True))]
    given = None if col_names is ... else as_texts(col_names)
    if not len(top):
        if given is None:
            raise RValueError("no lines available in input")
        return given, False, fields
    first = int(top[0]) if given is None else len(given)
    width = max(first, int(top[1:].max(initial=0)))
    has_labels = width - first == 1 and (header is ... or bool(header))
    if has_labels or (header is not ... and header):
        names, rows = (
            fields.header_texts(quote),
            fields.lines(slice(1, None)),
        )
        if given is not None and len(given) != len(names):
            warn("header and 'col.names' are of different lengths")
    else:
        names, rows = [f"V{i + 1}" for i in range(width)], fields
    names = names if given is None else given
    fields.lines(slice(len(top))).check_quotes()
    if len(names) + has_labels < width:
        raise RValueError(
            f"more columns than column names: line {fields.numbers[top.argmax()]} has {width} "
            f"fields for {len(names)} names. Check 'sep', 'skip' and 'quote'"
        )
    rows = rows.lines(slice(limit))
    rows.check_quotes()
    return names, has_labels, _rows_of_width(rows, width, fill).lines(slice(limit))


def _rows_of_width(lines: Fields, width: int, fill: bool) -> Fields:
    """As in R, a line with too many fields goes on in a new row."""
    counts = lines.counts
    if (counts == width).all():
        return lines
    ends_empty = lines.cells.take(lines.firsts + counts - 1).lengths == 0
    counts = counts - ((counts > width) & ((counts - 1) % width == 0) & ends_empty)
    if not fill and (uneven := counts % width > 0).any():
        number = lines.numbers[uneven.argmax()]
        raise RValueError(
            f"line {number} did not have {width} elements. Check 'sep', 'skip' and 'quote', "
            "or pad short lines with fill=True"
        )
    if (counts > width).any():
        number = lines.numbers[(counts > width).argmax()]
        warn(f"line {number} has more than {width} fields, so it continues in a new row")
    pieces = -(-counts // width)
    source = np.repeat(np.arange(len(counts)), pieces)
    offsets = (np.arange(len(source)) - (np.cumsum(pieces) - pieces)[source]) * width
    rows = lines.lines(source)
    return rows._replace(firsts=rows.firsts + offsets, counts=counts[source] - offsets)


def _classes(given: Any, names: list[str], has_labels: bool) -> list[str | None]:
    """Each column's class, or None to guess it."""
    vector = as_vector(given)
    classes = vector.texts().tolist() or [None]
    if vector.names is None:
        found = [classes[i % len(classes)] for i in range(len(names))]
    else:
        if not set(vector.names) <= set(names):
            warn("not all columns named in 'colClasses' exist")
        found = [dict(zip(vector.names, classes)).get(name) for name in names]
    return [found[0] or "character", *found[1:]] if has_labels else found


def _factor_columns(as_is: Any, names: list[str]) -> set[int]:
    kept = bounded(as_is, len(names), text_array(names), "invalid 'as.is' expression")
    return set(range(len(names))) - set(kept.tolist())


def _converted(
    cells: Cells, kind: str | None, na_strings: list[str], dec: str, factor: bool
) -> Any:
    if kind is None:
        column = guess_column(cells, na_strings, dec)
        return to_factor(column) if factor and column.type == "character" else column
    if kind in ("character", "factor", "Date"):
        column = as_text(cells, cells.among(na_strings))
        return column if kind == "character" else FUNCTIONS[f"as.{kind}"].function(column)
    if kind not in ("logical", "integer", "numeric", "double"):
        raise UnsupportedError(f"colClasses: the class '{kind}' is not supported")
    cells = cells.trimmed()
    absent = cells.among([*na_strings, ""])
    if kind == "logical":
        found = as_logicals(cells, absent, TRUE_WORDS, FALSE_WORDS)
    else:
        found = as_numbers(cells, absent, dec)
    if found is None or (kind == "integer" and found.type != kind):
        raise RValueError(
            f"scan() expected '{kind}', got '{_first_misfit(cells, absent, kind, dec)}'"
        )
    return Vector(found.values, "double") if kind in ("numeric", "double") else found


def _first_misfit(cells: Cells, absent: np.ndarray, kind: str, dec: str) -> str:
    texts = dict.fromkeys(cells.take(~absent).texts())
    if kind == "logical":
        return next(text for text in texts if text not in (*TRUE_WORDS, *FALSE_WORDS))
    fitting = {"integer"} if kind == "integer" else {"integer", "double"}
    return next(
        t for t in texts if guess_column(Cells.from_texts([t]), [], dec).type not in fitting
    )


def _with_row_names(columns: list[tuple[str, Any]], row_names: Any, rows: int) -> Any:
    if row_names is not None and len(as_vector(row_names)) == 1:
        position = single(row_names, len(columns), text_array(name for name, _ in columns))
        row_names = columns.pop(position)[1]
    frame = new_frame(columns, rows=rows)
    frame.index = frame_index(row_names, rows)
    return frame


@r_function("read.csv", in_text=False)
@passing_on_to(read_table)
def read_csv(
    file: Any = ...,
    header: bool = True,
    sep: str = ",",
    quote: str = '"',
    dec: str = ".",
    fill: bool = True,
    comment_char: str = "",
    **options: Any,
) -> pd.DataFrame:
    """R's `read.csv`. It takes the arguments of `read_table`.

    >>> read_csv(text="pain level,score\\nNone,1\\nMild,")
      pain.level score
    1       None     1
    2       Mild    NA
    """
    return read_table(
        file, header, sep, quote, dec, fill=fill, comment_char=comment_char, **options
    )


@r_function("read.csv2", in_text=False)
@passing_on_to(read_table)
def read_csv2(
    file: Any = ...,
    header: bool = True,
    sep: str = ";",
    quote: str = '"',
    dec: str = ",",
    fill: bool = True,
    comment_char: str = "",
    **options: Any,
) -> pd.DataFrame:
    """R's `read.csv2`: semicolons between the fields, and decimal commas.

    >>> read_csv2(text="x;y\\n1,5;2")
        x y
    1 1.5 2
    """
    return read_table(
        file, header, sep, quote, dec, fill=fill, comment_char=comment_char, **options
    )


@r_function("read.delim", in_text=False)
@passing_on_to(read_table)
def read_delim(
    file: Any = ...,
    header: bool = True,
    sep: str = "\t",
    quote: str = '"',
    dec: str = ".",
    fill: bool = True,
    comment_char: str = "",
    **options: Any,
) -> pd.DataFrame:
    """R's `read.delim`: tabs between the fields.

    >>> read_delim(text="site\\tdepth\\nMill Pond\\t2")
           site depth
    1 Mill Pond     2
    """
    return read_table(
        file, header, sep, quote, dec, fill=fill, comment_char=comment_char, **options
    )
