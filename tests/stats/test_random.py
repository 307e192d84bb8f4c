"""The stream does not depend on how its draws are batched, and bad input leaves it alone."""

import numpy as np
import pytest

from rlike import *
from rlike.errors import UnsupportedError

WEIGHTS = np.linspace(1, 3, 300)
DRAWS = {
    "runif": runif,
    "rnorm": rnorm,
    "rexp": rexp,
    "rpois": lambda n: rpois(n, 4.2),
    "rbinom": lambda n: rbinom(n, 20, 0.7),
    "rpois of a large mean": lambda n: rpois(n, 10.5),
    "rbinom of a large mean": lambda n: rbinom(n, 400, 0.7),
    "rgamma": lambda n: rgamma(n, 1.2, 3),
    "rgamma below one": lambda n: rgamma(n, 0.3),
    "rchisq": lambda n: rchisq(n, 30),
    "rt": lambda n: rt(n, 1),
    "rf": lambda n: rf(n, 1, 9),
    "rbeta": lambda n: rbeta(n, 5, 2),
    "rbeta below one": lambda n: rbeta(n, 0.4, 3),
    "sample": lambda n: sample(70_000, n, replace=True),
    "alias": lambda n: sample(300, n, replace=True, prob=WEIGHTS),
}


@pytest.mark.parametrize("draw", DRAWS.values(), ids=DRAWS)
def test_one_large_call_equals_many_small_ones(draw):
    set_seed(7)
    at_once = [*draw(8000), *runif(1)]
    set_seed(7)
    assert [*(x for _ in range(400) for x in draw(20)), *runif(1)] == at_once


@pytest.mark.parametrize("count", [3, 2000])
@pytest.mark.parametrize("draw", DRAWS.values(), ids=DRAWS)
def test_threads_share_out_the_draws_that_one_thread_would_get(draw, count, busy_threads):
    def draws(_):
        return tuple(np.asarray(draw(count)))

    set_seed(7)
    in_turn = sorted(map(draws, range(24)))
    set_seed(7)
    assert sorted(busy_threads.map(draws, range(24))) == in_turn


def test_a_large_permutation_starts_as_a_small_sample_does():
    set_seed(3)
    permutation = np.asarray(sample(60_000))
    set_seed(3)
    assert list(sample(60_000, 30)) == permutation[:30].tolist()
    assert (np.sort(permutation) == np.arange(1, 60_001)).all()


@pytest.mark.parametrize(
    "draw",
    [lambda: rnorm(2, sd=-1), lambda: rbinom(2, 3, 2), lambda: rgamma(2, NA), lambda: rpois(2, [])],
)
def test_bad_parameters_warn_and_read_nothing(draw):
    set_seed(1)
    first = runif(1).item()
    set_seed(1)
    with pytest.warns(RWarning, match="NAs produced"):
        assert draw().missing().all()
    assert runif(1).item() == first


@pytest.mark.parametrize(
    "draw",
    [
        lambda: set_seed(1, kind="L'Ecuyer-CMRG"),
        lambda: set_seed(1, normal_kind="Box-Muller"),
        lambda: rbinom(1, 2**31, 0.5),
        lambda: rbinom(5000, 2e9, 0.5),
        lambda: rhyper(1, 2**31, 5, 3),
    ],
)
def test_draws_that_would_not_be_rs_are_refused(draw):
    with pytest.raises(UnsupportedError):
        draw()


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: sample(5, 6), "cannot take a sample larger than the population"),
        (lambda: sample(3, 2, prob=[1, 0, 0]), "too few positive probabilities"),
        (lambda: sample(3, prob=[1, 2]), "incorrect number of probabilities"),
        (lambda: sample(2, prob=[1, -1]), "negative probability"),
        (lambda: rnorm(-1), "invalid arguments"),
        (lambda: set_seed(2**31), "not a valid integer"),
        (lambda: mvrnorm(2, [0, 0], np.array([[1, 2], [2, 1]])), "not positive definite"),
    ],
)
def test_errors(draw, message):
    with pytest.raises(RError, match=message):
        draw()


def test_replace_given_as_text():
    with pytest.raises(RError, match="larger than the population"):
        sample(3, 5, replace="FALSE")
    assert len(sample(3, 5, replace="TRUE")) == 5
