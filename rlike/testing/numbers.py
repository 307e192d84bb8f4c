"""Comparing numbers with R's at a tolerance."""

import numpy as np

from rlike.base.values.storage import read_number
from rlike.errors import RValueError
from rlike.formatting.numbers import is_na_double

MAX_SHOWN = 8


def read_numbers(text: str) -> np.ndarray:
    """Numbers between spaces or line breaks, as `sprintf("%.17g", x)` or `"%a"` writes them."""
    words = text.split()
    numbers = [read_number(word) for word in words]
    if None in numbers:
        raise RValueError(f"expected numbers, but found '{words[numbers.index(None)]}'")
    return np.array(numbers, float)


def mismatches(actual: np.ndarray, expected: np.ndarray, rtol: float, noise: float) -> list[str]:
    """Lines that say where two flat arrays differ; none if they agree. NA is not NaN."""
    if len(actual) != len(expected):
        return [f"R has {len(expected)} numbers, and Python {len(actual)}"]
    largest = np.abs(expected[np.isfinite(expected)]).max(initial=0)
    close = np.isclose(actual, expected, rtol=rtol, atol=noise * largest)
    for i in np.flatnonzero(np.isnan(actual) & np.isnan(expected)):
        close[i] = is_na_double(actual[i]) == is_na_double(expected[i])
    wrong = np.flatnonzero(~close)
    if not len(wrong):
        return []
    heading = f"{len(wrong)} of {len(close)} numbers differ from R's at rtol {rtol:g}"
    return [heading] + [
        f"  [{i + 1}] R {_text(expected[i])}, Python {_text(actual[i])}" for i in wrong[:MAX_SHOWN]
    ]


def _text(number: float) -> str:
    return "NA" if is_na_double(number) else f"{number:.17g}".replace("nan", "NaN")
