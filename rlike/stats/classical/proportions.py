"""Tests of proportions: `prop.test` and `binom.test`."""

import math
from bisect import bisect_left
from typing import Any

import numpy as np

from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_vector
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.numerics.distributions.discrete import Binomial
from rlike.numerics.summation import sum_of
from rlike.numerics.tails import chisq_tail, normal_quantile, normal_tail, special
from rlike.stats.classical.contingency import SMALL_COUNTS
from rlike.stats.classical.fisher import EQUALLY_LIKELY
from rlike.stats.classical.inference import as_alternative, as_level, limits, p_value, single_number
from rlike.stats.classical.samples import data_name, numbers
from rlike.stats.htest import HTest, interval, labelled


@r_function("prop.test")
def prop_test(
    x: Any,
    n: Any = ...,
    p: Any = None,
    alternative: str = "two.sided",
    conf_level: Any = 0.95,
    correct: bool = True,
) -> HTest:
    """R's `prop.test`: of successes in `n` trials, or of a table of successes and failures.

    >>> prop_test(42, 120).statistic
    X-squared
     10.20833
    """
    successes, trials, name = _successes_and_trials(x, n)
    complete = ~np.isnan(successes + trials)
    chances = _null_chances(p, complete)
    successes, trials, k = successes[complete], trials[complete], int(complete.sum())
    _check_trials(successes, trials)
    side, level = as_alternative(alternative), as_level(conf_level)
    shares, compares_two = successes / trials, k == 2 and chances is None
    if chances is not None:
        shown = Vector(chances).texts()
        name += f", null probabilit{'y' if k == 1 else 'ies'} "
        name += shown[0] if p is None else data_name("p")
    yates, ends = 0.5 if correct and k <= 2 else 0.0, None
    side = side if k == 1 or compares_two else "two.sided"
    critical = normal_quantile((1 + level) / 2 if side == "two.sided" else level)
    if k == 1 and chances is not None:
        gap = shares[0] - chances[0]
        yates = min(yates, abs(successes[0] - trials[0] * chances[0]))
        lower, upper = _score_limits(shares[0], trials[0], yates, critical)
        ends = limits(side, level, lambda _: lower, lambda _: upper, (0, 1))
    elif compares_two:
        gap = shares[0] - shares[1]
        yates = min(yates, abs(gap) / sum_of(1 / trials))
        reach = critical * math.sqrt(sum_of(shares * (1 - shares) / trials))
        reach += yates * sum_of(1 / trials)
        ends = limits(
            side, level, lambda _: max(gap - reach, -1), lambda _: min(gap + reach, 1), (-1, 1)
        )
    statistic = _pearson_statistic(successes, trials, chances, yates)
    df = k - 1 if chances is None else k
    if side == "two.sided":
        tail = float(chisq_tail(statistic, df))
    else:
        z = np.sign(gap) * math.sqrt(statistic)
        tail = p_value(side, normal_tail(-z), normal_tail(z))
    names = ["p"] if k == 1 else [f"prop {i}" for i in np.flatnonzero(complete) + 1]
    tested = "equality of" if chances is None else "given"
    subject = "proportions test" if k == 1 else f"test for {tested} proportions"
    return HTest(
        statistic=labelled({"X-squared": statistic}),
        parameter=labelled({"df": df}, "double" if chances is None else "integer"),
        p_value=tail,
        estimate=Vector(shares, "double", names),
        null_value=None if chances is None else Vector(chances, "double", names),
        conf_int=ends and interval(*ends, level),
        alternative=side,
        method=f"{k}-sample {subject} {'with' if yates else 'without'} continuity correction",
        data_name=name,
    )


def _successes_and_trials(x: Any, n: Any) -> tuple[np.ndarray, np.ndarray, str]:
    x, values = as_r(x), numbers(x, "x")
    if isinstance(x, Array) and (x.values.ndim == 2 or x.r_class):
        if x.shape[-1] != 2:
            whole = (
                "'x' must have 2 columns"
                if x.values.ndim == 2
                else "table 'x' should have 2 entries"
            )
            raise RValueError(whole)
        if n is not ...:
            raise RTypeError("a table 'x' holds its own trials, so 'n' must not be given")
        successes, failures = values.reshape(2, -1)
        return successes, successes + failures, data_name("x")
    if n is ...:
        raise RTypeError('argument "n" is missing, with no default')
    if len(values) != len(trials := numbers(n, "n")):
        raise RValueError("'x' and 'n' must have the same length")
    return values, trials, f"{data_name('x')} out of {data_name('n')}"


def _check_trials(successes: np.ndarray, trials: np.ndarray) -> None:
    if not len(trials):
        raise RValueError("not enough data")
    if (trials <= 0).any():
        raise RValueError("elements of 'n' must be positive")
    if (successes < 0).any():
        raise RValueError("elements of 'x' must be nonnegative")
    if (successes > trials).any():
        raise RValueError("elements of 'x' must not be greater than those of 'n'")


