"""Reading a script from a file."""

from pathlib import Path

from rlike.errors import RValueError


def read_text(path: Path) -> str:
    """A file's text. A byte-order mark and Windows line ends make no difference."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise RValueError(f"line {line} is not UTF-8 text; save the file as UTF-8") from None
