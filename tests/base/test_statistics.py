import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import rlike
from rlike import NA, RError, RWarning, c, cor, cov, quantile, table
from rlike.errors import LimitError

NUMPY_METHODS = (
    *("inverted_cdf", "averaged_inverted_cdf", None, "interpolated_inverted_cdf", "hazen"),
    *("weibull", "linear", "median_unbiased", "normal_unbiased"),
)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: quantile(c(1, NA)), "missing values and NaN's not allowed"),
        (lambda: quantile(c(1, 2), 1.5), "'probs' outside [0,1]"),
        (lambda: rlike.median(rlike.factor("a")), "need numeric data"),
        (lambda: cor(rlike.data("iris")), "'x' must be numeric"),
        (lambda: cor(c(1, 2, 3)), "supply both 'x' and 'y'"),
        (lambda: cor(c(1, 2, 3), c(1, 2)), "incompatible dimensions"),
        (lambda: cov(c(1, NA), c(NA, 2), use="complete"), "no complete element pairs"),
        (lambda: table(c(1, 2), c(1, 2, 3)), "all arguments must have the same length"),
        (lambda: rlike.xtabs("~ cyl * am", rlike.data("mtcars")), "interactions are not allowed"),
        (lambda: rlike.density(c(1, NA)), "'x' contains missing values"),
        (lambda: rlike.density(c(1, 2, 4), from_=9, to=-9), "'from' must not exceed 'to'"),
        (lambda: rlike.acf(c(1, NA, 2), plot=False), "missing values in object"),
        (lambda: rlike.uniroot(np.cos, c(0, 1)), "not of opposite sign"),
        (lambda: rlike.integrate(lambda x: 1 / x, -1, 1), "non-finite function value"),
    ],
)
def test_bad_input_gets_rs_error(call, message):
    with pytest.raises(RError, match=re.escape(message)):
        call()


@pytest.mark.parametrize("type", [1, 2, 4, 5, 6, 7, 8, 9])
def test_quantiles_agree_with_numpy(type):
    x, probs = np.random.default_rng(type).normal(size=24), np.arange(17) / 16
    expected = np.quantile(x, probs, method=NUMPY_METHODS[type - 1])
    np.testing.assert_allclose(quantile(x, probs, type=type), expected)


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=2, max_size=40))
def test_kendalls_covariance_is_the_sum_over_all_pairs(pairs):
    x, y = np.array(pairs).T
    signs = np.sign(x[:, None] - x) * np.sign(y[:, None] - y)
    assert cov(x, y, method="kendall") == signs.sum()


def test_large_correlations_survive_an_offset_and_notice_a_constant():
    values = np.random.default_rng(0).normal(size=(70_000, 2))
    frame = pd.DataFrame({"a": values[:, 0] + 1e7, "b": values.sum(axis=1), "k": 0.1})
    with pytest.warns(RWarning, match="the standard deviation is zero"):
        result = cor(frame)
    assert result["a", "b"] == pytest.approx(np.corrcoef(values[:, 0], frame["b"])[0, 1])
    assert result["a", "k"] is NA


@pytest.mark.parametrize("dtype", [object, "string"])
def test_a_text_column_is_tabulated_as_a_vector_is(dtype):
    words = ["b", None, "A", "a", "b"]
    counts = table(w=pd.Series(words, dtype=dtype), useNA="ifany")
    assert repr(counts) == repr(table(w=words, useNA="ifany"))


def test_a_table_too_large_to_hold_is_refused():
    x = np.arange(2000)
    with pytest.raises(LimitError):
        table(a=x, b=x, c=x)
