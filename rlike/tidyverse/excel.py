"""readxl's `read_excel`, for .xlsx workbooks, which openpyxl opens."""

import datetime
import io
import math
import warnings
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.date import Date
from rlike.base.values.scalars import NA
from rlike.base.values.storage import read_number
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, did_you_mean, warn
from rlike.extras import import_extra
from rlike.files.source import read_bytes
from rlike.tidyverse.tibbles import new_tibble

_TYPES = ("logical", "date", "numeric", "text")  # a column has the last of its cells' types
_EXCEL_EPOCH, _R_EPOCH = datetime.datetime(1899, 12, 30), datetime.datetime(1970, 1, 1)
_DAY = datetime.timedelta(days=1)
_TRUTH = {"TRUE": 1.0, "true": 1.0, "True": 1.0, "FALSE": 0.0, "false": 0.0, "False": 0.0}


def _workbook(path: Any) -> Any:
    openpyxl, data = import_extra("openpyxl", "excel"), read_bytes(path)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise UnsupportedError(
            "this is an .xls or a password-protected file: save it as plain .xlsx"
        )
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            return openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except Exception as error:  # openpyxl has no error class of its own
        raise RValueError(
            "the file is not an .xlsx workbook. If it is text, use read_csv"
        ) from error


@r_function("excel_sheets", package="readxl", in_text=False)
def excel_sheets(path: Any) -> Vector:
    """readxl's `excel_sheets`: the names of a workbook's sheets.

    >>> excel_sheets("field.xlsx")
    [1] "plots"  "visits"
    """
    return Vector(_workbook(path).sheetnames, "character")


def _sheet(book: Any, sheet: Any) -> Any:
    names = book.sheetnames
    if isinstance(sheet, str):
        if sheet not in names:
            raise RValueError(f"Sheet '{sheet}' not found{did_you_mean(sheet, names)}")
        return book[sheet]
    position = 1 if sheet is None else int(as_number(sheet, "sheet"))
    if not 1 <= position <= len(names):
        raise RValueError(f"Can't retrieve sheet in position {position}, only {len(names)} found.")
    return book[names[position - 1]]


def _cells(sheet: Any, area: str | None, skip: int) -> list[list[Any]]:
    """Rows of equal length. Without an `area`, empty rows and columns at the edges are left out."""
    sheet.reset_dimensions()  # some programs write wrong ones
    left, top, right, bottom = 1, skip + 1, None, None
    if area is not None:
        try:
            left, top, right, bottom = import_extra("openpyxl.utils", "excel").range_boundaries(
                area
            )
        except ValueError:
            raise RValueError(f"`range` must be like \"B3:D87\", not '{area}'") from None
    found = sheet.iter_rows(min_row=top, max_row=bottom, min_col=left, max_col=right)
    rows = [[None if cell.data_type == "e" else cell.value for cell in row] for row in found]
    if right is not None and bottom is not None:
        return rows + [[None] * (right - left + 1)] * (bottom - top + 1 - len(rows))
    filled = [(i, j) for i, row in enumerate(rows) for j, x in enumerate(row) if x is not None]
    if not filled:
        return []
    first, last = min(j for _, j in filled), max(j for _, j in filled)
    return [
        (row + [None] * last + [None])[first : last + 1]
        for row in rows[filled[0][0] : filled[-1][0] + 1]
    ]


def _type_of(x: Any) -> str:
    if isinstance(x, bool | str):
        return "logical" if isinstance(x, bool) else "text"
    return "numeric" if isinstance(x, int | float) else "date"


def _as_number(x: Any) -> float | None:
    """A date or a time is Excel's count of days."""
    if isinstance(x, datetime.time):
        x = datetime.datetime.combine(_EXCEL_EPOCH, x)
    if isinstance(x, datetime.datetime | datetime.timedelta):
        return (x - _EXCEL_EPOCH if isinstance(x, datetime.datetime) else x) / _DAY
    return read_number(x) if isinstance(x, str) else float(x)


def _as_text(x: Any) -> str | None:
    if x is None or isinstance(x, bool | str):
        return str(x).upper() if isinstance(x, bool) else x
    return f"{_as_number(x):.17g}"


def _as_logical(x: Any) -> float | None:
    return _TRUTH.get(x) if isinstance(x, str) else None if _type_of(x) == "date" else float(x != 0)


def _column(cells: list[Any], kind: str, name: str) -> Vector:
    if kind == "guess":
        kind = max(
            (_type_of(x) for x in cells if x is not None), key=_TYPES.index, default="logical"
        )
    if kind == "text":
        return Vector([_as_text(x) for x in cells], "character")
    numbers = [
        NA if x is None else (_as_logical if kind == "logical" else _as_number)(x) for x in cells
    ]
    if None in numbers:
        warn(f"Expecting {kind} in column '{name}': got '{cells[numbers.index(None)]}'")
    values = np.array([NA if x is None else x for x in numbers], float)
    if kind != "date":
        return Vector(values, "logical" if kind == "logical" else "double")
    if np.nan_to_num(values % 1).any():
        raise UnsupportedError(
            f"column '{name}' holds times of day, which are not supported. "
            'Read it as "numeric" days, or "skip" it, in col_types'
        )
    return Date(values - (_R_EPOCH - _EXCEL_EPOCH).days, "double")


def _tidied(x: Any, na: list[str], trim: bool) -> Any:
    x = x.strip(" \t") if trim and isinstance(x, str) else x
    return None if x == "" or _as_text(x) in na else x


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
    """readxl's `read_excel`: a sheet, or a range of one, as a tibble. Dates become R's Date.

    >>> read_excel("field.xlsx", sheet="plots", range="B2:C3")
    # A tibble: 1 × 2
      plot  `yield (t)`
      <chr>       <dbl>
    1 a             1.5
    """
    if range is not None and "!" in range:
        sheet, _, range = range.rpartition("!")
        sheet = sheet.strip("'")
    rows = _cells(_sheet(_workbook(path), sheet), range, int(as_number(skip, "skip")))
    width = len(rows[0]) if rows else 0
    if col_names is True and rows:
        names = [_as_text(_tidied(x, [], trim_ws)) or "" for x in rows.pop(0)]
    else:
        names = [""] * width if isinstance(col_names, bool) else as_texts(col_names)
    kinds = as_texts(col_types) or ["guess"]
    kinds *= width if len(kinds) == 1 else 1
    if {len(names), len(kinds)} != {width}:
        raise RValueError(f"The sheet has {width} columns: `col_names` and `col_types` must match.")
    if unknown := set(kinds) - {*_TYPES, "guess", "skip"}:
        raise UnsupportedError(f"the column type '{min(unknown)}' is not supported")
    rows, absent = (
        rows if range else rows[: int(min(as_number(n_max, "n_max"), len(rows)))],
        as_texts(na),
    )
    columns = [
        (name, _column([_tidied(row[j], absent, trim_ws) for row in rows], kind, name))
        for j, (name, kind) in enumerate(zip(names, kinds))
        if kind != "skip"
    ]
    return new_tibble(columns, "unique")
