"""R's `sprintf` and `formatC`."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import count, cycle
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.functions.combine import list_of
from rlike.base.registry import as_r, dots, match_arg, r_function
from rlike.base.text.elementwise import as_string, character_values, texts_like
from rlike.base.text.paste import pasted_texts
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, like_inputs
from rlike.base.values.distinct import once_each
from rlike.base.values.scalars import MAX_INTEGER, has_payload
from rlike.base.values.storage import convert
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RTypeError, RValueError, warn
from rlike.formatting.marks import Marks
from rlike.formatting.numbers import special_text
from rlike.formatting.printf import Conversion
from rlike.formatting.width import display_width, justified, widest

MAX_FIELD_WIDTH = 8192
_DEFAULT_DIGITS = 4
_FIELD = re.compile(r"%(?:([1-9]\d?)\$)?([-+ #0]*)(\*(?:\d+\$)?|\d*)(?:\.(\*(?:\d+\$)?|\d*))?(.?)")
_ADVICE = {
    "double": "use format %f, %e, %g or %a for numeric objects",
    "character": "use format %s for character objects",
}


class _Field(NamedTuple):
    """A conversion, the position of its argument, and that of one which gives a size for `*`."""

    conversion: Conversion
    argument: int
    starred: tuple[str, int] | None
    source: str


@lru_cache(256)
def _parsed(template: str) -> list[str | _Field]:
    pieces: list[str | _Field] = []
    positions, done = count(), 0
    for found in _FIELD.finditer(template):
        pieces.append(template[done : found.start()])
        pieces.append("%" if found[0] == "%%" else _field(found, positions))
        done = found.end()
    return [*pieces, template[done:]]


def _field(found: re.Match[str], positions: Iterator[int]) -> _Field:
    number, flags, width, precision, letter = found.groups()
    if not letter or letter not in "dioxXfeEgGaAs":
        raise RValueError(f"unrecognised format specification '{found[0]}'")
    starred, sizes = None, []
    for part, size in (("width", width), ("precision", precision)):
        if size and size.startswith("*"):
            if starred:
                raise RValueError("at most one asterisk '*' is supported in each conversion")
            starred, size = (part, int(size[1:-1]) - 1 if size[1:] else next(positions)), ""
        sizes.append(None if size is None else _checked_size(int(size or 0)))
    conversion = Conversion(flags, sizes[0] or 0, sizes[1], letter)
    return _Field(conversion, int(number) - 1 if number else next(positions), starred, found[0])


def _checked_size(size: int) -> int:
    if abs(size) > MAX_FIELD_WIDTH:
        raise LimitError(f"a field's width or precision is limited to {MAX_FIELD_WIDTH}")
    return size


def _field_values(field: _Field, x: Any) -> np.ndarray:
    """An argument as the strings or the numbers that a field takes."""
    letter = field.conversion.letter
    if letter == "s":
        return np.array(pasted_texts(x), object)
    x = as_atomic(list_of(x) if isinstance(x, pd.DataFrame) else x)
    if x.type != "character":
        numbers = convert(x.flat, x.type, "double")
        if letter not in "dioxX" or x.type != "double":
            return numbers
        known = numbers[~has_payload(numbers)]
        if ((np.trunc(known) == known) & (np.abs(known) <= MAX_INTEGER)).all():
            return numbers
    raise RTypeError(f"invalid format '{field.source}'; {_ADVICE[x.type]}")


def _written(conversion: Conversion, items: np.ndarray) -> list[str]:
    if conversion.letter == "s":
        return conversion.strings(items.tolist())
    return once_each(conversion.numbers, items).tolist()


def _column(field: _Field, values: list[Any], rows: np.ndarray) -> list[str]:
    """One field's text in each of some rows of the result."""
    if max(field.argument, field.starred[1] if field.starred else 0) >= len(values):
        raise RValueError("too few arguments")
    items = _field_values(field, values[field.argument])
    items = items[rows % len(items)]
    if not field.starred:
        return _written(field.conversion, items)
    part, position = field.starred
    sizes = as_atomic(values[position]).flat
    sizes = sizes[rows % len(sizes)]
    conversions = (_sized(field.conversion, part, _checked_size(int(size))) for size in sizes)
    return [_written(each, items[i : i + 1])[0] for i, each in enumerate(conversions)]


def _sized(conversion: Conversion, part: str, size: int) -> Conversion:
    if part == "precision":
        return conversion._replace(precision=size if size >= 0 else None)
    return conversion._replace(flags=conversion.flags + "-" * (size < 0), width=abs(size))


def _rows_by_template(templates: list[str], length: int) -> dict[str, np.ndarray]:
    if len(templates) == 1 and length:
        return {templates[0]: np.arange(length)}
    rows: dict[str, list[int]] = {}
    for row, template in zip(range(length), cycle(templates)):
        rows.setdefault(template, []).append(row)
    return {template: np.array(found) for template, found in rows.items()}


