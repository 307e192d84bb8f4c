"""Input past a limit is refused before it costs much time or memory."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest

from rlike import *
from rlike.errors import LimitError

NAMES = [f"x{i}" for i in range(100)]
WIDE = pd.DataFrame(np.random.default_rng(1).normal(size=(50, 101)), columns=["y", *NAMES])
LONG = pd.DataFrame({"y": np.arange(300_000.0), "g": np.arange(300_000)})


@pytest.mark.parametrize(
    ("right", "d", "limit"),
    [
        (".^20", WIDE, "10,000 terms"),
        (".^1e9", WIDE, "10,000 terms"),
        (" * ".join(NAMES), WIDE, "10,000 terms"),
        ("factor(g)", LONG[:20_000], "20,000 columns, past the limit of 10,000"),
        ("factor(g %% 300):factor(g %% 301)", LONG, "90,300 columns, past the limit"),
        ("factor(g %% 9000)", LONG, "2,147,483,647 cells"),
        ("poly(g, 9000)", LONG, "2,147,483,647 cells"),
        ("poly(g, 1e9)", LONG, "past the limit of 10,000"),
        ("ns(g, 9000)", LONG, "2,147,483,647 cells"),
        ("(" * 5000 + "x1" + ")" * 5000, WIDE, "100 levels"),
        ("-" * 5000 + "x1", WIDE, "100 levels"),
        ("x1" + "[]" * 5000, WIDE, "100 levels"),
        ("x1" + "$a" * 5000, WIDE, "100 levels"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_refused_before_much_is_built(right, d, limit):
    tracemalloc.start()
    try:
        with pytest.raises(RError, match=limit):
            lm(f"y ~ {right}", d)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 300e6


def test_exact_ties_in_a_huge_sample_are_refused():
    with pytest.raises(LimitError, match='too large for ties="exact"'):
        coxph("Surv(g %% 2 + 1) ~ sin(g)", LONG, ties="exact")


def test_a_long_sum_is_not_deep():
    assert lm("y ~ " + " + ".join(["WIDE$x1"] * 5000), WIDE).rank == 2


def test_far_more_columns_than_rows_are_not_made_a_triangle():
    assert lm("y ~ .^2", WIDE).qr.qr.shape == (50, 5051)
