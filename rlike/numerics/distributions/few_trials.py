"""Binomial tails of a few trials, rounded as R rounds them.

Such a tail can be an exact decimal tie: 7 heads in 7 tosses give a p-value of 0.015625. Its last
bit then decides the printed digit. R's incomplete beta function is that of DiDonato and Morris
(1992), so these are their power series and recurrence, for whole shapes.
"""

from math import comb, exp, log


def binomial_tail(count: float, trials: float, prob: float, upper: bool) -> float:
    """P(X <= count), or with `upper` P(X > count). `prob` must not be close to 0 or 1."""
    a, b, x, y = int(count) + 1, int(trials - count), prob, 1 - prob
    if b > 1 and (a == 1 or a < (a + b) * x):  # sum the smaller tail
        a, b, x, y, upper = b, a, y, x, not upper
    tail = _power_series(a, b, x) if b == 1 or b * x <= 0.7 else _recurrence(a, b, x, y)
    return tail if upper else 0.5 - tail + 0.5


def _power_series(a: int, b: int, x: float) -> float:
    total, term = 0.0, 1.0
    for j in range(1, b):
        term *= (1 - b / j) * x
        total += term / (a + j)
    return exp(a * log(x) + log(a * comb(a + b - 1, a))) / a * (1 + a * total)


def _recurrence(a: int, b: int, x: float, y: float) -> float:
    """The tail for a second shape of 1, and what each further unit of it adds."""
    total = term = 1.0
    for j in range(2, b):
        term *= (a + j - 1) / j * y
        total += term
    return exp(log(y) + a * log(x) + log(a)) * total + _power_series(a, 1, x)
