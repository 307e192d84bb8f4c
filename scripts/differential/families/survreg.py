"""survreg with its summary, predictions and residuals."""

from scripts.differential.case import Case, call
from scripts.differential.models import chance, pick
from scripts.differential.survival_data import response, survival_model

PACKAGES = ("survival",)
LAWS = (None, None, "exponential", "lognormal", "loglogistic", "gaussian", "logistic")
RESPONSES = (
    "Surv(time, u > 0.3, type = 'left')",
    "Surv(time, ifelse(u > 0.3, time * w^(w > 1), NA), type = 'interval2')",
)


def generate(rng):
    model, dist = survival_model(rng, wild_scales=False), pick(rng, *LAWS)
    terms = model.terms + ["strata(s)"] * (dist != "exponential" and chance(rng, 0.15))
    left = pick(rng, *RESPONSES, *[response(False)] * 8)
    case, formula = Case(d=model.frame), model.formula(left, terms)
    fit = case.assign("fit", call("survreg", formula, **model.arguments(), dist=dist))
    case.show(fit)
    case.show(call("summary", fit))
    case.show(call("head", call("predict", fit, type=pick(rng, "response", "lp"))))
    # For a time known to an interval, R's derivative in the scale has the wrong sign.
    kinds = ("working", *(() if left == RESPONSES[1] else ("dfbetas", "response", "deviance")))
    case.show(call("head", call("residuals", fit, type=pick(rng, *kinds))))
    return case
