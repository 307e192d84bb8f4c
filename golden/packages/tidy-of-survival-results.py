from rlike import *

aml = data("aml", package="survival")
show(tidy(survfit("Surv(time, status) ~ x", aml)))
show(glance(survfit("Surv(time, status) ~ 1", aml)))
lung = data("lung", package="survival")
show(tidy(survdiff("Surv(time, status) ~ sex + ph.ecog", lung)))
show(glance(survdiff("Surv(time, status) ~ x", aml)))
fit = survreg("Surv(time, status) ~ x", aml)
show(tidy(fit, conf_int=True))
show(glance(fit))
