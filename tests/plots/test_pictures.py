"""Plots that are values, and plots whose numbers have a second source."""

import numpy as np
import pytest
from PIL import Image

from rlike import *
from rlike.plots.engine.session import session

mtcars = data("mtcars")
fit = lm("mpg ~ wt + hp", data=mtcars)


def test_a_theme_replaces_the_page_of_autoplot():
    plotnine = pytest.importorskip("plotnine")
    autoplot(fit, which=1) + plotnine.theme_bw() + plotnine.ggtitle("$a_1$")
    assert session.device.pages == 1
    assert current_axes().get_title() == "$a_1$"
    assert current_axes().collections[0].get_facecolor().tolist() == [[1, 1, 1, 1]]


def test_autoplot_refuses_a_layer_and_keeps_its_page():
    plotnine = pytest.importorskip("plotnine")
    picture = autoplot(fit, which=1)
    with pytest.raises(RError, match="not geom_point"):
        picture + plotnine.geom_point()
    assert current_axes().get_title() == "Residuals vs Fitted"


@pytest.mark.parametrize(
    "draw",
    [
        lambda: autoplot(fit, which=4),
        lambda: autoplot(survfit("Surv(time, status) ~ x", data=data("aml", package="survival"))),
        lambda: plot(effect("wt", fit)),
    ],
)
def test_printing_draws_a_picture_only_once_it_has_gone(draw, capsys):
    picture = draw()
    show(picture)
    assert session.device.pages == 1
    plot(1)
    show(picture)
    assert session.device.pages == 3
    assert capsys.readouterr().out == ""


def test_grid_arrange_fills_one_page():
    plotnine = pytest.importorskip("plotnine")
    dots = ggplot(mtcars, aes("wt", "mpg")) + plotnine.geom_point()
    grid_arrange(dots, dots, ncol=2)
    left, right = current_axes().figure.axes
    assert (left.get_position().x1, len(right.images)) == (0.5, 1)


def test_dev_copy_writes_the_page_at_the_new_size(tmp_path):
    plot(1, pch=15, cex=30, col="red")
    dev_copy(png, tmp_path / "copy.png", width=300, height=200)
    dev_off()
    with Image.open(tmp_path / "copy.png") as image:
        assert image.size == (300, 200)
        assert image.getpixel((155, 95))[:3] == (255, 0, 0)


def test_a_square_that_the_model_spans_gets_no_test(capsys):
    with pytest.warns(RWarning, match="no test for 'am'"):
        residualPlots(lm("mpg ~ am + wt", data=mtcars))
    assert capsys.readouterr().out.splitlines()[1].strip() == "am"


def test_survival_limits_at_another_level_are_those_of_survfit():
    aml = data("aml", package="survival")
    heights = []
    for level in (0.95, 0.5):
        plot(survfit("Surv(time, status) ~ 1", data=aml, conf_int=level), conf_int=0.5)
        heights.append(current_axes().lines[-1].get_ydata())
    assert np.allclose(*heights)


def test_a_one_way_table_adds_spikes_at_its_values():
    plot(table(mtcars["cyl"]))
    lines(table(mtcars["gear"]))
    tops = [segment[1].tolist() for segment in current_axes().collections[-1].get_segments()]
    assert tops == [[3, 15], [4, 12], [5, 5]]


def test_car_fits_to_the_logarithms_on_a_log_axis():
    x = np.array([1.0, 10, 100, 1000])
    scatterplot(x, np.array([0.0, 2, 1, 3]), log="x", smooth=False)
    assert np.allclose(current_axes().lines[-1].get_xydata(), [[1, 0.3], [1000, 2.7]])
