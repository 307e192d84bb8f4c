"""Frames as users bring them give the clean frame's result, or an error that names the cause."""

import datetime
import decimal

import numpy as np
import pandas as pd
import pytest

from rlike import *

ROWS = 40
MODELS = {
    "lm": lambda d: lm("y ~ x * g + I(x * x) + b", data=d),
    "glm": lambda d: glm("b ~ x + g", family=binomial, data=d),
    "coxph": lambda d: coxph("Surv(y, b) ~ x + g", data=d),
}
each_model = pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)


def clean_frame():
    rng = np.random.default_rng(3)
    return pd.DataFrame(
        {
            "y": rng.integers(1, 100, ROWS).astype(float),
            "x": rng.integers(0, 120, ROWS).astype(float),
            "g": pd.Series(rng.choice(["a", "B", "c"], ROWS), dtype=object),
            "b": rng.random(ROWS) < 0.6,
        }
    )


def results(fit, newdata):
    """What a user would look at, as text at full precision."""
    numbers = (coef(fit), residuals(fit), predict(fit, newdata))
    return repr(summary(fit)), names(coef(fit)).tolist(), repr([x.tolist() for x in numbers])


def converted(column, dtype):
    if "pyarrow" in dtype:
        pytest.importorskip("pyarrow")
    return column.astype(dtype)


@each_model
@pytest.mark.parametrize(
    ("name", "dtype"),
    [
        *(("x", dtype) for dtype in ("float32", "float16", "int8", "uint8", "uint64", "object")),
        *(("x", dtype) for dtype in ("Int8", "UInt16", "Float32", "Sparse[float]", ">f8")),
        *(("x", dtype) for dtype in ("double[pyarrow]", "uint8[pyarrow]")),
        *(("y", dtype) for dtype in ("float32", "uint8", "Int64", "int64[pyarrow]")),
        *(("g", dtype) for dtype in ("str", "string[python]", "string[pyarrow]")),
        *(("b", dtype) for dtype in ("boolean", "bool[pyarrow]", "object")),
    ],
)
def test_a_columns_dtype_does_not_change_the_result(model, name, dtype):
    clean = clean_frame()
    other = clean.assign(**{name: converted(clean[name], dtype)})
    assert results(model(other), other) == results(model(clean), clean)


@each_model
@pytest.mark.parametrize(
    ("name", "dtype", "marker"),
    [
        *(("x", "object", marker) for marker in (None, np.nan, pd.NA)),
        *(("g", "object", marker) for marker in (np.nan, pd.NA, pd.NaT)),
        *(("x", dtype, None) for dtype in ("float32", "Int8", "Float64", "int64[pyarrow]")),
        *(("g", dtype, None) for dtype in ("string[python]", "string[pyarrow]")),
    ],
)
def test_every_kind_of_missing_value_is_na(model, name, dtype, marker):
    clean = clean_frame()
    column = converted(clean[name], dtype).copy()
    column[4] = marker
    other = clean.assign(**{name: column})
    clean.loc[4, name] = None
    assert "1 observation deleted" in repr(summary(model(other)))
    assert results(model(other), other) == results(model(clean), clean)


def as_decimals(d):
    return d.assign(x=[decimal.Decimal(int(x)) for x in d.x])


def as_read_only(d):
    arrays = {name: d[name].to_numpy().copy() for name in d}
    for array in arrays.values():
        array.flags.writeable = False
    return pd.DataFrame(arrays, copy=False)


def as_polars(d):
    pytest.importorskip("pyarrow")
    return pytest.importorskip("polars").DataFrame(d.to_dict("list"))


def as_arrow(d):
    return pytest.importorskip("pyarrow").table(d.to_dict("list"))


RESHAPED = {
    "repeated labels": lambda d: d.set_axis([7] * ROWS),
    "MultiIndex": lambda d: d.set_axis(pd.MultiIndex.from_product([range(20), ["u", "v"]])),
    "dates as labels": lambda d: d.set_axis(pd.date_range("2020-01-01", periods=ROWS)),
    "missing labels": lambda d: d.set_axis(pd.array([None, *range(ROWS - 1)], "Int64")),
    "negative labels": lambda d: d.set_axis(range(-5, ROWS - 5)),
    "other column names": lambda d: d.join(pd.DataFrame({0: 1, 1.5: 2, None: 3}, d.index)),
    "unused odd columns": lambda d: d.assign(z=[[1], "a"] * 20, w=1j),
    "strided": lambda d: d.loc[d.index.repeat(2)].iloc[::2],
    "dict of lists": lambda d: d.to_dict("list"),
    "dict of Series": lambda d: d.to_dict("series"),
    "records": lambda d: d.to_records(index=False),
    "decimals": as_decimals,
    "read-only": as_read_only,
    "polars": as_polars,
    "Arrow": as_arrow,
}


@each_model
@pytest.mark.parametrize("reshape", RESHAPED.values(), ids=RESHAPED)
def test_a_frames_form_does_not_change_the_result(model, reshape):
    clean = clean_frame()
    other = reshape(clean)
    assert results(model(other), other) == results(model(clean), clean)


def test_repeated_row_labels_are_made_distinct():
    fit = lm("y ~ x", data=clean_frame().set_axis(["a"] * ROWS))
    assert names(residuals(fit)).tolist()[:3] == ["a", "a.1", "a.2"]


def test_numbers_as_column_names_go_in_backticks():
    d = pd.DataFrame(clean_frame()[["y", "x"]].to_numpy())
    assert names(coef(lm("`0` ~ .", data=d))).tolist() == ["(Intercept)", "`1`"]


