"""How R writes doubles: the fewest digits that show each to a precision, in a common layout."""

import math
import struct
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from rlike.settings import settings

# R marks NA by this number in the low word of a NaN.
NA_PAYLOAD = 1954
_MAX_DECIMALS = 350
_RELIABLE_DIGITS = 15
# R scales numbers by a table of doubles, whose last entries are not exact powers of ten.
_INEXACT_POWERS_OF_TEN = range(23, 28)


class NumberStyle(NamedTuple):
    """The layout that a group of numbers shares."""

    width: int
    decimals: int
    scientific: bool


def is_na_double(x: float) -> bool:
    """Whether a float is R's NA, as opposed to NaN or a number."""
    return x != x and struct.unpack("<II", struct.pack("<d", x))[0] == NA_PAYLOAD


def special_text(x: float, na: str = "NA") -> str:
    """The text of a number that is not finite."""
    if x == x:
        return "Inf" if x > 0 else "-Inf"
    return na if is_na_double(x) else "NaN"


def number_style(
    values: Iterable[float],
    digits: int | None = None,
    nsmall: int = 0,
    scipen: int | None = None,
    na: str = "NA",
) -> NumberStyle:
    """Choose the common layout: fixed, unless scientific is narrower by more than `scipen`."""
    digits = max(settings.digits if digits is None else digits, 1)
    spec = f".{digits - 1}e"
    left = decimals = most_digits = special_width = 0
    negative = long_exponent = False
    for x in values:
        if not math.isfinite(x):
            special_width = max(special_width, len(special_text(x, na)))
            continue
        mantissa, _, exponent = format(abs(x), spec).partition("e")
        power = int(exponent)
        significant = max(len(mantissa.rstrip("0")) - 1, 1)
        if abs(power - digits + 1) in _INEXACT_POWERS_OF_TEN and digits <= _RELIABLE_DIGITS:
            significant = _significant_after_scaling(abs(x), power - digits + 1)
        before_point = power + 1 if power > 0 else 1
        if significant == 1 and _carried_only_in_scientific(abs(x), power, digits):
            before_point -= 1
        if x < 0:
            negative = True
            before_point += 1
        left = max(left, before_point)
        decimals = max(decimals, significant - power - 1)
        most_digits = max(most_digits, significant)
        long_exponent = long_exponent or len(exponent) > 3
    if not most_digits:
        return NumberStyle(special_width, 0, False)
    decimals = min(decimals, _MAX_DECIMALS)
    scientific_width = negative + (most_digits > 1) + most_digits + 4 + long_exponent
    penalty = settings.scipen if scipen is None else scipen
    if left + decimals + (decimals > 0) > scientific_width + penalty:
        return NumberStyle(max(scientific_width, special_width), most_digits - 1, True)
    decimals = max(decimals, nsmall)
    return NumberStyle(max(left + decimals + (decimals > 0), special_width), decimals, False)


def _significant_after_scaling(size: float, last_place: int) -> int:
    scale = Fraction(float(10 ** abs(last_place)))
    whole = round(Fraction(size) / scale if last_place > 0 else Fraction(size) * scale)
    return len(str(whole).rstrip("0"))


def _carried_only_in_scientific(size: float, power: int, digits: int) -> bool:
    """9996 to three digits is 1e+04, yet takes four columns in fixed notation."""
    if not 0 < power < _INEXACT_POWERS_OF_TEN.stop:
        return False
    return 10**power - size > 0.5 / 10 ** max(digits - power, 0)


def write_numbers(values: Iterable[float], style: NumberStyle, na: str = "NA") -> list[str]:
    """Write numbers in a given layout, right-justified to its width."""
    spec = f"%{style.width or ''}.{style.decimals}{'e' if style.scientific else 'f'}"
    return [
        spec % (x + 0.0) if math.isfinite(x) else special_text(x, na).rjust(style.width)
        for x in values  # adding zero drops the sign of -0.0
    ]


def format_numbers(
    values: Sequence[float],
    digits: int | None = None,
    nsmall: int = 0,
    scipen: int | None = None,
    na: str = "NA",
) -> list[str]:
    """R's `format` of a double vector: a common layout and a common width."""
    return write_numbers(values, number_style(values, digits, nsmall, scipen, na), na)


def format_number(x: float, digits: int | None = None, nsmall: int = 0) -> str:
    """R's `format` of one double."""
    return format_numbers((x,), digits, nsmall)[0]


def number_as_text(x: float) -> str:
    """A double as `as.character` and `deparse` write it: 15 significant digits."""
    if (1e-3 <= abs(x) < 1e14 or x == 0) and settings.scipen >= 0:
        text = f"{x + 0.0:.15g}"
        if not text.endswith("00000"):  # then scientific notation cannot be the narrower
            return text
    mantissa, marker, exponent = format_number(x, _RELIABLE_DIGITS).partition("e")
    return (mantissa.rstrip("0").rstrip(".") if "." in mantissa else mantissa) + marker + exponent
