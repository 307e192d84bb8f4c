"""Ported from survreg-judges-redundancy-by-its-tolerance.R."""

import rlike
from rlike import c, coef, data, data_frame, dollar, each, rep, show, signif, survreg

# library(survival)
aml = data("aml", package="survival")
d = data_frame(
    time=c(dollar(aml, "time"), 1),
    status=c(dollar(aml, "status"), 0),
    g=c(rep("a", 23), "b"),
)
# The second group has no event, so its information fades until it is below the tolerance.
for tolerance in each(c(1e-10, 1e-09, 1e-08, 1e-07)):
    rlike.print(signif(coef(survreg("Surv(time, status) ~ g", d, toler_chol=tolerance)), 5))
lung = data("lung", package="survival")
show(coef(survreg("Surv(time, status) ~ age + I(2 * age)", lung)))
