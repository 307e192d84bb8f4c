import pickle
import tracemalloc

import numpy as np
import pytest

from rlike import *


@pytest.fixture
def cars():
    return data("mtcars").assign(twice=lambda d: 2 * d["wt"], some=np.arange(32) % 8)


@pytest.mark.parametrize(
    ("check", "formula", "options", "message"),
    [
        (vif, "mpg ~ wt", {}, "fewer than 2 terms"),
        (vif, "mpg ~ wt + twice + hp", {}, "aliased coefficients"),
        (bptest, "mpg ~ 1", {}, "at least an intercept and a regressor"),
        (bgtest, "mpg ~ wt", {"order": 32}, "less than the number of rows"),
        (gqtest, "mpg ~ wt", {"fraction": 0.95}, "too many central observations"),
        (boxcox, "am ~ wt", {"plotit": False}, "must be positive"),
        (powerTransform, "am ~ wt", {}, "strictly positive"),
        (leveneTest, "mpg ~ wt", {}, "quantitative explanatory variables"),
        (leveneTest, "mpg ~ factor(am) + factor(vs)", {}, "completely crossed"),
        (outlierTest, "mpg ~ wt", {"labels": ["a"]}, "Number of labels"),
        (hatvalues, "cbind(mpg, hp) ~ wt", {}, "no applicable method"),
    ],
)
def test_unsuitable_models_are_refused(cars, check, formula, options, message):
    with pytest.raises(RError, match=message):
        check(lm(formula, cars), **options)


def test_rows_of_zero_weight(cars):
    fit = lm("mpg ~ wt", cars, weights="some")
    with pytest.warns(RWarning, match="4 rows with zero weights not counted"):
        assert len(studres(fit)) == len(weighted_residuals(fit)) == 28
    with pytest.raises(RError, match="zero weight"):
        boxcox(fit, plotit=False)


def test_excluded_rows_stop_a_test_of_autocorrelation():
    fit = lm("Ozone ~ Temp", data("airquality"), na_action="na.exclude")
    with pytest.raises(RError, match="residuals include missing values"):
        durbinWatsonTest(fit)


@pytest.mark.parametrize("rows", [40, 60_000])
def test_deletion_diagnostics_equal_a_refit(rows):
    columns = dict(zip("xzy", np.random.default_rng(rows).normal(size=(3, rows))))
    fit, without = lm("y ~ x + z", columns), lm("y ~ x + z", columns, subset="-1")
    assert list(dfbeta(fit)[0]) == pytest.approx(list(coef(fit) - coef(without)), rel=1e-6)
    assert lm_influence(fit).sigma[0] == pytest.approx(sigma(without))


def test_influence_takes_memory_in_proportion_to_the_rows():
    rows = 60_000
    fit = lm("y ~ x", dict(zip("xy", np.random.default_rng(1).normal(size=(2, rows)))))
    tracemalloc.start()
    influence_measures(fit)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100 * 8 * rows


@pytest.mark.parametrize(
    "check", [influence_measures, outlierTest, ncvTest, durbinWatsonTest, powerTransform, alias]
)
def test_results_survive_pickling(cars, check):
    result = check(lm("mpg ~ wt + twice + hp", cars))
    assert repr(pickle.loads(pickle.dumps(result))) == repr(result)
