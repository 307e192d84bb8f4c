import numpy as np
import pandas as pd
import pytest

from rlike import *

CLEAN = pd.DataFrame({"g": ["b", "a", None, "b"], "x": [1.5, 2, np.nan, 4], "k": [1, 2, 3, 4]})


class Foreign:
    def to_pandas(self):
        return CLEAN.copy()


@pytest.mark.parametrize(
    "frame",
    [
        CLEAN.convert_dtypes(),
        CLEAN.astype({"x": "float32", "k": "uint8"}),
        CLEAN.astype(object),
        Foreign(),
    ],
)
@pytest.mark.parametrize(
    "use",
    [
        head,
        na_omit,
        data_matrix,
        lambda d: subset(d, "x > 1.6"),
        lambda d: transform(d, z="k * 100L"),
        lambda d: merge(d, d, by="g"),
        lambda d: summarise(group_by(d, "g"), m="mean(x)"),
    ],
)
def test_any_storage_gives_the_same_result(frame, use):
    assert repr(use(frame)) == repr(use(CLEAN))


def test_levels_of_labels_are_joined():
    frame = CLEAN.set_axis(pd.MultiIndex.from_tuples([("g", ""), ("x", "lo"), ("x", 2)]), axis=1)
    assert list(names(frame)) == ["g", "x.lo", "x.2"]


@pytest.mark.parametrize(
    ("column", "message"),
    [
        ([1, "a", None, 2], "mix types"),
        (pd.date_range("2020", periods=4, freq="h"), "times of day"),
    ],
)
def test_a_column_that_r_cannot_hold_is_named(column, message):
    with pytest.raises(RError, match=f"column 't': .*{message}"):
        na_omit(CLEAN.assign(t=column))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: subset(CLEAN, "x"), "must be logical"),
        (lambda: na_fail(CLEAN), "missing values in object"),
        (lambda: merge(CLEAN, CLEAN, by="id"), "uniquely valid column"),
        (lambda: expand_grid(*[seq(1, 1000)] * 4), "more than a frame can hold"),
        (lambda: aggregate(CLEAN["x"], CLEAN["g"], mean), "'by' must be a list"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(RError, match=message):
        call()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: data_frame(a=seq(1, 2), b=None), "differing number of rows: 2, 0"),
        (lambda: cbind(CLEAN, None), "differing number of rows: 4, 0"),
        (lambda: set_element(CLEAN[:0], "z", c(1, 2)), "has 2 rows, data has 0"),
        (lambda: replace(CLEAN, at[CLEAN.r.x > 2, "k"], 0), "missing values are not allowed"),
        (lambda: replace(CLEAN, at[:, c(1, 1)], 0), "duplicate subscripts"),
        (lambda: as_data_frame([gl(2, 1)]), "give it a name"),
    ],
)
def test_nothing_is_dropped_without_a_word(call, message):
    with pytest.raises(RError, match=message):
        call()


def test_arithmetic_on_small_integers_does_not_wrap_around():
    assert (as_data_frame(CLEAN[["k"]].astype("uint8")) * 100)["k"].tolist() == [100, 200, 300, 400]


def test_a_column_divides_a_frame_row_by_row_and_its_means_column_by_column():
    d = data_frame(a=c(2, 4), b=c(6, 20))
    assert (d / d["a"])["b"].tolist() == [3, 5]
    assert (d - d.mean())["b"].tolist() == [-7, 7]


def test_a_frame_that_r_cannot_hold_has_the_repr_of_pandas():
    turned = data_frame(x=1.5, s="a").T
    assert repr(turned) == repr(pd.DataFrame(turned))
    with pytest.raises(RError, match="mix types"):
        show(turned)


def test_a_time_series_column_is_numbers_to_pandas_and_has_no_times_once_reordered():
    d = data_frame(flow=data("Nile"))
    assert (d["flow"] > 1300).sum() == 1
    assert class_(d.copy().r.flow).item() == class_(d["flow"]).item() == "ts"
    assert class_(d.sort_values("flow").r.flow).item() == "numeric"
    assert class_(d.iloc[1:].r.flow).item() == "numeric"


def test_labels_with_the_same_text_are_told_apart():
    assert list(rownames(CLEAN.set_axis([1, "1", None, "a"]))) == ["1", "1.1", "NA", "a"]


def test_a_column_whose_label_is_not_text_can_be_removed():
    frame = pd.DataFrame(np.eye(2))
    frame.r[:, 1] = None
    assert frame.columns.tolist() == [1]


@pytest.mark.parametrize("dtype", [object, "string[python]", "string"])
def test_long_text_columns_group_and_stack_as_short_ones_do(dtype):
    frame = pd.DataFrame({"g": pd.Series(["b", None, "B", "b"] * 500, dtype=dtype)})
    counts = count(bind_rows(frame, frame), "g")
    assert (counts["g"].tolist(), counts["n"].tolist()) == (["B", "b", None], [1000, 2000, 1000])
    assert repr(distinct(frame).r.g) == '[1] "b" NA  "B"'


@pytest.mark.parametrize("stack", [rbind, bind_rows])
def test_factors_whose_levels_differ_in_order_keep_their_values(stack):
    parts = [
        pd.DataFrame({"g": pd.Categorical(["a"], order)}) for order in (["a", "b"], ["b", "a"])
    ]
    assert stack(*parts)["g"].tolist() == ["a", "a"]
