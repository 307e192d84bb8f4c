# numbers: rtol=1e-6 because the coefficient is infinite, and each step towards it magnifies rounding
library(survival)
d <- data.frame(days = c(3, 5, 8, 11, 14, 18, 21, 25, 30, 34), died = c(1, 1, 1, 1, 0, 1, 1, 0, 1, 1), exposed = c(1, 1, 1, 1, 0, 0, 0, 0, 0, 0))
fit <- coxph(Surv(days, died) ~ exposed, data = d)
fit
summary(fit)
fit$iter
