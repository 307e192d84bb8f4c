"""Survival curves: the Kaplan-Meier and Nelson-Aalen estimates, their limits and quantiles."""

from typing import NamedTuple

import numpy as np

from rlike.numerics.survival.partial_likelihood import PartialLikelihood
from rlike.numerics.survival.risk_sets import NEAR_TIE, RiskSets, sums_by
from rlike.numerics.survival.runs import Runs
from rlike.numerics.survival.ties import event_steps


class Estimates(NamedTuple):
    """A curve at each time. `log_error` is the standard error of the logarithm of `survival`."""

    survival: np.ndarray
    log_error: np.ndarray
    hazard: np.ndarray
    hazard_error: np.ndarray


def counts(sets: RiskSets) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The weight at risk, dying and censored at each time."""
    weights = sets.rows.weights
    censored = sums_by(sets.last, weights * ~sets.rows.dead, sets.count)
    leaving, at_risk = sets.death_weights + censored, sets.at_risk(weights)
    if sets.entry is not None:  # late entries are subtracted, which leaves rounding behind
        at_risk = np.where(at_risk - leaving < 1e-12 * weights.sum(), leaving, at_risk)
    return at_risk, sets.death_weights, censored


def product_limit(
    sets: RiskSets,
    at_risk: np.ndarray,
    direct: bool,
    spread_ties: bool,
    clusters: np.ndarray | None,
) -> Estimates:
    """Kaplan and Meier's curve if `direct`, or else the exponential of the cumulative hazard.

    With `spread_ties` that hazard is Fleming and Harrington's. With `clusters`, the errors are the
    infinitesimal jackknife's.
    """
    deaths, accumulate = sets.death_weights, sets.runs.accumulate
    at_risk = np.where(deaths > 0, at_risk, 1)
    shares, left = deaths / at_risk, at_risk - deaths
    steps, squares = shares.copy(), shares / at_risk
    if spread_ties:
        level = np.zeros((1, len(sets.last)))
        spread = PartialLikelihood(event_steps(sets, True), level[:0], level[0])
        steps, squares = spread.increments, spread.variances
    hazard = accumulate(steps)
    if clusters is None:
        variance, log_variance = accumulate(squares), accumulate(shares / left)  # Greenwood's
    else:
        variance = _jackknife(sets, shares, 1 / at_risk, clusters)
        log_variance = _jackknife(sets, shares, np.where(left > 0, 1 / left, 0), clusters)
    error = np.sqrt(variance)
    if not direct:
        return Estimates(np.exp(-hazard), error, hazard, error)
    survival = accumulate(left / at_risk, operation=np.multiply)
    return Estimates(survival, np.sqrt(log_variance), hazard, error)


def conditional_survival(sets: RiskSets, scores: np.ndarray) -> np.ndarray:
    """Kalbfleisch and Prentice's (2002, section 4.3) chance to outlive each time, at risk score 1.

    It is the `a` at which the events' total of r / (1 - a^r) equals the total risk r at that time.
    """
    risks = scores * sets.rows.weights
    totals, low, width = sets.at_risk(risks), np.zeros(sets.count), 1.0
    powers, risks = scores[sets.events], risks[sets.events]
    for _ in range(np.finfo(float).nmant):
        width /= 2
        shares = risks / -np.expm1(powers * np.log(low + width)[sets.event_times])
        low += width * (sums_by(sets.event_times, shares, sets.count) < totals * (1 - 1e-14))
    return np.where(sets.deaths > 0, low, 1)


def _jackknife(
    sets: RiskSets, shares: np.ndarray, effects: np.ndarray, clusters: np.ndarray
) -> np.ndarray:
    """The sum of the clusters' squared influences, where an event has these `effects`.

    A cluster's influence is a - y D(t), with D the running total of expected effects and y its
    weight at risk. As a and y change only when a row enters or leaves, so do the sums of products.
    """
    rows, drift = sets.rows, sets.running_totals(shares * effects)
    strata = sets.strata[sets.last]
    entry = np.full(len(strata), sets.count) if sets.entry is None else sets.entry
    first = np.where(entry == sets.count, np.searchsorted(sets.strata, strata), entry + 1)
    times = np.concatenate([first, sets.last])
    owners = np.tile(clusters * (sets.strata[-1] + 1) + strata, 2)
    order = np.lexsort((times, owners))
    on_leaving = rows.dead * effects[sets.last] - drift[sets.last]
    changes = np.array([np.append(drift[entry], on_leaving), np.repeat([1, -1], len(first))])
    runs = Runs(owners[order])
    a, y = runs.accumulate((changes * np.tile(rows.weights, 2))[:, order])
    products = np.array([a * a, a * y, y * y])
    moves = sums_by(times[order], products - runs.previous(products, 0), sets.count)
    aa, ay, yy = sets.runs.accumulate(moves)
    variance = np.append(np.maximum(aa - 2 * drift[:-1] * ay + drift[:-1] ** 2 * yy, 0), 0)
    # Between events it is constant, but for rounding.
    events = np.where(shares > 0, np.arange(sets.count), -1)
    return variance[sets.runs.accumulate(events, operation=np.maximum)]


def confidence_limits(
    survival: np.ndarray, log_error: np.ndarray, z: float, scale: str
) -> tuple[np.ndarray, np.ndarray]:
    """Pointwise limits, symmetric on one of the scales of R's `conf.type`."""
    margin = np.multiply.outer([-z, z], log_error)
    if scale == "plain":
        limits = np.clip(survival + margin * survival, 0, 1)
    elif scale == "log":
        limits = np.minimum(survival * np.exp(margin), 1)
    elif scale == "log-log":
        limits = survival ** np.exp(margin / np.log(survival))
    elif scale == "logit":
        limits = 1 - 1 / (1 + survival / (1 - survival) * np.exp(margin / (1 - survival)))
    else:
        angle = np.arcsin(np.sqrt(survival)) + margin / 2 * np.sqrt(survival / (1 - survival))
        limits = np.sin(np.clip(angle, 0, np.pi / 2)) ** 2
    if scale != "arcsin":
        limits = np.where(log_error == 0, survival, limits)
    return limits[0], limits[1]


