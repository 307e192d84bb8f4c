"""The degrees of freedom of a loess fit, approximated from the trace of its smoother matrix L.

They come from the traces of (I - L)'(I - L) and of its square, which R calls one.delta and
two.delta. Each is taken as `n - trace * exp(a * z^b * (1 - z)^c * exp(spline(z)))`, where z runs
from 0 for a fit through every point to 1 for a single polynomial. `scripts/loess_degrees.R`
measured the constants: log a, b and c for each degree, number of predictors and delta.
"""

import json
import math
from functools import cache
from pathlib import Path

import numpy as np


@cache
def _constants() -> dict[str, list[float]]:
    return dict(json.loads(Path(__file__).with_suffix(".json").read_text(encoding="ascii")))


def deltas(trace: float, rows: int, predictors: int, degree: int) -> np.ndarray:
    """one.delta and two.delta. As in R, a locally constant fit counts as a linear one."""
    constants, degree = _constants(), max(degree, 1)
    terms = math.comb(predictors + degree, degree)
    least = np.sqrt(terms / rows)
    z = np.clip((np.sqrt(np.divide(terms, trace)) - least) / (1 - least), 0, 1)
    past = np.maximum(z - np.array(constants["knots"]), 0)
    spline = z ** np.arange(1, 4) @ constants["cubic"]
    spline += past**2 @ constants["squares"] + past**3 @ constants["cubes"]
    log_a, b, c = np.transpose([constants[f"{degree} {predictors} {which}"] for which in (1, 2)])
    return rows - trace * np.exp(np.exp(log_a + spline) * z**b * (1 - z) ** c)
