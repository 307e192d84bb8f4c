"""Ported from product-limit-curves-of-a-cox-model.R."""

from rlike import c, coxph, data, data_frame, show, summary, survfit

# library(survival)
aml = data("aml", package="survival")
fit = coxph("Surv(time, status) ~ x", data=aml, subset="time < 100")
show(summary(survfit(fit, data_frame(x="Nonmaintained"), type="kalbfleisch-prentice")))
lung = data("lung", package="survival")
fit = coxph("Surv(time, status) ~ age + strata(sex)", data=lung)
show(summary(survfit(fit, stype=1), times=c(100, 300, 800)))
