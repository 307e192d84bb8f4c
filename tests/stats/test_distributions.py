"""Properties that tie the d, p and q functions together, and R's rules for bad input."""

import math

import numpy as np
import pytest

import rlike
from rlike import *

CONTINUOUS = {
    "norm": (1, 2),
    "lnorm": (0, 0.5),
    "logis": (0, 3),
    "exp": (2,),
    "weibull": (3, 2),
    "gamma": (400, 2),
    "chisq": (7, 30),
    "t": (4.5,),
    "f": (6, 11),
}
COUNTS = {
    "binom": (60, 0.3),
    "pois": (22,),
    "geom": (0.2,),
    "nbinom": (2.5, 0.2),
    "hyper": (70, 90, 60),
}


def functions(name):
    return (getattr(rlike, kind + name) for kind in "dpq")


@pytest.mark.parametrize("lower_tail", [True, False])
@pytest.mark.parametrize("name", CONTINUOUS)
def test_probabilities_invert_quantiles_past_underflow(name, lower_tail):
    _, p, q = functions(name)
    flags = {"lower_tail": lower_tail, "log_p": True}
    logs = np.array([-300 if name in ("exp", "weibull") else -900, -40, -3, -0.2, -1e-20])
    back = p(q(logs, *CONTINUOUS[name], **flags), *CONTINUOUS[name], **flags)
    np.testing.assert_allclose(back, logs, rtol=1e-11)


@pytest.mark.parametrize("name", COUNTS)
def test_chances_add_up_to_probabilities_which_quantiles_invert(name):
    d, p, q = functions(name)
    counts = np.arange(35.0)
    cumulative = p(counts, *COUNTS[name])
    np.testing.assert_allclose(np.cumsum(d(counts, *COUNTS[name])), cumulative, rtol=1e-12)
    assert list(q(cumulative, *COUNTS[name])) == counts.tolist()


def test_tails_with_a_closed_form():
    assert pchisq(5000, 2, lower_tail=False, log_p=True) == pytest.approx(-2500, rel=1e-14)
    assert pbeta(1e-5, 300, 1, log_p=True) == pytest.approx(300 * math.log(1e-5), rel=1e-14)
    assert pt(-1e200, 1) == pytest.approx(1e-200 / math.pi, rel=1e-12, abs=0)


def test_na_passes_silently_but_a_bad_parameter_warns():
    assert pnorm(NA) is NA
    with pytest.warns(RWarning, match="NaNs produced"):
        assert repr(dnorm(0, sd=c(1, -1, NA))) == "[1] 0.3989423       NaN        NA"
    with pytest.warns(RWarning, match="non-integer x = 0.500000"):
        assert dpois(0.5, 1) == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: pnorm("a"), "Non-numeric argument"),
        (lambda: dgamma(1, 2, rate=2, scale=2), "'rate' or 'scale' but not both"),
        (lambda: dnbinom(1, 2, prob=0.5, mu=1), "'prob' and 'mu' both specified"),
    ],
)
def test_errors(call, message):
    with pytest.raises(RError, match=message):
        call()


@pytest.mark.parametrize("name", CONTINUOUS | COUNTS)
def test_many_values_equal_the_same_ones_singly(name):
    parameters = (CONTINUOUS | COUNTS)[name]
    d, p, q = functions(name)
    chances = np.linspace(0, 1, 2401)
    points = np.asarray(q(chances, *parameters))
    for function, x in ((d, points), (p, points), (q, chances)):
        singly = [function(value, *parameters) for value in x[::150].tolist()]
        np.testing.assert_allclose(np.asarray(function(x, *parameters))[::150], singly, rtol=1e-12)


def test_a_quantile_that_underflows_once_scaled_is_zero():
    assert qchisq(1e-30, 0.15) == 0
