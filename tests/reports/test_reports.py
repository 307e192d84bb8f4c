import pandas as pd
import pytest

from rlike import *


@pytest.mark.parametrize("function", [tidy, glance, augment])
def test_an_unknown_kind_of_object_is_refused(function):
    with pytest.raises(RError, match="no applicable method"):
        function(c(1, 2))


def test_a_tidy_table_is_a_pandas_frame():
    table = tidy(lm("dist ~ speed", data("cars")))
    assert isinstance(table, pd.DataFrame)
    assert table["term"].tolist() == ["(Intercept)", "speed"]


def test_data_to_augment_must_have_the_models_rows():
    air = data("airquality")
    with pytest.raises(RError, match="must have the model's rows"):
        augment(lm("Ozone ~ Temp", air), air)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"format": "rst"}, "should be one of"),
        ({"align": "x"}, "'align' must be"),
        ({"col_names": ["only"]}, "a name for each column"),
    ],
)
def test_kable_refuses_bad_arguments(options, message):
    with pytest.raises(RError, match=message):
        kable(data("cars"), **options)


@pytest.mark.parametrize(("format", "markup"), [("pipe", "a|b"), ("html", "<b>"), ("latex", "a&b")])
def test_names_and_cells_stay_text(format, markup):
    table = pd.DataFrame({markup: [markup]}, index=[markup])
    assert markup not in repr(kable(table, format))
