library(survival)
mtcars <- mtcars
fit <- coxph(Surv(qsec, am) ~ wt + hp + strata(vs), data = mtcars)
summary(fit)
drop1(fit, test = "Chisq")
head(residuals(fit, type = "deviance"))
BIC(fit)
