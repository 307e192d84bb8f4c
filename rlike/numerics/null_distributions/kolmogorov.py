"""Upper tails of the Kolmogorov and Smirnov statistics."""

import math

import numpy as np

from rlike.errors import LimitError
from rlike.numerics.tails import special

MAX_BAND = 500  # of n times D
MAX_POOLED = 20_000
_SCALE = 1e140
_LARGEST_IN_ORDER = 200  # the largest matrix that R uses unless it is asked to


def limiting_tail(x: float) -> float:
    """Kolmogorov's limit. Below 1, R takes only the first term of the series."""
    if x >= 1:
        return float(special().kolmogorov(x))
    return 1 - math.sqrt(2 * math.pi) / x * math.exp(-((math.pi / x) ** 2) / 8) if x > 0 else 1.0


def one_sample_tail(d: float, n: int) -> float:
    """P(D >= d), two-sided. Marsaglia, Tsang and Wang (2003).

    A tiny tail is one less a number near 1, so R prints its rounding errors. The arithmetic here
    is in the paper's order, which gives the same ones.
    """
    k = int(n * d) + 1
    if k > MAX_BAND:
        raise LimitError(f"an exact p-value takes n * D up to {MAX_BAND}; use exact=False")
    power, exponent = _scaled_power(_durbin_matrix(2 * k - 1, k - n * d), n)
    below = float(power[k - 1, k - 1])
    for i in range(1, n + 1):
        below = below * i / n
        if below < 1 / _SCALE:
            below, exponent = below * _SCALE, exponent - 1
    return 1 - below * _SCALE**exponent


def _durbin_matrix(size: int, h: float) -> np.ndarray:
    steps = np.arange(size)[:, None] - np.arange(size) + 1
    matrix, powers = (steps >= 0).astype(float), h ** np.arange(1, size + 1)
    matrix[:, 0] -= powers
    matrix[-1] -= powers[::-1]
    matrix[-1, 0] += max(2 * h - 1, 0) ** size
    for factor in range(2, size + 1):  # each entry over the factorial of its step
        corner = np.s_[factor - 1 :, : size - factor + 1]
        np.divide(matrix[corner], factor, out=matrix[corner], where=steps[corner] >= factor)
    return matrix


def _scaled_power(matrix: np.ndarray, n: int) -> tuple[np.ndarray, int]:
    """A power of a matrix, and the number of factors of `_SCALE` taken out of it."""
    if n == 1:
        return matrix, 0
    half, exponent = _scaled_power(matrix, n // 2)
    power = _product(matrix, _product(half, half)) if n % 2 else _product(half, half)
    too_large = bool(power[len(power) // 2, len(power) // 2] > _SCALE)
    return power * (1 / _SCALE) if too_large else power, 2 * exponent + too_large


def _product(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    if len(left) > _LARGEST_IN_ORDER:
        return left @ right
    total = np.zeros_like(left)
    for column, row in zip(left.T, right):
        total += np.multiply.outer(column, row)
    return total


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
