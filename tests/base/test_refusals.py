"""Input that rlike cannot treat as R does leaves as an RError, never as a library's exception."""

import numpy as np
import pytest

from rlike import *
from rlike.errors import LimitError, UnsupportedError

DATES = as_Date("2020-01-30") + c(0, 3)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: difftime(3, 2), "needs dates"),
        (lambda: cut(DATES, 2), "only a period"),
        (lambda: cut(c(True, False), 2), "must be numeric"),
        (lambda: t(DATES), "of a Date"),
        (lambda: DATES * factor(c("a", "b")), "cannot meet a factor"),
        (lambda: choose(DATES, 2), "of dates"),
        (lambda: mean({1, 2}), "not a 'set'"),
        (lambda: mean(x for x in (1, 2)), "not a 'generator'"),
        (lambda: bool(c("yes")), "not interpretable as logical"),
        (lambda: matrix({"a": 1, "b": 2}), "of a list"),
        (lambda: union({"a": 1}, 2), "of a list"),
        (lambda: pmin({"a": 1}, 2), "of a list"),
        (lambda: ifelse(True, {"a": 1}, 2), "of a list"),
        (lambda: with_({"d": diag(2)}, "as.data.frame(d) + factor(1:2)"), "incompatible methods"),
        (lambda: with_({"d": diag(2)}, "as.data.frame(d) | NULL"), "empty vector"),
        (lambda: mad(DATES), "of dates"),
        (lambda: combn(factor(c("a", "b")), 2), "matrix of factors"),
        (lambda: pmax(ordered(c("a", "b")), 2), "same levels"),
        (lambda: min_rank(diag(2)), "matrix"),
        (lambda: structure({"a": 1}, class_="person"), "class 'person'"),
        (lambda: unsplit({"a": 1}, c("a", "a")), "one part for each group"),
        (lambda: power_t_test(n=10), "exactly one of"),
        (lambda: fisher_test(diag(3), alternative="less"), "only to a 2 x 2"),
        (lambda: spread(data_frame(k=c("a", "a"), v=c(1, 2)), "k", "v"), "unique combination"),
        (lambda: rnorm(), "missing 1 required"),
        (lambda: optimize(c(1, 2), c(0, 1)), r"optimize\(\) cannot work on these arguments"),
    ],
)
def test_refusal_names_its_cause(call, message):
    with pytest.raises(RError, match=message):
        call()


def test_an_unforeseen_error_keeps_its_cause():
    with pytest.raises(UnsupportedError) as caught:
        attr(c(a=1), 2)
    assert isinstance(caught.value.__cause__, TypeError)


def test_an_error_in_the_users_own_function_passes_unchanged():
    with pytest.raises(ZeroDivisionError):
        sapply(c(1, 2), lambda x: x / 0)


def test_a_large_exact_table_is_refused():
    with pytest.raises(LimitError, match="too large"):
        fisher_test(np.full((4, 4), 50))
