"""How R writes p-values."""

import math
import sys
from collections.abc import Sequence

from rlike.formatting.numbers import format_number, format_numbers


def format_p_values(
    values: Sequence[float], digits: int, eps: float = sys.float_info.epsilon, na: str = "NA"
) -> list[str]:
    """R's `format.pval`: moderate and small values are formatted apart, the rest is `< eps`."""
    texts = [na] * len(values)
    shown = [i for i, p in enumerate(values) if p >= eps]
    moderate = {i for i in shown if _is_moderate(values[i], digits)}
    for group in (sorted(moderate), [i for i in shown if i not in moderate]):
        for i, text in zip(group, format_numbers([values[i] for i in group], digits)):
            texts[i] = text
    digits = max(digits - 2, 1)
    if shown:
        width = max(len(texts[i]) for i in shown)
        if digits > 1 and digits + 6 > width:
            digits = max(width - 7, 1)
        space = "" if digits == 1 and width <= 6 else " "
    else:
        space = "" if digits == 1 else " "
    bound = f"<{space}{format_number(eps, digits)}"
    return [bound if p < eps else text for p, text in zip(values, texts)]


def _is_moderate(p: float, digits: int) -> bool:
    return p > 0 and math.log10(p) >= (-4 if digits > 1 else -3)
