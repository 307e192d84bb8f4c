"""What the tests share: alternatives, confidence levels, and p-values from two tails."""

import math
from collections.abc import Callable
from typing import Any

from rlike.base.registry import match_arg
from rlike.base.values.conversion import as_atomic
from rlike.errors import RValueError
from rlike.numerics.brent import Point, bracketed_root

_MOST_ROOT_STEPS = 1000


def as_alternative(alternative: Any) -> str:
    """R's `alternative`, which may be abbreviated."""
    return match_arg(alternative, ("two.sided", "less", "greater"), "alternative")


def single_number(x: Any, problem: str, low: float = -math.inf, high: float = math.inf) -> float:
    """One number from `low` to `high`, or else R's error."""
    if not isinstance(x, int | float):
        value = as_atomic(x)
        x = (
            value.values.item()
            if value.values.size == 1 and value.type != "character"
            else math.nan
        )
    if not low <= float(x) <= high:
        raise RValueError(problem)
    return float(x)


def as_level(conf_level: Any, closed: bool = False) -> float:
    """R's `conf.level`. Some tests allow 0 and 1 themselves."""
    problem = "'conf.level' must be a single number between 0 and 1"
    level = single_number(conf_level, problem, 0, 1)
    if not closed and level in (0, 1):
        raise RValueError(problem)
    return level


def tail_count(alternative: str) -> int:
    """The number of tails that share a significance level."""
    return 2 if alternative == "two.sided" else 1


def with_correction(method: str, corrected: bool) -> str:
    """A test's title, which says so if it is corrected for continuity."""
    return f"{method} with continuity correction" if corrected else method


def p_value(alternative: str, lower: Any, upper: Any) -> float:
    """The tail that the alternative points to, or twice the smaller one."""
    if alternative == "two.sided":
        return float(min(2 * min(lower, upper), 1))  # NaN comes first, and so stays
    return float(lower if alternative == "less" else upper)


def limits(
    alternative: str,
    level: float,
    lower: Callable[[float], Any],
    upper: Callable[[float], Any],
    ends: tuple[float, float] = (-math.inf, math.inf),
) -> tuple[float, float]:
    """Confidence limits, each a function of the chance it may miss by. `ends` fill an open side."""
    miss = (1 - level) / tail_count(alternative)
    return (
        ends[0] if alternative == "less" else float(lower(miss)),
        ends[1] if alternative == "greater" else float(upper(miss)),
    )


def root_between(function: Callable[[float], float], low: float, high: float, tol: float) -> float:
    """R's `uniroot`, whose stopping point shows in the printed digits."""
    ends = Point(low, function(low)), Point(high, function(high))
    if not ends[0].f * ends[1].f <= 0:
        raise RValueError("f() values at end points not of opposite sign")
    return float(bracketed_root(function, *ends, tol, _MOST_ROOT_STEPS).x)