@r_function("sprintf")
def sprintf(fmt: Any, *values: Any) -> Any:
    """R's `sprintf`, vectorised over the format and the values.

    >>> sprintf("%s: %5.1f%%", c("a", "b"), c(12.34, 5))
    [1] "a:  12.3%" "b:   5.0%"
    """
    if as_atomic(fmt).type != "character":
        raise RTypeError("'fmt' is not a character vector")
    given = [value for _, value in dots(values, {})]
    templates, arguments = pasted_texts(fmt), [as_r(value) for value in given]
    sizes = [x.size if isinstance(x, Atomic) else len(character_values(x)) for x in arguments]
    length = max([len(templates), *sizes]) if templates and all(sizes) else 0
    if length and any(length % size for size in (len(templates), *sizes)):
        raise RValueError("arguments cannot be recycled to the same length")
    result = np.full(length, None, object)
    used: set[int] = set()
    for template, rows in _rows_by_template(templates, length).items():
        pieces = _parsed(template)
        for field in (piece for piece in pieces if isinstance(piece, _Field)):
            used |= {field.argument, (field.starred or ("", field.argument))[1]}
        columns = [
            [piece] * len(rows) if isinstance(piece, str) else _column(piece, arguments, rows)
            for piece in pieces
        ]
        result[rows] = list(map("".join, zip(*columns)))
    if length and (unused := len(arguments) - len(used)):
        subject = "one argument" if unused == 1 else f"{unused} arguments"
        warn(f"{subject} not used by format '{templates[0]}'")
    return like_inputs(Vector(result, "character"), fmt, *given)


@r_function("formatC")
def formatC(
    x: Any,
    digits: int | None = None,
    width: int | None = None,
    format: str | None = None,
    flag: str = "",
    *,
    big_mark: str = "",
    big_interval: int = 3,
    small_mark: str = "",
    small_interval: int = 5,
    decimal_mark: str = ".",
    preserve_width: str = "individual",
    zero_print: str | None = None,
    drop0trailing: bool = False,
) -> Any:
    """R's `formatC`: each value by itself, in a format of C's.

    >>> formatC(c(3.14159, 1234.5), format="f", digits=2, big_mark=",")
    [1] "3.14"     "1,234.50"
    """
    value = as_atomic(x)
    if not set(as_string(flag, "flag")) <= set("0+- #"):
        raise RValueError("'flag' should contain only characters [0+- #]")
    letter = format or {"double": "g", "character": "s"}.get(value.type, "d")
    if letter not in ("d", "f", "e", "E", "g", "G", "fg", "s"):
        raise RValueError('\'format\' must be one of {"f","e","E","g","G", "fg", "s"}')
    if value.type == "logical":
        raise RTypeError("unsupported type")
    precision = None if digits is None or digits < 0 else _checked_size(int(digits))
    is_text = letter == "s" or value.type == "character"
    if is_text:
        strings = pasted_texts(value)
        width = int(math.copysign(max(abs(width or 0), widest(strings)), width or 0))
    elif width is None:
        width = 0 if precision is None else precision + 1
    elif not width:
        width = (
            (2 if value.type == "integer" else _DEFAULT_DIGITS) if precision is None else precision
        )
    conversion = _sized(Conversion(flag, 0, precision, letter), "width", _checked_size(int(width)))
    if is_text:
        texts = [conversion.pad(text, display_width(text)) for text in strings]
    else:
        numbers = convert(value.flat, value.type, "integer" if letter == "d" else "double")
        texts = _c_numbers(numbers, conversion)
    marks = Marks(
        big_mark, big_interval, small_mark, small_interval, decimal_mark, zero_print, drop0trailing
    )
    preserve_width = match_arg(preserve_width, ("common", "individual", "none"), "preserve.width")
    return like_inputs(texts_like(marks.apply(texts, preserve_width), value), x)


def _c_numbers(numbers: np.ndarray, conversion: Conversion) -> list[str]:
    if conversion.letter == "d":
        conversion = conversion._replace(precision=None)
    elif conversion.precision is None:
        conversion = conversion._replace(precision=_DEFAULT_DIGITS)
    is_fg, finite = conversion.letter == "fg", np.isfinite(numbers)
    write = partial(map, conversion.significant) if is_fg else conversion.numbers
    texts = np.empty(len(numbers), object)
    texts[finite] = once_each(write, numbers[finite])
    # The values that are not finite share a width.
    words = [special_text(x) for x in numbers[~finite].tolist()]
    texts[~finite] = justified(words, "-" in conversion.flags, conversion.width)
    return texts.tolist()
