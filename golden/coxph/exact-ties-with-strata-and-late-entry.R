library(survival)
heart <- survival::heart
late <- coxph(Surv(start, stop, event) ~ age + transplant + strata(surgery), heart, ties = "exact")
late$coefficients
late$var
late$loglik
infert <- infert
pairs <- coxph(Surv(rep(1, 248), case) ~ spontaneous + induced + strata(stratum), infert, ties = "exact")
summary(pairs)
