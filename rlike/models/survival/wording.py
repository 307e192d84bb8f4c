"""Pieces of text that the printed forms of the survival package share."""

import numpy as np

from rlike.errors import warn
from rlike.formatting.numbers import format_number
from rlike.formatting.pvalues import format_p_values
from rlike.numerics.rounding import round_decimals
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Call, walk

_SAMPLING = ("sample", "sample.int", "sample_n", "sample_frac", "slice_sample")


def rounded(x: float, decimals: int, digits: int | None = None) -> str:
    """R's `format(round(x, decimals))`."""
    return format_number(float(round_decimals(np.array([x]), decimals)[0]), digits)


def p_text(p: float, digits: int) -> str:
    """R's `format.pval` of one value."""
    return format_p_values([float(p)], digits)[0]


def inline_call(lead: str, call: Call) -> list[str]:
    """A call that starts on the line of its heading."""
    first, *rest = deparse_lines(call)
    return [lead + first, *rest]


def count_line(n: int, omission: str, indent: str = "") -> str:
    """The number of rows, with a note of any that were left out."""
    return f"{indent}n={n} ({omission})" if omission else f"{indent}n= {n} "


def warn_unlike_r(fault: str) -> None:
    """Say that a result is not R's, because R's is unsound."""
    warn(f"R prints other numbers here, because {fault}; rlike's are the correct ones")


def warn_of_random_data(call: Call) -> None:
    """R evaluates `data` twice, so a sample drawn there is not the one that rlike is handed."""
    data = dict(call.arguments).get("data")
    if isinstance(data, Call) and any(getattr(n, "name", "") in _SAMPLING for n in walk(data)):
        warn("R draws the sample in 'data' twice, and uses the second; assign it first to match R")
