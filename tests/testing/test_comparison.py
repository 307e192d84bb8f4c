import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlike import RError
from rlike.testing import Kind, compare_text
from rlike.testing.report import report

TABLE = "     Estimate Pr(>|t|)\nx  {}  {}\n"


@pytest.mark.parametrize(
    ("actual", "expected", "kind"),
    [
        ("[1] 1 2\n", "[1] 1 2\n", None),
        ("a  b\n", "a b \n", Kind.LAYOUT),
        ("a\n\nb\n", "a\nb\n", Kind.LAYOUT),
        ("[1] 1 2\n[3] 3 4\n", "[1] 1 2 3\n[4] 4\n", Kind.LAYOUT),
        ("[1] 100000.0\n", "[1] 1e+05\n", Kind.LAYOUT),
        ("[1] -1.6e-15\n", "[1] 8.053e-17\n", Kind.NOISE),
        ("[1] 0\n", "[1] 2.2e-31\n", Kind.NOISE),
        (TABLE.format("1e-16", "0.5"), TABLE.format("3e-15", "0.5"), Kind.NOISE),
        ("[1] 37.2851\n", "[1] 37.2852\n", Kind.LAST_DIGIT),
        ("[1] 3.14\n", "[1] 3.141593\n", Kind.LAST_DIGIT),
        ("[1] 1.000e-03\n", "[1] 9.999e-04\n", Kind.LAST_DIGIT),
        ("[1] 37.2851\n", "[1] 37.2853\n", Kind.REAL),
        ("[1] 0.04\n", "[1] 0.05\n", Kind.REAL),
        ("[1] -5.344\n", "[1] 5.344\n", Kind.REAL),
        ("on 329 degrees\n", "on 330 degrees\n", Kind.REAL),
        ("x1 2\n", "x2 2\n", Kind.REAL),
        ("[1] NA\n", "[1] NaN\n", Kind.REAL),
        ("a\n", "a\nb\n", Kind.REAL),
        ("[1] 1e-20\n", "[1] 1e-40\n", Kind.REAL),
        ("p-value = 1.2e-13\n", "p-value = 4.5e-15\n", Kind.REAL),
        (TABLE.format("2.5", "1e-13"), TABLE.format("2.5", "3e-15"), Kind.REAL),
    ],
)
def test_kinds_of_difference(actual, expected, kind):
    assert compare_text(actual, expected).worst == kind


def test_rtol_accepts_layout_noise_and_numbers_that_close_and_nothing_else():
    assert not compare_text("a  1e-16 37.2851", "a -3e-17 37.2852", rtol=1e-5).rejected
    assert compare_text("37.2851", "37.2852", rtol=1e-7).rejected
    assert compare_text("df = 1000", "df = 1001", rtol=0.1).rejected
    assert compare_text("a  b", "a b").rejected


@pytest.mark.parametrize("rtol", [-1, 1, float("nan")])
def test_senseless_tolerance_is_refused(rtol):
    with pytest.raises(RError, match="rtol"):
        compare_text("a", "a", rtol=rtol)


def test_exact_sees_line_endings_and_the_last_newline():
    assert compare_text("a\n", "a\r\n", exact=True).rejected
    assert compare_text("a\n", "a", exact=True).rejected
    assert not compare_text("a\n", "a").rejected


def test_report_points_at_the_difference_and_names_a_tolerance_that_works():
    comparison = compare_text("same\nx 1.234\n", "same\nx 1.235\n")
    assert report(comparison).splitlines() == [
        "last digit: R line 2, Python line 2",
        "  x 1.235 | x 1.234",
        "        ^         ^",
        "",
        "Different from R: 1 last digit. An rtol of 0.0009 would accept this.",
    ]
    assert not compare_text("x 1.234", "x 1.235", rtol=0.0009).rejected


def test_report_keeps_a_real_difference_among_many_small_ones():
    small = [f"row {i}" for i in range(100)]
    text = report(compare_text(" \n".join([*small, "yes"]), "\n".join([*small, "no"])))
    assert "no | yes" in text
    assert "and 71 more" in text


def test_long_outputs_that_differ_on_every_other_line_are_paired_line_by_line():
    ours, theirs = ("".join(f"{i}\n{i}.{digit}\n" for i in range(10_000)) for digit in (1, 5))
    assert len(compare_text(ours, theirs).differences) == 10_000


@given(*[st.text("019.e-[] >+#\n\rx名")] * 2)
def test_exact_comparison_finds_a_difference_just_when_there_is_one(actual, expected):
    assert bool(compare_text(actual, expected, exact=True).rejected) == (actual != expected)
    assert report(compare_text(actual, expected))
