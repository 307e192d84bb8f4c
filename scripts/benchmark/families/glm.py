"""glm: a large logistic fit, and the small fits of a simulation loop."""

import numpy as np

import rlike
from scripts.benchmark.data import course_frame, regression_frame, spelled_out
from scripts.benchmark.race import Race

SMALL = "y ~ x1 * x2 + g"


def with_binary_response(rng, frame):
    return {"d": frame.assign(y=(frame["y"] / 2 + rng.logistic(size=len(frame)) > 0) * 1.0)}


def logistic(formula, d):
    from statsmodels import api

    return api.GLM.from_formula(formula, d, family=api.families.Binomial()).fit()


def standard_errors(formula, d):
    return rlike.coef(rlike.summary(rlike.glm(formula, rlike.binomial, d)))[:, 1]


RACES = [
    Race(
        "glm + summary, 3e5 x 18",
        data=lambda rng, scale: with_binary_response(rng, regression_frame(rng, 3e5 * scale, 18)),
        r="coef(summary(glm(y ~ ., binomial, d)))[, 2]",
        rlike=lambda d: standard_errors("y ~ .", d),
        peers={"statsmodels": lambda d: logistic(spelled_out(d), d).bse},
        target=3,
        rtol=1e-3,  # statsmodels iterates further than R
    ),
    Race(
        "glm + summary, 200 rows",
        data=lambda rng, scale: with_binary_response(rng, course_frame(rng, 200)),
        r=f"sort(coef(summary(glm({SMALL}, binomial, d)))[, 2])",
        rlike=lambda d: np.sort(standard_errors(SMALL, d)),
        peers={"statsmodels": lambda d: np.sort(logistic(SMALL, d).bse)},
        target=2,
        rtol=1e-3,
    ),
    Race(
        "profile intervals of a glm, 200 rows",
        data=lambda rng, scale: with_binary_response(rng, course_frame(rng, 200)),
        r=f"suppressMessages(confint(glm({SMALL}, binomial, d)))[, 1]",
        rlike=lambda d: rlike.confint(rlike.glm(SMALL, rlike.binomial, d))[:, 0],
        target=2,
    ),
]
