import pickle

import pytest

from rlike import *


@pytest.mark.parametrize(
    ("formula", "focal", "options", "message"),
    [
        ("mpg ~ wt", "hp", {}, "not in the model: hp"),
        ("mpg ~ wt + factor(cyl)", "wt", {}, r"should not contain calls to factor\(\)"),
        ("mpg ~ wt * hp", ["wt", "hp"], {"xlevels": 2000}, "at most 1,000,000 points"),
        ("mpg ~ wt", "wt", {"xlevels": 1e12}, "counts points"),
    ],
)
def test_bad_requests_are_refused(formula, focal, options, message):
    with pytest.raises(RError, match=message):
        Effect(focal, lm(formula, data("mtcars")), **options)


def test_an_aliased_effect_warns():
    fit = lm("mpg ~ wt + twice", data("mtcars").assign(twice=lambda d: 2 * d["wt"]))
    with pytest.warns(RWarning, match="none of the values of the wt effect are estimable"):
        effect("wt", fit)


def test_effects_survive_pickling():
    effects = allEffects(glm("am ~ wt + hp", binomial, data("mtcars")))
    assert repr(summary(pickle.loads(pickle.dumps(effects)))) == repr(summary(effects))
