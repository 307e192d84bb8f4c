"""Read back what was drawn, from the matplotlib Axes. drawn.R does the same for R."""

import numpy as np
from matplotlib.text import Annotation

from rlike import c, current_axes, par, pdf, plot, show

pdf(None)


def _lines(type):
    ax = current_axes()
    in_data = [line for line in ax.lines if line.get_transform() is ax.transData]
    return [
        line.get_xydata() for line in in_data if (line.get_linestyle() == "None") == (type == "p")
    ]


def drawn(type, which=None):
    sets = [xy for xy in _lines(type) if len(xy) > 2]
    chosen = sets if which is None else [sets[i - 1] for i in np.atleast_1d(which)]
    return np.concatenate([xy[np.isfinite(xy).all(axis=1)].T.ravel() for xy in chosen])


def drawn_line():
    return next(xy[:, 1] for xy in _lines("l") if len(xy) == 2)


def drawn_labels(count):
    in_data = [text for text in current_axes().texts if isinstance(text, Annotation)]
    return c(*(text.get_text() for text in in_data[-count:]))


def drawn_titles():
    ax = current_axes()
    return c(ax.get_title(), ax.get_xlabel(), ax.get_ylabel())


def diagnostic(fit, which):
    plot(fit, which=which)
    show(drawn_labels(3))
    if which == 4:
        return par("usr")
    points = drawn("p")
    return c(par("usr"), points, drawn_line() if which == 2 else drawn("l", 1)[len(points) // 2 :])
