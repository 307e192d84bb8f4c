"""The trace, path and final model of stepAIC and step, in each direction."""

from scripts.differential.case import Case, call
from scripts.differential.models import pick, random_model

PACKAGES = ("MASS",)


def generate(rng):
    model = random_model(rng, rows=(30, 150), max_variables=7, missing=False)
    # R forgets the offset when it scores a model with no columns at all; rlike keeps it.
    model.intercept |= model.offset
    case = Case(d=model.frame)
    direction = pick(rng, "backward", "forward", "both")
    start = model.terms if direction == "backward" else model.terms[: pick(rng, 0, 1, 2)]
    scope = None if direction == "backward" else {"upper": model.formula("")}
    fit = case.assign("fit", call("lm", model.formula(terms=start), **model.arguments()))
    search = pick(rng, "stepAIC", "stepAIC", "step")
    penalty = pick(rng, None, None, 4.5)
    best = case.assign("best", call(search, fit, scope=scope, direction=direction, k=penalty))
    case.show(best)
    case.show(best.field("anova"))
    return case
