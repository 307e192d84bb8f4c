"""A long frame shares its columns with those made from it. No result shows that."""

import pandas as pd
import pytest

import rlike
from rlike import NA, c
from rlike.base.frames import internals

JOBS = [
    lambda d: rlike.transform(d, z="x * 2"),
    lambda d: rlike.cbind(d, z=1),
    lambda d: rlike.data_frame(d, d),
    lambda d: rlike.data_frame(d, z=rlike.seq(1, 6)),
    lambda d: rlike.set_element(d, "s", c("p", "q", NA)),
    lambda d: d.r[["x", "g", "x"]],
    lambda d: rlike.as_data_frame(d),
    lambda d: rlike.mutate(d, z="x + 1", t="toupper(s)"),
    lambda d: rlike.select(rlike.group_by(d, "g"), "g", "x"),
    lambda d: rlike.replace_na(d, {"x": 0}),
    lambda d: rlike.fill(d, "s"),
    lambda d: rlike.column_to_rownames(rlike.rownames_to_column(d)),
]


def example():
    columns = {"x": c(1.5, NA, 3), "s": c("a", NA, "c"), "g": rlike.gl(3, 1)}
    return rlike.data_frame(**columns, day=rlike.Sys_Date(), row_names=c("u", "v", "w"))


@pytest.mark.parametrize("job", JOBS)
def test_shared_columns_behave_as_copies_do(job, monkeypatch):
    d = example()
    copied = job(d)
    monkeypatch.setattr(internals, "_FEWEST_SHARED_ROWS", 0)
    first, second = job(d), job(d)
    assert type(first) is type(copied)
    first.iloc[0, first.columns.get_loc("x")] = -1
    pd.testing.assert_frame_equal(d, example())
    d.iloc[2, 0] = -1
    pd.testing.assert_frame_equal(second, copied)


def test_a_wide_frame_shares_nothing_that_pandas_does_not_track(monkeypatch):
    monkeypatch.setattr(internals, "_FEWEST_SHARED_ROWS", 0)
    d = rlike.data_frame(*[example()] * 20)
    derived = rlike.transform(d, z=1)
    derived.iloc[0, 0], derived.iloc[0, 2] = -1, "3"
    assert d.iloc[0, [0, 2]].tolist() == [1.5, "1"]


def test_renaming_an_index_leaves_other_frames_alone():
    d = example()
    rlike.transform(d, z=1).index.name = "renamed"
    assert d.index.name is None


@pytest.mark.parametrize("derive", [*JOBS[:3], lambda d: d.copy(deep=False), lambda d: d[:]])
def test_a_write_to_a_cell_reaches_no_other_frame(derive, monkeypatch):
    monkeypatch.setattr(internals, "_FEWEST_SHARED_ROWS", 0)
    d = example()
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
