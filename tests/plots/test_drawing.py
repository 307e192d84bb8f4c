import itertools

import numpy as np
import pytest
from matplotlib import font_manager
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Annotation, Text

from rlike import *
from rlike.base.values.lists import RList
from rlike.plots.engine import fonts

mtcars = data("mtcars")
fit = lm("mpg ~ wt + hp", data=mtcars)


def rendered(figure):
    FigureCanvasAgg(figure).draw()
    return figure


def drawn_points(ax):
    return next(line for line in ax.lines if line.get_linestyle() == "None").get_xydata()


def test_users_axes_are_drawn_on_and_added_to_without_a_device():
    left, right = Figure().subplots(1, 2)
    plot("mpg ~ wt", data=mtcars, ax=left)
    hist(mtcars["mpg"], ax=right)
    before = len(left.lines)
    abline(37, -5, ax=left)
    lines(c(2, 3), c(20, 30))
    assert len(left.lines) == before + 2
    assert (left.get_xlabel(), right.get_title()) == ("wt", "Histogram of mtcars$mpg")
    assert list(left.get_xticks()) == [2, 3, 4, 5]
    assert dev_list() is None


def test_several_plots_take_several_axes():
    axes = Figure().subplots(2, 2)
    plot(fit, ax=axes)
    assert axes[1, 0].get_title() == "Scale-Location"
    with pytest.raises(RError, match="must hold 4 axes"):
        plot(fit, ax=axes[0, 0])


def test_labels_are_never_markup():
    text = r"d$x against d$y \frac{"
    barplot(setNames(c(1, 2), c(text, "b")), main=text, xlab=text, las=2)
    legend("top", c(text, "_hidden"), title=text, pch="$")
    mtext(text)
    figure = rendered(current_axes().figure)
    found = figure.findobj(lambda artist: isinstance(artist, Text) and artist.get_text() == text)
    assert len(found) >= 6
    assert not any(artist.get_parse_math() for artist in found if artist.get_visible())
    assert "_hidden" in [artist.get_text() for artist in figure.findobj(Text)]


def test_a_character_that_the_main_font_lacks_takes_a_font_that_has_it(tmp_path, monkeypatch):
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    character, path = "\U0002f9f4", tmp_path / "han.ttf"
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "han"])
    builder.setupCharacterMap({ord(character): "han"})
    builder.setupGlyf(dict.fromkeys((".notdef", "han"), TTGlyphPen(None).glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "han"), (1000, 0)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": "A Han Sans", "styleName": "Regular"})
    builder.save(path)
    entry = font_manager.FontEntry(fname=str(path), name="A Han Sans")
    monkeypatch.setattr(
        font_manager.fontManager, "ttflist", [*font_manager.fontManager.ttflist, entry]
    )
    assert fonts.font_for(f"x {character}", 12).get_family()[1:] == ["A Han Sans"]


def test_nothing_overlaps_or_is_clipped_in_a_two_by_two_layout():
    par(mfrow=c(2, 2))
    plot(fit)
    figure = rendered(current_axes().figure)
    for ax in figure.axes:
        names = [text for text in ax.texts if isinstance(text, Annotation)]
        ticks = [text for text in ax.get_xticklabels() + ax.get_yticklabels() if text.get_text()]
        boxes = [
            t.get_window_extent()
            for t in (*names, *ticks, ax.title, ax.xaxis.label, ax.yaxis.label)
        ]
        assert len(names) == 3 + (ax is figure.axes[-1])  # which has a legend
        assert not any(a.overlaps(b) for a, b in itertools.combinations(boxes, 2))
        assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())


def test_crowded_tick_labels_are_thinned_on_a_log_plot_too():
    plot(c(1, 100), c(-3, 3), log="x")
    assert all(text.get_text() for text in current_axes().get_yticklabels())
    barplot(setNames(seq(1, 30), paste("category", seq(1, 30))))
    assert 1 < sum(bool(text.get_text()) for text in current_axes().get_xticklabels()) < 10


@pytest.mark.parametrize("col", ["am + 1", as_formula("~ am + 1"), mtcars["am"] + 1])
def test_a_formulas_colours_follow_its_subset(col):
    plot("mpg ~ wt", data=mtcars, subset="cyl == 6", col=col)
    (points,) = current_axes().collections
    assert list(points.get_edgecolors()[:, 0] > 0) == list(mtcars["am"][mtcars["cyl"] == 6] == 1)


