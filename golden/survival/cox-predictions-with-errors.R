library(survival)
lung <- survival::lung
fit <- coxph(Surv(time, status) ~ age + factor(ph.ecog) + strata(sex), data = lung, na.action = na.exclude)
fresh <- lung[c(1, 7, 14), ]
predict(fit, fresh, se.fit = TRUE)
predict(fit, fresh, reference = "sample", type = "risk")
predict(fit, fresh, type = "terms", se.fit = TRUE)
predict(fit, fresh, type = "terms", terms = "age")
predict(fit, fresh[1:2, ], type = "survival", se.fit = TRUE)
predict(fit)[12:15]
predict(fit, type = "expected")[12:15]
head(predict(fit, type = "survival"))
residuals(fit, type = "dfbeta")[13:15, ]
heart <- survival::heart
late <- coxph(Surv(start, stop, event) ~ age + transplant, heart)
predict(late, head(heart), type = "expected", se.fit = TRUE)
head(predict(late, type = "expected", collapse = heart$id))
head(residuals(late, type = "deviance", collapse = heart$id))
head(residuals(late, type = "dfbeta", collapse = heart$id))
