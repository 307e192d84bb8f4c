"""Errors, warnings and properties of the survival functions, which transcripts do not show."""

import copy
import pickle
import re

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import rlike
from rlike import RError, RWarning, Surv, coxph, survdiff, survfit, survreg


@pytest.fixture
def d():
    return pd.DataFrame(
        {"t": [1.0, 2, 3, 4, 5, 6], "s": [1, 1, 0, 1, 1, 0], "x": [1.0, 3, 2, 5, 4, 0]}
    )


@pytest.fixture(scope="module")
def lung():
    return rlike.data("lung", package="survival")


@pytest.mark.parametrize(
    ("function", "formula", "options", "message"),
    [
        (coxph, "t ~ x", {}, "response must be a survival object"),
        (coxph, "Surv(t, s) ~ I(1/x)", {}, "data contains an infinite predictor"),
        (coxph, "Surv(1/x, s) ~ t", {}, "times must be finite"),
        (coxph, "Surv(t, s) ~ x", {"subset": "t > 9"}, "No (non-missing) observations"),
        (coxph, "Surv(t, s) ~ x", {"weights": "x"}, "Invalid weights, must be >0"),
        (coxph, "Surv(t, s) ~ x", {"weights": "1/x"}, "weights must be finite"),
        (coxph, "Surv(t, s) ~ x", {"weights": "t", "ties": "exact"}, "Case weights are not"),
        (coxph, "Surv(t, s) ~ x", {"init": [1, 2]}, "wrong length for init"),
        (coxph, "Surv(t, s) ~ x", {"init": 1000}, "initial values lead to overflow"),
        (coxph, "Surv(t, s) ~ x + offset(1000 * x)", {}, "finite risk score"),
        (coxph, "Surv(t, s) ~ x + I(2 * x)", {"singular_ok": False}, "singular; variable 2"),
        (coxph, "Surv(t, s, type = 'left') ~ x", {}, 'support "left" survival data'),
        (coxph, "Surv(t - 1, t, s) ~ x", {"robust": True}, "one of cluster or id"),
        (coxph, "Surv(t, s) ~ pspline(x)", {}, "pspline() terms are not supported"),
        (coxph, "Surv(t, factor(s)) ~ x", {}, "multi-state"),
        (coxph, "Surv(t, as.character(s)) ~ x", {}, "must be logical or numeric"),
        (coxph, "Surv(as.character(t), s) ~ x", {}, "Time variable is not numeric"),
        (coxph, "Surv(t, 1:2) ~ x", {}, "Time and status are different lengths"),
        (survfit, "Surv(t, s) ~ x * t", {}, "Interaction terms are not valid"),
        (survfit, "Surv(t, s) ~ 1", {"weights": "x - 1"}, "weights must be non-negative"),
        (survfit, "Surv(t, s) ~ 1", {"conf_int": 95}, "between 0 and 1"),
        (survfit, "Surv(t, s) ~ 1", {"stype": 2, "robust": True}, "a robust variance needs"),
        (survfit, "Surv(t, s) ~ 1", {"start_time": 99}, "greater than all time points"),
        (coxph, "Surv(t, s) ~ tt(x)", {"tt": 2}, "must contain a function"),
        (coxph, "Surv(t, s) ~ tt(x)", {"tt": lambda x, t: 1}, "a value for every row"),
        (rlike.survSplit, "Surv(t, s) ~ x", {"cut": rlike.NA}, "finite numbers"),
        (rlike.survSplit, "Surv(t, s) ~ x", {"cut": 2, "zero": 9}, "less than any observed"),
        (rlike.clogit, "~ x", {}, "needs a response"),
        (survdiff, "Surv(t, s) ~ offset(t)", {}, "must be a survival probability"),
        (survdiff, "Surv(t, s) ~ 1", {}, "No groups to test"),
        (survdiff, "Surv(t, s) ~ I(t > 0)", {}, "There is only 1 group"),
        (survdiff, "Surv(t - 1, t, s) ~ x", {}, "not defined for counting process"),
        (survreg, "Surv(t - 1, s) ~ x", {}, "Invalid survival times for this distribution"),
        (survreg, "Surv(t, 0 * s) ~ x", {}, "every time is censored"),
        (survreg, "Surv(t - 1, t, s) ~ x", {}, "start-stop type"),
    ],
)
def test_bad_input_is_refused(d, function, formula, options, message):
    with pytest.raises(RError, match=re.escape(message)):
        function(formula, d, **options)


