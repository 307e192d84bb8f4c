"""Quantile-quantile plots."""

from typing import Any

import numpy as np

from rlike.base.language.calls import argument_label
from rlike.base.registry import r_function
from rlike.base.values.conversion import as_doubles, as_vector
from rlike.base.values.lists import RList, named_list
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.numerics.normal import normal_quantile
from rlike.numerics.quantiles import quantiles
from rlike.plots.basic.numbers import plotting_positions
from rlike.plots.charts.scatter import draw_pairs
from rlike.plots.engine.coordinates import Pairs
from rlike.plots.engine.session import current_panel


def in_order_of(values: np.ndarray, ascending: np.ndarray) -> np.ndarray:
    """Ascending numbers rearranged to rank as `values` do. A missing value gets NA."""
    result = np.full(len(values), NA)
    result[np.argsort(values, kind="stable")[: len(ascending)]] = ascending
    return result


def normal_scores(values: np.ndarray) -> np.ndarray:
    """The normal quantile that a Q-Q plot pairs with each value."""
    return in_order_of(values, normal_quantile(plotting_positions((~np.isnan(values)).sum())))


def quartile_line(
    values: np.ndarray, expected: np.ndarray, probs: Any = (0.25, 0.75), type: int = 7
) -> tuple[float, float]:
    """The intercept and slope of the line through two quantiles and their expected values."""
    observed = quantiles(values[~np.isnan(values)], probs, type)
    slope = (observed[1] - observed[0]) / (expected[1] - expected[0])
    return observed[0] - slope * expected[0], slope


@r_function("qqnorm", invisible=True)
def qqnorm(
    y: Any,
    ylim: Any = None,
    main: Any = "Normal Q-Q Plot",
    xlab: Any = "Theoretical Quantiles",
    ylab: Any = "Sample Quantiles",
    plot_it: bool = True,
    datax: bool = False,
    **options: Any,
) -> RList:
    """R's `qqnorm`. Returns the points, in the order of `y`.

    >>> qqnorm(c(5, 1, 3)).x
    [1]  0.8694238 -0.8694238  0.0000000
    """
    sample = as_vector(y)
    if sample.missing().all():
        raise RValueError("y is empty or has only NAs")
    scores = Vector(normal_scores(as_doubles(sample, "y")))
    pairs = Pairs(sample, scores, ylab, xlab) if datax else Pairs(scores, sample, xlab, ylab)
    if plot_it:
        draw_pairs(pairs, main=main, **{"xlim" if datax else "ylim": ylim} | options)
    return named_list({"x": pairs.x, "y": pairs.y})


@r_function("qqline", invisible=True)
def qqline(
    y: Any,
    datax: bool = False,
    distribution: Any = None,
    probs: Any = (0.25, 0.75),
    qtype: int = 7,
    **graphical: Any,
) -> None:
    """R's `qqline`: the line through the quartiles. `distribution` is a quantile function.

    >>> _ = qqnorm(c(5, 1, 3))
    >>> qqline(c(5, 1, 3), col="red")
    """
    probs = as_doubles(probs, "probs")
    if len(probs) != 2:
        raise RValueError("length(probs) == 2 is not TRUE")
    expected = normal_quantile(probs) if distribution is None else distribution(Vector(probs))
    values = as_doubles(y, "y").ravel()
    intercept, slope = quartile_line(values, as_doubles(expected), probs, qtype)
    line = (-intercept / slope, 1 / slope) if datax else (intercept, slope)
    if not np.isfinite(line).all():
        raise RValueError("'a' and 'b' must be finite")
    current_panel(graphical).straight_line(*line)


@r_function("qqplot", invisible=True)
def qqplot(x: Any, y: Any, plot_it: bool = True, **options: Any) -> RList:
    """R's `qqplot` of two samples. The longer is interpolated to the length of the shorter.

    >>> qqplot(c(1, 2, 3, 4, 5), c(9, 2, 4)).x
    [1] 1 3 5
    """
    samples = [np.sort(v[~np.isnan(v)]) for v in (as_doubles(x).ravel(), as_doubles(y).ravel())]
    count = min(map(len, samples))
    if not count:
        raise RValueError("need at least one non-NA value in each sample")
    first, second = (
        Vector(np.interp(np.linspace(0, len(v) - 1, count), np.arange(len(v)), v)) for v in samples
    )
    if plot_it:
        draw_pairs(Pairs(first, second, argument_label("x"), argument_label("y")), **options)
    return named_list({"x": first, "y": second})
