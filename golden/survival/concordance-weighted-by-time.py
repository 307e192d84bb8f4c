"""Ported from concordance-weighted-by-time.R."""

import rlike
from rlike import c, concordance, coxph, data, each, names, show

# library(survival)
lung = data("lung", package="survival")
fit = coxph("Surv(time, status) ~ age + strata(sex)", data=lung)
for rule in each(c("S", "n/G2", "I")):
    found = concordance(fit, timewt=rule)
    rlike.print(found.count)
    rlike.print(c(found.concordance, found.var, found.cvar))
show(concordance(fit, ymin=100, ymax=365))
colon = data("colon", package="survival")
show(concordance("Surv(time, status) ~ nodes", data=colon, timewt="S/G"))
show(names(concordance("Surv(time, status) ~ ph.ecog", data=lung)))
