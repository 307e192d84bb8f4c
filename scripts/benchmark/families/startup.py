"""Whole processes: the import alone, and a script that uses each headline function."""

from scripts.benchmark.race import ScriptRace

R_SCRIPT = """
library(MASS)
library(lmtest)
library(survival)
fit <- lm(mpg ~ wt + hp + qsec + drat, data = mtcars)
summary(fit)
best <- stepAIC(fit)
dwtest(best)
summary(coxph(Surv(qsec, am) ~ wt + hp, data = mtcars))
"""

PYTHON_SCRIPT = """
from rlike import *
mtcars = data("mtcars")
fit = lm("mpg ~ wt + hp + qsec + drat", data=mtcars)
show(summary(fit))
best = stepAIC(fit)
show(dwtest(best))
show(summary(coxph("Surv(qsec, am) ~ wt + hp", data=mtcars)))
"""

RACES = [
    ScriptRace(
        "import, against pandas alone",
        r=None,
        rlike="from rlike import *",
        peers={"pandas": "import pandas"},
        target=1 / 1.5,
    ),
    ScriptRace("a script with lm, stepAIC, dwtest and coxph", R_SCRIPT, PYTHON_SCRIPT),
]
