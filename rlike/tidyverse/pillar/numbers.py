"""Numbers to three significant digits, lined up on the decimal point."""

import math
import sys
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rlike.formatting.numbers import special_text
from rlike.numerics.rounding import round_significant

SIGNIFICANT = 3
MAX_DECIMAL_WIDTH = 13


class _Parts(NamedTuple):
    whole: str
    fraction: str = ""  # with its point
    power: int | None = None


def _is_whole(x: float) -> bool:
    """Whether a positive number is whole, but for the last bit or two."""
    nearest, scale = round(x), round(math.log2(x))
    if not nearest or round(math.log2(nearest)) != scale:
        return False
    return abs(x - nearest) <= 2 * sys.float_info.epsilon * 2.0**scale


def _decimal(x: float, power: int | None = None) -> _Parts:
    """Trailing zeros are dropped only if the number is exact without them."""
    if not math.isfinite(x):
        return _Parts(special_text(x))
    size, sign = abs(x), "-" if x < 0 else ""
    if not size:
        return _Parts("0")
    magnitude = math.floor(math.log10(size))
    decimals = max(SIGNIFICANT - 1 - magnitude, 0)
    while 0 < decimals < 300 and _is_whole(size * 10.0 ** (decimals - 1)):
        decimals -= 1
    rounded = round_significant(np.array([size]), max(SIGNIFICANT, magnitude + 1)).item()
    whole, _, fraction = f"{rounded:.{decimals}f}".partition(".")
    return _Parts(sign + whole, "" if _is_whole(size) else "." + fraction, power)


def _scientific(x: float) -> _Parts:
    if not x or not math.isfinite(x):
        return _decimal(x)
    magnitude = math.log10(abs(x))
    power = math.floor(magnitude - math.log10(1 - 5 * 10.0 ** (-SIGNIFICANT - 1)))
    # Going through the logarithm is inexact, so pillar shows 6.6e13 as 6.60e13.
    mantissa = math.copysign(10 ** (magnitude - power), x)
    whole = math.isclose(mantissa, round(mantissa), rel_tol=1e-14)
    return _decimal(round(mantissa) if whole else mantissa, power)


def _lined_up(numbers: list[_Parts]) -> list[str]:
    left = max(len(number.whole) for number in numbers)
    right = max(len(number.fraction) for number in numbers)
    powers = [number.power for number in numbers if number.power is not None]
    digits = max((len(str(abs(power))) for power in powers), default=0)
    plus = "+" if any(power < 0 for power in powers) else ""

    def exponent(power: int | None) -> str:
        if power is None:
            return " " * (len("e" + plus) + digits) if powers else ""
        return f"e{'-' if power < 0 else plus}{abs(power):{digits}}"

    return [n.whole.rjust(left) + n.fraction.ljust(right) + exponent(n.power) for n in numbers]


def number_forms(values: Sequence[float]) -> list[list[str]]:
    """The preferred form of a column, and then the scientific one for when room is short."""
    if not values:
        return [[]]
    decimal, scientific = (_lined_up(list(map(form, values))) for form in (_decimal, _scientific))
    return [decimal, scientific] if len(decimal[0]) <= MAX_DECIMAL_WIDTH else [scientific]