@each_model
@pytest.mark.parametrize("kind", ["datetime64[ns]", "datetime64[s]", "date"])
def test_dates_count_days(model, kind):
    clean = clean_frame()
    dates = pd.Series([datetime.date(1970, 1, 1) + datetime.timedelta(x) for x in clean.x])
    other = clean.assign(x=dates if kind == "date" else dates.astype(kind))
    model = (lambda d: lm("y ~ x * g", data=d)) if model is MODELS["lm"] else model
    assert results(model(other), other) == results(model(clean), clean)


@each_model
@pytest.mark.parametrize(
    ("column", "cause"),
    [
        ([1.5, "n/a"] * 20, r"column 'x'.*mix types \(float, str\)"),
        ([1j] * ROWS, "column 'x'.*complex128"),
        ([[1, 2]] * ROWS, r"invalid type \(list\) for variable 'x'"),
        (pd.period_range("2020-01", periods=ROWS, freq="M"), "column 'x'.*dtype period"),
        (pd.date_range("2020-01-01", periods=ROWS, freq="h"), "column 'x'.*time"),
        ([b"a", b"b"] * 20, "variable 'x': it holds 'bytes'"),
    ],
    ids=["mixed", "complex", "lists", "periods", "times", "bytes"],
)
def test_a_column_that_r_could_not_hold_is_named(model, column, cause):
    with pytest.raises(RError, match=cause):
        model(clean_frame().assign(x=column))


def by_label(d, arrays):
    d.loc[3, ["x", "y"]] = 77.0


def by_column(d, arrays):
    d["x"] *= 2
    d["g"] = "a"


def by_renaming(d, arrays):
    d.columns, d.index = d.columns[::-1], d.index[::-1]


def by_r_subscript(d, arrays):
    d.r[3, "x"] = 77


def by_shared_array(d, arrays):
    arrays["x"][:9], arrays["y"][:9], arrays["g"][:9], arrays["b"][:9] = 1, 2, "a", True


def by_backing_array(d, arrays):
    d["x"].array[:9] = 1


@each_model
@pytest.mark.parametrize(
    "change", [by_label, by_column, by_renaming, by_r_subscript, by_shared_array, by_backing_array]
)
def test_changing_the_data_does_not_change_a_fit(model, change):
    clean = clean_frame()
    arrays = {name: clean[name].to_numpy().copy() for name in clean}
    d = pd.DataFrame(arrays, copy=False)
    fit, twin = model(d), model(clean_frame())
    change(d, arrays)
    assert results(fit, clean) == results(twin, clean)
    assert repr(drop1(fit)) == repr(drop1(twin))
    assert repr(model_frame(fit)) == repr(model_frame(twin))


def test_changing_the_callers_variables_does_not_change_a_fit():
    def fitted_to_variables():
        d = clean_frame()
        x, y, w, o = np.array(d.x), c(d.y), d.y.copy(), d.x.tolist()
        return lm("y ~ x", weights=w, offset=o), x, y, w, o

    (fit, x, y, w, o), twin = fitted_to_variables(), fitted_to_variables()[0]
    x[0], y.r[1], w[0], o[0] = 5, 5, 5, 5
    assert repr(summary(fit)) == repr(summary(twin))
    assert repr(step(fit, trace=0, k=1e3)) == repr(step(twin, trace=0, k=1e3))


def test_changing_a_list_or_a_contrast_matrix_does_not_change_a_fit():
    def fitted_to_containers():
        extra, coding = {"z": np.array(clean_frame().x) ** 2}, contr_sum(2)
        return lm("y ~ x + extra$z + b", clean_frame(), contrasts={"b": coding}), extra, coding

    (fit, extra, coding), twin = fitted_to_containers(), fitted_to_containers()[0]
    extra["z"][0], coding.r[1], fit.contrasts.b.r[1] = 5, 5, 5
    assert repr(fit.contrasts) == repr(twin.contrasts)
    kept = {"lower": "~ extra$z + b"}
    assert repr(step(fit, kept, trace=0, k=1e9)) == repr(step(twin, kept, trace=0, k=1e9))


@each_model
def test_changing_what_a_fit_returned_does_not_change_it(model):
    clean = clean_frame()
    fit, twin = model(clean), model(clean)
    for part in (coef(fit), residuals(fit), fit.residuals, vcov(fit), model_matrix(fit)):
        part.r[1] = 0
    frame = model_frame(fit)
    frame.loc[0, "x"] = 0
    assert results(fit, clean) == results(twin, clean)


@pytest.mark.parametrize("change", [by_label, by_column, by_renaming, by_r_subscript])
def test_changing_a_large_frame_does_not_change_a_fit(change):
    d = pd.DataFrame(np.random.default_rng(1).normal(size=(400_000, 3)), columns=["y", "x", "g"])
    fit, twin = lm("y ~ x", data=d), lm("y ~ x", data=d.copy())
    change(d, None)
    assert np.array_equal(residuals(fit), residuals(twin))


@each_model
def test_a_fit_leaves_its_data_alone(model):
    d = clean_frame()
    results(model(d), d)
    pd.testing.assert_frame_equal(d, clean_frame())


def test_writing_to_a_large_frames_own_arrays_does_not_change_a_fit():
    rng = np.random.default_rng(1)
    arrays = {name: rng.normal(size=50_000) for name in "xy"}
    arrays["g"] = pd.Categorical(rng.choice(["a", "b"], 50_000))
    d = pd.DataFrame(arrays, copy=False)
    fit, twin = lm("y ~ .", data=d), lm("y ~ .", data=d.copy())
    arrays["x"][:], arrays["y"][:], arrays["g"][:] = 0, 0, "a"
    np.testing.assert_array_equal(residuals(fit), residuals(twin))
    assert repr(drop1(fit)) == repr(drop1(twin))
