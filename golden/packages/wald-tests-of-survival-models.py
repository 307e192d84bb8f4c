from rlike import *

lung = data("lung", package="survival")
show(Anova(coxph("Surv(time, status) ~ age + wt.loss + strata(sex)", lung)))
show(Anova(coxph("Surv(time, status) ~ age + sex", lung, robust=True)))
show(Anova(coxph("Surv(time, status) ~ age", lung)))
show(waldtest(coxph("Surv(time, status) ~ age + sex", lung)))
fit = survreg("Surv(time, status) ~ age + sex", lung)
show(coeftest(fit))
show(vif(fit))
show(Anova(fit))
