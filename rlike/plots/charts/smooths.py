"""A scatterplot with its loess curve."""

from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_number
from rlike.base.values.lists import RList, named_list
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.formula import is_formula
from rlike.numerics.plot_smoothers import loess_curve
from rlike.plots.charts.scatter import draw_pairs, labelled_pairs
from rlike.plots.engine.coordinates import finite_range, pairs_of
from rlike.plots.engine.session import current_panel
from rlike.plots.engine.settings_lists import as_arguments
from rlike.plots.engine.start import with_defaults
from rlike.plots.engine.variables import formula_pairs

_PASSES = {"symmetric": 4, "gaussian": 1}


@r_function("loess.smooth")
def loess_smooth(
    x: Any,
    y: Any,
    span: Any = 2 / 3,
    degree: int = 1,
    family: str = "symmetric",
    evaluation: Any = 50,
) -> RList:
    """R's `loess.smooth`: a loess curve at evenly spaced points, for `lines`.

    >>> cars = data("cars")
    >>> loess_smooth(cars["speed"], cars["dist"], evaluation=2).x
    [1]  4 25
    """
    across, up = pairs_of(x, y).places()
    known, share = ~np.isnan(across + up), as_number(span, "span")
    across, up = across[known], up[known]
    if degree not in (0, 1, 2):
        raise RValueError("'degree' must be 0, 1 or 2")
    if len(np.unique(across)) < 2:
        raise RValueError("a smooth needs at least two distinct values of 'x'")
    if not share * len(across) >= 1:
        raise RValueError("span is too small")
    curve = loess_curve(across, up, share, int(degree), _PASSES[match_arg(family, _PASSES)])
    grid = np.linspace(across.min(), across.max(), int(as_number(evaluation, "evaluation")))
    return named_list({"x": Vector(grid), "y": Vector(curve(grid))})


@r_function("scatter.smooth", formulas=("x",), invisible=True)
def scatter_smooth(
    x: Any,
    y: Any = None,
    span: Any = 2 / 3,
    degree: int = 1,
    family: str = "symmetric",
    *,
    evaluation: Any = 50,
    lpars: Any = None,
    **options: Any,
) -> None:
    """R's `scatter.smooth`: points and their loess curve, whose look `lpars` sets.

    >>> cars = data("cars")
    >>> scatter_smooth(cars["speed"], cars["dist"], lpars=dict(col="red"))
    """
    pairs = formula_pairs(x, None, None, {})[0] if is_formula(x) else labelled_pairs(x, y)
    curve = loess_smooth(pairs.x, pairs.y, span, degree, family, evaluation)
    ylim = finite_range(np.r_[pairs.places()[1], curve.y.values])
    draw_pairs(pairs, **with_defaults(options, ylim=ylim))
    current_panel(as_arguments(lpars)).line(curve.x.values, curve.y.values)
