library(survival)
lung <- survival::lung
fit <- coxph(Surv(time, status) ~ age + sex, lung)
younger <- update(fit, . ~ age)
concordance(fit)
concordance(fit)$cvar
concordance(fit, younger)
vcov(concordance(fit, younger))
concordance(fit, newdata = head(lung, 100))
concordance(Surv(time, status) ~ age + strata(sex), lung, reverse = TRUE)
concordance(Surv(time, status) ~ age + ph.ecog, lung, weights = age/50)
concordance(Surv(start, stop, event) ~ age, heart, cluster = id)$cvar
mtcars <- mtcars
concordance(lm(mpg ~ wt, mtcars))
concordance(glm(am ~ wt, binomial, mtcars))
concordance(survreg(Surv(time, status) ~ age + sex, lung))
