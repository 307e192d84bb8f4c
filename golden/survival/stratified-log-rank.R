library(survival)
lung <- survival::lung
test <- survdiff(Surv(time, status) ~ sex + strata(ph.ecog), lung)
test
test$n
test$strata
test$obs
test$var
test$pvalue
veteran <- survival::veteran
survdiff(Surv(time, status) ~ celltype + trt, veteran, subset = age > 45, rho = 0.5)
