"""Arguments that switch something on or off."""

from typing import Any

from rlike.base.functions.types.coercion import as_logical
from rlike.base.text.elementwise import as_flag


def as_switch(x: Any, name: str) -> bool:
    """As R's `if` reads it: "FALSE" and "F" are off, though to Python any text is true."""
    return x if isinstance(x, bool) else as_flag(as_logical(x), name)
