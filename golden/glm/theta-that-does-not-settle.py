"""Ported from theta-that-does-not-settle.R."""

from rlike import data, glm_nb, names, show, summary

# library(MASS)
quine = data("quine", package="MASS")
fit = glm_nb("Days ~ Sex", data=quine, maxit=2, x=True, y=False)
show(summary(fit))
show(fit.th_warn)
show(names(fit))
show(glm_nb("Days ~ Sex + Age", data=quine, epsilon=0.01, trace=True).theta)
