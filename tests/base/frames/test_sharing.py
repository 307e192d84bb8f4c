"""A write to a frame reaches neither the values it was made from, nor those made from it."""

import numpy as np
import pandas as pd
import pytest

import rlike
from rlike import NA, c
from rlike.base.frames import internals

LONG = 3 * internals._FEWEST_SHARED_ROWS
JOBS = {
    "transform": lambda d: rlike.transform(d, z="x * 2"),
    "transform in place": lambda d: rlike.transform(d, s="toupper(s)"),
    "transform nothing": rlike.transform,
    "cbind": lambda d: rlike.cbind(d, z=1),
    "wide": lambda d: rlike.data_frame(*[d] * 20),
    "set_element": lambda d: rlike.set_element(d, "s", "p"),
    "columns": lambda d: d.r[["x", "g", "x"]],
    "as_data_frame": rlike.as_data_frame,
    "rbind": rlike.rbind,
    "na_pass": rlike.na_pass,
    "mutate": lambda d: rlike.mutate(d, z="x + 1"),
    "select": lambda d: rlike.select(rlike.group_by(d, "g"), "x", "g"),
    "fill": lambda d: rlike.fill(d, "s"),
    "left_join": lambda d: rlike.left_join(d, rlike.tibble(s="a", z=1), by="s"),
}


def example(rows=3):
    columns = {"x": c(1.5, NA, 3), "s": c("a", NA, "c"), "g": rlike.gl(3, 1)}
    return rlike.data_frame(**columns, id=rlike.seq(1, rows))


def write_first_row(d):
    d.iloc[0, 0] = -1
    d["g"].array[0] = "3"  # copy-on-write does not see this


@pytest.mark.parametrize("rows", [3, LONG])
@pytest.mark.parametrize("job", JOBS.values(), ids=JOBS)
def test_a_result_and_its_input_are_apart(job, rows):
    d = example(rows)
    written, untouched = job(d), job(d)
    write_first_row(written)
    assert (written["x"].iloc[0], d["x"][0], d["g"][0]) == (-1, 1.5, "1")
    write_first_row(d)
    assert (d["x"][0], untouched["x"].iloc[0], untouched["g"].iloc[0]) == (-1, 1.5, "1")


@pytest.mark.parametrize("job", JOBS.values(), ids=JOBS)
def test_shared_columns_give_what_copies_do(job, monkeypatch):
    copied = job(example())
    monkeypatch.setattr(internals, "_FEWEST_SHARED_ROWS", 0)
    pd.testing.assert_frame_equal(job(example()), copied)


def test_a_result_is_apart_from_the_array_behind_its_input():
    numbers = np.zeros((LONG, 2))
    result = rlike.mutate(pd.DataFrame(numbers, columns=["x", "y"], copy=False), z="x + y")
    numbers += 1
    assert not result.to_numpy().any()


def test_renaming_an_index_leaves_other_frames_alone():
    d = example()
    rlike.transform(d, z=1).index.name = "renamed"
    assert d.index.name is None


@pytest.mark.parametrize("rows", [3, LONG])
@pytest.mark.parametrize("derive", [JOBS["cbind"], lambda d: d.copy(deep=False), lambda d: d[:]])
def test_a_write_to_a_cell_reaches_no_other_frame(derive, rows):
    d = example(rows)
    derived, column, fit = derive(d), d.r.x, rlike.lm("x ~ 1", d)
    for _ in range(2):
        d.r[1, "x"], d.r[1, "s"], d.r[1, "g"] = 9, "z", "2"
    assert d.iloc[0, :3].tolist() == [9, "z", "2"]
    assert derived.iloc[0, :3].tolist() == [1.5, "a", "1"]
    assert column[0] == rlike.model_frame(fit).iloc[0, 0] == 1.5


def test_a_matrix_or_list_column_is_apart_from_the_value_it_came_from():
    matrix, item = rlike.diag(2), c(1, 2)
    items = rlike.list(item, "a")
    d = rlike.data_frame(m=rlike.I(matrix), k=1)
    d = rlike.set_element(rlike.set_element(d, "n", matrix), "l", items)
    before = repr(d)
    matrix.r[1, 1], item.r[1], items.r[2] = 9, 9, 9
    d.r.l[0].r[1] = 9
    assert repr(d) == before
