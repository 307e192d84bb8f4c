"""Survival curves, from a formula or from a Cox model; log-rank tests; proportional hazards."""

import numpy as np

from scripts.differential.case import Case, call, r_text, variable
from scripts.differential.models import chance, pick
from scripts.differential.survival_data import response, survival_model

PACKAGES = ("survival",)


def generate(rng):
    model = survival_model(rng, max_variables=3, aliased=False, wild_scales=False)
    counting, case = chance(rng, 0.25), Case(d=model.frame)
    scale = pick(rng, None, None, "log-log", "plain", "logit", "arcsin")
    limits = {"conf_type": scale, "conf_int": pick(rng, None, None, 0.9)}
    make = _kaplan_meier if chance(rng, 0.6) else _from_cox
    curves = case.assign("curves", make(rng, case, model, counting, limits))
    times = np.nanquantile(model.frame["time"], [0.05, 0.3, 0.5, 0.7]).round(2).tolist()
    case.show(curves)
    case.show(call("summary", curves, times=pick(rng, None, times), extend=pick(rng, None, True)))
    case.show(call("summary", curves).field("table"))
    case.show(call("quantile", curves))
    return case


def _kaplan_meier(rng, case, model, counting, limits):
    groups = pick(rng, "1", "s", "s", "s + I(u > 0.5)")
    formula, arguments = r_text(f"{response(counting)} ~ {groups}"), model.arguments()
    if groups != "1" and not counting:
        compared = r_text(f"{response(False)} ~ {groups}{pick(rng, '', ' + strata(w > 1.5)')}")
        case.show(call("survdiff", compared, data=variable("d"), rho=pick(rng, None, 1, 0.5)))
    clusters = r_text("subject") if chance(rng, 0.1) else None
    stype = None if clusters or model.weights else pick(rng, None, None, 2)
    return call("survfit", formula, **arguments, cluster=clusters, stype=stype, **limits)


def _from_cox(rng, case, model, counting, limits):
    terms = model.terms + ["strata(s)"] * chance(rng, 0.3)
    terms += ["cluster(subject)"] * (counting and model.weights)
    formula, ties = model.formula(response(counting), terms), pick(rng, None, "breslow")
    fit = case.assign("fit", call("coxph", formula, **model.arguments(), ties=ties))
    case.show(call("cox.zph", fit, transform=pick(rng, None, "rank", "identity", "log")))
    case.show(call("head", call("basehaz", fit, centered=chance(rng, 0.5))))
    case.show(call("concordance", fit))
    # R cannot print arcsin limits for several subjects.
    subjects = call(
        "head",
        call("na.omit", variable("d")),
        1 if limits["conf_type"] == "arcsin" else pick(rng, 1, 3),
    )
    return call("survfit", fit, newdata=pick(rng, None, subjects), **limits)
