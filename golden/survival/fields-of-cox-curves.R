library(survival)
fit <- coxph(Surv(time, status) ~ age + strata(sex), data = lung)
curves <- survfit(fit, newdata = data.frame(age = c(50, 70)), type = "aalen")
names(curves)
dim(curves)
curves$newdata
names(summary(survfit(fit, conf.type = "none")))
survfit(fit, newdata = c(age = 60))
cox.zph(coxph(Surv(time, status) ~ age * strata(sex) + strata(ph.ecog > 0), data = lung))
