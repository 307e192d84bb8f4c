"""lm and its methods: errors, warnings, copies, and laws that hold for any data."""

import copy
import pickle
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rlike import *

CARS = data("mtcars")
seeds = st.integers(0, 10_000)


def random_frame(seed, rows=30):
    rng = np.random.default_rng(seed)
    d = pd.DataFrame(rng.normal(size=(rows, 3)), columns=["y", "x", "z"])
    return d.assign(g=np.resize(["a", "b", "c"], rows), w=rng.integers(1, 4, rows))


@pytest.mark.parametrize(
    ("formula", "arguments", "message"),
    [
        ("mpg ~ wtt", {}, "object 'wtt' not found. Did you mean 'wt'?"),
        ("mpg ~ wt + * hp", {}, "column 12)\n  mpg ~ wt + * hp\n             ^"),
        ("mpg = wt", {}, 'write it as "response ~ terms"'),
        ("~ wt", {}, "the formula has no response"),
        ("mpg ~ 2 * wt", {}, "2 is not a term; put it in I()"),
        ("mpg ~ wt^1", {}, "invalid power in formula"),
        ("factor(am) ~ wt", {}, "the response 'factor(am)' is a factor"),
        ("mpg ~ factor(cyl)", {"subset": "cyl == 4"}, "2 or more levels: 'factor(cyl)' has 1"),
        ("mpg ~ I(wt * NA)", {}, "0 (non-NA) cases"),
        ("mpg ~ log(am)", {}, "NA/NaN/Inf in 'x'"),
        ("log(am) ~ wt", {}, "NA/NaN/Inf in 'y'"),
        ("mpg ~ wt[1:3]", {}, "variable lengths differ (found for 'wt[1:3]')"),
        ("mpg ~ wt", {"weights": [1, 2]}, "variable lengths differ (found for '(weights)')"),
        ("mpg ~ wt", {"weights": "-wt"}, "missing or negative weights not allowed"),
        ("mpg ~ wt", {"weights": "0 * wt"}, "no observations have a positive weight"),
        ("mpg ~ wt", {"weights": "am == 1"}, "'weights' must be a numeric vector"),
        ("mpg ~ wt", {"offset": "cbind(hp, am)"}, "'offset' has 64 values, for 32 observations"),
        ("mpg ~ I(wt * NA)", {"na_action": "na.fail"}, "missing values in object"),
        ("mpg ~ wt + I(-wt)", {"singular_ok": False}, "singular fit encountered"),
        ("mpg ~ wt", {"contrasts": {"wt": "contr.sum"}}, "contrasts apply only to factors"),
        ("mpg ~ wt", {"weight": "hp"}, "argument 'weight'. Did you mean 'weights'?"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(formula, arguments, message):
    with pytest.raises(RError, match=re.escape(message)):
        lm(formula, CARS, **arguments)
    assert identical(CARS, data("mtcars"))


@pytest.mark.parametrize(
    ("new", "message"),
    [
        ({"wt": 1, "cyl": 5}, "factor factor(cyl) has new level 5"),
        ({"wt": "1", "cyl": 4}, 'fitted with type "numeric" but type "character" was supplied'),
        ({"cyl": 4}, "object 'wt' not found"),
    ],
)
def test_bad_new_data(new, message):
    with pytest.raises(RError, match=re.escape(message)):
        predict(lm("mpg ~ wt + factor(cyl)", CARS), new)


@pytest.mark.parametrize(
    "use", [logLik, step, simulate, lambda fit: predict(fit, type="terms")], ids=range(4)
)
def test_what_needs_one_response_refuses_several(use):
    with pytest.raises(RError, match=r"several responses|mlm"):
        use(lm("cbind(mpg, hp) ~ wt", CARS))


@pytest.mark.parametrize(("field", "hint"), [("summary", "summary"), ("params", "coef")])
def test_a_habit_from_statsmodels_gets_rs_spelling(field, hint):
    with pytest.raises(RError, match=rf"R writes {hint}\(x\)"):
        getattr(lm("mpg ~ wt", CARS), field)


def test_weights_that_r_would_ignore_are_refused():
    with pytest.raises(RError, match="with a fit as the formula, R ignores 'weights'"):
        lm(lm("mpg ~ wt", CARS), weights="hp")


def test_models_of_different_rows_are_not_compared():
    with pytest.raises(RError, match="not all fitted to the same size of dataset"):
        anova(lm("mpg ~ wt", CARS), lm("mpg ~ wt + hp", CARS, subset="am == 1"))


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: summary(lm("I(2 * wt) ~ wt", CARS)), "essentially perfect fit"),
        (lambda: confint(lm("mpg ~ wt", CARS), level=95), "NaNs produced"),
        (lambda: lm("mpg ~ mpg + wt", CARS), "response appeared on the right-hand side"),
        (lambda: predict(lm("CARS$mpg ~ CARS$wt"), head(CARS)), "'newdata' had 6 rows"),
        (lambda: predict(lm("mpg ~ wt", CARS), interval="prediction"), "_future_ responses"),
        (lambda: predict(lm("mpg ~ am", CARS, subset="am == 1"), CARS), "rank-deficient fit"),
    ],
)
def test_warnings(use, message):
    with pytest.warns(RWarning, match=message):
        use()