@pytest.mark.parametrize(
    ("function", "formula", "options", "message"),
    [
        (
            coxph,
            "Surv(t, s) ~ I(t < 3) + x",
            {},
            "before variable  1 ; coefficient may be infinite",
        ),
        (coxph, "Surv(t, s) ~ x", {"iter_max": 2}, "Ran out of iterations and did not converge"),
        (coxph, "Surv(t, s) ~ x + cluster(t)", {"robust": False}, "cluster ignored"),
        (coxph, "Surv(t, s + 2 * (t == 4)) ~ x", {}, "Invalid status value, converted to NA"),
        (survreg, "Surv(t, s) ~ x", {"maxiter": 2}, "Ran out of iterations and did not converge"),
    ],
)
def test_warnings_are_rs(d, function, formula, options, message):
    with pytest.warns(RWarning, match=re.escape(message)):
        function(formula, d, **options)


def test_survival_times_can_be_a_column(d):
    d["y"] = Surv(d["t"], d["s"])
    assert coxph("y ~ x", d.iloc[1:]).loglik[1] == coxph("Surv(t, s) ~ x", d.iloc[1:]).loglik[1]


def test_an_empty_interval_becomes_na():
    with pytest.warns(RWarning, match="Stop time must be > start time"):
        times = Surv([1, 2], [3, 2], [1, 1])
    assert list(rlike.is_na(times)) == [False, True]


def test_a_wald_test_spoilt_by_units_comes_with_the_sound_one(lung):
    sound = coxph("Surv(time, status) ~ age + sex", lung).wald_test
    with pytest.warns(RWarning, match=f"it would be {sound:.2f}"):
        rlike.summary(coxph("Surv(time, status) ~ I(age * 1e9) + sex", lung))


@pytest.mark.parametrize("function", [coxph, survreg, survfit])
def test_a_result_survives_pickling_and_changes_to_its_data(d, function):
    result = function("Surv(t, s) ~ I(x > 2)", d)
    restored, copied = pickle.loads(pickle.dumps(result)), copy.deepcopy(result)
    expected = str(rlike.summary(function("Surv(t, s) ~ I(x > 2)", d)))
    d.loc[:, "t"] = d["t"].to_numpy()[::-1]
    assert [str(rlike.summary(each)) for each in (result, restored, copied)] == [expected] * 3


def test_sequential_anova_keeps_the_weights_and_the_offset(lung):
    small = coxph("Surv(time, status) ~ age + offset(age/50)", lung, weights="sex")
    with pytest.warns(RWarning, match="R prints other numbers here, because its anova"):
        table = rlike.anova(rlike.update(small, ". ~ . + sex"))
    assert table["loglik"].iloc[1] == pytest.approx(small.loglik[1])


def test_expected_events_are_the_same_for_the_same_rows_as_new_data(lung):
    fit = coxph("Surv(time, status) ~ age + offset(sex/2) + strata(age > 60)", lung, ties="breslow")
    with pytest.warns(RWarning, match="R prints other numbers here, because it adds the offset"):
        anew = rlike.predict(fit, lung, type="expected")
    assert_allclose(anew, rlike.predict(fit, type="expected"))


def test_a_limit_beyond_every_time_loses_no_pairs_in_many_strata(lung):
    fit = coxph("Surv(time, status) ~ age + strata(inst)", lung)
    with pytest.warns(RWarning, match="R prints other numbers here, because with 'ymax'"):
        limited = rlike.concordance(fit, ymax=5000)
    assert_allclose(limited.count, rlike.concordance(fit).count)


