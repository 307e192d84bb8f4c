"""Scatterplot matrices."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_number, as_texts, as_vector
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RTypeError, RValueError
from rlike.formulas.formula import is_formula
from rlike.plots.engine.coordinates import columns_of, positions
from rlike.plots.engine.margins import BOTTOM, LEFT, RIGHT, TOP, draw_titles
from rlike.plots.engine.panel import LOOKS, Panel
from rlike.plots.engine.session import own_page
from rlike.plots.engine.start import Options, Ticks, log_axes, start_plot
from rlike.plots.engine.style import inline_parameters
from rlike.plots.engine.variables import Variables, formula_variables

MAX_VARIABLES = 50  # a page has no room for more


def matrix_variables(x: Any, data: Any, subset: Any, options: Options) -> tuple[Variables, Options]:
    """The named columns of a frame, a matrix or a formula."""
    if is_formula(x):
        variables, _, options = formula_variables(x, data, subset, options)
        return variables, options
    return [(name or f"var {i}", v) for i, (name, v) in enumerate(columns_of(x), 1)], options


def _sides_with_axes(i: int, j: int, last: int, halves: tuple[bool, bool]) -> dict[int, bool]:
    """Around a whole matrix the axes alternate, so that their labels do not meet."""
    below, above = halves
    return {
        BOTTOM: i == last and below and (j % 2 == 0 or not above),
        LEFT: j == 0 and below and (i % 2 == 1 or not above),
        TOP: i == 0 and above and (j % 2 == 1 or not below),
        RIGHT: j == last and above and (i % 2 == 0 or not below),
    }


def matrix_panels(
    columns: list[np.ndarray],
    options: Options,
    gap: float = 1,
    oma: Any = None,
    halves: tuple[bool, bool] = (True, True),
) -> Iterator[tuple[int, int, Panel]]:
    """The row, column and framed panel of each cell. `halves` keeps those below, and above."""
    count, options = len(columns), dict(options)
    if count < 2:
        raise RValueError("only one column in the argument to 'pairs'")
    if count > MAX_VARIABLES:
        raise LimitError(f"a scatterplot matrix can have at most {MAX_VARIABLES} variables")
    main, ax, log = options.pop("main", None), options.pop("ax", None), log_axes(options)
    framing = {name: options.pop(name, None) for name in ("xlim", "ylim", "log")} | {"log": log}
    options = inline_parameters(options) | framing
    margins = (4, 4, 4 if main is None else 6, 4) if oma is None else tuple(as_vector(oma))
    with own_page(ax, count, count, mar=(gap / 2,) * 4, oma=margins) as axes:
        for place, (i, j) in zip(axes, np.ndindex(count, count)):
            sides = _sides_with_axes(i, j, count - 1, halves)
            shown = i == j or halves[i < j]
            ticks = {side: Ticks() if wanted else None for side, wanted in sides.items()}
            panel = start_plot(
                columns[j], columns[i], options | {"ax": place, "axes": shown}, ticks
            )
            if shown:
                yield i, j, panel
        if main is not None:
            enlarged = panel.style.number("cex_main") / panel.style.par["cex"]
            draw_titles(panel.plain().but(cex_main=enlarged), main, line=3, outer=True)


def label_diagonal(
    panel: Panel, name: str, names: list[str], height: float = 0.5, cex: Any = None
) -> None:
    """Write a variable's name in its cell, at a size that suits the longest of the names."""
    from matplotlib.text import Text

    panel = panel.plain()
    if cex is None:
        widest = panel.style.text_widths(names).max()
        cex = np.clip(0.9 * panel.size[0] / max(widest, 1), 0.6, 2)
    place = {"ha": "center", "va": "center_baseline", "transform": panel.ax.transAxes}
    panel.add(Text(0.5, height, name, **place, **panel.but(cex=cex).lettering(name)))


def draw_matrix(
    variables: Variables,
    labels: Any = None,
    panel: Callable[..., Any] | None = None,
    *,
    lower_panel: Any = ...,
    upper_panel: Any = ...,
    diag_panel: Any = None,
    cex_labels: Any = None,
    font_labels: Any = 1,
    gap: Any = 1,
    oma: Any = None,
    **options: Any,
) -> None:
    """Each variable against each other. A panel function gets x, y and the look of the points."""
    if any(as_vector(values).type == "character" for _, values in variables):
        raise RTypeError("non-numeric argument to 'pairs'")
    columns = [positions(values) for _, values in variables]
    names = [name for name, _ in variables] if labels is None else as_texts(labels)
    look = {name: options[name] for name in LOOKS if name in options}
    halves = lower_panel is not None, upper_panel is not None
    for i, j, cell in matrix_panels(columns, options, as_number(gap, "gap"), oma, halves):
        chosen = lower_panel if i > j else upper_panel
        function = panel if chosen is ... else chosen
        if i == j:
            if diag_panel is not None:
                diag_panel(Vector(columns[i]), **look)
            height = 0.5 if diag_panel is None else 5 / 6
            name = names[i] if i < len(names) else ""
            label_diagonal(cell.but(font=font_labels), name, names, height, cex_labels)
        elif function is None:
            cell.points(columns[j], columns[i])
        else:
            function(Vector(columns[j]), Vector(columns[i]), **look)


@r_function("pairs", quoted=("subset",), formulas=("x",), invisible=True)
def pairs(
    x: Any,
    labels: Any = None,
    panel: Any = None,
    *,
    data: Any = None,
    subset: Any = None,
    **options: Any,
) -> None:
    """R's `pairs`: a scatterplot matrix of a frame, a matrix or `"~ a + b + c"`.

    It also takes `lower_panel`, `upper_panel`, `diag_panel`, `cex_labels`, `font_labels`, `gap`
    and `oma`.

    >>> pairs(data("trees"), main="Black cherry trees")
    """
    if is_formula(x) and data is None and hasattr(labels, "columns"):
        data, labels = labels, None
    variables, options = matrix_variables(x, data, subset, options)
    draw_matrix(variables, labels, panel, **options)
