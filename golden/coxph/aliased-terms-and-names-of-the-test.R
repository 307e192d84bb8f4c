library(survival)
d <- veteran
d$`my score` <- d$karno
fit <- coxph(Surv(time, status) ~ celltype + `my score` + I(2 * karno), data = d)
anova(fit)
fit$assign
anova(update(fit, . ~ celltype), fit, test = "LRT")
coxph(Surv(time, 3 * status) ~ karno, data = d)
