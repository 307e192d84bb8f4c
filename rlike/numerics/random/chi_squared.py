"""Chi-squared draws, and the t and F draws that are made of them.

A function in the singular makes one draw, or gives NaN for bad parameters. One in the plural makes
many, for positive and finite parameters.
"""

from functools import partial
from math import inf, nan, sqrt

import numpy as np

from rlike.numerics.random.batches import Attempts, Block, in_batches
from rlike.numerics.random.gamma import GAMMA_READS, gamma, gamma_attempts, gammas
from rlike.numerics.random.stream import stream


def chi_squared(df: float) -> float:
    """A central chi-squared draw."""
    return gamma(df / 2, 2.0) if 0 <= df < inf else nan


def chi_squareds(count: int, df: float) -> np.ndarray:
    """Central chi-squared draws."""
    return gammas(count, df / 2, 2.0)


def student(df: float) -> float:
    """A central t draw."""
    if not df > 0:
        return nan
    z = stream.normal()
    return z if df == inf else _divide(z, sqrt(chi_squared(df) / df))


def students(count: int, df: float) -> np.ndarray:
    """Central t draws."""

    def attempts(block: Block) -> Attempts:
        squares, second = gamma_attempts(block, df / 2, 2.0), block.ends(2)
        return Attempts(
            squares.ends[second],
            lambda starts: block.normals(starts) / np.sqrt(squares.outcomes(second[starts]) / df),
        )

    return in_batches(count, partial(student, df), attempts, GAMMA_READS + 2)


def variance_ratio(df1: float, df2: float) -> float:
    """A central F draw."""
    if not (df1 > 0 and df2 > 0):
        return nan
    top, bottom = (1.0 if df == inf else chi_squared(df) / df for df in (df1, df2))
    return _divide(top, bottom)


def variance_ratios(count: int, df1: float, df2: float) -> np.ndarray:
    """Central F draws."""

    def attempts(block: Block) -> Attempts:
        top, bottom = (gamma_attempts(block, df / 2, 2.0) for df in (df1, df2))
        return Attempts(
            bottom.ends[top.ends],
            lambda starts: (top.outcomes(starts) / df1) / (bottom.outcomes(top.ends[starts]) / df2),
        )

    return in_batches(count, partial(variance_ratio, df1, df2), attempts, 2 * GAMMA_READS)


def _divide(top: float, bottom: float) -> float:
    return top / bottom if bottom else top * inf
