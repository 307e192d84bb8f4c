"""A long frame shares its columns with those made from it. No result shows that."""

import pandas as pd
import pytest

import rlike
from rlike import NA, c
from rlike.base.frames import sharing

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
    monkeypatch.setattr(sharing, "_FEWEST_ROWS", 0)
    first, second = job(d), job(d)
    assert type(first) is type(copied)
    first.iloc[0, first.columns.get_loc("x")] = -1
    pd.testing.assert_frame_equal(d, example())
    d.iloc[2, 0] = -1
    pd.testing.assert_frame_equal(second, copied)
