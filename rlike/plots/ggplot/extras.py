"""ggplot2's small helpers that plotnine lacks, and gridExtra's page of several plots."""

from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_doubles, as_vector, like_inputs
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.plots.engine.colours import hex_codes, rgba
from rlike.plots.engine.margins import draw_titles
from rlike.plots.engine.panel import in_parallel
from rlike.plots.engine.session import grid_shape, new_panel, own_page
from rlike.plots.ggplot.plot import figure_of

_TILE_DPI = 200


@r_function("expansion", package="ggplot2")
def expansion(mult: Any = 0, add: Any = 0) -> Vector:
    """ggplot2's `expansion`: the padding at the two ends of a scale.

    >>> expansion(mult=c(0, 0.1))
    [1] 0.0 0.0 0.1 0.0
    """
    ends = as_doubles(mult, "mult").ravel(), as_doubles(add, "add").ravel()
    if not all(len(values) in (1, 2) for values in ends):
        raise RValueError("`mult` and `add` must be numeric vectors with 1 or 2 elements.")
    return Vector(np.column_stack([np.resize(values, 2) for values in ends]).ravel())


@r_function("alpha", package="scales")
def alpha(colour: Any, alpha: Any) -> Any:
    """The `alpha` of scales and ggplot2: colours with another opacity.

    >>> alpha("red", 0.5)
    '#FF000080'
    """
    given = as_vector(colour)
    rows, opacity = in_parallel(np.arange(len(given)), as_doubles(alpha, "alpha"))
    channels = rgba(given)[rows.astype(int)]
    channels[:, 3] = np.where(np.isnan(opacity), channels[:, 3], (255 * opacity).round() / 255)
    codes = np.array(hex_codes(channels.clip(0, 1)), object)
    if len(codes) > 1:  # R writes an opacity of FF only for a lone colour
        codes[:] = [code.removesuffix("FF") for code in codes]
    codes[given.missing()[rows.astype(int)]] = None
    names = given.labels if len(given) == len(codes) else None
    return like_inputs(Vector(codes, "character", names), colour, alpha)


@r_function("grid.arrange", package="gridExtra", in_text=False, invisible=True)
def grid_arrange(
    *plots: Any, grobs: Any = (), nrow: Any = None, ncol: Any = None, top: Any = None
) -> None:
    """gridExtra's `grid.arrange`: ggplot2 plots side by side, each as an image.

    >>> from plotnine import geom_point
    >>> points = ggplot(data("cars"), aes("speed", "dist")) + geom_point()
    >>> grid_arrange(points, points, ncol=2)
    """
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    plots = (*plots, *grobs)
    if not plots or not all(hasattr(plot, "layers") for plot in plots):
        raise RTypeError("grid.arrange() takes plots that ggplot() made")
    if nrow is None and ncol is None:
        ncol = max(int(len(plots) ** 0.5), 1)
    shape = grid_shape(len(plots), nrow, ncol)
    with own_page(None, *shape, mar=(0, 0, 0, 0), oma=(0, 0, 2 * (top is not None), 0)):
        for plot in plots:
            panel = new_panel({})
            width, height = panel.size
            canvas = FigureCanvasAgg(figure_of(plot, (width / 72, height / 72), _TILE_DPI))
            canvas.draw()
            panel.ax.imshow(np.asarray(canvas.buffer_rgba()), aspect="auto")
        draw_titles(panel, top, outer=True)
