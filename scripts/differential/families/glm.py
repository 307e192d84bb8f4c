"""glm in every family and link, with its tables, intervals, predictions and diagnostics."""

import numpy as np

from scripts.differential.case import Case, call, variable
from scripts.differential.models import pick, random_model

PACKAGES = ()
BINARY_LINKS = ("logit", "probit", "cloglog", "cauchit")
LINKS = {
    "binomial": BINARY_LINKS,
    "quasibinomial": BINARY_LINKS,
    "poisson": ("log", "sqrt", "identity"),
    "quasipoisson": ("log", "sqrt"),
    "gaussian": ("identity", "log", "inverse"),
    "Gamma": ("inverse", "log", "identity"),
    "inverse.gaussian": ("1/mu^2", "inverse", "log", "identity"),
}


def add_response(rng, model, family):
    """Replace y with one that suits the family, and return the left side of the formula."""
    frame, signal = model.frame, np.clip(model.signal, -2.5, 2.5)
    if family.endswith("binomial"):
        trials = pick(rng, 1, rng.integers(1, 12, len(frame)))
        successes = rng.binomial(trials, 1 / (1 + np.exp(-signal / 2)))
        frame["y"], frame["no"] = successes * 1.0, (trials - successes) * 1.0
        return "cbind(y, no)" if np.ndim(trials) else pick(rng, "y", "y > 0", "factor(y)")
    mean = np.exp(2.5 + signal / 5)
    frame["y"] = rng.poisson(mean) * 1.0 if family.endswith("poisson") else rng.gamma(20, mean / 20)
    return "y"


def generate(rng):
    family = pick(rng, *LINKS, "binomial", "binomial", "poisson")
    link = pick(rng, None, *LINKS[family])
    model = random_model(rng, rows=(80, 250), max_variables=4, wild_scales=False)
    model.frame["o"] /= 5 if link == "log" or "binomial" in family else 5000
    model.frame.loc[: pick(rng, -1, -1, 3), "w"] = 0.0
    formula = model.formula(add_response(rng, model, family))
    case = Case(d=model.frame)
    options = model.arguments() | {"na_action": pick(rng, None, None, "na.exclude")}
    fit = call("glm", formula, family=call(family, link=link), **options)
    fit = case.assign("fit", fit)
    case.show(fit)
    case.show(call("summary", fit))
    case.show(call("anova", fit, test=pick(rng, None, "Chisq", "Rao", "Cp")))
    case.show(call("drop1", fit, test=pick(rng, None, "Chisq", "Rao", "F")))
    case.show(call("logLik", fit))
    new = call("head", variable("d"), 3)
    case.show(call("predict", fit, new, type=pick(rng, None, "response"), se_fit=True))
    for name in ("residuals", "hatvalues", "rstandard", "rstudent", "cooks.distance"):
        case.show(call("head", call(name, fit), 3))
    case.show(call("confint", fit, 1, level=pick(rng, None, 0.9)))
    return case
