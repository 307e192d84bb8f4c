"""Strip charts: each group's values along a line."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_number, as_texts, as_vector
from rlike.errors import RValueError
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.plots.charts.boxplot import formula_groups
from rlike.plots.engine.coordinates import columns_of, positions
from rlike.plots.engine.margins import BOTTOM, LEFT
from rlike.plots.engine.start import Ticks, start_or_add, with_defaults
from rlike.plots.engine.style import abbreviable
from rlike.stats.random.continuous import runif


def _span(at: np.ndarray, method: str, jitter: float) -> tuple[float, float]:
    """The range of the axis along which the groups lie."""
    below, above = {"jitter": (2 * jitter, 2 * jitter), "stack": (0, 0.5)}.get(method, (0, 0))
    if len(at) == 1:
        return (0.5, 1.5) if method == "jitter" else (1, 1)
    return 1 - below, len(at) + above


@r_function("stripchart", quoted=("subset",), formulas=("x",), invisible=True)
@abbreviable()
def stripchart(
    x: Any,
    data: Any = None,
    *,
    subset: Any = None,
    method: str = "overplot",
    jitter: Any = 0.1,
    offset: Any = 1 / 3,
    vertical: bool = False,
    group_names: Any = None,
    add: bool = False,
    at: Any = None,
    **options: Any,
) -> None:
    """R's `stripchart`: of a vector, a list, a frame or `"y ~ group"`.

    Equal values are overplotted, or with `method` jittered or stacked.

    >>> stripchart("len ~ supp", data=data("ToothGrowth"), method="jitter")
    """
    if is_formula(x):
        groups, _, response = formula_groups(frame_of(x, data, subset))
        options = with_defaults(options, **{"ylab" if vertical else "xlab": response})
    elif data is None and subset is None:
        groups = columns_of(as_vector(x) if isinstance(as_r(x), Atomic) else x)
    else:
        raise RValueError("'data' and 'subset' go with a formula; give 'method' by name")
    method = match_arg(method, ("overplot", "jitter", "stack"), "method")
    at = np.arange(1.0, len(groups) + 1) if at is None else positions(at)
    if len(at) != len(groups) or not groups:
        raise RValueError(f"'at' must have length equal to the number {len(groups)} of groups")
    samples, reach = [positions(values) for _, values in groups], as_number(jitter, "jitter")
    names = [name or str(i) for i, (name, _) in enumerate(groups, 1)]
    ticks = Ticks(at, names if group_names is None else as_texts(group_names))
    order = slice(None, None, 1 if vertical else -1)
    across, up = (_span(at, method, reach), np.concatenate(samples))[order]
    axis = {BOTTOM if vertical else LEFT: ticks if len(at) > 1 else None}
    panel = start_or_add(add, across, up, with_defaults(options, pch=0), axis)
    line = np.ptp(panel.limits(not vertical)) * panel.style.line_height / panel.size[not vertical]
    for i, (place, values) in enumerate(zip(at, samples)):
        shifts = np.zeros(len(values))
        if method == "jitter":
            shifts = runif(len(values), -reach, reach).values
        elif method == "stack":
            earlier = pd.Series(values).groupby(values).cumcount().to_numpy()
            shifts = earlier * as_number(offset, "offset") * line
        panel.nth(i).points(*(place + shifts, values)[order])
