"""readxl's `read_excel`, for .xlsx and .xls workbooks, which calamine parses."""

import datetime
import io
import math
import re
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from itertools import islice
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.date import DateTime
from rlike.base.values.scalars import NA
from rlike.base.values.storage import read_number
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, did_you_mean, warn
from rlike.extras import import_extra
from rlike.files.diagnosis import SAMPLE_LINES, check_title_above
from rlike.files.source import check_unpacked_size, read_bytes
from rlike.tidyverse.tibbles import new_tibble

_TYPES = ("logical", "date", "numeric", "text")  # a column has the last of its cells' types
_EXCEL_EPOCH, _R_EPOCH = datetime.datetime(1899, 12, 30), datetime.datetime(1970, 1, 1)
_DAY = datetime.timedelta(days=1)
_FIRST_DAY_AFTER_FALSE_LEAP_DAY = 61  # Excel counts a 29 February 1900
_RANGE = re.compile(r"([A-Z]{1,3})([1-9]\d{0,6})(?::([A-Z]{1,3})([1-9]\d{0,6}))?", re.A)
_TRUTH = {"TRUE": 1.0, "true": 1.0, "True": 1.0, "FALSE": 0.0, "false": 0.0, "False": 0.0}


def _workbook(data: bytes) -> Any:
    calamine = import_extra("python_calamine", "excel")
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as parts:
        check_unpacked_size(sum(part.file_size for part in parts.infolist()))
    try:
        return calamine.load_workbook(io.BytesIO(data))
    except calamine.PasswordError:
        raise RValueError("the workbook is protected: save it without its password") from None
    except calamine.CalamineError as error:
        raise RValueError("the file is not a workbook. If it is text, use read_csv") from error


@r_function("excel_sheets", package="readxl", in_text=False)
def excel_sheets(path: Any) -> Vector:
    """readxl's `excel_sheets`: the names of a workbook's sheets.

    >>> excel_sheets("field.xlsx")
    [1] "plots"  "visits"
    """
    return Vector(_workbook(read_bytes(path)).sheet_names, "character")


def _sheet_rows(book: Any, sheet: Any) -> list[list[Any]]:
    """A sheet's cells from A1 on. An empty one, or one that holds an error, is ""."""
    names = book.sheet_names
    if not isinstance(sheet, str):
        position = 1 if sheet is None else int(as_number(sheet, "sheet"))
        if not 1 <= position <= len(names):
            raise RValueError(
                f"Can't retrieve sheet in position {position}, only {len(names)} found."
            )
        sheet = names[position - 1]
    if sheet not in names:
        raise RValueError(f"Sheet '{sheet}' not found{did_you_mean(sheet, names)}")
    try:
        return book.get_sheet_by_name(sheet, load_merged_cells=False).to_python(
            skip_empty_area=False
        )
    except import_extra("python_calamine", "excel").CalamineError as error:
        raise RValueError(f"cannot read sheet '{sheet}': {error}") from error


def _column_number(letters: str) -> int:
    return reduce(lambda total, letter: 26 * total + ord(letter) - ord("A") + 1, letters, 0)


def _area(rows: list[list[Any]], area: str) -> list[list[Any]]:
    """The cells of a range, which may reach past the last of them."""
    found = _RANGE.fullmatch(area.upper().replace("$", ""))
    if not found:
        raise RValueError(f"`range` must be like \"B3:D87\", not '{area}'")
    left, right = sorted(map(_column_number, (found[1], found[3] or found[1])))
    top, bottom = sorted(map(int, (found[2], found[4] or found[2])))
    check_unpacked_size(8 * bottom * right)
    rows = rows + [[]] * (bottom - len(rows))
    return [(row + [""] * (right - len(row)))[left - 1 : right] for row in rows[top - 1 : bottom]]


def _without_margins(rows: list[list[Any]]) -> list[list[Any]]:
    """The cells less the empty rows and columns at their edges."""
    down = [i for i, row in enumerate(rows) if row.count("") < len(row)]
    along = [j for j, column in enumerate(zip(*rows)) if column.count("") < len(column)]
    return [row[along[0] : along[-1] + 1] for row in rows[down[0] : down[-1] + 1]] if down else []


def _check_title(rows: list[list[Any]], skip: int) -> None:
    filled = (i for i in range(skip, len(rows)) if rows[i].count("") < len(rows[i]))
    top = {i + 1: rows[i] for i in islice(filled, SAMPLE_LINES)}
    cells = _without_margins(list(top.values()))
    check_title_above({i: [_as_text(x, "") or "" for x in row] for i, row in zip(top, cells)})


def _type_of(x: Any) -> str:
    if isinstance(x, bool | str):
        return "logical" if isinstance(x, bool) else "text"
    return "numeric" if isinstance(x, int | float) else "date"