def test_a_new_stratum_is_refused(lung):
    fit = coxph("Surv(time, status) ~ age + strata(sex)", lung)
    with pytest.raises(RError, match="new level sex=3"):
        rlike.predict(fit, {"age": [60], "sex": [3]})


def test_whole_weights_act_as_repeated_rows(lung):
    repeated = lung.loc[lung.index.repeat(lung["sex"].astype(int))]
    fits = [
        coxph("Surv(time, status) ~ age", lung, weights="sex", ties="breslow"),
        coxph("Surv(time, status) ~ age", repeated, ties="breslow"),
    ]
    assert_allclose(*([fit.coefficients[0], fit.var[0, 0]] for fit in fits))


def test_exact_ties_past_the_limit_are_refused():
    rng = np.random.default_rng(1)
    d = pd.DataFrame({"t": rng.random(30_000) + 1, "x": rng.random(30_000)})
    with pytest.raises(RError, match="too large for"):
        coxph("Surv(0 * t, t, t > 0) ~ x", d, ties="exact")


def test_survreg_says_where_r_is_unsound(lung):
    with pytest.warns(RWarning, match="rows that the full model leaves out"):
        rlike.anova(survreg("Surv(time, status) ~ age + ph.ecog", data=lung))
    fit = survreg('Surv(time, time + 30, type = "interval2") ~ age', data=lung)
    with pytest.warns(RWarning, match="derivative in the scale"):
        rlike.residuals(fit, type="dfbeta")


@pytest.mark.parametrize("function", [rlike.c, rlike.table, rlike.log, rlike.as_numeric])
def test_times_and_status_codes_are_never_mixed(d, function):
    with pytest.raises(RError):
        function(Surv(d["t"], d["s"]))


@pytest.mark.parametrize(
    "method", [rlike.predict, rlike.residuals, rlike.anova, rlike.cox_zph, survfit]
)
def test_methods_that_need_the_subjects_refuse_time_transforms(lung, method):
    fit = coxph("Surv(time, status) ~ tt(age)", data=lung, tt=lambda x, t: x * t)
    with pytest.raises(RError, match="not defined for models with tt"):
        method(fit)


def test_time_transforms_past_the_limit_are_refused():
    many = {"t": np.arange(1.0, 10_001)}
    with pytest.raises(RError, match="summed over the risk sets"):
        coxph("Surv(t) ~ tt(t)", data=many, tt=lambda x, t: x * t)


@pytest.mark.parametrize("function", [coxph, survreg, survdiff])
def test_a_sample_drawn_in_the_data_argument_is_not_rs(lung, function):
    with pytest.warns(RWarning, match="twice"):
        function("Surv(time, status) ~ sex", data=lung.r[rlike.sample(228, replace=True), :])


def test_predictions_that_r_loses_to_an_alias_come_with_a_warning():
    lung = rlike.data("lung", package="survival").assign(twice=lambda d: 2 * d["age"])
    for fitter, kind in ((survreg, "response"), (coxph, "expected")):
        plain = rlike.predict(fitter("Surv(time, status) ~ age", data=lung), lung[:3], kind)
        aliased = fitter("Surv(time, status) ~ age + twice", data=lung)
        with pytest.warns(match="an aliased coefficient makes all of its predictions NA"):
            np.testing.assert_allclose(rlike.predict(aliased, lung[:3], kind), plain)


def test_time_weights_are_refused_where_they_would_mean_something_else():
    heart = rlike.data("heart", package="survival")
    with pytest.raises(RError, match="not supported for"):
        rlike.concordance("Surv(start, stop, event) ~ age", heart, timewt="S")
    with pytest.raises(RError, match="only to survival times"):
        rlike.concordance("stop ~ age", heart, timewt="I")


def test_a_response_in_large_units_keeps_its_coefficients():
    lung = rlike.data("lung", package="survival")
    days = survreg("Surv(time, status) ~ age", data=lung, dist="gaussian")
    with pytest.warns(match="takes some estimates for redundant"):
        seconds = survreg("Surv(time * 86400, status) ~ age", data=lung, dist="gaussian")
    assert_allclose(seconds.coefficients / 86400, days.coefficients, rtol=1e-6)
