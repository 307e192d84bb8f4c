"""Ported from a-covariate-that-never-varies.R."""

from rlike import c, coxph, data, data_frame, show

# library(survival)
d = data_frame(t=c(3, 5, 5, 8, 10, 12, 15, 20), e=c(1, 1, 0, 1, 0, 1, 1, 0), one=1)
show(coxph("Surv(t, e) ~ one", d))
lung = data("lung", package="survival")
show(coxph("Surv(time, status) ~ sex", lung, subset="sex == 1"))
show(coxph("Surv(time, status) ~ factor(sex) + strata(sex)", lung))
