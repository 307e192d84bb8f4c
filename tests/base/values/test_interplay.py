"""R's values among Python's: pickling, copying, NumPy and pandas."""

import copy
import pickle

import numpy as np
import pandas as pd
import pytest

import rlike
from rlike import *
from rlike.base.values.atomic import Atomic

COLUMNS = {
    "double": c(1.5, NA, NaN),
    "integer": as_integer(c(1, NA, 3)),
    "logical": c(True, NA, False),
    "character": c("a", NA, "NA"),
    "factor": factor(c("z", NA, "a"), levels=c("z", "m", "a")),
    "ordered": ordered(c(2, 1, 2)),
    "factor with an NA level": addNA(c("a", NA, "b")),
    "date": as_Date(c("2020-01-01", NA, "1960-02-29")),
}
VALUES = COLUMNS | {
    "named": c(a=1, b=NA),
    "matrix with attributes": scale(cbind(x=c(1, 2, 4))),
    "table": table(g=c("a", "b", "a")),
    "list": rlike.list(1, b=rlike.list(NA)),
    "frame": data_frame(x=c(1.5, NA, NaN), g=factor(c("b", "a", NA))),
}
COPIERS = [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("kind", VALUES)
def test_copies_are_identical(kind, copier):
    duplicate = copier(VALUES[kind])
    assert duplicate is not VALUES[kind]
    assert identical(duplicate, VALUES[kind])
    assert repr(duplicate) == repr(VALUES[kind])


@pytest.mark.parametrize("copier", COPIERS)
def test_na_stays_the_one_na(copier):
    assert copier(NA) is NA


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_changes_alone(copier):
    x = c(1, 2)
    duplicate = copier(x)
    duplicate.r[1] = 9
    assert (list(x), list(duplicate)) == ([1, 2], [9, 2])


@pytest.mark.parametrize("kind", COLUMNS)
def test_a_column_of_a_pandas_frame_loses_nothing(kind):
    frame = pd.DataFrame({"other": [1, 2, 3]}, index=[7, 5, 9])
    frame["new"] = COLUMNS[kind]
    assert identical(frame.r.new, COLUMNS[kind])
    assert identical(frame.assign(again=COLUMNS[kind]).r.again, COLUMNS[kind])
    assert identical(frame.iloc[::-1].r.new, rev(COLUMNS[kind]))


def test_changing_a_frame_does_not_reach_the_vector():
    x, frame = c(1.0, 2.0), pd.DataFrame(index=range(2))
    frame["x"] = x
    frame.loc[0, "x"] = 9
    assert list(x) == [1, 2]


def test_a_series_operand_is_taken_by_position():
    assert identical(pd.Series([1.0, 2.0], index=[1, 0]) + c(10, 20), c(11, 22))


def test_numpy_functions_keep_names_only_where_elements_stay_put():
    x = c(b=4, a=1)
    assert identical(np.sqrt(x), c(b=2, a=1))
    assert names(np.sort(x)) is None
    assert np.mean(x) == 2.5
    assert identical(np.array([1.0, 2.0]) + x, c(b=5, a=3))


def test_numpy_never_counts_a_missing_integer():
    assert np.isnan(np.sum(COLUMNS["integer"]))
    assert np.nansum(COLUMNS["integer"]) == 4


def test_numpy_cannot_write_into_a_vector():
    with pytest.raises(ValueError, match="read-only"):
        np.asarray(c(1, 2))[0] = 9


def test_matrices_reach_numpy_in_their_own_shape():
    m = matrix(seq(1, 6), 2)
    assert np.asarray(m).tolist() == [[1, 3, 5], [2, 4, 6]]
    assert identical(as_matrix(np.asarray(m)), m)
    assert (np.ones((1, 2)) @ m).tolist() == [[3, 7, 11]]


def test_every_kind_of_vector_declares_its_slots_so_that_copies_are_whole():
    kinds = Atomic.__subclasses__()
    for kind in kinds:
        assert "__slots__" in vars(kind), kind
        kinds += kind.__subclasses__()


@pytest.mark.parametrize("dtype", ["int64", "uint64", "Int64", object])
def test_integers_that_a_double_would_round_are_refused(dtype):
    with pytest.raises(RError, match="too long for R's doubles"):
        as_r(pd.Series([2**53 + 1, 1], dtype=dtype))
    assert list(as_r(pd.Series([2**60, 1], dtype=dtype))) == [2.0**60, 1.0]


def test_an_arrow_dictionary_is_a_factor_in_its_own_order():
    pa = pytest.importorskip("pyarrow")
    column = pa.DictionaryArray.from_arrays([1, 0, None], ["z", "a"])
    x = as_r(pd.Series(pd.arrays.ArrowExtensionArray(column)))
    assert identical(x, factor(c("a", "z", NA), levels=c("z", "a")))


def test_periods_are_refused_by_name():
    with pytest.raises(RError, match="period"):
        as_r(pd.Series(pd.period_range("2020-01", periods=2, freq="M")))
