import numpy as np
import pytest
from plotnine import geom_point, geom_smooth
from plotnine.exceptions import PlotnineError

from rlike import *

cars = data("cars")


def drawn(plot):
    """The data of a plot's first layer, once it is drawn."""
    from matplotlib import pyplot

    pyplot.close(plot.draw())
    return plot.layers[0].data


def test_a_mapping_is_r_text_over_the_data_and_the_callers_variables():
    shift = 1  # noqa: F841
    layer = drawn(ggplot(cars, aes("speed^2 + shift", "dist")) + geom_point())
    assert list(layer["x"]) == list(cars["speed"] ** 2 + 1)


@pytest.mark.parametrize("text", ["`__import__('os').getpid()`", "len(speed)"])
def test_no_mapping_is_run_as_python(text):
    with pytest.raises(PlotnineError, match=r"not found|could not find"):
        show(ggplot(cars, aes(text, "dist")) + geom_point())


def test_missing_values_of_a_factor_are_a_group_but_still_na_in_r_text():
    plot = ggplot(data("penguins"), aes("as.numeric(is.na(sex))", "year", colour="sex"))
    layer = drawn(plot + geom_point())
    assert (layer["x"].sum(), layer["color"].nunique()) == (11, 3)


def test_a_smooth_is_rs_loess():
    layer = drawn(ggplot(cars, aes("speed", "dist")) + geom_smooth(method=smoother()))
    expected = predict(loess("dist ~ speed", cars), data_frame(speed=layer["x"]))
    np.testing.assert_allclose(layer["y"], expected)
