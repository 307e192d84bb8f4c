library(survival)
summary(coxph(Surv(time, status) ~ age + I(0 * age), data = lung, iter.max = 0))
