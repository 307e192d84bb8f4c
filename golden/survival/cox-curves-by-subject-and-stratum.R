library(survival)
veteran <- survival::veteran
fit <- coxph(Surv(time, status) ~ karno + celltype + strata(trt), veteran)
curves <- survfit(fit, data.frame(karno = c(40, 80), celltype = "adeno"))
curves
curves[2, 1]
quantile(curves, c(0.25, 0.5), conf.int = FALSE)
summary(curves, times = c(10, 50))
head(curves$lower, 3)
survfit(fit, data.frame(karno = c(40, 80), celltype = "adeno", trt = c(2, 1)))
head(basehaz(fit, data.frame(karno = c(40, 80), celltype = "adeno")), 3)
survfit(fit, censor = FALSE, ctype = 1, conf.type = "log-log")
survfit(coxph(Surv(time, status) ~ 1, veteran))
