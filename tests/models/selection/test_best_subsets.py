import itertools
import pickle

import numpy as np
import pytest

from rlike import *


def residual_squares(x, y, columns):
    design = np.column_stack([np.ones(len(y)), x[:, columns]])
    return np.linalg.lstsq(design, y, rcond=None)[1][0]


@pytest.mark.parametrize("seed", range(3))
def test_the_exhaustive_search_finds_what_trying_every_subset_does(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(40, 11)) + rng.normal(size=(40, 1)), rng.normal(size=40)
    best = [
        sorted(residual_squares(x, y, own) for own in itertools.combinations(range(11), size))[:3]
        for size in range(1, 12)
    ]
    found = summary(regsubsets(x, y, nbest=3, nvmax=11)).rss
    assert list(found) == pytest.approx(list(itertools.chain(*best)))


def test_a_huge_exhaustive_search_is_refused():
    rng = np.random.default_rng(1)
    with pytest.raises(RError, match=r"really\.big"):
        regsubsets(rng.normal(size=(99, 51)), rng.normal(size=99))


def test_dependent_columns_are_refused():
    with pytest.raises(RError, match="linearly dependent"):
        regsubsets("mpg ~ wt + hp + I(2 * wt)", data("mtcars"))


def test_a_search_survives_pickling():
    fits = regsubsets("mpg ~ .", data("mtcars"))
    assert repr(summary(pickle.loads(pickle.dumps(fits)))) == repr(summary(fits))