def test_values_that_are_not_finite_are_left_out():
    plot(c(1, 2, Inf, 4), c(1, NA, 3, 2))
    assert np.isfinite(drawn_points(current_axes())).all(axis=1).tolist() == [1, 0, 0, 1]
    assert list(par("usr")) == pytest.approx([0.88, 4.12, 0.92, 3.08])


def test_new_user_coordinates_leave_the_plot_in_place():
    plot(c(10, 20), c(30, 40))
    old = current_axes()
    par(usr=c(0, 1, 0, 1))
    assert old.get_xlim() == pytest.approx((9.6, 20.4))
    assert current_axes().get_xlim() == (0, 1)


def test_survival_curves_step_down_at_each_death():
    curves = survfit("Surv(time, status) ~ 1", data=data("aml", package="survival"))
    plot(curves)
    estimate, lower, upper = (
        line for line in current_axes().lines if line.get_drawstyle() == "steps-post"
    )
    assert list(estimate.get_xdata()) == [0, *curves.time]
    for line, values in ((estimate, curves.surv), (lower, curves.lower), (upper, curves.upper)):
        assert list(line.get_ydata()) == [1, *values]


def test_an_effect_has_a_line_or_a_panel_for_each_value_of_the_other_predictor():
    model = lm("mpg ~ hp * wt", data=mtcars)
    shown = effect("hp:wt", model, xlevels={"wt": [2.2, 3.2, 4.2]})
    for multiline, panels in ((True, 1), (False, 3)):
        plot(shown, multiline=multiline)
        axes = current_axes().figure.axes
        curves = [line for ax in axes for line in ax.lines if len(line.get_xdata()) == 100]
        assert len(axes) == panels
        for wt, curve in zip((2.2, 3.2, 4.2), curves, strict=True):
            expected = predict(model, data_frame(hp=curve.get_xdata(), wt=wt))
            assert curve.get_ydata() == pytest.approx(np.asarray(expected))


def test_autoplot_shows_the_distances_of_the_fit():
    autoplot(fit, which=4)
    heights = [segment[1, 1] for segment in current_axes().collections[-1].get_segments()]
    assert heights == pytest.approx(list(cooks_distance(fit)))


def test_stacked_bars_rest_on_one_another():
    barplot(matrix(c(1, 2, 3, 4), 2))
    bars = [path.get_extents() for path in current_axes().collections[0].get_paths()]
    assert [(bar.y0, bar.y1) for bar in bars] == [(0, 1), (1, 3), (0, 3), (3, 7)]


def test_a_mosaics_areas_are_in_proportion_within_a_column():
    plot(table(mtcars["am"], mtcars["vs"]))
    tiles = [path.get_extents() for path in current_axes().collections[0].get_paths()]
    areas = np.array([tile.width * tile.height for tile in tiles])
    assert areas / areas.sum() == pytest.approx(np.array([12, 7, 6, 7]) / 32)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("hat(beta)[0] + sigma^2", "β̂₀ + σ²"),
        ('paste("rate ", lambda) <= frac(1, n - 1)', "rate λ ≤ 1/(n − 1)"),
        ("p[Hg] ~ (degree * C)", "p_Hg (°C)"),
        ("sqrt(abs(e))", "√(|e|)"),
    ],
)
def test_expressions_become_plain_text(written, text):
    assert expression(written)[0] == text
    assert str(expression(written)).startswith("expression(")


def test_a_title_given_as_a_list_has_its_own_look():
    plot(1, main=RList(["Title", "red"], ["", "col"]))
    assert (current_axes().get_title(), current_axes().title.get_color()) == ("Title", (1, 0, 0, 1))


def test_plotnine_takes_a_frame_as_it_is():
    plotnine = pytest.importorskip("plotnine")
    penguins = drop_na(data("penguins"))
    mapping = plotnine.aes("bill_length_mm", "body_mass_g", color="species")
    figure = (plotnine.ggplot(penguins, mapping) + plotnine.geom_point()).draw()
    assert len(figure.axes[0].collections[0].get_offsets()) == nrow(penguins)


def test_a_legend_draws_a_line_or_a_symbol_only_where_it_has_one():
    plot(1, type="n")
    places = legend("top", c("line", "symbol"), lty=c(1, NA), pch=c(NA, 19))
    *_, strokes, symbols = current_axes().collections
    assert list(strokes.get_linewidths() > 0) == [True, False]
    assert symbols.get_offsets()[:, 1].tolist() == [places.text.y[1]]
