import copy
import pickle

import numpy as np
import pytest

from rlike import *


@pytest.fixture
def cars():
    return data("mtcars").assign(twice=lambda d: 2 * d["wt"], some=np.arange(32) % 8)


@pytest.mark.parametrize(
    ("check", "arguments", "message"),
    [
        (linearHypothesis, ["qsec = 0"], r"They are: \(Intercept\), wt, hp"),
        (linearHypothesis, [["wt", "2*wt"]], "repeat one another"),
        (linearHypothesis, [[0, 1]], "a column for each of"),
        (linearHypothesis, ["wt = 0", 1], "although rhs was specified"),
        (linearHypothesis, [np.eye(3), [1, 2]], "a value for each hypothesis"),
        (ncvTest, ["~ 1"], "nothing that varies"),
        (coeftest, [np.eye(2)], "does not match the model's coefficients"),
        (vcovCL, [[1, 2]], "do not match"),
        (vcovCL, [[NA, *range(31)]], "cannot handle NAs"),
        (vcovCL, [[1] * 31 + [2], "HC2"], "rests on one cluster"),
        (vcovHC, ["HC9"], "should be one of"),
        (waldtest, ["~ qsec"], "not nested"),
    ],
)
def test_bad_arguments_are_refused(cars, check, arguments, message):
    with pytest.raises(RError, match=message):
        check(lm("mpg ~ wt + hp", cars), *arguments)


@pytest.mark.parametrize(
    "check",
    [
        waldtest,
        lambda fit: Anova(fit, type="III"),
        lambda fit: Anova(fit, white_adjust=True),
        lambda fit: linearHypothesis(fit, "wt"),
    ],
)
def test_aliased_coefficients_are_refused(cars, check):
    with pytest.raises(RError, match="aliased coefficients"):
        check(lm("mpg ~ wt + twice", cars))


def test_models_must_share_their_rows():
    air = data("airquality")
    with pytest.raises(RError, match="same size of dataset"):
        lrtest(lm("Ozone ~ Temp", air), lm("Ozone ~ Temp + Solar.R", air))


def test_a_dropped_term_leaves_the_rows_as_they_were():
    air = data("airquality")
    complete = lrtest(lm("Ozone ~ Temp + Solar.R", na_omit(air)), "Solar.R")
    assert repr(lrtest(lm("Ozone ~ Temp + Solar.R", air), "Solar.R")) == repr(complete)


@pytest.mark.parametrize("covariance", [vcovHC, vcovCL, NeweyWest, sandwich])
def test_rows_of_zero_weight_are_refused(cars, covariance):
    with pytest.raises(RError, match="zero weight"):
        covariance(lm("mpg ~ wt", cars, weights="some"))


def test_a_leverage_of_one_is_named(cars):
    fit = lm("mpg ~ factor(carb)", cars)
    with pytest.warns(RWarning, match="Ferrari Dino, Maserati Bora"):
        vcovHC(fit)
    with pytest.raises(RError, match="Ferrari Dino, Maserati Bora"):
        hccm(fit)


def test_a_type_that_r_ignores_brings_a_warning(cars):
    fit = lm("mpg ~ wt + hp", cars)
    with pytest.warns(RWarning, match="'type' has no effect"):
        table = linearHypothesis(fit, "wt", vcov_=vcovHC, type="HC1")
    assert repr(table) == repr(linearHypothesis(fit, "wt", vcov_=vcovHC))


def test_a_stratified_cox_model_gets_wald_tests():
    fit = coxph("Surv(time, status) ~ age + strata(sex)", data("lung", package="survival"))
    with pytest.warns(RWarning, match="Wald tests substituted"):
        assert repr(Anova(fit)) == repr(Anova(fit, test_statistic="Wald"))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
@pytest.mark.parametrize("check", [coeftest, Anova, lambda fit: linearHypothesis(fit, "wt = 1")])
def test_results_survive_copying(cars, clone, check):
    result = check(lm("mpg ~ wt + hp", cars))
    assert repr(clone(result)) == repr(result)
    assert repr(tidy(clone(result))) == repr(tidy(result))


@pytest.mark.parametrize("check", [coeftest, vif, waldtest, vcovCL, NeweyWest])
def test_a_model_without_coefficients_is_refused(cars, check):
    with pytest.raises(RError, match="coefficients"):
        check(lm("mpg ~ 0", cars))


@pytest.mark.parametrize("check", [waldtest, vcovCL, NeweyWest])
def test_a_saturated_model_is_refused(cars, check):
    with pytest.raises(RError, match="residual degrees of freedom"):
        check(lm("mpg ~ wt", cars.iloc[1:3]))


@pytest.mark.parametrize("check", [Anova, sandwich, durbinWatsonTest, allEffects])
def test_several_responses_are_refused(cars, check):
    with pytest.raises(RError, match="no applicable method"):
        check(lm("cbind(mpg, hp) ~ wt", cars))


def test_anova_refuses_arguments_that_would_have_no_effect(cars):
    counts = glm("carb ~ wt", poisson, cars)
    with pytest.raises(RError, match="Wald"):
        Anova(counts, vcov_=vcovHC(counts))
    with pytest.raises(RError, match="is for a glm"):
        Anova(lm("mpg ~ wt", cars), error_estimate="deviance")
