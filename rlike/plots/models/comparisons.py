"""The plot of Tukey's intervals."""

from typing import Any

import numpy as np

from rlike.base.drawing import plot
from rlike.base.registry import r_method
from rlike.base.values.lists import list_attrs, list_pairs
from rlike.formatting.numbers import format_number
from rlike.models.experiments.tukey import TukeyComparisons
from rlike.plots.engine.margins import LEFT
from rlike.plots.engine.session import in_turn
from rlike.plots.engine.start import Ticks, start_plot, with_defaults


@r_method(plot, TukeyComparisons)
def _plot_comparisons(x: TukeyComparisons, **options: Any) -> None:
    level = format_number(100 * list_attrs(x)["conf.level"], 2)
    for ax, (term, table) in zip(in_turn(options.pop("ax", None), len(x)), list_pairs(x)):
        marks, heights = table.values[:, :3], np.arange(len(table), 0, -1)
        titles = {"main": f"{level}% family-wise confidence level"}
        titles["xlab"] = f"Differences in mean levels of {term}"
        ticks = {LEFT: Ticks(heights, table.names_along(0))}
        panel = start_plot(marks, heights, with_defaults(options, ax=ax, **titles), ticks)
        panel.plain().but(col="lightgray", lwd=0.5).rules(h=heights)
        panel.plain().but(lty=2, lwd=0.5).rules(v=0)
        panel.segments(marks[:, 1], heights, marks[:, 2], heights)
        panel.segments(marks.T, heights - 0.1, marks.T, heights + 0.1)
