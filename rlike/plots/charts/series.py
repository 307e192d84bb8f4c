"""Time series."""

from typing import Any

import numpy as np

from rlike.base.drawing import plot
from rlike.base.functions.series import ts
from rlike.base.language.calls import argument_label
from rlike.base.registry import as_r, match_arg, r_function, r_method
from rlike.base.values.series import TimeMatrix, TimeSeries
from rlike.errors import RValueError
from rlike.plots.charts.scatter import draw_pairs
from rlike.plots.charts.traces import draw_series
from rlike.plots.engine.coordinates import Pairs, columns_of, positions, times
from rlike.plots.engine.session import page_for
from rlike.plots.engine.settings_lists import as_arguments
from rlike.plots.engine.start import start_plot, with_defaults


def _as_series(x: Any) -> Any:
    return x if isinstance(as_r(x), TimeSeries | TimeMatrix) else ts(x)


def _draw_together(series: list[Any], type: Any = "l", **options: Any) -> None:
    columns = [(times(x).values, positions(values)) for x in series for _, values in columns_of(x)]
    xs, ys = map(list, zip(*columns))
    spans = np.concatenate(xs), np.concatenate(ys)
    draw_series(start_plot(*spans, with_defaults(options, xlab="Time")), xs, ys, type)


@r_method(plot, TimeMatrix)
def _plot_series(x: Any, *, type: Any = "l", plot_type: str = "multiple", **options: Any) -> None:
    x, label = _as_series(x), argument_label("x")
    series = columns_of(x)
    if len(series) == 1 or match_arg(plot_type, ("multiple", "single"), "plot.type") == "single":
        _draw_together([x], type, **with_defaults(options, ylab=label))
        return
    with page_for(options.pop("ax", None), len(series)) as axes:
        for ax, (name, values) in zip(axes, series):
            pairs = Pairs(times(x), values, "Time", name)
            draw_pairs(pairs, type, **with_defaults(options, ax=ax, main=label))


@r_function("plot.ts", invisible=True)
def plot_ts(x: Any, **options: Any) -> None:
    """R's `plot.ts`: any vector or matrix as a time series.

    >>> plot_ts(c(1, 3, 2))
    """
    _plot_series(x, **options)


@r_function("ts.plot", invisible=True)
def ts_plot(*series: Any, gpars: Any = None, **options: Any) -> None:
    """R's `ts.plot`: several time series in one plot.

    >>> ts_plot(c(1, 3, 2), c(2, 1, 4), lty=c(1, 2))
    """
    if not series:
        raise RValueError("no time series supplied")
    _draw_together(list(map(_as_series, series)), **as_arguments(gpars) | options)
