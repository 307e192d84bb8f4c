"""lm with its summary, analysis of variance, intervals and predictions."""

from scripts.differential.case import Case, call, variable
from scripts.differential.models import pick, random_model

PACKAGES = ()


def generate(rng):
    model = random_model(rng)
    case = Case(d=model.frame)
    fit = case.assign("fit", call("lm", model.formula(), **model.arguments()))
    case.show(fit)
    case.show(call("summary", fit))
    case.show(call("anova", fit))
    case.show(call("confint", fit, level=pick(rng, None, 0.9)))
    case.show(call("AIC", fit))
    interval = pick(rng, None, "confidence", "prediction")
    case.show(call("predict", fit, call("head", variable("d")), interval=interval))
    return case
