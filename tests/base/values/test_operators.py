import itertools
import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlike import *

LARGEST = 2**31 - 1
integers = st.integers(-LARGEST, LARGEST)


@pytest.mark.filterwarnings("ignore::rlike.RWarning")
@given(integers, integers, st.sampled_from([operator.add, operator.sub, operator.mul]))
def test_integer_arithmetic_is_exact_or_missing(a, b, operation):
    result, exact = operation(c(Integer(a)), c(Integer(b))), operation(a, b)
    assert typeof(result) == "integer"
    assert result[0] == exact if abs(exact) <= LARGEST else result[0] is NA


def test_overflow_warns():
    with pytest.warns(RWarning, match="integer overflow"):
        c(Integer(LARGEST)) + Integer(1)
    with pytest.warns(RWarning, match="integer overflow"):
        assert is_na(cumsum(as_integer(c(LARGEST, 1, -5)))).tolist() == [False, True, True]


@pytest.mark.parametrize("operation", [operator.and_, operator.or_])
def test_logic_is_known_only_where_every_reading_of_na_agrees(operation):
    for a, b in itertools.product([True, False, NA], repeat=2):
        readings = [(True, False) if x is NA else (x,) for x in (a, b)]
        possible = set(itertools.starmap(operation, itertools.product(*readings)))
        assert operation(c(a), c(b))[0] is (possible.pop() if len(possible) == 1 else NA)


@given(st.integers(1, 4), st.integers(1, 4))
def test_the_shorter_operand_is_recycled(size, times):
    total = numeric(size * times) + seq_len(size)
    assert list(total) == list(range(1, size + 1)) * times


def test_uneven_recycling_warns():
    with pytest.warns(RWarning, match="not a multiple"):
        assert list(c(1, 2, 3) + c(10, 20)) == [11, 22, 13]


def test_na_and_nan_stay_apart():
    x = sqrt(c(NA, NaN) * 2 + 1)
    assert is_nan(x).tolist() == [False, True]


def test_names_do_not_align_values():
    assert identical(c(a=1, b=2) + c(b=10, a=20), c(a=11, b=22))


def test_arrays_must_conform():
    with pytest.raises(RError, match="non-conformable"):
        diag(2) + diag(3)


def test_arithmetic_on_a_factor_is_missing():
    with pytest.warns(RWarning, match="not meaningful for factors"):
        assert anyNA(factor("a") + 1)


@pytest.mark.parametrize("condition", [c(NA), c(True, True), logical()])
def test_a_condition_must_be_one_known_value(condition):
    with pytest.raises(RError):
        bool(condition)


@pytest.mark.parametrize("other", [2, 2.5, Integer(2), True, c(2.0), c(Integer(2))], ids=repr)
@pytest.mark.parametrize("x", [c(3.0), c(Integer(3)), c(True)], ids=repr)
@pytest.mark.parametrize("name", ["add", "sub", "mul", "truediv", "le", "ne"])
def test_single_numbers_compute_as_longer_vectors_do(name, x, other):
    compute = getattr(operator, name)
    assert identical(compute(x, other), compute(rep(x, 2), other).r[1])
    assert identical(compute(other, x), compute(other, rep(x, 2)).r[1])
