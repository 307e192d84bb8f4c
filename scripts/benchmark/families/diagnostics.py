"""What follows a linear fit: influence, robust covariances, tests and the best subsets."""

import numpy as np

import rlike
from scripts.benchmark.data import regression_frame, spelled_out
from scripts.benchmark.race import Race


def frame(rows, columns):
    return lambda rng, scale: {"d": regression_frame(rng, rows * scale, columns)}


def clustered(rng, scale):
    d = regression_frame(rng, 2e5 * scale, 10)
    return {"d": d, "firm": rng.integers(len(d) // 40, size=len(d)) * 1.0}


def fit(d):
    return rlike.lm("y ~ .", d)


def robust_variances(d):
    from statsmodels.formula import api

    return api.ols(spelled_out(d), d).fit().HC3_se ** 2


RACES = [
    Race(
        "lm + influence.measures, 2e5 x 10",
        data=frame(2e5, 10),
        r="influence.measures(lm(y ~ ., d))$infmat[1, ]",
        rlike=lambda d: rlike.influence_measures(fit(d)).infmat[0],
        target=3,
    ),
    Race(
        "lm + rstudent + cooks.distance, 60 rows",
        data=lambda rng, scale: {"d": regression_frame(rng, 60, 4)},
        r="{fit <- lm(y ~ ., d); rstudent(fit) + cooks.distance(fit)}",
        rlike=lambda d: rlike.rstudent(model := fit(d)) + rlike.cooks_distance(model),
    ),
    Race(
        "lm + vcovHC, 2e5 x 10",
        data=frame(2e5, 10),
        r="diag(vcovHC(lm(y ~ ., d)))",
        rlike=lambda d: np.diag(rlike.vcovHC(fit(d))),
        peers={"statsmodels": robust_variances},
        packages=("sandwich",),
    ),
    Race(
        "lm + vcovCL, 2e5 x 10",
        data=clustered,
        r="diag(vcovCL(lm(y ~ ., d), firm))",
        rlike=lambda d, firm: np.diag(rlike.vcovCL(fit(d), firm)),
        packages=("sandwich",),
    ),
    Race(
        "lm + bptest, 2e5 x 10",
        data=frame(2e5, 10),
        r="bptest(lm(y ~ ., d))$statistic",
        rlike=lambda d: rlike.bptest(fit(d)).statistic,
        packages=("lmtest",),
    ),
    Race(
        "regsubsets, 5,000 x 30",
        data=frame(5000, 30),
        r="summary(regsubsets(y ~ ., d, nvmax = 30))$rss",
        rlike=lambda d: rlike.summary(rlike.regsubsets("y ~ .", d, nvmax=30)).rss,
        packages=("leaps",),
    ),
]
