"""Ported from other-lower-limits-and-counts.R."""

from rlike import data, head, names, show, summary, survfit

# library(survival)
aml = data("aml", package="survival")
show(summary(survfit("Surv(time, status) ~ x", data=aml, conf_lower="peto"), censored=True))
fit = survfit(
    "Surv(time, status) ~ x",
    aml,
    conf_lower="modified",
    conf_type="plain",
    error="greenwood",
)
show(summary(fit, censored=True))
lung = data("lung", package="survival")
weighted = survfit("Surv(time, status) ~ 1", data=lung, weights="sex")
show(names(weighted))
show(head(weighted.r.counts))
