import tracemalloc

import numpy as np
import pytest

from rlike import RError, RWarning, data, dwtest, lm


@pytest.fixture
def cars():
    return data("mtcars").assign(twice=lambda d: 2 * d["wt"], zero=0.0)


def noise(rows):
    return dict(zip("xy", np.random.default_rng(1).normal(size=(2, rows))))


@pytest.mark.parametrize(
    ("formula", "options", "message"),
    [
        ("mpg ~ wt + twice", {}, r"aliased columns \(twice\)"),
        ("mpg ~ 0", {}, "no coefficients"),
        ("zero ~ wt", {}, "fits perfectly"),
        ("~ wt", {}, "no response"),
        ("mpg ~ wt", {"order_by": [3, 1, 2]}, "3 values but the model has 32 rows"),
        ("mpg ~ wt", {"alternative": "up"}, "should be one of"),
        ("mpg ~ wt", {"iterations": 0}, "at least 1"),
        ("mpg ~ wt", {"iterations": 1e9}, "at most"),
        ([0.5, -0.5], {}, "a formula or a linear model"),
    ],
)
def test_bad_input_is_refused(formula, options, message, cars):
    with pytest.raises(RError, match=message):
        dwtest(formula, data=cars, **options)


def test_weights_are_refused_as_in_r(cars):
    with pytest.raises(RError, match="weighted regressions are not supported"):
        dwtest(lm("mpg ~ wt", cars, weights="hp"))


def test_exact_test_falls_back_with_a_warning():
    d = noise(300)
    with pytest.warns(RWarning, match="exact p value cannot be computed"):
        assert dwtest("y ~ x", data=d, exact=True).p_value == dwtest("y ~ x", data=d).p_value


@pytest.mark.parametrize(("rows", "exact"), [(2, None), (4, False)])
def test_too_few_rows_give_a_p_value_of_one(rows, exact):
    with pytest.warns(RWarning, match="not enough observations"):
        assert dwtest("y ~ x", data=noise(rows), exact=exact).p_value == 1


def test_exact_test_on_a_huge_sample_is_refused():
    with pytest.raises(RError, match="exact=False"):
        dwtest("y ~ x", data=noise(5001), exact=True)


def test_normal_approximation_needs_memory_in_proportion_to_the_rows():
    d = noise(100_000)
    dwtest("y ~ x", data=d)  # imports SciPy
    tracemalloc.start()
    dwtest("y ~ x", data=d)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20 * d["x"].nbytes
