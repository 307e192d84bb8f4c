import math
from fractions import Fraction

import numpy as np
import pytest

from rlike.numerics import summation


@pytest.fixture(autouse=True, params=["this machine's floats", "doubles alone"])
def precision(request, monkeypatch):
    if request.param == "doubles alone":
        monkeypatch.setattr(summation, "HAS_EXTENDED", False)


@pytest.mark.parametrize("size", [1, 1000, 100_003])
def test_sums_and_means_are_good_to_the_last_bit_or_two(size):
    x = np.random.default_rng(size).lognormal(size=size)
    assert summation.sum_of(x) == pytest.approx(math.fsum(x), rel=5e-16, abs=0)
    assert summation.mean_of(x) == pytest.approx(math.fsum(x) / size, rel=5e-16, abs=0)


@pytest.mark.parametrize("size", [3, 100_003])
def test_the_mean_of_a_constant_is_that_constant(size):
    assert summation.mean_of(np.full(size, 0.1)) == 0.1


def test_small_terms_survive_cancellation():
    assert summation.sum_of(np.array([1e16, 1.0, -1e16])) == 1


def test_column_means_round_once():
    x = np.random.default_rng(1).integers(0, 1000, (7, 20)) / 10
    exact = [float(sum(map(Fraction, column)) / 7) for column in x.T.tolist()]
    assert summation.means_along(x, 0).tolist() == exact


def test_infinities_and_nothing():
    with np.errstate(all="ignore"):
        assert summation.sum_of(np.array([1, np.inf, 1])) == np.inf
        assert summation.mean_of(np.array([1, -np.inf])) == -np.inf
    assert summation.sum_of(np.zeros(0)) == 0
    assert math.isnan(summation.mean_of(np.zeros(0)))
