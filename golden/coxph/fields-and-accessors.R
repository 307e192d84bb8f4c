library(survival)
lung <- survival::lung
fit <- coxph(Surv(time, status) ~ age + factor(ph.ecog) + strata(sex) + offset(age/100), data = lung, weights = age/50, cluster = inst, x = TRUE)
names(fit)
fit$means
fit$xlevels
fit$assign
fit$concordance
head(fit$y)
head(fit$x, 3)
head(fit$strata, 3)
head(fit$weights, 3)
head(fit$offset, 3)
summary(fit, scale = 2)$coefficients
summary(fit, conf.int = FALSE)
summary(fit)$rsq
names(coxph(Surv(time, status) ~ 1, lung))
