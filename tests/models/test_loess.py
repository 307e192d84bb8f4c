import pickle

import pytest

from rlike import *


@pytest.mark.parametrize(
    ("formula", "options", "message"),
    [
        ("mpg ~ factor(cyl)", {}, "must all be numeric"),
        ("mpg ~ .", {}, "only 1-4 predictors"),
        ("mpg ~ wt", {"degree": 3}, "'degree' must be"),
        ("mpg ~ wt", {"span": 0.05}, "span too small"),
        ("mpg ~ wt + pmax(carb, 4)", {}, "cannot be scaled"),
        ("mpg ~ log(am)", {}, "NA/NaN/Inf"),
    ],
)
def test_bad_input_is_refused(formula, options, message):
    with pytest.raises(RError, match=message):
        loess(formula, data("mtcars"), **options)


def test_few_distinct_values_warn():
    with pytest.warns(RWarning, match="pseudoinverse used at 3.98"):
        loess("mpg ~ cyl", data("mtcars"))


def test_standard_errors_of_a_direct_robust_fit_are_refused():
    with pytest.raises(NotImplementedError, match="no standard errors"):
        predict(loess("mpg ~ wt", data("mtcars"), family="symmetric", surface="direct"), se=True)


def test_a_fit_survives_pickling():
    cars = data("mtcars")
    fit = loess("mpg ~ wt + hp", cars)
    assert repr(predict(pickle.loads(pickle.dumps(fit)), cars)) == repr(predict(fit, cars))
