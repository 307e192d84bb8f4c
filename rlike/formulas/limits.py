"""The sizes past which a formula is refused."""

from rlike.errors import LimitError

MAX_TERMS = 10_000
MAX_COLUMNS = 10_000
MAX_CELLS = 2**31 - 1  # R's own limit for least squares


def check_terms(count: int) -> None:
    """Refuse a formula that expands to too many terms."""
    if count > MAX_TERMS:
        raise LimitError(f"the formula expands to more than the limit of {MAX_TERMS:,} terms")


def check_columns(count: int, what: str, rows: int = 1) -> None:
    """Refuse a design too large to fit."""
    if count > MAX_COLUMNS:
        raise LimitError(f"{what} needs {count:,} columns, past the limit of {MAX_COLUMNS:,}")
    if count * rows > MAX_CELLS:
        size = f"{rows:,} rows of {count:,} columns"
        raise LimitError(f"{what} needs {size}, past the limit of {MAX_CELLS:,} cells")
