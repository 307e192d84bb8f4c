"""Assignment in loops reuses memory, and no other holder of the value ever sees it."""

import numpy as np
import pytest

import rlike
from rlike import at, c, matrix, numeric, overwrite, overwrite_element
from rlike.port.script import port_script


def test_a_vector_with_one_owner_is_filled_and_grown_in_place():
    x = numeric(3)
    before = id(x)
    for i in range(1, 6):
        x = overwrite(x, i, i * i)
        assert id(x) == before
    assert x.tolist() == [1, 4, 9, 16, 25]


@pytest.mark.parametrize("hold", [lambda x: x, np.asarray, rlike.unname, rlike.t, rlike.list])
@pytest.mark.parametrize("position", [1, 3])
def test_what_shares_a_vector_keeps_its_values(hold, position):
    x = c(1, 2)
    x = overwrite(x, 1, 1)
    held = hold(x)
    x = overwrite(x, position, 9)
    assert x[position - 1] == 9
    assert np.ravel(rlike.unlist(held)).tolist() == [1, 2]


@pytest.mark.parametrize("value", [7.5, "a", True, rlike.NA, c(1, 2), rlike.Integer(4)])
@pytest.mark.parametrize("subscript", [1, 3, 5, -1, "b", c(1, 2), c(True, False, False, False)])
@pytest.mark.parametrize("start", [(1, 2), (True, rlike.NA), ("p", "q")])
@pytest.mark.filterwarnings("ignore:number of items")
def test_overwrite_gives_what_replace_gives(start, subscript, value):
    x = c(*start)
    x = overwrite(x, subscript, value)
    assert rlike.identical(x, rlike.replace(c(*start), subscript, value))


def test_a_matrix_is_filled_by_cell_and_by_row():
    m = matrix(0, 2, 2)
    m = overwrite(m, at[1, :], c(1, 2))
    m = overwrite(m, at[2, 2], 4)
    assert m.tolist() == [[1, 2], [0, 4]]


def test_a_loop_over_a_list_does_not_see_the_list_grow():
    items = rlike.list(1, 2)
    for item in items:
        items = overwrite_element(items, len(items) + 1, item)
        assert len(items) <= 4
    assert list(items) == [1, 2, 1, 2]


def test_a_ported_loop_changes_neither_a_copy_nor_a_global_variable():
    ported = port_script(
        "x <- c(1, 2); y <- x; for (i in 1:2) x[i] <- 0\n"
        "f <- function() { for (i in 1:2) x[i] <- 5; x }; z <- f()"
    ).text
    variables = {}
    exec(ported, variables)
    assert "overwrite" in ported
    assert [variables[name].tolist() for name in "xyz"] == [[0, 0], [1, 2], [5, 5]]
