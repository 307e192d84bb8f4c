"""Widening an interval until a function changes sign in it, by the steps that `uniroot` takes."""

import math
from collections.abc import Callable

from rlike.errors import RValueError
from rlike.numerics.brent import Point


def widened(
    function: Callable[[float], float], low: Point, high: Point, slope: int, most_rounds: int
) -> tuple[Point, Point, int]:
    """The new ends, and the rounds that it took.

    `slope` is the sign of the function's slope at the root. If it is 0, both ends move.
    """
    ends = [low, high]
    steps = [way * 0.01 * max(1e-4, abs(end.x)) for way, end in zip((-1, 1), ends)]
    for rounds in range(most_rounds + 1):
        if not (moving := _sides_to_move(ends[0], ends[1], slope)):
            if math.isnan(ends[0].f) or math.isnan(ends[1].f):
                raise RValueError("did not succeed extending the interval endpoints")
            return ends[0], ends[1], rounds
        for side in moving:
            trial = Point(x := ends[side].x + steps[side], function(x))
            if slope or not math.isnan(trial.f):
                ends[side], steps[side] = trial, steps[side] * 2
            else:
                steps[side] /= 2
    raise RValueError(f"no sign change found in {most_rounds} iterations")


def _sides_to_move(low: Point, high: Point, slope: int) -> tuple[int, ...]:
    if not slope:
        return (0, 1) if low.f * high.f > 0 else ()
    return (0,) if slope * low.f > 0 else (1,) if slope * high.f < 0 else ()
