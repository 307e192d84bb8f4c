"""Histograms."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.drawing import lines, plot
from rlike.base.language.calls import argument_label
from rlike.base.registry import match_arg, r_function, r_method
from rlike.base.values.conversion import as_atomic, as_doubles, as_texts, as_vector
from rlike.base.values.lists import Record
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.formatting.numbers import number_as_text
from rlike.numerics.quantiles import quantiles
from rlike.numerics.rounding import round_decimals, round_significant
from rlike.plots.basic.numbers import MAX_INTERVALS, pretty
from rlike.plots.engine.start import start_or_add, with_defaults
from rlike.plots.engine.style import abbreviable, given


@dataclass(eq=False, repr=False)
class Histogram(Record):
    """The result of `hist`."""

    breaks: Vector
    counts: Vector
    density: Vector
    mids: Vector
    xname: str
    equidist: bool
    r_class = ("histogram",)
    r_fields = ("breaks", "counts", "density", "mids", "xname", "equidist")


def _classes_of_width(x: np.ndarray, width: float) -> float:
    return max(math.ceil(np.ptp(x) / (width * len(x) ** (-1 / 3))), 1) if width > 0 else 1


def _sturges(x: np.ndarray) -> float:
    return math.ceil(math.log2(len(x)) + 1)


def _scott(x: np.ndarray) -> float:
    return _classes_of_width(x, 3.5 * x.std(ddof=1) if len(x) > 1 else 0)


def _freedman_diaconis(x: np.ndarray) -> float:
    """From the interquartile range or, if that is zero, from ever wider ranges."""
    rounded = round_significant(x, 5)
    for tail in 0.5 ** np.arange(2, 10):
        low, high = quantiles(rounded, (tail, 1 - tail))
        if high > low:
            return _classes_of_width(x, (high - low) / (1 - 2 * tail))
    return _scott(x)


_RULES = {"sturges": _sturges, "scott": _scott}
_RULES |= dict.fromkeys(("fd", "freedman-diaconis"), _freedman_diaconis)


def _break_points(x: np.ndarray, breaks: Any) -> Vector:
    chosen = as_vector(breaks(Vector(x)) if callable(breaks) else breaks)
    if len(chosen) > 1:
        return Vector(np.sort(as_doubles(chosen, "breaks")), chosen.type)
    count = 0.0
    if len(x) and chosen.type == "character":
        count = _RULES[match_arg(chosen.item().lower(), _RULES, "breaks")](x)
    elif len(x) and len(chosen):
        count = chosen.item()
    if not 1 <= float(count) < math.inf:
        raise RValueError("invalid number of 'breaks'")
    if count > MAX_INTERVALS:
        warn(f"'breaks = {count:g}' is too large and set to 1e6")
    return pretty(x, min(count, MAX_INTERVALS), 1)


def count_cells(x: np.ndarray, breaks: np.ndarray, right: bool, include_lowest: bool) -> np.ndarray:
    """Each value's cell, from 0. A value within rounding error of a break counts as on it."""
    widths = np.diff(breaks)
    if len(breaks) > 5:
        scale = np.median(widths)
    else:
        scale = np.ptp(x) if len(breaks) <= 3 and len(x) else widths[widths > 0].min(initial=np.inf)
    nudges = np.full(len(breaks), 1e-7 * scale if right else -1e-7 * scale)
    outermost = 0 if right else -1
    nudges[outermost] *= -1 if include_lowest else 1
    edges = breaks + nudges
    cells = np.searchsorted(edges, x, "left" if right else "right") - 1
    if include_lowest:
        cells[x == edges[outermost]] = 0 if right else len(widths) - 1
    if ((cells < 0) | (cells >= len(widths))).any():
        raise RValueError("some 'x' not counted; maybe 'breaks' do not span range of 'x'")
    return cells


def histogram_of(
    x: Any, xname: str, breaks: Any = "Sturges", right: bool = True, include_lowest: bool = True
) -> Histogram:
    """Count the finite values of `x` into cells."""
    if as_atomic(x).type == "logical" and as_atomic(x).values.size:
        raise RTypeError("'x' must be numeric")
    values = as_doubles(x).ravel()
    values = values[np.isfinite(values)]
    points = _break_points(values, breaks)
    edges = as_doubles(points)
    widths = np.diff(edges)
    counts = np.bincount(count_cells(values, edges, right, include_lowest), minlength=len(widths))
    return Histogram(
        points,
        Vector(counts, "integer"),
        Vector(counts / (len(values) * widths)),
        Vector(0.5 * (edges[1:] + edges[:-1])),
        xname,
        bool(np.ptp(widths) < 1e-7 * np.ptp(edges)),
    )


@r_method(plot, Histogram)
def draw_histogram(
    x: Histogram,
    freq: Any = None,
    density: Any = None,
    angle: Any = 45,
    col: Any = "lightgray",
    border: Any = None,
    *,
    labels: Any = False,
    add: bool = False,
    **options: Any,
) -> None:
    """R's `plot.histogram`. A title given as None is left out."""
    freq = x.equidist if freq is None else bool(freq)
    if freq and not x.equidist:
        warn("the AREAS in the plot are wrong -- rather use 'freq = FALSE'")
    edges, heights = as_doubles(x.breaks), as_doubles(x.counts if freq else x.density)
    titles = {"main": f"Histogram of {x.xname}", "xlab": x.xname}
    titles["ylab"] = "Frequency" if freq else "Density"
    options = with_defaults(titles | options, frame_plot=False)
    panel = start_or_add(add, edges, np.r_[0, heights], options)
    look = {"fill": col, "border": border, "density": density, "angle": angle}
    panel.rectangles(edges[:-1], 0, edges[1:], heights, **look)
    if labels is True:
        labels = list(map(number_as_text, round_decimals(heights, 3)))
    if labels is not False:
        panel.plain().but(xpd=True).text(x.mids.values, heights, as_texts(labels), (3,), 0.3)


@r_method(lines, Histogram)
def _add_histogram(x: Histogram, **options: Any) -> None:
    draw_histogram(x, add=True, **options)


@r_function("hist", invisible="plot")
@abbreviable(draw_histogram)
def hist(
    x: Any,
    breaks: Any = "Sturges",
    freq: Any = None,
    probability: Any = None,
    include_lowest: bool = True,
    right: bool = True,
    *,
    plot: bool = True,
    nclass: Any = None,
    **options: Any,
) -> Histogram:
    """R's `hist`. `breaks` is a rule's name, a number of cells, their edges, or a function.

    >>> hist(c(1, 2, 2, 3, 7), col="grey").counts
    [1] 3 1 0 1
    """
    if probability is not None:
        if freq is not None and bool(freq) == bool(probability):
            raise RValueError("'probability' is an alias for '!freq', however they differ.")
        freq = not probability
    chosen = breaks if nclass is None else nclass
    result = histogram_of(x, argument_label("x"), chosen, right, include_lowest)
    if plot:
        draw_histogram(result, freq, **options)
    else:
        for name in given(freq=freq, **options):
            warn(f"argument ‘{name}’ is not made use of")
    return result
