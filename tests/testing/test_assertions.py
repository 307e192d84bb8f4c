import numpy as np
import pandas as pd
import pytest

from rlike import NA, RError, c
from rlike.testing import assert_numbers, assert_prints, assert_script, assert_text


def test_an_object_is_compared_with_a_file_as_windows_saves_it(tmp_path):
    saved = tmp_path / "x.Rout"
    saved.write_text("名 \r\n 1 \r\n", encoding="utf-8-sig")
    assert_prints(c(名=1), saved)
    with pytest.raises(AssertionError, match=r"(?s)x\.Rout.*R line 2, Python line 2"):
        assert_prints(c(名=2), saved)


def test_another_encoding_is_named_as_the_cause(tmp_path):
    (tmp_path / "x").write_text("[1] 1\n", encoding="utf-16")
    with pytest.raises(RError, match="not UTF-8"):
        assert_prints(1, tmp_path / "x")


def test_a_file_name_given_as_text_gets_a_hint():
    with pytest.raises(AssertionError, match=r"pass Path\('lab.Rout'\)"):
        assert_text("[1] 1", "lab.Rout")


def test_a_script_is_run_and_its_variables_returned(tmp_path):
    script = tmp_path / "lab.py"
    script.write_text("x = 2\nprint(x)")
    assert assert_script(script, "2\n")["x"] == 2
    with pytest.raises(AssertionError, match=r"3 \| 2"):
        assert_script(script, "3\n")


@pytest.mark.parametrize(
    ("actual", "expected", "options"),
    [
        ([1 + 1e-12, NA, np.inf, float("nan")], "1 NA Inf NaN", {}),
        (0.1, "0x1.999999999999ap-4", {"rtol": 0}),
        ([1, 1e-17], "1 -3e-17", {"noise": 1e-12}),
        (np.array([[1, 2], [3, 4]]), "1 3 2 4", {}),
        (pd.DataFrame({"a": [1, 3], "b": [2.0, 4]}), np.array([[1, 2], [3, 4]]), {}),
    ],
)
def test_numbers_that_agree(actual, expected, options):
    assert_numbers(actual, expected, **options)


@pytest.mark.parametrize(
    ("actual", "expected", "options", "message"),
    [
        ([1, 2.001], "1 2", {}, r"\[2\] R 2, Python 2.00"),
        (0.1 + 0.2, "0.3", {"rtol": 0}, "1 of 1"),
        ([1, 1e-17], "1 -3e-17", {}, "1 of 2"),
        (float("nan"), "NA", {}, "R NA, Python NaN"),
        ([1, 5], "Inf 1", {"noise": 1e-12}, "2 of 2"),
        ([1], "1 1", {"label": "x"}, "x: R has 2 numbers"),
        (np.ones((2, 3)), np.ones((3, 2)), {}, "shape"),
    ],
)
def test_numbers_that_differ(actual, expected, options, message):
    with pytest.raises(AssertionError, match=message):
        assert_numbers(actual, expected, **options)


def test_words_among_the_numbers_are_refused():
    with pytest.raises(RError, match=r"found '\[1\]'"):
        assert_numbers(1, "[1] 1")
