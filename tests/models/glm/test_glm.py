import copy
import pickle

import numpy as np
import pytest

from rlike import *

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def cars():
    return data("mtcars").assign(
        twice=lambda d: 2 * d["wt"], box=lambda d: d["am"].map({0: "auto", 1: "manual"})
    )


@pytest.mark.parametrize(
    ("formula", "family", "options", "message"),
    [
        ("mpg ~ wt", binomial, {}, "y values must be 0 <= y <= 1"),
        ("box ~ wt", binomial, {}, "make a response of text a factor"),
        ("-carb ~ wt", poisson, {}, "negative values not allowed"),
        ("am ~ wt", Gamma, {}, "non-positive values not allowed"),
        ("cbind(am, vs) ~ wt", poisson, {}, "only the binomial families take a matrix"),
        ("am ~ wt", "normal", {}, "'family' not recognized"),
        ("am ~ wt", binomial, {"weights": "-wt"}, "negative weights not allowed"),
        ("am ~ wt", binomial, {"start": [0]}, "length of 'start' should equal 2"),
        ("am ~ wt + twice", binomial, {"singular_ok": False}, "singular fit encountered"),
        ("am ~ wt", binomial, {"maxit": 0}, "maximum number of iterations must be > 0"),
        ("am ~ wt", binomial, {"maxit": 9, "control": {"trace": False}}, "inside 'control'"),
        ("am ~ wt", binomial("log"), {}, "please supply starting values"),
    ],
)
def test_bad_input_is_refused(cars, formula, family, options, message):
    with pytest.raises(RError, match=message):
        glm(formula, family, cars, **options)


@pytest.mark.parametrize(
    ("formula", "options", "message"),
    [
        ("wt > 3 ~ wt", {}, "fitted probabilities numerically 0 or 1 occurred"),
        ("am ~ wt", {"maxit": 2}, "algorithm did not converge"),
        ("am ~ wt", {"weights": "drat"}, "non-integer #successes"),
        ("cbind(wt, drat) ~ hp", {}, "non-integer counts"),
    ],
)
def test_doubtful_fits_warn(cars, formula, options, message):
    with pytest.warns(RWarning) as caught:
        glm(formula, binomial, cars, **options)
    assert any(message in str(warning.message) for warning in caught)


def test_f_tests_of_a_known_dispersion_warn(cars):
    fit = glm("am ~ wt", binomial, cars)
    with pytest.warns(RWarning, match="using F test with a 'binomial' family is inappropriate"):
        anova(fit, test="F")
    with pytest.warns(RWarning, match="F test assumes 'quasibinomial' family"):
        drop1(fit, test="F")


def test_a_link_is_a_string_a_function_or_the_name_of_any_variable():
    cauchit = object()
    assert binomial("probit").link == binomial(probit).link == "probit"
    assert binomial(link=cauchit).link == "cauchit"
    with pytest.raises(RError, match="‘exp’ link not recognised"):
        poisson(exp)


def test_link_functions_refuse_what_r_packages_disagree_on():
    with pytest.raises(RError, match="strictly between 0 and 1"):
        logit(c(0, 0.5))
    with pytest.raises(RError, match=r"use solve\(\)"):
        inverse(diag(2))


def test_a_quasi_family_has_no_criterion_to_step_by(cars):
    with pytest.raises(RError, match="AIC is not defined"):
        step(glm("carb ~ wt", quasipoisson, cars))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
@pytest.mark.parametrize("link", ["logit", "probit", "cloglog", "cauchit"])
def test_a_fit_survives_copying(cars, clone, link):
    fit = glm("vs ~ mpg", binomial(link), cars)
    again = clone(fit)
    assert repr(summary(again)) == repr(summary(fit)) == repr(clone(summary(fit)))
    assert repr(anova(again)) == repr(anova(fit))


def test_a_negative_binomial_fit_survives_pickling():
    fit = glm_nb("Days ~ Sex", data=data("quine", package="MASS"))
    assert repr(summary(pickle.loads(pickle.dumps(fit)))) == repr(summary(fit))


def test_changing_the_data_later_changes_nothing(cars):
    fit = glm("am ~ wt", binomial, cars)
    before = repr(drop1(fit)), repr(rstudent(fit))
    cars.loc[:, ["am", "wt"]] = 1.0
    assert (repr(drop1(fit)), repr(rstudent(fit))) == before


def test_a_large_fit_solves_the_score_equations():
    rng = np.random.default_rng(1)
    x = rng.normal(size=(80_000, 2))
    y = rng.poisson(np.exp(x @ [0.3, -0.2]))
    fit = glm("y ~ x", poisson, {"x": x, "y": y})
    assert np.asarray(residuals(fit, "response")) @ x / len(x) == pytest.approx([0, 0], abs=1e-8)


def test_a_halved_step_is_warned_of_for_each_of_rs_reasons():
    rows = {"x": np.arange(1.0, 21), "y": [0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 0, *[1] * 9]}
    with pytest.warns(RWarning) as heard:
        glm("y ~ x", binomial("log"), rows, start=c(-3, 0.01), maxit=8)
    messages = [str(warning.message) for warning in heard]
    assert messages.count("step size truncated due to divergence") == 2
    assert messages.count("step size truncated: out of bounds") == 7
