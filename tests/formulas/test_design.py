"""Design matrices, and their use through patsy."""

import copy
import pickle

import numpy as np
import pandas as pd
import patsy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rlike import *

ROWS = 60
VARIABLES = ["x", "g", "b", "ordered(h)", "poly(x, 2)", "scale(z)", "ns(z, 3)", "bs(x, 4)"]
products = st.lists(st.sampled_from(VARIABLES), min_size=1, max_size=3).map(":".join)
sides = st.builds(
    lambda parts, end: " + ".join(parts) + end,
    st.lists(products, min_size=1, max_size=3),
    st.sampled_from(["", " - 1"]),
)
row_choices = st.lists(st.integers(0, ROWS - 1), min_size=1, max_size=5, unique=True)


def sample_frame():
    rng = np.random.default_rng(0)
    columns = {name: rng.normal(size=ROWS) for name in "xyz"}
    factors = {"g": ["a", "b", "c"], "h": [1, 2, 3], "b": [True, False]}
    return pd.DataFrame(columns | {name: rng.choice(v, ROWS) for name, v in factors.items()})


@settings(max_examples=40)
@given(sides, row_choices)
def test_patsy_codes_new_rows_as_the_old_were_coded(right, rows):
    d = sample_frame()
    whole = model_matrix(f"~ {right}", d)
    built = patsy.dmatrix(whole.design_info, d.iloc[rows])
    np.testing.assert_allclose(built, np.asarray(whole)[rows], atol=1e-12)


@settings(max_examples=40)
@given(sides, row_choices)
def test_prediction_reuses_what_the_fit_learned(right, rows):
    d = sample_frame()
    fit = lm(f"y ~ {right}", d)
    new = model_matrix(fit, d.iloc[rows])
    np.testing.assert_allclose(new, np.asarray(model_matrix(fit))[rows], atol=1e-12)


@pytest.mark.parametrize("rule", ["contr.sum", "contr.helmert", "contr.poly", "contr.SAS"])
def test_contrasts_change_the_coefficients_but_not_the_fit(rule):
    d = sample_frame()
    usual, other = lm("y ~ g * x", d), lm("y ~ g * x", d, contrasts={"g": rule})
    np.testing.assert_allclose(fitted(other), fitted(usual))
    assert not np.allclose(coef(other), coef(usual))


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copied_matrix_keeps_its_design_info(copied):
    info = copied(model_matrix("~ x + g", sample_frame())).design_info
    assert info.column_names == ["(Intercept)", "x", "gb", "gc"]
    assert info.slice("g") == slice(2, 4)


def test_patsy_drops_missing_rows_and_refuses_a_new_level():
    info = model_matrix("~ x + g", sample_frame()).design_info
    new = pd.DataFrame({"x": [1, None, 3], "g": ["c", "a", None]})
    assert patsy.dmatrix(info, new).tolist() == [[1, 1, 0, 1]]
    with pytest.raises(patsy.PatsyError, match="does not match any of the expected levels"):
        patsy.dmatrix(info, {"x": [1], "g": ["new"]})


def test_patsy_codes_a_level_that_is_na():
    info = model_matrix("~ g", {"g": factor(c("a", NA), exclude=None)}).design_info
    assert patsy.dmatrix(info, {"g": c(NA, "a")}).tolist() == [[1, 1], [1, 0]]


def test_columns_may_share_a_name_with_each_other_or_a_term():
    d = {"a": ["", "b", "b"], "ab": [1.0, 2.0, 4.0], "Intercept": [0.0, 1.0, 0.0]}
    matrix = model_matrix("~ a + ab - 1", d)
    assert colnames(matrix).tolist() == ["a", "ab", "ab"]
    assert np.array_equal(patsy.dmatrix(matrix.design_info, d), matrix)
    assert patsy.dmatrix(model_matrix("~ Intercept", d).design_info, d).shape == (3, 2)
