from rlike import *

heart = data("heart", package="survival")
late = coxph("Surv(start, stop, event) ~ age + transplant + strata(surgery)", heart, ties="exact")
show(late.coefficients)
show(late.var)
show(late.loglik)
infert = data("infert")
pairs = coxph(
    "Surv(rep(1, 248), case) ~ spontaneous + induced + strata(stratum)", infert, ties="exact"
)
show(summary(pairs))
