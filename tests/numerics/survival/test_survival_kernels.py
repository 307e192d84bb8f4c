"""The running-total kernels against their definitions, written out pair by pair."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose

from rlike.numerics.survival.concordance import count_pairs, inversion_sums
from rlike.numerics.survival.curves import counts, product_limit
from rlike.numerics.survival.error_laws import EXTREME, GAUSSIAN, LOGISTIC, student
from rlike.numerics.survival.exact_likelihood import ExactLikelihood
from rlike.numerics.survival.location_scale import Censored
from rlike.numerics.survival.partial_likelihood import PartialLikelihood
from rlike.numerics.survival.risk_sets import FollowUp, RiskSets, merge_near_ties
from rlike.numerics.survival.runs import Runs
from rlike.numerics.survival.ties import event_steps

late_entry = pytest.mark.parametrize("late", [False, True])


def sample(n, late, strata=2, times=8):
    rng = np.random.default_rng(n)
    stop = rng.integers(1, times, n).astype(float)
    start = np.floor(stop * rng.random(n)) if late else None
    rows = FollowUp(
        start, stop, rng.random(n) < 0.6, rng.integers(strata, size=n), rng.uniform(0.5, 2, n)
    )
    return rows, rng.normal(size=(2, n))


def at_risk_with(rows, i):
    entered = True if rows.start is None else rows.start < rows.stop[i]
    return (rows.strata == rows.strata[i]) & (rows.stop >= rows.stop[i]) & entered


def gradient(function, at, step=1e-6):
    return np.array(
        [(function(at + h) - function(at - h)) / (2 * step) for h in step * np.eye(len(at))]
    )


@pytest.mark.parametrize("n", [1, 2, 300, 301, 769, 1000])
def test_inversions_are_those_of_every_pair(n):
    rng = np.random.default_rng(n)
    ranks, weights, leads = rng.permutation(n), rng.random(n), rng.random(n) < 0.5
    pairs = np.triu(ranks[:, None] > ranks) & leads[:, None]
    assert_allclose(inversion_sums(ranks, weights, leads), (pairs | pairs.T) @ weights, atol=1e-9)


@late_entry
@pytest.mark.parametrize("n", [40, 500])
def test_concordance_counts_every_pair(n, late):
    rows, x = sample(n, late)
    scores, expected = x[0].round(), np.zeros(5)
    for i in np.flatnonzero(rows.dead):
        others = at_risk_with(rows, i) & (np.arange(n) != i)
        together = others & rows.dead & (rows.stop == rows.stop[i])
        later, gap = others & ~together, scores[i] - scores
        kinds = [later & (gap > 0), later & (gap < 0), later & (gap == 0)]
        kinds += [(together & (gap != 0)) / 2, (together & (gap == 0)) / 2]
        expected += rows.weights[i] * (np.array(kinds) @ rows.weights)
    assert_allclose(count_pairs(RiskSets(rows), scores).counts.sum(axis=1), expected)


@late_entry
def test_concordance_influence_is_the_derivative_in_each_weight(late):
    rows, x = sample(30, late)
    slopes = gradient(
        lambda w: count_pairs(RiskSets(rows._replace(weights=w)), x[0]).concordance, rows.weights
    )
    assert_allclose(count_pairs(RiskSets(rows), x[0]).influence, slopes * rows.weights, atol=1e-8)


@late_entry
@pytest.mark.parametrize("efron", [False, True])
def test_partial_likelihood_has_these_derivatives(late, efron):
    rows, x = sample(60, late)
    sets, beta = RiskSets(rows), np.array([0.3, -0.5])

    def at(coefficients):
        return PartialLikelihood(event_steps(sets, efron), x, coefficients @ x)

    assert_allclose(at(beta).score(), gradient(lambda b: at(b).loglik, beta), rtol=1e-6)
    assert_allclose(at(beta).information(), -gradient(lambda b: at(b).score(), beta), rtol=1e-6)
    assert_allclose(at(beta).score_residuals() @ rows.weights, at(beta).score())


@late_entry
def test_exact_likelihood_sums_over_every_subset(late):
    rows, x = sample(22, late, times=5)
    predictor, expected = np.array([0.3, -0.5]) @ x, 0
    for stratum, time in set(zip(rows.strata[rows.dead], rows.stop[rows.dead])):
        dying = np.flatnonzero(rows.dead & (rows.strata == stratum) & (rows.stop == time))
        subsets = itertools.combinations(predictor[at_risk_with(rows, dying[0])], len(dying))
        expected += predictor[dying].sum() - np.log(sum(np.exp(sum(s)) for s in subsets))
    assert ExactLikelihood(RiskSets(rows), x).at(predictor).loglik == pytest.approx(expected)


@late_entry
def test_jackknife_of_a_curve_is_the_derivative_in_each_clusters_weight(late):
    rows, _ = sample(80, late)
    clusters = np.arange(80) // 3

    def estimate(weights):
        sets = RiskSets(rows._replace(weights=weights), every_time=True)
        with np.errstate(all="ignore"):
            return product_limit(sets, counts(sets)[0], True, False, clusters)

    slopes = gradient(lambda scales: estimate(rows.weights * scales[clusters]).hazard, np.ones(27))
    assert_allclose(
        estimate(rows.weights).hazard_error, np.sqrt((slopes**2).sum(axis=0)), atol=1e-7
    )


@pytest.mark.parametrize("law", [EXTREME, LOGISTIC, GAUSSIAN, student(4)])
def test_censored_terms_have_these_derivatives(law):
    y = Censored(np.array([0.4, 0.4, -np.inf, -1, 1]), np.array([0.4, np.inf, 0.4, 0.5, 2]), law)

    def at(point):
        return y.terms(np.full(5, point[0]), np.full(5, np.exp(point[1])))

    point = np.array([0.1, 0.2])
    terms = at(point)
    assert_allclose([terms.dg, terms.ds], gradient(lambda p: at(p).g, point), atol=1e-7)
    assert_allclose([terms.ddg, terms.dsg], gradient(lambda p: at(p).dg, point), atol=1e-7)
    assert_allclose(terms.dds, gradient(lambda p: at(p).ds, point)[1], atol=1e-7)


@pytest.mark.parametrize("backward", [False, True])
def test_a_run_of_small_values_is_not_lost_beside_large_ones(backward):
    sizes = [200, *[3, 1, 7] * 40]
    keys, step = np.arange(len(sizes)).repeat(sizes), -1 if backward else 1
    values = 10.0 ** (20 * (keys % 2))
    parts = np.split(values, np.cumsum(sizes)[:-1])
    expected = np.concatenate([part[::step].cumsum()[::step] for part in parts])
    assert (Runs(keys).accumulate(values.copy(), backward) == expected).all()


def test_only_near_ties_are_merged():
    merged = merge_near_ties(np.array([0.1 + 0.2, 0.3, 0.3001, np.inf]))
    assert merged.tolist() == [0.3, 0.3, 0.3001, np.inf]
