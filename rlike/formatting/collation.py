"""The order in which R sorts text on an English-language desktop (a < A < b)."""

from collections.abc import Collection
from functools import cache
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

# The Unicode Collation Algorithm's order within ASCII. Other control characters are ignored.
_ASCII_ORDER = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$" + digits + ascii_lowercase
_RANKS: dict[int, int | None] = dict.fromkeys(range(128))
_RANKS.update({ord(character): rank for rank, character in enumerate(_ASCII_ORDER, 1)})
_RANKS.update({ord(letter): _RANKS[ord(letter.lower())] for letter in ascii_uppercase})


def sort_text(texts: Collection[str]) -> list[str]:
    """Sort strings as R does."""
    return sorted(texts, key=_ascii_key if all(map(str.isascii, texts)) else _collator().sort_key)


def _ascii_key(text: str) -> str:
    """Letters decide first, then case."""
    return f"{text.translate(_RANKS)}\0{text.swapcase()}"


@cache
def _collator() -> Any:
    import pyuca  # its table takes 0.1 s to load

    return pyuca.Collator()