def median_time(times: np.ndarray, curve: np.ndarray) -> float:
    """Where a curve first reaches a half; the middle of the step, if it rests there."""
    reached = np.flatnonzero(curve < 0.5 + NEAR_TIE)
    if not len(reached):
        return np.nan
    first = reached[0]
    lower = reached[curve[reached] < curve[first]]
    rests = abs(curve[first] - 0.5) < NEAR_TIE and len(lower)
    return float((times[first] + times[lower[0]]) / 2 if rests else times[first])


def quantile_times(
    times: np.ndarray, curve: np.ndarray, probabilities: np.ndarray, tolerance: float
) -> np.ndarray:
    """Like `median_time`, except that a last step ends at the last time."""
    levels, firsts = np.unique(np.append(0, 1 - curve), return_index=True)
    known = ~np.isnan(levels)
    rests = abs(probabilities - levels[firsts.argmax()]) < tolerance
    levels, begins = levels[known], np.append(np.append(0, times)[firsts[known]], np.nan)
    reached = begins[np.searchsorted(levels + tolerance, probabilities)]
    left = np.where(rests, times[-1], begins[np.searchsorted(levels - tolerance, probabilities)])
    result = np.where(probabilities == 0, 0, (reached + left) / 2)
    return result + (np.nan if levels[-1] < probabilities.min() else 0)


def restricted_mean(
    edges: tuple[float, float],
    times: np.ndarray,
    curve: np.ndarray,
    at_risk: np.ndarray,
    deaths: np.ndarray,
) -> tuple[float, float]:
    """The area under a curve between two times, and its standard error."""
    count = np.searchsorted(times, edges[1], "right")
    widths = np.diff(times[:count], prepend=edges[0], append=edges[1])
    remaining = (widths * np.append(1, curve[:count]))[::-1].cumsum()[::-1]
    greenwood = np.where(at_risk > deaths, deaths / (at_risk * (at_risk - deaths)), 0)[:count]
    return float(remaining[0]), float(np.sqrt(remaining[1:] ** 2 @ greenwood))
