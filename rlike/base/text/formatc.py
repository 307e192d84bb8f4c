"""R's `formatC`."""

from functools import partial
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.text.elementwise import as_string, texts_like
from rlike.base.text.format import as_marks
from rlike.base.text.paste import pasted_texts
from rlike.base.values.conversion import as_atomic, like_inputs
from rlike.base.values.distinct import once_each
from rlike.base.values.storage import convert
from rlike.errors import RTypeError, RValueError
from rlike.formatting.numbers import special_text
from rlike.formatting.printf import Conversion, checked_width
from rlike.formatting.width import justified

_DEFAULT_DIGITS = 4
_DEFAULT_INTEGER_DIGITS = 2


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
    usual = {"double": "g", "character": "s"}.get(value.type, "d")
    letter = usual if format is None else as_string(format, "format")
    if letter not in ("d", "f", "e", "E", "g", "G", "fg", "s"):
        raise RValueError('\'format\' must be one of {"f","e","E","g","G", "fg", "s"}')
    if value.type == "logical":
        raise RTypeError("unsupported type")
    precision = None if digits is None or digits < 0 else checked_width(int(digits))
    conversion = Conversion(flag, 0, precision, letter)
    if letter == "s" or value.type == "character":
        conversion = conversion.with_width(int(width or 0))
        texts = justified(pasted_texts(value), "-" in conversion.flags, conversion.width)
    else:
        numbers = convert(value.flat, value.type, "integer" if letter == "d" else "double")
        texts = _c_numbers(numbers, conversion.with_width(_number_width(width, conversion)))
    marks = as_marks(
        big_mark, big_interval, small_mark, small_interval, decimal_mark, zero_print, drop0trailing
    )
    preserve_width = match_arg(preserve_width, ("common", "individual", "none"), "preserve.width")
    return like_inputs(texts_like(marks.apply(texts, preserve_width), value), x)


def _number_width(width: int | None, conversion: Conversion) -> int:
    """By default the digits and a point. A width of zero stands for the digits alone."""
    digits = conversion.precision
    if width is None:
        return 0 if digits is None else digits + 1
    if digits is None:
        digits = _DEFAULT_INTEGER_DIGITS if conversion.letter == "d" else _DEFAULT_DIGITS
    return int(width) or digits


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
