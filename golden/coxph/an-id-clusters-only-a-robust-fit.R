library(survival)
fit <- coxph(Surv(start, stop, event) ~ transplant + age, data = heart, id = id)
fit$concordance
update(fit, robust = TRUE)$concordance
update(fit, cluster = id, id = NULL)$concordance
concordance(fit)
concordance(update(fit, robust = TRUE))
