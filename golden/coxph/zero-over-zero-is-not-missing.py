from rlike import coxph, data, show, summary

lung = data("lung", package="survival")
show(summary(coxph("Surv(time, status) ~ age + I(0 * age)", data=lung, iter_max=0)))
