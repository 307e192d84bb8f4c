library(survival)
fit <- clogit(case ~ spontaneous + induced + strata(stratum), data = infert)
fit
summary(fit)
drop1(fit, test = "Chisq")
rough <- clogit(case ~ factor(spontaneous) + strata(stratum), infert, method = "approximate", subset = age > 25)
rough$call
