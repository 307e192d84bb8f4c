"""ggplot2's smooths for plotnine, fitted by rlike so that curves and bands are R's."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.registry import FUNCTIONS, match_arg, r_function
from rlike.base.values.conversion import as_doubles
from rlike.errors import UnsupportedError
from rlike.formulas.formula import to_formula
from rlike.models.generics import predict

_LOESS_BELOW = 1000  # from here on, ggplot2 turns to mgcv's gam


@r_function("smoother", package="ggplot2", in_text=False)
def smoother(method: str = "auto", formula: Any = "y ~ x", **options: Any) -> Callable[..., Any]:
    """R's `lm`, `glm` or `loess` as the `method` of plotnine's `geom_smooth`.

    >>> from plotnine import geom_smooth
    >>> layer = geom_smooth(method=smoother("lm", "y ~ poly(x, 2)"))
    """
    name, model = match_arg(method, ("auto", "lm", "glm", "loess"), "method"), to_formula(formula)

    def smooth(data: Any, grid: Any, params: dict[str, Any]) -> Any:
        if name == "auto" and len(data) >= _LOESS_BELOW:
            raise UnsupportedError(f"ggplot2 smooths {len(data)} points by gam; give a 'method'")
        given = options | ({"weights": data["weight"].to_numpy()} if "weight" in data else {})
        if name in ("auto", "loess"):
            given |= {"span": params["span"]}
        fitter = FUNCTIONS["loess" if name == "auto" else name].function
        fit = fitter(model, data=data[["x", "y"]].reset_index(drop=True), **given)
        return _curve(name, fit, pd.DataFrame({"x": np.asarray(grid, float)}), params["level"])

    return smooth


def _curve(name: str, fit: Any, grid: Any, level: float) -> Any:
    """The fitted values with their confidence band, which for a glm is Wald's on the link scale."""
    found = predict(fit, grid, **{"se_fit" if name in ("lm", "glm") else "se": True})
    centre, error = as_doubles(found["fit"]), as_doubles(found["se.fit"])
    df = np.inf if name == "glm" else found["df"]
    half = error * FUNCTIONS["qt"].function((1 + level) / 2, df)
    columns = {"y": centre, "ymin": centre - half, "ymax": centre + half}
    if name == "glm":
        columns = {title: as_doubles(fit.family.linkinv(eta)) for title, eta in columns.items()}
    return grid.assign(se=error, **columns)
