"""What MASS, car and effects do with counts: glm.nb, powers, ridge paths and effects."""

import numpy as np
import pandas as pd

from scripts.differential.case import Case, call, r_text, variable
from scripts.differential.models import pick

PACKAGES = ("MASS", "car", "effects")
TERMS = ("x + z", "x * g + z", "log(x) + g", "poly(x, 2) + z * g", "x * z", "x + I(x^2) + z")


def counts(rng):
    rows = int(rng.integers(60, 200))
    x, z = rng.uniform(1, 9, rows) * pick(rng, 1, 0.01, 700), rng.normal(size=rows)
    mean = np.exp(2.5 + x / x.max() + z / 4)
    y = 1.0 + rng.poisson(rng.gamma(4, mean / 4))
    return pd.DataFrame(
        {"x": x, "z": z, "g": pd.Categorical(rng.choice(list("abc"), rows)), "y": y}
    )


def generate(rng):
    case, d = Case(d=counts(rng)), variable("d")
    formula = r_text(f"y ~ {pick(rng, *TERMS)}")
    linear = case.assign("linear", call("lm", formula, d))
    case.show(call("summary", call("powerTransform", linear)))
    case.show(call("boxcox", linear, lambda_=[-0.5, 0, 0.25], plotit=False))
    case.show(call("lm.ridge", formula, d, lambda_=[0, 0.5, 20]))
    spread = case.assign("spread", call("glm.nb", formula, d))
    case.show(call("summary", spread))
    case.show(call("dropterm", spread, test="Chisq"))
    case.show(call("summary", call("allEffects", pick(rng, linear, spread))))
    return case
