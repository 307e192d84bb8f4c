import numpy as np
import pytest
from scipy.special import betainc

from rlike.numerics import durbin_watson


@pytest.mark.parametrize(("rows", "columns"), [(5, 1), (12, 3), (40, 7)])
def test_eigenvalues_and_moments_follow_their_definitions(rows, columns):
    basis = np.linalg.qr(np.random.default_rng(1).normal(size=(rows, columns)))[0]
    maker, differences = np.eye(rows) - basis @ basis.T, np.diff(np.eye(rows), axis=0)
    values = np.linalg.eigvalsh(maker @ differences.T @ differences @ maker)[columns:]
    assert durbin_watson.eigenvalues(basis) == pytest.approx(values)
    variance = 2 * values.var() / (len(values) + 2)
    assert durbin_watson.moments(basis) == pytest.approx((values.mean(), variance))


@pytest.mark.parametrize("d", [1.1, 2.0, 2.9])
def test_two_eigenvalues_give_the_arcsine_law(d):
    expected = betainc(0.5, 0.5, (d - 1) / 2)
    assert durbin_watson.lower_tail(d, np.array([1.0, 3.0]), 5000) == pytest.approx(expected)


def test_the_statistic_lies_between_the_extreme_eigenvalues():
    values = np.array([1.0, 2.0, 3.0])
    assert [durbin_watson.lower_tail(d, values, 15) for d in (0.5, 3.5)] == [0, 1]
