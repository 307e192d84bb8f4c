"""The tests and robust covariances of lmtest, sandwich and car, and broom's tables, on lm."""

from scripts.differential.case import Case, call, r_text, variable
from scripts.differential.models import pick, random_model

PACKAGES = ("lmtest", "sandwich", "car", "broom", "knitr")


def covariance(rng, fit):
    kind = pick(rng, "HC0", "HC1", "HC2", "HC3", "HC4", "const")
    lags = {"lag": pick(rng, None, 3), "prewhite": pick(rng, None, False)}
    clustered = call("vcovCL", fit, cluster=r_text("~cluster"))
    return pick(rng, call("vcovHC", fit, type=kind), call("NeweyWest", fit, **lags), clustered)


def checks(rng, fit):
    return [
        call("coeftest", fit, covariance(rng, fit)),
        call("coefci", fit, level=pick(rng, None, 0.9)),
        call("bptest", fit, studentize=pick(rng, None, False)),
        call("bgtest", fit, order=pick(rng, None, 3), type=pick(rng, None, "F")),
        call("gqtest", fit, fraction=pick(rng, None, 0.1), alternative=pick(rng, None, "two")),
        call("waldtest", fit, test=pick(rng, None, "Chisq")),
        call("lrtest", fit),
        call("Anova", fit, type=pick(rng, None, "III"), white_adjust=pick(rng, None, None, "hc1")),
        call("vif", fit),
        call("ncvTest", fit),
        call("outlierTest", fit, cutoff=pick(rng, None, 2)),
        call("durbinWatsonTest", fit, max_lag=pick(rng, None, 2), reps=50),
        call("tidy", fit, conf_int=pick(rng, None, True)),
        call("glance", fit),
        call("kable", call("tidy", call("anova", fit)), digits=3),
        call("head", call("influence.measures", fit).field("infmat"), 3),
    ]


def generate(rng):
    model = random_model(rng, rows=(80, 200), max_variables=4, wild_scales=False)
    # With missing responses, or a subset, lmtest refits the smaller model to the wrong rows.
    model.frame["y"], model.subset = model.frame["y"].fillna(0), False
    model.frame["cluster"] = rng.integers(25, size=len(model.frame))
    case = Case(d=model.frame)
    case.add("set.seed(1)", "rlike.set_seed(1)")
    case.assign("fit", call("lm", model.formula(), **model.arguments()))
    every = checks(rng, variable("fit"))
    for position in rng.permutation(len(every))[:5]:
        case.show(every[position])
    return case
