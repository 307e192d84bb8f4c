"""How R writes p-values."""

import math
import sys
from collections.abc import Sequence

from rlike.formatting.numbers import format_numbers


def format_p_values(
    values: Sequence[float],
    digits: int,
    eps: float = sys.float_info.epsilon,
    na: str = "NA",
    nsmall: int = 0,
    scipen: int | None = None,
) -> list[str]:
    """R's `format.pval`: moderate and small values are formatted apart, the rest is `< eps`."""
    texts = [na] * len(values)
    moderate: list[int] = []
    small: list[int] = []
    negligible: list[int] = []
    least_power = -4 if digits > 1 else -3
    for i, p in enumerate(values):
        if p >= eps:
            (moderate if p > 0 and math.log10(p) >= least_power else small).append(i)
        elif p < eps:
            negligible.append(i)
    for group in filter(None, (moderate, small)):
        for i, text in zip(
            group, format_numbers([values[i] for i in group], digits, nsmall, scipen)
        ):
            texts[i] = text
    if negligible:
        width = max((len(texts[i]) for i in moderate + small), default=0)
        sign, digits = _bound_layout(digits, width)
        bound = sign + format_numbers((eps,), digits, nsmall, scipen)[0]
        for i in negligible:
            texts[i] = bound
    return texts


def _bound_layout(digits: int, width: int) -> tuple[str, int]:
    """The sign and digits that fit `< 2e-16` to the `width` of the other values, if any."""
    digits = max(digits - 2, 1)
    if width and digits + 6 > width:
        digits = max(width - 7, 1)
    return "<" if digits == 1 and width <= 6 else "< ", digits
