"""R's `sprintf`."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import count, cycle
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.functions.combine import list_of
from rlike.base.registry import as_r, dots, r_function
from rlike.base.text.elementwise import character_values
from rlike.base.text.paste import pasted_texts
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, like_inputs
from rlike.base.values.distinct import once_each
from rlike.base.values.scalars import MAX_INTEGER, has_payload
from rlike.base.values.storage import convert
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.formatting.printf import Conversion, checked_width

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
        sizes.append(None if size is None else checked_width(int(size or 0)))
    conversion = Conversion(flags, sizes[0] or 0, sizes[1], letter)
    return _Field(conversion, int(number) - 1 if number else next(positions), starred, found[0])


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
    conversions = map(partial(_sized, field.conversion, part), sizes.tolist())
    return [_written(each, items[i : i + 1])[0] for i, each in enumerate(conversions)]


def _sized(conversion: Conversion, part: str, size: float) -> Conversion:
    if part == "width":
        return conversion.with_width(int(size))
    return conversion._replace(precision=checked_width(int(size)) if size >= 0 else None)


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
