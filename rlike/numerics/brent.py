"""Minima and roots in one dimension, by the two methods of Brent (1973)."""

import math
import sys
from collections.abc import Callable
from typing import NamedTuple

_EPSILON = sys.float_info.epsilon
_GOLDEN = (3 - math.sqrt(5)) / 2


class Point(NamedTuple):
    """An argument and the function's value there."""

    x: float
    f: float


def local_minimum(function: Callable[[float], float], low: float, high: float, tol: float) -> float:
    """Golden-section search, with parabolic steps wherever they are safe."""
    start = low + _GOLDEN * (high - low)
    best = second = third = Point(start, function(start))
    step = earlier_step = 0.0
    while True:
        middle, least = (low + high) / 2, math.sqrt(_EPSILON) * abs(best.x) + tol / 3
        if abs(best.x - middle) <= 2 * least - (high - low) / 2:
            return best.x
        p, q = _parabola(best, second, third) if abs(earlier_step) > least else (0.0, 0.0)
        if abs(p) < abs(q * earlier_step / 2) and q * (low - best.x) < p < q * (high - best.x):
            earlier_step, step = step, p / q
            if min(best.x + step - low, high - (best.x + step)) < 2 * least:
                step = least if best.x < middle else -least
        else:
            earlier_step = (high if best.x < middle else low) - best.x
            step = _GOLDEN * earlier_step
        x = best.x + (step if abs(step) >= least else least if step > 0 else -least)
        trial = Point(x, function(x))
        if trial.f <= best.f:
            low, high = (low, best.x) if x < best.x else (best.x, high)
            best, second, third = trial, best, second
            continue
        low, high = (x, high) if x < best.x else (low, x)
        if trial.f <= second.f or second.x == best.x:
            second, third = trial, second
        elif trial.f <= third.f or third.x in (best.x, second.x):
            third = trial


def _parabola(best: Point, second: Point, third: Point) -> tuple[float, float]:
    """The step to the vertex as a fraction p / q, with q not negative."""
    r = (best.x - second.x) * (best.f - third.f)
    q = (best.x - third.x) * (best.f - second.f)
    p = (best.x - third.x) * q - (best.x - second.x) * r
    return -p if q > r else p, abs(2 * (q - r))


class Root(NamedTuple):
    """`steps` is None if the search ran out of them. `precision` is the last bracket's width."""

    x: float
    steps: int | None
    precision: float


def bracketed_root(
    function: Callable[[float], float], low: Point, high: Point, tol: float, most_steps: int
) -> Root:
    """Bisection, with secant and inverse quadratic steps wherever they are safe."""
    if low.f == 0 or high.f == 0:
        return Root(low.x if low.f == 0 else high.x, 0, 0.0)
    previous, best, opposite = low, high, low
    for steps in range(most_steps + 1):
        last_step = best.x - previous.x
        if abs(opposite.f) < abs(best.f):
            previous, best, opposite = best, opposite, best
        least, step = 2 * _EPSILON * abs(best.x) + tol / 2, (opposite.x - best.x) / 2
        if abs(step) <= least or best.f == 0:
            return Root(best.x, steps, abs(opposite.x - best.x))
        if abs(last_step) >= least and abs(previous.f) > abs(best.f):
            p, q = _interpolation(previous, best, opposite)
            if p < 1.5 * step * q - abs(least * q) / 2 and p < abs(last_step * q / 2):
                step = p / q
        x = best.x + (step if abs(step) >= least else least if step > 0 else -least)
        previous, best = best, Point(x, function(x))
        if best.f and (best.f > 0) == (opposite.f > 0):
            opposite = previous
    return Root(best.x, None, abs(opposite.x - best.x))


def _interpolation(previous: Point, best: Point, opposite: Point) -> tuple[float, float]:
    """The step to the interpolated root as a fraction p / q, with p not negative."""
    width, s = opposite.x - best.x, best.f / previous.f
    if previous.x == opposite.x:
        p, q = width * s, 1 - s
    else:
        q, r = previous.f / opposite.f, best.f / opposite.f
        p = s * (width * q * (q - r) - (best.x - previous.x) * (r - 1))
        q = (q - 1) * (r - 1) * (s - 1)
    return (p, -q) if p > 0 else (-p, q)
