"""lm: large and wide fits, the small ones of a simulation loop, and models of untidy data."""

import numpy as np

import rlike
from scripts.benchmark.data import course_frame, regression_frame, spelled_out, untidy
from scripts.benchmark.race import Race, Survey

SMALL = "y ~ x1 * x2 + g"


def ols(formula, d):
    from statsmodels.formula import api

    return api.ols(formula, d).fit()


def standard_errors(name, rows, columns, target):
    return Race(
        name,
        data=lambda rng, scale: {"d": regression_frame(rng, rows * scale, columns)},
        r="coef(summary(lm(y ~ ., d)))[, 2]",
        rlike=lambda d: rlike.coef(rlike.summary(rlike.lm("y ~ .", d)))[:, 1],
        peers={"statsmodels": lambda d: ols(spelled_out(d), d).bse},
        target=target,
    )


def printed_summary(d):
    summary = rlike.summary(rlike.lm(SMALL, d))
    print(summary)
    return summary.r_squared


def printed_by_statsmodels(d):
    fit = ols(SMALL, d)
    print(fit.summary())
    return fit.rsquared


def resamples(rng, scale):
    return {"d": course_frame(rng, 60), "rows": rng.integers(1, 61, (60, int(500 * scale)))}


def bootstrap(d, rows):
    return [rlike.coef(rlike.lm(SMALL, d.r[chosen, :]))["x1"] for chosen in rows.T]


def bootstrap_by_statsmodels(d, rows):
    return [ols(SMALL, d.iloc[chosen - 1]).params["x1"] for chosen in rows.T]


RACES = [
    standard_errors("lm + summary, 1e6 x 30", 1e6, 30, target=8),
    standard_errors("lm + summary, 20,000 x 300", 2e4, 300, target=2),
    Race(
        "lm, 60 rows, an interaction and a factor",
        data=lambda rng, scale: {"d": course_frame(rng, 60)},
        r=f"sort(coef(lm({SMALL}, d)))",
        rlike=lambda d: np.sort(rlike.coef(rlike.lm(SMALL, d))),
        peers={"statsmodels": lambda d: np.sort(ols(SMALL, d).params)},
        target=2,
    ),
    Race(
        "lm, 60 rows, with its printed summary",
        data=lambda rng, scale: {"d": course_frame(rng, 60)},
        r=f"print(summary(lm({SMALL}, d)))$r.squared",
        rlike=printed_summary,
        peers={"statsmodels": printed_by_statsmodels},
        target=2,
    ),
    Race(
        "lm, 500-round bootstrap",
        data=resamples,
        r=f"apply(rows, 2, function(chosen) coef(lm({SMALL}, d[chosen, ]))[['x1']])",
        rlike=bootstrap,
        peers={"statsmodels": bootstrap_by_statsmodels},
        target=2,
    ),
]

MODELS = """
    coef(summary(lm(y ~ x + z + g, d)))
    coef(summary(lm(y ~ x + m + f + word, d, weights = w)))
    coef(summary(lm(y ~ g * word + x * g, d, subset = k > 5)))
    coef(lm(y ~ poly(x, 3) + log(z) + factor(k %% 5), d))
    model.matrix(~ x * g + word, d)
    predict(fit, d)
    predict(fit, d, interval = "prediction")
    anova(fit)
    drop1(fit, test = "F")
    confint(fit)
    summary(aov(y ~ g * word, d))[[1]]
"""

SEARCHES = """
    coef(stepAIC(lm(y ~ 1, d), ~ x + z + w + k + g + f + word, direction = "forward", trace = 0))
    coef(stepAIC(lm(y ~ x + g, d, weights = w), ~ (x + z + g + word)^2, trace = 0))
    coef(step(lm(y ~ (x + z + m + g)^2 + f, na.omit(d)), trace = 0))
"""

WIDE = """
    coef(summary(lm(y ~ x + many, d)))
    coef(lm(y ~ x * f + g:word + m, d, weights = w))
    predict(wide, d, se.fit = TRUE)$se.fit
    coef(stepAIC(lm(y ~ x, d), ~ x + z + many + f + word, trace = 0))
"""

MANY_LEVELS = """
library(MASS); d$many <- paste("level", d$id %% min(n / 10, 300)); wide <- lm(y ~ x + many, d)
"""
FIT = "fit <- lm(y ~ x * g + m + f + word, d)"

SURVEYS = [
    Survey("Linear models", MODELS, (200, 50_000), untidy, FIT),
    Survey("Linear models of middle size", MODELS, (1000, 5000), untidy, FIT),
    Survey("Factors of many levels", WIDE, (500, 10_000), untidy, MANY_LEVELS),
    Survey("Stepwise searches", SEARCHES, (500, 10_000), untidy, "library(MASS)"),
]
