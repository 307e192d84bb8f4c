from rlike import clogit, data, drop1, show, summary

infert = data("infert")
fit = clogit("case ~ spontaneous + induced + strata(stratum)", data=infert)
show(fit)
show(summary(fit))
show(drop1(fit, test="Chisq"))
rough = clogit(
    "case ~ factor(spontaneous) + strata(stratum)", infert, method="approximate", subset="age > 25"
)
show(rough.call)
