"""Cox models with their summaries and checks, survival curves, and parametric models."""

import numpy as np
import pandas as pd

import rlike
from scripts.benchmark.race import Race


def survival_frame(rng, rows, columns, tied=False):
    """Covariates x1, x2, ..., with a third of the times censored."""
    x = rng.normal(size=(int(rows), columns))
    frame = pd.DataFrame(x, columns=[f"x{j + 1}" for j in range(columns)])
    time = 1 + 300 * rng.exponential(size=len(x)) * np.exp(-x @ np.linspace(0.3, -0.2, columns))
    return frame.assign(
        time=np.ceil(time) if tied else time, status=1 * (rng.random(len(x)) < 0.67)
    )


def grouped_frame(rng, rows, columns, groups, tied=False):
    """Also a group, and a time of entry."""
    frame = survival_frame(rng, rows, columns, tied)
    entry = np.floor(frame["time"] * rng.random(len(frame)) * 0.9)
    return frame.assign(group=rng.integers(groups, size=len(frame)), entry=entry)


def race(name, make, rows, formula, r, ours, target=1, **options):
    """In `r`, FORMULA stands for the formula. `ours` takes the formula and the frame."""
    return Race(
        name,
        data=lambda rng, scale: {"d": make(rng, max(rows * scale, min(rows, 500)))},
        r=r.replace("FORMULA", formula),
        rlike=lambda d: ours(formula, d),
        packages=("survival",),
        target=target,
        **options,
    )


def cox_summary(formula, d):
    result = rlike.summary(rlike.coxph(formula, data=d))
    return result.coefficients[0, 0], result.concordance[0]


def lifelines_summary(d):
    from lifelines import CoxPHFitter

    fit = CoxPHFitter().fit(d, "time", "status")
    return fit.summary["coef"].iloc[0], fit.concordance_index_


def cox(name, make, rows, formula="Surv(time, status) ~ .", target=1, **options):
    r = "s <- summary(coxph(FORMULA, data = d)); c(s$coefficients[1, 1], s$concordance[1])"
    return race(f"coxph + summary, {name}", make, rows, formula, r, cox_summary, target, **options)


def plain(columns, tied=False):
    return lambda rng, rows: survival_frame(rng, rows, columns, tied)


def grouped(groups, tied=False):
    return lambda rng, rows: grouped_frame(rng, rows, 3, groups, tied)


def median_times(formula, d):
    return rlike.quantile(rlike.survfit(formula, data=d), 0.5, conf_int=False)


def lifelines_median(d):
    from lifelines import KaplanMeierFitter

    return KaplanMeierFitter().fit(d["time"], d["status"]).median_survival_time_


def curves(name, make, formula, **options):
    r = "c(quantile(survfit(FORMULA, data = d), 0.5, conf.int = FALSE))"
    return race(f"survfit, 3e5 rows, {name}", make, 3e5, formula, r, median_times, 3, **options)


def on_cox_fit(name, r, ours):
    r = f"fit <- coxph(FORMULA, data = d); {r}"
    return race(
        f"coxph + {name}, 1e5 x 3",
        plain(3),
        1e5,
        THREE,
        r,
        lambda f, d: ours(rlike.coxph(f, data=d)),
    )


LIFELINES = {"peers": {"lifelines": lifelines_summary}, "rtol": 1e-4}  # it stops sooner than R
THREE = "Surv(time, status) ~ x1 + x2 + x3"
RACES = [
    cox("1e5 x 10", plain(10), 1e5, target=3, **LIFELINES),
    cox("1e5 x 10, heavy ties", plain(10, True), 1e5, target=3, **LIFELINES),
    cox("230 rows", plain(3, True), 230, THREE, 1.5, **LIFELINES),
    cox("1e5 rows in 20,000 strata", grouped(20_000), 1e5, f"{THREE} + strata(group)"),
    cox("1e5 rows with late entry", grouped(2), 1e5, "Surv(entry, time, status) ~ x1 + x2 + x3"),
    cox("1e5 rows in 5,000 clusters", grouped(5000, True), 1e5, f"{THREE} + cluster(group)"),
    on_cox_fit("cox.zph", "cox.zph(fit)$table[, 1]", lambda fit: rlike.cox_zph(fit).table[:, 0]),
    on_cox_fit(
        "dfbeta residuals", 'resid(fit, "dfbeta")[1, ]', lambda fit: rlike.resid(fit, "dfbeta")[0]
    ),
    on_cox_fit("survfit", "survfit(fit)$lower[100]", lambda fit: rlike.survfit(fit).lower[99]),
    curves("one curve", plain(1), "Surv(time, status) ~ 1", peers={"lifelines": lifelines_median}),
    curves("heavy ties, 4 groups", grouped(4, True), "Surv(time, status) ~ group"),
    race(
        "survdiff, 3e5 rows",
        grouped(4),
        3e5,
        "Surv(time, status) ~ group",
        "survdiff(FORMULA, data = d)$chisq",
        lambda formula, d: rlike.survdiff(formula, data=d).chisq,
    ),
    race(
        "survreg, 1e5 x 10",
        plain(10),
        1e5,
        "Surv(time, status) ~ .",
        "coef(survreg(FORMULA, data = d))",
        lambda formula, d: rlike.coef(rlike.survreg(formula, data=d)),
    ),
]
