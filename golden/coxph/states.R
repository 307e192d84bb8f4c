library(survival)
library(MASS)
states <- as.data.frame(state.x77)
fit <- coxph(Surv(`Life Exp`, Frost > 50) ~ Murder + `HS Grad` + I(Population/1000) + Illiteracy, data = states)
summary(fit)
best <- stepAIC(fit)
best
