library(survival)
library(MASS)
complete <- na.omit(lung)
best <- stepAIC(coxph(Surv(time, status) ~ age + sex + meal.cal, data = complete), trace = 0)
best$anova
names(summary(best))
formulas <- sapply(c("age", "sex"), function(x) as.formula(paste("Surv(time, status) ~", x)))
models <- lapply(formulas, function(x) coxph(x, data = lung))
sapply(models, function(x) signif(summary(x)$wald["pvalue"], 2))
