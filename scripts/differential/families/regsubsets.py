"""leaps' searches for the best subsets, on correlated predictors."""

import pandas as pd

from scripts.differential.case import Case, call, r_text, variable
from scripts.differential.models import pick

PACKAGES = ("leaps",)


def generate(rng):
    rows, count = int(rng.integers(25, 80)), int(rng.integers(4, 12))
    x = rng.normal(size=(rows, count)) + rng.normal(size=(rows, 2)) @ rng.normal(size=(2, count))
    frame = pd.DataFrame(x, columns=[f"x{j + 1}" for j in range(count)])
    case = Case(d=frame.assign(y=x @ rng.normal(size=count) + 3 * rng.normal(size=rows)))
    options = {
        "method": pick(rng, None, "forward", "backward", "seqrep"),
        "nbest": pick(rng, None, None, 2, 4),
        "nvmax": pick(rng, None, 3, count),
        "force_in": pick(rng, None, None, None, 2),
        "intercept": pick(rng, None, None, None, False),
    }
    fits = case.assign("fits", call("regsubsets", r_text("y ~ ."), variable("d"), **options))
    scores = case.assign("scores", call("summary", fits))
    case.show(scores)
    for name in ("rsq", "adjr2", "cp", "bic"):
        case.show(scores.field(name))
    case.show(call("coef", fits, 1))
    return case