def _since_excels_epoch(x: Any) -> datetime.timedelta:
    if isinstance(x, datetime.time):
        x = datetime.datetime.combine(_EXCEL_EPOCH, x)
    elif type(x) is datetime.date:
        x = datetime.datetime.combine(x, datetime.time())
    return x if isinstance(x, datetime.timedelta) else x - _EXCEL_EPOCH


def _as_number(x: Any) -> float | None:
    """A date or a time is Excel's count of days."""
    if _type_of(x) == "date":
        return _since_excels_epoch(x) / _DAY
    return read_number(x) if isinstance(x, str) else float(x)


def _as_seconds(x: Any) -> float | None:
    days = None if isinstance(x, bool | str) else _as_number(x)
    if days is None:
        return None
    days += days < _FIRST_DAY_AFTER_FALSE_LEAP_DAY
    return round((days - (_R_EPOCH - _EXCEL_EPOCH).days) * _DAY.total_seconds(), 3)


def _as_text(x: Any, digits: str) -> str | None:
    if x is None or isinstance(x, bool | str):
        return str(x).upper() if isinstance(x, bool) else x
    return format(_as_number(x), digits).removesuffix(".0")


def _as_logical(x: Any) -> float | None:
    return _TRUTH.get(x) if isinstance(x, str) else None if _type_of(x) == "date" else float(x != 0)


def _column(cells: list[Any], kind: str, name: str, digits: str) -> Vector:
    if kind == "guess":
        samples = {type(x): x for x in cells if x is not None}.values()
        kind = max(map(_type_of, samples), key=_TYPES.index, default="logical")
    if kind == "text":
        return Vector([_as_text(x, digits) for x in cells], "character")
    read = {"logical": _as_logical, "date": _as_seconds, "numeric": _as_number}[kind]
    numbers = [
        x if type(x) is float and kind == "numeric" else NA if x is None else read(x) for x in cells
    ]
    if None in numbers:
        warn(f"Expecting {kind} in column '{name}': got '{cells[numbers.index(None)]}'")
    values = np.array([NA if x is None else x for x in numbers], float)
    return (DateTime if kind == "date" else Vector)(
        values, "logical" if kind == "logical" else "double"
    )


def _tidied(cells: Iterable[Any], na: list[str], trim: bool) -> list[Any]:
    """Cells with None for those that are empty or among `na`, as text or as numbers."""
    absent = {"", *na, *(read_number(text) for text in na if text.strip())}
    trimmed = (x.strip(" \t") if trim and type(x) is str else x for x in cells)
    return [None if x in absent and type(x) is not bool else x for x in trimmed]


@r_function("read_excel", package="readxl", in_text=False)
def read_excel(
    path: Any,
    sheet: Any = None,
    range: str | None = None,
    col_names: Any = True,
    col_types: Any = None,
    na: Any = "",
    trim_ws: bool = True,
    skip: int = 0,
    n_max: float = math.inf,
) -> Any:
    """readxl's `read_excel`: a sheet, or a range of one, as a tibble.

    >>> read_excel("field.xlsx", sheet="plots", range="B2:C3")
    # A tibble: 1 × 2
      plot  `yield (t)`
      <chr>       <dbl>
    1 a             1.5
    """
    if range is not None and "!" in range:
        sheet, _, range = range.rpartition("!")
        sheet = sheet.strip("'")
    data = read_bytes(path)
    # An .xlsx file holds each number as text. For an .xls file, readxl writes 17 digits.
    rows, digits = _sheet_rows(_workbook(data), sheet), "" if data.startswith(b"PK") else ".17g"
    skip = max(int(as_number(skip, "skip")), 0)
    if col_names is True and not range:
        _check_title(rows, skip)
    rows = _area(rows, range) if range else _without_margins(rows[skip:])
    width = len(rows[0]) if rows else 0
    if col_names is True and rows:
        names = [_as_text(x, digits) or "" for x in _tidied(rows.pop(0), [], trim_ws)]
    else:
        names = [""] * width if isinstance(col_names, bool) else as_texts(col_names)
    kinds = as_texts(col_types) or ["guess"]
    kinds *= width if len(kinds) == 1 else 1
    if {len(names), len(kinds)} != {width}:
        raise RValueError(f"The sheet has {width} columns: `col_names` and `col_types` must match.")
    if unknown := set(kinds) - {*_TYPES, "guess", "skip"}:
        raise UnsupportedError(f"the column type '{min(unknown)}' is not supported")
    rows = rows if range else rows[: int(min(as_number(n_max, "n_max"), len(rows)))]
    columns = [
        (
            name,
            _column(_tidied((row[j] for row in rows), as_texts(na), trim_ws), kind, name, digits),
        )
        for j, (name, kind) in enumerate(zip(names, kinds))
        if kind != "skip"
    ]
    return new_tibble(columns, "unique")
