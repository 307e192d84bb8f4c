import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlike import *

cars = data("cars")
samples = st.lists(st.floats(-1e12, 1e12).map(lambda x: round(x, 6)), min_size=1, max_size=30)


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: plot([]), "need finite 'xlim' values"),
        (lambda: plot(c(NA, NA)), "need finite 'ylim' values"),
        (lambda: plot(c(1, 2), c(1, 2, 3)), "'x' and 'y' lengths differ"),
        (lambda: plot(1, xlim=1), "invalid 'xlim' value"),
        (lambda: plot(1, type="z"), "invalid plot type 'z'"),
        (lambda: plot(1, col="zz"), "invalid color name 'zz'"),
        (lambda: plot(1, col=-1), "must be >= 0, found -1"),
        (lambda: plot(1, lty="z"), "invalid line type"),
        (lambda: plot({"a": 1}), "does not have components 'x' and 'y'"),
        (lambda: hist([]), "invalid number of 'breaks'"),
        (lambda: hist(NA_real_), "invalid number of 'breaks'"),
        (lambda: hist(c("a", "b")), "'x' must be numeric"),
        (lambda: hist(seq(1, 10), breaks=c(2, 5)), "some 'x' not counted"),
        (lambda: boxplot(c(NA, NA)), "need finite 'ylim' values"),
        (lambda: barplot([]), "need finite 'xlim' values"),
        (lambda: barplot(c(1, 2), names_arg=c("a", "b", "c")), "incorrect number of names"),
        (lambda: barplot(c(1, 2), offset=1), "'offset' is not supported"),
        (lambda: qqnorm(NA), "y is empty or has only NAs"),
        (lambda: pairs(cars[["speed"]]), "only one column"),
        (lambda: pairs(data_frame(a=1, b="x")), "non-numeric argument to 'pairs'"),
        (lambda: pairs(np.ones((2, 51))), "at most 50 variables"),
        (lambda: curve("2 + 2"), "an expression containing 'x'"),
        (lambda: plot(lm("dist ~ speed", data=cars), which=7), "'which' must be in 1:6"),
        (lambda: scatterplotMatrix(cars, ellipse=True), "'ellipse' is not supported"),
        (lambda: scatterplot("dist ~ speed | dist > 9", cars, id=True), "within groups"),
        (lambda: stripchart([1, 2], at=[1, 2]), "'at' must have length equal"),
        (lambda: loess_smooth([1, 1], [1, 2]), "two distinct values"),
        (lambda: persp([2, 1], [1, 2], np.eye(2)), "increasing 'x' and 'y'"),
        (lambda: pie([1, -1]), "must be positive"),
        (lambda: termplot(lm("dist ~ speed", data=cars), terms="z"), "among the terms"),
        (lambda: png(colour="red"), "unsupported argument 'colour'"),
        (lambda: par(mfrow=2), '"mfrow" has the wrong length'),
    ],
)
def test_errors(draw, message):
    with pytest.raises(RError, match=message):
        draw()


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: plot(c(-1, 0, 1, 2), log="y"), "2 y values <= 0 omitted from logarithmic plot"),
        (
            lambda: plot(1, color="red"),
            "\"color\" is not a graphical parameter. Did you mean 'col'",
        ),
        (lambda: plot(1, lend=2), '"lend" has no effect'),
        (lambda: plot(1, pch=30), "unimplemented pch value '30'"),
        (lambda: hist(c(1, 5), breaks=c(0, 2, 10), freq=True), "the AREAS in the plot are wrong"),
        (lambda: hist(c(1, 5), plot=False, col=2), "argument ‘col’ is not made use of"),
        (lambda: plot(lm("mpg ~ factor(carb)", data=data("mtcars")), 3), "one:\n  30, 31"),
    ],
)
def test_warnings(draw, message):
    with pytest.warns(RWarning, match=message):
        draw()


def test_constant_leverage_without_factors_gives_a_message(capsys):
    plot(lm("dist ~ 1", data=cars), which=5)
    assert "hat values (leverages) are all = 0.02" in capsys.readouterr().err


@given(samples, st.integers(1, 40))
def test_pretty_covers_its_values_in_equal_steps(x, n):
    breaks = np.asarray(pretty(x, n), float)
    assert breaks[0] <= min(x)
    assert breaks[-1] >= max(x)
    assert np.ptp(np.diff(breaks) if len(breaks) > 1 else 0) <= 1e-9 * np.abs(breaks).max()


@given(samples, st.booleans())
def test_a_histogram_counts_every_value_once(x, right):
    assert sum(hist(x, right=right, plot=False).counts) == len(x)


@given(samples)
def test_every_value_is_within_the_whiskers_or_an_outlier(x):
    box = boxplot_stats(x)
    assert list(box.out) == [value for value in x if not box.stats[0] <= value <= box.stats[4]]
