import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlike import *

numbers = st.lists(st.floats(allow_nan=False), min_size=1, max_size=12)


@given(numbers, st.data())
def test_negative_subscripts_drop_what_positive_ones_keep(values, data):
    chosen = data.draw(st.sets(st.integers(1, len(values)), min_size=1))
    x, at = c(*values), c(*sorted(chosen))
    assert list(x.r[at]) == [v for i, v in enumerate(values, 1) if i in chosen]
    assert list(x.r[-at]) == [v for i, v in enumerate(values, 1) if i not in chosen]


@given(numbers, st.integers(1, 20))
def test_replace_grows_with_missing_values_and_leaves_its_input(values, at):
    x = c(*values)
    changed = replace(x, at, 0.5)
    assert list(x) == values
    assert len(changed) == max(at, len(values))
    assert changed[at - 1] == 0.5
    assert is_na(changed).sum() == max(at - len(values) - 1, 0)


@given(st.integers(1, 5), st.integers(1, 5))
def test_a_matrix_of_positions_picks_the_same_cells_as_a_mask(rows, columns):
    m = matrix(seq_len(rows * columns), rows)
    mask = m % 2 == 1
    assert identical(m.r[which(mask, arr_ind=True)], m.r[mask])


@pytest.mark.parametrize(
    ("subscripts", "message"),
    [
        (c(-1, 1), "only 0's may be mixed with negative subscripts"),
        ((3, 1), "subscript out of bounds"),
        ((1, "z"), "subscript out of bounds: 'z'"),
        ((1, 1, 1), "incorrect number of dimensions"),
        (cbind(-1, 1), "negative values are not allowed"),
        (as_list(1), "invalid subscript type 'list'"),
    ],
)
def test_bad_subscripts_are_refused(subscripts, message):
    with pytest.raises(RError, match=message):
        diag(2).r[subscripts]


def test_python_brackets_refuse_positions_that_count_from_one():
    x = c(5, 6)
    with pytest.raises(IndexError, match=r"x\.r\["):
        x[which_max(x)]


@pytest.mark.parametrize(("at", "value"), [(3, 1), (1, "a")])
def test_assigning_in_place_refuses_to_grow_or_change_type(at, value):
    x = c(5, 6)
    with pytest.raises(RError, match="replace"):
        x.r[at] = value
    assert list(x) == [5, 6]


@pytest.mark.parametrize("shape", [c, matrix])
@pytest.mark.parametrize(
    "derive", [as_numeric, as_vector, as_matrix, t, I, unname, rev, head, pmax, unlist, drop]
)
def test_assigning_in_place_never_reaches_a_derived_value(derive, shape):
    x = shape(c(5.0, 6.0))
    derived = derive(x)
    x.r[1] = 0
    assert sorted(np.ravel(derived)) == [5, 6]


def test_a_users_array_is_not_written_to():
    source = np.array([1.0, 2.0])
    x = as_numeric(source)
    x.r[1] = 9
    assert source.tolist() == [1, 2]


def test_missing_subscripts_take_only_a_single_replacement():
    assert list(replace(c(1, 2), c(1, NA), 0)) == [0, 2]
    with pytest.raises(RError, match="NAs are not allowed"):
        replace(c(1, 2), c(1, NA), c(8, 9))


def test_an_unknown_level_becomes_missing_with_a_warning():
    with pytest.warns(RWarning, match="invalid factor level"):
        assert anyNA(replace(factor("a"), 1, "b"))
