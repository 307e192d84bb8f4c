"""The incomplete beta function of many values, by its continued fraction (DLMF 8.17.22).

With one pair of shapes the coefficients are worked out once, which beats SciPy severalfold.
"""

import numpy as np

_BLOCK = 16384  # small enough to stay in the processor's cache
_SETTLED = 4e-16  # the relative change that one more term makes


def many_beta_tails(
    a: float, b: float, x: np.ndarray, y: np.ndarray, log_beta: float
) -> np.ndarray:
    """The lower tails at x, where y is 1 - x and `log_beta` is log B(a, b)."""
    tails = np.exp(a * np.log(x) + b * np.log(y) - log_beta)
    direct = x < (a + 1) / (a + b + 2)  # beyond, the other tail converges faster
    low, high = np.flatnonzero(direct), np.flatnonzero(~direct)
    tails.put(low, tails.take(low) / _fraction(a, b, x.take(low)) / a)
    tails.put(high, 1 - tails.take(high) / _fraction(b, a, y.take(high)) / b)
    return tails


def _fraction(a: float, b: float, x: np.ndarray) -> np.ndarray:
    """1 + c1 x / (1 + c2 x / (1 + ...)), from the innermost term out."""
    result, coefficients = np.ones(len(x)), _coefficients(a, b)
    for start in range(0, len(x), _BLOCK):
        value, block = result[start : start + _BLOCK], x[start : start + _BLOCK]
        for coefficient in reversed(coefficients):
            np.divide(block, value, out=value)
            value *= coefficient
            value += 1
    return result


def _coefficients(a: float, b: float) -> list[float]:
    """As many as the slowest x needs, judged by Lentz's method."""
    coefficients: list[float] = []
    x, above, below = (a + 1) / (a + b + 2), 1.0, 0.0
    while abs(above * below - 1) > _SETTLED:
        m, odd = divmod(n := len(coefficients) + 1, 2)
        top = -(a + m) * (a + b + m) if odd else m * (b - m)
        coefficients.append(top / ((a + n - 1) * (a + n)))
        above, below = 1 + coefficients[-1] * x / above, 1 / (1 + coefficients[-1] * x * below)
    return coefficients
