"""`fisher.test`."""

import math
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.errors import LimitError, RValueError, warn
from rlike.numerics.distributions.discrete import Hypergeometric
from rlike.numerics.null_distributions.tables import exact_p_value
from rlike.stats.classical.contingency import (
    as_counts,
    check_counts,
    check_two_levels,
    crossed,
    is_matrix,
)
from rlike.stats.classical.inference import (
    as_alternative,
    as_level,
    limits,
    root_between,
    single_number,
)
from rlike.stats.classical.samples import data_names
from rlike.stats.htest import HTest, interval, labelled

MAX_TABLES = 10_000_000
# Outcomes this much more likely than the one seen still count as no more likely.
EQUALLY_LIKELY = 1 + 1e-7
_METHOD = "Fisher's Exact Test for Count Data"
_EPSILON = sys.float_info.epsilon


class _FirstCell:
    """The distribution of a table's first cell, given its margins, at any odds ratio."""

    def __init__(self, table: np.ndarray) -> None:
        white, black = table.sum(axis=0)
        urn = Hypergeometric(white, black, table[0].sum())
        low, high = (end.item() for end in urn.support())
        if high - low > MAX_TABLES:
            problem = f"an exact test takes a smallest margin of at most {MAX_TABLES:,}"
            raise LimitError(f"{problem}; use chisq_test")
        self.counts, self.seen = np.arange(low, high + 1), int(table[0, 0] - low)
        self.central = urn.density(self.counts, log=True)

    def chances(self, odds: float) -> np.ndarray:
        if odds in (0, math.inf):
            return 1.0 * (self.counts == self.counts[-1 if odds else 0])
        logs = self.central + math.log(odds) * self.counts
        weights = np.exp(logs - logs.max())
        return weights / weights.sum()

    def at_most(self, odds: float) -> float:
        return self.chances(odds)[: self.seen + 1].sum()

    def at_least(self, odds: float) -> float:
        return self.chances(odds)[self.seen :].sum()

    def p_value(self, side: str, odds: float) -> float:
        if side != "two.sided":
            return float(self.at_most(odds) if side == "less" else self.at_least(odds))
        chances = self.chances(odds)
        return float(chances[chances <= chances[self.seen] * EQUALLY_LIKELY].sum())

    def estimate(self) -> float:
        """The odds ratio at which the count that was seen is the mean."""
        if self.seen in (0, len(self.counts) - 1):
            return math.inf if self.seen else 0.0
        return _odds_where(lambda odds: self.counts @ self.chances(odds) - self.counts[self.seen])

    def lower_limit(self, miss: float) -> float:
        return _odds_where(lambda odds: self.at_least(odds) - miss) if self.seen else 0.0

    def upper_limit(self, miss: float) -> float:
        if self.seen == len(self.counts) - 1:
            return math.inf
        return _odds_where(lambda odds: miss - self.at_most(odds))


def _odds_where(rising: Callable[[float], float]) -> float:
    """The root of an increasing function, sought as R seeks it: above 1, by its reciprocal."""
    if rising(1) >= 0:
        return root_between(rising, 0, 1, _EPSILON**0.25)
    return 1 / root_between(lambda inverse: rising(1 / inverse), _EPSILON, 1, _EPSILON**0.25)


@r_function("fisher.test")
def fisher_test(
    x: Any,
    y: Any = None,
    *,
    or_: Any = 1,
    alternative: str = "two.sided",
    conf_int: bool = True,
    conf_level: Any = 0.95,
) -> HTest:
    """R's `fisher.test` of a 2 x 2 table, or of two factors with two levels each.

    >>> mtcars = data("mtcars")
    >>> fisher_test(mtcars["am"], mtcars["vs"]).estimate
    odds ratio
      1.956055
    """
    table = as_counts(x)
    if is_matrix(table):
        name = data_names("x")[0]
        if min(table.shape) < 2:
            raise RValueError("'x' must have at least 2 rows and columns")
    else:
        table, name = crossed(table, y, drop_unused=False)
        check_two_levels(table)
    counts = check_counts(table)
    if not np.allclose(counts, np.rint(counts), rtol=1e-8, atol=0):
        warn("'x' has been rounded to integer")
    side, level = as_alternative(alternative), as_level(conf_level)
    if counts.shape != (2, 2):
        if or_ != 1 or side != "two.sided":
            raise RValueError("'or' and 'alternative' apply only to a 2 x 2 table")
        p = min(exact_p_value(np.rint(counts)), 1.0)
        return HTest(p_value=p, alternative=side, method=_METHOD, data_name=name)
    null = single_number(or_, "'or' must be a single number between 0 and Inf", low=0)
    cell, confidence = _FirstCell(np.rint(counts)), None
    if conf_int:
        ends = limits(side, level, cell.lower_limit, cell.upper_limit, (0, math.inf))
        confidence = interval(*ends, level)
    return HTest(
        p_value=min(cell.p_value(side, null), 1.0),
        conf_int=confidence,
        estimate=labelled({"odds ratio": cell.estimate()}),
        null_value=labelled({"odds ratio": null}),
        alternative=side,
        method=_METHOD,
        data_name=name,
    )
