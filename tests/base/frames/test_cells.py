"""One cell is read and written by itself, with the result that the whole column would give."""

import warnings

import numpy as np
import pandas as pd
import pytest

import rlike
from rlike import NA, Integer, NaN, c
from rlike.base.frames import assignment, cells, indexing, internals

COLUMNS = {
    "double": np.array([1.5, np.nan, 3]),
    "single": np.array([1.5, np.nan, 3], np.float32),
    "integer": np.arange(3),
    "small": np.arange(3, dtype=np.uint8),
    "logical": np.array([True, False, True]),
    "Int64": pd.array([1, None, 3], "Int64"),
    "Float64": pd.array([1.5, None, 3], "Float64"),
    "boolean": pd.array([True, None, False], "boolean"),
    "text": pd.Series(["a", None, "b"], dtype=object),
    "string": pd.array(["a", None, "b"], "string"),
    "factor": pd.Categorical(["a", None, "b"]),
    "date": pd.to_datetime(["2020-01-01", None, "2020-01-03"]),
}


def printed(x):
    return rlike.typeof(x), repr(x)


@pytest.mark.parametrize("name", COLUMNS)
@pytest.mark.parametrize("row", [1, 2])
def test_a_cell_is_read_as_its_column_is(name, row):
    d = pd.DataFrame(COLUMNS)
    assert printed(d.r[row, name]) == printed(d.r[:, name].r[row])


@pytest.mark.parametrize("name", [name for name in COLUMNS if name != "date"])
@pytest.mark.parametrize("value", [0.1, Integer(300), True, NA, NaN, "b", c(u=2)])
def test_a_cell_is_written_as_its_column_is(name, value):
    for row in (1, 2):
        d = pd.DataFrame(COLUMNS)
        with warnings.catch_warnings(action="ignore"):  # of levels that a factor lacks
            expected = rlike.replace(d.r[:, name], row, value)
            d.r[row, name] = value
        assert printed(d.r[:, name]) == printed(expected)


def test_a_read_only_array_is_replaced_and_not_written_to():
    array = np.zeros(2)
    array.flags.writeable = False
    d = pd.DataFrame({"x": array}, copy=False)
    d.r[1, "x"] = 5
    assert (d["x"].tolist(), array.tolist()) == ([5, 0], [0, 0])


@pytest.mark.skipif(not internals.COPIES_ON_WRITE, reason="pandas 2 does not count owners")
@pytest.mark.parametrize("name", ["double", "integer", "Int64", "boolean", "text", "factor"])
def test_a_loop_over_cells_converts_no_whole_column(name, monkeypatch):
    d = pd.DataFrame(COLUMNS)
    for module in (assignment, cells, indexing):
        monkeypatch.delattr(module, "column_at")
    for row in (2, 3):
        d.r[row, name] = d.r[row - 1, name]
    assert d[name].tolist() == [COLUMNS[name][0]] * 3
