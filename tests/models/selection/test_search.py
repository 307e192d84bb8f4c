"""The short cuts of drop1, add1 and step agree with fitting each model, at any size."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rlike import *

UPPER = "~ a * g + b + poly(c, 2) + both"
seeds, sizes = st.integers(0, 10_000), st.sampled_from([40, 60_000])


def random_frame(seed, rows):
    rng = np.random.default_rng(seed)
    d = pd.DataFrame(rng.normal(size=(rows, 5)), columns=["y", "a", "b", "c", "o"])
    d["y"] += (d.a + d.c**2) * 8 / rows**0.5 + d.o
    return d.assign(g=np.resize(["u", "v", "w"], rows), w=rng.random(rows), both=d.a - d.b)


@settings(max_examples=8)
@given(seeds, sizes)
def test_each_row_of_a_table_is_that_models_fit(seed, rows):
    d = random_frame(seed, rows)
    fit = lm("y ~ a + g + b + offset(o)", d, weights="w")
    for sign, table in (("-", drop1(fit)), ("+", add1(fit, UPPER))):
        refits = [fit, *(update(fit, f". ~ . {sign} {label}") for label in table.index[1:])]
        np.testing.assert_allclose(table["RSS"], [deviance(x) for x in refits], rtol=1e-11)
        np.testing.assert_allclose(table["AIC"], [extractAIC(x)[1] for x in refits], rtol=1e-11)


@settings(max_examples=8)
@given(seeds, sizes, st.sampled_from([step, stepAIC]))
def test_a_search_goes_down_and_ends_where_no_neighbour_is_better(seed, rows, search):
    d = random_frame(seed, rows)
    chosen = search(lm("y ~ b + g", d, offset="o"), UPPER, trace=0)
    best = extractAIC(chosen)[1]
    assert chosen.anova["AIC"].is_monotonic_decreasing
    assert chosen.anova["AIC"].iloc[-1] == pytest.approx(best, rel=1e-11)
    assert min(drop1(chosen)["AIC"].min(), add1(chosen, UPPER)["AIC"].min()) > best - 1e-6


@pytest.mark.parametrize("rows", [40, 60_000])
@pytest.mark.parametrize("search", [step, stepAIC])
def test_rows_must_not_change_during_a_search(search, rows):
    d = random_frame(1, rows)
    d.loc[3, "b"] = None
    with pytest.raises(RError, match="number of rows in use has changed"):
        search(lm("y ~ a + b", d), k=1000, trace=0)


def test_a_search_leaves_its_start_alone(capsys):
    fit = lm("y ~ .", random_frame(1, 40))
    before = repr(fit), names(fit).tolist()
    step(fit, trace=0)
    assert (repr(fit), names(fit).tolist()) == before
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda fit: step(fit, "~ b"), "upper scope has term ‘a’ not included in model"),
        (lambda fit: step(fit, {"lower": "~ b"}), "lower scope has term ‘b’ not included"),
        (lambda fit: step(fit, {"uper": "~ b"}), "a dict of 'lower' and 'upper'"),
        (lambda fit: step(fit, direction="up"), "'direction' should be one of"),
        (lambda fit: drop1(fit, "b"), "scope is not a subset of term labels"),
        (lambda fit: add1(fit, "~ a"), "no terms in scope for adding to object"),
        (lambda fit: step(update(fit, "I(0 * y) ~ .")), "AIC is -infinity for this model"),
        (lambda fit: step(coef(fit)), "no applicable method for 'extractAIC'"),
    ],
)
def test_bad_input(use, message):
    with pytest.raises(RError, match=message):
        use(lm("y ~ a", random_frame(1, 40)))


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda fit: step(fit, fit, trace=0), "a fitted model as 'scope' adds no terms"),
        (lambda fit: dropterm(fit, test="Chisq"), "p-values of 0"),
        (lambda fit: add1(fit, "~ . + c(NA, b[-1])"), "using the 39/40 rows"),
    ],
)
def test_warnings(use, message):
    with pytest.warns(RWarning, match=message):
        use(lm("y ~ a", random_frame(1, 40)))
