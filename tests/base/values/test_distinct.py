"""The routes that long, repetitive vectors take give what short ones get."""

import numpy as np
import pandas as pd
import pytest

import rlike
from rlike import NA, NaN, c
from rlike.base.values.distinct import factorize

WORDS = c("b a", "".join(["b", " a"]), NA, "", "É1", " 2.5")
NUMBERS = c(0.1, NA, NaN, -0.0, 0, 1e5, 123456.7, rlike.Inf)
ON_WORDS = [
    rlike.nchar,
    rlike.toupper,
    rlike.trimws,
    rlike.factor,
    rlike.is_na,
    lambda x: rlike.match(x, x),
    lambda x: x == "b a",
    lambda x: rlike.grepl("a$", x),
    lambda x: rlike.gsub("[ab]", "<\\0>", x),
    lambda x: rlike.as_character(pd.Series(x.values, dtype="string")),
]
ON_NUMBERS = [rlike.as_character, rlike.format, lambda x: rlike.sprintf("%+.2f", x)]


@pytest.mark.parametrize(
    ("function", "x"), [(f, WORDS) for f in ON_WORDS] + [(f, NUMBERS) for f in ON_NUMBERS]
)
def test_repeating_a_vector_repeats_its_results(function, x):
    assert rlike.identical(function(rlike.rep(x, 300)), rlike.rep(function(x), 300))


def test_factorize_is_pandas_own():
    values = WORDS.values[np.random.default_rng(1).integers(len(WORDS), size=5000)]
    for ours, theirs in zip(factorize(values), pd.factorize(values)):
        assert ours.tolist() == theirs.tolist()


@pytest.mark.parametrize("dtype", [object, "string"])
def test_a_long_column_of_text_is_counted(dtype):
    assert rlike.table(pd.Series(["b", None, "a", "b"] * 500, dtype=dtype)).tolist() == [500, 1000]
