"""coxph with its summary, and one of the things that are done with a fit."""

from scripts.differential.case import Case, call, variable
from scripts.differential.models import chance, pick
from scripts.differential.survival_data import response, survival_model

PACKAGES = ("survival",)
SCORE_RESIDUALS = ("score", "schoenfeld", "dfbeta", "dfbetas", "scaledsch")


def generate(rng):
    model, counting = survival_model(rng), chance(rng, 0.25)
    ties = pick(rng, None, None, None, "breslow", None if model.weights or counting else "exact")
    clustered = (counting and model.weights) or (ties != "exact" and chance(rng, 0.1))
    terms = model.terms + ["strata(s)"] * chance(rng, 0.3) + ["cluster(subject)"] * clustered
    case, formula = Case(d=model.frame), model.formula(response(counting), terms)
    fit = case.assign("fit", call("coxph", formula, **model.arguments(), ties=ties))
    case.show(fit)
    case.show(call("summary", fit))
    case.show(fit.field("iter"))
    kinds = ("martingale", "deviance", "partial", *(() if ties == "exact" else SCORE_RESIDUALS))
    new_rows = pick(rng, None, call("head", variable("d"), 12))
    uses = [
        # R's sequential table fits the smaller models without the weights and the offset.
        call("drop1" if model.weights or model.offset else "anova", fit),
        call("confint", fit),
        call("head", call("residuals", fit, type=pick(rng, *kinds))),
        call("head", call("residuals", fit, type=pick(rng, *kinds))),
        call("head", call("predict", fit, newdata=new_rows, type=pick(rng, "lp", "risk"))),
        call(
            "head",
            call("predict", fit, type=pick(rng, "lp", "risk", "expected"), se_fit=True).field(
                "se.fit"
            ),
        ),
    ]
    case.show(pick(rng, *uses))
    return case
