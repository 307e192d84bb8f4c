import pickle

import numpy as np
import pandas as pd
import pytest

from rlike import *


@pytest.fixture
def cars():
    return data("mtcars").assign(g=lambda d: d["cyl"].astype("category"))


def test_strata_are_refused():
    with pytest.raises(NotImplementedError, match=r"Error\(\) strata"):
        aov("yield ~ N + Error(block)", data("npk"))


def test_comparisons_need_a_factor_in_an_aov(cars):
    with pytest.raises(RError, match="no applicable method"):
        TukeyHSD(lm("mpg ~ g", cars))
    with pytest.raises(RError, match="'which' specified no factors"):
        TukeyHSD(aov("mpg ~ g", cars), "gear")
    with (
        pytest.warns(RWarning, match="non-factors ignored: cyl"),
        pytest.raises(RError, match="no factors in the fitted model"),
    ):
        TukeyHSD(aov("mpg ~ cyl", cars))


def test_too_many_groups_are_refused():
    rng = np.random.default_rng(1)
    d = {"a": gl(40, 1, 1200), "b": gl(30, 40), "y": rng.normal(size=1200)}
    with pytest.raises(RError, match="at most 1,000 groups"):
        TukeyHSD(aov("y ~ a * b", d, subset="b == 1 | a %in% 1:2"), "a:b")


@pytest.mark.parametrize("rows", [50, 60_000])
def test_tables_hold_the_cell_means(rows):
    rng = np.random.default_rng(rows)
    d = pd.DataFrame({"a": rng.choice(["p", "q", "r"], rows), "b": rng.choice(["s", "t"], rows)})
    d["y"] = rng.normal(size=rows)
    table = model_tables(aov("y ~ a * b", d), "means").tables["a:b"]
    assert np.asarray(table) == pytest.approx(d.pivot_table("y", "a", "b").to_numpy())


@pytest.mark.parametrize("result", [identity, summary, TukeyHSD, model_tables, dummy_coef])
def test_results_survive_pickling(cars, result):
    value = result(aov("mpg ~ g", cars))
    assert repr(pickle.loads(pickle.dumps(value))) == repr(value)
