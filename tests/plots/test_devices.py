import os
import re
import subprocess
import sys
import warnings
from pathlib import Path
from types import SimpleNamespace

import pytest
from matplotlib.backend_bases import CloseEvent, ResizeEvent
from PIL import Image

import rlike
from rlike import *
from rlike.plots.engine import devices
from rlike.plots.engine.session import session


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_script(text):
    Path("script.py").write_text(f"from rlike import *\n{text}", encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(Path(rlike.__file__).parent.parent)}
    return subprocess.run(
        [sys.executable, "script.py"], capture_output=True, text=True, env=environment, check=True
    )


def pdf_pages(name):
    return int(re.search(rb"/Count (\d+)", Path(name).read_bytes())[1])


def test_a_script_writes_rplots_and_leaves_matplotlib_as_it_was():
    result = run_script(
        "import sys\n"
        "assert 'matplotlib' not in sys.modules\n"
        "import matplotlib\n"
        "before = dict(dict.items(matplotlib.rcParams))\n"
        "plot(lm('dist ~ speed', data=data('cars')))\n"
        "assert dict(dict.items(matplotlib.rcParams)) == before\n"
        "assert 'matplotlib.pyplot' not in sys.modules\n"
    )
    assert (result.stdout, result.stderr) == ("", "")
    assert pdf_pages("Rplots.pdf") == 4


def test_a_page_holds_as_many_plots_as_mfrow_says():
    pdf("grid.pdf")
    par(mfrow=c(1, 2))
    for _ in range(3):
        plot(c(1, 2))
    assert len(current_axes().figure.axes) == 1
    dev_off()
    assert pdf_pages("grid.pdf") == 2


def test_mfcol_fills_columns_first_and_new_overlays():
    par(mfcol=c(2, 2))
    plot(1)
    plot(2)
    par(new=True)
    plot(3)
    first, second, third = (ax.get_position() for ax in current_axes().figure.axes)
    assert first.x0 == second.x0
    assert first.y0 > second.y1
    assert third.bounds == second.bounds


def test_pairs_takes_a_page_and_gives_the_layout_back():
    par(mfrow=c(1, 2), mar=c(3, 3, 1, 1))
    pairs(data("cars"))
    assert len(current_axes().figure.axes) == 4
    assert list(par("mfrow")) == [1, 2]
    assert list(par("mar")) == [3, 3, 1, 1]


def test_png_numbers_its_pages_and_has_the_size_asked_for():
    import matplotlib

    with matplotlib.rc_context({"savefig.bbox": "tight", "savefig.dpi": 300}):
        png("page%02d.png", width=5, height=4, units="in", res=60)
        plot(1)
        plot(2)
        dev_off()
    assert sorted(os.listdir()) == ["page01.png", "page02.png"]
    with Image.open("page02.png") as image:
        assert image.size == (300, 240)
        assert image.convert("L").getextrema()[0] < 100


def test_files_go_where_the_device_was_opened(monkeypatch):
    svg("figure.svg")
    plot(1)
    os.mkdir("elsewhere")
    monkeypatch.chdir("elsewhere")
    dev_off()
    assert "<svg" in Path("../figure.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (dev_off, "cannot shut down device 1"),
        (lambda: abline(h=0), "plot.new has not been called yet"),
        (lambda: pdf("absent/a.pdf"), "cannot open file 'absent/a.pdf'"),
        (lambda: (png("absent/a.png"), plot(1)), "cannot open file"),
        (lambda: png("%s.png"), "invalid 'filename'"),
        (lambda: png(width=4, height=4, units="in"), "'res' must be specified"),
        (lambda: png(width=1e6), "at most 32767 pixels"),
        (lambda: (png(width=60, height=60), plot(1)), "figure margins too large"),
        (lambda: par(mfrow=c(1e5, 1e5)), "too many rows"),
        (lambda: [pdf(None) for _ in range(63)], "too many open devices"),
    ],
)
def test_refusals(action, message):
    with pytest.raises(RError, match=message):
        action()


@pytest.fixture
def notebook(monkeypatch):
    """A stand-in for IPython, whose `shown` collects images and whose `end_cell` fires hooks."""
    hooks, shown = [], []
    events = SimpleNamespace(
        register=lambda _, hook: hooks.append(hook), unregister=lambda _, hook: hooks.remove(hook)
    )
    shell = SimpleNamespace(kernel=None, events=events)
    display = SimpleNamespace(display_png=lambda image, raw: shown.append(image))
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
        session.open(devices.default_device())
    monkeypatch.setitem(sys.modules, "IPython.display", display)
    yield SimpleNamespace(shown=shown, end_cell=lambda: [hook() for hook in hooks])
    graphics_off()


def test_a_notebook_shows_each_page_once_and_again_when_it_changes(notebook):
    par(mfrow=c(1, 2))
    for _ in range(3):
        plot(c(1, 2))
    notebook.end_cell()
    notebook.end_cell()
    assert len(notebook.shown) == 2
    assert list(par("mfrow")) == [1, 1]
    abline(h=1.5)
    notebook.end_cell()
    assert len(set(notebook.shown)) == 3
    assert notebook.shown[0].startswith(b"\x89PNG")
    assert os.listdir() == []


@pytest.fixture
def pyplot():
    """pyplot, with a window device open on a backend that needs no display."""
    from matplotlib import pyplot

    pyplot.switch_backend("agg")
    session.open(devices.WindowDevice((7, 7)))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*non-interactive")
        yield pyplot


def test_a_resized_window_keeps_its_margins(pyplot):
    plot(1)
    ax = current_axes()
    margins = ax.bbox.min
    ax.figure.set_size_inches(10, 4)
    ax.figure.canvas.callbacks.process("resize_event", ResizeEvent("resize", ax.figure.canvas))
    assert ax.bbox.min == pytest.approx(margins)
    assert list(par("din")) == [10, 4]


def test_a_plot_after_its_window_was_closed_opens_another(pyplot):
    par(mfrow=c(1, 2))
    plot(1)
    window = current_axes().figure
    pyplot.close(window)
    window.canvas.callbacks.process("close_event", CloseEvent("close", window.canvas))
    with pytest.raises(RError, match="has not been called yet"):
        abline(h=1)
    plot(2)
    assert current_axes().figure is not window
    assert pyplot.fignum_exists(current_axes().figure.number)


def test_a_window_waits_between_the_pages_of_one_call(pyplot, monkeypatch):
    prompts = []
    monkeypatch.setattr("builtins.input", prompts.append)
    par(mfrow=c(1, 2))
    plot(lm("dist ~ speed", data=data("cars")))
    window = current_axes().figure
    assert prompts == ["Hit <Return> to see next plot: "]
    assert [ax.get_title() for ax in window.axes] == ["Scale-Location", "Residuals vs Leverage"]
    dev_off()
    assert not pyplot.fignum_exists(window.number)
