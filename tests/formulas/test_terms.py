"""Laws of the term algebra."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlike import *


def joined(parts):
    return st.builds("({} {} {})".format, parts, st.sampled_from(["+", "*", ":", "/"]), parts)


sides = st.recursive(st.sampled_from(["a", "b", "c", "log(d)", "`e f`"]), joined, max_leaves=6)


def term_set(right):
    return set(terms(f"y ~ {right}").keys)


@given(sides, sides)
def test_crossing_is_both_sides_and_their_interaction(a, b):
    assert term_set(f"{a} * {b}") == term_set(f"{a} + {b} + {a}:{b}")


@given(sides, sides, sides)
def test_interaction_distributes_over_a_sum(a, b, c):
    assert term_set(f"{a}:({b} + {c})") == term_set(f"{a}:{b} + {a}:{c}")


@given(sides, sides)
def test_minus_is_set_difference(a, b):
    assert term_set(f"{a} - {b}") == term_set(a) - term_set(b)


@given(sides, sides)
def test_nesting_is_the_left_side_and_the_right_within_it(a, b):
    assert term_set(f"{a} / {b}") == term_set(f"{a} + {b} %in% {a}")


@given(sides)
def test_a_square_crosses_a_side_with_itself(a):
    assert term_set(f"{a}^2") == term_set(f"{a} * {a}")


@given(sides)
def test_terms_come_once_each_in_order_of_degree(a):
    found = terms(f"y ~ {a}")
    degrees = attr(found, "order").tolist()
    assert degrees == sorted(degrees)
    assert len(set(found.keys)) == len(degrees)


@given(sides)
def test_updating_with_dots_keeps_the_terms(a):
    assert set(terms(update(f"y ~ {a}", ". ~ .")).keys) == term_set(a)


@given(sides)
def test_a_printed_formula_reads_back(a):
    original = as_formula(f"y ~ {a}")
    assert as_formula(deparse(original)) == original


@pytest.mark.parametrize(
    ("right", "kept"),
    [("a", 1), ("a - 1", 0), ("0 + a", 0), ("a - 0", 1), ("-1 + a + 1", 1), ("a - (b - 1)", 1)],
)
def test_the_last_word_on_the_intercept_counts(right, kept):
    assert attr(terms(f"y ~ {right}"), "intercept") == kept
