"""Files that are not tables: `readLines`, and `scan` of numbers."""

import re
from typing import Any

from rlike.base.printing.cells import counted
from rlike.base.printing.console import write_message
from rlike.base.registry import r_function
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.files.cells import Cells
from rlike.files.guessing import as_numbers
from rlike.files.source import read_text


def _lines(text: str) -> list[str]:
    lines = re.split(r"\r\n|\n|\r", text.removeprefix("\ufeff"))
    return lines if lines[-1] else lines[:-1]


@r_function("readLines", in_text=False)
def readLines(con: Any, n: int = -1, *, encoding: str = "unknown") -> Vector:
    """R's `readLines`: a file's lines, or the first `n` of them.

    >>> import io
    >>> readLines(io.StringIO("a\\nb\\n"))
    [1] "a" "b"
    """
    lines, count = _lines(read_text(con, encoding, 'encoding="{}"')), int(as_number(n, "n"))
    return Vector(lines if count < 0 else lines[:count], "character")


@r_function("scan", in_text=False)
def scan(
    file: Any = "", *, sep: str = "", skip: int = 0, quiet: bool = False, text: Any = None
) -> Vector:
    """R's `scan`, of numbers.

    >>> scan(text="1 2.5 NA", quiet=True)
    [1] 1.0 2.5  NA
    """
    if text is None and file == "":
        raise RValueError("scan() cannot read from the console; give it a file or `text`")
    lines = as_texts(readLines(file)) if text is None else _lines("\n".join(as_texts(text)))
    lines = lines[int(as_number(skip, "skip")) :]
    fields = [field for line in lines if line.strip() for field in line.split(sep or None)]
    cells = Cells.from_texts(fields)
    numbers = as_numbers(cells, cells.among(["NA"]), ".") if fields else Vector([], "double")
    if numbers is None:
        raise RValueError("scan() expected numbers; read text with read_table() or readLines()")
    if not quiet:
        write_message(f"Read {counted(len(fields), 'item')}")
    return Vector(numbers.values, "double")
