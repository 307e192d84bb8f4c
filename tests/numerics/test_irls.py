import numpy as np
import pytest

from rlike.numerics.exponential_families import Binomial, Gaussian, Poisson, Response
from rlike.numerics.irls import Control, Problem, levelled
from rlike.numerics.links import LINKS

FAMILIES = {"identity": Gaussian(), "logit": Binomial(), "log": Poisson()}


def both_ways(x, y, link):
    """A fit, and the same in R's order of operations, which a traced fit always follows."""
    data, offset = Response(y, np.ones(len(y))), np.zeros(len(y))
    return [
        Problem(data, FAMILIES[link], LINKS[link], offset, Control(report=report)).fit(x)
        for report in (None, lambda *heard: None)
    ]


@pytest.mark.parametrize("link", FAMILIES)
@pytest.mark.parametrize("seed", range(8))
def test_the_normal_equations_lose_no_digits_to_units(link, seed):
    rng = np.random.default_rng(seed)
    z = rng.normal(size=(150, 3))
    z -= z.mean(axis=0)
    eta = z @ [0.5, -0.3, 0.2]
    y = {
        "identity": 1000 + eta + rng.normal(size=150),
        "logit": 1.0 * (eta + rng.logistic(size=150) > 0),
        "log": 1.0 * rng.poisson(np.exp(3 + eta)),
    }[link]
    quick, careful = both_ways(np.c_[np.ones(150), z * [1e9, 1e-9, 1] + [2, 0, 30]], y, link)
    assert (quick.solution.is_whole, careful.solution.is_whole) == (False, True)
    assert quick.iterations == careful.iterations
    np.testing.assert_allclose(quick.state.coefficients, careful.state.coefficients, rtol=1e-10)
    variances = [fit.solution.unscaled_covariance().diagonal() for fit in (quick, careful)]
    np.testing.assert_allclose(*variances, rtol=1e-10)


@pytest.mark.parametrize(
    "column",
    [np.arange(60) // 30, np.arange(60) == 0, 1e4 + np.arange(60) % 7, np.ones(60)],
    ids=["a zero coefficient", "a zero residual", "ill-conditioned", "aliased"],
)
def test_a_fit_whose_rounding_would_show_follows_r(column):
    usual, careful = both_ways(np.c_[np.ones(60), column], 1.0 + np.arange(60) % 5, "log")
    assert usual.solution.is_whole
    np.testing.assert_array_equal(usual.state.coefficients, careful.state.coefficients)


def test_levelling_joins_only_what_rounding_parts():
    found = levelled(np.array([np.inf, 50.0, 50 + 1e-14, 50 - 1e-9, 0, np.nan]))
    np.testing.assert_array_equal(found, [np.inf, 50, 50, 50 - 1e-9, 0, np.nan])
