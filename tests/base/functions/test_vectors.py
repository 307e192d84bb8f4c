import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import rlike
from rlike import *

small = st.lists(st.integers(-3, 3).map(float), min_size=1, max_size=20)


@pytest.mark.parametrize("size", [10, 3000])
@pytest.mark.parametrize("kind", [float, int])
@pytest.mark.parametrize("decreasing", [False, True])
def test_order_keeps_ties_in_place_at_every_size(size, kind, decreasing):
    a, b = np.random.default_rng(1).integers(-4, 4, (2, size)).astype(kind)
    expected = sorted(range(1, size + 1), key=lambda i: (a[i - 1], b[i - 1]), reverse=decreasing)
    assert list(order(a, b, decreasing=decreasing)) == expected


@given(small)
def test_ranks_count_the_smaller_and_half_the_equal(values):
    expected = [sum(v < x for v in values) + (values.count(x) + 1) / 2 for x in values]
    assert list(rank(values)) == expected


@given(small, small)
def test_match_finds_the_first_occurrence(values, table):
    expected = [table.index(v) + 1 if v in table else 0 for v in values]
    assert list(match(values, table, nomatch=0)) == expected
    assert list(unique(values)) == list(dict.fromkeys(values))


@given(small)
def test_round_trips(values):
    assert list(inverse_rle(rle(values))) == values
    assert list(as_numeric(as_character(factor(values)))) == values
    assert list(diff(cumsum(c(0, values)))) == values


@given(small, st.booleans())
def test_cut_puts_each_value_inside_its_interval(values, right):
    breaks = [-4, -1, 0, 2, 4]
    for x, at in zip(values, cut(values, breaks, labels=False, right=right)):
        assert breaks[at - 1] < x <= breaks[at] if right else breaks[at - 1] <= x < breaks[at]


@pytest.mark.parametrize(
    "make",
    [
        lambda: seq(1, 1e12),
        lambda: seq(0, 1, by=1e-12),
        lambda: rep(1, 1e12),
        lambda: numeric(1e12),
        lambda: matrix(0, 1e6, 1e6),
        lambda: diag(1e6),
        lambda: combn(100, 50),
    ],
)
def test_a_huge_result_is_refused_before_it_is_made(make):
    with pytest.raises(RError, match="the limit is"):
        make()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: seq(1, 10, by=-1), "wrong sign in 'by'"),
        (lambda: seq(1, NA), "'to' must be a finite number"),
        (lambda: rep(c(1, 2), c(1, 2, 3)), "invalid 'times'"),
        (lambda: factor(c(1, 2), levels=c(1, 1)), r"level \[2\] is duplicated"),
        (lambda: factor(c(1, 2, 3), labels=c("a", "b")), "invalid 'labels'"),
        (lambda: relevel(factor("low"), "Low"), "Did you mean 'low'"),
        (lambda: cut(1, c(0, 0, 1)), "'breaks' are not unique"),
        (lambda: rlike.sum("a"), r"invalid 'type' \(character\)"),
        (lambda: rlike.max(factor("a")), "not meaningful for factors"),
        (lambda: log(factor("a")), "not meaningful for factors"),
        (lambda: rlike.round(data_frame(g="a")), "non-numeric-alike variable.*: g"),
        (lambda: which(c(1, 0)), "not logical"),
        (lambda: replicate(2, 1.5), "lambda"),
        (lambda: vapply(1, as_character, 0), "must be type 'double'"),
        (lambda: tapply(c(1, 2), "a", mean), "same length"),
        (lambda: sapply(1, "read.csv"), "read.csv"),
        (lambda: sapply(c(1, 2), lambda i: dict(a=i, b="x")), "simplify=False"),  # noqa: C408
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(RError, match=message):
        call()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sqrt(-1), "NaNs produced"),
        (lambda: as_numeric("1_000"), "NAs introduced by coercion"),
        (lambda: mean("a"), "not numeric or logical"),
        (lambda: rlike.max(numeric()), "returning -Inf"),
        (lambda: matrix(seq(1, 5), 2), "not a sub-multiple"),
        (lambda: cbind(c(1, 2, 3), c(1, 2)), r"vector length \(arg 2\)"),
    ],
)
def test_warnings_use_rs_words(call, message):
    with pytest.warns(RWarning, match=message):
        call()


def test_pythons_builtins_as_arguments_follow_rs_rules():
    assert is_na(sapply([c(1, NA), c(NA, 1)], max)).all()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("which(NULL)", "not logical"),
        ("order(NULL)", "not a vector"),
        ("split(NULL, 1)", "must be a vector"),
        ("-NULL", "invalid argument"),
        ("setNames(NULL, 'a')", "attribute on NULL"),
        ("ave(1:2, NULL)", "group length is 0"),
        ("c(1, 2)[[NA]]", "out of bounds"),
        ("round(1.5, numeric(0))", "length 0"),
        ("diff(factor(1:2))", "not meaningful"),
        ("ifelse(factor(1:2), 1, 2)", "not a condition"),
        ("max(ordered('a'), 2)", "same levels"),
        ("sum(1, data.frame(a = 1))", "invalid 'type'"),
        ("seq(as.Date('2020-01-01'))", "exactly two"),
        ("replace(ts(1:2), 4, 1)", "only replacement"),
        ("factor('a') == ordered('a')", "incompatible methods"),
        ("ts(1:2) + factor(1:2)", "incompatible methods"),
    ],
)
def test_calls_without_a_sound_answer_stop(text, message):
    with pytest.raises(rlike.RError, match=message):
        rlike.with_({}, text)


@pytest.mark.parametrize("summary", [mean, rlike.sum, rlike.min, rlike.max])
def test_many_groups_at_once_give_the_bits_of_one_at_a_time(summary):
    rng = np.random.default_rng(1)
    x, groups = (
        rng.normal(size=2000) * 10.0 ** rng.integers(-9, 9, 2000),
        rng.integers(0, 400, 2000),
    )
    assert identical(tapply(x, groups, summary), tapply(x, groups, lambda part: summary(part)))
