"""Upper tails of the Kolmogorov and Smirnov statistics."""

import math

import numpy as np

from rlike.errors import LimitError
from rlike.numerics.tails import special

MAX_BAND = 1000  # of n times D
MAX_POOLED = 20_000


def limiting_tail(x: float) -> float:
    """Kolmogorov's limit. Below 1, R takes only the first term of the series."""
    if x >= 1:
        return float(special().kolmogorov(x))
    return 1 - math.sqrt(2 * math.pi) / x * math.exp(-((math.pi / x) ** 2) / 8) if x > 0 else 1.0


def one_sample_tail(d: float, n: int) -> float:
    """P(D >= d), two-sided. Marsaglia, Tsang and Wang (2003), after Durbin's matrix."""
    k = int(n * d) + 1
    if k > MAX_BAND:
        raise LimitError(f"an exact p-value takes n * D up to {MAX_BAND}; use exact=False")
    size, h = 2 * k - 1, k - n * d
    steps = np.arange(size)[:, None] - np.arange(size) + 1
    matrix, powers = (steps >= 0).astype(float), h ** np.arange(1, size + 1)
    matrix[:, 0] -= powers
    matrix[-1] -= powers[::-1]
    matrix[-1, 0] += max(2 * h - 1, 0) ** size
    matrix *= special().rgamma(np.arange(size + 1) + 1.0)[np.maximum(steps, 0)]
    # The answer is n! / n^n times the middle of the nth power. Powers of two are kept apart.
    row, row_exponent, exponent = np.eye(1, size, k - 1)[0], 0, 0
    for bit in range(n.bit_length()):
        if bit:
            matrix, exponent = _rescaled(matrix @ matrix, 2 * exponent)
        if n >> bit & 1:
            row, row_exponent = _rescaled(row @ matrix, row_exponent + exponent)
    below = float(row[k - 1])
    for i in range(1, n + 1):
        below, shift = math.frexp(below * i / n)
        row_exponent += shift
    return 1 - math.ldexp(below, row_exponent)


def _rescaled(values: np.ndarray, exponent: int) -> tuple[np.ndarray, int]:
    shift = math.frexp(values.max())[1]
    return np.ldexp(values, -shift), exponent + shift


def two_sample_tail(lead: int, m: int, n: int, run_ends: np.ndarray, two_sided: bool) -> float:
    """The chance that i n - j m reaches `lead` on a random path of m steps in i and n in j.

    With ties, the path is looked at only after the steps that `run_ends` marks (Schröer and
    Trenkler, 1995).
    """
    if m + n > MAX_POOLED:
        raise LimitError(f"an exact p-value takes at most {MAX_POOLED} values; use exact=False")
    i = np.arange(m + 1)
    chances, reached = np.eye(1, m + 1)[0], 0.0
    for taken, looked_at in enumerate(run_ends.tolist()):
        moved = chances * (m - i) / (m + n - taken)
        chances = chances * (n - taken + i) / (m + n - taken)
        chances[1:] += moved[:-1]
        if looked_at:
            gaps = i * (m + n) - (taken + 1) * m
            beyond = (np.abs(gaps) if two_sided else gaps) >= lead
            reached += chances[beyond].sum()
            chances[beyond] = 0
    return float(reached)