COPIES = [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]


@pytest.mark.parametrize("copied", COPIES, ids=["copy", "deepcopy", "pickle"])
def test_results_can_be_copied(copied):
    k = 2  # noqa: F841
    fit = lm("mpg ~ poly(wt, k) + factor(cyl) + drat", CARS, weights="qsec", subset="hp > 60")
    chosen = stepAIC(fit, trace=0)
    renamed = fit.with_field("coefficients", setNames(coef(fit), letters.r[1:6]))
    several = lm("cbind(mpg, hp) ~ wt", CARS)
    parts = (summary(fit), anova(fit), logLik(fit), fit.terms, fit.model, fit.qr, chosen.anova)
    for result in (fit, chosen, renamed, several, summary(several), *parts):
        assert repr(copied(result)) == repr(result)
    twin = copied(fit)
    assert identical(predict(twin, head(CARS)), predict(fit, head(CARS)))
    assert repr(step(twin, trace=0)) == repr(step(fit, trace=0))
    assert names(coef(update(twin, ". ~ . - drat"))).tolist() == names(coef(fit)).tolist()[:-1]


@settings(max_examples=25)
@given(seeds)
def test_residuals_are_orthogonal_to_the_design(seed):
    d = random_frame(seed)
    fit = lm("y ~ x * g + offset(z)", d, weights="w")
    errors = np.asarray(residuals(fit))
    np.testing.assert_allclose(np.asarray(model_matrix(fit)).T @ (d.w * errors), 0, atol=1e-11)
    np.testing.assert_allclose(fitted(fit) + errors, d.y)


@settings(max_examples=25)
@given(seeds)
def test_whole_weights_act_as_repeated_rows(seed):
    d = random_frame(seed)
    weighted, repeated = (
        lm("y ~ x + g", d, weights="w"),
        lm("y ~ x + g", d.loc[d.index.repeat(d.w)]),
    )
    np.testing.assert_allclose(coef(weighted), coef(repeated), atol=1e-12)
    assert deviance(weighted) == pytest.approx(deviance(repeated))


@settings(max_examples=25)
@given(seeds, st.integers(-300, 300))
def test_a_power_of_two_scales_a_coefficient_exactly(seed, exponent):
    d = random_frame(seed)
    fit, scaled = lm("y ~ x + z", d), lm("y ~ x + z", d.assign(x=d.x * 2.0**exponent))
    assert coef(scaled)[1] * 2.0**exponent == coef(fit)[1]
    assert identical(residuals(scaled), residuals(fit))


@settings(max_examples=25)
@given(seeds)
def test_sequential_squares_add_up_to_the_total(seed):
    d = random_frame(seed)
    assert anova(lm("y ~ x * g + z", d))["Sum Sq"].sum() == pytest.approx(d.y.var() * (len(d) - 1))


@pytest.mark.parametrize(
    "right", ["x * g + z", "I(x + 1e4) + z", "x + I(x + z / 1e4)", "x + z + I(x - z) + g"]
)
def test_many_rows_give_what_few_rows_give(right):
    """Repeating every row leaves the solution alone, but takes the route for large data."""
    d = random_frame(0)
    few = lm(f"y ~ {right}", d, weights="w")
    many = lm(f"y ~ {right}", pd.concat([d] * 3000, ignore_index=True), weights="w")
    assert many.solution.qr is None
    np.testing.assert_allclose(coef(many), coef(few), rtol=1e-9)
    np.testing.assert_allclose(summary(many).cov_unscaled * 3000, summary(few).cov_unscaled, 1e-9)
    np.testing.assert_allclose(residuals(many)[:30], residuals(few), atol=1e-9)
