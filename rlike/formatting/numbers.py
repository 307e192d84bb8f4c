"""How R writes doubles: the fewest digits that show each to a precision, in a common layout."""

import math
import struct
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from rlike.settings import settings

# R marks NA by this number in the low word of a NaN.
NA_PAYLOAD = 1954
_RELIABLE_DIGITS = 15
# R scales numbers by a table of doubles, whose last entries are not exact powers of ten.
_INEXACT_POWERS_OF_TEN = range(23, 28)
_POWERS = {f"{power:+03}": power for power in range(-324, 309)}  # a look-up is quicker than `int`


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
    digits = (settings.digits if digits is None else digits) or 1
    spec = f"%#.{digits - 1}e"
    left = decimals = most_digits = special_width = 0
    negative = long_exponent = False
    for x in values:  # every printed number passes here, and `if` costs a fifth of `max`
        mantissa, _, exponent = (spec % abs(x)).partition("e")
        if not exponent:
            special_width = max(special_width, len(special_text(x, na)))
            continue
        power = _POWERS[exponent]
        significant = len(mantissa.rstrip("0")) - 1
        before_point = power + 1 if power > 0 else 1
        if not -9 < power < digits:
            significant = _significant_after_scaling(abs(x), power, digits) or significant
            if significant == 1 and _carried_only_in_scientific(abs(x), power, digits):
                before_point -= 1
            long_exponent |= len(exponent) > 3
        if x < 0:
            negative = True
            before_point += 1
        if before_point > left:
            left = before_point
        if significant > most_digits:
            most_digits = significant
        if significant - power - 1 > decimals:
            decimals = significant - power - 1
    if not most_digits:
        return NumberStyle(special_width, 0, False)
    # In scientific notation: a sign, the digits, a point if they are several, and the exponent.
    width = negative + most_digits + (most_digits > 1) + len("e+100" if long_exponent else "e+10")
    penalty = settings.scipen if scipen is None else scipen
    scientific = left + decimals + (decimals > 0) > width + penalty
    if scientific:
        decimals = most_digits - 1
    else:
        decimals = nsmall if nsmall > decimals else decimals
        width = left + decimals + (decimals > 0)
    return NumberStyle(width if width > special_width else special_width, decimals, scientific)


def _significant_after_scaling(size: float, power: int, digits: int) -> int | None:
    """The digits that R finds, where it scales by an inexact power of ten."""
    last_place = power - digits + 1
    if abs(last_place) not in _INEXACT_POWERS_OF_TEN or digits > _RELIABLE_DIGITS:
        return None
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
    width, decimals, scientific = style
    spec = f"%{width or ''}.{decimals}{'e' if scientific else 'f'}"
    return [
        spec % (x + 0.0) if math.isfinite(x) else special_text(x, na).rjust(width)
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
    digits = settings.digits if digits is None else digits
    if not nsmall and (text := _plainly_fixed(x, digits)):
        return text
    return format_numbers((x,), digits, nsmall)[0]


def number_as_text(x: float) -> str:
    """A double as `as.character` and `deparse` write it: 15 significant digits."""
    if text := _plainly_fixed(x, _RELIABLE_DIGITS):
        return text
    mantissa, marker, exponent = format_numbers((x,), _RELIABLE_DIGITS)[0].partition("e")
    return (mantissa.rstrip("0").rstrip(".") if "." in mantissa else mantissa) + marker + exponent


def _plainly_fixed(x: float, digits: int) -> str | None:
    """A lone number that has too few leading or trailing zeros for scientific notation to win."""
    size = abs(x)
    if (1e-3 <= size < math.inf or not size) and settings.scipen >= 0:
        text = "%.*g" % (digits, x + 0.0)  # noqa: UP031
        if "e" not in text and not text.endswith("00000"):  # 1e+05 is shorter than 100000
            return text
    return None
