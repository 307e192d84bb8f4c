library(survival)
fit <- survreg(Surv(time, status) ~ age + strata(sex), data = lung)
residuals(fit, "ldresp")[5:9]
residuals(fit, "ldshape")[5:9]
summary(fit, correlation = TRUE)
labels(fit)
names(survreg(Surv(time, status) ~ ph.ecog, data = lung, weights = sex, robust = TRUE))
fit$icoef
survreg(Surv(time, status) ~ age, data = lung, dist = "rayleigh")$icoef
survreg(Surv(time, status) ~ 1, data = lung)$icoef
