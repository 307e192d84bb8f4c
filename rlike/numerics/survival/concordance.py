"""The concordance of a risk score with survival times, in O(n log n).

A pair is an event and a row still at risk after it. With the rows in order of time, the pairs in
which the event has the higher score are the inversions of one permutation.
"""

from typing import NamedTuple

import numpy as np

from rlike.numerics.survival.log_rank import survival_before
from rlike.numerics.survival.risk_sets import RiskSets, sums_by
from rlike.numerics.survival.runs import Runs, distinct_values, run_starts

_LEAF = 12  # ranges of so few ranks are not split any further
_ROUNDING = 1e-13  # what subtraction leaves in a count, relative to their total
_FEW = 300  # up to here, comparing every pair at once is quicker


class Pairs(NamedTuple):
    """`counts` has a column for each stratum, and R's five rows.

    Those are: concordant, discordant, tied in the score, tied in time, and tied in both.
    `influence` is each row's weight times the derivative of the concordance in that weight.
    """

    counts: np.ndarray
    concordance: float
    influence: np.ndarray


def inversion_sums(ranks: np.ndarray, weights: np.ndarray, leads: np.ndarray) -> np.ndarray:
    """For each place in a permutation, the weight of those that it is out of order with.

    A pair counts as much as its earlier member `leads`. Each round splits every range of ranks
    into its low and high half, keeping their order, and counts the pairs that it separates.
    """
    if (n := len(ranks)) <= _FEW:
        return _inversions_by_pairs(ranks, weights, leads)
    rounds = ((n - 1) // _LEAF).bit_length()
    size = -(-n >> rounds) << rounds
    places, floors = ranks, np.zeros(1, np.int32)
    ranks = np.concatenate([ranks, np.arange(n, size)]).astype(np.int32)
    weights, leads = (np.concatenate([a, np.zeros(size - n, a.dtype)]) for a in (weights, leads))
    sums, half, totals = np.zeros(size), size // 2, np.zeros(size // 2 + 1)
    counter = np.arange(half)
    for _ in range(rounds):
        size //= 2
        is_high = (ranks.reshape(len(floors), -1) >= floors[:, None] + size).ravel()
        low, high = np.flatnonzero(~is_high), np.flatnonzero(is_high)
        order, floors = np.concatenate([low, high]), np.concatenate([floors, floors + size])
        ranks, weights, leads, sums = (a.take(order) for a in (ranks, weights, leads, sums))
        np.cumsum(weights[:half], out=totals[1:])
        later = totals[size::size, None] - totals.take(high - counter).reshape(-1, size)
        sums[half:] += later.ravel() * leads[half:]
        np.cumsum(weights[half:] * leads[half:], out=totals[1:])
        earlier = totals.take(low - counter).reshape(-1, size) - totals[:-1:size, None]
        sums[:half] += earlier.ravel()
    leaves = (a.reshape(-1, size).T.copy() for a in (ranks, weights, leads))
    by_rank = np.empty(len(sums))
    by_rank[ranks.astype(np.intp)] = sums + _inversions_in_columns(*leaves).T.ravel()
    return by_rank[places]


def _inversions_by_pairs(ranks: np.ndarray, weights: np.ndarray, leads: np.ndarray) -> np.ndarray:
    ranks, places = ranks.astype(np.int16), np.arange(len(ranks), dtype=np.int16)
    at = leads.nonzero()[0]
    pairs = ((ranks[at, None] > ranks) & (places[at, None] < places)).astype(float)
    sums = (weights * leads)[at].dot(pairs)
    sums[at] += leads[at] * pairs.dot(weights)
    return sums


def _inversions_in_columns(ranks: np.ndarray, weights: np.ndarray, leads: np.ndarray) -> np.ndarray:
    sums = np.zeros(ranks.shape)
    for gap in range(1, len(ranks)):
        inverted = (ranks[:-gap] > ranks[gap:]) * leads[:-gap]
        sums[:-gap] += inverted * weights[gap:]
        sums[gap:] += inverted * weights[:-gap]
    return sums


def _partners(
    groups: np.ndarray, moments: np.ndarray, weights: np.ndarray, leads: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The weight that each row is paired with in its group, and that it dies together with."""
    new_group = run_starts(groups)
    group, moment = new_group.cumsum(), (new_group | run_starts(moments)).cumsum()
    lost = weights * leads

    def through(runs: np.ndarray, values: np.ndarray) -> np.ndarray:
        """Totals up to the end of each run. Runs count from 1."""
        return np.add.accumulate(np.bincount(runs, values))

    losses = through(moment, lost)
    before = losses[moment - 1]
    earlier = before - through(group, lost)[group - 1]
    later = through(group, weights)[group] - through(moment, weights)[moment]
    return earlier + later * leads, losses[moment] - before - lost


def time_emphasis(sets: RiskSets, rule: str) -> np.ndarray:
    """What a pair counts at each event time, by R's `timewt`. S survives; G escapes censoring."""
    at_risk = sets.at_risk(sets.rows.weights)
    if rule in ("n", "I"):
        return np.ones(sets.count) if rule == "n" else 1 / at_risk
    weights, strata = sets.rows.weights, sets.rows.strata
    sizes = weights.sum() if strata is None else np.bincount(strata, weights)[sets.strata]
    uncensored = at_risk / (sizes * survival_before(sets, at_risk, sets.death_weights))
    return uncensored ** (-1 if rule == "S" else -2)


def count_pairs(sets: RiskSets, scores: np.ndarray, emphasis: np.ndarray | None = None) -> Pairs:
    """Compare every event with those who outlive it in its stratum."""
    follow_up, n = sets.rows, len(scores)
    rows, times, weights, dead = np.arange(n), sets.last, follow_up.weights, follow_up.dead
    if sets.entry is not None:
        # A row of negative weight, censored at entry, cancels the pairs from before then.
        rows, times = np.tile(rows, 2), np.concatenate([times, sets.entry])
        weights, dead = np.append(weights, -weights), np.append(dead, np.zeros(n, bool))
    levels = distinct_values(scores)[1][rows]
    moments = 2 * times + ~dead
    order = (moments * n + levels).argsort()[: np.count_nonzero(times < sets.count)]
    rows, moments, weights = rows[order], moments[order], weights[order]
    leads = dead[order] if emphasis is None else dead[order] * emphasis[moments >> 1]
    strata = sets.strata[moments >> 1]
    levels = levels[order] + strata * n
    by_level = _stable_order(levels)
    ranks = np.empty_like(by_level)
    ranks[by_level] = np.arange(len(ranks))
    higher = inversion_sums(ranks, weights, leads)
    paired, same_time = _partners(strata, moments, weights, leads)
    tied = np.zeros((2, len(ranks)))
    if np.count_nonzero(run_starts(levels[by_level])) < len(ranks):
        tied[:, by_level] = _partners(*(a[by_level] for a in (levels, moments, weights, leads)))
    kinds = higher, paired - higher - tied[0], tied[0], same_time - tied[1], tied[1]
    count = 1 if follow_up.strata is None else int(follow_up.strata.max()) + 1
    counts = np.array([sums_by(strata, kind * weights, count) for kind in kinds]) / 2
    noise = _ROUNDING * (counts.sum() + follow_up.weights.sum() ** 2 / n)
    counts[np.abs(counts) < noise] = 0
    agree, disagree, level = counts[:3].sum(axis=1)
    total = agree + disagree + level
    concordance = (agree + level / 2) / total
    influence = sums_by(rows, (higher + tied[0] / 2 - concordance * paired) * weights, n)
    return Pairs(counts, float(concordance), influence / total)


def null_variance(sets: RiskSets, scores: np.ndarray, emphasis: np.ndarray) -> float:
    """The variance of concordant less discordant pairs, if the scores tell nothing.

    Among n at risk, in groups of t tied scores, an event adds (n^3 - sum(t^3)) / 3n. R multiplies
    that by the time's `emphasis`, not by its square.
    """
    weights, levels, times = sets.rows.weights, distinct_values(scores)[1], sets.last
    totals = sets.at_risk(weights)
    if sets.entry is not None:
        weights, levels = np.append(weights, -weights), np.tile(levels, 2)
        times = np.append(times, sets.entry)
    groups = levels + len(scores) * np.append(sets.strata, -1)[times]
    order = np.lexsort((-times, groups))
    runs = Runs(groups[order])
    cubes = runs.accumulate(weights[order]) ** 3
    changes = sums_by(times[order], cubes - runs.previous(cubes, 0), sets.count)
    tied = sets.runs.accumulate(changes, backward=True)
    return float((sets.death_weights * emphasis) @ ((totals**3 - tied) / (3 * totals)))


def _stable_order(keys: np.ndarray) -> np.ndarray:
    """A stable `argsort`. Sorting keys that carry their own places is several times faster."""
    bits = len(keys).bit_length()
    if int(keys.max(initial=0)).bit_length() + bits > 62:
        return np.argsort(keys, kind="stable")
    return np.sort(keys << bits | np.arange(len(keys))) & ((1 << bits) - 1)
