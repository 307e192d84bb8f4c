"""What R text can reach, and how it matches arguments."""

import os
from os import getcwd  # noqa: F401

import pytest

from rlike import *
from rlike.base.language.matching import match_arguments
from rlike.base.signatures import parameters

FRAME = data_frame(x=c(1, 2))
_private = 1


def value(text):
    return with_(FRAME, text)


def shifted(values, by_amount=0, lambda_=1):
    return (values + by_amount) * lambda_


def test_columns_come_first_then_the_callers_variables_then_rs_own():
    x, a_b, T = 99, 10, 5  # noqa: F841
    assert list(with_(FRAME, "x + a.b + T + F")) == [16, 17]


def test_the_callers_function_takes_rs_spelling_of_its_arguments():
    assert list(value("shifted(by = 1, x, lambda = 2)")) == [4, 6]


def test_a_variable_hides_no_function():
    log = 3  # noqa: F841
    assert with_(FRAME, "log(9, log)") == 2


@pytest.mark.parametrize(
    "text",
    [
        "open('f')",
        "eval('1')",
        "`__import__`('os')",
        "os",
        "os$sep",
        "getcwd()",
        "`_private`",
        "`__name__`",
        "read.csv('f')",
        "utils::read.csv('f')",
        "sapply('f', 'read.csv')",
        "do.call('setwd', list('.'))",
        "get('setwd')('.')",
        "get('os')",
    ],
)
def test_builtins_modules_private_names_and_files_are_out_of_reach(text):
    before = os.getcwd()
    with pytest.raises(RError, match=r"not found|could not find|cannot be called"):
        value(text)
    assert os.getcwd() == before


def test_dollar_reads_no_python_attribute():
    fit = lm("x ~ 1", FRAME)  # noqa: F841
    assert with_(FRAME, "fit$`__class__`") is None
    assert with_(FRAME, "fit$solution") is None


def test_an_assignment_stays_inside_the_text():
    kept = 1
    assert with_(FRAME, "{kept <- 5; kept}") == 5
    assert kept == 1


def test_endless_recursion_is_refused():
    with pytest.raises(RError, match="nested too deeply"):
        value("(function(f) f(f))(function(f) f(f))")


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["nr", None], ["nrow", "data"]),
        ([None, "data"], ["nrow", "data"]),
        (["byr", "dim"], ["byrow", "dimnames"]),
    ],
)
def test_names_match_first_then_abbreviations_then_positions(names, expected):
    assert list(match_arguments("matrix", parameters(matrix), names)) == expected


@pytest.mark.parametrize(
    ("names", "problem"),
    [(["n"], "multiple formal"), (["nrow", "nrow"], "multiple arguments"), (["rows"], "unused")],
)
def test_arguments_that_do_not_match(names, problem):
    with pytest.raises(RError, match=problem):
        match_arguments("matrix", parameters(matrix), names)
