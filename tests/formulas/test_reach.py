"""What a formula may and may not reach, and what it says to Python's habits."""

import os
from os import getpid  # noqa: F401

import numpy as np
import pytest
from numpy import log, square  # noqa: F401
from scipy.special import expit  # noqa: F401

from rlike import RError, coef, data, lm, predict

_private = np.arange(50.0)
OFFSET = 3


def slope(right):
    cars = data("cars")
    return coef(lm(f"dist ~ {right}", cars))[1]


def test_data_come_before_the_callers_variables():
    speed = np.zeros(50)  # noqa: F841
    assert coef(lm("dist ~ speed", data("cars")))[1] == slope("speed")


def test_locals_globals_and_own_functions_are_reached():
    def stretched(x, by):
        return x * by

    k = 2  # noqa: F841
    fit = lm("dist ~ stretched(speed + OFFSET, by = k)", data("cars"))
    assert coef(fit)[1] == pytest.approx(slope("speed") / 2)


def test_a_fit_keeps_the_variables_of_a_function_that_has_returned():
    def fitted_with(k):
        return lm("dist ~ I(speed * k)", data("cars"))

    fit, k = fitted_with(2), 100  # noqa: F841
    expected = predict(lm("dist ~ speed", data("cars")), {"speed": 1})
    assert predict(fit, {"speed": 1})[0] == pytest.approx(expected[0])


def test_imported_array_functions_are_reached_but_never_replace_rs():
    assert slope("square(speed)") == slope("I(speed^2)")
    assert slope("expit(speed / 9)") == pytest.approx(slope("plogis(speed / 9)"))
    assert slope("log(speed, base = 2)") == pytest.approx(slope("log2(speed)"))


@pytest.mark.parametrize(
    ("right", "message"),
    [
        ("eval(speed)", 'could not find function "eval"'),
        ('open("file")', 'could not find function "open"'),
        ('`__import__`("os")', 'could not find function "__import__"'),
        ("getpid()", 'could not find function "getpid"'),
        ('do.call("getpid", list())', 'could not find function "getpid"'),
        (f"{os.__name__}$sep", "object 'os' not found"),
        ('get("os")', "object 'os' not found"),
        ("`_private`", "object '_private' not found"),
        ("`__builtins__`", "object '__builtins__' not found"),
        ("cars$`__class__`", r"invalid type \(NULL\)"),
        ('read.csv("file")', "cannot be called from R text"),
    ],
)
def test_out_of_reach(right, message):
    with pytest.raises(RError, match=message):
        slope(right)


@pytest.mark.parametrize(
    ("right", "hint"),
    [
        ("C(speed)", "R writes factor(x)"),
        ("np.log(speed)", "R writes log"),
        ("np.power(speed, 2)", "R writes I(x^2)"),
        ('Q("a b")', "backticks"),
        ("center(speed)", "R writes scale(x, scale = FALSE)"),
        ("I(speed == True)", "R writes TRUE"),
        ("I(speed > 1 and speed < 9)", "R writes &"),
        ("I(speed in [4, 7])", "R writes %in%"),
    ],
)
def test_a_python_habit_gets_rs_spelling(right, hint):
    with pytest.raises(RError) as raised:
        slope(right)
    assert hint in str(raised.value)
