"""R's `write.table` and its variants."""

import io
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.construction import bind_columns
from rlike.base.frames.frame import frame_columns, row_labels
from rlike.base.printing.console import write_text
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.signatures import passing_on_to
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.distinct import once_each
from rlike.base.values.factor import Factor
from rlike.base.values.labels import label_texts
from rlike.base.values.lists import RList
from rlike.base.values.scalars import NA
from rlike.base.values.storage import missing, text_array
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.files.source import codec_of, file_name, write_bytes


def _columns(x: Any) -> tuple[list[tuple[str, Vector]], list[Any]]:
    """The columns to write, and the row names."""
    x = as_r(x)
    if isinstance(x, pd.DataFrame):
        own = frame_columns(x)
        if lists := [name for name, column in own if isinstance(column, RList)]:
            raise RTypeError(f"column '{lists[0]}' is a list, which cannot be written as text")
        return bind_columns(own, lambda _: "")[0], label_texts(row_labels(x)).tolist()
    if isinstance(x, Array) and x.values.ndim == 2:
        names = x.names_along(1) or [f"V{i + 1}" for i in range(x.values.shape[1])]
        columns = [(name, Vector(values, x.type)) for name, values in zip(names, x.values.T)]
        return columns, x.names_along(0) or [str(i + 1) for i in range(len(x))]
    columns, labels = bind_columns([("", x)], lambda _: "x")
    rows = np.arange(1, len(columns[0][1]) + 1 if columns else 1)
    columns = [(name, as_r(column)) for name, column in columns]
    return columns, label_texts(rows if labels is None else labels).tolist()


def _quoted(texts: list[Any], escape: str | None) -> list[Any]:
    if escape is None:
        return texts
    return [text if text is None else '"' + text.replace('"', escape) + '"' for text in texts]


def _cells(column: Vector, escape: str | None, na: str, dec: str) -> list[str]:
    texts = column.texts()
    if column.type == "character" or isinstance(column, Factor):
        texts = once_each(partial(_quoted, escape=escape), texts)
    elif dec != ".":
        texts = text_array(text and text.replace(".", dec) for text in texts)
    return np.where(column.missing() | missing(texts), np.array(na, object), texts).tolist()


def _labels(given: Any, own: list[Any], name: str) -> list[Any]:
    labels = own if isinstance(given, bool | float) else as_texts(given)
    if len(labels) != len(own):
        raise RValueError(f"invalid '{name}' specification")
    return ["NA" if label is None else label for label in labels]


@r_function("write.table", in_text=False)
def write_table(
    x: Any,
    file: Any = "",
    append: bool = False,
    quote: Any = True,
    sep: str = " ",
    eol: str = "\n",
    na: str = "NA",
    dec: str = ".",
    row_names: Any = True,
    col_names: Any = True,
    qmethod: str = "escape",
    fileEncoding: str = "",
) -> None:
    """R's `write.table`: a frame or a matrix as text, to a file or to the console.

    >>> write_table(data_frame(x=1 / 3, g="a"))
    "x" "g"
    "1" 0.333333333333333 "a"
    """
    columns, own_labels = _columns(x)
    escape = '\\"' if match_arg(qmethod, ("escape", "double"), "qmethod") == "escape" else '""'
    label_escape = None if quote is False else escape
    chosen = (
        range(1, len(columns) * quote + 1) if isinstance(quote, bool) else as_vector(quote).values
    )
    cells = [
        _cells(column, escape if i in chosen else None, na, dec)
        for i, (_, column) in enumerate(columns, 1)
    ]
    if row_names is not False:
        cells.insert(0, _quoted(_labels(row_names, own_labels, "row.names"), label_escape))
    lines = list(map(sep.join, zip(*cells)))
    if col_names is not False:
        corner = isinstance(col_names, float)  # NA asks for a blank name above the row names
        if corner and row_names is False:
            raise RValueError("'col.names = NA' makes no sense when 'row.names = FALSE'")
        if append:
            warn("appending column names to file")
        names = [""] * corner + _labels(col_names, [name for name, _ in columns], "col.names")
        lines.insert(0, sep.join(_quoted(names, label_escape)))
    write_all(eol.join([*lines, ""]), file, append, fileEncoding)


def write_all(text: str, file: Any, append: bool, encoding: str) -> None:
    """Write to an open file, to a path, or for "" to the console."""
    if isinstance(file, io.TextIOBase):
        file.write(text)
    elif not (name := file_name(file)):
        write_text(text)
    else:
        try:
            data = text.encode(codec_of(encoding))  # first, so that a failure leaves the old file
        except UnicodeEncodeError as error:
            raise RValueError(f"cannot write '{text[error.start]}' in {encoding}") from None
        write_bytes(name, data, append)


def _write_variant(x: Any, file: Any, options: dict[str, Any], **fixed: Any) -> None:
    corner = options.get("row_names") is False or NA
    fixed |= {"append": False, "col_names": corner, "qmethod": "double"}
    for argument in sorted(fixed.keys() & options.keys()):
        warn(f"attempt to set '{argument.replace('_', '.')}' ignored")
    write_table(x, file, **options | fixed)


@r_function("write.csv", in_text=False)
@passing_on_to(write_table)
def write_csv(x: Any, file: Any = "", **options: Any) -> None:
    """R's `write.csv`. It takes the arguments of `write_table`.

    >>> write_csv(data_frame(x=c(1.5, NA)), row_names=False)
    "x"
    1.5
    NA
    """
    _write_variant(x, file, options, sep=",", dec=".")


@r_function("write.csv2", in_text=False)
@passing_on_to(write_table)
def write_csv2(x: Any, file: Any = "", **options: Any) -> None:
    """R's `write.csv2`: semicolons between the fields, and decimal commas.

    >>> write_csv2(data_frame(x=1.5))
    "";"x"
    "1";1,5
    """
    _write_variant(x, file, options, sep=";", dec=",")
