import io
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import rlike
from rlike import RError, RWarning, as_Date, c, cat, gsub, paste, sprintf, strsplit
from rlike.errors import LimitError, UnsupportedError


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sprintf("%d", 1.5), "invalid format '%d'; use format %f"),
        (lambda: sprintf("%f", "a"), "use format %s for character objects"),
        (lambda: sprintf("%s %s", 1), "too few arguments"),
        (lambda: sprintf("%y", 1), "unrecognised format specification '%y'"),
        (lambda: sprintf("%d", rlike.NaN), "invalid format '%d'"),
        (lambda: sprintf("%d %d", c(1, 2), c(1, 2, 3)), "cannot be recycled to the same length"),
        (lambda: sprintf("%.2a", 1), "%a takes a width, but no precision or flag"),
        (lambda: rlike.print(1.5, digits=0), "invalid digits 0"),
        (lambda: gsub("", "x", "a", fixed=True), "zero-length pattern"),
        (lambda: rlike.outer(as_Date(1), as_Date(0), "-"), "a matrix of dates is not supported"),
        (lambda: rlike.matrix(c(1, 2), nrow=0), "data is too long"),
        (lambda: rlike.str(rlike.loess("dist ~ speed", rlike.data("cars"))), "a 'loess' object"),
        (lambda: as_Date(1) + rlike.diag(2), "dates cannot meet a matrix"),
        (lambda: rlike.print(rlike.data("cars"), row_names="a"), "invalid 'row.names' length"),
        (lambda: rlike.format(1, nsmall=21), "invalid 'nsmall' argument"),
        (lambda: rlike.format(1, big_marks=","), "Did you mean 'big_mark'"),
        (lambda: gsub("(", "", "a"), "invalid regular expression '('"),
        (lambda: gsub("[[:letter:]]", "", "a"), "unknown character class"),
        (lambda: strsplit(1, ""), "non-character argument"),
        (lambda: rlike.nchar(rlike.factor("a")), "requires a character vector"),
        (lambda: cat([c(1, 2), 3]), "cannot be handled by 'cat'"),
        (lambda: as_Date("tomorrow"), "not in a standard unambiguous format"),
        (lambda: as_Date("2020-01-01") * 2, '* not defined for "Date" objects'),
    ],
)
def test_bad_input_gets_a_clear_error(call, message):
    with pytest.raises(RError, match=re.escape(message)):
        call()


def test_sprintf_warns_of_an_unused_argument():
    with pytest.warns(RWarning, match="one argument not used by format '%s'"):
        assert sprintf("%s", "a", "b") == "a"


def test_sprintf_refuses_a_huge_field():
    with pytest.raises(LimitError):
        sprintf("%999999999d", 1)


def test_cat_writes_to_an_open_file_but_never_opens_one(tmp_path):
    stream = io.StringIO()
    cat("a", 1.5, file=stream)
    assert stream.getvalue() == "a 1.5"
    with pytest.raises(UnsupportedError):
        cat("a", file=str(tmp_path / "out.txt"))
    assert not list(tmp_path.iterdir())


def test_message_goes_to_standard_error(capsys):
    rlike.message("n = ", 3)
    assert capsys.readouterr() == ("", "n = 3\n")


def test_message_can_be_suppressed_and_takes_a_condition(capsys):
    rlike.suppressMessages(lambda: rlike.message("x"))
    rlike.tryCatch(lambda: rlike.warning("a"), warning=rlike.message)
    assert capsys.readouterr().err == "a"


@given(st.text(max_size=20), st.text(min_size=1, max_size=3), st.text(max_size=3))
def test_fixed_patterns_and_replacements_stay_text(text, pattern, replacement):
    assert gsub(pattern, replacement, text, fixed=True) == text.replace(pattern, replacement)


@given(st.lists(st.text("ab \\", min_size=1), min_size=1, max_size=5))
def test_strsplit_undoes_paste(words):
    assert list(strsplit(paste(words, collapse=","), ",")[0]) == words


@given(st.integers(-200_000, 2_000_000), st.sampled_from(["%d/%m/%Y", "%B %e, %Y", "%Y.%j"]))
def test_formatted_dates_read_back(day, template):
    text = rlike.format(as_Date(day), template)
    assert rlike.as_numeric(as_Date(text, template)).item() == day


def test_a_year_alone_takes_todays_month_and_day():
    today = rlike.format(rlike.Sys_Date(), "%m-%d")
    assert rlike.format(as_Date("2020", "%Y")) == f"2020-{today}"


def test_sprintf_never_leaves_half_a_character():
    assert sprintf("%.2s", "aé") == "a"


@pytest.mark.parametrize("computed", [c, np.bool_])
def test_a_computed_flag_counts_as_a_literal_one(computed, capsys):
    assert rlike.format(1e5, scientific=computed(False)) == "100000"
    cat(1, 2, fill=computed(True))
    rlike.print(rlike.data_frame(a=1), row_names=computed(False))
    assert capsys.readouterr().out == "1 2\n a\n 1\n"


@pytest.mark.parametrize(
    "call", [lambda: rlike.format("a", width=1e9), lambda: rlike.strrep("a", 1e11)]
)
def test_a_huge_string_is_refused(call):
    with pytest.raises(LimitError):
        call()


def test_pandas_date_differences_are_difftimes():
    dates = pd.Series(pd.to_datetime(["2024-03-01", None]))
    shown = repr(c(dates - pd.Timestamp("2024-02-28")))
    assert shown == "Time differences in days\n[1]  2 NA"