def _null_chances(p: Any, complete: np.ndarray) -> np.ndarray | None:
    if p is None:
        return np.array([0.5]) if complete.sum() == 1 else None
    if len(chances := numbers(p, "p")) != len(complete):
        raise RValueError("'p' must have the same length as 'x' and 'n'")
    if not ((chances > 0) & (chances < 1))[complete].all():
        raise RValueError("elements of 'p' must be in (0,1)")
    return chances[complete]


def _score_limits(share: float, n: float, yates: float, z: float) -> tuple[float, float]:
    """Wilson's limits."""

    def limit(sign: int) -> float:
        centre, pull = share + sign * yates / n, z * z / (2 * n)
        if centre >= 1 if sign > 0 else centre <= 0:
            return float(sign > 0)
        reach = z * math.sqrt(centre * (1 - centre) / n + pull / (2 * n))
        return min(max((centre + pull + sign * reach) / (1 + 2 * pull), 0), 1)

    return limit(-1), limit(1)


def _pearson_statistic(
    successes: np.ndarray, trials: np.ndarray, chances: Any, yates: float
) -> float:
    chances = sum_of(successes) / sum_of(trials) if chances is None else chances
    expected = np.append(trials * chances, trials * (1 - chances))
    if (expected < 5).any():
        warn(SMALL_COUNTS)
    gaps = np.abs(np.append(successes, trials - successes) - expected) - yates
    return sum_of(gaps**2 / expected)


@r_function("binom.test")
def binom_test(
    x: Any, n: Any = ..., p: Any = 0.5, alternative: str = "two.sided", conf_level: Any = 0.95
) -> HTest:
    """R's `binom.test`: the exact test of `x` successes in `n`, or of successes and failures.

    >>> show(binom_test(13, 20).p_value)
    [1] 0.263176
    """
    counts = _whole(x, "'x' must be nonnegative and integer")
    if len(counts) not in (1, 2):
        raise RValueError("incorrect length of 'x'")
    if (n is ...) == (len(counts) == 1):
        raise RTypeError("give either 'x' and 'n', or the successes and the failures as 'x'")
    problem = "'n' must be a positive integer >= 'x'"
    trials = counts.sum(keepdims=True) if n is ... else _whole(n, problem)
    if len(trials) != 1 or trials[0] < max(counts[0], 1):
        raise RValueError(problem)
    successes, total = int(counts[0]), int(trials[0])
    chance = single_number(p, "'p' must be a single number between 0 and 1", 0, 1)
    side, level = as_alternative(alternative), as_level(conf_level)
    failures, beta_quantile = total - successes, special().betaincinv
    ends = limits(
        side,
        level,
        lambda miss: beta_quantile(successes, failures + 1, miss) if successes else 0,
        lambda miss: beta_quantile(successes + 1, failures, 1 - miss) if failures else 1,
        (0, 1),
    )
    return HTest(
        statistic=labelled({"number of successes": successes}),
        parameter=labelled({"number of trials": total}),
        p_value=_binomial_p(successes, total, chance, side),
        conf_int=interval(*ends, level),
        estimate=labelled({"probability of success": successes / total}),
        null_value=labelled({"probability of success": chance}),
        alternative=side,
        method="Exact binomial test",
        data_name=data_name("x") if n is ... else data_name("x", "n"),
    )


def _whole(x: Any, problem: str) -> np.ndarray:
    values = numbers(as_vector(x), "x")
    if not ((values >= 0) & (np.abs(values - np.rint(values)) <= 1e-7)).all():
        raise RValueError(problem)
    return np.rint(values)


def _binomial_p(successes: int, n: int, chance: float, side: str) -> float:
    """Two-sided, it is the chance of every count that is no more likely than the one seen."""
    binomial = Binomial(np.float64(n), np.float64(chance))

    def density(count: int) -> float:
        return binomial.density(np.float64(count)).item()

    def at_most(count: int) -> float:
        return binomial.probability(np.float64(count)).item()

    def at_least(count: int) -> float:
        return binomial.probability(np.float64(count - 1), upper=True).item()

    if side != "two.sided":
        return at_most(successes) if side == "less" else at_least(successes)
    mean, threshold = n * chance, density(successes) * EQUALLY_LIKELY
    if successes == mean:
        return 1.0
    beyond = range(math.ceil(mean), n + 1) if successes < mean else range(math.floor(mean), -1, -1)
    likelier = bisect_left(beyond, True, key=lambda count: density(count) <= threshold)
    other = beyond.start + beyond.step * likelier
    return min(at_most(min(successes, other)) + at_least(max(successes, other)), 1.0)
