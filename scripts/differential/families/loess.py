"""loess on up to three predictors, with its summary and predictions."""

import numpy as np
import pandas as pd

from scripts.differential.case import Case, call, r_text, variable
from scripts.differential.models import chance, pick

PACKAGES = ()


def generate(rng):
    rows = int(rng.integers(60, 300))
    x, z = rng.uniform(0, 6, rows), rng.normal(size=rows) * 100
    y = np.sin(x) + z / 200 + rng.standard_t(4, rows) / 2
    case = Case(
        d=pd.DataFrame(
            {"x": x.round(pick(rng, 1, 6)), "z": z, "w": rng.uniform(1, 3, rows), "y": y}
        )
    )
    robust = chance(rng, 0.3)
    options = {
        "span": pick(rng, None, 0.4, 1, 1.5),
        "degree": pick(rng, None, 0, 1),
        "weights": pick(rng, None, r_text("w")),
        "family": "symmetric" if robust else None,
        "surface": None if robust else pick(rng, None, "direct"),
    }
    formula = r_text(pick(rng, "y ~ x", "y ~ x + z", "y ~ x + z + w"))
    fit = case.assign("fit", call("loess", formula, variable("d"), **options))
    case.show(call("summary", fit))
    case.show(call("head", call("residuals", fit)))
    case.show(call("predict", fit, call("head", variable("d"), 3), se=pick(rng, None, True)))
    return case
