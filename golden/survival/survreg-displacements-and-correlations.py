"""Ported from survreg-displacements-and-correlations.R."""

from rlike import data, labels, names, residuals, show, summary, survreg

# library(survival)
lung = data("lung", package="survival")
fit = survreg("Surv(time, status) ~ age + strata(sex)", data=lung)
show(residuals(fit, "ldresp").r[5:9])
show(residuals(fit, "ldshape").r[5:9])
show(summary(fit, correlation=True))
show(labels(fit))
show(names(survreg("Surv(time, status) ~ ph.ecog", data=lung, weights="sex", robust=True)))
show(fit.icoef)
show(survreg("Surv(time, status) ~ age", data=lung, dist="rayleigh").icoef)
show(survreg("Surv(time, status) ~ 1", data=lung).icoef)
