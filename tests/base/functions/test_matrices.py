import numpy as np
import pytest

from rlike import *


@pytest.fixture(params=[1, 5, 33, 80])
def a(request):
    """Positive definite, on both sides of the sizes at which LAPACK takes over."""
    x = np.random.default_rng(request.param).normal(size=(3 * request.param, request.param))
    return x.T @ x


def test_factorisations_rebuild_the_matrix(a):
    values, vectors = map(np.asarray, (eigen(a).values, eigen(a).vectors))
    assert np.allclose(vectors * values @ vectors.T, a)
    assert (np.diff(values) <= 0).all()
    assert np.allclose(crossprod(chol(a)), a)
    assert np.allclose(qr_Q(qr(a)) @ qr_R(qr(a)), a)


def test_inverses_and_determinants_agree_with_numpy(a):
    for inverse in (solve(a), qr_solve(a), chol2inv(chol(a))):
        assert np.allclose(inverse, np.linalg.inv(a))
    assert det(a[::-1]) == pytest.approx(np.linalg.det(a[::-1]))


def test_the_input_is_left_alone(a):
    x = as_matrix(a)
    for function in (solve, chol, eigen, svd, qr, det):
        function(x)
    assert np.array_equal(x, a)


def test_unnamed_vectors_are_bound_under_their_variables_names():
    x, y = c(1, 2), c(3, 4)
    assert list(colnames(cbind(x, y + 1, z=y))) == ["x", "", "z"]
    assert colnames(do_call(cbind, [x, y])) is None


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: solve(matrix(seq(1, 9), 3)), r"exactly singular: U\[3,3\] = 0"),
        (lambda: solve(diag(c(1, 1e-20))), "reciprocal condition number = 1e-20"),
        (lambda: solve(matrix(1, 2, 3)), "must be square"),
        (lambda: chol(matrix(c(1, 2, 2, 1), 2)), "minor of order 2 is not positive"),
        (lambda: eigen(matrix(c(0, 1, -1, 0), 2)), "complex"),
        (lambda: svd(matrix(NA)), "infinite or missing"),
        (lambda: diag(2) @ diag(3), "non-conformable"),
        (lambda: cbind(diag(2), diag(3)), "number of rows of matrices must match"),
        (lambda: rbind(data_frame(a=1), data_frame(b=1)), "names do not match"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(RError, match=message):
        call()
