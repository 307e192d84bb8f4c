import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlike import NA
from rlike.formatting.extremes import deciding_values
from rlike.formatting.numbers import format_numbers, number_style


@given(st.lists(st.floats(-1e100, 1e100).filter(lambda x: abs(x) > 1e-100), min_size=1, max_size=8))
def test_formatted_numbers_share_a_width_and_read_back(values):
    texts = format_numbers(values, digits=7)
    assert len(set(map(len, texts))) == 1
    assert list(map(float, texts)) == pytest.approx(values, rel=5.1e-7, abs=0)


@pytest.mark.parametrize("seed", range(60))
def test_the_deciding_values_give_the_layout_of_all(seed):
    rng = np.random.default_rng(seed)
    mantissas = np.round(rng.uniform(-2, 10, 800), rng.integers(0, 9))
    values = mantissas * 10.0 ** (rng.integers(-6, 7) + rng.integers(0, rng.integers(1, 5), 800))
    values[:2] = rng.choice([NA, np.nan, -np.inf, 0, 99999.9996, 1e-300, 1], 2)
    digits = int(rng.integers(1, 12))
    few = deciding_values(values, digits)
    assert len(few) < len(values) / 2
    assert number_style(few, digits) == number_style(values.tolist(), digits)
