"""Writing strings to the console: `cat`, `writeLines` and `message`."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

from rlike.base.printing.console import write_message, write_text
from rlike.base.protocol import class_of
from rlike.base.registry import as_r, dots, r_function
from rlike.base.text.elementwise import as_option, as_string
from rlike.base.text.paste import pasted_texts
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, as_number
from rlike.base.values.lists import RList
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, UnsupportedError
from rlike.formatting.numbers import format_number
from rlike.settings import settings
from rlike.syntax.tree import Name


@r_function("cat")
def cat(
    *values: Any,
    file: Any = "",
    sep: Any = " ",
    fill: bool | int = False,
    labels: Any = None,
    append: bool = False,
    **named: Any,
) -> None:
    """R's `cat`. `file` takes an open text file, such as `sys.stderr`.

    As in R, `append` makes no difference to the console or to a file that is open.

    >>> cat("pi is", 3.14159265, "\\n")
    pi is 3.141593
    """
    if as_atomic(sep).type != "character":
        raise RTypeError("invalid 'sep' specification")
    separators = pasted_texts(sep) or [""]
    words = list(_words([value for _, value in dots(values, named)]))
    if fill:
        width = settings.width if as_option(fill) is True else as_number(fill, "fill")
        text = _filled(words, separators, width, pasted_texts(labels))
    else:
        pieces = (piece for pair in zip(cycle(separators), words[1:]) for piece in pair)
        text = "".join([*words[:1], *pieces])
    ends_line = fill or any("\n" in separator for separator in separators)
    write_text(f"{text}\n" if ends_line else text, _stream(file))


def _stream(file: Any) -> Any:
    if not hasattr(file, "write") and file != "":
        raise UnsupportedError("writing to a file by its name is not supported; pass an open file")
    return file or None


def _words(values: list[Any]) -> Iterator[str]:
    """What `cat` separates. An empty argument takes a separator too, unless it is a later NULL."""
    for position, value in enumerate(map(as_r, values), 1):
        if value is not None or position == 1:
            yield from _texts(value, position) or [""]


def _texts(x: Any, position: int) -> list[str]:
    if x is None:
        return []
    if isinstance(x, Name):
        return [x.id]
    if isinstance(x, Atomic):
        if x.type == "double":
            return [format_number(value) for value in x.flat.tolist()]
        return pasted_texts(Vector(x.flat, x.type))
    items = [as_r(item) for item in x] if isinstance(x, RList) else [x]
    if all(isinstance(item, Atomic) and item.values.size == 1 for item in items):
        return [_texts(item, position)[0] for item in items]
    raise RTypeError(f"argument {position} (type '{class_of(x)}') cannot be handled by 'cat'")


def _filled(words: list[str], separators: list[str], width: float, labels: list[str]) -> str:
    leads = cycle([f"{label} " for label in labels] or [""])
    pieces: list[str] = []
    used = 0
    for position, word in enumerate(words):
        size = len((word + separators[position % len(separators)]).encode())  # R counts bytes
        if position:
            pieces.append(separators[(position - 1) % len(separators)])
        if not position or used + size > width:
            lead = next(leads)
            pieces.append(f"\n{lead}" if position else lead)
            used = len(lead)
        pieces.append(word)
        used += size
    return "".join(pieces)


@r_function("writeLines")
def writeLines(text: Any, con: Any = "", sep: str = "\n") -> None:
    """R's `writeLines`. `con` takes an open text file.

    >>> writeLines(c("a", "b"))
    a
    b
    """
    if as_atomic(text).type != "character":
        raise RTypeError("can only write character objects")
    end = as_string(sep, "sep")
    write_text("".join(line + end for line in pasted_texts(text)), _stream(con))


@r_function("message")
def message(*values: Any, appendLF: bool = True) -> None:
    """R's `message`, which goes to standard error.

    >>> message("done in ", 3, " steps")
    """
    if len(values) == 1 and "condition" in getattr(type(values[0]), "r_class", ()):
        write_message(values[0].message, end="")
    else:
        text = "".join(text for _, value in dots(values, {}) for text in pasted_texts(value))
        write_message(text, end="\n" if appendLF else "")
